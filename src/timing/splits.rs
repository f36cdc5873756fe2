//! When a solve passed each milestone of a layer-by-layer method.

use super::TimedMove;
use crate::language::{Message, message};
use crate::puzzle::geometry::{self, STICKERS};
use crate::puzzle::{Cube, Face, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Splits {
    /// When each phase ended, in milliseconds since the clock started.
    pub ends: [u32; 4],
}

impl Splits {
    pub const NAMES: [Message; 4] = [
        message("Cross"),
        message("F2L"),
        message("OLL"),
        message("Finish"),
    ];

    /// How long each phase took.
    pub fn lengths(&self) -> [u32; 4] {
        let mut start = 0;
        self.ends
            .map(|end| end.saturating_sub(std::mem::replace(&mut start, end)))
    }
}

/// The splits of `log`, if it solves `scrambled`. The cross may be of any colour: it is the one
/// whose two layers were finished first.
pub fn splits(scrambled: &Cube, log: &[TimedMove]) -> Option<Splits> {
    let mut cube = *scrambled;
    // For each colour, the end of each phase reached so far.
    let mut ends: [Vec<u32>; 6] = Default::default();
    let mut note = |cube: &Cube, ms: u32| {
        for base in Face::ALL {
            let ends = &mut ends[cube.centre(base) as usize];
            ends.resize(ends.len().max(phases_done(cube, base)), ms);
        }
    };
    note(&cube, 0);
    for timed in log {
        cube.apply(timed.mv);
        note(&cube, timed.ms);
    }
    let finish = log.last().filter(|_| cube.is_solved())?.ms;
    let [cross, two_layers, oriented] = ends
        .into_iter()
        .filter_map(|ends| <[u32; 3]>::try_from(ends).ok())
        .min_by_key(|&[cross, two_layers, oriented]| (two_layers, oriented, cross))?;
    Some(Splits {
        ends: [cross, two_layers, oriented, finish],
    })
}

/// How many of the cross, the first two layers and the last layer's orientation are done, for a
/// solve that is built on `base`.
fn phases_done(cube: &Cube, base: Face) -> usize {
    let is_wrong = |&at: &usize| cube.stickers()[at] != cube.centre(geometry::face_of(at));
    let phase_of = |at: usize| {
        let cubie = geometry::cubie_of(at);
        match geometry::dot(cubie, geometry::normal(base)) {
            1 if cubie.contains(&0) => 0,
            1 | 0 => 1,
            _ if geometry::face_of(at) == base.opposite() => 2,
            _ => 3,
        }
    };
    (0..STICKERS)
        .filter(is_wrong)
        .map(phase_of)
        .min()
        .unwrap_or(3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation;
    use crate::puzzle::{Move, invert};

    fn moves(text: &str) -> Vec<Move> {
        notation::read::<Cube>(text).unwrap().moves().to_vec()
    }

    fn timed(moves: &[Move]) -> Vec<TimedMove> {
        let at = |(&mv, count): (_, u32)| TimedMove {
            mv,
            ms: 100 * count,
        };
        moves.iter().zip(1..).map(at).collect()
    }

    #[test]
    fn splits_are_the_same_on_every_colour_and_through_rotations() {
        // 3 moves of cross, 8 of pairs, 6 of orientation and 7 to finish.
        let solution = moves("F R D  R U R' y U L' U' L  F R U R' U' F'  M2 U M U2 M' U M2");
        for way in Cube::orientations() {
            let scrambled = Cube::SOLVED.after(way).after(invert(&solution));
            let found = splits(&scrambled, &timed(&solution)).unwrap();
            assert_eq!(found.ends, [300, 1100, 1700, 2400]);
            assert_eq!(found.lengths(), [300, 800, 600, 700]);
        }
    }

    #[test]
    fn skipped_phases_take_no_time() {
        let found = splits(&Cube::SOLVED.after(moves("R")), &timed(&moves("R'")));
        assert_eq!(found.unwrap().lengths(), [0, 0, 0, 100]);
    }

    #[test]
    fn an_unfinished_solve_has_none() {
        assert_eq!(splits(&Cube::SOLVED, &timed(&moves("R"))), None);
    }
}
