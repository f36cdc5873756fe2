//! Playing the moves ahead.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::game::{Change, Pace, Refusal};
use super::{Game, Playable};
use crate::notation::Algorithm;
use crate::timing::TimedMove;

/// The speeds of playback, in moves a second.
pub const SPEEDS: [f32; 10] = [0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 10.0, 15.0, 30.0, 60.0];
pub const DEFAULT_SPEED: usize = 4;

/// An algorithm with more moves than this is made at once.
const LONGEST_PLAYED: usize = 500;

const SLOWEST_TURN: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
pub struct Playback {
    pub due: Instant,
    /// Whether the user asked for these moves to be made, so that other moves come after them.
    is_entered: bool,
    /// When the later moves of a replay are due. Other playback follows the speed.
    schedule: Option<VecDeque<Instant>>,
}

impl Playback {
    const fn at_speed(due: Instant, is_entered: bool) -> Self {
        Self {
            due,
            is_entered,
            schedule: None,
        }
    }

    pub const fn is_replay(&self) -> bool {
        self.schedule.is_some()
    }
}

impl<P: Playable> Game<P> {
    /// Lays an algorithm into the history as one entry, and plays it.
    pub fn enter(&mut self, algorithm: &Algorithm<P::Move>, pace: Pace) -> Change<P::Move> {
        self.lay(algorithm);
        self.playback = Some(Playback::at_speed(pace.now, true));
        if algorithm.moves().len() > LONGEST_PLAYED {
            return self.land(pace);
        }
        self.play_due(pace).unwrap_or(Change::None)
    }

    /// Lays an algorithm ahead, and leaves it there.
    pub fn lay(&mut self, algorithm: &Algorithm<P::Move>) {
        self.withdraw();
        self.is_just_laid = self.history.cursor() < self.history.len();
        self.history.lay(algorithm);
        (self.playback, self.typed) = (None, None);
    }

    /// Makes the rest of an entered algorithm at once.
    pub fn land(&mut self, pace: Pace) -> Change<P::Move> {
        let entered = self.playback.take_if(|playback| playback.is_entered);
        let pace = Pace {
            turn: Duration::ZERO,
            ..pace
        };
        let change = entered.and_then(|_| self.travel(&|it| it.go_to(it.len()), pace));
        change.unwrap_or(Change::None)
    }

    /// Plays the moves ahead, which are those of `log`, at the log's times from `start`.
    pub fn replay(&mut self, log: &[TimedMove], start: Instant) {
        let due = |timed: &TimedMove| start + Duration::from_millis(timed.ms.into());
        let mut schedule: VecDeque<Instant> = log.iter().map(due).collect();
        self.playback = schedule.pop_front().map(|due| Playback {
            due,
            is_entered: false,
            schedule: Some(schedule),
        });
    }

    pub(super) fn toggle_playback(&mut self, pace: Pace) -> Result<(), Refusal> {
        if self.playback.take().is_none() {
            if self.history.cursor() == self.history.len() {
                return Err("No moves ahead to play");
            }
            self.playback = Some(Playback::at_speed(pace.now, false));
        }
        Ok(())
    }

    /// Makes the next move, if its time has come.
    pub fn play_due(&mut self, mut pace: Pace) -> Option<Change<P::Move>> {
        let mut playback = self.playback.take_if(|playback| playback.due <= pace.now)?;
        if let Some(schedule) = &mut playback.schedule {
            playback.due = schedule.pop_front().unwrap_or(pace.now);
        } else {
            // Counting from when it was due keeps the speed true, unless the app was held up.
            playback.due = (playback.due + pace.beat).max(pace.now + pace.beat / 2);
            if !pace.turn.is_zero() {
                pace.turn = pace.beat.mul_f32(0.8).min(SLOWEST_TURN);
            }
        }
        let change = self.travel(&|history| _ = history.step_forward(), pace);
        self.playback = (self.history.cursor() < self.history.len()).then_some(playback);
        change
    }
}
