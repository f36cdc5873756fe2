//! Turns ratatui's changed cells into one block of bytes a frame.
//!
//! crossterm's own backend sends both colours whenever either changes, and the first 16 colours in
//! a form that 16-colour terminals do not know.

use std::convert::Infallible;
use std::fmt::{self, Write};

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[0m\x1b[?2026l";

const MODIFIERS: [(Modifier, &str); 3] = [
    (Modifier::BOLD, "1;"),
    (Modifier::DIM, "2;"),
    (Modifier::REVERSED, "7;"),
];

/// Writing to a string cannot fail, so the results of `write!` are dropped throughout.
#[derive(Default)]
pub struct AnsiBackend {
    pub size: Size,
    frame: String,
    /// What the terminal has in each cell.
    shown: Buffer,
    /// Where the terminal's cursor is, if that is known.
    cursor: Option<Position>,
    is_cursor_shown: bool,
    style: TextStyle,
}

#[derive(Clone, Copy, Default)]
struct TextStyle {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl AnsiBackend {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            shown: Buffer::empty(size.into()),
            ..Self::default()
        }
    }

    /// Everything since the last frame, which is nothing if nothing changed.
    pub fn take_frame(&mut self) -> String {
        if self.frame.is_empty() {
            return String::new();
        }
        let frame = [BEGIN_FRAME, &self.frame, END_FRAME].concat();
        self.frame.clear();
        self.style = TextStyle::default();
        frame
    }

    /// Adds a sequence that leaves the cursor and the style as they are.
    pub fn send(&mut self, sequence: &str) {
        self.frame.push_str(sequence);
    }

    /// How much is waiting to be sent.
    pub const fn waiting(&self) -> usize {
        self.frame.len()
    }

    /// Drops all but the first `length` bytes of the frame. The screen must be cleared next.
    pub fn truncate(&mut self, length: usize) {
        self.frame.truncate(length);
    }

    pub fn copy(&mut self, text: &str) {
        let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut self.frame);
    }

    fn write_cell(&mut self, position: Position) {
        let mut cell = self.shown[position].clone();
        // In many fonts these blocks leave a gap at the top of the cell. Their reversed opposites
        // look the same and leave none.
        if let ("█" | "▀", Color::Reset, Color::Reset) = (cell.symbol(), cell.fg, cell.bg) {
            let opposite = if cell.symbol() == "█" { " " } else { "▄" };
            cell.set_symbol(opposite).modifier ^= Modifier::REVERSED;
        }
        self.move_to(position);
        self.change_style(&cell);
        self.frame.push_str(cell.symbol());
        // Terminals disagree on wide characters, and on the cursor at the end of a row.
        let is_cursor_known = position.x + 1 < self.size.width && cell.symbol().width() == 1;
        self.cursor = is_cursor_known.then(|| Position::new(position.x + 1, position.y));
    }

    fn move_to(&mut self, to: Position) {
        let _ = match self.cursor.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x < to.x => {
                write!(self.frame, "\x1b[{}C", to.x - from.x)
            }
            _ => write!(self.frame, "\x1b[{};{}H", to.y + 1, to.x + 1),
        };
    }

    fn change_style(&mut self, cell: &Cell) {
        let (frame, style) = (&mut self.frame, &mut self.style);
        let start = frame.len();
        frame.push_str("\x1b[");
        if cell.modifier != style.modifier {
            *style = TextStyle {
                modifier: cell.modifier,
                ..TextStyle::default()
            };
            frame.push_str("0;");
            frame.extend(
                MODIFIERS
                    .iter()
                    .filter(|it| cell.modifier.contains(it.0))
                    .map(|it| it.1),
            );
        }
        let shows_fg = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
        if cell.fg != style.fg && shows_fg {
            style.fg = cell.fg;
            let _ = write!(frame, "{};", parameters(cell.fg, 30));
        }
        if cell.bg != style.bg {
            style.bg = cell.bg;
            let _ = write!(frame, "{};", parameters(cell.bg, 40));
        }
        match frame.pop() {
            Some(';') => frame.push('m'),
            _ => frame.truncate(start),
        }
    }
}

fn is_block(cell: &Cell) -> bool {
    cell.symbol()
        .starts_with(|symbol| ('▀'..='▐').contains(&symbol))
}

/// The parameters that set a colour, with a `base` of 30 for the text and 40 for the background. The
/// first 16 get their own codes, which are the only ones that a 16-colour terminal knows.
fn parameters(color: Color, base: u8) -> impl fmt::Display {
    fmt::from_fn(move |f| match color {
        Color::Indexed(index @ 0..8) => write!(f, "{}", base + index),
        Color::Indexed(index @ 8..16) => write!(f, "{}", base + 52 + index),
        Color::Indexed(index) => write!(f, "{};5;{index}", base + 8),
        Color::Rgb(red, green, blue) => write!(f, "{};2;{red};{green};{blue}", base + 8),
        _ => write!(f, "{}", base + 9),
    })
}

impl Backend for AnsiBackend {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, content: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        // Some fonts' blocks overhang their cells, and xterm leaves a hairline when one goes.
        let mut changed: Vec<Position> = Vec::new();
        for (x, y, cell) in content {
            let Some(old) = self.shown.cell_mut((x, y)) else {
                continue;
            };
            let reach = u16::from(is_block(old));
            old.clone_from(cell);
            // A wide character covers the next cell too, for which ratatui sends nothing.
            if cell.symbol().width() > 1
                && let Some(covered) = self.shown.cell_mut((x + 1, y))
            {
                covered.reset();
            }
            let is_narrow = |x: u16| {
                self.shown
                    .cell((x, y))
                    .is_some_and(|it| it.symbol().width() == 1)
            };
            let is_whole = |at: u16| at == x || is_narrow(at) && (at == 0 || is_narrow(at - 1));
            for x in (x.saturating_sub(reach)..=x + reach).filter(|&at| is_whole(at)) {
                if changed.last().is_none_or(|last| (last.y, last.x) < (y, x)) {
                    changed.push(Position { x, y });
                }
            }
        }
        for position in changed {
            self.write_cell(position);
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        if std::mem::replace(&mut self.is_cursor_shown, false) {
            self.frame.push_str("\x1b[?25l");
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        if !std::mem::replace(&mut self.is_cursor_shown, true) {
            self.frame.push_str("\x1b[?25h");
        }
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> Result<(), Infallible> {
        self.move_to(position.into());
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.frame.push_str("\x1b[0m\x1b[2J\x1b[?25l");
        self.shown = Buffer::empty(self.size.into());
        (self.cursor, self.is_cursor_shown, self.style) = (None, false, TextStyle::default());
        Ok(())
    }

    /// The app has the whole screen, so that is the only region that ratatui clears.
    fn clear_region(&mut self, _region: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize {
            columns_rows: self.size,
            pixels: Size::ZERO,
        })
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use ratatui::Terminal;

    use super::*;
    use crate::solve::rng::SeededRng;

    #[test]
    fn the_first_sixteen_use_the_short_codes() {
        let codes = [1, 11, 208].map(|index| parameters(Color::Indexed(index), 40).to_string());
        assert_eq!(codes, ["41", "103", "48;5;208"]);
    }

    #[test]
    fn nothing_comes_back_from_under_a_wide_character() {
        let mut rng = SeededRng::new(1);
        let Ok(mut screen) = Terminal::new(AnsiBackend::new(Size::new(20, 1)));
        let mut terminal = vt100::Parser::default();
        for _ in 0..500 {
            let symbol = |_| ['▄', '큐', 'R', ' '][rng.below(4)];
            let text = String::from_iter((0..8).map(symbol));
            let Ok(_) = screen.draw(|frame| frame.render_widget(text.as_str(), frame.area()));
            terminal.process(screen.backend_mut().take_frame().as_bytes());
            assert_eq!(terminal.screen().contents().trim_end(), text.trim_end());
        }
    }
}
