//! Cuts the terminal's bytes into keys, mouse reports, pastes and replies.
//!
//! Whatever has begun has a deadline, so that a sequence that never ends cannot deaden the keys.

use std::mem;
use std::time::{Duration, Instant};

use crate::notation::MAX_BYTES;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long Esc waits to see whether it begins a sequence.
const ESCAPE_WAIT: Duration = Duration::from_millis(40);
const LONGEST_WAIT: Duration = Duration::from_millis(600);
/// Bytes that come closer together than this, or in larger reads than that, were not typed.
const SHORTEST_KEY_GAP: Duration = Duration::from_millis(15);
const LONGEST_KEY: usize = 7;
/// More of a reply is not kept.
const LONGEST_REPLY: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    /// A key or a mouse report.
    Event(Vec<u8>),
    Paste(Vec<u8>),
    /// An answer to a query, whoever asked.
    Reply(Vec<u8>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ground,
    /// In a character of several bytes, which may follow Esc.
    Character,
    Escape,
    /// After `ESC [` or `ESC O`.
    Sequence,
    /// After `ESC ]`, `ESC P` or `ESC _`, until the terminator.
    String,
    Paste,
}

#[derive(Default)]
pub struct Framer {
    state: State,
    held: Vec<u8>,
    /// How much of an unended paste came faster than anyone types.
    pasted: usize,
    /// Whether a paste was given up, so that its rest may yet come.
    has_cut_paste: bool,
    /// When what is held began, or last went on faster than anyone types.
    waiting_since: Option<Instant>,
    last_read: Option<Instant>,
    pieces: Vec<Piece>,
}

impl Framer {
    /// When to call [`give_up`](Self::give_up), if nothing more has come.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match self.state {
            State::Ground => return None,
            State::Escape => ESCAPE_WAIT,
            _ => LONGEST_WAIT,
        };
        Some(self.waiting_since? + wait)
    }

    pub fn feed(&mut self, bytes: &[u8], at: Instant) -> Vec<Piece> {
        while self.deadline().is_some_and(|deadline| deadline < at) {
            self.pieces = self.give_up();
        }
        let follows_closely = self
            .last_read
            .replace(at)
            .is_some_and(|it| at < it + SHORTEST_KEY_GAP);
        let mut is_untyped = follows_closely || bytes.len() > LONGEST_KEY;
        let ends_paste = || {
            let mut marks = bytes.windows(PASTE_END.len());
            marks.find(|&it| it == PASTE_START || it == PASTE_END) == Some(PASTE_END)
        };
        if self.has_cut_paste && self.state == State::Ground && ends_paste() {
            (self.state, self.has_cut_paste) = (State::Paste, false);
        }
        for &byte in bytes {
            is_untyped |= self.state == State::Ground;
            self.advance(byte);
        }
        if is_untyped {
            (self.waiting_since, self.pasted) = (Some(at), self.held.len());
        }
        mem::take(&mut self.pieces)
    }

    /// Ends what has begun.
    pub fn give_up(&mut self) -> Vec<Piece> {
        match self.state {
            State::Paste => {
                let typed = self.held.split_off(self.pasted.min(self.held.len()));
                self.finish(Piece::Paste);
                self.has_cut_paste = true;
                typed.into_iter().for_each(|byte| self.advance(byte));
            }
            // Esc, or Alt with a key that also opens a string.
            State::Escape | State::String if self.held.len() <= 2 => self.finish(Piece::Event),
            _ => self.drop_held(),
        }
        mem::take(&mut self.pieces)
    }

    fn advance(&mut self, byte: u8) {
        match self.state {
            State::Ground if byte == ESC => self.hold(byte, State::Escape),
            State::Escape if byte == ESC => {
                self.finish(Piece::Event);
                self.hold(byte, State::Escape);
            }
            State::Escape if b"[O".contains(&byte) => self.hold(byte, State::Sequence),
            State::Escape if b"]P_".contains(&byte) => self.hold(byte, State::String),
            State::Ground | State::Escape | State::Character => self.advance_character(byte),
            State::Sequence => self.advance_sequence(byte),
            State::String => self.advance_string(byte),
            State::Paste => self.advance_paste(byte),
        }
    }

    fn advance_character(&mut self, byte: u8) {
        let was_begun = self.state == State::Character;
        self.hold(byte, State::Character);
        match str::from_utf8(&self.held).map_err(|error| error.error_len()) {
            Ok(_) => self.finish(Piece::Event),
            Err(None) => {}
            Err(Some(_)) if was_begun => self.start_over(&[byte]),
            Err(Some(_)) => self.drop_held(),
        }
    }

    fn advance_sequence(&mut self, byte: u8) {
        if byte < b' ' {
            return self.start_over(&[byte]);
        }
        self.hold(byte, State::Sequence);
        match self.held[1..] {
            // The oldest form of mouse report has three bytes of any value.
            [b'[', b'M', _, _, _] => self.finish(Piece::Event),
            // Linux's console doubles the bracket of its function keys.
            [b'[', b'M', ..] | [b'[', b'['] | [.., b' '..=b'?'] => {}
            _ if self.held == PASTE_START => {
                self.held.clear();
                (self.state, self.pasted) = (State::Paste, 0);
            }
            [b'[', b'?' | b'>' | b'=', ..] | [b'[', .., b't' | b'n' | b'y'] => {
                self.finish(Piece::Reply);
            }
            _ => self.finish(Piece::Event),
        }
    }

    fn advance_string(&mut self, byte: u8) {
        let is_after_escape = self.held.last() == Some(&ESC);
        match byte {
            b'\\' if is_after_escape => {
                self.held.pop();
                self.finish(Piece::Reply);
            }
            _ if is_after_escape => self.start_over(&[ESC, byte]),
            BELL => self.finish(Piece::Reply),
            ESC => self.held.push(byte),
            // Such as Ctrl-C.
            ..b' ' => self.start_over(&[byte]),
            _ => self.hold(byte, State::String),
        }
    }

    fn advance_paste(&mut self, byte: u8) {
        // Enough is kept for the text to be refused as too long, and for the end to be seen.
        if self.held.len() > MAX_BYTES + 2 * PASTE_END.len() {
            self.held.remove(MAX_BYTES + 1);
        }
        self.held.push(byte);
        if self.held.ends_with(PASTE_END) {
            self.held.truncate(self.held.len() - PASTE_END.len());
            self.finish(Piece::Paste);
        }
    }

    fn hold(&mut self, byte: u8, state: State) {
        self.held.truncate(LONGEST_REPLY);
        self.held.push(byte);
        self.state = state;
    }

    fn finish(&mut self, piece: fn(Vec<u8>) -> Piece) {
        self.pieces.push(piece(mem::take(&mut self.held)));
        self.state = State::Ground;
    }

    fn drop_held(&mut self) {
        self.held.clear();
        self.state = State::Ground;
    }

    /// Drops what has begun, since `bytes` cannot be part of it.
    fn start_over(&mut self, bytes: &[u8]) {
        self.drop_held();
        bytes.iter().for_each(|&byte| self.advance(byte));
    }
}
