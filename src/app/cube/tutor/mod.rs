//! The tutor: its pages on notation, its lessons and its pages of the stages. Planning a lesson is a
//! search, and so runs as a job.

mod basics;
mod lesson;
mod mark;
mod passes;
mod stages;

use super::activity::{Activity, Transition};
use crate::app::context::{Context, Tone};
use crate::app::game::Game;
use crate::app::task::Task;
use crate::language::tr;
use crate::puzzle::{AnyPuzzle, Hold, Move};
use crate::solve::Impossible;
use crate::solve::rng::SeededRng;
use crate::tutor::{self, Course, Stage, grip_in_words};
pub use basics::Basics;
pub use lesson::{CurrentStep, Lesson};
pub use mark::LessonMark;
use mark::Steps;
pub use passes::{Help, Passes};
pub use stages::{NextStep, StagePages};

/// What the tutor keeps from one lesson to the next.
pub struct Tutor {
    pub(super) course: Course,
    pub(super) has_read_basics: bool,
    pub passes: Passes,
    /// What the user has asked for, in place of the help that their passes would give.
    chosen_help: Option<Help>,
    rng: SeededRng,
    planning: Option<Planning>,
}

pub enum LessonRequest {
    /// A lesson from the cube as it is.
    FromHere,
    /// The same, in place of one that the cube has left. With the stage that is being practised.
    Again(Option<usize>),
    Resume(LessonMark),
    /// The learner's cube has turned out not to be the one that this lesson had come to.
    AfterSlip(LessonMark),
    /// A new scramble on which this stage comes next.
    Practice(Stage),
    /// The lesson for that scramble.
    PracticeFromHere(Stage),
}

struct Planned {
    mark: LessonMark,
    steps: Result<Steps, Impossible>,
    is_replacement: bool,
}

enum Planning {
    Lesson(Task<Planned>),
    Scramble(Stage, Task<Vec<Move>>),
}

impl Tutor {
    pub(super) fn new(rng: SeededRng) -> Self {
        Self {
            course: Course::Beginner,
            has_read_basics: false,
            passes: Passes::default(),
            chosen_help: None,
            rng,
            planning: None,
        }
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
        let mut is_replacement = matches!(request, LessonRequest::Again(_));
        let (began_at, is_cfop) = (game.history().cursor(), self.course == Course::Cfop);
        let here = move |practised| LessonMark {
            began_at,
            is_cfop,
            practised,
            ..LessonMark::default()
        };
        let (mut mark, actual) = match request {
            LessonRequest::FromHere => (here(None), None),
            LessonRequest::Again(practised) => (here(practised), None),
            LessonRequest::Resume(mark) => (mark, None),
            LessonRequest::AfterSlip(mark) => (mark, game.position().as_cube()),
            LessonRequest::Practice(stage) => {
                let mut rng = self.rng.fork();
                let task = context.compute(move || tutor::practice_scramble(stage, hold, &mut rng));
                self.chosen_help = None;
                return self.planning = Some(Planning::Scramble(stage, task));
            }
            LessonRequest::PracticeFromHere(stage) => {
                let mut mark = here(Some(stage.number()));
                (mark.is_cfop, mark.can_pass) = (Course::of(stage) == Course::Cfop, true);
                (mark, None)
            }
        };
        let Some(start) = game.history().position_at(mark.began_at).as_cube() else {
            return;
        };
        (self.has_read_basics, self.course) = (true, mark.course());
        let folder = context.files.algorithms.clone();
        self.planning = Some(Planning::Lesson(context.compute(move || {
            let mut steps = mark.plan(&start, hold, folder.as_deref());
            if let Some(actual) = actual {
                let resumed = steps
                    .ok()
                    .and_then(|steps| mark.after_slip(&start, &steps, &actual));
                is_replacement = resumed.is_none();
                mark = LessonMark {
                    began_at,
                    is_cfop: mark.is_cfop,
                    ..resumed.unwrap_or_else(|| here(None))
                };
                steps = mark.plan(&actual, hold, folder.as_deref());
            }
            Planned {
                mark,
                steps,
                is_replacement,
            }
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
            Some(Planning::Lesson(task)) if let Some(planned) = task.answer() => {
                let steps = match planned.steps {
                    Ok(steps) => steps,
                    Err(impossible) => {
                        context.fail(impossible.describe(hold));
                        return Transition::free_play();
                    }
                };
                if planned.is_replacement && !steps.lesson.is_empty() {
                    let grip = grip_in_words(&game.position().as_cube().unwrap_or_default(), hold);
                    let text = tr!("This is a new lesson. Hold your cube with {grip}", grip);
                    context.say(Tone::Plain, text);
                }
                let lesson = Lesson::new(steps, planned.mark, game, hold, &context.keys);
                Transition::to(Activity::Lesson(Box::new(lesson)))
            }
            Some(Planning::Scramble(stage, task)) if let Some(scramble) = task.answer() => {
                game.scramble(scramble.into_iter().map(Into::into).collect());
                Transition::PlanLesson(LessonRequest::PracticeFromHere(*stage))
            }
            _ => Transition::Stay,
        }
    }
}
