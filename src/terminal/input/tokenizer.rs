//! Cuts the terminal's bytes into keys, mouse reports, pastes and replies.
//!
//! An unfinished sequence has a deadline, so that one that never ends cannot block later keys.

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
pub enum InputToken {
    /// A key or a mouse report.
    Event(Vec<u8>),
    Paste(Vec<u8>),
    /// An answer to a query, whoever asked.
    Reply(Vec<u8>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum SequenceState {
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
pub struct Tokenizer {
    state: SequenceState,
    held: Vec<u8>,
    /// How much of an unended paste came faster than anyone types.
    pasted: usize,
    /// Whether a paste passed its deadline, so that the rest of it may still arrive.
    has_cut_paste: bool,
    /// When the unfinished sequence began, or last grew faster than anyone types.
    waiting_since: Option<Instant>,
    last_read: Option<Instant>,
    tokens: Vec<InputToken>,
}

impl Tokenizer {
    /// When to call [`flush`](Self::flush), if nothing more has come.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match self.state {
            SequenceState::Ground => return None,
            SequenceState::Escape => ESCAPE_WAIT,
            _ => LONGEST_WAIT,
        };
        Some(self.waiting_since? + wait)
    }

    pub fn feed(&mut self, bytes: &[u8], at: Instant) -> Vec<InputToken> {
        while self.deadline().is_some_and(|deadline| deadline < at) {
            self.tokens = self.flush();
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
        if self.has_cut_paste && self.state == SequenceState::Ground && ends_paste() {
            (self.state, self.has_cut_paste) = (SequenceState::Paste, false);
        }
        for &byte in bytes {
            is_untyped |= self.state == SequenceState::Ground;
            self.advance(byte);
        }
        if is_untyped {
            (self.waiting_since, self.pasted) = (Some(at), self.held.len());
        }
        mem::take(&mut self.tokens)
    }

    /// Ends the unfinished sequence or paste.
    pub fn flush(&mut self) -> Vec<InputToken> {
        match self.state {
            SequenceState::Paste => {
                let typed = self.held.split_off(self.pasted.min(self.held.len()));
                self.finish(InputToken::Paste);
                self.has_cut_paste = true;
                typed.into_iter().for_each(|byte| self.advance(byte));
            }
            // Esc, or Alt with a key that also opens a string.
            SequenceState::Escape | SequenceState::String if self.held.len() <= 2 => {
                self.finish(InputToken::Event)
            }
            _ => self.drop_held(),
        }
        mem::take(&mut self.tokens)
    }

    fn advance(&mut self, byte: u8) {
        match self.state {
            SequenceState::Ground if byte == ESC => self.hold(byte, SequenceState::Escape),
            SequenceState::Escape if byte == ESC => {
                self.finish(InputToken::Event);
                self.hold(byte, SequenceState::Escape);
            }
            SequenceState::Escape if b"[O".contains(&byte) => {
                self.hold(byte, SequenceState::Sequence)
            }
            SequenceState::Escape if b"]P_".contains(&byte) => {
                self.hold(byte, SequenceState::String)
            }
            SequenceState::Ground | SequenceState::Escape | SequenceState::Character => {
                self.advance_character(byte)
            }
            SequenceState::Sequence => self.advance_sequence(byte),
            SequenceState::String => self.advance_string(byte),
            SequenceState::Paste => self.advance_paste(byte),
        }
    }

    fn advance_character(&mut self, byte: u8) {
        let was_begun = self.state == SequenceState::Character;
        self.hold(byte, SequenceState::Character);
        match str::from_utf8(&self.held).map_err(|error| error.error_len()) {
            Ok(_) => self.finish(InputToken::Event),
            Err(None) => {}
            Err(Some(_)) if was_begun => self.start_over(&[byte]),
            Err(Some(_)) => self.drop_held(),
        }
    }

    fn advance_sequence(&mut self, byte: u8) {
        if byte < b' ' {
            return self.start_over(&[byte]);
        }
        self.hold(byte, SequenceState::Sequence);
        match self.held[1..] {
            // The oldest form of mouse report has three bytes of any value.
            [b'[', b'M', _, _, _] => self.finish(InputToken::Event),
            // Linux's console doubles the bracket of its function keys.
            [b'[', b'M', ..] | [b'[', b'['] | [.., b' '..=b'?'] => {}
            _ if self.held == PASTE_START => {
                self.held.clear();
                (self.state, self.pasted) = (SequenceState::Paste, 0);
            }
            [b'[', b'?' | b'>' | b'=', ..] | [b'[', .., b't' | b'n' | b'y'] => {
                self.finish(InputToken::Reply);
            }
            _ => self.finish(InputToken::Event),
        }
    }

    fn advance_string(&mut self, byte: u8) {
        let is_after_escape = self.held.last() == Some(&ESC);
        match byte {
            b'\\' if is_after_escape => {
                self.held.pop();
                self.finish(InputToken::Reply);
            }
            _ if is_after_escape => self.start_over(&[ESC, byte]),
            BELL => self.finish(InputToken::Reply),
            ESC => self.held.push(byte),
            // Such as Ctrl-C.
            ..b' ' => self.start_over(&[byte]),
            _ => self.hold(byte, SequenceState::String),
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
            self.finish(InputToken::Paste);
        }
    }

    fn hold(&mut self, byte: u8, state: SequenceState) {
        self.held.truncate(LONGEST_REPLY);
        self.held.push(byte);
        self.state = state;
    }

    fn finish(&mut self, token: fn(Vec<u8>) -> InputToken) {
        self.tokens.push(token(mem::take(&mut self.held)));
        self.state = SequenceState::Ground;
    }

    fn drop_held(&mut self) {
        self.held.clear();
        self.state = SequenceState::Ground;
    }

    /// Drops the unfinished sequence, since `bytes` cannot be part of it.
    fn start_over(&mut self, bytes: &[u8]) {
        self.drop_held();
        bytes.iter().for_each(|&byte| self.advance(byte));
    }
}
