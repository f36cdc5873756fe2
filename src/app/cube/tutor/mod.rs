//! The tutor: its pages on notation, its lessons and its list of stages. Planning a lesson is a
//! search, and so runs as a job.

mod basics;
mod lesson;
mod mark;
mod stages;

use super::activity::{Activity, Transition};
use crate::app::context::Context;
use crate::app::game::Game;
use crate::app::task::Task;
use crate::notation;
use crate::puzzle::{AnyPuzzle, Cube, Hold, Move};
use crate::solve::Impossible;
use crate::solve::rng::SeededRng;
use crate::tutor::{self, Course, LessonStep, Stage};
pub use basics::Basics;
pub use lesson::{Lesson, Progress};
pub use mark::LessonMark;
pub use stages::{StageList, StageRow};

/// What the tutor keeps from one lesson to the next.
pub struct Tutor {
    pub(super) course: Course,
    pub(super) has_read_basics: bool,
    hides_moves: bool,
    rng: SeededRng,
    planning: Option<Planning>,
}

pub enum LessonRequest {
    /// A lesson from the cube as it is, with the number of the stage that is being practised.
    FromHere(Option<usize>),
    Resume(LessonMark),
    /// The learner's cube has turned out not to be the `expected` one.
    AfterSlip {
        expected: Option<Cube>,
        practised: Option<usize>,
    },
    /// A new scramble on which this stage comes next.
    Practice(Stage),
}

enum Planning {
    Lesson(Task<(LessonMark, Result<Vec<LessonStep>, Impossible>)>),
    Scramble(Stage, Task<Vec<Move>>),
}

impl Tutor {
    pub(super) const fn new(rng: SeededRng) -> Self {
        Self {
            course: Course::Beginner,
            has_read_basics: false,
            hides_moves: false,
            rng,
            planning: None,
        }
    }

    pub const fn hides_moves(&self) -> bool {
        self.hides_moves
    }

    pub(super) const fn is_planning(&self) -> bool {
        self.planning.is_some()
    }

    pub(super) fn cancel_planning(&mut self) {
        self.planning = None;
    }

    pub(super) fn plan(
        &mut self,
        request: LessonRequest,
        game: &Game<AnyPuzzle>,
        hold: Hold,
        context: &mut Context,
    ) {
        let here = |practised| LessonMark {
            began_at: game.history().cursor(),
            is_cfop: self.course == Course::Cfop,
            practised,
            repair: String::new(),
        };
        let (mut mark, expected) = match request {
            LessonRequest::FromHere(practised) => (here(practised), None),
            LessonRequest::Resume(mark) => (mark, None),
            LessonRequest::AfterSlip {
                expected,
                practised,
            } => (here(practised), expected),
            LessonRequest::Practice(stage) => {
                let mut rng = self.rng.fork();
                let task = context.compute(move || tutor::practice_scramble(stage, hold, &mut rng));
                return self.planning = Some(Planning::Scramble(stage, task));
            }
        };
        let Some(start) = game.history().position_at(mark.began_at).as_cube() else {
            return;
        };
        (self.has_read_basics, self.course) = (true, mark.course());
        let folder = context.files.algorithms.clone();
        self.planning = Some(Planning::Lesson(context.compute(move || {
            if let Some(moves) = expected.and_then(|it| mark::repair(&start, &it)) {
                mark.repair = notation::write(&moves);
            }
            let steps = mark.plan(&start, hold, folder.as_deref());
            (mark, steps)
        })));
    }

    /// Gives the lesson once it has been planned.
    pub(super) fn advance(
        &mut self,
        game: &mut Game<AnyPuzzle>,
        hold: Hold,
        context: &mut Context,
    ) -> Transition {
        match &self.planning {
            Some(Planning::Lesson(task)) if let Some((mark, steps)) = task.answer() => {
                match steps {
                    Ok(steps) => Transition::to(Activity::Lesson(Lesson::new(
                        steps,
                        mark,
                        game,
                        &context.keys,
                    ))),
                    Err(impossible) => {
                        context.fail(impossible.describe(hold));
                        Transition::free_play()
                    }
                }
            }
            Some(Planning::Scramble(stage, task)) if let Some(scramble) = task.answer() => {
                game.scramble(scramble.into_iter().map(Into::into).collect());
                Transition::PlanLesson(LessonRequest::FromHere(Some(stage.number())))
            }
            _ => Transition::Stay,
        }
    }
}
