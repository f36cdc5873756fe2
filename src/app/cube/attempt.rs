//! Timing a solve of the virtual cube.

use std::time::{Duration, Instant};

use crate::app::clock::next_beat;
use crate::app::context::Context;
use crate::app::game::Change;
use crate::config::{KeyMapName, Settings};
use crate::puzzle::{Cube, Puzzle, PuzzleMove, Size, SizedMove};
use crate::timing::{self, Penalty, Solve, Splits, TimedMove};

#[derive(Clone, Debug)]
pub struct Attempt {
    scramble: Vec<SizedMove>,
    scrambled_at: Instant,
    /// When the first turn ended inspection.
    started_at: Option<Instant>,
    log: Vec<TimedMove<SizedMove>>,
    turns: usize,
    /// Whether the scramble has been seen before, so that the solve counts in no session.
    is_repeat: bool,
}

impl Attempt {
    pub(super) const fn new(scramble: Vec<SizedMove>, now: Instant) -> Self {
        Self {
            scramble,
            scrambled_at: now,
            started_at: None,
            log: Vec::new(),
            turns: 0,
            is_repeat: false,
        }
    }

    pub(super) fn again(scramble: Vec<SizedMove>, now: Instant) -> Self {
        Self {
            is_repeat: true,
            ..Self::new(scramble, now)
        }
    }

    pub const fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    pub const fn scrambled_at(&self) -> Instant {
        self.scrambled_at
    }

    pub const fn started_at(&self) -> Option<Instant> {
        self.started_at
    }

    pub(super) fn follow(&mut self, change: &Change<SizedMove>, is_solved: bool, now: Instant) {
        match change {
            Change::None | Change::Jumped => {}
            Change::Turned(mv) => self.log(*mv, now),
            Change::Amended(mv) => {
                let typed = self.log.pop();
                self.turns -= timing::count_turns(typed.as_slice());
                self.log(*mv, now);
                // The move began with its first key. Only the solve's end waits for the last.
                if let (Some(typed), Some(last), false) = (typed, self.log.last_mut(), is_solved) {
                    last.ms = typed.ms;
                }
            }
            Change::Travelled { moves, .. } => moves.iter().for_each(|&mv| self.log(mv, now)),
        }
    }

    pub(super) fn finish(&self, size: Size, context: &Context) -> Solve {
        let penalty = match context.settings.inspection_penalties {
            true => self.penalty(context.now.instant),
            false => Penalty::None,
        };
        Solve::raced(size, &self.scramble, &self.log, penalty, context.now.date)
    }

    /// The solve as a DNF that lasted until now.
    pub(super) fn give_up(&self, size: Size, context: &Context) -> Solve {
        let ms = self
            .started_at
            .map_or(0, |start| timing::whole_ms(context.now.instant - start));
        let timed = Solve::timed(ms, Penalty::Dnf, context.now.date, "");
        Solve {
            ms,
            penalty: timed.penalty,
            date: timed.date,
            ..self.finish(size, context)
        }
    }

    fn log(&mut self, mv: SizedMove, now: Instant) {
        if !mv.is_rotation() {
            self.started_at.get_or_insert(now);
            self.turns += 1;
        }
        let ms = self
            .started_at
            .map_or(0, |start| timing::whole_ms(now - start));
        self.log.push(TimedMove { mv, ms });
    }

    /// Those who race see tenths. For casual play the clock is quiet, and shows whole seconds.
    pub fn shows_tenths(settings: &Settings) -> bool {
        settings.keys == KeyMapName::Cstimer || settings.inspection_penalties
    }

    /// The clock stands still during an inspection that cannot be late.
    pub fn next_change(&self, now: Instant, settings: &Settings) -> Option<Instant> {
        let is_counting = settings.inspection_penalties && self.penalty(now) != Penalty::Dnf;
        let since = self
            .started_at
            .or(is_counting.then_some(self.scrambled_at))?;
        let is_fine = self.started_at.is_some() && Self::shows_tenths(settings);
        Some(next_beat(
            since,
            now,
            Duration::from_millis(if is_fine { 100 } else { 1000 }),
        ))
    }

    /// Unlike the history's count, this has the turns that were undone, and their undoing.
    pub const fn turns(&self) -> usize {
        self.turns
    }

    fn penalty(&self, now: Instant) -> Penalty {
        timing::inspection_penalty(self.started_at.unwrap_or(now) - self.scrambled_at)
    }
}

pub fn summary(solve: &Solve, context: &Context) -> String {
    let time = context.logbook.precision().result(solve.ms, solve.penalty);
    format!("Solved in {time}!  {}", pace_and_splits(solve).join("  "))
}

/// A logged solve's turns a second, then on the 3x3x3 the length of each of its phases.
pub fn pace_and_splits(solve: &Solve) -> Vec<String> {
    let splits = solve
        .replay()
        .and_then(|(scramble, log)| timing::splits(&Cube::SOLVED.after(scramble), &log));
    let splits = splits
        .into_iter()
        .flat_map(|it| Splits::NAMES.into_iter().zip(it.lengths()));
    let splits = splits.map(|(name, ms)| format!("{name} {}", timing::format_ms(ms)));
    let pace = solve
        .sized_replay()
        .and_then(|it| timing::turns_per_second(&it.log));
    pace.map(|pace| format!("{pace:.2} tps"))
        .into_iter()
        .chain(splits)
        .collect()
}
