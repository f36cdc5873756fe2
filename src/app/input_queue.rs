//! Inputs that wait while an earlier key needs a job or the disk.

use std::collections::VecDeque;
use std::time::Instant;

use super::effect::Input;
use super::keys::Key;

#[derive(Default)]
pub struct InputQueue(VecDeque<(Input, Instant)>);

impl InputQueue {
    pub fn push(&mut self, input: Input, arrived_at: Instant) {
        self.0.push_back((input, arrived_at));
    }

    /// Puts a key before everything that is waiting.
    pub fn push_front(&mut self, key: Key, arrived_at: Instant) {
        self.0.push_front((Input::Key(key), arrived_at));
    }

    pub fn pop(&mut self) -> Option<(Input, Instant)> {
        self.0.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a Ctrl-C that arrives now quits at once. The first one waits behind other keys, so
    /// that their moves are saved. A second one does not, in case the job never ends.
    pub fn lets_interrupt_through(&self) -> bool {
        let is_interrupt = |it: &(Input, Instant)| matches!(it.0, Input::Key(Key::INTERRUPT));
        self.is_empty() || self.0.iter().any(is_interrupt)
    }
}
