//! Entering a Square-1, whose shape follows from its colours. Each piece is typed as its yellow or
//! white and then its sides: one makes an edge, and two a corner. So the second twelfth of a corner
//! has a side, and nothing on its face.

use super::{ColorFault, Paint, PaintGrid};
use crate::language::tr;
use crate::puzzle::{AnyPuzzle, Hold, Ring, Square1, StickerColor};

/// Each layer has twelve stickers on its face, and then twelve on its side.
const TWELFTHS: usize = 12;
const LAYER: usize = 2 * TWELFTHS;
pub const LAYERS: usize = 2 * LAYER;
/// The front of the middle layer's right half.
pub const MIDDLE: usize = LAYERS + 1;

pub fn once_for_each_piece(square: Square1, mut paints: Vec<Option<Paint>>) -> Vec<Option<Paint>> {
    for (layer, ring) in square.layers.into_iter().enumerate() {
        for slot in (0..TWELFTHS).filter(|&slot| !ring.starts_piece(slot as u32)) {
            paints[layer * LAYER + slot] = None;
        }
    }
    paints
}

/// The sticker on the face that is so many twelfths clockwise from `sticker`.
const fn round(sticker: usize, twelfths: usize) -> usize {
    sticker / LAYER * LAYER + (sticker + twelfths) % TWELFTHS
}

impl PaintGrid {
    fn is_second_half(&self, sticker: usize) -> bool {
        let is_on_face = sticker < LAYERS && sticker % LAYER < TWELFTHS;
        is_on_face
            && self.paints[sticker].is_none()
            && self.paints[sticker + TWELFTHS].is_some()
            && self.paints[round(sticker, TWELFTHS - 1)].is_some()
    }

    /// The sticker that has the colour of this one, which for a corner's face is its first.
    pub(super) fn first_of_piece(&self, sticker: usize) -> usize {
        if self.is_second_half(sticker) {
            round(sticker, TWELFTHS - 1)
        } else {
            sticker
        }
    }

    pub(super) fn round_layer(&self, layer: usize) -> Vec<usize> {
        let stickers = (layer * LAYER..)
            .take(TWELFTHS)
            .flat_map(|face| [face, face + TWELFTHS]);
        stickers
            .filter(|&sticker| !self.is_second_half(sticker))
            .collect()
    }

    /// Moves the cursor to the sticker of its twelfth that can have `color`.
    pub(super) fn find_sticker_for(&mut self, color: StickerColor) -> Result<(), String> {
        let face = round(self.cursor, 0);
        let follows_edge = !face.is_multiple_of(LAYER) && self.paints[face - 1].is_some();
        match color {
            StickerColor::RED | StickerColor::ORANGE if self.cursor == MIDDLE => {}
            _ if self.cursor == MIDDLE => {
                return Err(tr!("The middle layer is red or orange here"));
            }
            StickerColor::YELLOW | StickerColor::WHITE => self.cursor = face,
            _ if self.cursor != face => {}
            _ if follows_edge => (self.paints[face], self.cursor) = (None, face + TWELFTHS),
            _ => {
                return Err(tr!(
                    "A new piece begins here, so type its yellow or white first"
                ));
            }
        }
        Ok(())
    }

    /// The shape so far, with an edge in each twelfth that is still empty.
    pub(super) fn shape(&self) -> Square1 {
        // Neighbours get different numbers, and an edge an odd one.
        let piece = |sticker: usize| {
            let first = self.first_of_piece(sticker);
            (2 * (first % 6) + usize::from(!self.is_second_half(round(first, 1)))) as u8
        };
        Square1 {
            layers: [0, LAYER]
                .map(|first| Ring::new(&Vec::from_iter((first..first + TWELFTHS).map(piece)))),
            is_middle_flipped: self.color(MIDDLE) == Some(StickerColor::ORANGE),
        }
    }

    /// The stickers of each piece: its face, and then its sides.
    fn pieces(&self) -> impl Iterator<Item = Vec<usize>> {
        let faces =
            (0..LAYERS).filter(|&face| face % LAYER < TWELFTHS && !self.is_second_half(face));
        faces.map(|face| {
            let second = Some(round(face, 1)).filter(|&next| self.is_second_half(next));
            [face, face + TWELFTHS]
                .into_iter()
                .chain(second.map(|next| next + TWELFTHS))
                .collect()
        })
    }

    fn colors_of(&self, piece: &[usize]) -> Vec<StickerColor> {
        piece
            .iter()
            .filter_map(|&sticker| self.color(sticker))
            .collect()
    }

    /// Each piece's stickers, with its number in a [`Ring`] if the puzzle has such a piece.
    fn identified(&self) -> Vec<(Vec<usize>, Option<u8>)> {
        let solved = Self::showing(&AnyPuzzle::Square1(Square1::SOLVED), Hold::default());
        let identify = |piece: Vec<usize>| {
            let home = solved
                .pieces()
                .find(|home| solved.colors_of(home) == self.colors_of(&piece));
            (
                piece,
                home.map(|home| {
                    Square1::SOLVED.layers[home[0] / LAYER].piece((home[0] % LAYER) as u32)
                }),
            )
        };
        self.pieces().map(identify).collect()
    }

    pub(super) fn square_one(&self) -> Option<Square1> {
        let mut slots = [0; LAYERS];
        for (stickers, number) in self.identified() {
            for side in &stickers[1..] {
                slots[side - TWELFTHS] = number?;
            }
        }
        let layers = [0, LAYER].map(|first| Ring::new(&slots[first..][..TWELFTHS]));
        self.wrong_piece().is_none().then(|| Square1 {
            layers,
            ..self.shape()
        })
    }

    /// With no such piece, the twelfths hold each piece once.
    pub(super) fn wrong_piece(&self) -> Option<ColorFault> {
        let pieces = self.identified();
        let is_twice = |number| pieces.iter().filter(|(_, other)| *other == number).count() > 1;
        let wrong = Vec::from_iter(
            pieces
                .iter()
                .filter(|&&(_, number)| number.is_none() || is_twice(number)),
        );
        let (stickers, number) = wrong.first()?;
        let piece = StickerColor::piece_label(&self.colors_of(stickers));
        Some(ColorFault {
            cause: match number {
                Some(_) => tr!("the {piece} appears twice", piece),
                None => tr!(
                    "there is no {piece}, with its sides in clockwise order",
                    piece
                ),
            },
            suspects: wrong
                .iter()
                .flat_map(|(stickers, _)| stickers.clone())
                .collect(),
        })
    }
}
