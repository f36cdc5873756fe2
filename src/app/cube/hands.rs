//! csTimer's hands, which decide how many layers the keys of the left and right faces turn.

use crate::app::action::Hand;
use crate::app::context::Context;
use crate::app::keys::Key;
use crate::config::KeyMapName;
use crate::puzzle::{Axis, Face, Layer, Move, PuzzleMove, Size, SizedMove};

/// How many layers each hand holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hands {
    pub left: usize,
    pub right: usize,
}

impl Default for Hands {
    fn default() -> Self {
        Self { left: 1, right: 1 }
    }
}

impl Hands {
    pub(super) fn shift(&mut self, hand: Hand, layers: isize, size: Size) {
        let depth = match hand {
            Hand::Left => &mut self.left,
            Hand::Right => &mut self.right,
        };
        *depth = depth.saturating_add_signed(layers).clamp(1, size.get() - 1);
    }

    /// The move that `key`, whose action is to turn `mv`, makes on a cube of `size`.
    pub fn resolve(
        self,
        mv: Move,
        key: Option<Key>,
        size: Size,
        context: &Context,
    ) -> Option<SizedMove> {
        let turn = |face: Face, layers| SizedMove::new(size, face, layers, mv.amount());
        let depth = |face: Face| match face {
            Face::L => self.left,
            Face::R => self.right,
            _ => 1,
        };
        let has_hands = context.settings.keys == KeyMapName::Cstimer && size != Size::TWO;
        // Of the two keys of a slice, the second lies under the right hand.
        let is_right = key.is_some() && context.keys.keys(mv).nth(1) == key;
        Some(match mv.layer() {
            Layer::Face(face) => turn(face, 1..=depth(face)),
            Layer::Wide(face) => turn(face, 1..=depth(face) + 1),
            _ if !has_hands => return SizedMove::like(mv, size),
            Layer::Slice(Axis::X) if is_right => {
                turn(Face::R, self.right + 1..=self.right + 1).inverse()
            }
            Layer::Slice(Axis::X) => turn(Face::L, self.left + 1..=self.left + 1),
            Layer::Slice(_) => turn(mv.layer().follows(), 2..=size.get() - 1),
            Layer::Whole(_) => return SizedMove::like(mv, size),
        })
    }
}
