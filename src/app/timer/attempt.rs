//! A fewest-moves attempt: its hour, and the lines that are written in it.

use std::time::{Duration, Instant};

use ratatui_textarea::{CursorMove, DataCursor, TextArea};
use strum::VariantArray;
use tui_input::InputRequest;

use super::panels::LIST_KEYS;
use crate::app::action::{AppAction, ListAction, TabAction};
use crate::app::clock::next_tick;
use crate::app::context::{Context, Tone};
use crate::app::effect::{Effect, Input};
use crate::app::footer::{FooterItem, fixed, item, up_down};
use crate::app::keys::{Key, Named, Scope, as_qwerty};
use crate::app::overlay::request_of;
use crate::app::selection::Selection;
use crate::fewest_moves::{Fault, FewestMovesSolution, ends_in_comment, with_capitals};
use crate::language::tr;
use crate::notation::{self, NotationError};
use crate::puzzle::{Cube, Move};
use crate::text::printable;
use crate::timing::{Penalty, SavedAttempt, SessionKey, Solve, SolveResult};

const TIME_LIMIT: Duration = Duration::from_secs(3600);
/// Far more than can be written in an hour.
const MOST_BYTES: usize = 8000;
/// The judge calls out when so much time is left.
pub const WARNING: Duration = Duration::from_secs(300);

pub struct Attempt {
    pub(super) session: SessionKey,
    scramble: Vec<Move>,
    date: i64,
    /// When the hour ends. It stands still while the app is closed.
    ends_at: Instant,
    has_warned: bool,
    lines: TextArea<'static>,
    /// As of the last text that could be read.
    solution: FewestMovesSolution,
    error: Option<NotationError>,
    /// The solution's length after each line.
    counts: Vec<Option<usize>>,
    /// The question of how to end it, with one of [`Ending`] chosen.
    question: Option<Selection>,
}

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Ending {
    /// First, so that a stray Esc and Enter change nothing.
    GoOn,
    HandIn,
    Discard,
}

impl Attempt {
    /// There is none if the scramble is not moves of the 3x3x3.
    pub(super) fn start(session: SessionKey, scramble: &str, context: &Context) -> Option<Self> {
        let saved = SavedAttempt {
            session: session.0,
            scramble: scramble.to_owned(),
            date: context.now.date,
            seconds_left: TIME_LIMIT.as_secs(),
            text: String::new(),
        };
        Self::resume(saved, context.now.instant)
    }

    pub(super) fn resume(saved: SavedAttempt, now: Instant) -> Option<Self> {
        let mut lines = TextArea::from(saved.text.split('\n'));
        lines.set_max_histories(MOST_BYTES);
        lines.move_cursor(CursorMove::Bottom);
        lines.move_cursor(CursorMove::End);
        let mut attempt = Self {
            session: SessionKey(saved.session),
            scramble: notation::read::<Cube>(&saved.scramble)
                .ok()?
                .moves()
                .to_vec(),
            date: saved.date,
            ends_at: now + Duration::from_secs(saved.seconds_left).min(TIME_LIMIT),
            has_warned: false,
            lines,
            solution: FewestMovesSolution::default(),
            error: None,
            counts: Vec::new(),
            question: None,
        };
        attempt.solution = FewestMovesSolution::read_unfinished("", &attempt.scramble).ok()?;
        attempt.read_lines();
        Some(attempt)
    }

    pub(super) fn save(&self, now: Instant) -> SavedAttempt {
        SavedAttempt {
            session: self.session.0,
            scramble: notation::write(&self.scramble),
            date: self.date,
            seconds_left: self.seconds_left(now),
            text: self.lines().join("\n"),
        }
    }

    pub fn scramble(&self) -> &[Move] {
        &self.scramble
    }

    pub fn lines(&self) -> &[String] {
        self.lines.lines()
    }

    /// The cursor's line, and the text before it in that line.
    pub fn cursor(&self) -> (usize, &str) {
        let DataCursor(row, column) = self.lines.cursor();
        let line = &self.lines()[row];
        (
            row,
            &line[..line
                .char_indices()
                .nth(column)
                .map_or(line.len(), |(at, _)| at)],
        )
    }

    pub const fn solution(&self) -> &FewestMovesSolution {
        &self.solution
    }

    pub const fn error(&self) -> Option<&NotationError> {
        self.error.as_ref()
    }

    pub fn counts(&self) -> &[Option<usize>] {
        &self.counts
    }

    pub fn question(&self) -> Option<usize> {
        self.question.map(Selection::row)
    }

    pub fn seconds_left(&self, now: Instant) -> u64 {
        (self.ends_at - now).as_millis().div_ceil(1000) as u64
    }

    /// Why handing in now would be a DNF, if it would.
    pub fn fault(&self) -> Option<String> {
        let unreadable = |error: &NotationError| {
            tr!(
                "Line {line} cannot be read: {cause}.",
                line = error.line(),
                cause = error.cause()
            )
        };
        (self.error.as_ref().map(unreadable)).or(self.solution.fault().map(Fault::sentence))
    }

    /// The result, with the written-out solution and then the lines in its comment.
    pub(super) fn solve(&self) -> Solve {
        let (moves, text) = (self.solution.moves(), self.lines().join("\n"));
        let lines = text.trim();
        let (written, mut result) = (notation::write(&moves), SolveResult::of_moves(moves.len()));
        let comment = match self.fault() {
            None if written != lines => format!("{written}\n{lines}"),
            None => written,
            Some(_) => {
                (result.ms, result.penalty) = (0, Penalty::Dnf);
                lines.to_owned()
            }
        };
        Solve {
            comment,
            ..Solve::typed(result, self.date, &notation::write(&self.scramble))
        }
    }

    pub(super) fn scope(&self) -> Scope {
        match self.question {
            Some(_) => Scope::Panel(&LIST_KEYS),
            None => Scope::FewestMoves,
        }
    }

    /// Gives the warning when it is due, and says whether the hour is over.
    pub(super) fn advance(&mut self, context: &mut Context) -> bool {
        let left = self.ends_at - context.now.instant;
        if left <= WARNING && !std::mem::replace(&mut self.has_warned, true) || left.is_zero() {
            context.effect(Effect::Bell);
            let minutes = left.as_secs().div_ceil(60) as usize;
            let text = tr!("Your fewest-moves attempt has {n} minute left"
                | "Your fewest-moves attempt has {n} minutes left" % minutes);
            context.say(Tone::Bad, text);
        }
        left.is_zero()
    }

    /// When the time that is left next reaches a multiple of `interval`.
    pub(super) fn next_tick(&self, now: Instant, interval: Duration) -> Instant {
        let into = (self.ends_at - now).as_nanos() % interval.as_nanos();
        match into {
            0 => next_tick(now, now, interval),
            _ => now + Duration::from_nanos(into as u64),
        }
    }

    /// Gives the way in which the user has chosen to end it, if they have.
    pub(super) fn update(&mut self, action: TabAction) -> Option<Ending> {
        match (action, &mut self.question) {
            (TabAction::Cancel, question) => *question = question.xor(Some(Selection::default())),
            (TabAction::List(action), Some(selection)) => {
                let row = selection.update(action, Ending::VARIANTS.len())?;
                self.question = None;
                return Some(Ending::VARIANTS[row]);
            }
            (TabAction::Undo, _) => _ = self.lines.undo(),
            (TabAction::Redo, _) => _ = self.lines.redo(),
            _ => {}
        }
        self.read_lines();
        None
    }

    /// Says whether the input was typed into the lines, as nearly every key is.
    pub(super) fn type_in(&mut self, input: &Input, context: &mut Context) -> bool {
        let (row, before) = self.cursor();
        let is_in_comment =
            ends_in_comment(&format!("{}\n{before}", self.lines()[..row].join("\n")));
        let text = match *input {
            _ if self.question.is_some() => return false,
            Input::Paste(ref text) => Vec::from_iter(text.lines().map(printable)).join("\n"),
            Input::Key(key) | Input::Repeat(key) => match key {
                Key::Named(Named::Enter) => "\n".to_owned(),
                // The key that began the attempt may still be down.
                Key::SPACE if before.is_empty() => return true,
                Key::Char(symbol) if is_in_comment => symbol.to_string(),
                Key::Char('?') => return false,
                // Neither Shift nor an English keyboard is needed.
                Key::Char(symbol) => with_capitals(&as_qwerty(symbol).unwrap_or(symbol.into())),
                _ if self.edit(key) => String::new(),
                _ => return false,
            },
            _ => return false,
        };
        context.dismiss_notice();
        match self.lines().join("\n").len() + text.len() <= MOST_BYTES || text.is_empty() {
            true => _ = self.lines.insert_str(text),
            false => context.say(Tone::Bad, tr!("There is no room for more text")),
        }
        self.read_lines();
        true
    }

    /// Says whether the key is one that moves the cursor or deletes.
    fn edit(&mut self, key: Key) -> bool {
        let lines = &mut self.lines;
        match (key, request_of(key)) {
            (Key::Named(Named::Up), _) => lines.move_cursor(CursorMove::Up),
            (Key::Named(Named::Down), _) => lines.move_cursor(CursorMove::Down),
            (_, Some(InputRequest::GoToPrevChar)) => lines.move_cursor(CursorMove::Back),
            (_, Some(InputRequest::GoToNextChar)) => lines.move_cursor(CursorMove::Forward),
            (_, Some(InputRequest::GoToPrevWord)) => lines.move_cursor(CursorMove::WordBack),
            (_, Some(InputRequest::GoToNextWord)) => lines.move_cursor(CursorMove::WordForward),
            (_, Some(InputRequest::GoToStart)) => lines.move_cursor(CursorMove::Head),
            (_, Some(InputRequest::GoToEnd)) => lines.move_cursor(CursorMove::End),
            (_, Some(InputRequest::DeletePrevChar)) => _ = lines.delete_char(),
            (_, Some(InputRequest::DeleteNextChar)) => _ = lines.delete_next_char(),
            (_, Some(InputRequest::DeletePrevWord)) => _ = lines.delete_word(),
            (_, Some(InputRequest::DeleteFromStart)) => _ = lines.delete_line_by_head(),
            (_, Some(InputRequest::DeleteTillEnd)) => _ = lines.delete_line_by_end(),
            _ => return false,
        }
        true
    }

    fn read_lines(&mut self) {
        let text = self.lines().join("\n");
        let read = |end: usize| FewestMovesSolution::read_unfinished(&text[..end], &self.scramble);
        let ends = text
            .match_indices('\n')
            .map(|(at, _)| at)
            .chain([text.len()]);
        let count = |(end, line): (usize, &str)| {
            let has_moves = !line.trim().is_empty() && !line.trim().starts_with(['/', '#']);
            Some(has_moves.then(|| read(end).ok())??.moves().len())
        };
        self.counts = ends.zip(text.split('\n')).map(count).collect();
        match read(text.len()) {
            Ok(solution) => (self.solution, self.error) = (solution, None),
            Err(error) => self.error = Some(error),
        }
    }

    pub(super) fn footer(&self) -> Vec<FooterItem> {
        if self.question.is_some() {
            let back = item(TabAction::Cancel, tr!("go on working"));
            return vec![
                up_down(tr!("choose")),
                item(ListAction::Accept, tr!("accept")),
                back,
            ];
        }
        vec![
            item(TabAction::Cancel, tr!("hand in")),
            fixed("( )", tr!("on the inverse"), None),
            fixed("//", tr!("comment"), None),
            fixed("Ctrl-Z", tr!("undo"), Some(TabAction::Undo.into())),
            item(AppAction::Help, tr!("help")),
        ]
    }
}
