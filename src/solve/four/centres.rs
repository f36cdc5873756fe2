//! The centres in each of the three phases, with the parities that are settled along with them.

use super::moves::{self, Moves, Places, places_where};
use super::space::{MoveSet, Product, SearchSpace};
use crate::engine::{Coordinate, explore};
use crate::puzzle::{Amount, Axis, Face};
use crate::solve::orbit::Labels;

/// The centres' places on these faces.
const fn on(first: Face, second: Face) -> Places {
    15 << (4 * first as usize) | 15 << (4 * second as usize)
}

const RIGHT_AND_LEFT: Places = on(Face::R, Face::L);

/// The places of the centres that belong on `faces`.
fn belonging(homes: &Labels, faces: Places) -> Places {
    places_where(|place| faces >> homes[place] & 1 == 1)
}

/// Phase one gathers the eight centres of the right and left colours on those two faces.
pub struct PhaseOne {
    moves: &'static Moves,
    /// The sets of eight places are numbered by their low and their high twelve bits.
    low_numbers: Vec<u32>,
    high_numbers: Vec<u32>,
    distances: Vec<u8>,
}

impl PhaseOne {
    /// No set needs more than eight moves, and few more than seven.
    const REACH: u8 = 6;

    pub fn new(moves: &'static Moves) -> Self {
        let mut lows = vec![Vec::new(); 13];
        let mut low_numbers = Vec::new();
        for low in 0..1_u32 << 12 {
            let alike = &mut lows[low.count_ones() as usize];
            low_numbers.push(alike.len() as u32);
            alike.push(low);
        }
        let (mut sets, mut high_numbers) = (Vec::new(), Vec::new());
        for high in 0..1_u32 << 12 {
            high_numbers.push(sets.len() as u32);
            if let Some(rest) = 8_usize.checked_sub(high.count_ones() as usize) {
                sets.extend(lows[rest].iter().map(|low| high << 12 | low));
            }
        }
        let mut phase = Self {
            moves,
            low_numbers,
            high_numbers,
            distances: vec![Self::REACH + 1; sets.len()],
        };
        let goal = phase.number(RIGHT_AND_LEFT);
        phase.distances[goal] = 0;
        for depth in 0..Self::REACH {
            for (number, &set) in sets.iter().enumerate() {
                for mv in 0..if phase.distances[number] == depth {
                    moves::ALL
                } else {
                    0
                } {
                    let next = phase.number(phase.after(set, mv));
                    phase.distances[next] = phase.distances[next].min(depth + 1);
                }
            }
        }
        phase
    }

    pub fn state(homes: &Labels) -> Places {
        belonging(homes, RIGHT_AND_LEFT)
    }

    #[inline(always)]
    fn number(&self, set: Places) -> usize {
        (self.high_numbers[set as usize >> 12] + self.low_numbers[set as usize & 0xFFF]) as usize
    }
}

impl SearchSpace for PhaseOne {
    type State = Places;

    #[inline(always)]
    fn after(&self, set: Places, mv: usize) -> Places {
        self.moves.centres.after(set, mv)
    }

    #[inline(always)]
    fn distance(&self, set: Places) -> usize {
        self.distances[self.number(set)].into()
    }

    fn followers(&self, mv: Option<u8>) -> MoveSet {
        mv.map_or((1 << moves::ALL) - 1, |mv| {
            self.moves.followers[usize::from(mv)]
        })
    }
}

/// Some centres round the cube, and those of the right colour with a parity.
pub type Centres = Product<Places, (Places, bool)>;

const UP_AND_DOWN: Places = on(Face::U, Face::D);
const UP_AND_FRONT: Places = on(Face::U, Face::F);
const RIGHT: Places = on(Face::R, Face::R);

fn coordinates(
    moves: &Moves,
    (round, count): (Places, usize),
    is_odd: impl Fn(usize) -> bool,
) -> (Coordinate<Places>, Coordinate<(Places, bool)>) {
    let after = |set, mv| moves.centres.after(set, mv);
    (
        explore(round, count, |&set, mv| after(set, mv)),
        explore((RIGHT, false), count, |&(set, parity), mv| {
            (after(set, mv), parity ^ is_odd(mv))
        }),
    )
}

/// Phase two brings each colour to its axis, in a way that phase three can finish, and makes the
/// wings' permutation even. Otherwise one edge would end up flipped.
pub fn phase_two(moves: &Moves, phase_three: &Centres) -> Centres {
    let is_odd =
        |mv: usize| moves.list[mv].layers().count() == 2 && moves.list[mv].amount() != Amount::Half;
    let goals: Vec<_> = [UP_AND_DOWN, on(Face::F, Face::B)]
        .into_iter()
        .flat_map(|round| {
            phase_three
                .second
                .states()
                .iter()
                .map(move |it| (round, (it.0, false)))
        })
        .collect();
    let coordinates = coordinates(moves, (UP_AND_DOWN, moves::PHASE_TWO_MOVES), is_odd);
    Product::new(coordinates, &goals, 7, moves.followers.clone())
}

pub fn phase_two_state(phase: &Centres, homes: &Labels, is_odd: bool) -> Option<(u32, u32)> {
    phase.state(
        &belonging(homes, UP_AND_DOWN),
        &(belonging(homes, RIGHT), is_odd),
    )
}

/// Phase three solves the centres in any of four orientations, and makes the permutations of
/// corners and edges agree. Otherwise two edges would end up swapped.
pub fn phase_three(moves: &Moves) -> Centres {
    let half_turned = |face: Face, axis: Option<Axis>| match axis {
        Some(axis) if axis != face.axis() => face.opposite(),
        _ => face,
    };
    let goals = [None, Some(Axis::X), Some(Axis::Y), Some(Axis::Z)].map(|axis| {
        let [up, front, right] = [Face::U, Face::F, Face::R].map(|it| half_turned(it, axis));
        (on(up, front), (on(right, right), false))
    });
    let is_odd = |mv: usize| moves.list[mv].layers().count() == 2;
    let coordinates = coordinates(moves, (UP_AND_FRONT, moves::PHASE_THREE_MOVES), is_odd);
    Product::new(coordinates, &goals, 20, moves.followers.clone())
}

pub fn phase_three_state(phase: &Centres, homes: &Labels, is_odd: bool) -> Option<(u32, u32)> {
    phase.state(
        &belonging(homes, UP_AND_FRONT),
        &(belonging(homes, RIGHT), is_odd),
    )
}

/// Whether phase two left the up and down colours at the front and back.
pub fn is_on_its_side(homes: &Labels) -> bool {
    belonging(homes, UP_AND_DOWN) != UP_AND_DOWN
}
