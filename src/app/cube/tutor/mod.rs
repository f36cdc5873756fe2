//! The tutor: its list of courses, its pages on notation, its lessons and its pages of the stages.
//! Planning a lesson is a search, and so runs as a job.

mod basics;
mod courses;
mod lesson;
mod mark;
mod passes;
mod sight;
mod stages;

use std::collections::BTreeSet;

use super::activity::{Activity, Transition};
use crate::app::context::{Context, Tone};
use crate::app::game::Game;
use crate::app::task::Task;
use crate::history::JumpKind;
use crate::language::tr;
use crate::notation;
use crate::puzzle::{AnyPuzzle, Hold, PuzzleId};
use crate::solve::Impossible;
use crate::solve::rng::SeededRng;
use crate::tutor::practice::{self, SetUp};
use crate::tutor::{Course, Stage, hold_in_words};
pub use basics::Basics;
pub use courses::CourseList;
pub use lesson::{CurrentStep, Lesson};
use mark::Steps;
pub use mark::{LessonMark, Practice};
pub use passes::{Help, Passes};
pub use stages::{NextStep, StagePages};

/// What the tutor keeps from one lesson to the next.
pub struct Tutor {
    /// The course that was taken last.
    pub(super) course: Course,
    /// The courses whose pages on notation need not be shown again.
    pub(super) introduced: BTreeSet<Course>,
    pub passes: Passes,
    /// What the user has asked for, in place of the help that their passes would give.
    chosen_help: Option<Help>,
    rng: SeededRng,
    planning: Option<Planning>,
}

pub enum LessonRequest {
    /// A lesson from the puzzle as it is.
    FromHere,
    /// The same, in place of one that the puzzle has left. With the stage that is being practised.
    Again(Option<usize>),
    Resume(LessonMark),
    /// The learner's puzzle has turned out not to be the one that this lesson had come to.
    AfterSlip(LessonMark),
    /// A new position on which this stage comes next.
    Practice(Stage, Practice),
}

/// How a course is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// With its pages on notation the first time, and otherwise with a lesson.
    Usual,
    Basics,
    Lesson,
    Stages,
}

struct Planned {
    mark: LessonMark,
    steps: Result<Steps, Impossible>,
    is_replacement: bool,
}

enum Planning {
    Lesson(Task<Planned>),
    SetUp(Stage, Practice, Task<SetUp>),
}

impl Tutor {
    pub(super) fn new(rng: SeededRng) -> Self {
        Self {
            course: Course::Beginner,
            introduced: BTreeSet::new(),
            passes: Passes::default(),
            chosen_help: None,
            rng,
            planning: None,
        }
    }

    /// The last course if it is for `puzzle`, and otherwise that puzzle's first.
    pub(super) fn course_for(&self, puzzle: PuzzleId) -> Option<Course> {
        let last = Some(self.course).filter(|course| course.puzzle() == puzzle);
        last.or_else(|| Course::for_puzzle(puzzle).next())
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
        let (began_at, puzzle) = (game.history().cursor(), game.position().id());
        let course = self.course_for(puzzle).unwrap_or_default();
        let here = move |course, practised| LessonMark {
            began_at,
            course,
            practised,
            ..LessonMark::default()
        };
        let (mut mark, actual) = match request {
            LessonRequest::FromHere => (here(course, None), None),
            LessonRequest::Again(practised) => (here(course, practised), None),
            LessonRequest::Resume(mark) => (mark, None),
            LessonRequest::AfterSlip(mark) => (mark, Some(game.position().clone())),
            LessonRequest::Practice(stage, practice) => {
                return self.set_up(stage, practice, game.position().clone(), hold, context);
            }
        };
        if mark.course.puzzle() != puzzle {
            return;
        }
        let start = game.history().position_at(mark.began_at);
        self.course = mark.course;
        self.introduced.insert(mark.course);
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
                    ..resumed.unwrap_or_else(|| here(mark.course, None))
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

    /// A smart cube is set up from the `position` that it has.
    fn set_up(
        &mut self,
        stage: Stage,
        practice: Practice,
        position: AnyPuzzle,
        hold: Hold,
        context: &mut Context,
    ) {
        let mut rng = self.rng.fork();
        let task = context.compute(move || match practice {
            Practice::Screen => SetUp {
                start: practice::position_for(stage, hold, &mut rng),
                moves: Vec::new(),
            },
            Practice::SmartCube
                if let Some(set_up) = practice::set_up_from(&position, stage, hold, &mut rng) =>
            {
                set_up
            }
            _ => practice::set_up(stage, hold, &mut rng),
        });
        self.chosen_help = None;
        self.planning = Some(Planning::SetUp(stage, practice, task));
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
                    let grip = hold_in_words(game.position(), hold);
                    let text = tr!("This is a new lesson. Hold it with {grip}", grip);
                    context.say(Tone::Plain, text);
                }
                let lesson = Lesson::new(steps, planned.mark, game, hold, &context.keys);
                Transition::to(Activity::Lesson(Box::new(lesson)))
            }
            &Some(Planning::SetUp(stage, practice, ref task))
                if let Some(set_up) = task.answer() =>
            {
                game.jump(JumpKind::Entered, set_up.start, Vec::new());
                Transition::PlanLesson(LessonRequest::Resume(LessonMark {
                    began_at: game.history().cursor(),
                    course: Course::of(stage),
                    practised: Some(stage.number()),
                    practice,
                    can_pass: true,
                    repair: notation::write(&set_up.moves),
                    ..LessonMark::default()
                }))
            }
            _ => Transition::Stay,
        }
    }
}
