//! Going through a solve step by step.

use super::attempt::Attempt;
use super::{Activity, CubeTab};
use crate::app::action::{Action, Direction};
use crate::app::context::{Context, Tone};
use crate::app::effect::Request;
use crate::app::task::Task;
use crate::history::{History, JumpKind};
use crate::method::{Advice, Review, ReviewStep, Solution};
use crate::notation::Reconstruction;
use crate::puzzle::{Hold, Size, SizedCube, SizedMove};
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
    selected: usize,
    /// Where the step that is playing ends.
    stop: Option<usize>,
}

impl Reviewing {
    pub const fn findings(&self) -> Option<&(Review, Vec<Advice>)> {
        self.findings.as_ref()
    }

    pub const fn selected(&self) -> usize {
        self.selected
    }

    /// The place in the history of the solve's move at `index`.
    pub const fn place_of(&self, index: usize) -> usize {
        self.start + index + 1
    }

    pub fn step(&self) -> Option<&ReviewStep> {
        self.steps().get(self.selected)
    }

    pub(super) const fn is_waiting(&self) -> bool {
        self.task.is_some()
    }

    pub(super) fn advance(&mut self) {
        self.findings = Task::finish(&mut self.task).or(self.findings.take());
    }

    /// Chooses the step of the last move, and says whether playback has come to its stop.
    pub(super) fn follow(&mut self, cursor: usize) -> bool {
        let last = cursor.saturating_sub(self.start + 1);
        let found = self.steps().iter().position(|it| it.moves.contains(&last));
        self.selected = found.unwrap_or(self.selected);
        self.stop.take_if(|stop| cursor >= *stop).is_some()
    }

    fn steps(&self) -> &[ReviewStep] {
        self.findings
            .as_ref()
            .map_or(&[], |(review, _)| &review.steps)
    }
}

impl CubeTab {
    /// Sets a pasted solve up with the colours that it was written for, and plays it.
    pub(super) fn take_reconstruction(&mut self, solve: Reconstruction, context: &mut Context) {
        self.show_size(solve.size, context);
        let grip = super::link::rotation_between(solve.size, self.hold, Hold::COMPETITION);
        self.game.scramble([grip, solve.setup].concat());
        self.begin(Activity::default(), context);
        let start = self.game.history().cursor();
        if !solve.solve.moves().is_empty() {
            self.game.enter(&solve.solve, context.pace());
            if solve.size == Size::THREE {
                self.review_from(start, solve.times, Kind::Virtual, context);
            }
        }
    }

    pub(in crate::app) fn review_stored(
        &mut self,
        solve: Replay,
        kind: Kind,
        context: &mut Context,
    ) {
        self.show_size(solve.size, context);
        self.game.scramble(self.as_scrambled(solve.scramble, kind));
        let (moves, times): (Vec<SizedMove>, _) = solve.log.iter().map(|it| (it.mv, it.ms)).unzip();
        self.game.lay(&moves.into());
        self.review_from(self.game.history().cursor(), Some(times), kind, context);
    }

    /// A real cube was scrambled white up and green front, whatever the screen's hold.
    pub(super) fn as_scrambled(&self, scramble: Vec<SizedMove>, kind: Kind) -> Vec<SizedMove> {
        let hold = if kind == Kind::Real {
            Hold::COMPETITION
        } else {
            self.hold
        };
        [
            super::link::rotation_between(self.size(), self.hold, hold),
            scramble,
        ]
        .concat()
    }

    /// Reviews the solve that was just timed, or else the moves since the last scramble.
    pub(super) fn review_last(&mut self, context: &mut Context) {
        let history = self.game.history();
        match self.activity {
            Activity::Finished(key)
                if let Some(solve) =
                    context.logbook.solve(key).and_then(|it| it.sized_replay()) =>
            {
                self.review_stored(solve, Kind::Virtual, context);
            }
            Activity::Timed(_) => context.refuse("Finish the solve first"),
            _ if history.moves().is_empty() => {
                context.refuse("There are no moves to review: solve a scramble, or paste a solve")
            }
            _ => self.review_from(
                history.cursor() - history.moves().len(),
                None,
                Kind::Virtual,
                context,
            ),
        }
    }

    fn review_from(
        &mut self,
        start: usize,
        times: Option<Vec<u32>>,
        kind: Kind,
        context: &mut Context,
    ) {
        let history = self.game.history();
        let moves = (start + 1..).map_while(|at| history.step(at)?.as_move()?.as_move());
        let moves: Vec<_> = moves.take(LONGEST_SOLVE + 1).collect();
        let Some(scrambled) = history
            .position_at(start)
            .as_cube()
            .filter(|_| moves.len() <= LONGEST_SOLVE)
        else {
            self.activity = Activity::default();
            return context.refuse("That is too long to review");
        };
        let task = context.compute(move || {
            let solution = Solution {
                scrambled,
                moves: &moves,
                times: times.as_deref(),
            };
            let review = solution.review();
            let advice = solution.advice(&review);
            (review, advice)
        });
        let reviewing = Reviewing {
            start,
            kind,
            task: Some(task),
            findings: None,
            selected: 0,
            stop: None,
        };
        context.stop_celebrating();
        self.begin(Activity::Review(Box::new(reviewing)), context);
    }

    pub(super) fn act_on_review(&mut self, action: Action, context: &mut Context) {
        let Activity::Review(reviewing) = &mut self.activity else {
            return;
        };
        let (start, cursor) = (reviewing.start, self.game.history().cursor());
        let step = reviewing
            .step()
            .map(|it| (start + it.moves.start, start + it.moves.end));
        let is_at_end = is_end_of_solve(self.game.history(), cursor);
        match action {
            Action::Cancel => {
                self.finish_playback(context);
                self.game.pause();
                self.activity = Activity::default();
            }
            Action::Cursor(Direction::Left) | Action::Undo if cursor > start => {
                self.go_to(cursor - 1, context)
            }
            Action::Cursor(Direction::Right) | Action::Redo if !is_at_end => {
                self.go_to(cursor + 1, context)
            }
            Action::Cursor(Direction::Left | Direction::Right) | Action::Undo | Action::Redo => {}
            Action::Cursor(way) => {
                let row = way.in_list(reviewing.selected, reviewing.steps().len());
                self.select_step(row);
            }
            Action::Select(row) if row != reviewing.selected => self.select_step(row),
            Action::Accept | Action::Select(_) if let Some((first, last)) = step => {
                reviewing.stop = Some(last);
                self.game.seek(first);
                if first < last {
                    self.game.play(context.now.instant + context.pace().beat);
                }
            }
            Action::PlaySolve if self.game.playback().is_some() => self.game.pause(),
            Action::PlaySolve | Action::Accept => {
                reviewing.stop = None;
                self.game.seek(if is_at_end { start } else { cursor });
                self.game.play(context.now.instant + context.pace().beat);
            }
            Action::Retry => self.retry(context),
            Action::DrillCase => match reviewing.step().and_then(|it| it.case) {
                Some(case) => context.request(Request::Drill(case, reviewing.kind)),
                None => context.refuse("Choose a step that has a case"),
            },
            _ => context.refuse("That does nothing here"),
        }
    }

    fn go_to(&mut self, cursor: usize, context: &mut Context) {
        if let Some(change) = self.game.act(Action::GoTo(cursor), context) {
            self.follow(&change, context);
        }
    }

    /// Shows the cube as the step found it.
    fn select_step(&mut self, row: usize) {
        if let Activity::Review(reviewing) = &mut self.activity
            && let Some(first) = reviewing.steps().get(row).map(|it| it.moves.start)
        {
            reviewing.selected = row;
            self.game.seek(reviewing.start + first);
        }
    }

    fn retry(&mut self, context: &mut Context) {
        let jump = self.game.history().anchor().clone();
        self.game.jump(
            JumpKind::Scramble,
            jump.position.clone(),
            jump.moves.clone(),
        );
        let is_scramble = SizedCube::default().after(jump.moves.iter().copied()) == jump.position;
        self.activity = match is_scramble && !jump.position.is_solved() {
            true => Activity::Timed(Attempt::again(jump.moves, context.now.instant)),
            false => Activity::default(),
        };
        context.say(
            Tone::Plain,
            "The same scramble again. This try counts in no session",
        );
    }
}

fn is_end_of_solve(history: &History<SizedCube>, cursor: usize) -> bool {
    history
        .step(cursor + 1)
        .is_none_or(|step| step.as_move().is_none())
}
