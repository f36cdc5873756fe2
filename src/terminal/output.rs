//! The thread that makes images and writes frames, so that a slow link costs frames and never keys.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::graphics::{Encoder, Placement};
use super::session::{self, Modes};
use super::{Ending, Message};

pub struct Output {
    frames: Sender<Parcel>,
    /// Whether a frame is on its way, until [`Message::Written`].
    pub is_busy: bool,
}

/// One frame.
pub struct Parcel {
    pub text: String,
    /// There is none if the image on the screen is still right.
    pub image: Option<Placement>,
    pub modes: Modes,
}

impl Output {
    pub fn start(messages: Sender<Message>) -> Self {
        let (frames, queue) = mpsc::channel();
        thread::spawn(move || {
            let mut encoder = Encoder::default();
            for parcel in queue {
                let _ = messages.send(match deliver(&parcel, &mut encoder) {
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

    pub fn send(&mut self, parcel: Parcel) {
        self.is_busy = self.frames.send(parcel).is_ok();
    }
}

/// The text goes first, so that it does not wait for the image to be made.
fn deliver(parcel: &Parcel, encoder: &mut Encoder) -> io::Result<()> {
    session::show(&parcel.text, parcel.modes)?;
    match &parcel.image {
        Some(image) => session::show(&encoder.encode(image), parcel.modes),
        None => Ok(()),
    }
}
