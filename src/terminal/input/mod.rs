//! Reads the terminal, and stamps each event with the time at which it came.
//!
//! The reading thread is never joined, since a read cannot be interrupted.

mod keys;
#[cfg(any(windows, test))]
mod paste;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod tokenizer;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use crossterm::event::{Event, MouseEventKind};

use super::LoopEvent;
use crate::app::{Input, Now};
#[cfg(unix)]
pub use unix::start;
#[cfg(windows)]
pub use windows::start;

fn loop_event(event: Event, now: Now) -> Option<LoopEvent> {
    match event {
        Event::Key(event) => Some(LoopEvent::Input(keys::input(event)?, now)),
        Event::Paste(text) => Some(LoopEvent::Input(Input::Paste(text), now)),
        Event::Mouse(event) if event.kind != MouseEventKind::Moved => {
            Some(LoopEvent::Mouse(event, now))
        }
        Event::Resize(..) => Some(LoopEvent::Resized),
        Event::Mouse(_) | Event::FocusGained | Event::FocusLost => None,
    }
}
