//! What every widget draws on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::theme::Theme;
use super::words;
use crate::app::{Action, App, Context};
use crate::ui::picture::Image;
use crate::ui::targets::Targets;

pub struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    pub app: &'a App,
    pub context: &'a Context,
    pub theme: Theme,
    pub targets: Targets,
    pub cursor: Option<Position>,
    /// The image for which cells have been reserved.
    pub image: Option<Image>,
}

impl<'a> Screen<'a> {
    pub fn new(buffer: &'a mut Buffer, app: &'a App) -> Self {
        Self {
            buffer,
            app,
            context: app.context(),
            theme: Theme::of(app.context()),
            targets: Targets::default(),
            cursor: None,
            image: None,
        }
    }

    /// Writes as much of a line as fits at the top left of `area`, and gives the cells it took.
    pub fn put<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return Rect { width: 0, ..area };
        }
        let (end, _) = self
            .buffer
            .set_line(area.x, area.y, &line.into(), area.width);
        Rect {
            width: end - area.x,
            height: 1,
            ..area
        }
    }

    pub fn centre<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        self.put(area.middle(words::columns(&line), area.height), line)
    }

    pub fn put_right<'t>(&mut self, mut area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        self.put(area.take_right(words::columns(&line)), line)
    }

    /// Writes a line and moves the left edge of `area` past it. A click on it makes `action`.
    pub fn append<'t>(
        &mut self,
        area: &mut Rect,
        line: impl Into<Line<'t>>,
        action: Option<Action>,
    ) {
        let taken = self.put(*area, line);
        area.take_left(taken.width);
        if let Some(action) = action {
            self.targets.add_button(taken, action);
        }
    }

    /// Writes wrapped text from the top of `area`, and moves that edge past it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in words::wrap(text, area.width) {
            self.put(area.take_top(1), Span::styled(line, style));
        }
    }

    /// A rule across the top of `area`, with a title at its left and a note at its right.
    pub fn rule<'t>(&mut self, area: Rect, title: impl Into<Line<'t>>, note: &str) {
        let mut area = Rect {
            height: area.height.min(1),
            ..area
        };
        self.put(area, "─".repeat(area.width.into()).dim());
        area = area.inset(1);
        if !note.is_empty() {
            let taken = self.put_right(area, format!(" {note} ").dim());
            area.take_right(taken.width + 1);
        }
        let mut title = title.into();
        if !title.spans.is_empty() {
            title.spans.insert(0, " ".into());
            title.spans.push(" ".into());
        }
        self.clear(Rect {
            width: words::columns(&title).min(area.width),
            ..area
        });
        self.put(area, title);
    }

    /// Shows a row as the chosen one.
    pub fn highlight(&mut self, area: Rect) {
        self.buffer.set_style(area, Style::reset().reversed());
    }

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
    }
}

/// Cutting a rectangle up. A cut never takes more than there is.
pub trait Slices: Copy {
    fn take_top(&mut self, rows: u16) -> Self;
    fn take_bottom(&mut self, rows: u16) -> Self;
    fn take_left(&mut self, columns: u16) -> Self;
    fn take_right(&mut self, columns: u16) -> Self;
    /// Without so many columns at each side.
    fn inset(self, columns: u16) -> Self;
    /// The part of this size in the middle.
    fn middle(self, width: u16, height: u16) -> Self;
}

impl Slices for Rect {
    fn take_top(&mut self, rows: u16) -> Self {
        let taken = Self {
            height: rows.min(self.height),
            ..*self
        };
        (self.y, self.height) = (taken.bottom(), self.height - taken.height);
        taken
    }

    fn take_bottom(&mut self, rows: u16) -> Self {
        let rest = self.take_top(self.height.saturating_sub(rows));
        std::mem::replace(self, rest)
    }

    fn take_left(&mut self, columns: u16) -> Self {
        let taken = Self {
            width: columns.min(self.width),
            ..*self
        };
        (self.x, self.width) = (taken.right(), self.width - taken.width);
        taken
    }

    fn take_right(&mut self, columns: u16) -> Self {
        let rest = self.take_left(self.width.saturating_sub(columns));
        std::mem::replace(self, rest)
    }

    fn inset(self, columns: u16) -> Self {
        self.middle(self.width.saturating_sub(2 * columns), self.height)
    }

    fn middle(self, width: u16, height: u16) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (x, y) = (
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
        );
        Self {
            x,
            y,
            width,
            height,
        }
    }
}
