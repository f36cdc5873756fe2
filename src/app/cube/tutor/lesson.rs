//! A lesson, and how far the learner has come in it.

use super::{LessonMark, LessonRequest, StageList, Tutor};
use crate::app::action::{AppAction, CubeAction, GameAction, LessonAction, TabAction};
use crate::app::context::Context;
use crate::app::cube::activity::{Activity, ActivityState, Transition};
use crate::app::cube::camera::{Viewpoint, direction};
use crate::app::cube::state::CubeState;
use crate::app::footer::{FooterItem, item};
use crate::app::game::{Change, Game, Plan, PlanStatus};
use crate::app::keys::{KeyMap, Scope};
use crate::language::tr;
use crate::notation::Algorithm;
use crate::puzzle::{AnyMove, AnyPuzzle, Move, Position, PuzzleId, PuzzleMove, Size};
use crate::tutor::{LessonStep, Stage, skipped_stages};

pub struct Lesson {
    steps: Vec<LessonStep>,
    /// The moves of all the steps.
    plan: Plan<AnyPuzzle>,
    mark: LessonMark,
    /// The step whose hidden moves were asked for.
    revealed: Option<usize>,
    /// The step before which the learner last confirmed that their cube matches the screen's.
    checked: Option<usize>,
    /// The step and its moves made when the camera was last aimed.
    aimed_at: Option<(usize, usize)>,
}

/// The current step.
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
        game: &Game<AnyPuzzle>,
        keys: &KeyMap,
    ) -> Self {
        let history = game.history();
        let moves = steps.iter().flat_map(LessonStep::moves).map(AnyMove::from);
        let mut plan = Plan::new(history.position_at(mark.began_at), moves.collect());
        // A position can come twice in a lesson, so the whole history is followed to find which is meant.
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

    pub const fn plan(&self) -> &Plan<AnyPuzzle> {
        &self.plan
    }

    pub const fn mark(&self) -> &LessonMark {
        &self.mark
    }

    pub(in crate::app::cube) const fn toggle_hidden_moves(&mut self, tutor: &mut Tutor) {
        tutor.hides_moves ^= true;
        self.revealed = None;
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
        (last != progress.step.stage && self.plan.status() == PlanStatus::Following).then_some(last)
    }

    /// The stages that needed no moves just before the current step, or before the end.
    pub fn skipped(&self) -> Vec<Stage> {
        skipped_stages(
            &self.steps,
            self.progress().map_or(self.steps.len(), |it| it.index),
        )
    }

    /// The moves that take back those made since the lesson was left, if they are few.
    pub fn way_back(&self, game: &Game<AnyPuzzle>) -> Option<Vec<AnyMove>> {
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

    pub(in crate::app::cube) fn update(
        &mut self,
        action: LessonAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        use LessonAction::{Continue, NextMove, PlayOrPause, ShowMoves};
        let (index, is_playing) = (
            self.progress().map(|it| it.index),
            cube.game.playback().is_some(),
        );
        match action {
            ShowMoves => self.revealed = index,
            Continue if is_playing => {
                let change = cube.game.finish_playback(context.pace());
                cube.game.pause();
                return Transition::Changed(change);
            }
            Continue if self.plan.status() == PlanStatus::Strayed => return self.plan_afresh(),
            _ if self.finished_stage().is_some() => self.checked = index,
            Continue | NextMove if index.is_none() => {
                let stages = StageList::new(cube.tutor.course, Some(&self.mark));
                return Transition::to(Activity::Stages(stages));
            }
            PlayOrPause if is_playing => cube.game.pause(),
            NextMove => return self.make_moves(1, cube, context),
            Continue | PlayOrPause => return self.make_moves(usize::MAX, cube, context),
        }
        Transition::Stay
    }

    const fn plan_afresh(&self) -> Transition {
        Transition::PlanLesson(LessonRequest::FromHere(self.mark.practised))
    }

    /// Makes so many moves of the current step.
    fn make_moves(&self, count: usize, cube: &mut CubeState, context: &mut Context) -> Transition {
        let Some(Progress { step, done, .. }) = self.progress() else {
            cube.game.refuse_if_solved(context);
            return Transition::Stay;
        };
        match self.plan.status() {
            PlanStatus::Strayed => return Transition::Stay,
            PlanStatus::Pending(_) => _ = cube.game.update(GameAction::Undo, context),
            PlanStatus::Following => {}
        }
        // One move alone turns slowly enough for the hands to follow.
        let mut pace = context.pace();
        if count == 1 {
            pace.beat = pace.beat.max(pace.turn * 4);
        }
        let moves = step.moves().skip(done).take(count).map(AnyMove::from);
        Transition::Changed(
            cube.game
                .enter(&Algorithm::commented(moves.collect(), &step.title), pace),
        )
    }

    /// A view of the front that shows the marked pieces. Within a step the camera stays where it
    /// is, unless a rotation has been made or the piece has gone out of sight.
    fn take_new_viewpoint(&mut self, current: Viewpoint) -> Option<Viewpoint> {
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
            let faces_us =
                |&at: &usize| (view.rotation() * direction(Size::THREE.face_of(at))).z > 0.3;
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

impl ActivityState for Lesson {
    fn scope(&self, _: PuzzleId) -> Scope {
        Scope::Lesson
    }

    fn footer(&self, cube: &CubeState, _: &Context) -> Vec<FooterItem> {
        use LessonAction::{Continue, NextMove, PlayOrPause, ShowMoves};
        let differs = item(CubeAction::EnterColors, tr!("mine looks different"));
        let leave = item(TabAction::Cancel, tr!("leave"));
        let back = item(GameAction::Back, tr!("back"));
        let stages = item(CubeAction::OpenStages, tr!("stages"));
        match self.finished_stage() {
            _ if self.progress().is_none() => vec![
                item(CubeAction::OpenStages, tr!("the stages")),
                item(TabAction::Scramble, tr!("scramble")),
                item(CubeAction::EnterColors, tr!("real cube")),
                leave,
            ],
            _ if cube.game.playback().is_some() => vec![
                item(PlayOrPause, tr!("pause")),
                item(Continue, tr!("skip")),
                item(AppAction::Slower, tr!("slower")),
                item(AppAction::Faster, tr!("faster")),
            ],
            stage @ Some(_) if stage == self.mark.practised() => {
                let again = item(TabAction::Scramble, tr!("again"));
                vec![again, item(NextMove, tr!("go on")), differs, stages, leave]
            }
            Some(_) => vec![item(NextMove, tr!("mine matches")), differs, back, leave],
            None if self.plan.status() == PlanStatus::Strayed => {
                let undo = item(TabAction::Undo, tr!("undo"));
                vec![undo, item(Continue, tr!("plan afresh")), differs, leave]
            }
            None if cube.tutor.hides_moves => vec![
                item(ShowMoves, tr!("show the moves")),
                differs,
                item(CubeAction::HideMoves, tr!("stop hiding")),
                leave,
                item(NextMove, tr!("next move")),
            ],
            None => vec![
                item(NextMove, tr!("next move")),
                back,
                differs,
                leave,
                item(Continue, tr!("play step")),
                item(CubeAction::HideMoves, tr!("hide moves")),
                stages,
                item(CubeAction::OpenBasics, tr!("notation")),
            ],
        }
    }

    fn follow(
        &mut self,
        change: &Change<AnyMove>,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        let game = &cube.game;
        if *change == Change::None {
            return Transition::Stay;
        }
        cube.announce_victory(change, context);
        self.plan
            .follow(game.position(), game.typed(), &context.keys);
        // None of these is a wrong move, so the tutor plans from the new position without asking.
        let is_new_start = *change == Change::Jumped
            || game.history().cursor() < self.mark.began_at
            || self.progress().is_none()
            || game.position().is_solved()
            || cube.tutor.hides_moves && game.typed().is_some_and(|(_, mv)| mv.is_rotation());
        match is_new_start && self.plan.status() == PlanStatus::Strayed {
            true => self.plan_afresh(),
            false => Transition::Stay,
        }
    }

    fn advance(&mut self, cube: &mut CubeState, context: &mut Context) {
        // There is nothing to compare when the screen shows the cube itself.
        if context.smart_cube.is_connected() && self.mark.practised.is_none() {
            self.checked = self.progress().map(|it| it.index);
        }
        if let Some(viewpoint) = self.take_new_viewpoint(cube.camera.viewpoint()) {
            cube.camera.swing_to(viewpoint, context.pace());
        }
    }

    fn lesson_mark(&self) -> Option<&LessonMark> {
        Some(&self.mark)
    }
}
