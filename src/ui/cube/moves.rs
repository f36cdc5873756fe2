//! A row of moves, with their keys below.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::app::cube::Typing;
use crate::language::tr;
use crate::puzzle::AnyMove;
use crate::ui::draw::screen::{RectExt, Screen};

pub struct MoveRow {
    pub moves: Vec<AnyMove>,
    /// A wider gap comes after so many moves.
    pub part_ends: Vec<usize>,
    /// The move that must stay in sight.
    pub current: usize,
    /// So many moves have a tick in place of their keys.
    pub ticked: usize,
}

impl MoveRow {
    /// Gives the room that is left.
    pub fn draw(
        &self,
        screen: &mut Screen,
        mut area: Rect,
        typing: Typing,
        style: impl Fn(usize) -> Style,
    ) -> Rect {
        let names = Vec::from_iter(self.moves.iter().map(AnyMove::to_string));
        let keys = self
            .moves
            .iter()
            .map(|&mv| typing.keys_for(mv, "", screen.context));
        let keys = Vec::from_iter(keys);
        let width_of = |index: usize| {
            let gap = if self.part_ends.contains(&(index + 1)) {
                3
            } else {
                1
            };
            keys[index].width().max(names[index].width()).max(2) as u16 + gap
        };
        if !names.is_empty() {
            let heads = [tr!("Move"), tr!("Keys")];
            let column = area.take_left(heads[0].width().max(heads[1].width()) as u16 + 2);
            for (row, head) in column.rows().zip(heads) {
                screen.put(row, head.dim());
            }
        }
        let last_needed = names.len().min(self.current + 3);
        let fits_from =
            |&first: &usize| (first..last_needed).map(width_of).sum::<u16>() <= area.width;
        for index in (0..names.len()).find(fits_from).unwrap_or(0)..names.len() {
            let below = match index < self.ticked {
                true => Span::styled("✓", style(index)),
                false => Span::styled(&keys[index], screen.theme.accent()),
            };
            let cells = [Span::styled(&names[index], style(index)), below];
            for (row, cell) in area.take_left(width_of(index)).rows().zip(cells) {
                screen.put(row, cell);
            }
        }
        area
    }
}
