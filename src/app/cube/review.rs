//! Going through a solve step by step.

use std::time::{Duration, Instant};

use super::activity::{Activity, ActivityState, Transition};
use super::race::Race;
use super::state::CubeState;
use crate::app::action::{GameAction, ListAction, ReviewAction, TabAction};
use crate::app::context::{Context, Tone};
use crate::app::effect::AppRequest;
use crate::app::footer::{FooterItem, group, item, up_down};
use crate::app::game::{Change, Game};
use crate::app::keys::Scope;
use crate::app::selection::Selection;
use crate::app::task::Task;
use crate::history::{History, JumpKind};
use crate::language::tr;
use crate::method::{
    Advice, Comment, LONGEST_SOLVE, Practice, Review, ReviewStep, Solution, files,
};
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, Move, Position, PuzzleId};
use crate::timing::{Kind, Replay, TimedMove};

/// Time to see both cubes before they turn.
const PAUSE_BEFORE_COMPARING: Duration = Duration::from_millis(700);

/// A review of the moves that follow a jump in the history.
pub struct Reviewing {
    /// The history's cursor before the solve.
    start: usize,
    /// Where the solve was made, and so where its cases are drilled.
    kind: Kind,
    task: Option<Task<(Review, Vec<Advice>)>>,
    findings: Option<(Review, Vec<Advice>)>,
    selection: Selection,
    /// Where the step that is playing ends.
    stop: Option<usize>,
    comparison: Option<Box<Comparison>>,
}

/// A better way to do the chosen step, on a second cube.
pub struct Comparison {
    pub moves: Vec<Move>,
    pub game: Game<AnyPuzzle>,
}

impl Reviewing {
    /// Sets up a solve that was scrambled in `hold`, and reviews it with its times.
    pub(super) fn of_timed(
        solve: &Replay,
        hold: Hold,
        kind: Kind,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        let held = as_held(solve, kind);
        let solve = held.as_ref().unwrap_or(solve);
        cube.set_up_solve(solve, hold);
        let times = solve.log.iter().map(|it| it.ms).collect();
        Self::start(
            cube.game.history().cursor(),
            Some(times),
            kind,
            cube,
            context,
        )
    }

    /// Reviews the moves since the last scramble.
    pub(super) fn of_history(cube: &CubeState, context: &mut Context) -> Transition {
        let history = cube.game.history();
        let count = history.moves().len();
        if count == 0 {
            context.refuse(tr!(
                "There are no moves to review. Solve a scramble, or paste a solve"
            ));
            return Transition::Stay;
        }
        Self::start(history.cursor() - count, None, Kind::Virtual, cube, context)
    }

    pub(super) fn start(
        start: usize,
        times: Option<Vec<u32>>,
        kind: Kind,
        cube: &CubeState,
        context: &mut Context,
    ) -> Transition {
        let history = cube.game.history();
        let moves = (start + 1..).map_while(|at| history.step(at)?.as_move()?.as_move());
        let moves: Vec<_> = moves.take(LONGEST_SOLVE + 1).collect();
        let scrambled = history.position_at(start).as_cube();
        let Some(scrambled) = scrambled.filter(|_| moves.len() <= LONGEST_SOLVE) else {
            context.refuse(tr!("That is too long to review"));
            return Transition::free_play();
        };
        let comments = Comment::of_moves((1..=moves.len()).map(|at| history.comment(start + at)));
        let folder = context.files.algorithms.clone();
        let task = Some(context.compute(move || {
            let solution = Solution::new(scrambled, &moves)
                .with_times(times.as_deref())
                .with_comments(&comments);
            let review = solution.review();
            let advice = solution.advice(&review, &files::load_quietly(folder.as_deref()));
            (review, advice)
        }));
        context.stop_celebrating();
        Transition::to(Activity::Review(Self {
            start,
            kind,
            task,
            findings: None,
            selection: Selection::default(),
            stop: None,
            comparison: None,
        }))
    }

    pub const fn findings(&self) -> Option<&(Review, Vec<Advice>)> {
        self.findings.as_ref()
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_deref()
    }

    pub const fn selected(&self) -> usize {
        self.selection.row()
    }

    /// The place in the history of the solve's move at `index`.
    pub const fn place_of(&self, index: usize) -> usize {
        self.start + index + 1
    }

    /// How many of the solve's moves the cube has had.
    pub const fn moves_made(&self, cube: &CubeState) -> usize {
        cube.game.history().cursor().saturating_sub(self.start)
    }

    pub fn step(&self) -> Option<&ReviewStep> {
        self.steps().get(self.selected())
    }

    fn steps(&self) -> &[ReviewStep] {
        self.findings().map_or(&[], |(review, _)| &review.steps)
    }

    /// The better way for the chosen step, or else the first that there is, with its step.
    fn better_way(&self) -> Option<(usize, &[Move])> {
        let advice = &self.findings()?.1;
        let ways = advice
            .iter()
            .filter_map(|it| Some((it.step, it.moves.as_deref()?)));
        ways.min_by_key(|it| it.0 != self.selected())
    }

    /// Plays a step and the better way for it at the same time.
    fn compare(&mut self, cube: &mut CubeState, context: &mut Context) {
        let Some((step, moves)) = self.better_way() else {
            return context.refuse(tr!("No step of this solve has a clearly better way"));
        };
        let (moves, start) = (moves.to_vec(), context.now.instant + PAUSE_BEFORE_COMPARING);
        let own = self.steps()[step].moves.clone();
        cube.game.seek(self.start + own.start);
        let mut game = Game::new(History::new(cube.game.position().clone()));
        game.queue(&Vec::from_iter(moves.iter().copied().map(AnyMove::from)).into());
        game.play(start);
        cube.game.play(start);
        (self.selection, self.stop) = (Selection::at(step), Some(self.start + own.end));
        self.comparison = Some(Box::new(Comparison { moves, game }));
    }

    /// Moves both cubes of a comparison by one move, each within its own way.
    fn step_both(
        &mut self,
        action: GameAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        let own = self.step().map(|it| it.moves.clone()).unwrap_or_default();
        let made = self.moves_made(cube);
        let has_room = |made, start, end| match action {
            GameAction::Back => made > start,
            _ => made < end,
        };
        if let Some(Comparison { game, .. }) = self.comparison.as_deref_mut() {
            game.pause();
            if has_room(game.history().cursor(), 0, game.history().len()) {
                game.update(action, context);
            }
        }
        cube.game.pause();
        match has_room(made, own.start, own.end) {
            true => cube.play(action, context),
            false => Transition::Stay,
        }
    }

    pub(super) fn update(
        &mut self,
        action: ReviewAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        let history = cube.game.history();
        let cursor = history.cursor();
        let is_at_end = history
            .step(cursor + 1)
            .is_none_or(|step| step.as_move().is_none());
        match action {
            ReviewAction::PreviousMove if self.comparison.is_some() => {
                return self.step_both(GameAction::Back, cube, context);
            }
            ReviewAction::NextMove if self.comparison.is_some() => {
                return self.step_both(GameAction::Forward, cube, context);
            }
            ReviewAction::PreviousMove if cursor > self.start => {
                return cube.play(GameAction::GoTo(cursor - 1), context);
            }
            ReviewAction::NextMove if !is_at_end => {
                return cube.play(GameAction::GoTo(cursor + 1), context);
            }
            ReviewAction::PreviousMove | ReviewAction::NextMove => {}
            ReviewAction::PlaySolve if cube.game.playback().is_some() => cube.game.pause(),
            ReviewAction::PlaySolve => {
                (self.stop, self.comparison) = (None, None);
                cube.game.seek(if is_at_end { self.start } else { cursor });
                cube.game.play(context.now.instant + context.pace().beat);
            }
            ReviewAction::Compare => self.compare(cube, context),
            ReviewAction::Retry => return retry(cube, context),
            ReviewAction::DrillCase => match self.step().and_then(|it| it.case) {
                Some(case) => {
                    context.request(AppRequest::Drill(Practice::Cases(vec![case]), self.kind))
                }
                None => context.refuse(tr!("Choose a step that has a case")),
            },
        }
        Transition::Stay
    }
}

impl ActivityState for Reviewing {
    fn scope(&self, _: PuzzleId) -> Scope {
        Scope::Review
    }

    fn footer(&self, _: &CubeState, _: &Context) -> Vec<FooterItem> {
        let retry = item(ReviewAction::Retry, tr!("try again"));
        let close = item(TabAction::Cancel, tr!("close"));
        let Some(step) = self.step() else {
            return vec![item(ReviewAction::PlaySolve, tr!("play")), retry, close];
        };
        if self.comparison.is_some() {
            return vec![
                item(ReviewAction::Compare, tr!("play both again")),
                group(
                    [ReviewAction::PreviousMove, ReviewAction::NextMove],
                    tr!("move by move"),
                ),
                item(TabAction::Cancel, tr!("back")),
            ];
        }
        let mut items = vec![
            up_down(tr!("step")),
            item(ListAction::Accept, tr!("play step")),
        ];
        items.extend(
            self.better_way()
                .map(|_| item(ReviewAction::Compare, tr!("better way"))),
        );
        items.push(retry);
        items.extend(
            step.case
                .map(|_| item(ReviewAction::DrillCase, tr!("drill"))),
        );
        items.extend([close, item(ReviewAction::PlaySolve, tr!("play all"))]);
        items
    }

    fn cancel(&mut self, _: &mut CubeState, _: &mut Context) -> Transition {
        match self.comparison.take() {
            Some(_) => Transition::Stay,
            None => Transition::free_play(),
        }
    }

    /// Choosing a step shows the cube as the step found it, and opening it plays it.
    fn navigate(
        &mut self,
        action: ListAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        self.comparison = None;
        let is_opened = self.selection.update(action, self.steps().len()).is_some();
        match self.step().map(|it| it.moves.clone()) {
            Some(moves) => {
                cube.game.seek(self.start + moves.start);
                if is_opened && !moves.is_empty() {
                    self.stop = Some(self.start + moves.end);
                    cube.game.play(context.now.instant + context.pace().beat);
                }
                Transition::Stay
            }
            None if action == ListAction::Accept => {
                self.update(ReviewAction::PlaySolve, cube, context)
            }
            None => Transition::Stay,
        }
    }

    /// Chooses the step of the last move, and pauses at the end of a step that was played.
    fn follow(&mut self, _: &Change<AnyMove>, cube: &mut CubeState, _: &mut Context) -> Transition {
        let cursor = cube.game.history().cursor();
        let last = cursor.saturating_sub(self.start + 1);
        let found = self.steps().iter().position(|it| it.moves.contains(&last));
        let found = found.filter(|_| self.comparison.is_none());
        self.selection = found.map_or(self.selection, Selection::at);
        if self.stop.take_if(|stop| cursor >= *stop).is_some() {
            cube.game.pause();
        }
        Transition::Stay
    }

    fn advance(&mut self, _: &mut CubeState, context: &mut Context) {
        self.findings = Task::finish(&mut self.task).or(self.findings.take());
        if let Some(comparison) = &mut self.comparison {
            while comparison.game.play_due(context.pace()).is_some() {}
        }
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        self.comparison()?.game.next_change(context.now.instant)
    }

    fn is_waiting(&self) -> bool {
        self.task.is_some()
    }
}

/// The log of a smart cube in the moves that its solver most likely made. A solve on the screen
/// has those already, and another timer's smart solve may pass for one until it is upside down.
fn as_held(solve: &Replay, kind: Kind) -> Option<Replay> {
    let scrambled = AnyPuzzle::default()
        .after(solve.scramble.iter().copied())
        .as_cube()?;
    let moves: Vec<Move> = solve
        .log
        .iter()
        .map(|timed| timed.mv.as_move())
        .collect::<Option<_>>()?;
    let times = Vec::from_iter(solve.log.iter().map(|timed| timed.ms));
    let solution = Solution::new(scrambled, &moves).with_times(Some(&times));
    let review = solution.review();
    let is_logged = kind == Kind::Real || !solution.is_upright(&review);
    let held = is_logged.then(|| solution.held_solve(&review))??;
    let log = held.moves.into_iter().zip(held.times?);
    Some(Replay {
        log: log
            .map(|(mv, ms)| TimedMove { mv: mv.into(), ms })
            .collect(),
        ..solve.clone()
    })
}

fn retry(cube: &mut CubeState, context: &mut Context) -> Transition {
    let jump = cube.game.history().anchor().clone();
    cube.game.jump(
        JumpKind::Scramble,
        jump.position.clone(),
        jump.moves.clone(),
    );
    context.say(
        Tone::Plain,
        tr!("Here is the same scramble again. This try will not be recorded"),
    );
    let is_scramble = AnyPuzzle::default().after(jump.moves.iter().copied()) == jump.position;
    match is_scramble && !jump.position.is_solved() {
        true => Transition::to(Activity::Race(Race::retry(
            cube.puzzle(),
            jump.moves,
            context,
        ))),
        false => Transition::free_play(),
    }
}
