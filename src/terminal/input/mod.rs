//! Reads the terminal, and stamps each event with the time at which it came.
//!
//! The reading thread is never joined, since a read cannot be interrupted.

#[cfg(unix)]
mod framer;
mod keys;

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{Event, MouseEventKind};

use super::{Ending, Message, now};
use crate::app::{Input, Now};

/// crossterm's own reader takes a terminal's replies for keys, and waits for ever for the end of a
/// sequence. So the bytes are cut into sequences here, and only then interpreted.
#[cfg(unix)]
pub fn start(messages: Sender<Message>) {
    use std::io::{self, ErrorKind, Read};
    use std::sync::mpsc::{self, RecvTimeoutError};
    use std::time::{Duration, Instant};

    let (reads, arrivals) = mpsc::channel();
    thread::spawn(move || {
        let mut block = vec![0; 1 << 16];
        loop {
            match io::stdin().read(&mut block) {
                Ok(count @ 1..) => _ = reads.send((block[..count].to_vec(), now())),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                // Another program has left the terminal non-blocking.
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    thread::sleep(Duration::from_millis(2));
                }
                _ => return,
            }
        }
    });
    thread::spawn(move || {
        let (mut framer, mut last) = (framer::Framer::default(), now());
        loop {
            let arrival = match framer.deadline() {
                Some(due) => arrivals.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => arrivals.recv().map_err(RecvTimeoutError::from),
            };
            let pieces = match arrival {
                Ok((bytes, now)) => {
                    last = now;
                    framer.feed(&bytes, now.instant)
                }
                Err(RecvTimeoutError::Timeout) => framer.give_up(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            for message in pieces.into_iter().filter_map(|it| interpret(it, last)) {
                let _ = messages.send(message);
            }
        }
        let _ = messages.send(Message::End(Ending::TerminalGone));
    });
}

#[cfg(unix)]
fn interpret(piece: framer::Piece, now: Now) -> Option<Message> {
    match piece {
        framer::Piece::Paste(bytes) => message(
            Event::Paste(String::from_utf8_lossy(&bytes).into_owned()),
            now,
        ),
        framer::Piece::Reply(bytes) => Some(Message::Reply(bytes)),
        framer::Piece::Event(bytes) if is_mouse_off_screen(&bytes) => None,
        framer::Piece::Event(bytes) => {
            let event = terminput::Event::parse_from(&bytes).ok()??;
            message(terminput_crossterm::to_crossterm(event).ok()?, now)
        }
    }
}

/// Cells count from 1, and the parser overflows on a report of row or column 0.
#[cfg(unix)]
fn is_mouse_off_screen(report: &[u8]) -> bool {
    let is_zero = |number: &[u8]| number.iter().all(|byte| b"+0".contains(byte));
    match report {
        [_, b'[', b'M', _, place @ ..] => place.contains(&b' '),
        [_, b'[', numbers @ .., b'M' | b'm'] => {
            numbers.split(|&it| it == b';').skip(1).take(2).any(is_zero)
        }
        _ => false,
    }
}

#[cfg(not(unix))]
pub fn start(messages: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            if let Some(message) = message(event, now()) {
                let _ = messages.send(message);
            }
        }
        let _ = messages.send(Message::End(Ending::TerminalGone));
    });
}

fn message(event: Event, now: Now) -> Option<Message> {
    match event {
        Event::Key(event) => Some(Message::Input(keys::input(event)?, now)),
        Event::Paste(text) => Some(Message::Input(Input::Paste(text), now)),
        Event::Mouse(event) if event.kind != MouseEventKind::Moved => {
            Some(Message::Mouse(event, now))
        }
        Event::Resize(..) => Some(Message::Resized),
        Event::Mouse(_) | Event::FocusGained | Event::FocusLost => None,
    }
}

#[cfg(all(test, unix))]
mod tests;
