//! When each of the moves ahead is played.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::app::context::Pace;

const SLOWEST_TURN: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
pub struct Playback {
    due: Instant,
    source: Tempo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tempo {
    History,
    /// The user asked for these moves to be made, so other moves come after them.
    Entered,
    /// A replay, with the times at which its later moves are due.
    Log(VecDeque<Instant>),
}

impl Playback {
    pub(super) const fn new(due: Instant, source: Tempo) -> Self {
        Self { due, source }
    }

    pub(super) fn scheduled(mut schedule: VecDeque<Instant>) -> Option<Self> {
        Some(Self::new(schedule.pop_front()?, Tempo::Log(schedule)))
    }

    pub const fn due(&self) -> Instant {
        self.due
    }

    pub const fn is_entered(&self) -> bool {
        matches!(self.source, Tempo::Entered)
    }

    pub const fn is_replay(&self) -> bool {
        matches!(self.source, Tempo::Log(_))
    }

    /// Goes on to the next move, and gives the pace at which to show the one that was due.
    pub(super) fn step(&mut self, mut pace: Pace) -> Pace {
        if let Tempo::Log(schedule) = &mut self.source {
            self.due = schedule.pop_front().unwrap_or(pace.now);
        } else {
            // Counting from when it was due keeps the speed true, unless the app was held up.
            self.due = (self.due + pace.beat).max(pace.now + pace.beat / 2);
            if !pace.turn.is_zero() {
                pace.turn = pace.beat.mul_f32(0.8).min(SLOWEST_TURN);
            }
        }
        pace
    }
}
