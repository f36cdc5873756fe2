//! The thread that writes frames, so that a slow link costs frames and never keys.

use std::sync::mpsc::{self, Sender};
use std::thread;

use super::session::{self, Modes};
use super::{Ending, Message};

pub struct Output {
    frames: Sender<(String, Modes)>,
    /// Whether a frame is on its way, until [`Message::Written`].
    pub is_busy: bool,
}

impl Output {
    pub fn start(messages: Sender<Message>) -> Self {
        let (frames, queue) = mpsc::channel::<(String, Modes)>();
        thread::spawn(move || {
            for (frame, modes) in queue {
                let _ = messages.send(match session::show(&frame, modes) {
                    Ok(()) => Message::Written,
                    Err(_) => Message::End(Ending::TerminalGone),
                });
            }
        });
        Self {
            frames,
            is_busy: false,
        }
    }

    pub fn send(&mut self, frame: String, modes: Modes) {
        self.is_busy = self.frames.send((frame, modes)).is_ok();
    }
}
