//! Timing a solve of the virtual cube.

use std::time::{Duration, Instant};

use super::game::Change;
use super::playback::Playback;
use super::stopwatch::next_beat;
use super::{App, Mode, Tone};
use crate::config::{KeyMapName, Settings};
use crate::puzzle::{Cube, Move, Puzzle, PuzzleMove};
use crate::timing::{self, Kind, Penalty, Solve, Splits, TimedMove};

#[derive(Clone, Debug)]
pub struct Attempt {
    scramble: Vec<Move>,
    pub scrambled_at: Instant,
    /// When the first turn ended inspection.
    pub started_at: Option<Instant>,
    log: Vec<TimedMove>,
    turns: usize,
}

impl Attempt {
    fn log(&mut self, mv: Move, now: Instant) {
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

impl App {
    pub(super) fn scramble_cube(&mut self) {
        let scramble = self.cube_scrambler.cube();
        let change = self.cube.scramble(scramble.clone());
        self.after_cube(&change);
        if matches!(self.mode, Mode::Play) {
            self.open_logbook();
            self.attempt = Some(Attempt {
                scramble,
                scrambled_at: self.now.instant,
                started_at: None,
                log: Vec::new(),
                turns: 0,
            });
        }
    }

    /// Stops the clock, since a solve that was helped is not recorded.
    pub(super) fn accept_help(&mut self) {
        self.attempt = None;
    }

    pub(super) fn time_change(&mut self, change: &Change<Move>) {
        self.result = None;
        let (Some(mut attempt), now) = (self.attempt.take(), self.now.instant) else {
            return;
        };
        match change {
            Change::None => {}
            Change::Turned(mv) => attempt.log(*mv, now),
            Change::Amended(mv) => {
                let typed = attempt.log.pop();
                attempt.turns -= timing::count_turns(typed.as_slice());
                attempt.log(*mv, now);
                // The move began with its first key. Only the solve's end waits for the last.
                if let (Some(typed), Some(last)) = (typed, attempt.log.last_mut())
                    && !self.cube.position().is_solved()
                {
                    last.ms = typed.ms;
                }
            }
            Change::Travelled { moves, .. } => moves.iter().for_each(|&mv| attempt.log(mv, now)),
            Change::Jumped => return,
        }
        if self.cube.position().is_solved() {
            self.record(&attempt);
        } else {
            self.attempt = Some(attempt);
        }
    }

    /// A replay that reaches its end shows the solve's result.
    pub(super) fn follow_replay(&mut self) {
        let is_over = !self.cube.playback.as_ref().is_some_and(Playback::is_replay);
        let ended = self
            .replay
            .take_if(|_| is_over)
            .filter(|_| self.cube.position().is_solved());
        if let Some(solve) = ended.and_then(|(key, _)| self.logbook.solve(key)) {
            self.say(Tone::Good, summary(solve));
        }
    }

    fn record(&mut self, attempt: &Attempt) {
        let penalty = match self.settings.inspection_penalties {
            true => attempt.penalty(self.now.instant),
            false => Penalty::None,
        };
        let solve = Solve::virtual_cube(&attempt.log, penalty, self.now.date, &attempt.scramble);
        let summary = summary(&solve);
        let (key, bests) = self.keep_solve(Kind::Virtual, solve);
        self.result = Some(key);
        self.say(
            Tone::Good,
            bests.map_or(summary.clone(), |bests| format!("{summary}\n{bests}")),
        );
    }
}

fn summary(solve: &Solve) -> String {
    let (scramble, log) = solve.replay().unwrap_or_default();
    format!(
        "Solved in {}!  {}",
        solve.show(),
        pace_and_splits(&scramble, &log).join("  ")
    )
}

/// A virtual solve's turns a second, then the length of each of its phases.
pub fn pace_and_splits(scramble: &[Move], log: &[TimedMove]) -> Vec<String> {
    let splits = timing::splits(&Cube::SOLVED.after(scramble.iter().copied()), log);
    let splits = splits
        .into_iter()
        .flat_map(|it| Splits::NAMES.into_iter().zip(it.lengths()));
    let splits = splits.map(|(name, ms)| format!("{name} {}", timing::format_ms(ms)));
    let pace = timing::turns_per_second(log).map(|pace| format!("{pace:.2} tps"));
    pace.into_iter().chain(splits).collect()
}
