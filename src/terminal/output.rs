//! The thread that makes images and writes frames, so that a slow link costs frames and never keys.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::graphics::{Encoder, PlacedImage};
use super::tty::{self, Modes};
use super::{ExitReason, LoopEvent};

pub struct Output {
    frames: Sender<OutputFrame>,
    /// Whether a frame is on its way, until [`LoopEvent::Written`].
    pub is_busy: bool,
}

pub struct OutputFrame {
    pub text: String,
    /// Those that are not on the screen already.
    pub images: Vec<PlacedImage>,
    pub modes: Modes,
}

impl Output {
    pub fn start(events: Sender<LoopEvent>) -> Self {
        let (frames, queue) = mpsc::channel();
        thread::spawn(move || {
            let mut encoder = Encoder::default();
            for frame in queue {
                let _ = events.send(match write_frame(&frame, &mut encoder) {
                    Ok(()) => LoopEvent::Written,
                    Err(_) => LoopEvent::End(ExitReason::TerminalGone),
                });
            }
        });
        Self {
            frames,
            is_busy: false,
        }
    }

    pub fn send(&mut self, frame: OutputFrame) {
        self.is_busy = self.frames.send(frame).is_ok();
    }
}

/// The text goes first, so that it does not wait for the image to be made.
fn write_frame(frame: &OutputFrame, encoder: &mut Encoder) -> io::Result<()> {
    tty::show(&frame.text, frame.modes)?;
    let images: String = frame.images.iter().map(|it| encoder.encode(it)).collect();
    match images.is_empty() {
        true => Ok(()),
        false => tty::show(&images, frame.modes),
    }
}
