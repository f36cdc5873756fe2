//! Reads a Unix terminal.
//!
//! crossterm's own reader takes a terminal's replies for keys, and waits for ever for the end of a
//! sequence. So the bytes are cut into sequences here, and only then interpreted.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::loop_event;
use super::tokenizer::{InputToken, Tokenizer};
use crate::app::Now;
use crate::terminal::{ExitReason, LoopEvent, now};

pub fn start(events: Sender<LoopEvent>) {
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
        let (mut tokenizer, mut last) = (Tokenizer::default(), now());
        loop {
            let arrival = match tokenizer.deadline() {
                Some(due) => arrivals.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => arrivals.recv().map_err(RecvTimeoutError::from),
            };
            let tokens = match arrival {
                Ok((bytes, now)) => {
                    last = now;
                    tokenizer.feed(&bytes, now.instant)
                }
                Err(RecvTimeoutError::Timeout) => tokenizer.flush(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            for event in tokens.into_iter().filter_map(|it| interpret(it, last)) {
                let _ = events.send(event);
            }
        }
        let _ = events.send(LoopEvent::End(ExitReason::TerminalGone));
    });
}

pub(super) fn interpret(token: InputToken, now: Now) -> Option<LoopEvent> {
    match token {
        InputToken::Paste(bytes) => loop_event(
            Event::Paste(String::from_utf8_lossy(&bytes).into_owned()),
            now,
        ),
        InputToken::Reply(bytes) => Some(LoopEvent::Reply(bytes)),
        InputToken::Event(bytes) if is_mouse_off_screen(&bytes) => None,
        InputToken::Event(bytes) => {
            let event = terminput::Event::parse_from(&bytes).ok()??;
            loop_event(terminput_crossterm::to_crossterm(event).ok()?, now)
        }
    }
}

/// Cells count from 1, and the parser overflows on a report of row or column 0.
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
