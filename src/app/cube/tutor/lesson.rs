//! A lesson, and how far the learner has come in it.

use super::sight::{Sights, view_of_built};
use super::{Help, LessonMark, LessonRequest, Practice, StagePages, Steps, Tutor};
use crate::app::action::{AppAction, CubeAction, GameAction, LessonAction, TabAction};
use crate::app::context::{Context, Tone};
use crate::app::cube::activity::{Activity, ActivityState, Transition};
use crate::app::cube::camera::Viewpoint;
use crate::app::cube::state::CubeState;
use crate::app::footer::{FooterItem, item};
use crate::app::game::{Change, Game, Plan, PlanStatus};
use crate::app::keys::{KeyMap, Scope};
use crate::language::tr;
use crate::notation::Algorithm;
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, Position, PuzzleId, PuzzleMove};
use crate::tutor::{Course, LessonStep, Stage, centre_turned_by, skipped_stages};

pub struct Lesson {
    steps: Vec<LessonStep>,
    /// A set-up, or what takes back a slip before the step in which it was made goes on.
    repair: Option<LessonStep>,
    /// The stickers that a real puzzle shares with the screen's at the start, unless it is all.
    shared: Option<Vec<usize>>,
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
        let mut plan = Plan::new(history.position_at(mark.began_at), moves.collect());
        // A position can come twice in a lesson, so the whole history is followed to find which is meant.
        for index in mark.began_at + 1..=history.cursor() {
            plan.follow(&history.position_at(index), None, keys);
        }
        let mut lesson = Self {
            steps: steps.lesson,
            repair: steps.repair,
            shared: steps.shared,
            plan,
            has_reached_goal: false,
            mark,
            revealed: None,
            checked: None,
            aimed_at: None,
        };
        lesson.has_reached_goal = lesson.has_goal(game, hold);
        lesson
    }

    /// A set-up begins with the stage done, which does not count.
    fn has_goal(&self, game: &Game<AnyPuzzle>, hold: Hold) -> bool {
        let stage = self.mark.practised().filter(|_| !self.is_setting_up());
        stage.is_some_and(|stage| Course::has_done(stage, game.position(), hold))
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
                || current.step.moves().all(AnyMove::is_rotation)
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

    pub fn is_setting_up(&self) -> bool {
        self.mark.has_set_up() && self.is_repairing()
    }

    /// Whether a real puzzle has been set up, and the learner is to say when the stage is done.
    pub fn awaits_word(&self) -> bool {
        self.mark.practice == Practice::ByHand
            && !self.is_repairing()
            && (self.mark.can_pass || !self.has_reached_goal)
    }

    /// Whether the set-up has just been finished, until the learner has checked it and goes on.
    pub fn is_checking_set_up(&self) -> bool {
        self.awaits_word()
            && self.mark.has_set_up()
            && self.moves_made() == 0
            && self.checked.is_none()
            && self.plan.status() == PlanStatus::Following
    }

    /// The stickers that are alike on the screen and on a real puzzle, unless all are.
    pub fn shared_stickers(&self) -> Option<Vec<usize>> {
        let shared = self
            .shared
            .as_ref()
            .filter(|_| self.plan.status() == PlanStatus::Following)?;
        let moves = self
            .repair
            .iter()
            .chain(&self.steps)
            .flat_map(LessonStep::moves);
        Some(carried(shared, moves.take(self.plan.done())))
    }

    /// The first move of the next stage, if any, that is of a kind which the lesson has not had yet.
    pub fn new_kind_of_move(&self) -> Option<AnyMove> {
        let kind = |mv: AnyMove| {
            let layers = mv.as_sized().filter(|mv| !mv.is_rotation())?.layers();
            (layers != (1..=1)).then(|| layers.contains(&1))
        };
        let CurrentStep { index, step, .. } = self.progress()?;
        let (earlier, later) = self.steps.split_at(index);
        let known = Vec::from_iter(earlier.iter().flat_map(LessonStep::moves).filter_map(kind));
        let own = later.iter().take_while(|later| later.stage == step.stage);
        let mut moves = own.flat_map(LessonStep::moves);
        moves.find(|&mv| kind(mv).is_some_and(|kind| !known.contains(&kind)))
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
        let is_on_own = self.plan.status() == PlanStatus::Strayed
            && !self.has_reached_goal
            && !self.is_setting_up();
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
    pub fn marked(&self, pending: Option<AnyMove>) -> [Vec<usize>; 2] {
        let Some(CurrentStep { step, done, .. }) = self.progress() else {
            return Default::default();
        };
        let made = || step.moves().take(done).chain(pending);
        [
            carried(&step.piece, made()),
            carried(&step.destination, made().filter(|mv| mv.is_rotation())),
        ]
    }

    /// The next move, or on a Megaminx all the rotations that lead to the next grip.
    pub fn next_moves(&self) -> Vec<AnyMove> {
        let Some(CurrentStep { step, done, .. }) = self.progress() else {
            return Vec::new();
        };
        let is_regrip = |mv: &AnyMove| mv.is_rotation() && self.mark.course == Course::Megaminx;
        let count = step.moves().skip(done).take_while(is_regrip).count();
        step.moves().skip(done).take(count.max(1)).collect()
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
        // On a real puzzle the screen is only followed, which is help only where it was hidden.
        let is_by_hand = self.mark.practice == Practice::ByHand;
        let is_shown = self.help_in_stage(&cube.tutor) == Help::Moves;
        match action {
            Continue if self.awaits_word() && !is_playing => return self.take_word(cube, context),
            NextMove if self.is_checking_set_up() => {
                self.checked = index;
                return Transition::Stay;
            }
            _ if self.awaits_word() && self.has_reached_goal && !is_playing => {
                return Transition::Stay;
            }
            _ if self.is_setting_up() || is_by_hand && (is_shown || self.is_repairing()) => {}
            // A smart cube cannot feel a rotation, so that takes a key.
            NextMove
                if self.mark.practice == Practice::SmartCube
                    && self.plan.next().is_some_and(AnyMove::is_rotation) => {}
            _ => self.mark.can_pass = false,
        }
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
            // The screen has not followed the pieces that did not matter.
            Continue | NextMove if is_by_hand && let Some(stage) = self.passed_stage() => {
                return Transition::PlanLesson(LessonRequest::Practice(stage, Practice::ByHand));
            }
            Continue | NextMove if self.has_reached_goal => {
                return Transition::PlanLesson(LessonRequest::FromHere);
            }
            Continue if self.plan.status() == PlanStatus::Strayed => return self.plan_afresh(),
            _ if self.finished_stage().is_some() => self.checked = index,
            Continue | NextMove if index.is_none() => {
                let stages = StagePages::new(self.mark.course, None, Some(&self.mark));
                return Transition::to(Activity::Stages(stages));
            }
            PlayOrPause if is_playing => cube.game.pause(),
            NextMove => return self.make_moves(Some(self.next_moves()), cube, context),
            Continue | PlayOrPause => return self.make_moves(None, cube, context),
        }
        Transition::Stay
    }

    /// Counts the pass, and shows how the puzzle should look by now.
    fn take_word(&mut self, cube: &mut CubeState, context: &mut Context) -> Transition {
        let Some(stage) = self.mark.practised() else {
            return Transition::Stay;
        };
        match std::mem::take(&mut self.mark.can_pass) {
            true => record_pass(stage, Practice::ByHand, &mut cube.tutor, context),
            false => context.say(
                Tone::Plain,
                tr!("Well done. It counts once you do it without help"),
            ),
        }
        let own = self.steps.iter().take_while(|step| step.stage == stage);
        let rest = Vec::from_iter(own.flat_map(LessonStep::moves).skip(self.moves_made()));
        if self.has_reached_goal || self.plan.status() != PlanStatus::Following {
            self.has_reached_goal = true;
            return Transition::Stay;
        }
        let _ = cube.game.enter(&rest.into(), context.pace());
        let _ = cube.game.finish_playback(context.pace());
        self.plan.follow(cube.game.position(), None, &context.keys);
        self.has_reached_goal = true;
        Transition::Stay
    }

    const fn plan_afresh(&self) -> Transition {
        Transition::PlanLesson(LessonRequest::Again(self.mark.practised))
    }

    /// Makes the `next` moves of the current step, or else all the rest of it.
    fn make_moves(
        &self,
        next: Option<Vec<AnyMove>>,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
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
        if next.as_ref().is_some_and(|moves| moves.len() == 1) {
            pace.beat = pace.beat.max(pace.turn * 4);
        }
        let moves = next.unwrap_or_else(|| step.moves().skip(done).collect());
        Transition::Changed(
            cube.game
                .enter(&Algorithm::commented(moves, &step.title), pace),
        )
    }

    /// A view of the front that shows the marked pieces. Within a step the camera stays where it
    /// is, unless a rotation has been made or the piece has gone out of sight.
    fn take_new_viewpoint(&mut self, cube: &CubeState) -> Option<Viewpoint> {
        let (puzzle, position) = (cube.puzzle(), cube.game.position());
        if let Some(stage) = self.finished_stage() {
            let view = |_| view_of_built(puzzle, &Course::built(stage, position, cube.hold));
            return self.aimed_at.take().map(view);
        }
        let progress = self.progress();
        let moment = progress.as_ref().map_or((self.steps.len(), 0), |current| {
            (current.index, current.done)
        });
        let last_move =
            progress.and_then(|current| current.step.moves().nth(current.done.checked_sub(1)?));
        let before = self.aimed_at.replace(moment);
        if before == Some(moment) {
            return None;
        }
        let is_within_step = before.is_some_and(|(index, _)| index == moment.0)
            && last_move.is_some_and(|mv| !mv.is_rotation());
        let by_color = self
            .plan
            .next()
            .filter(|&mv| centre_turned_by(mv, position).is_some());
        let (sights, current) = (
            Sights::new(puzzle, by_color, &self.marked(None)),
            cube.camera.viewpoint(),
        );
        (!is_within_step || !sights.are_in(&current)).then(|| sights.best_view(puzzle, current))
    }
}

impl ActivityState for Lesson {
    fn scope(&self, puzzle: PuzzleId) -> Scope {
        Scope::Lesson(puzzle)
    }

    fn footer(&self, cube: &CubeState, _: &Context) -> Vec<FooterItem> {
        use LessonAction::{Continue, NextMove, PlayOrPause, ShowMoves};
        let differs = item(CubeAction::EnterColors, tr!("mine looks different"));
        let leave = item(TabAction::Cancel, tr!("leave"));
        let back = item(GameAction::Back, tr!("back"));
        let stages = item(CubeAction::OpenStages, tr!("stages"));
        let again = item(TabAction::Scramble, tr!("again"));
        let undo = item(TabAction::Undo, tr!("undo"));
        let did_it = item(Continue, tr!("I did it"));
        let real = match cube.size() {
            Some(_) => tr!("real cube"),
            None => tr!("real puzzle"),
        };
        match self.finished_stage() {
            _ if self.is_checking_set_up() => {
                vec![
                    item(NextMove, tr!("mine matches")),
                    did_it,
                    back,
                    again,
                    leave,
                ]
            }
            _ if self.awaits_word() && self.has_reached_goal => vec![did_it, back, again, leave],
            _ if self.awaits_word() && self.help(&cube.tutor) == Help::Moves => {
                vec![item(NextMove, tr!("next move")), did_it, back, again, leave]
            }
            _ if self.awaits_word() => {
                vec![
                    did_it,
                    item(ShowMoves, tr!("help me")),
                    stages,
                    again,
                    leave,
                ]
            }
            Some(_) if self.mark.practice == Practice::ByHand => vec![again, stages, leave],
            _ if self.has_reached_goal => vec![again, item(NextMove, tr!("go on")), stages, leave],
            _ if self.stage_on_own().is_some() => {
                vec![undo, item(ShowMoves, tr!("help me")), stages, again, leave]
            }
            _ if self.progress().is_none() => vec![
                stages,
                item(TabAction::Scramble, tr!("scramble")),
                item(CubeAction::EnterColors, real),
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
            self.has_reached_goal = self.has_goal(game, cube.hold);
            let is_seen = self.has_reached_goal && self.mark.practice != Practice::ByHand;
            if is_seen && std::mem::take(&mut self.mark.can_pass) {
                record_pass(stage, self.mark.practice, &mut cube.tutor, context);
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
        if let Some(viewpoint) = self.take_new_viewpoint(cube) {
            cube.camera.swing_to(viewpoint, context.pace());
        }
    }

    fn lesson_mark(&self) -> Option<&LessonMark> {
        Some(&self.mark)
    }
}

/// Where `moves` take the stickers.
fn carried(stickers: &[usize], moves: impl Iterator<Item = AnyMove>) -> Vec<usize> {
    let mut places = stickers.to_vec();
    for carried in moves.map(AnyMove::carried) {
        for place in &mut places {
            *place = carried
                .iter()
                .find(|(from, _)| from == place)
                .map_or(*place, |&(_, to)| to);
        }
    }
    places
}

fn record_pass(stage: Stage, practice: Practice, tutor: &mut Tutor, context: &mut Context) {
    let before = tutor.passes.help(stage, true);
    tutor.passes.add(stage);
    let text = match before {
        Help::Moves if practice == Practice::ByHand => {
            tr!("Well done. Next time, the moves will be hidden")
        }
        Help::Moves => tr!("You made every move yourself. Next time, the moves will be hidden"),
        Help::Marks => tr!("You did it without seeing the moves, so you know this stage now"),
        Help::Goal => tr!("You did it all by yourself"),
    };
    context.say(Tone::Good, text);
}
