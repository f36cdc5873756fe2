//! The problem's twelve moves, such as `U+` and `F-`.

use std::fmt;

use crate::puzzle::{Amount, Face, Move};

/// A quarter turn of a face, or no turn, in four bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuarterTurn(u8);

/// The turn that each two bytes spell, in either case.
static SPELLED: [QuarterTurn; 1 << 16] = {
    let mut turns = [QuarterTurn::NONE; 1 << 16];
    let mut index = 0;
    while index < QuarterTurn::ALL.len() {
        let turn = QuarterTurn::ALL[index];
        let [face, direction] = turn.letters();
        turns[u16::from_le_bytes([face, direction]) as usize] = turn;
        turns[u16::from_le_bytes([face.to_ascii_lowercase(), direction]) as usize] = turn;
        index += 1;
    }
    turns
};

impl QuarterTurn {
    pub const NONE: Self = Self(0);

    /// The faces in order, each clockwise and then anticlockwise.
    pub const ALL: [Self; 12] = {
        let mut turns = [Self::NONE; 12];
        let mut index = 0;
        while index < turns.len() {
            turns[index] = Self(index as u8 + 2);
            index += 1;
        }
        turns
    };

    /// The turn that `letters` spell, or else [`NONE`](Self::NONE).
    #[inline(always)]
    pub fn spelled(letters: [u8; 2]) -> Self {
        SPELLED[usize::from(u16::from_le_bytes(letters))]
    }

    pub const fn letters(self) -> [u8; 2] {
        match self.to_face() {
            Some(face) => [face.letter() as u8, b"+-"[self.0 as usize % 2]],
            None => *b"  ",
        }
    }

    pub fn to_move(self) -> Option<Move> {
        let amount = [Amount::Clockwise, Amount::Anticlockwise][usize::from(self.0 % 2)];
        Some(Move::face(self.to_face()?, amount))
    }

    /// A byte that differs for every two turns in a row.
    #[inline(always)]
    pub fn pair([first, second]: [Self; 2]) -> u8 {
        first.0 << 4 | second.0
    }

    const fn to_face(self) -> Option<Face> {
        match self.0 / 2 {
            0 => None,
            number => Some(Face::ALL[number as usize - 1]),
        }
    }
}

impl fmt::Display for QuarterTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [face, direction] = self.letters().map(char::from);
        write!(f, "{face}{direction}")
    }
}
