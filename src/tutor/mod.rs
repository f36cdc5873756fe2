//! Plans a solution that a person can follow: a beginner's, or one by CFOP.
//!
//! Each step is chosen from the position alone, so a plan made afresh after any step is the rest
//! of the plan that was made before it.

mod algorithms;
mod any_words;
mod builder;
mod cfop;
mod course;
mod first_layers;
mod guide;
mod last_layer;
mod move_words;
mod piece;
#[cfg(test)]
mod tests;
mod texts;
mod twisting;

pub use crate::engine::Stage;
use crate::method::{self, Library};
use crate::puzzle::{Color, Cube, Face, Hold, Move, Orientation, Puzzle};
use crate::solve::rng::SeededRng;
use crate::solve::{self, Impossible};
pub use any_words::{any_move_in_words, centre_turned_by, hold_in_words};
use builder::StepBuilder;
pub use course::Course;
pub use guide::{Illustration, StageCase, StagePage};
pub use move_words::{grip_in_words, move_in_words};
use piece::Piece;
use texts::Situation;
pub use texts::{NotationPage, notation_pages};

/// The steps from some position to a solved cube. There are none if it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonPlan {
    pub steps: Vec<LessonStep>,
}

/// One thing for the learner to see and do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    pub stage: Stage,
    /// A few words that name the piece.
    pub title: String,
    /// What to look for and why the moves work, which in English takes at most 280 characters.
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
    /// What to call the moves, in the user's language.
    pub name: String,
    pub moves: Vec<Move>,
}

#[cfg(feature = "bench")]
impl LessonPlan {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().flat_map(LessonStep::moves)
    }
}

/// The stages that needed no moves just before the step at `index`, or after the last if that is
/// the number of `steps`. Those before the first step were done when the lesson began.
pub fn skipped_stages(steps: &[LessonStep], index: usize) -> Vec<Stage> {
    let last = index
        .checked_sub(1)
        .and_then(|before| steps.get(before))
        .map(|step| step.stage);
    let next = steps.get(index).map(|step| step.stage);
    let stages = last
        .or(next)
        .into_iter()
        .flat_map(|stage| stage.method().stages());
    stages
        .filter(|&stage| {
            last.is_none_or(|last| last < stage) && next.is_none_or(|next| stage < next)
        })
        .collect()
}

impl LessonStep {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.parts.iter().flat_map(|part| &part.moves).copied()
    }
}

/// The beginner's solution of `cube`, whose colours `hold` gives.
pub fn plan(cube: &Cube, hold: Hold) -> Result<LessonPlan, Impossible> {
    plan_with(cube, hold, white(hold), &|cube| beginner_step(cube, hold))
}

/// The solution that `course` teaches. CFOP takes its algorithms from `library`.
pub fn plan_course(
    course: Course,
    cube: &Cube,
    hold: Hold,
    library: &Library,
) -> Result<LessonPlan, Impossible> {
    match course {
        Course::Beginner => plan(cube, hold),
        Course::Cfop => {
            // Whoever has built a cross of another colour on the bottom goes on from there.
            let has_cross = course
                .next_stage(cube)
                .is_none_or(|stage| stage.number() > 1);
            let base = if has_cross {
                cube.centre(Face::D)
            } else {
                white(hold)
            };
            plan_with(cube, hold, base, &|cube| {
                cfop::next_step(cube, hold, library)
            })
        }
    }
}

/// Moves from a solved cube in `hold` to a random one, held with white down, in which `stage` is
/// the next to do.
pub fn practice_scramble(stage: Stage, hold: Hold, rng: &mut SeededRng) -> Vec<Move> {
    let rotation = &Orientation::with_bottom(&Cube::SOLVED, white(hold)).rotations[..];
    // A random cube may skip the stage, as one in 216 skips OLL.
    let at_stage = |rng: &mut SeededRng| {
        let cube = Cube::SOLVED.after([rotation, &method::random_turns(100, rng)].concat());
        let steps = plan_course(Course::of(stage), &cube, hold, Library::built_in())
            .ok()?
            .steps;
        let first = steps.iter().position(|step| step.stage == stage)?;
        Some(cube.after(steps[..first].iter().flat_map(LessonStep::moves)))
    };
    let cube = rng
        .sample_until(at_stage, Option::is_some)
        .unwrap_or_default();
    [
        rotation,
        &method::scramble_to(&cube.named_by_centres(), rng),
    ]
    .concat()
}

pub fn white(hold: Hold) -> Face {
    hold.face(Color::White).unwrap_or(Face::D)
}

/// The next step for a cube that is held with its base down, unless it is solved.
type Planner<'a> = &'a dyn Fn(Cube) -> Option<LessonStep>;

fn plan_with(
    cube: &Cube,
    hold: Hold,
    base: Face,
    next_step: Planner,
) -> Result<LessonPlan, Impossible> {
    solve::check(cube)?;
    let mut cube = *cube;
    let mut steps = Vec::new();
    while let Some(step) = match cube.centre(Face::D) == base {
        true => next_step(cube),
        false => hold_white_down(cube, hold, base, next_step),
    } {
        cube = cube.after(step.moves());
        steps.push(step);
    }
    Ok(LessonPlan { steps })
}

fn beginner_step(cube: Cube, hold: Hold) -> Option<LessonStep> {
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

fn hold_white_down(cube: Cube, hold: Hold, white: Face, next_step: Planner) -> Option<LessonStep> {
    // The same face stays in front, unless it is white or opposite white.
    let nearest = Orientation::with_bottom(&cube, white);
    let orientation =
        Orientation::with_up_and_front(nearest.brings(Face::U), Face::F).unwrap_or(nearest);
    let held = orientation.rotated(&cube);
    let mut builder = StepBuilder::new(cube, hold, next_step(held)?.stage);
    builder.hold(&orientation.rotations);
    let mut step = builder.finish(Situation::Hold, Piece::at(&held, &[Face::U]));
    step.destination = vec![crate::puzzle::geometry::centre(Face::U)];
    Some(step)
}

/// What the benchmark needs.
#[cfg(feature = "bench")]
pub mod bench {
    use super::*;

    /// The moves of the lesson in CFOP for `cube`, unless the cube is impossible.
    pub fn plan_cfop(cube: &Cube) -> Option<Vec<Move>> {
        let lesson = plan_course(Course::Cfop, cube, Hold::default(), Library::built_in());
        Some(lesson.ok()?.moves().collect())
    }

    /// The moves of each step of the lesson for `cube`, unless the cube is impossible.
    pub fn plan(cube: &Cube) -> Option<Vec<Vec<Move>>> {
        let steps = super::plan(cube, Hold::default()).ok()?.steps;
        Some(steps.iter().map(|step| step.moves().collect()).collect())
    }
}
