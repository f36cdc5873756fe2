//! The white cross, the white corners and the middle edges.
//!
//! Each stage takes its easiest piece. A piece is lifted to the top only when none is there, and
//! the step after a lift solves one, so every stage comes to an end.

use super::LessonStep;
use super::algorithms::{
    CORNER_FRONT, CORNER_RIGHT, DROP_FLIPPED, DROP_FRONT, DROP_LEFT, DROP_RIGHT, LEFT_INSERT,
    LIFT_FLIPPED, LIFT_FRONT, LIFT_LEFT, LIFT_RIGHT, RIGHT_INSERT, RIGHTY,
};
use super::builder::StepBuilder;
use super::piece::{self, BOTTOM_CORNERS, BOTTOM_EDGES, CubiePlace, MIDDLE_EDGES, Piece};
use super::texts::Situation;
use crate::puzzle::Face::{D, F, L, R, U};
use crate::puzzle::{Layer, Puzzle};

pub fn cross(builder: StepBuilder) -> Option<LessonStep> {
    turn_bottom(builder.clone()).or_else(|| easiest(builder, BOTTOM_EDGES, cross_edge))
}

pub fn corner(builder: StepBuilder) -> Option<LessonStep> {
    easiest(builder, BOTTOM_CORNERS, white_corner)
}

pub fn middle_edge(builder: StepBuilder) -> Option<LessonStep> {
    easiest(builder, MIDDLE_EDGES, side_edge)
}

/// The step for the piece whose case comes first in [`Situation`], which lists the easy ones first.
fn easiest(
    builder: StepBuilder,
    places: [CubiePlace; 4],
    work_on: fn(&mut StepBuilder, Piece) -> Option<Situation>,
) -> Option<LessonStep> {
    let (situation, piece, builder) = piece::unsolved(&builder.cube, places)
        .filter_map(|piece| {
            let mut builder = builder.clone();
            Some((work_on(&mut builder, piece)?, piece, builder))
        })
        .min_by_key(|(situation, ..)| *situation)?;
    Some(builder.finish(situation, piece))
}

/// Starts the cross with edges that already have white down, if none is solved yet.
fn turn_bottom(mut builder: StepBuilder) -> Option<LessonStep> {
    let solved_after = |turn| piece::count_solved(&builder.cube.after(turn), BOTTOM_EDGES);
    let most = Layer::Face(D).turns().map(solved_after).into_iter().max()?;
    if most == 0 || solved_after(None) > 0 {
        return None;
    }
    builder.line_up(D, |cube| piece::count_solved(cube, BOTTOM_EDGES) == most)?;
    let place = (BOTTOM_EDGES.iter()).find(|place| piece::is_solved(&builder.cube, place))?;
    let edge = Piece::at(&builder.cube, place);
    Some(builder.finish(Situation::CrossTurnBottom, edge))
}

fn cross_edge(builder: &mut StepBuilder, edge: Piece) -> Option<Situation> {
    let (situation, algorithm) = if edge.touches(&builder.cube, U) {
        builder.hold_until(|cube| edge.belongs_at(cube, &[D, F]))?;
        builder.line_up(U, |cube| edge.is_at(cube, &[U, F]))?;
        if edge.shows(&builder.cube, D, U) {
            (Situation::CrossWhiteUp, DROP_FRONT)
        } else {
            (Situation::CrossWhiteSideways, DROP_FLIPPED)
        }
    } else if edge.touches(&builder.cube, D) {
        builder.hold_until(|cube| edge.is_at(cube, &[D, F]))?;
        if edge.shows(&builder.cube, D, D) {
            (Situation::CrossWrongPlace, LIFT_FRONT)
        } else {
            (Situation::CrossFlipped, LIFT_FLIPPED)
        }
    } else {
        builder.hold_until(|cube| edge.shows(cube, D, F))?;
        let (side, drop, lift) = if edge.touches(&builder.cube, R) {
            (R, DROP_RIGHT, LIFT_RIGHT)
        } else {
            (L, DROP_LEFT, LIFT_LEFT)
        };
        if edge.belongs_at(&builder.cube, &[D, side]) {
            (Situation::CrossDrop, drop)
        } else {
            (Situation::CrossMiddle, lift)
        }
    };
    builder.play(&algorithm);
    Some(situation)
}

fn white_corner(builder: &mut StepBuilder, corner: Piece) -> Option<Situation> {
    if corner.touches(&builder.cube, D) {
        builder.hold_until(|cube| corner.is_at(cube, &[D, F, R]))?;
        builder.play(&RIGHTY);
        return Some(Situation::CornerStuck);
    }
    builder.hold_until(|cube| corner.belongs_at(cube, &[D, F, R]))?;
    builder.line_up(U, |cube| corner.is_at(cube, &[U, F, R]))?;
    builder.name_first(builder.cube.centre(F));
    let (situation, algorithm, rounds) = if corner.shows(&builder.cube, D, R) {
        (Situation::CornerWhiteRight, CORNER_RIGHT, 1)
    } else if corner.shows(&builder.cube, D, F) {
        (Situation::CornerWhiteFront, CORNER_FRONT, 1)
    } else {
        (Situation::CornerWhiteUp, RIGHTY, 3)
    };
    (0..rounds).for_each(|_| builder.play(&algorithm));
    Some(situation)
}

fn side_edge(builder: &mut StepBuilder, edge: Piece) -> Option<Situation> {
    if !edge.touches(&builder.cube, U) {
        builder.hold_until(|cube| edge.is_at(cube, &[F, R]))?;
        builder.play(&RIGHT_INSERT);
        return Some(Situation::MiddleStuck);
    }
    builder.hold_until(|cube| edge.has(cube.centre(F)) && !edge.shows(cube, F, U))?;
    builder.line_up(U, |cube| edge.is_at(cube, &[U, F]))?;
    builder.name_first(builder.cube.centre(F));
    let (situation, algorithm) = if edge.belongs_at(&builder.cube, &[F, R]) {
        (Situation::MiddleRight, RIGHT_INSERT)
    } else {
        (Situation::MiddleLeft, LEFT_INSERT)
    };
    builder.play(&algorithm);
    Some(situation)
}
