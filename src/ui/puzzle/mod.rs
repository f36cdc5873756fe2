//! The nets of the Pyraminx, the Skewb, the Megaminx, the Square-1 and the Clock.

mod cells;
mod headings;

use ratatui::layout::Rect;

use super::draw::screen::{RectExt, Screen};
use super::picture::Mark;
use crate::language::tr;
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, StickerColor};
use cells::CellNet;

pub struct PuzzlePicture {
    pub puzzle: AnyPuzzle,
    /// `None` is a sticker not yet painted.
    pub colors: Vec<Option<StickerColor>>,
    pub marks: Vec<Mark>,
    /// The move to make next, which gets arrows.
    pub hint: Option<AnyMove>,
    /// The face whose name stands out.
    pub named_face: Option<usize>,
}

impl PuzzlePicture {
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        let colors = Vec::from_iter(puzzle.colors(Hold::COMPETITION).into_iter().map(Some));
        Self {
            puzzle: puzzle.clone(),
            marks: vec![Mark::None; colors.len()],
            colors,
            hint: None,
            named_face: None,
        }
    }

    pub fn mark(&mut self, stickers: &[usize], mark: Mark) {
        for &at in stickers {
            self.marks[at] = self.marks[at].max(mark);
        }
    }
}

/// Draws the largest net that fits.
pub fn draw(screen: &mut Screen, area: Rect, picture: &PuzzlePicture) {
    let area = area.intersection(screen.buffer.area);
    let Some(net) = CellNet::fitting(&picture.puzzle, area.as_size(), &screen.theme) else {
        screen.centre(
            area.middle(area.width, 1),
            tr!("The net needs a larger window"),
        );
        return;
    };
    let cells = area.middle(net.size.width, net.size.height);
    net.paint(screen.buffer, cells, picture, &screen.theme);
}
