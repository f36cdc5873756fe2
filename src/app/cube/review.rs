//! Going through a solve step by step.

use super::activity::{Activity, ActivityState, Transition};
use super::race::Race;
use super::state::CubeState;
use crate::app::action::{GameAction, ListAction, ReviewAction, TabAction};
use crate::app::context::{Context, Tone};
use crate::app::effect::AppRequest;
use crate::app::footer::{FooterItem, item, up_down};
use crate::app::game::Change;
use crate::app::keys::Scope;
use crate::app::selection::Selection;
use crate::app::task::Task;
use crate::history::JumpKind;
use crate::language::tr;
use crate::method::{Advice, Review, ReviewStep, Solution};
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, Position, PuzzleId};
use crate::timing::{Kind, Replay};

/// More moves than this are no solve of a 3x3x3.
const LONGEST_SOLVE: usize = 5000;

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
                "There are no moves to review: solve a scramble, or paste a solve"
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
        let task = Some(context.compute(move || {
            let (moves, times) = (&moves, times.as_deref());
            let solution = Solution {
                scrambled,
                moves,
                times,
            };
            let review = solution.review();
            let advice = solution.advice(&review);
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
        }))
    }

    pub const fn findings(&self) -> Option<&(Review, Vec<Advice>)> {
        self.findings.as_ref()
    }

    pub const fn selected(&self) -> usize {
        self.selection.row()
    }

    /// The place in the history of the solve's move at `index`.
    pub const fn place_of(&self, index: usize) -> usize {
        self.start + index + 1
    }

    pub fn step(&self) -> Option<&ReviewStep> {
        self.steps().get(self.selected())
    }

    fn steps(&self) -> &[ReviewStep] {
        self.findings().map_or(&[], |(review, _)| &review.steps)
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
            ReviewAction::PreviousMove if cursor > self.start => {
                return cube.play(GameAction::GoTo(cursor - 1), context);
            }
            ReviewAction::NextMove if !is_at_end => {
                return cube.play(GameAction::GoTo(cursor + 1), context);
            }
            ReviewAction::PreviousMove | ReviewAction::NextMove => {}
            ReviewAction::PlaySolve if cube.game.playback().is_some() => cube.game.pause(),
            ReviewAction::PlaySolve => {
                self.stop = None;
                cube.game.seek(if is_at_end { self.start } else { cursor });
                cube.game.play(context.now.instant + context.pace().beat);
            }
            ReviewAction::Retry => return retry(cube, context),
            ReviewAction::DrillCase => match self.step().and_then(|it| it.case) {
                Some(case) => context.request(AppRequest::Drill(case, self.kind)),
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
        let mut items = vec![
            up_down(tr!("step")),
            item(ListAction::Accept, tr!("play step")),
            retry,
        ];
        items.extend(
            step.case
                .map(|_| item(ReviewAction::DrillCase, tr!("drill"))),
        );
        items.extend([close, item(ReviewAction::PlaySolve, tr!("play all"))]);
        items
    }

    /// Choosing a step shows the cube as the step found it, and opening it plays it.
    fn navigate(
        &mut self,
        action: ListAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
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
        self.selection = found.map_or(self.selection, Selection::at);
        if self.stop.take_if(|stop| cursor >= *stop).is_some() {
            cube.game.pause();
        }
        Transition::Stay
    }

    fn advance(&mut self, _: &mut CubeState, _: &mut Context) {
        self.findings = Task::finish(&mut self.task).or(self.findings.take());
    }

    fn is_waiting(&self) -> bool {
        self.task.is_some()
    }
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
        tr!("The same scramble again. This try counts in no session"),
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
