//! Coordinates: numbers that each describe one aspect of a position, and that a turn changes in a
//! way that does not depend on the other aspects.

use std::ops::Range;

use super::permutation::{CORNERS, EDGES, FaceTurn, Permutation, PieceKind};

/// Numbers one aspect of a position from 0, without gaps.
pub type Numbering = fn(&Permutation) -> u16;

/// The turns that a phase may use, and the coordinates that it must bring home.
pub struct PhaseRules<const TURNS: usize, const PARTS: usize> {
    pub turns: [FaceTurn; TURNS],
    /// The coordinate that is reduced by symmetry.
    pub lead: Numbering,
    pub parts: [Numbering; PARTS],
}

/// Phase one orients every piece, and gathers the four edges of the middle slice in it.
pub const ORIENT: PhaseRules<18, 2> = PhaseRules {
    turns: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17],
    lead: twist,
    parts: [slice_slots, flip],
};

/// Phase two solves the cube with the turns that keep that: any of U and D, and half turns.
pub const FINISH: PhaseRules<10, 3> = PhaseRules {
    turns: [0, 1, 2, 4, 7, 9, 10, 11, 13, 16],
    lead: corner_order,
    parts: [up_edges, down_edges, slice_order],
};

/// How the corners are twisted: 2,187 values.
pub fn twist(position: &Permutation) -> u16 {
    orientation(position, CORNERS)
}

/// How the edges are flipped: 2,048 values.
pub fn flip(position: &Permutation) -> u16 {
    orientation(position, EDGES)
}

/// Which four slots hold the edges of the middle slice: 495 values.
pub fn slice_slots(position: &Permutation) -> u16 {
    let slots = (8..12).fold(0, |set, piece| set | 1 << position.find(EDGES, piece).0);
    SETS_OF_FOUR[slots]
}

/// For each set of four edge slots as bits, how many such sets come before it.
static SETS_OF_FOUR: [u16; 1 << EDGES.count] = {
    let mut numbers = [0; _];
    let mut set = 1;
    while set < numbers.len() {
        numbers[set] = numbers[set - 1] + ((set - 1).count_ones() == 4) as u16;
        set += 1;
    }
    numbers
};

/// Where the corners are: 40,320 values.
pub fn corner_order(position: &Permutation) -> u16 {
    arrangement(position, CORNERS, 0..8, 0..8)
}

/// Where the up face's edges are, in phase two: 1,680 values.
pub fn up_edges(position: &Permutation) -> u16 {
    arrangement(position, EDGES, 0..4, 0..8)
}

/// Where the down face's edges are, in phase two: 1,680 values.
pub fn down_edges(position: &Permutation) -> u16 {
    arrangement(position, EDGES, 4..8, 0..8)
}

/// Where the middle slice's edges are, in phase two: 24 values.
pub fn slice_order(position: &Permutation) -> u16 {
    arrangement(position, EDGES, 8..12, 8..12)
}

/// One digit for each slot but the last, which follows from the others.
#[inline(always)]
fn orientation(position: &Permutation, kind: PieceKind) -> u16 {
    let mut digits = [0; EDGES.count];
    for piece in 0..kind.count {
        let (slot, twist) = position.find(kind, piece);
        digits[slot] = twist;
    }
    let digits = digits[..kind.count - 1].iter();
    digits.fold(0, |number, digit| number * kind.stickers + digit) as u16
}

/// Numbers the ways to put `pieces` in `slots`. Each digit counts the free slots before a piece.
#[inline(always)]
fn arrangement(
    position: &Permutation,
    kind: PieceKind,
    pieces: Range<usize>,
    slots: Range<usize>,
) -> u16 {
    // One hexadecimal digit for each slot, which holds the count of free slots before it.
    let mut free_before: u64 = 0x7654_3210;
    let mut number = 0;
    for (placed, piece) in pieces.enumerate() {
        let shift = 4 * (position.find(kind, piece).0 - slots.start);
        number = number * (slots.len() - placed) as u64 + (free_before >> shift & 0xF);
        free_before = free_before.wrapping_sub(0x1111_1110 << shift);
    }
    number as u16
}
