//! The easiest way to solve a pair, in any slot and from any position.

use std::sync::LazyLock;

use super::effort::{EASY_TURN, Effort, effort};
use super::pattern::{Patterns, Stickers, patterns_with_bottom, upright, wrong};
use super::search::{Problem, Search, Step};
use crate::notation;
use crate::puzzle::Face::{D, F, R};
use crate::puzzle::geometry::STICKERS;
use crate::puzzle::{Axis, Cube, Face, Layer, Move, Puzzle, invert, mirror};

/// What solvers build pairs from. Each keeps the cross, and is also used backwards and mirrored.
const TRIGGERS: &[&str] = &[
    "U",
    "U2",
    "R U R'",
    "R U2 R'",
    "R' U R",
    "R' U2 R",
    "F U F'",
    "F U2 F'",
    "R' F R F'",
    "f R f'",
    "R U R2 U' R",
    "R U2 R2 U' R",
    "R U' R2 U' R",
    "R' U' R2 U R'",
    "R' U2 R2 U R'",
    "R2 U' R2 U R2",
    "R' U R2 U' R'",
    "R2 U R2 U' R2",
    "R' U2 R2 U R2 U R",
    "R U2 R2 U' R2 U' R'",
    "F R U R' U' F'",
    "r U' R' U R U r'",
    "r U' r' U2 r U r'",
    "D R U R' D'",
    "D' R U R' D",
    "D R' U R D'",
    "D' R' U R D",
];

/// Each trigger, with the stickers that it moves.
static STEPS: LazyLock<Vec<(Step, Stickers)>> = LazyLock::new(|| {
    let written = TRIGGERS.iter().flat_map(|it| notation::read::<Cube>(it));
    let mut all: Vec<Vec<Move>> = Vec::new();
    for moves in written.map(|it| it.moves().to_vec()) {
        let mirrored = mirror(&moves);
        for variant in [invert(&moves), moves, invert(&mirrored), mirrored] {
            if !all.contains(&variant) {
                all.push(variant);
            }
        }
    }
    let with_moved = |step: Step| {
        let moved = (0..STICKERS as u8).map(|at| Stickers::from(step.moved(at) != at) << at);
        let moved = moved.sum();
        (step, moved)
    };
    all.into_iter().map(Step::new).map(with_moved).collect()
});

/// A corner and an edge, each known by where one of its stickers is.
struct Pair<'a> {
    steps: &'a [&'static Step],
    home: [u8; 2],
}

impl Problem for Pair<'_> {
    type State = [u8; 2];

    fn steps(&self) -> impl Iterator<Item = &[Move]> {
        self.steps.iter().map(|it| it.moves.as_slice())
    }

    fn after(&self, pieces: [u8; 2], step: usize) -> [u8; 2] {
        pieces.map(|at| self.steps[step].moved(at))
    }

    fn estimate(&self, pieces: [u8; 2]) -> Effort {
        3 * EASY_TURN * Effort::from(pieces != self.home)
    }
}

/// The easiest moves that solve one more pair and keep the cross and the solved pairs, if any take
/// less effort than `limit`. The cross must be solved and on the bottom. The moves may begin with a
/// rotation about `y`.
///
/// `colors` asks for one pair, by the two colours of its edge as `cube` names them.
pub fn easiest_pair(cube: &Cube, colors: Option<[Face; 2]>, limit: Effort) -> Option<Vec<Move>> {
    if wrong(&cube.named_by_centres()) & upright().cross != 0 {
        return None;
    }
    let mut best: Option<Vec<Move>> = None;
    for rotation in Layer::Whole(Axis::Y).turns() {
        let held = cube.after(rotation);
        let view = held.named_by_centres();
        let (solved, open): (Vec<&Patterns>, _) =
            patterns_with_bottom(D).partition(|it| wrong(&view) & it.pair == 0);
        let kept = (solved.iter()).fold(upright().cross, |kept, it| kept | it.pair);
        let harmless = STEPS.iter().filter(|(_, moved)| moved & kept == 0);
        let steps: Vec<&Step> = harmless.map(|(step, _)| step).collect();
        for sides in open
            .iter()
            .map(|it| [F, R].map(|side| it.orientation.brings(side)))
        {
            if colors.is_some_and(|it| sides.iter().any(|&side| !it.contains(&held.centre(side)))) {
                continue;
            }
            let find = |cube: &Cube| {
                [&[D, sides[0], sides[1]][..], &sides].map(|it| cube.find_piece(it) as u8)
            };
            let pair = Pair {
                steps: &steps,
                home: find(&Cube::SOLVED),
            };
            let limit = best.as_deref().map_or(limit, effort);
            let left = limit.saturating_sub(effort(rotation.as_slice()));
            if let Some(moves) = Search::new(&pair, find(&view), left).easiest() {
                best = Some([rotation.as_slice(), &moves].concat());
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::{is_cross_solved, random_turns, shortest_cross, solved_pairs};
    use crate::solve::rng::SeededRng;

    fn moves(text: &str) -> Vec<Move> {
        notation::read::<Cube>(text).unwrap().moves().to_vec()
    }

    #[test]
    fn every_trigger_is_read_and_keeps_the_cross() {
        for trigger in TRIGGERS {
            let cube = Cube::SOLVED.after(moves(trigger));
            assert_eq!(wrong(&cube) & upright().cross, 0, "{trigger}");
        }
    }

    #[test]
    fn a_pair_is_solved_in_the_slot_where_it_lies() {
        for text in ["R U R'", "U' L' U L", "R' U' R", "L U2 L' U' L U L'"] {
            let cube = Cube::SOLVED.after(moves("z2")).after(invert(&moves(text)));
            let limit = effort(&moves(text));
            assert_eq!(easiest_pair(&cube, None, limit + 1), Some(moves(text)));
            assert_eq!(easiest_pair(&cube, None, limit), None);
        }
        assert_eq!(easiest_pair(&Cube::SOLVED, None, Effort::MAX), None);
        let without_cross = Cube::SOLVED.after(moves("R"));
        assert_eq!(easiest_pair(&without_cross, None, Effort::MAX), None);
    }

    #[test]
    fn the_pairs_of_any_cube_are_solved_in_any_order_without_harm() {
        let mut rng = SeededRng::new(7);
        for _ in 0..40 {
            let mixed = Cube::SOLVED.after(random_turns(40, &mut rng));
            let mut cube = mixed.after(shortest_cross(&mixed));
            for colors in [Some([Face::B, Face::L]), Some([R, F]), None, None] {
                let before = solved_pairs(&cube);
                let Some(found) = easiest_pair(&cube, colors, Effort::MAX) else {
                    continue;
                };
                cube = cube.after(found);
                assert!(is_cross_solved(&cube) && solved_pairs(&cube) > before);
            }
            assert_eq!(solved_pairs(&cube), 4);
        }
    }
}
