//! A fewest-moves attempt: its hour, and the lines that are written in it.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::text_area::TextArea;
use crate::app::action::{AppAction, ListAction, TabAction};
use crate::app::clock::next_tick;
use crate::app::context::{Context, Tone};
use crate::app::effect::{Effect, Input};
use crate::app::footer::{FooterItem, fixed, item, up_down};
use crate::app::keys::{Key, Named, Scope, as_qwerty};
use crate::app::selection::Selection;
use crate::fewest_moves::{Fault, Solution, ends_in_comment};
use crate::language::tr;
use crate::notation::{self, NotationError};
use crate::puzzle::{Cube, Move};
use crate::text::printable;
use crate::timing::{Penalty, SessionKey, Solve, SolveResult};

const TIME_LIMIT: Duration = Duration::from_secs(3600);
/// The judge calls out when so much time is left.
pub const WARNING: Duration = Duration::from_secs(300);

pub struct Attempt {
    pub(super) session: SessionKey,
    scramble: Vec<Move>,
    date: i64,
    /// When the hour ends. It stands still while the app is closed.
    ends_at: Instant,
    has_warned: bool,
    lines: TextArea,
    /// As of the last text that could be read.
    solution: Solution,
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

/// An attempt as it is kept among the preferences.
#[derive(serde::Serialize, serde::Deserialize)]
struct Saved {
    session: i64,
    scramble: String,
    date: i64,
    seconds_left: u64,
    text: String,
}

impl Attempt {
    /// There is none if the scramble is not moves of the 3x3x3.
    pub(super) fn start(session: SessionKey, scramble: &str, context: &Context) -> Option<Self> {
        let saved = Saved {
            session: session.0,
            scramble: scramble.to_owned(),
            date: context.now.date,
            seconds_left: TIME_LIMIT.as_secs(),
            text: String::new(),
        };
        Self::new(saved, context.now.instant)
    }

    pub(super) fn resume(saved: &str, now: Instant) -> Option<Self> {
        Self::new(serde_json::from_str(saved).ok()?, now)
    }

    fn new(saved: Saved, now: Instant) -> Option<Self> {
        let mut attempt = Self {
            session: SessionKey(saved.session),
            scramble: notation::read::<Cube>(&saved.scramble)
                .ok()?
                .moves()
                .to_vec(),
            date: saved.date,
            ends_at: now + Duration::from_secs(saved.seconds_left).min(TIME_LIMIT),
            has_warned: false,
            lines: TextArea::new(saved.text),
            solution: Solution::default(),
            error: None,
            counts: Vec::new(),
            question: None,
        };
        attempt.solution = Solution::read_unfinished("", &attempt.scramble).ok()?;
        attempt.read_lines();
        Some(attempt)
    }

    pub(super) fn save(&self, now: Instant) -> String {
        let saved = Saved {
            session: self.session.0,
            scramble: notation::write(&self.scramble),
            date: self.date,
            seconds_left: self.seconds_left(now),
            text: self.lines.text().to_owned(),
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    pub fn scramble(&self) -> &[Move] {
        &self.scramble
    }

    pub const fn lines(&self) -> &TextArea {
        &self.lines
    }

    pub const fn solution(&self) -> &Solution {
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
        let (moves, lines) = (self.solution.moves(), self.lines.text().trim());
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

    pub(super) const fn scope(&self) -> Scope {
        match self.question {
            Some(_) => Scope::Dialog,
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
            (TabAction::Undo, _) => self.lines.undo(),
            (TabAction::Redo, _) => self.lines.redo(),
            _ => {}
        }
        self.read_lines();
        None
    }

    /// Says whether the input was typed into the lines, as nearly every key is.
    pub(super) fn type_in(&mut self, input: &Input, context: &mut Context) -> bool {
        let is_in_comment = ends_in_comment(self.lines.before_cursor());
        let text = match *input {
            _ if self.question.is_some() => return false,
            Input::Paste(ref text) => Vec::from_iter(text.lines().map(printable)).join("\n"),
            Input::Key(key) | Input::Repeat(key) => match key {
                Key::Named(Named::Enter) => "\n".to_owned(),
                // The key that began the attempt may still be down.
                Key::SPACE if self.lines.cursor().1.is_empty() => return true,
                Key::Char(symbol) if is_in_comment => symbol.to_string(),
                Key::Char('?') => return false,
                Key::Char(symbol) => as_moves(symbol),
                _ if self.lines.edit(key) => String::new(),
                _ => return false,
            },
            _ => return false,
        };
        context.dismiss_notice();
        if !self.lines.insert(&text) {
            context.say(Tone::Bad, tr!("There is no room for more text"));
        }
        self.read_lines();
        true
    }

    fn read_lines(&mut self) {
        let text = self.lines.text();
        let read = |end: usize| Solution::read_unfinished(&text[..end], &self.scramble);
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

/// The WCA reads a face's letter in either case as that face, so Shift is not needed. Neither is an
/// English keyboard.
fn as_moves(symbol: char) -> String {
    let keys = as_qwerty(symbol).map_or_else(|| symbol.to_string(), |it| it.to_string());
    let capital = |key: char| {
        if "urfdlb".contains(key) {
            key.to_ascii_uppercase()
        } else {
            key
        }
    };
    keys.chars().map(capital).collect()
}
