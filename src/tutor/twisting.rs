//! Twisting the last corners, during which the lower layers only look wrecked.
//!
//! Two rounds of `R' D' R D` twist the top front right corner and leave the rest of the top alone.
//! Six rounds bring the lower layers back.

use std::iter;

use super::algorithms::TWIST;
use super::draft::Draft;
use super::piece::{self, BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, Piece, Place, TOP_EDGES};
use super::wording::Case;
use super::{LessonStep, Stage};
use crate::puzzle::Face::{F, L, R, U};
use crate::puzzle::{Cube, Layer, Move, Puzzle, invert};

const WORKPLACE: Place = &[U, F, R];
const ROUND: usize = TWIST.moves.len();
/// The moves in the two rounds that twist a corner once.
const PAIR: usize = 2 * ROUND;

/// Twists the next corner.
pub fn twist(mut draft: Draft) -> Option<LessonStep> {
    let is_first = lower_layers_are_whole(&draft.cube);
    draft.line_up(U, |cube| !piece::matches(cube, WORKPLACE, U))?;
    let corner = finish_corner(&mut draft);
    let case = if is_first {
        Case::TwistFirst
    } else if draft.cube.is_solved() {
        Case::TwistLast
    } else if lower_layers_are_whole(&draft.cube) {
        Case::TwistPause
    } else {
        Case::TwistNext
    };
    Some(draft.finish(case, corner))
}

/// The next step, if the lower layers are mixed only because twisting has begun.
pub fn resume(mut draft: Draft) -> Option<LessonStep> {
    match moves_owed(&draft.cube) {
        Some(0) => twist(draft),
        Some(owed) => {
            draft.make(TWIST.name, &TWIST.moves[ROUND - owed % ROUND..]);
            if owed >= ROUND {
                draft.play(&TWIST);
            }
            let corner = finish_corner(&mut draft);
            Some(draft.finish(Case::TwistResume, corner))
        }
        None => {
            draft.hold_until(|cube| moves_owed(cube).is_some())?;
            let corner = Piece::at(&draft.cube, WORKPLACE);
            Some(draft.finish(Case::TwistTurnBack, corner))
        }
    }
}

/// Twists the corner at the workplace until it faces up, and lines the top up if that restores
/// the lower layers.
fn finish_corner(draft: &mut Draft) -> Piece {
    let corner = Piece::at(&draft.cube, WORKPLACE);
    for _ in 0..2 {
        if !piece::matches(&draft.cube, WORKPLACE, U) {
            draft.play(&TWIST);
            draft.play(&TWIST);
        }
    }
    if lower_layers_are_whole(&draft.cube) {
        draft.line_up(U, |cube| piece::count_solved(cube, TOP_EDGES) == 4);
    }
    corner
}

/// How many moves are left of the pair of rounds in hand, if the cube is being twisted as held.
fn moves_owed(cube: &Cube) -> Option<usize> {
    // No round touches this edge, so most positions are ruled out at once.
    if !piece::is_solved(cube, &[F, L]) {
        return None;
    }
    let pair = TWIST.moves.repeat(2);
    let after = |cube: &Cube, moves: &[Move]| cube.after(moves.iter().copied());
    (0..PAIR).find(|&owed| {
        let (made, left) = pair.split_at(PAIR - owed);
        let mut pairs =
            iter::successors(Some(after(cube, left)), |cube| Some(after(cube, &pair))).take(3);
        // A move or two away from solved is a short scramble: nobody begins a twist there.
        let began_solved = || with_top_turned(after(cube, &invert(made))).any(|it| it.is_solved());
        pairs.any(only_twists_remain) && (owed == 0 || !began_solved())
    })
}

fn only_twists_remain(cube: Cube) -> bool {
    let is_last = |cube| Stage::first_unfinished(&cube).is_none_or(|it| it == Stage::TwistCorners);
    lower_layers_are_whole(&cube) && with_top_turned(cube).any(is_last)
}

fn with_top_turned(cube: Cube) -> impl Iterator<Item = Cube> {
    (Layer::Face(U).turns().into_iter()).map(move |turn| cube.after(turn))
}

fn lower_layers_are_whole(cube: &Cube) -> bool {
    let mut places = [BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES]
        .into_iter()
        .flatten();
    places.all(|place| piece::is_solved(cube, place))
}
