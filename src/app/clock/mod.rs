//! Timing solves: on a real puzzle from the keyboard, and on the screen by its moves.

mod hardware_timer;
mod scramble_guide;
mod screen_timer;
mod smart_timer;
mod stopwatch;

use std::time::{Duration, Instant};

use super::LinkStatus;
use super::action::{Action, TabAction, TimerAction};
use super::context::{Context, Tone};
use super::effect::{AppRequest, Effect, Input};
use super::footer::{FooterItem, item};
use super::keys::{Entry, Group, Key, Named, Scope};
use crate::language::{Message, message, tr};
pub use scramble_guide::Scramble;
pub use screen_timer::ScreenTimer;
pub use smart_timer::{SmartSolve, SmartTimer};
pub use stopwatch::{ClockPhase, Reading, Routine, next_tick};
use stopwatch::{LONGEST_REPEAT_GAP, Stopwatch, USUAL_REPEAT_DELAY};

/// A hand that stops the clock hits several keys. Those within this time do nothing.
const MASHING_TIME: Duration = Duration::from_millis(200);

/// A letter before the start, and one so soon after it, show that the Space was one between words.
const WORD_GAP: Duration = Duration::from_millis(500);

/// When a judge calls out the time of inspection.
pub const CALLS: [Duration; 2] = [Duration::from_secs(8), Duration::from_secs(12)];

pub const ABANDONED: Message = message("The clock is stopped, and this solve is not recorded");

const START_OR_STOP: Action = Action::Tab(TabAction::Stopwatch);
const CANCEL: Action = Action::Tab(TabAction::Cancel);

/// The stopwatch, and the rules for which keys are its own.
#[derive(Default)]
pub struct KeyTimer {
    stopwatch: Stopwatch,
    stopped_at: Option<Instant>,
    /// The keys that came down in stopping the clock, and until when each counts as held.
    mashed: Vec<(Key, Instant)>,
    reading: Option<Reading>,
    calls_made: usize,
    /// Whether the last key before the start was a letter.
    follows_letter: bool,
    /// Whether the hands are on a hardware timer that is not yet ready.
    has_hands_on: bool,
    /// When a hardware timer last began an inspection.
    hardware_inspection: Option<Instant>,
}

impl KeyTimer {
    /// A clock whose key has just been pressed for something else, and may still be down.
    pub fn with_key_down(now: Instant) -> Self {
        let mut clock = Self {
            stopped_at: Some(now),
            ..Self::default()
        };
        clock.stopwatch.ignore_repeats(now);
        clock
    }

    pub const fn phase(&self) -> ClockPhase {
        self.stopwatch.phase
    }

    pub const fn routine(&self) -> Routine {
        self.stopwatch.routine
    }

    pub const fn has_releases(&self) -> bool {
        self.stopwatch.has_releases
    }

    /// Whether its key or the hands are down, and have yet to be held long enough.
    pub const fn is_holding(&self) -> bool {
        self.stopwatch.holding_since.is_some() && self.has_releases() || self.has_hands_on
    }

    /// When each phase of the running solve ended.
    pub fn splits(&self) -> &[u32] {
        &self.stopwatch.splits
    }

    pub fn is_busy(&self) -> bool {
        self.stopwatch.is_busy()
    }

    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        self.stopwatch.next_change(now)
    }

    pub fn cancel(&mut self) {
        self.stopwatch.cancel();
    }

    /// The smart cube has its scramble.
    fn await_first_turn(&mut self, at: Instant) {
        self.stopwatch.await_first_turn(at);
    }

    /// Does nothing if the clock is running already.
    fn start(&mut self, at: Instant) {
        if !matches!(self.phase(), ClockPhase::Running { .. }) {
            self.stopwatch.start(at);
        }
    }

    /// A key that was on its way to stop the clock does nothing.
    fn finish(&mut self, at: Instant) -> Option<Reading> {
        self.stopped_at = Some(at);
        self.stopwatch.ignore_repeats(at);
        self.stopwatch.finish(at)
    }

    /// Sets how the next solve is timed.
    pub fn set_routine(&mut self, routine: Routine) {
        let has_lost_cube = self.routine().starts_by_turn && !routine.starts_by_turn;
        let has_timer = |routine: Routine| routine.hardware_timer == LinkStatus::Connected;
        let has_lost_timer = has_timer(self.routine()) && !has_timer(routine);
        let is_running = matches!(self.phase(), ClockPhase::Running { .. });
        // A timer that is only out of range still has the time of a running solve.
        let has_no_end = self.is_worked_by_hardware() && routine.hardware_timer == LinkStatus::Off;
        if (has_lost_cube || has_lost_timer) && !is_running || has_no_end {
            self.cancel();
        }
        self.has_hands_on &= has_timer(routine);
        self.stopwatch.routine = routine;
    }

    /// Gives the solve that has just ended, if one has.
    pub fn advance(&mut self, context: &mut Context) -> Option<Reading> {
        self.stopwatch.hold = context.settings.hold_to_start;
        let reading = self.stopwatch.settle(context.now.instant);
        self.keep_reading(reading, context);
        let calls = match self.phase() {
            ClockPhase::Inspecting { since }
            | ClockPhase::Ready {
                inspecting_since: Some(since),
            } => CALLS.partition_point(|&call| context.now.instant - since >= call),
            _ => 0,
        };
        if calls > std::mem::replace(&mut self.calls_made, calls) {
            context.effect(Effect::Bell);
        }
        self.reading.take()
    }

    pub fn footer(&self) -> Vec<FooterItem> {
        let is_running = matches!(self.phase(), ClockPhase::Running { .. });
        if self.is_worked_by_hardware() {
            return vec![item(CANCEL, tr!("cancel"))];
        }
        if self.routine().starts_by_turn && !is_running {
            return vec![item(CANCEL, tr!("back"))];
        }
        let label = if is_running {
            tr!("stop")
        } else {
            tr!("start")
        };
        vec![item(START_OR_STOP, label), item(CANCEL, tr!("cancel"))]
    }

    /// Says whether the input is the clock's: its own key, or nearly anything while it is in use.
    pub fn intercept(
        &mut self,
        input: &Input,
        at: Instant,
        scope: Scope,
        context: &mut Context,
    ) -> bool {
        let is_own = |key: Key| context.keys.action(key, scope) == Some(START_OR_STOP);
        let is_used = match *input {
            Input::Key(key) => self.press(key, at, scope, context),
            // Keys that are hit at once can look like a paste, and a palm can come down on Alt.
            Input::OtherKey | Input::Paste(_) | Input::AfterEscape(Key::Named(Named::Esc))
                if self.is_busy() =>
            {
                let reading = self.stopwatch.stop(at);
                self.keep_reading(reading, context);
                true
            }
            Input::AfterEscape(key) if self.is_busy() => self.press(key, at, scope, context),
            Input::Repeat(key) => {
                // Only a terminal that reports releases marks its repeats.
                self.stopwatch.has_releases |= self.stopwatch.holding_since.is_some();
                is_own(key) || self.is_busy()
            }
            Input::Release(key) => {
                self.mashed.retain(|&(held, _)| held != key);
                if is_own(key) {
                    self.stopwatch.release(at);
                } else if !self.is_busy() {
                    self.stopwatch.has_releases = true;
                }
                true
            }
            Input::Action(START_OR_STOP) => {
                self.click(context);
                true
            }
            Input::Action(CANCEL) => self.abandon(context),
            Input::Action(_) => self.is_busy(),
            Input::OtherKey | Input::Paste(_) | Input::AfterEscape(_) => false,
            Input::Store(_) | Input::SmartCube(_) | Input::HardwareTimer(_) | Input::Tick => false,
        };
        // Whatever the input opens, no inspection or late tap may go on behind it.
        if !is_used && !matches!(input, Input::OtherKey) {
            self.cancel();
        }
        is_used
    }

    /// A click does what a press and its release would.
    pub fn click(&mut self, context: &mut Context) {
        let now = context.now.instant;
        let is_double = self
            .stopped_at
            .is_some_and(|at| now < at + USUAL_REPEAT_DELAY);
        if !is_double {
            let reading = self.stopwatch.click(now);
            self.keep_reading(reading, context);
        }
    }

    fn abandon(&mut self, context: &mut Context) -> bool {
        let was_busy = self.is_busy();
        let is_running = matches!(self.phase(), ClockPhase::Running { .. });
        if is_running || was_busy && !self.routine().starts_by_turn {
            context.say(Tone::Plain, ABANDONED.to_string());
        }
        if was_busy {
            self.cancel();
        }
        was_busy
    }

    fn press(&mut self, key: Key, at: Instant, scope: Scope, context: &mut Context) -> bool {
        let action = context.keys.action(key, scope);
        let group = action.and_then(Entry::of).map(|entry| entry.group);
        let is_harmless = matches!(group, Some(Group::General | Group::Lists))
            && action != Some(TabAction::Undo.into());
        if self.is_part_of_stopping(key, at, is_harmless) {
            return true;
        }
        let reading = match action {
            Some(START_OR_STOP) => self.stopwatch.press(at),
            Some(CANCEL) => return self.abandon(context),
            // The last solve is out of sight during inspection.
            Some(Action::Timer(TimerAction::Solve(_)))
                if matches!(self.phase(), ClockPhase::Inspecting { .. })
                    && !self.routine().starts_by_turn =>
            {
                return true;
            }
            _ if !matches!(self.phase(), ClockPhase::Running { .. }) => {
                self.follows_letter = matches!(key, Key::Char(symbol) if symbol.is_alphabetic());
                return false;
            }
            _ if let (ClockPhase::Running { since, .. }, Key::Char(symbol)) =
                (self.phase(), key)
                && self.follows_letter
                && symbol.is_alphanumeric()
                && at < since + WORD_GAP
                && !self.routine().starts_by_turn =>
            {
                context.request(AppRequest::IgnoreTyping);
                return self.abandon(context);
            }
            _ => {
                self.mashed.push((key, at + USUAL_REPEAT_DELAY));
                self.stopwatch.stop(at)
            }
        };
        self.keep_reading(reading, context);
        true
    }

    /// Whether the key came down with the one that stopped the clock, and so is to be ignored.
    /// `is_harmless` says that it could not mark, delete or start anything.
    fn is_part_of_stopping(&mut self, key: Key, at: Instant, is_harmless: bool) -> bool {
        self.mashed.retain(|&(_, until)| at < until);
        let is_held = self.mashed.extract_if(.., |(held, _)| *held == key).count() > 0;
        let is_just_stopped = self
            .stopped_at
            .is_some_and(|stopped| at < stopped + MASHING_TIME);
        let is_mashed = is_held || is_just_stopped && !is_harmless;
        let wait = if is_held {
            LONGEST_REPEAT_GAP
        } else {
            USUAL_REPEAT_DELAY
        };
        self.mashed.extend(is_mashed.then_some((key, at + wait)));
        is_mashed
    }

    fn keep_reading(&mut self, reading: Option<Reading>, context: &mut Context) {
        if self.is_busy() {
            context.dismiss_notice();
        }
        if reading.is_some() {
            self.follows_letter = false;
            (self.stopped_at, self.reading) = (Some(context.now.instant), reading);
        }
    }
}
