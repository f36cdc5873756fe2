//! A lesson, and how far the learner has come in it.

use super::camera::{Viewpoint, direction};
use super::course::LessonMark;
use crate::app::game::{Game, Plan, Standing};
use crate::app::keys::KeyMap;

use crate::puzzle::geometry::face_of;
use crate::puzzle::{Move, PuzzleMove, SizedCube, SizedMove};
use crate::tutor::{LessonStep, Stage, skipped_stages};

pub struct Lesson {
    steps: Vec<LessonStep>,
    /// The moves of all the steps.
    plan: Plan<SizedCube>,
    mark: LessonMark,
    /// The step whose hidden moves were asked for.
    revealed: Option<usize>,
    /// The step that the learner has gone on to after comparing their cube with the screen's.
    checked: Option<usize>,
    /// The step and its moves made when the camera was last aimed.
    aimed_at: Option<(usize, usize)>,
}

/// The step in hand.
pub struct Progress<'a> {
    pub index: usize,
    pub step: &'a LessonStep,
    /// How many of its moves have been made.
    pub done: usize,
}

impl Lesson {
    /// The lesson that began at `mark`, as far as the game has come in it.
    pub(super) fn new(
        steps: Vec<LessonStep>,
        mark: LessonMark,
        game: &Game<SizedCube>,
        keys: &KeyMap,
    ) -> Self {
        let history = game.history();
        let moves = steps
            .iter()
            .flat_map(LessonStep::moves)
            .map(SizedMove::from);
        let mut plan = Plan::new(history.position_at(mark.began_at), moves.collect());
        // A position can come twice in a lesson, so the way there decides which is meant.
        for index in mark.began_at + 1..=history.cursor() {
            plan.follow(&history.position_at(index), None, keys);
        }
        Self {
            steps,
            plan,
            mark,
            revealed: None,
            checked: None,
            aimed_at: None,
        }
    }

    pub const fn plan(&self) -> &Plan<SizedCube> {
        &self.plan
    }

    pub const fn mark(&self) -> &LessonMark {
        &self.mark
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
                None => return Some(Progress { index, step, done }),
            }
        }
        None
    }

    /// The stage that has just been finished, until the learner goes on.
    pub fn finished_stage(&self) -> Option<Stage> {
        let is_fresh = |it: &Progress| it.done == 0 && self.checked != Some(it.index);
        let progress = self.progress().filter(is_fresh)?;
        let last = self.steps[progress.index.checked_sub(1)?].stage;
        (last != progress.step.stage && self.plan.standing() == Standing::Following).then_some(last)
    }

    pub(super) fn go_on(&mut self) {
        self.checked = self.progress().map(|it| it.index);
    }

    /// The stages that needed no moves just before the step in hand, or before the end.
    pub fn skipped(&self) -> Vec<Stage> {
        skipped_stages(
            &self.steps,
            self.progress().map_or(self.steps.len(), |it| it.index),
        )
    }

    /// The moves that take back those made since the lesson was left, if they are few.
    pub fn way_back(&self, game: &Game<SizedCube>) -> Option<Vec<SizedMove>> {
        game.way_back(|cube| self.plan.rest_from(cube).map(|_| Vec::new()))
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

    /// A view of the front that shows the marked pieces. Within a step the camera stays where it
    /// is, unless a rotation has been made or the piece has gone out of sight.
    pub fn take_new_viewpoint(&mut self, current: Viewpoint) -> Option<Viewpoint> {
        if self.finished_stage().is_some() {
            return self.aimed_at.take().map(|_| Viewpoint::HOME);
        }
        let progress = self.progress();
        let moment = progress
            .as_ref()
            .map_or((self.steps.len(), 0), |it| (it.index, it.done));
        let last_move = progress.and_then(|it| it.step.moves().nth(it.done.checked_sub(1)?));
        let before = self.aimed_at.replace(moment);
        if before == Some(moment) {
            return None;
        }
        let is_within_step = before.is_some_and(|it| it.0 == moment.0)
            && last_move.is_some_and(|it| !it.is_rotation());
        let marked = self.marked(None);
        let pieces_hidden = |view: &Viewpoint| {
            let faces_us = |&at: &usize| (view.rotation() * direction(face_of(at))).z > 0.3;
            marked
                .each_ref()
                .map(|it| !it.is_empty() && !it.iter().any(faces_us))
        };
        if is_within_step && !pieces_hidden(&current)[0] {
            return None;
        }
        let Viewpoint { facing, yaw, pitch } = Viewpoint::HOME;
        let others = [(-yaw, pitch), (yaw, -pitch), (-yaw, -pitch)];
        let others = others.map(|(yaw, pitch)| Viewpoint { facing, yaw, pitch });
        [Viewpoint::HOME, current]
            .into_iter()
            .chain(others)
            .min_by_key(pieces_hidden)
    }
}
