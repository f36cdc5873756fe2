//! Plans a beginner's solution, one piece at a time.
//!
//! Each step is chosen from the position alone, so a plan made afresh after any step is the rest
//! of the plan that was made before it.

mod algorithms;
mod draft;
mod first_layers;
mod last_layer;
mod piece;
mod stage;
#[cfg(test)]
mod tests;
mod twisting;
mod wording;

use crate::puzzle::{Color, Cube, Face, Hold, Move, Puzzle};
use crate::solve::{self, Impossible};
pub use LessonStep as Step;
use draft::Draft;
use piece::Piece;
pub use stage::Stage;
use wording::Case;
pub use wording::{Page, notation_pages};

/// The steps from some position to a solved cube. There are none if it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub steps: Vec<LessonStep>,
}

/// One thing for the learner to see and do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    pub stage: Stage,
    /// A few words that name the piece.
    pub title: String,
    /// What to look for and why the moves work, in at most 220 ASCII characters.
    pub text: String,
    /// Never empty, and neither is any part.
    pub parts: Vec<Part>,
    /// The stickers to watch, in the position before the step's moves.
    pub piece: Vec<usize>,
    /// The stickers of the place where they belong, in that same position.
    pub destination: Vec<usize>,
}

/// Moves that belong together, such as one round of an algorithm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub name: String,
    pub moves: Vec<Move>,
}

impl Lesson {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().flat_map(LessonStep::moves)
    }
}

impl LessonStep {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.parts.iter().flat_map(|part| &part.moves).copied()
    }
}

/// The beginner's solution of `cube`, whose colours `hold` gives.
pub fn plan(cube: &Cube, hold: Hold) -> Result<Lesson, Impossible> {
    solve::check(cube)?;
    let mut cube = *cube;
    let mut steps = Vec::new();
    while let Some(step) = next_step(cube, hold) {
        cube = cube.after(step.moves());
        steps.push(step);
    }
    Ok(Lesson { steps })
}

fn next_step(cube: Cube, hold: Hold) -> Option<LessonStep> {
    let white = hold.face(Color::White)?;
    if cube.centre(Face::D) != white {
        return hold_white_down(cube, hold, white);
    }
    let stage = Stage::first_unfinished(&cube)?;
    let draft = Draft::new(cube, hold, stage);
    if stage <= Stage::MiddleEdges
        && let Some(step) = twisting::resume(Draft::new(cube, hold, Stage::TwistCorners))
    {
        return Some(step);
    }
    match stage {
        Stage::WhiteCross => first_layers::cross(draft),
        Stage::WhiteCorners => first_layers::corner(draft),
        Stage::MiddleEdges => first_layers::middle_edge(draft),
        Stage::YellowCross => last_layer::cross(draft),
        Stage::YellowEdges => last_layer::edges(draft),
        Stage::PlaceCorners => last_layer::corners(draft),
        Stage::TwistCorners => twisting::twist(draft),
    }
}

fn hold_white_down(cube: Cube, hold: Hold, white: Face) -> Option<LessonStep> {
    // Rolling about z keeps the same face in front, where that can be done.
    let rotation = algorithms::ROLLS
        .into_iter()
        .find(|&roll| cube.after([roll]).centre(Face::D) == white)?;
    let held = cube.after([rotation]);
    let mut draft = Draft::new(cube, hold, next_step(held, hold)?.stage);
    draft.make(algorithms::HOLD, &[rotation]);
    let mut step = draft.finish(Case::Hold, Piece::at(&held, &[Face::U]));
    step.destination = vec![crate::puzzle::geometry::centre(Face::U)];
    Some(step)
}

/// What the benchmark needs.
#[cfg(feature = "bench")]
pub mod bench {
    use crate::puzzle::{Cube, Hold, Move};

    /// The moves of each step of the lesson for `cube`, unless the cube is impossible.
    pub fn plan(cube: &Cube) -> Option<Vec<Vec<Move>>> {
        let lesson = super::plan(cube, Hold::default()).ok()?;
        Some(
            lesson
                .steps
                .iter()
                .map(|step| step.moves().collect())
                .collect(),
        )
    }
}
