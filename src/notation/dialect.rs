//! The notations that cannot be told from the WCA's, and so must be named.

use crate::language::tr;
use crate::puzzle::PuzzleId;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, strum::Display,
)]
#[strum(serialize_all = "lowercase")]
pub enum Notation {
    /// That of the World Cube Association
    #[default]
    Wca,
    /// For the Skewb: F R B L are the top corners, and f r b l the bottom ones
    Rubikskewb,
    /// For the Square-1, as in 10 U' M' U 01
    Karnaukh,
}

impl Notation {
    /// The other notation that `puzzle` has, or else the WCA's.
    pub const fn dialect_of(puzzle: PuzzleId) -> Self {
        match puzzle {
            PuzzleId::Skewb => Self::Rubikskewb,
            PuzzleId::Square1 => Self::Karnaukh,
            _ => Self::Wca,
        }
    }

    /// This notation if `puzzle` has it, and otherwise the WCA's.
    #[must_use]
    pub fn on(self, puzzle: PuzzleId) -> Self {
        if self == Self::dialect_of(puzzle) {
            self
        } else {
            Self::Wca
        }
    }

    /// Refuses a notation that is for another puzzle.
    pub fn check(self, puzzle: PuzzleId) -> Result<Self, String> {
        match PuzzleId::all().find(|&own| Self::dialect_of(own) == self) {
            Some(own) if self.on(puzzle) != self => Err(tr!(
                "the notation {notation} is only for the {puzzle}",
                notation = self,
                puzzle = own.label()
            )),
            _ => Ok(self),
        }
    }
}

/// The moves that a name stands for on a puzzle that is no cube, in the WCA's notation.
pub(super) fn moves_named(
    name: char,
    puzzle: PuzzleId,
    notation: Notation,
) -> Option<&'static str> {
    // The WCA's moves keep one corner still. Any other corner turns as the opposite one does, with
    // the whole puzzle after it.
    Some(match (puzzle, name) {
        (PuzzleId::Pyraminx, 'S') => "R' L R L'",
        (PuzzleId::Pyraminx, 'H') => "L R' L' R",
        (PuzzleId::Skewb, 'S') => "z x' L' B x y L x z' y' x' B'",
        (PuzzleId::Skewb, 'H') => "B x y z x' L' y' x' B' L x z'",
        _ if notation != Notation::Rubikskewb => return None,
        (_, 'F') => "B x y",
        (_, 'R') => "L x z'",
        (_, 'B') => "U",
        (_, 'L') => "R x' z",
        (_, 'f') => "U x z",
        (_, 'r') => "R",
        (_, 'b') => "B",
        (_, 'l') => "L",
        _ => return None,
    })
}
