//! The 27 moves of the reduction, and what they do to centres and wings.
//!
//! A 4x4x4 has no fixed piece, so `Lw` is `Rw` with a rotation, and three wide faces are enough.
//! Each phase keeps what those before it reached by using only the first so many moves.

use std::array;

use super::space::{MoveSet, followers};
use crate::puzzle::{Amount, Axis, Face, Size, SizedMove};
use crate::solve::orbit::{Labels, Orbit, PLACES, orbits};

/// Turns of U, D, F and B, and all half turns.
pub const PHASE_THREE_MOVES: usize = 17;
/// Those, and quarter turns of R, L and Rw.
pub const PHASE_TWO_MOVES: usize = 23;
/// Those, and quarter turns of Uw and Fw.
pub const ALL: usize = 27;

/// A set of an orbit's places, with a bit for each.
pub type Places = u32;

pub struct Moves {
    pub list: [SizedMove; ALL],
    pub followers: Vec<MoveSet>,
    pub centres: MoveTable,
    pub wings: MoveTable,
}

/// What each move does to an orbit.
pub struct MoveTable {
    pub destinations: [Labels; ALL],
    /// For each move and each byte of a set, where its places go.
    onwards: Vec<[[Places; 256]; 3]>,
    inverses: [usize; ALL],
}

pub fn wings() -> &'static Orbit {
    &orbits(Size::FOUR)[0]
}

pub fn centres() -> &'static Orbit {
    &orbits(Size::FOUR)[1]
}

pub fn places_where(is_in: impl Fn(usize) -> bool) -> Places {
    (0..PLACES).map(|it| Places::from(is_in(it)) << it).sum()
}

impl Moves {
    pub fn new() -> Self {
        let outer = Face::ALL.map(|face| (face, 1));
        let wide = Axis::ALL.map(|axis| (axis.face(), 2));
        let mut list: Vec<SizedMove> = (outer.into_iter().chain(wide))
            .flat_map(|(face, depth)| {
                Amount::ALL.map(|it| SizedMove::new(Size::FOUR, face, 1..=depth, it))
            })
            .collect();
        list.sort_by_key(|mv| match (mv.face().axis(), mv.layers().count()) {
            _ if mv.amount() == Amount::Half => PHASE_THREE_MOVES,
            (Axis::X, _) => PHASE_TWO_MOVES,
            (_, 1) => PHASE_THREE_MOVES,
            _ => ALL,
        });
        let list = array::from_fn(|index| list[index]);
        let place = |index: usize| {
            let mv: SizedMove = list[index];
            (
                mv.face().axis() as usize,
                mv.layers().count() * 6 + mv.face() as usize,
            )
        };
        Self {
            list,
            followers: followers(ALL, place),
            centres: MoveTable::new(centres(), &list),
            wings: MoveTable::new(wings(), &list),
        }
    }
}

impl MoveTable {
    fn new(orbit: &Orbit, list: &[SizedMove; ALL]) -> Self {
        let destinations = list.map(|mv| orbit.destinations(mv));
        let table = |to: &Labels| {
            array::from_fn(|byte| {
                array::from_fn(|set| {
                    (0..8)
                        .map(|bit| (set as Places >> bit & 1) << to[byte * 8 + bit])
                        .sum()
                })
            })
        };
        let inverse_of = |mv: SizedMove| {
            let inverse = mv.with_amount(mv.amount().reversed());
            list.iter().position(|&it| it == inverse).unwrap_or(0)
        };
        Self {
            destinations,
            onwards: destinations.iter().map(table).collect(),
            inverses: list.map(inverse_of),
        }
    }

    /// Where the move takes the pieces at `places`.
    #[inline(always)]
    pub fn after(&self, places: Places, mv: usize) -> Places {
        let (table, bytes) = (&self.onwards[mv], places.to_le_bytes().map(usize::from));
        table[0][bytes[0]] | table[1][bytes[1]] | table[2][bytes[2]]
    }

    /// From where the move brings pieces to `places`.
    #[inline(always)]
    pub fn before(&self, places: Places, mv: usize) -> Places {
        self.after(places, self.inverses[mv])
    }
}
