//! The two courses on the 3x3x3 that are planned by code: the beginner's, and CFOP.

mod algorithms;
mod builder;
mod cfop;
mod first_layers;
mod last_layer;
mod piece;
mod twisting;

use super::texts::{self, Situation};
use super::{Course, Stage, white};
use crate::method::Library;
use crate::puzzle::{Cube, Face, Hold, Move, Orientation, Puzzle, geometry};
use crate::solve::{self, Impossible};
use builder::StepBuilder;
use piece::Piece;

type LessonStep = super::LessonStep<Move>;
type Part = super::Part<Move>;
type LessonPlan = super::LessonPlan<Move>;

/// The next step for a cube that is held with its base down, unless it is solved.
type Planner<'a> = &'a dyn Fn(Cube) -> Option<LessonStep>;

/// The beginner's solution of `cube`, whose colours `hold` gives.
pub fn plan(cube: &Cube, hold: Hold) -> Result<LessonPlan, Impossible> {
    plan_with(cube, &|cube| beginners_step(cube, hold))
}

/// The solution by CFOP, with the algorithms of `library`.
pub fn plan_cfop(cube: &Cube, hold: Hold, library: &Library) -> Result<LessonPlan, Impossible> {
    // Whoever has built a cross of another colour on the bottom goes on from there.
    let has_cross = (Course::Cfop.next_stage(cube)).is_none_or(|stage| stage.number() > 1);
    let base = match has_cross {
        true => cube.centre(Face::D),
        false => white(hold),
    };
    let next_step = |cube| cfop::next_step(cube, hold, library);
    plan_with(cube, &|cube| with_base_down(cube, hold, base, &next_step))
}

pub(super) fn beginners_step(cube: Cube, hold: Hold) -> Option<LessonStep> {
    with_base_down(cube, hold, white(hold), &|cube| {
        step_with_white_down(cube, hold)
    })
}

fn plan_with(cube: &Cube, next_step: Planner) -> Result<LessonPlan, Impossible> {
    solve::check(cube)?;
    let (mut cube, mut steps) = (*cube, Vec::new());
    while let Some(step) = next_step(cube) {
        cube = cube.after(step.moves());
        steps.push(step);
    }
    Ok(LessonPlan { steps })
}

fn step_with_white_down(cube: Cube, hold: Hold) -> Option<LessonStep> {
    let (stage, named) = (Course::Beginner.next_stage(&cube)?, |id| {
        Course::Beginner.method().stage(id)
    });
    let builder = |stage| StepBuilder::new(cube, hold, stage);
    if stage <= named("middle-edges")
        && let Some(step) = twisting::resume(builder(named("twist-corners")))
    {
        return Some(step);
    }
    let plan_step = match stage.id() {
        "white-cross" => first_layers::cross,
        "white-corners" => first_layers::corner,
        "middle-edges" => first_layers::middle_edge,
        "yellow-cross" => last_layer::cross,
        "yellow-edges" => last_layer::edges,
        "place-corners" => last_layer::corners,
        _ => twisting::twist,
    };
    plan_step(builder(stage))
}

/// The next step, which only turns the whole cube if `base` is not yet on the bottom.
fn with_base_down(cube: Cube, hold: Hold, base: Face, next_step: Planner) -> Option<LessonStep> {
    if cube.centre(Face::D) == base {
        return next_step(cube);
    }
    // The same face stays in front, unless it is white or opposite white.
    let nearest = Orientation::with_bottom(&cube, base);
    let orientation =
        Orientation::with_up_and_front(nearest.brings(Face::U), Face::F).unwrap_or(nearest);
    let held = orientation.rotated(&cube);
    let mut builder = StepBuilder::new(cube, hold, next_step(held)?.stage);
    builder.hold(&orientation.rotations);
    let mut step = builder.finish(Situation::Hold, Piece::at(&held, &[Face::U]));
    step.destination = vec![geometry::centre(Face::U)];
    Some(step)
}
