//! What every widget draws on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::images::OfferedImage;
use super::theme::Theme;
use super::words;
use crate::app::{Action, Context};
use crate::ui::picture::Image;
use crate::ui::targets::Targets;

pub struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    /// For the time, the settings and the names of keys.
    pub context: &'a Context,
    pub theme: Theme,
    pub targets: Targets,
    pub cursor: Option<Position>,
    /// The image for which cells have been reserved.
    pub image: Option<Image>,
    pub(super) offers: Vec<OfferedImage>,
}

impl<'a> Screen<'a> {
    pub fn new(buffer: &'a mut Buffer, context: &'a Context) -> Self {
        Self {
            buffer,
            context,
            theme: Theme::of(context),
            targets: Targets::default(),
            cursor: None,
            image: None,
            offers: Vec::new(),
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
        self.put(area.middle(words::width(&line), area.height), line)
    }

    pub fn put_right<'t>(&mut self, mut area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        area.take_left(area.width.saturating_sub(words::width(&line)));
        self.put(area, line)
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

    /// Writes as much of a wrapped text as fits, and gives the number of rows that it needs.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let lines = words::wrap(text, area.width);
        for (row, line) in area.rows().zip(&lines) {
            self.put(row, Span::styled(line, style));
        }
        lines.len() as u16
    }

    /// A rule across the top of `area`, with a title at its left and a note at its right.
    pub fn rule<'t>(&mut self, area: Rect, title: impl Into<Line<'t>>, note: &str) {
        let mut area = area.first_row();
        self.put(area, "─".repeat(area.width.into()).dim());
        area = area.inset(1);
        if !note.is_empty() {
            let taken = self.put_right(area, format!(" {note} ").dim());
            area.width = area.width.saturating_sub(taken.width + 1);
        }
        let mut title = title.into();
        if !title.spans.is_empty() {
            title.spans.insert(0, " ".into());
            title.spans.push(" ".into());
        }
        self.clear(Rect {
            width: words::width(&title).min(area.width),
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

/// What ratatui's `Layout` is no good for: text whose rows and spans are placed one after another,
/// and centring that always rounds the same way, so that pictures do not shift by a cell.
pub trait RectExt: Copy {
    /// Cuts off at most so many rows, and gives them.
    fn take_top(&mut self, rows: u16) -> Self;
    fn take_left(&mut self, columns: u16) -> Self;
    /// The part of this size in the middle.
    fn middle(self, width: u16, height: u16) -> Self;
    /// Without so many columns at each side.
    fn inset(self, columns: u16) -> Self;
    fn first_row(self) -> Self;
    /// The row just outside the bottom edge.
    fn row_below(self) -> Self;
}

impl RectExt for Rect {
    fn take_top(&mut self, rows: u16) -> Self {
        let taken = Self::new(self.x, self.y, self.width, rows.min(self.height));
        (self.y, self.height) = (taken.bottom(), self.height - taken.height);
        taken
    }

    fn take_left(&mut self, columns: u16) -> Self {
        let taken = Self::new(self.x, self.y, columns.min(self.width), self.height);
        (self.x, self.width) = (taken.right(), self.width - taken.width);
        taken
    }

    fn middle(self, width: u16, height: u16) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::new(self.x + left, self.y + top, width, height)
    }

    fn inset(self, columns: u16) -> Self {
        self.middle(self.width.saturating_sub(2 * columns), self.height)
    }

    fn first_row(mut self) -> Self {
        self.take_top(1)
    }

    fn row_below(self) -> Self {
        Self::new(self.x, self.bottom(), self.width, 1)
    }
}
