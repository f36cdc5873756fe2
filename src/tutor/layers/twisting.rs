//! Twisting the last corners, during which the lower layers only look scrambled.
//!
//! Two rounds of `R' D' R D` twist the top front right corner and leave the rest of the top alone.
//! Six rounds bring the lower layers back.

use std::iter;

use super::algorithms::TWIST;
use super::builder::StepBuilder;
use super::piece::{self, CubiePlace, Piece, TOP_EDGES};
use super::texts::Situation;
use super::{Course, LessonStep};
use crate::method::{is_done_on, top_turns};
use crate::puzzle::Face::{D, F, L, R, U};
use crate::puzzle::{Cube, Move, Puzzle, invert};

const TOP_FRONT_RIGHT: CubiePlace = &[U, F, R];
const ROUND: usize = TWIST.moves.len();
/// The moves in the two rounds that twist a corner once.
const PAIR: usize = 2 * ROUND;

/// Twists the next corner.
pub fn twist(mut builder: StepBuilder) -> Option<LessonStep> {
    let is_first = lower_layers_are_whole(&builder.cube);
    builder.line_up(U, |cube| !piece::matches(cube, TOP_FRONT_RIGHT, U))?;
    let corner = finish_corner(&mut builder);
    let situation = if is_first {
        Situation::TwistFirst
    } else if builder.cube.is_solved() {
        Situation::TwistLast
    } else if lower_layers_are_whole(&builder.cube) {
        Situation::TwistPause
    } else {
        Situation::TwistNext
    };
    Some(builder.finish(situation, corner))
}

/// The next step, if the lower layers are mixed only because twisting has begun.
pub fn resume(mut builder: StepBuilder) -> Option<LessonStep> {
    match moves_left_in_twist(&builder.cube) {
        Some(0) => twist(builder),
        Some(remaining) => {
            builder.make(TWIST.name, &TWIST.moves[ROUND - remaining % ROUND..]);
            if remaining >= ROUND {
                builder.play(&TWIST);
            }
            let corner = finish_corner(&mut builder);
            Some(builder.finish(Situation::TwistResume, corner))
        }
        None => {
            builder.hold_until(|cube| moves_left_in_twist(cube).is_some())?;
            let corner = Piece::at(&builder.cube, TOP_FRONT_RIGHT);
            Some(builder.finish(Situation::TwistTurnBack, corner))
        }
    }
}

/// Twists the corner at front right until it faces up, and lines the top up if that restores
/// the lower layers.
fn finish_corner(builder: &mut StepBuilder) -> Piece {
    let corner = Piece::at(&builder.cube, TOP_FRONT_RIGHT);
    for _ in 0..2 {
        if !piece::matches(&builder.cube, TOP_FRONT_RIGHT, U) {
            builder.play(&TWIST);
            builder.play(&TWIST);
        }
    }
    if lower_layers_are_whole(&builder.cube) {
        builder.line_up(U, |cube| piece::count_solved(cube, TOP_EDGES) == 4);
    }
    corner
}

/// How many moves are left of the current two rounds, if a corner is being twisted at front right.
fn moves_left_in_twist(cube: &Cube) -> Option<usize> {
    // No round touches this edge, so most positions are ruled out at once.
    if !piece::is_solved(cube, &[F, L]) {
        return None;
    }
    let pair = TWIST.moves.repeat(2);
    let after = |cube: &Cube, moves: &[Move]| cube.after(moves.iter().copied());
    (0..PAIR).find(|&remaining| {
        let (made, left) = pair.split_at(PAIR - remaining);
        let mut pairs =
            iter::successors(Some(after(cube, left)), |cube| Some(after(cube, &pair))).take(3);
        // A move or two away from solved is a short scramble: nobody begins a twist there.
        let began_solved = || {
            top_turns(&after(cube, &invert(made)))
                .iter()
                .any(|(_, start)| start.is_solved())
        };
        pairs.any(only_twists_remain) && (remaining == 0 || !began_solved())
    })
}

fn only_twists_remain(cube: Cube) -> bool {
    let is_last = |(_, cube)| {
        Course::Beginner
            .next_stage(&cube)
            .is_none_or(|next| next.id() == "twist-corners")
    };
    lower_layers_are_whole(&cube) && top_turns(&cube).into_iter().any(is_last)
}

fn lower_layers_are_whole(cube: &Cube) -> bool {
    // Every round moves this corner, so it rules out most positions at once.
    piece::is_solved(cube, &[D, F, R])
        && is_done_on(
            Course::Beginner.method().stage("middle-edges"),
            cube,
            cube.centre(D),
        )
}
