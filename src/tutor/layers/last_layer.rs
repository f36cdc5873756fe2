//! The yellow cross, the yellow edges and the places of the yellow corners.

use super::LessonStep;
use super::algorithms::{EDGE_FLIP, NIKLAS, SUNE};
use super::builder::StepBuilder;
use super::piece::{self, CubiePlace, Piece, TOP_CORNERS, TOP_EDGES};
use super::texts::Situation;
use crate::puzzle::Face::{self, B, F, L, R, U};
use crate::puzzle::{Cube, geometry};

pub fn cross(mut builder: StepBuilder) -> Option<LessonStep> {
    let is_up = |cube: &Cube, side: Face| piece::matches(cube, &[U, side], U);
    let mut flipped = TOP_EDGES.to_vec();
    flipped.retain(|place| !piece::matches(&builder.cube, place, U));
    let edges = pieces_at(&builder.cube, &flipped);

    let situation = if (builder.line_up(U, |cube| is_up(cube, L) && is_up(cube, R))).is_some() {
        Situation::Line
    } else if (builder.line_up(U, |cube| is_up(cube, L) && is_up(cube, B))).is_some() {
        Situation::Hook
    } else {
        Situation::Dot
    };
    builder.play(&EDGE_FLIP);
    let mut step = builder.finish_with(situation, *edges.first()?, &edges);
    // Only the top face is marked, since the edges just have to face up. The next stage places
    // them.
    let on_top = |place: &CubiePlace| geometry::sticker_on(geometry::cubie_between(place), U);
    step.destination = flipped.iter().map(on_top).collect();
    Some(step)
}

pub fn edges(mut builder: StepBuilder) -> Option<LessonStep> {
    let matching = |cube: &Cube| piece::count_solved(cube, TOP_EDGES);
    if builder.line_up(U, |cube| matching(cube) == 4).is_some() {
        let edges = pieces_at(&builder.cube, &TOP_EDGES);
        return Some(builder.finish_with(Situation::EdgesInOrder, edges[0], &edges));
    }
    builder.line_up(U, |cube| matching(cube) == 2)?;
    let wrong: Vec<Piece> = piece::unsolved(&builder.cube, TOP_EDGES).collect();
    let neighbours = builder
        .hold_until(|cube| piece::is_solved(cube, &[U, B]) && piece::is_solved(cube, &[U, R]));
    builder.play(&SUNE);
    let situation = if neighbours.is_some() {
        builder.line_up(U, |cube| matching(cube) == 4)?;
        Situation::EdgesNeighbours
    } else {
        Situation::EdgesOpposite
    };
    Some(builder.finish_with(situation, *wrong.first()?, &wrong))
}

pub fn corners(mut builder: StepBuilder) -> Option<LessonStep> {
    let mut misplaced = TOP_CORNERS.to_vec();
    misplaced.retain(|place| !piece::is_placed(&builder.cube, place));
    let moving = pieces_at(&builder.cube, &misplaced);

    let anchored = builder.hold_until(|cube| piece::is_placed(cube, &[U, F, R]));
    let anchor = Piece::at(&builder.cube, &[U, F, R]);
    builder.play(&NIKLAS);
    let situation = match anchored {
        None => Situation::NoCornerPlaced,
        Some(()) if piece::is_placed(&builder.cube, &[U, F, L]) => Situation::CornersOnce,
        Some(()) => Situation::CornersTwice,
    };
    Some(builder.finish_with(situation, anchor, &moving))
}

fn pieces_at(cube: &Cube, places: &[CubiePlace]) -> Vec<Piece> {
    places.iter().map(|place| Piece::at(cube, place)).collect()
}
