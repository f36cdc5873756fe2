//! The keys of the tutor: on its pages, in a lesson and on the card of the stages.

use super::basics::Basics;
use super::course::{self, LessonMark};
use super::lesson::Lesson;
use super::{Activity, CubeTab};
use crate::app::action::{Action, Tab};
use crate::app::context::{Context, Pace, Tone};
use crate::app::effect::Request;
use crate::app::game::{Change, Standing};
use crate::app::task::Task;
use crate::notation::{self, Algorithm};
use crate::puzzle::{Cube, PuzzleMove, SizedMove};
use crate::solve::Impossible;
use crate::solve::rng::SeededRng;
use crate::tutor::{self, Course, LessonStep, Stage};

/// What the tutor is waiting for.
pub enum Preparation {
    Lesson(Task<(LessonMark, Result<Vec<LessonStep>, Impossible>)>),
    Practice(Stage, Task<Vec<SizedMove>>),
}

/// A row of the card of the stages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Practice(Stage),
    Tab(Tab),
    Course(Course),
}

impl Offer {
    pub fn all(course: Course) -> Vec<Self> {
        let other = if course == Course::Cfop {
            Course::Beginner
        } else {
            Course::Cfop
        };
        let onward = [
            Self::Tab(Tab::Timer),
            Self::Tab(Tab::Train),
            Self::Course(other),
        ];
        course
            .stages()
            .map(Self::Practice)
            .into_iter()
            .chain(onward)
            .collect()
    }
}

impl CubeTab {
    pub const fn course(&self) -> Course {
        self.course
    }

    pub(super) fn open_basics(&mut self, index: usize, context: &mut Context) {
        let Some(basics) = Basics::open(index, context) else {
            return self.start_lesson(context);
        };
        self.game.pause();
        self.begin(Activity::Basics(Box::new(basics)), context);
    }

    pub(super) fn act_on_basics(&mut self, action: Action, context: &mut Context) {
        use Action as A;
        let Activity::Basics(basics) = &mut self.activity else {
            return;
        };
        let index = basics.index;
        match action {
            A::Solve | A::Forward => self.open_basics(index + 1, context),
            A::Back => self.open_basics(index.saturating_sub(1), context),
            A::Start | A::Basics => self.open_basics(0, context),
            A::Play | A::Reset => self.open_basics(index, context),
            A::End | A::Tutor => self.start_lesson(context),
            A::Cancel => self.begin(Activity::default(), context),
            A::Scramble => {
                self.start_lesson(context);
                self.act_on_cube(action, context);
            }
            A::Turn(_) | A::TurnLayers(_) | A::Amend(_) | A::Undo | A::Redo => {
                basics.practise(action, context)
            }
            _ if Basics::leaves_to_tab(action) => self.act_on_cube(action, context),
            _ => context.refuse("That does nothing here"),
        }
    }

    pub(super) fn act_on_stages(&mut self, action: Action, context: &mut Context) {
        let Activity::Stages { selected, lesson } = &mut self.activity else {
            return;
        };
        let offers = Offer::all(self.course);
        match action {
            Action::Cancel => match lesson.take() {
                Some(mark) => self.plan_lesson(mark, None, context),
                None => self.begin(Activity::default(), context),
            },
            Action::Cursor(way) => *selected = way.in_list(*selected, offers.len()),
            Action::Select(row) if row != *selected => *selected = row.min(offers.len() - 1),
            Action::Accept | Action::Select(_) => match offers[*selected] {
                Offer::Practice(stage) => self.practise(stage, context),
                Offer::Course(course) => self.start_course(course, context),
                Offer::Tab(tab) => {
                    self.begin(Activity::default(), context);
                    context.request(Request::ShowTab(tab));
                }
            },
            _ => {}
        }
    }

    pub(super) fn start_course(&mut self, course: Course, context: &mut Context) {
        self.course = course;
        self.start_lesson(context);
    }

    /// Plans a lesson from the cube as it is.
    pub(super) fn start_lesson(&mut self, context: &mut Context) {
        let mut mark = self.mark_here();
        match &self.activity {
            Activity::Lesson(lesson) if lesson.mark().course() == self.course => {
                mark.practised = lesson.mark().practised
            }
            _ => self.game.pause(),
        }
        self.plan_lesson(mark, None, context);
    }

    /// `expected` is where the lesson had the cube, if the learner's has turned out otherwise.
    pub(super) fn plan_lesson(
        &mut self,
        mut mark: LessonMark,
        expected: Option<Cube>,
        context: &mut Context,
    ) {
        let Some(start) = self.game.history().position_at(mark.began_at).as_cube() else {
            return;
        };
        self.free();
        (self.has_read_basics, self.course) = (true, mark.course());
        let (hold, folder) = (self.hold, context.files.algorithms.clone());
        self.preparation = Some(Preparation::Lesson(context.compute(move || {
            if let Some(moves) = expected.and_then(|it| course::repair(&start, &it)) {
                mark.repair = notation::write(&moves);
            }
            let steps = mark.plan(&start, hold, folder.as_deref());
            (mark, steps)
        })));
    }

    pub(super) fn mark_here(&self) -> LessonMark {
        LessonMark {
            began_at: self.game.history().cursor(),
            is_cfop: self.course == Course::Cfop,
            ..LessonMark::default()
        }
    }

    pub(super) fn take_preparation(&mut self, context: &mut Context) {
        match &self.preparation {
            Some(Preparation::Lesson(task)) if let Some((mark, steps)) = task.answer() => {
                self.preparation = None;
                match steps {
                    Ok(steps) => {
                        let lesson = Lesson::new(steps, mark, &self.game, &context.keys);
                        self.activity = Activity::Lesson(Box::new(lesson));
                    }
                    Err(impossible) => {
                        self.begin(Activity::default(), context);
                        context.say(Tone::Bad, impossible.describe(self.hold));
                    }
                }
            }
            &Some(Preparation::Practice(stage, ref task)) if let Some(scramble) = task.answer() => {
                self.game.scramble(scramble);
                let mark = LessonMark {
                    practised: Some(stage.number()),
                    ..self.mark_here()
                };
                self.plan_lesson(mark, None, context);
            }
            _ => {}
        }
    }

    fn practise(&mut self, stage: Stage, context: &mut Context) {
        let hold = self.hold;
        let deal = move || tutor::practice_scramble(stage, hold, &mut SeededRng::random());
        let task = context.compute(move || deal().into_iter().map(SizedMove::from).collect());
        self.preparation = Some(Preparation::Practice(stage, task));
    }

    pub(super) fn act_on_lesson(&mut self, action: Action, context: &mut Context) {
        use Action as A;
        let Activity::Lesson(lesson) = &mut self.activity else {
            return;
        };
        let is_playing = self.game.playback().is_some();
        match action {
            A::Tutor | A::Cancel => {
                self.finish_playback(context);
                self.begin(Activity::default(), context);
            }
            A::HideMoves => {
                self.hides_moves ^= true;
                lesson.reveal(false);
            }
            A::Hint => lesson.reveal(true),
            A::Scramble if let Some(stage) = lesson.mark().practised() => {
                self.practise(stage, context)
            }
            A::Solve if is_playing => {
                self.finish_playback(context);
                self.game.pause();
            }
            A::Solve if lesson.plan().standing() == Standing::Astray => self.start_lesson(context),
            A::Solve | A::Play | A::Forward if lesson.finished_stage().is_some() => lesson.go_on(),
            A::Solve | A::Forward if lesson.progress().is_none() => {
                self.act_on_cube(A::Stages, context)
            }
            A::Forward => self.make_moves(1, context),
            A::Solve | A::Play if !is_playing => self.make_moves(usize::MAX, context),
            _ => self.act_on_cube(action, context),
        }
    }

    /// Makes so many moves of the step in hand.
    fn make_moves(&mut self, count: usize, context: &mut Context) {
        let Activity::Lesson(lesson) = &self.activity else {
            return;
        };
        let Some(progress) = lesson.progress() else {
            self.game.refuse_if_solved(context);
            return;
        };
        let moves = progress
            .step
            .moves()
            .skip(progress.done)
            .take(count)
            .map(SizedMove::from);
        let algorithm = Algorithm::commented(moves.collect(), &progress.step.title);
        match lesson.plan().standing() {
            Standing::Astray => return,
            Standing::Pending(_) => self.act_on_cube(Action::Undo, context),
            Standing::Following => {}
        }
        // One move alone turns slowly enough for the hands to follow.
        let pace = context.pace();
        let pace = if count == 1 {
            Pace {
                beat: pace.beat.max(pace.turn * 4),
                ..pace
            }
        } else {
            pace
        };
        let change = self.game.enter(&algorithm, pace);
        self.follow(&change, context);
    }

    pub(super) fn follow_lesson(&mut self, change: &Change<SizedMove>, context: &mut Context) {
        let Activity::Lesson(lesson) = &mut self.activity else {
            return;
        };
        lesson.follow(&self.game, &context.keys);
        // None of these is a wrong move, so the tutor takes up the new position unasked.
        let is_new_start = *change == Change::Jumped
            || self.game.history().cursor() < lesson.mark().began_at
            || lesson.progress().is_none()
            || self.game.position().is_solved()
            || self.hides_moves && self.game.typed().is_some_and(|(_, mv)| mv.is_rotation());
        if is_new_start && lesson.plan().standing() == Standing::Astray {
            self.start_lesson(context);
        }
    }
}
