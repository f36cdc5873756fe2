//! A lesson, and how far the learner has come in it.

use super::{Help, LessonMark, LessonRequest, StagePages, Steps, Tutor};
use crate::app::action::{AppAction, CubeAction, GameAction, LessonAction, TabAction};
use crate::app::context::{Context, Tone};
use crate::app::cube::activity::{Activity, ActivityState, Transition};
use crate::app::cube::camera::{Viewpoint, direction};
use crate::app::cube::state::CubeState;
use crate::app::footer::{FooterItem, item};
use crate::app::game::{Change, Game, Plan, PlanStatus};
use crate::app::keys::{KeyMap, Scope};
use crate::language::tr;
use crate::method::is_done_on;
use crate::notation::Algorithm;
use crate::puzzle::{AnyMove, AnyPuzzle, Face, Hold, Move, Position, PuzzleId, PuzzleMove, Size};
use crate::tutor::{self, LessonStep, Stage, skipped_stages};

pub struct Lesson {
    steps: Vec<LessonStep>,
    /// What takes back a slip, before the step in which it was made goes on.
    repair: Option<LessonStep>,
    /// The moves of the repair, and then those of the steps that were still to be made.
    plan: Plan<AnyPuzzle>,
    mark: LessonMark,
    /// Whether the cube has the goal of the stage that is being practised.
    has_reached_goal: bool,
    /// The step whose hidden moves were asked for.
    revealed: Option<usize>,
    /// The step before which the learner last confirmed that their cube matches the screen's.
    checked: Option<usize>,
    /// The step and its moves made when the camera was last aimed.
    aimed_at: Option<(usize, usize)>,
}

/// The current step.
pub struct CurrentStep<'a> {
    pub index: usize,
    pub step: &'a LessonStep,
    /// How many of its moves have been made.
    pub done: usize,
}

impl Lesson {
    /// The lesson that began at `mark`, as far as the game has come in it.
    pub(super) fn new(
        steps: Steps,
        mark: LessonMark,
        game: &Game<AnyPuzzle>,
        hold: Hold,
        keys: &KeyMap,
    ) -> Self {
        let history = game.history();
        let later = steps.lesson.iter().flat_map(LessonStep::moves);
        let moves =
            (steps.repair.iter().flat_map(LessonStep::moves)).chain(later.skip(mark.made_before));
        let moves = moves.map(AnyMove::from).collect();
        let mut plan = Plan::new(history.position_at(mark.began_at), moves);
        // A position can come twice in a lesson, so the whole history is followed to find which is meant.
        for index in mark.began_at + 1..=history.cursor() {
            plan.follow(&history.position_at(index), None, keys);
        }
        Self {
            steps: steps.lesson,
            repair: steps.repair,
            plan,
            has_reached_goal: has_goal(&mark, game, hold),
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

    /// The mark from which the lesson can go on at this move, once the user's cube has been entered.
    pub fn interrupted(&self) -> LessonMark {
        LessonMark {
            made_now: self.moves_made(),
            ..self.mark.clone()
        }
    }

    /// How much of the current step is shown.
    pub fn help(&self, tutor: &Tutor) -> Help {
        // A step that only turns the whole cube has nothing to work out.
        let is_shown = |current: &CurrentStep| {
            Some(current.index) == self.revealed
                || self.is_repairing()
                || current.step.moves().all(Move::is_rotation)
        };
        match self.progress() {
            Some(it) if !is_shown(&it) => self.help_in_stage(tutor),
            _ => Help::Moves,
        }
    }

    /// The help that the learner chose, or else the one that their passes of this stage leave.
    fn help_in_stage(&self, tutor: &Tutor) -> Help {
        let is_practice = self.mark.practised.is_some();
        let faded = |current: CurrentStep| tutor.passes.help(current.step.stage, is_practice);
        (tutor.chosen_help.or(self.progress().map(faded))).unwrap_or(Help::Moves)
    }

    pub(in crate::app::cube) fn toggle_hidden_moves(&mut self, tutor: &mut Tutor) {
        self.revealed = None;
        let is_hidden = self.help_in_stage(tutor) != Help::Moves;
        tutor.chosen_help = Some(if is_hidden { Help::Moves } else { Help::Marks });
        self.mark.can_pass &= !is_hidden;
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn repair_length(&self) -> usize {
        self.repair.as_ref().map_or(0, |it| it.moves().count())
    }

    fn is_repairing(&self) -> bool {
        self.plan.done() < self.repair_length()
    }

    /// How many moves of the steps have been made.
    fn moves_made(&self) -> usize {
        self.mark.made_before + self.plan.done().saturating_sub(self.repair_length())
    }

    /// Where the learner is, unless the lesson is over.
    pub fn progress(&self) -> Option<CurrentStep<'_>> {
        let (mut index, mut done) = (0, self.moves_made());
        while let Some(step) = self.steps.get(index)
            && let Some(rest) = done.checked_sub(step.moves().count())
        {
            (index, done) = (index + 1, rest);
        }
        let (step, done) = match &self.repair {
            Some(repair) if self.is_repairing() => (repair, self.plan.done()),
            _ => (self.steps.get(index)?, done),
        };
        Some(CurrentStep { index, step, done })
    }

    /// The stage that is being practised, once its goal has been reached by any moves.
    pub fn passed_stage(&self) -> Option<Stage> {
        self.mark.practised().filter(|_| self.has_reached_goal)
    }

    /// The stage that is being practised, while the learner makes other moves than the tutor's.
    pub fn stage_on_own(&self) -> Option<Stage> {
        let is_on_own = self.plan.status() == PlanStatus::Strayed && !self.has_reached_goal;
        self.mark.practised().filter(|_| is_on_own)
    }

    /// The stage that has just been finished, until the learner goes on.
    pub fn finished_stage(&self) -> Option<Stage> {
        if self.mark.practised.is_some() || self.is_repairing() {
            return self.passed_stage();
        }
        let is_fresh =
            |current: &CurrentStep| current.done == 0 && self.checked != Some(current.index);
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

    /// The stickers of the step's piece, and of its destination, as the cube lies now.
    /// `pending` is a move that was typed and awaits its amendment.
    pub fn marked(&self, pending: Option<Move>) -> [Vec<usize>; 2] {
        let Some(CurrentStep { step, done, .. }) = self.progress() else {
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
        self.mark.can_pass = false;
        match action {
            ShowMoves | NextMove if self.stage_on_own().is_some() => {
                cube.tutor.chosen_help = Some(Help::Moves);
                return self.plan_afresh();
            }
            ShowMoves => self.revealed = index,
            Continue if is_playing => {
                let change = cube.game.finish_playback(context.pace());
                cube.game.pause();
                return Transition::Changed(change);
            }
            Continue | NextMove if self.has_reached_goal => {
                return Transition::PlanLesson(LessonRequest::FromHere);
            }
            Continue if self.plan.status() == PlanStatus::Strayed => return self.plan_afresh(),
            _ if self.finished_stage().is_some() => self.checked = index,
            Continue | NextMove if index.is_none() => {
                let stages = StagePages::new(cube.tutor.course, None, Some(&self.mark));
                return Transition::to(Activity::Stages(stages));
            }
            PlayOrPause if is_playing => cube.game.pause(),
            NextMove => return self.make_moves(1, cube, context),
            Continue | PlayOrPause => return self.make_moves(usize::MAX, cube, context),
        }
        Transition::Stay
    }

    const fn plan_afresh(&self) -> Transition {
        Transition::PlanLesson(LessonRequest::Again(self.mark.practised))
    }

    /// Makes so many moves of the current step.
    fn make_moves(&self, count: usize, cube: &mut CubeState, context: &mut Context) -> Transition {
        let Some(CurrentStep { step, done, .. }) = self.progress() else {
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
        if let Some(stage) = self.finished_stage() {
            let (home, top_edge) = (Viewpoint::HOME, Size::THREE.sticker(Face::U, 0, 1));
            // Until the top is begun, what was built is best seen from below.
            let pitch = if stage.built().contains(&top_edge) {
                home.pitch
            } else {
                -home.pitch
            };
            return self.aimed_at.take().map(|_| Viewpoint { pitch, ..home });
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
        let again = item(TabAction::Scramble, tr!("again"));
        let undo = item(TabAction::Undo, tr!("undo"));
        match self.finished_stage() {
            _ if self.has_reached_goal => vec![again, item(NextMove, tr!("go on")), stages, leave],
            _ if self.stage_on_own().is_some() => {
                vec![undo, item(ShowMoves, tr!("help me")), stages, again, leave]
            }
            _ if self.progress().is_none() => vec![
                stages,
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
            Some(_) => vec![item(NextMove, tr!("mine matches")), differs, back, leave],
            None if self.plan.status() == PlanStatus::Strayed => {
                vec![undo, item(Continue, tr!("new lesson")), differs, leave]
            }
            None if self.help(&cube.tutor) != Help::Moves => vec![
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
        let is_elsewhere =
            *change == Change::Jumped || game.history().cursor() < self.mark.began_at;
        let has_strayed = self.plan.status() == PlanStatus::Strayed;
        if let Some(stage) = self.mark.practised() {
            if is_elsewhere && has_strayed {
                return Transition::PlanLesson(LessonRequest::Again(None));
            }
            self.has_reached_goal = has_goal(&self.mark, game, cube.hold);
            if self.has_reached_goal && std::mem::take(&mut self.mark.can_pass) {
                record_pass(stage, &mut cube.tutor, context);
            }
            return Transition::Stay;
        }
        // None of these is a wrong move, so the tutor plans from the new position without asking.
        let is_new_start = is_elsewhere
            || self.progress().is_none()
            || game.position().is_solved()
            || self.help_in_stage(&cube.tutor) != Help::Moves
                && game.typed().is_some_and(|(_, mv)| mv.is_rotation());
        match is_new_start && has_strayed {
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

fn has_goal(mark: &LessonMark, game: &Game<AnyPuzzle>, hold: Hold) -> bool {
    let reached = mark.practised().zip(game.position().as_cube());
    reached.is_some_and(|(stage, cube)| is_done_on(stage, &cube, tutor::white(hold)))
}

fn record_pass(stage: Stage, tutor: &mut Tutor, context: &mut Context) {
    let before = tutor.passes.help(stage, true);
    tutor.passes.add(stage);
    let text = match before {
        Help::Moves => tr!("You made every move yourself. Next time, the moves will be hidden"),
        Help::Marks => tr!("You did it without seeing the moves, so you know this stage now"),
        Help::Goal => tr!("You did it all by yourself"),
    };
    context.say(Tone::Good, text);
}
