//! The Square-1: two layers of corners and edges that turn in twelfths, and a slice that turns the
//! right half over.

mod stickers;

use std::fmt;

use super::clock::shortest_twelfths;
use crate::language::tr;
pub use stickers::STICKERS;

const SLOTS: u32 = Ring::SLOTS;
const HALF: u64 = 0xFF_FFFF;

/// The piece in each twelfth of a layer, at four bits each, clockwise from the front of the cut. A
/// corner has an even number and fills two slots, and an edge has an odd one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Ring(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square1 {
    /// The top and the bottom.
    pub layers: [Ring; 2],
    pub is_middle_flipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square1Move {
    /// Turns the top and the bottom clockwise by so many twelfths, from -5 to 6.
    Turn(i8, i8),
    Slice,
}

impl Ring {
    pub const SLOTS: u32 = 12;

    /// The ring with these twelve slots.
    pub fn new(slots: &[u8]) -> Self {
        Self(
            slots
                .iter()
                .rev()
                .fold(0, |ring, &it| ring << 4 | u64::from(it)),
        )
    }

    /// Turned clockwise by fewer than twelve slots.
    #[must_use]
    pub const fn turned(self, slots: u32) -> Self {
        Self((self.0 << (4 * slots) | self.0 >> (4 * (SLOTS - slots))) & (HALF << 24 | HALF))
    }

    pub const fn piece(self, slot: u32) -> u8 {
        (self.0 >> (4 * (slot % SLOTS)) & 15) as u8
    }

    /// Whether `slot` holds an edge, or the first half of a corner.
    pub const fn starts_piece(self, slot: u32) -> bool {
        self.piece(slot) != self.piece(slot + SLOTS - 1)
    }

    /// Whether no corner lies across the cut.
    pub const fn can_slice(self) -> bool {
        self.starts_piece(0) && self.starts_piece(6)
    }
}

impl Square1 {
    pub const SOLVED: Self = Self {
        layers: [Ring(0x7665_4432_2100), Ring(0xEEFC_CDAA_B889)],
        is_middle_flipped: false,
    };

    #[must_use]
    pub const fn turned(self, [top, bottom]: [u32; 2]) -> Self {
        Self {
            layers: [self.layers[0].turned(top), self.layers[1].turned(bottom)],
            ..self
        }
    }

    /// After `/`, which swaps the right halves of the layers. Nothing may block it.
    #[must_use]
    pub const fn sliced(self) -> Self {
        let [Ring(top), Ring(bottom)] = self.layers;
        Self {
            layers: [
                Ring(top & HALF | (bottom & HALF) << 24),
                Ring(bottom & !HALF | top >> 24),
            ],
            is_middle_flipped: !self.is_middle_flipped,
        }
    }

    /// Why the shape blocks `mv`, if it does.
    pub fn check(self, mv: Square1Move) -> Result<(), String> {
        match (mv, self.layers.map(Ring::can_slice)) {
            (Square1Move::Turn(..), _) | (_, [true, true]) => Ok(()),
            (_, [false, true]) => Err(tr!("a top corner lies across the slice, so it cannot turn")),
            (_, [true, false]) => Err(tr!(
                "a bottom corner lies across the slice, so it cannot turn"
            )),
            _ => Err(tr!(
                "corners of both layers lie across the slice, so it cannot turn"
            )),
        }
    }

    /// Makes one move. A blocked slice does nothing.
    pub fn apply(&mut self, mv: Square1Move) {
        match mv {
            Square1Move::Turn(top, bottom) => *self = self.turned([top, bottom].map(slots_of)),
            Square1Move::Slice if self.layers.into_iter().all(Ring::can_slice) => {
                *self = self.sliced();
            }
            Square1Move::Slice => {}
        }
    }
}

/// A turn as a number of clockwise slots.
const fn slots_of(twelfths: i8) -> u32 {
    twelfths.rem_euclid(SLOTS as i8) as u32
}

impl Square1Move {
    pub fn turn(top: i64, bottom: i64) -> Self {
        Self::Turn(shortest_twelfths(top), shortest_twelfths(bottom))
    }
}

impl fmt::Display for Square1Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // With no space, so that a saved history or a timed log has one word for each move.
            Self::Turn(top, bottom) => write!(f, "({top},{bottom})"),
            Self::Slice => f.write_str("/"),
        }
    }
}
