//! Plans a solution that a person can follow, by one of the [`Course`]s.
//!
//! Each step is chosen from the position alone, so a plan made afresh after any step is the rest
//! of the plan that was made before it.

mod any_words;
#[cfg(feature = "bench")]
pub mod bench;
mod cases;
mod course;
mod guide;
mod layers;
mod move_words;
mod picture;
pub mod practice;
mod reduced;
pub mod slips;
#[cfg(test)]
mod tests;
mod texts;

pub use crate::engine::Stage;
use crate::method::Library;
use crate::puzzle::{AnyMove, AnyPuzzle, Color, Face, Hold, Move, Position};
use crate::solve::{self, Impossible};
pub use any_words::{any_move_in_words, centre_turned_by, grip_by_centres, hold_in_words};
pub use course::Course;
pub use guide::{StageCase, StagePage};
pub use layers::{plan, plan_cfop};
pub use move_words::move_in_words;
pub use picture::{Angle, Illustration, StagePicture};
pub use texts::NotationPage;

/// No lesson has nearly so many. The limit only keeps a fault in a course from hanging the app.
const MOST_STEPS: usize = 400;

/// The steps from some position to a solved puzzle. There are none if it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonPlan<M = AnyMove> {
    pub steps: Vec<LessonStep<M>>,
}

/// One thing for the learner to see and do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep<M = AnyMove> {
    pub stage: Stage,
    /// A few words that name the piece.
    pub title: String,
    /// What to look for and why the moves work, which in English takes about four lines of 80 columns.
    pub text: String,
    /// Never empty, and neither is any part.
    pub parts: Vec<Part<M>>,
    /// The stickers to watch, in the position before the step's moves.
    pub piece: Vec<usize>,
    /// The stickers of the place where they belong, in that same position.
    pub destination: Vec<usize>,
}

/// Moves that belong together, such as one round of an algorithm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part<M = AnyMove> {
    /// What to call the moves, in the user's language.
    pub name: String,
    pub moves: Vec<M>,
}

#[cfg(feature = "bench")]
impl<M: Copy> LessonPlan<M> {
    pub fn moves(&self) -> impl Iterator<Item = M> {
        self.steps.iter().flat_map(LessonStep::moves)
    }
}

impl<M: Copy> LessonStep<M> {
    pub fn moves(&self) -> impl Iterator<Item = M> {
        self.parts.iter().flat_map(|part| &part.moves).copied()
    }
}

impl From<LessonStep<Move>> for LessonStep {
    fn from(step: LessonStep<Move>) -> Self {
        let part = |Part { name, moves }: Part<Move>| Part {
            name,
            moves: moves.into_iter().map(AnyMove::from).collect(),
        };
        Self {
            stage: step.stage,
            title: step.title,
            text: step.text,
            parts: step.parts.into_iter().map(part).collect(),
            piece: step.piece,
            destination: step.destination,
        }
    }
}

/// The stages that needed no moves just before the step at `index`, or after the last if that is
/// the number of `steps`. Those before the first step were done when the lesson began.
pub fn skipped_stages<M>(steps: &[LessonStep<M>], index: usize) -> Vec<Stage> {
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

/// The solution that `course` teaches for a position of its puzzle. CFOP takes its algorithms from
/// `library`.
pub fn plan_lesson(
    course: Course,
    position: &AnyPuzzle,
    hold: Hold,
    library: &Library,
) -> Result<LessonPlan, Impossible> {
    let Some(book) = course.book() else {
        let cube = position.as_cube().unwrap_or_default();
        let steps = match course {
            Course::Cfop => plan_cfop(&cube, hold, library)?.steps,
            _ => plan(&cube, hold)?.steps,
        };
        let steps = steps.into_iter().map(LessonStep::from).collect();
        return Ok(LessonPlan { steps });
    };
    solve::check_any(position)?;
    let (mut position, mut steps) = (position.clone(), Vec::<LessonStep>::new());
    while steps.len() < MOST_STEPS
        && let readings = book.read_position(&position, hold)
        && let Some(stage) = (readings.first()).and_then(|best| book.stage_after(best.progress))
        && let Some(mut step) = match reduced::as_beginners(stage) {
            Some(_) => reduced::next_step(book, &readings, &position, hold),
            None => book.step(stage, &readings, &position, hold),
        }
    {
        // What a parity undoes is made again as a part of its own stage.
        step.stage = steps
            .last()
            .map_or(step.stage, |last| last.stage.max(step.stage));
        position = position.after(step.moves());
        steps.push(step);
    }
    Ok(LessonPlan { steps })
}

pub fn white(hold: Hold) -> Face {
    hold.face(Color::White).unwrap_or(Face::D)
}
