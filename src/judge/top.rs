//! The top face after some turns, without turning the cube: each of its eight outer stickers is
//! followed backwards through the turns, two at a time, to where it began.

use std::array;
use std::sync::LazyLock;

use super::turn::QuarterTurn;
use crate::puzzle::geometry::{self, STICKERS};
use crate::puzzle::{Cube, Face, Hold, Puzzle};

/// A row of [`SOURCES`] fills one cache line.
const ROW: usize = 64;

/// So many stickers are followed at once, each in a register of its own.
const AT_ONCE: usize = 8;

/// For each pair of turns, a row with the place from which it brings each sticker. The table is
/// padded so that any byte is an index into any row, which spares the bounds checks.
#[repr(align(64))]
struct Sources([u8; 256 * ROW + 256]);

static SOURCES: LazyLock<Sources> = LazyLock::new(|| {
    let mut table = Sources([0; _]);
    let turns = || QuarterTurn::ALL.into_iter().chain([QuarterTurn::NONE]);
    let source = |place: u8, turn: QuarterTurn| {
        (turn.to_move()).map_or(place, |mv| mv.source_table()[usize::from(place)])
    };
    for [first, second] in turns().flat_map(|first| turns().map(move |second| [first, second])) {
        let row = &mut table.0[usize::from(QuarterTurn::pair([first, second])) * ROW..];
        for (place, cell) in (0..STICKERS as u8).zip(row) {
            *cell = source(source(place, second), first);
        }
    }
    table
});

/// Every sticker but the centres, which no turn moves: a face's eight to a group.
const OUTER: [[u8; AT_ONCE]; 6] = {
    let mut places = [[0; AT_ONCE]; 6];
    let mut index = 0;
    while index < 6 * AT_ONCE {
        let (face, nth) = (index / AT_ONCE, index % AT_ONCE);
        places[face][nth] = (face * 9 + nth + nth / 4) as u8;
        index += 1;
    }
    places
};

/// The stickers after the turns of a case so far.
pub struct TopFace([Face; STICKERS]);

impl TopFace {
    pub const SOLVED: Self = Self(*Cube::SOLVED.stickers());

    /// Makes turns that others will follow, so all six faces matter.
    pub fn advance(&mut self, turns: &[QuarterTurn]) {
        let before = self.0;
        for places in OUTER {
            for (place, source) in places.into_iter().zip(follow_back(places, turns)) {
                self.0[usize::from(place)] = before[usize::from(source)];
            }
        }
    }

    /// The three lines of the answer, after a case's last `turns`.
    pub fn after(&self, turns: &[QuarterTurn]) -> [u8; 12] {
        let [a, b, c, d, e, f, g, h] = follow_back(OUTER[Face::U as usize], turns);
        let centre = geometry::centre(Face::U) as u8;
        let letter = |source: u8| {
            let color = Hold::default().color(self.0[usize::from(source)]);
            color.initial().to_ascii_lowercase() as u8
        };
        let rows = [[a, b, c], [d, centre, e], [f, g, h]];
        array::from_fn(|at| rows[at / 4].get(at % 4).map_or(b'\n', |&it| letter(it)))
    }
}

/// Where the stickers at `places` were before `turns`.
#[inline(never)]
fn follow_back(mut places: [u8; AT_ONCE], turns: &[QuarterTurn]) -> [u8; AT_ONCE] {
    let table = &SOURCES.0;
    let mut step_back = |pair: [QuarterTurn; 2]| {
        let row = &table[usize::from(QuarterTurn::pair(pair)) * ROW..];
        for place in &mut places {
            *place = row[usize::from(*place)];
        }
    };
    let (odd, pairs) = turns.as_rchunks::<2>();
    for &pair in pairs.iter().rev() {
        step_back(pair);
    }
    if let [first] = *odd {
        step_back([QuarterTurn::NONE, first]);
    }
    places
}
