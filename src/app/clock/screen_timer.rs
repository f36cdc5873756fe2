//! Timing a solve of the cube on the screen, in a race or in a drill.

use std::time::{Duration, Instant};

use crate::app::game::Change;
use crate::puzzle::{AnyMove, PuzzleMove};
use crate::timing::{self, TimedMove};

#[derive(Clone, Debug)]
pub struct ScreenTimer {
    scrambled_at: Instant,
    /// When the first turn was made. Turning the whole cube does not count.
    started_at: Option<Instant>,
    log: Vec<TimedMove<AnyMove>>,
    turns: usize,
}

impl ScreenTimer {
    pub const fn new(scrambled_at: Instant) -> Self {
        Self {
            scrambled_at,
            started_at: None,
            log: Vec::new(),
            turns: 0,
        }
    }

    pub const fn scrambled_at(&self) -> Instant {
        self.scrambled_at
    }

    pub const fn started_at(&self) -> Option<Instant> {
        self.started_at
    }

    /// The time before the first turn, or until `now` if there has been none.
    pub fn inspection(&self, now: Instant) -> Duration {
        self.started_at.unwrap_or(now) - self.scrambled_at
    }

    /// The time since the first turn.
    pub fn solving_ms(&self, now: Instant) -> Option<u32> {
        self.started_at.map(|start| timing::whole_ms(now - start))
    }

    pub fn log(&self) -> &[TimedMove<AnyMove>] {
        &self.log
    }

    /// Unlike the history's count, this has the turns that were undone, and their undoing.
    pub const fn turns(&self) -> usize {
        self.turns
    }

    pub fn follow(&mut self, change: &Change<AnyMove>, is_solved: bool, now: Instant) {
        match change {
            Change::None | Change::Jumped => {}
            Change::Turned(mv) => self.add(*mv, now),
            Change::Amended(mv) => {
                let typed = self.log.pop();
                self.turns -= timing::count_turns(typed.as_slice());
                self.add(*mv, now);
                // A move has the time of its first key, unless its last key ends the solve.
                if let (Some(typed), Some(last), false) = (typed, self.log.last_mut(), is_solved) {
                    last.ms = typed.ms;
                }
            }
            Change::Travelled { moves, .. } => moves.iter().for_each(|&mv| self.add(mv, now)),
        }
    }

    fn add(&mut self, mv: AnyMove, now: Instant) {
        if !mv.is_rotation() {
            self.started_at.get_or_insert(now);
            self.turns += 1;
        }
        let ms = self.solving_ms(now).unwrap_or(0);
        self.log.push(TimedMove { mv, ms });
    }
}
