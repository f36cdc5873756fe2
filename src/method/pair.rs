//! The easiest way to solve a pair, in any slot and from any position.

use super::effort::{EASY_TURN, easiest, effort, on_3x3x3};
use crate::engine::{Effort, Method, Placement};
use crate::puzzle::{Axis, Cube, Face, Layer, Move, Puzzle, geometry};

/// The easiest moves that solve one more pair and keep the cross and the solved pairs, if any take
/// less effort than `limit`. The cross must be solved and on the bottom. The moves may begin with a
/// rotation about `y`.
///
/// `colors` asks for one pair, by the two colours of its edge as `cube` names them.
pub fn easiest_pair(cube: &Cube, colors: Option<[Face; 2]>, limit: Effort) -> Option<Vec<Move>> {
    let stage = Method::Cfop.stage("first-pair");
    let mut best: Option<Vec<Move>> = None;
    for rotation in Layer::Whole(Axis::Y).turns() {
        let held = cube.after(rotation);
        let placement = Placement::of_cube(&held.named_by_centres())?;
        stage.previous().filter(|cross| cross.is_done(&placement))?;
        let (solved, open): (Vec<_>, _) = (stage.choices().iter().zip(stage.spaces()))
            .partition(|(pair, _)| pair.holds(&placement));
        let steps = Vec::from_iter(stage.spaces()[0].steps.iter().map(|step| {
            let is_harmless = solved.iter().all(|(pair, _)| pair.holds(&step.placement));
            is_harmless.then(|| on_3x3x3(&step.moves))
        }));
        for (pair, space) in open {
            let has = |color| {
                pair.shown
                    .iter()
                    .any(|&sticker| held.centre(geometry::face_of(sticker)) == color)
            };
            if colors.is_some_and(|colors| !colors.into_iter().all(has)) {
                continue;
            }
            let limit = best.as_deref().map_or(limit, effort);
            let left = limit.saturating_sub(effort(rotation.as_slice()));
            // No trigger is easier than three easy turns.
            let estimate = |steps: usize| 3 * EASY_TURN * Effort::from(steps > 0);
            if let Some(moves) = easiest(space, &space.state(&placement)?, &steps, left, estimate) {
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
    use crate::notation;
    use crate::puzzle::Face::{F, R};
    use crate::puzzle::invert;
    use crate::solve::rng::SeededRng;

    fn moves(text: &str) -> Vec<Move> {
        notation::read::<Cube>(text).unwrap().moves().to_vec()
    }

    #[test]
    fn every_trigger_is_read_and_keeps_the_cross() {
        let steps = &Method::Cfop.stage("first-pair").spaces()[0].steps;
        assert!(steps.len() > 50);
        for step in steps {
            assert!(
                Method::Cfop.stage("cross").is_done(&step.placement),
                "{:?}",
                step.moves
            );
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
