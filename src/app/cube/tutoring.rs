//! The keys of the tutor, on its pages and in a lesson.

use super::basics::Basics;
use super::lesson::{Lesson, LessonMark};
use super::{Activity, CubeTab};
use crate::app::action::Action;
use crate::app::context::{Context, Tone};
use crate::app::game::{Change, Standing};
use crate::notation::Algorithm;
use crate::puzzle::{PuzzleMove, SizedMove};
use crate::tutor;

impl CubeTab {
    pub(super) fn open_basics(&mut self, index: usize, context: &mut Context) {
        let Some(basics) = Basics::open(index, context) else {
            return self.start_lesson(context);
        };
        self.game.pause();
        self.begin(Activity::Basics(Box::new(basics)), context);
    }

    pub(super) fn act_on_basics(&mut self, action: Action, context: &mut Context) {
        let Activity::Basics(basics) = &mut self.activity else {
            return;
        };
        let index = basics.index;
        match action {
            Action::Solve | Action::Forward => self.open_basics(index + 1, context),
            Action::Back => self.open_basics(index.saturating_sub(1), context),
            Action::Start | Action::Basics => self.open_basics(0, context),
            Action::Play | Action::Reset => self.open_basics(index, context),
            Action::End | Action::Tutor => self.start_lesson(context),
            Action::Cancel => self.begin(Activity::default(), context),
            Action::View | Action::OrbitHome | Action::Colors => self.act_on_cube(action, context),
            Action::Scramble => {
                self.start_lesson(context);
                self.act_on_cube(action, context);
            }
            _ => basics.practise(action, context),
        }
    }

    /// Plans a lesson from the cube as it is.
    pub(super) fn start_lesson(&mut self, context: &mut Context) {
        if !matches!(self.activity, Activity::Lesson(_)) {
            self.game.pause();
        }
        self.has_read_basics = true;
        self.plan_lesson(
            LessonMark {
                began_at: self.game.history().cursor(),
            },
            context,
        );
    }

    pub(super) fn plan_lesson(&mut self, mark: LessonMark, context: &mut Context) {
        let start = self.game.history().position_at(mark.began_at);
        let Some(cube) = start.as_cube() else {
            return;
        };
        match tutor::plan(&cube, self.hold) {
            Ok(lesson) => {
                let mut lesson = Lesson::new(lesson, start, mark);
                lesson.follow(&self.game, &context.keys);
                self.activity = Activity::Lesson(Box::new(lesson));
            }
            Err(impossible) => {
                self.begin(Activity::default(), context);
                context.say(Tone::Bad, impossible.describe(self.hold));
            }
        }
    }

    pub(super) fn act_on_lesson(&mut self, action: Action, context: &mut Context) {
        let Activity::Lesson(lesson) = &mut self.activity else {
            return;
        };
        let is_playing = self.game.playback().is_some();
        match action {
            Action::Tutor | Action::Cancel => {
                self.finish_playback(context);
                self.begin(Activity::default(), context);
            }
            Action::HideMoves => {
                self.hides_moves ^= true;
                lesson.reveal(false);
            }
            Action::Hint => lesson.reveal(true),
            Action::Solve if is_playing => {
                self.finish_playback(context);
                self.game.pause();
            }
            Action::Solve if lesson.plan().standing() == Standing::Astray => {
                self.start_lesson(context)
            }
            Action::Solve | Action::Play if !is_playing => self.play_step(context),
            _ => self.act_on_cube(action, context),
        }
    }

    fn play_step(&mut self, context: &mut Context) {
        let Activity::Lesson(lesson) = &self.activity else {
            return;
        };
        let Some(progress) = lesson.progress() else {
            self.game.refuse_if_solved(context);
            return;
        };
        let moves: Vec<SizedMove> = progress
            .step
            .moves()
            .skip(progress.done)
            .map(SizedMove::from)
            .collect();
        let algorithm = Algorithm::commented(moves, &progress.step.title);
        match lesson.plan().standing() {
            Standing::Astray => return,
            Standing::Pending(_) => self.act_on_cube(Action::Undo, context),
            Standing::Following => {}
        }
        let change = self.game.enter(&algorithm, context.pace());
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
