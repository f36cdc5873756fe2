//! The Timer tab: timing a real cube.

use std::time::{Duration, Instant};

use super::keys::{Context, Entry, Group, Key};
use super::stopwatch::{LONGEST_REPEAT_GAP, Phase, Reading, Stopwatch, USUAL_REPEAT_DELAY};
use super::{Action, App, Step, Tab, Tone};
use crate::puzzle::Move;
use crate::solve::Scrambler;
use crate::timing::{Kind, Measure, Solve, SolveKey, Summary};

/// A hand that stops the clock hits several keys, and may stay on them.
const SETTLING_TIME: Duration = Duration::from_millis(200);

pub const ABANDONED: &str = "The clock is stopped, and this solve is not recorded";

pub struct Timer {
    pub stopwatch: Stopwatch,
    /// Empty until the tab is first shown.
    pub scramble: Vec<Move>,
    /// The chosen solve, counted from the newest.
    pub selected: usize,
    scrambler: Scrambler,
    stopped_at: Option<Instant>,
    /// The keys that came down in stopping the clock, and until when each counts as held.
    mashed: Vec<(Key, Instant)>,
    pub(super) awaited_replay: Option<SolveKey>,
    has_opened_logbook: bool,
}

impl Timer {
    pub fn new(scrambler: Scrambler) -> Self {
        Self {
            stopwatch: Stopwatch::default(),
            scramble: Vec::new(),
            selected: 0,
            scrambler,
            stopped_at: None,
            mashed: Vec::new(),
            awaited_replay: None,
            has_opened_logbook: false,
        }
    }

    /// `could_do_harm` is for the keys that mark, delete or start something.
    fn is_part_of_stopping(&mut self, key: Key, at: Instant, could_do_harm: bool) -> bool {
        self.mashed.retain(|&(_, until)| at < until);
        let is_held = self.mashed.extract_if(.., |(held, _)| *held == key).count() > 0;
        let is_settling = self
            .stopped_at
            .is_some_and(|stopped| at < stopped + SETTLING_TIME);
        let is_mashed = is_held || is_settling && could_do_harm;
        let until = at
            + if is_held {
                LONGEST_REPEAT_GAP
            } else {
                USUAL_REPEAT_DELAY
            };
        self.mashed.extend(is_mashed.then_some((key, until)));
        is_mashed
    }
}

impl App {
    pub(super) fn open_timer(&mut self) {
        if self.timer.scramble.is_empty() {
            self.timer.scramble = self.timer.scrambler.cube();
        }
        self.timer.has_opened_logbook = true;
        self.logbook.refresh();
    }

    /// Asks for the stored solves, which a run that times nothing never needs.
    pub(super) fn open_logbook(&mut self) {
        if !std::mem::replace(&mut self.timer.has_opened_logbook, true) {
            self.logbook.refresh();
        }
    }

    /// The scramble for the next real solve. A session of another puzzle has none.
    pub fn timer_scramble(&self) -> &[Move] {
        let event = self.logbook.in_use(Kind::Real).event.as_deref();
        if event.is_none_or(|it| it.starts_with("333")) {
            &self.timer.scramble
        } else {
            &[]
        }
    }

    pub fn selected_solve(&self) -> Option<Summary> {
        self.logbook
            .table()
            .rows()
            .iter()
            .rev()
            .nth(self.timer.selected)
            .copied()
    }

    /// Whether `key` is the clock's: its own key, or any key while it is in use.
    pub(super) fn is_timer_key(&self, key: Key) -> bool {
        let is_own = self.keys.action(key, Context::Timer) == Some(Action::Timer);
        self.tab == Tab::Timer
            && self.overlay.is_none()
            && (is_own || self.timer.stopwatch.is_busy())
    }

    /// Says whether the clock took the key.
    pub(super) fn press_on_timer(&mut self, key: Key, at: Instant) -> bool {
        let action = self.keys.action(key, Context::Timer);
        let entry = action.and_then(Entry::of);
        let could_do_harm =
            entry.is_some_and(|it| it.group == Group::Timer) && self.tab == Tab::Timer;
        if self.timer.is_part_of_stopping(key, at, could_do_harm) {
            return true;
        }
        if !self.is_timer_key(key) {
            return false;
        }
        let stopwatch = &mut self.timer.stopwatch;
        let reading = match action {
            Some(Action::Timer) => stopwatch.press(at, self.settings.inspection),
            _ if !matches!(stopwatch.phase, Phase::Running { .. }) => {
                stopwatch.cancel();
                return false;
            }
            Some(Action::Cancel) => return false,
            _ => {
                self.timer.mashed.push((key, at + USUAL_REPEAT_DELAY));
                stopwatch.stop(at)
            }
        };
        self.after_stopwatch(reading);
        true
    }

    pub(super) fn release_on_timer(&mut self, key: Key, at: Instant) {
        self.timer.mashed.retain(|&(held, _)| held != key);
        if self.keys.action(key, Context::Timer) == Some(Action::Timer) {
            self.timer.stopwatch.release(at);
        } else if !self.timer.stopwatch.is_busy() {
            self.timer.stopwatch.hears_releases = true;
        }
    }

    pub(super) fn settle_tap(&mut self) {
        if self.tab != Tab::Timer || self.overlay.is_some() {
            return self.timer.stopwatch.cancel();
        }
        let reading = self
            .timer
            .stopwatch
            .settle(self.now.instant, self.settings.inspection);
        self.after_stopwatch(reading);
    }

    fn after_stopwatch(&mut self, reading: Option<Reading>) {
        if self.timer.stopwatch.is_busy() {
            self.notice = None;
        }
        let Some(Reading { ms, penalty }) = reading else {
            return;
        };
        self.timer.stopped_at = Some(self.now.instant);
        let solve = Solve::real(ms, penalty, self.now.date, self.timer_scramble());
        let (_, bests) = self.keep_solve(Kind::Real, solve);
        self.timer.scramble = self.timer.scrambler.cube();
        if let Some(bests) = bests {
            self.say(Tone::Good, bests);
        }
    }

    /// Adds a solve and shows it in the list. Gives its key, and words for any bests that it set.
    pub(super) fn keep_solve(&mut self, kind: Kind, solve: Solve) -> (SolveKey, Option<String>) {
        let (key, bests) = self.logbook.add(kind, solve);
        self.logbook.show(kind);
        self.timer.selected = 0;
        let stats = self.logbook.table_of(kind).stats();
        let named = |it: &Measure| Some(format!("{} {}", it.name(), it.show(stats.best(*it)?)));
        let bests: Vec<String> = bests.iter().filter_map(named).collect();
        (
            key,
            (!bests.is_empty()).then(|| format!("Personal best: {}", bests.join(", "))),
        )
    }

    pub(super) fn act_on_timer(&mut self, action: Action) {
        let count = self.logbook.table().rows().len();
        match action {
            Action::Cancel if self.timer.stopwatch.is_busy() => {
                self.timer.stopwatch.cancel();
                self.say(Tone::Plain, ABANDONED);
            }
            Action::Cancel => {}
            // The second half of a double click.
            Action::Timer
                if self
                    .timer
                    .stopped_at
                    .is_some_and(|at| self.now.instant < at + USUAL_REPEAT_DELAY) => {}
            Action::Timer => {
                let reading = self
                    .timer
                    .stopwatch
                    .click(self.now.instant, self.settings.inspection);
                self.after_stopwatch(reading);
            }
            Action::SkipScramble => self.timer.scramble = self.timer.scrambler.cube(),
            Action::Inspection => {
                self.settings.inspection ^= true;
                let state = if self.settings.inspection {
                    "on"
                } else {
                    "off"
                };
                self.say(Tone::Plain, format!("Inspection is {state}"));
            }
            Action::Cursor(step @ (Step::Left | Step::Right)) => {
                self.step_session(step == Step::Right)
            }
            Action::Cursor(step) => self.timer.selected = step.in_list(self.timer.selected, count),
            Action::Select(row) if row != self.timer.selected => {
                self.timer.selected = row.min(count.saturating_sub(1));
            }
            Action::Sessions | Action::NewSession | Action::RenameSession => {
                self.open_sessions(action)
            }
            Action::Undo => self.undo_delete(),
            _ => match self.selected_solve() {
                Some(solve) => self.act_on_selected(solve, action),
                None if self.logbook.is_loading() => {
                    self.say(Tone::Quiet, "The solves are still loading")
                }
                None => self.say(Tone::Quiet, "This session has no solves yet"),
            },
        }
    }
}
