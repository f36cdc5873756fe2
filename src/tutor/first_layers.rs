//! The white cross, the white corners and the middle edges.
//!
//! Each stage takes its easiest piece. A piece is lifted to the top only when none is there, and
//! the step after a lift solves one, so every stage comes to an end.

use super::LessonStep;
use super::algorithms::{
    CORNER_FRONT, CORNER_RIGHT, DROP_FLIPPED, DROP_FRONT, DROP_LEFT, DROP_RIGHT, LEFT_INSERT,
    LIFT_FLIPPED, LIFT_FRONT, LIFT_LEFT, LIFT_RIGHT, RIGHT_INSERT, RIGHTY,
};
use super::draft::Draft;
use super::piece::{self, BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, Piece, Place};
use super::wording::Case;
use crate::puzzle::Face::{D, F, L, R, U};
use crate::puzzle::{Layer, Puzzle};

pub fn cross(draft: Draft) -> Option<LessonStep> {
    turn_bottom(draft.clone()).or_else(|| easiest(draft, BOTTOM_EDGES, cross_edge))
}

pub fn corner(draft: Draft) -> Option<LessonStep> {
    easiest(draft, BOTTOM_CORNERS, white_corner)
}

pub fn middle_edge(draft: Draft) -> Option<LessonStep> {
    easiest(draft, MIDDLE_EDGES, side_edge)
}

/// The step for the piece whose case comes first in [`Case`], which lists the easy ones first.
fn easiest(
    draft: Draft,
    places: [Place; 4],
    work_on: fn(&mut Draft, Piece) -> Option<Case>,
) -> Option<LessonStep> {
    let (case, piece, draft) = piece::unsolved(&draft.cube, places)
        .filter_map(|piece| {
            let mut draft = draft.clone();
            Some((work_on(&mut draft, piece)?, piece, draft))
        })
        .min_by_key(|(case, ..)| *case)?;
    Some(draft.finish(case, piece))
}

/// Starts the cross with edges that already have white down, if none is solved yet.
fn turn_bottom(mut draft: Draft) -> Option<LessonStep> {
    let solved_after = |turn| piece::count_solved(&draft.cube.after(turn), BOTTOM_EDGES);
    let most = Layer::Face(D).turns().map(solved_after).into_iter().max()?;
    if most == 0 || solved_after(None) > 0 {
        return None;
    }
    draft.line_up(D, |cube| piece::count_solved(cube, BOTTOM_EDGES) == most)?;
    let place = (BOTTOM_EDGES.iter()).find(|place| piece::is_solved(&draft.cube, place))?;
    let edge = Piece::at(&draft.cube, place);
    Some(draft.finish(Case::CrossTurnBottom, edge))
}

fn cross_edge(draft: &mut Draft, edge: Piece) -> Option<Case> {
    let (case, algorithm) = if edge.touches(&draft.cube, U) {
        draft.hold_until(|cube| edge.belongs_at(cube, &[D, F]))?;
        draft.line_up(U, |cube| edge.is_at(cube, &[U, F]))?;
        if edge.shows(&draft.cube, D, U) {
            (Case::CrossWhiteUp, DROP_FRONT)
        } else {
            (Case::CrossWhiteSideways, DROP_FLIPPED)
        }
    } else if edge.touches(&draft.cube, D) {
        draft.hold_until(|cube| edge.is_at(cube, &[D, F]))?;
        if edge.shows(&draft.cube, D, D) {
            (Case::CrossWrongPlace, LIFT_FRONT)
        } else {
            (Case::CrossFlipped, LIFT_FLIPPED)
        }
    } else {
        draft.hold_until(|cube| edge.shows(cube, D, F))?;
        let (side, drop, lift) = if edge.touches(&draft.cube, R) {
            (R, DROP_RIGHT, LIFT_RIGHT)
        } else {
            (L, DROP_LEFT, LIFT_LEFT)
        };
        if edge.belongs_at(&draft.cube, &[D, side]) {
            (Case::CrossDrop, drop)
        } else {
            (Case::CrossMiddle, lift)
        }
    };
    draft.play(&algorithm);
    Some(case)
}

fn white_corner(draft: &mut Draft, corner: Piece) -> Option<Case> {
    if corner.touches(&draft.cube, D) {
        draft.hold_until(|cube| corner.is_at(cube, &[D, F, R]))?;
        draft.play(&RIGHTY);
        return Some(Case::CornerStuck);
    }
    draft.hold_until(|cube| corner.belongs_at(cube, &[D, F, R]))?;
    draft.line_up(U, |cube| corner.is_at(cube, &[U, F, R]))?;
    draft.name_first(draft.cube.centre(F));
    let (case, algorithm, rounds) = if corner.shows(&draft.cube, D, R) {
        (Case::CornerWhiteRight, CORNER_RIGHT, 1)
    } else if corner.shows(&draft.cube, D, F) {
        (Case::CornerWhiteFront, CORNER_FRONT, 1)
    } else {
        (Case::CornerWhiteUp, RIGHTY, 3)
    };
    (0..rounds).for_each(|_| draft.play(&algorithm));
    Some(case)
}

fn side_edge(draft: &mut Draft, edge: Piece) -> Option<Case> {
    if !edge.touches(&draft.cube, U) {
        draft.hold_until(|cube| edge.is_at(cube, &[F, R]))?;
        draft.play(&RIGHT_INSERT);
        return Some(Case::MiddleStuck);
    }
    draft.hold_until(|cube| edge.has(cube.centre(F)) && !edge.shows(cube, F, U))?;
    draft.line_up(U, |cube| edge.is_at(cube, &[U, F]))?;
    draft.name_first(draft.cube.centre(F));
    let (case, algorithm) = if edge.belongs_at(&draft.cube, &[F, R]) {
        (Case::MiddleRight, RIGHT_INSERT)
    } else {
        (Case::MiddleLeft, LEFT_INSERT)
    };
    draft.play(&algorithm);
    Some(case)
}
