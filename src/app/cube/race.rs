//! A timed solve of the cube on the screen, and its result.

use std::time::{Duration, Instant};

use super::activity::{Activity, ActivityState, Transition};
use super::review::Reviewing;
use super::state::CubeState;
use crate::app::action::{CubeAction, TabAction};
use crate::app::clock::{ABANDONED, ScreenTimer, next_tick};
use crate::app::context::{Context, Tone};
use crate::app::footer::{FooterItem, item};
use crate::app::game::Change;
use crate::config::{KeyMapName, Settings};
use crate::language::tr;
use crate::puzzle::{AnyMove, Cube, Position, PuzzleId};
use crate::text::excerpt;
use crate::timing::{self, Kind, Measure, Penalty, Solve, SolveKey, Splits};

pub struct Race {
    puzzle: PuzzleId,
    scramble: Vec<AnyMove>,
    timer: ScreenTimer,
    /// False for a scramble that has been seen before, and once the solve has been recorded.
    counts: bool,
}

/// A race has ended, and the cube has not changed since.
pub struct RaceResult(pub SolveKey);

impl Race {
    pub(super) fn new(puzzle: PuzzleId, scramble: Vec<AnyMove>, context: &mut Context) -> Self {
        context.open_logbook();
        context.logbook.use_puzzle(puzzle);
        Self {
            counts: true,
            ..Self::retry(puzzle, scramble, context)
        }
    }

    /// A second try at a scramble, which is reviewed and counts in no session.
    pub(super) const fn retry(puzzle: PuzzleId, scramble: Vec<AnyMove>, context: &Context) -> Self {
        let timer = ScreenTimer::new(context.now.instant);
        Self {
            puzzle,
            scramble,
            timer,
            counts: false,
        }
    }

    pub const fn timer(&self) -> &ScreenTimer {
        &self.timer
    }

    pub const fn counts(&self) -> bool {
        self.counts
    }

    /// With csTimer's keys the user is taken to be racing in earnest, and not just playing.
    pub fn is_serious(settings: &Settings) -> bool {
        settings.keys == KeyMapName::Cstimer
    }

    /// For casual play the clock shows whole seconds, so that it does not distract.
    pub fn shows_tenths(settings: &Settings) -> bool {
        Self::is_serious(settings) || settings.inspection_penalties
    }

    /// Whether the clock of a serious race is running.
    pub(super) fn is_under_way(&self, settings: &Settings) -> bool {
        Self::is_serious(settings) && self.timer.started_at().is_some()
    }

    pub(super) const fn discard(&mut self) {
        self.counts = false;
    }

    /// As in csTimer, a serious race that is abandoned is recorded as a DNF.
    pub(super) fn abandon(&mut self, context: &mut Context) -> Option<SolveKey> {
        if !self.counts || !self.is_under_way(&context.settings) {
            return None;
        }
        let ms = self.timer.solving_ms(context.now.instant)?;
        let mut solve = self.solve(context);
        let date = Solve::timed(ms, Penalty::Dnf, context.now.date, "").date;
        (solve.ms, solve.penalty, solve.date) = (ms, Penalty::Dnf, date);
        let (key, _) = self.record(solve, context);
        let session = excerpt(&context.logbook.shown().name);
        context.say(
            Tone::Plain,
            tr!(
                "You left the race, so it is recorded as a DNF in {session}",
                session
            ),
        );
        Some(key)
    }

    fn solve(&self, context: &Context) -> Solve {
        let penalty = match context.settings.inspection_penalties {
            true => self.penalty(context.now.instant),
            false => Penalty::None,
        };
        Solve::raced(
            self.puzzle,
            &self.scramble,
            self.timer.log(),
            penalty,
            context.now.date,
        )
    }

    fn record(&mut self, solve: Solve, context: &mut Context) -> (SolveKey, Vec<Measure>) {
        self.counts = false;
        context.logbook.show(Kind::Virtual);
        context.logbook.add(Kind::Virtual, solve)
    }

    fn finish(&mut self, cube: &mut CubeState, context: &mut Context) -> Transition {
        let solve = self.solve(context);
        let summary = summary(&solve, context);
        if let Some(replay) = solve.sized_replay().filter(|_| !self.counts) {
            context.say(Tone::Good, summary);
            return Reviewing::of_timed(&replay, cube.hold, Kind::Virtual, cube, context);
        }
        let (key, bests) = self.record(solve, context);
        let (logbook, bests) = (&context.logbook, context.name_bests(&bests));
        let is_worth_confetti = bests.is_some() || logbook.shown().solves == 1;
        let ao5 = logbook.table().stats().current(Measure::Ao5);
        let ao5 = ao5.map(|it| format!("ao5 {}", logbook.precision().show(it)));
        let session = tr!(
            "Added to {session}",
            session = excerpt(&logbook.shown().name)
        );
        let facts = Vec::from_iter([session].into_iter().chain(ao5).chain(bests));
        context.say(Tone::Good, format!("{summary}\n{}", facts.join("   ")));
        if is_worth_confetti {
            context.celebrate();
        }
        Transition::to(Activity::Result(RaceResult(key)))
    }

    fn penalty(&self, now: Instant) -> Penalty {
        timing::inspection_penalty(self.timer.inspection(now))
    }
}

impl ActivityState for Race {
    fn footer(&self, cube: &CubeState, context: &Context) -> Vec<FooterItem> {
        let abandon = |_| item(TabAction::Cancel, tr!("cancel"));
        cube.footer(self.timer.started_at().map(abandon), context)
    }

    fn cancel(&mut self, _: &mut CubeState, context: &mut Context) -> Transition {
        context.say(Tone::Plain, ABANDONED.to_string());
        let result = self.abandon(context).map(RaceResult);
        Transition::to(result.map_or_else(Activity::default, Activity::Result))
    }

    fn follow(
        &mut self,
        change: &Change<AnyMove>,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        let is_solved = cube.game.position().is_solved();
        self.timer.follow(change, is_solved, context.now.instant);
        match change {
            Change::Jumped => Transition::free_play(),
            _ if is_solved => self.finish(cube, context),
            _ => Transition::Stay,
        }
    }

    /// During inspection the clock only moves if a late start would be penalised.
    fn next_change(&self, context: &Context) -> Option<Instant> {
        let (now, settings) = (context.now.instant, &context.settings);
        let is_counting_down = settings.inspection_penalties && self.penalty(now) != Penalty::Dnf;
        let (since, interval) = match self.timer.started_at() {
            Some(start) if Self::shows_tenths(settings) => (start, 100),
            Some(start) => (start, 1000),
            None => (is_counting_down.then_some(self.timer.scrambled_at())?, 1000),
        };
        Some(next_tick(since, now, Duration::from_millis(interval)))
    }
}

impl RaceResult {
    pub(super) fn review(&self, cube: &mut CubeState, context: &mut Context) -> Transition {
        match context.logbook.solve(self.0).and_then(Solve::sized_replay) {
            Some(replay) => Reviewing::of_timed(&replay, cube.hold, Kind::Virtual, cube, context),
            None => Reviewing::of_history(cube, context),
        }
    }
}

impl ActivityState for RaceResult {
    fn footer(&self, cube: &CubeState, context: &Context) -> Vec<FooterItem> {
        cube.footer(Some(item(CubeAction::OpenReview, tr!("review"))), context)
    }

    fn cancel(&mut self, _: &mut CubeState, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn follow(
        &mut self,
        change: &Change<AnyMove>,
        _: &mut CubeState,
        _: &mut Context,
    ) -> Transition {
        match change {
            Change::None => Transition::Stay,
            _ => Transition::free_play(),
        }
    }
}

pub fn summary(solve: &Solve, context: &Context) -> String {
    let time = context.logbook.precision().result(solve.ms, solve.penalty);
    format!(
        "{}  {}",
        tr!("Solved in {time}!", time),
        pace_and_splits(solve).join("  ")
    )
}

/// A logged solve's turns a second, then on the 3x3x3 the length of each of its phases.
pub fn pace_and_splits(solve: &Solve) -> Vec<String> {
    let pace = solve.turns_per_second();
    let pace = pace.map(|pace| tr!("{pace} tps", pace = format!("{pace:.2}")));
    let splits = solve
        .replay()
        .and_then(|(scramble, log)| timing::splits(&Cube::default().after(scramble), &log));
    let splits = splits
        .into_iter()
        .flat_map(|it| Splits::NAMES.into_iter().zip(it.lengths()));
    let splits = splits.map(|(name, ms)| format!("{name} {}", timing::format_ms(ms)));
    pace.into_iter().chain(splits).collect()
}
