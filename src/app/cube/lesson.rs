//! A lesson, and how far the learner has come in it.

use super::camera::{Viewpoint, direction};
use crate::app::game::{Game, Plan};
use crate::app::keys::KeyMap;

use crate::puzzle::geometry::face_of;
use crate::puzzle::{Move, PuzzleMove, SizedCube, SizedMove};
use crate::tutor::{self, Step};

/// All that is needed to plan the same lesson again.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct LessonMark {
    /// The history's cursor when the lesson was planned.
    pub began_at: usize,
}

pub struct Lesson {
    steps: Vec<Step>,
    /// The moves of all the steps.
    plan: Plan<SizedCube>,
    mark: LessonMark,
    /// The step whose hidden moves were asked for.
    revealed: Option<usize>,
    /// The step, and the rotations made in it, when the camera was last aimed.
    aimed_at: Option<(usize, usize)>,
}

/// The step in hand.
pub struct Progress<'a> {
    pub index: usize,
    pub step: &'a Step,
    /// How many of its moves have been made.
    pub done: usize,
    /// Whether it is the first step of its stage, leaving aside one that only turns the cube.
    pub opens_stage: bool,
}

impl Lesson {
    pub(super) fn new(lesson: tutor::Lesson, start: SizedCube, mark: LessonMark) -> Self {
        Self {
            plan: Plan::new(start, lesson.moves().map(SizedMove::from).collect()),
            steps: lesson.steps,
            mark,
            revealed: None,
            aimed_at: None,
        }
    }

    pub const fn plan(&self) -> &Plan<SizedCube> {
        &self.plan
    }

    pub(super) const fn mark(&self) -> LessonMark {
        self.mark
    }

    pub(super) fn follow(&mut self, game: &Game<SizedCube>, keys: &KeyMap) {
        self.plan.follow(game.position(), game.typed(), keys);
    }

    /// Shows the hidden moves of the step in hand, or hides them again.
    pub(super) fn reveal(&mut self, is_shown: bool) {
        self.revealed = self.progress().map(|it| it.index).filter(|_| is_shown);
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Where the learner is, unless the lesson is over.
    pub fn progress(&self) -> Option<Progress<'_>> {
        let mut done = self.plan.done();
        for (index, step) in self.steps.iter().enumerate() {
            match done.checked_sub(step.moves().count()) {
                Some(rest) => done = rest,
                None => {
                    let is_work =
                        |it: &Step| it.stage == step.stage && !it.moves().all(Move::is_rotation);
                    let opens_stage = self.steps.iter().position(is_work) == Some(index);
                    return Some(Progress {
                        index,
                        step,
                        done,
                        opens_stage,
                    });
                }
            }
        }
        None
    }

    /// A step that only turns the whole cube has nothing to work out.
    pub fn is_revealed(&self) -> bool {
        let is_shown = |it: Progress| {
            Some(it.index) == self.revealed || it.step.moves().all(Move::is_rotation)
        };
        self.progress().is_none_or(is_shown)
    }

    /// The stickers of the step's piece, and of its destination, as the cube lies now.
    /// `pending` is a move that was typed and awaits its amendment.
    pub fn marked(&self, pending: Option<Move>) -> [Vec<usize>; 2] {
        let Some(Progress { step, done, .. }) = self.progress() else {
            return Default::default();
        };
        let made = || step.moves().take(done).chain(pending);
        let carried = |&at: &usize| made().fold(at, |at, mv| mv.destination(at));
        let turned = |&at: &usize| {
            made()
                .filter(|mv| mv.is_rotation())
                .fold(at, |at, mv| mv.destination(at))
        };
        [
            step.piece.iter().map(carried).collect(),
            step.destination.iter().map(turned).collect(),
        ]
    }

    /// At a new step and after a rotation, a view of the front that also shows the marked pieces.
    pub fn take_new_viewpoint(&mut self, current: Viewpoint) -> Option<Viewpoint> {
        let moment = self.progress().map_or((self.steps.len(), 0), |it| {
            (
                it.index,
                it.step
                    .moves()
                    .take(it.done)
                    .filter(|mv| mv.is_rotation())
                    .count(),
            )
        });
        if self.aimed_at.replace(moment) == Some(moment) {
            return None;
        }
        let marked = self.marked(None);
        let pieces_hidden = |view: &Viewpoint| {
            let faces_us = |&at: &usize| (view.rotation() * direction(face_of(at))).z > 0.3;
            marked
                .each_ref()
                .map(|it| !it.is_empty() && !it.iter().any(faces_us))
        };
        let Viewpoint { facing, yaw, pitch } = Viewpoint::HOME;
        let others = [(-yaw, pitch), (yaw, -pitch), (-yaw, -pitch)];
        let others = others.map(|(yaw, pitch)| Viewpoint { facing, yaw, pitch });
        [Viewpoint::HOME, current]
            .into_iter()
            .chain(others)
            .min_by_key(pieces_hidden)
    }
}
