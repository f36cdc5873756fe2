//! Where the tutor's words go: in a card below the cube, or beside it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::ui::draw::screen::RectExt;
use crate::ui::draw::words;

/// With a column to spare.
const SMALLEST_NET: Size = Size::new(31, 11);

/// Text is hard to read in longer lines.
pub const WIDEST_TEXT: u16 = 110;

/// From this height on, there is room for gaps and for the row of stages.
pub const ROOMY: u16 = 27;

pub struct Card {
    pub picture: Rect,
    pub title: Rect,
    pub text: Rect,
    pub moves: Rect,
}

impl Card {
    /// A short text gets as many rows as a long one, so that the cube keeps its size from step to
    /// step. In a low window, the card goes beside the cube.
    pub fn fitting(area: Rect, text: &str) -> Self {
        let width = area.width.min(WIDEST_TEXT);
        let least = if width < 90 { 4 } else { 3 };
        let rows = (words::wrap(text, width).len() as u16).max(least) + 3;
        let is_low = area.height < rows + SMALLEST_NET.height;
        let [picture, card] = if is_low && area.width >= SMALLEST_NET.width + 28 {
            Layout::horizontal([Length(SMALLEST_NET.width), Fill(1)]).areas(area)
        } else {
            let rows = rows + u16::from(area.height >= ROOMY);
            let [picture, card] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
            [picture, card.middle(width, card.height)]
        };
        let [title, text, moves] = Layout::vertical([Length(1), Fill(1), Length(2)]).areas(card);
        Self {
            picture,
            title,
            text,
            moves,
        }
    }
}
