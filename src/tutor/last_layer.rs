//! The yellow cross, the yellow edges and the places of the yellow corners.

use super::LessonStep;
use super::algorithms::{EDGE_FLIP, NIKLAS, SUNE};
use super::draft::Draft;
use super::piece::{self, Piece, Place, TOP_CORNERS, TOP_EDGES};
use super::wording::Case;
use crate::puzzle::Face::{self, B, F, L, R, U};
use crate::puzzle::{Cube, geometry};

pub fn cross(mut draft: Draft) -> Option<LessonStep> {
    let is_up = |cube: &Cube, side: Face| piece::matches(cube, &[U, side], U);
    let mut flipped = TOP_EDGES.to_vec();
    flipped.retain(|place| !piece::matches(&draft.cube, place, U));
    let edges = pieces_at(&draft.cube, &flipped);

    let case = if (draft.line_up(U, |cube| is_up(cube, L) && is_up(cube, R))).is_some() {
        Case::Line
    } else if (draft.line_up(U, |cube| is_up(cube, L) && is_up(cube, B))).is_some() {
        Case::Hook
    } else {
        Case::Dot
    };
    draft.play(&EDGE_FLIP);
    let mut step = draft.finish_with(case, *edges.first()?, &edges);
    // Which edge goes where is the next stage's business: here they only have to face up.
    let on_top = |place: &Place| geometry::sticker_on(geometry::cubie_between(place), U);
    step.destination = flipped.iter().map(on_top).collect();
    Some(step)
}

pub fn edges(mut draft: Draft) -> Option<LessonStep> {
    let matching = |cube: &Cube| piece::count_solved(cube, TOP_EDGES);
    if draft.line_up(U, |cube| matching(cube) == 4).is_some() {
        let edges = pieces_at(&draft.cube, &TOP_EDGES);
        return Some(draft.finish_with(Case::EdgesInOrder, edges[0], &edges));
    }
    draft.line_up(U, |cube| matching(cube) == 2)?;
    let wrong: Vec<Piece> = piece::unsolved(&draft.cube, TOP_EDGES).collect();
    let neighbours =
        draft.hold_until(|cube| piece::is_solved(cube, &[U, B]) && piece::is_solved(cube, &[U, R]));
    draft.play(&SUNE);
    let case = if neighbours.is_some() {
        draft.line_up(U, |cube| matching(cube) == 4)?;
        Case::EdgesNeighbours
    } else {
        Case::EdgesOpposite
    };
    Some(draft.finish_with(case, *wrong.first()?, &wrong))
}

pub fn corners(mut draft: Draft) -> Option<LessonStep> {
    let mut misplaced = TOP_CORNERS.to_vec();
    misplaced.retain(|place| !piece::is_placed(&draft.cube, place));
    let moving = pieces_at(&draft.cube, &misplaced);

    let anchored = draft.hold_until(|cube| piece::is_placed(cube, &[U, F, R]));
    let anchor = Piece::at(&draft.cube, &[U, F, R]);
    draft.play(&NIKLAS);
    let case = match anchored {
        None => Case::NoCornerPlaced,
        Some(()) if piece::is_placed(&draft.cube, &[U, F, L]) => Case::CornersOnce,
        Some(()) => Case::CornersTwice,
    };
    Some(draft.finish_with(case, anchor, &moving))
}

fn pieces_at(cube: &Cube, places: &[Place]) -> Vec<Piece> {
    places.iter().map(|place| Piece::at(cube, place)).collect()
}
