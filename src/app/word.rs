//! Tells the keys of the Timer and of a drill from a word that is typed there by mistake.
//!
//! A letter that can change stored data waits a moment. If more letters follow, they are text, and
//! are ignored. Keys that were meant for a screen which has gone by itself are ignored too.

use std::time::{Duration, Instant};

use super::action::*;
use super::clock::ClockPhase;
use super::keys::{Entry, Key, KeySet, Named, Scope, as_qwerty};
use super::timer::TimerView;
use super::{App, Input, Prompt, Tab, TimerPrompt, Tone};
use crate::language::tr;
use crate::text::excerpt;

/// The letters of a word follow each other sooner than this.
const LETTER_GAP: Duration = Duration::from_millis(400);
/// Once it is known to be typing, only a pause of this length ends it.
const PAUSE: Duration = Duration::from_secs(1);

pub struct Word {
    text: String,
    state: WordState,
    ends_at: Instant,
}

#[derive(Clone, Copy)]
enum WordState {
    Waiting(Action),
    /// Its one letter was harmless, and has acted on the Timer as it was then.
    Acted(TimerView),
    Text,
    /// The screen has changed under the user's hands.
    Stale,
}

/// Whether an action only shows something.
const fn is_harmless(action: Action) -> bool {
    use TimerAction::*;
    matches!(
        action,
        Action::App(AppAction::Quit | AppAction::Help)
            | Action::Tab(TabAction::Cancel | TabAction::List(ListAction::Cursor(_)))
            | Action::Train(TrainAction::Drill(DrillAction::Skip))
            | Action::Timer(
                OpenAverage
                    | OpenBests
                    | OpenProgress
                    | OpenReport
                    | OpenSessions
                    | SortByTime
                    | Scramble(ScrambleAction::Next | ScrambleAction::Previous)
            )
    )
}

impl App {
    pub(super) fn word_deadline(&self) -> Option<Instant> {
        let word = self.word.as_ref()?;
        matches!(word.state, WordState::Waiting(_) | WordState::Acted(_)).then_some(word.ends_at)
    }

    pub(super) fn ignore_typing(&mut self) {
        let ends_at = self.context.now.instant + PAUSE;
        self.word = Some(Word {
            text: String::new(),
            state: WordState::Stale,
            ends_at,
        });
    }

    /// Lets a letter that was waiting act, and says whether there was one.
    pub(super) fn end_word(&mut self) -> bool {
        let Some(WordState::Waiting(action)) = self.word.take().map(|word| word.state) else {
            return false;
        };
        self.context.dismiss_notice();
        self.act(action);
        true
    }

    /// Sees a key that is about to act, and says whether it is held back.
    pub(super) fn begins_word(&mut self, key: Key, action: Option<Action>, at: Instant) -> bool {
        let (scope, Key::Char(symbol)) = (self.scope(), key) else {
            return false;
        };
        let has_clock = scope.key_set() == KeySet::Timer || matches!(scope, Scope::RealDrill);
        if !has_clock || self.overlay.is_some() {
            return false;
        }
        let (state, wait) = match action.filter(|&action| scope.allows(action)) {
            // It comes again, as the keys that it was typed with.
            None if as_qwerty(symbol).is_some() => return false,
            None => (WordState::Text, PAUSE),
            Some(_) if !symbol.is_alphabetic() => return false,
            Some(action) if is_harmless(action) => {
                (WordState::Acted(self.timer.view()), LETTER_GAP)
            }
            Some(action) => {
                let own = scope
                    .overrides()
                    .into_iter()
                    .find(|key| key.action == action);
                let meaning = own
                    .and_then(|key| key.meaning)
                    .or(Entry::of(action).map(|entry| entry.meaning));
                meaning
                    .inspect(|meaning| self.context.say(Tone::Plain, format!("{key}: {meaning}")));
                (WordState::Waiting(action), LETTER_GAP)
            }
        };
        self.word = Some(Word {
            text: symbol.into(),
            state,
            ends_at: at + wait,
        });
        matches!(state, WordState::Waiting(_))
    }

    /// Sees an input before anything else does, and says whether it belongs to a word.
    pub(super) fn continues_word(&mut self, input: &Input, at: Instant) -> bool {
        let is_running = matches!(self.timer.clock().phase(), ClockPhase::Running { .. });
        self.word.take_if(|_| is_running);
        let Some(word) = self.word.as_mut().filter(|word| at < word.ends_at) else {
            return false;
        };
        let key = match (input, word.state) {
            (&(Input::Key(key) | Input::Repeat(key)), _) => key,
            (Input::AfterEscape(_) | Input::Paste(_), WordState::Stale) => return true,
            _ => return false,
        };
        let is_lone = word.text.chars().count() == 1;
        match (key, word.state) {
            (Key::Named(Named::Esc), state) => return matches!(state, WordState::Stale),
            (_, WordState::Stale) | (Key::Named(Named::Backspace), WordState::Text) if !is_lone => {
            }
            // One stray key must not keep the clock from starting.
            (Key::SPACE, WordState::Text | WordState::Acted(_)) if is_lone => return false,
            (
                Key::Char('0'..='9'),
                WordState::Waiting(Action::Timer(TimerAction::Solve(SolveAction::EditTime))),
            ) => {
                return false;
            }
            // Skipping two scrambles in a row is no word.
            (Key::Char(symbol), WordState::Acted(_))
                if !symbol.is_alphabetic() || word.text.starts_with(symbol) =>
            {
                return false;
            }
            (Key::Char(symbol), state) => {
                if let WordState::Acted(view) = state {
                    self.timer.go_back_to(view);
                }
                word.text.push(symbol);
                word.state = WordState::Text;
                let word = excerpt(&word.text);
                self.context.refuse(tr!(
                    "\"{word}\" is not a time or a key, so it was ignored",
                    word
                ));
            }
            (Key::Named(Named::Enter), WordState::Text) => return self.word.take().is_some(),
            _ => return false,
        }
        word.ends_at = at + PAUSE;
        // This one word is a result.
        let keys = word
            .text
            .chars()
            .take(4)
            .map(|symbol| as_qwerty(symbol).unwrap_or(symbol.into()));
        let takes_times = self.tab == Tab::Timer && self.timer.panel().is_none();
        if takes_times && String::from_iter(keys).eq_ignore_ascii_case("DNF") {
            self.context
                .prompt(Prompt::Timer(TimerPrompt::NewTime), "DNF");
            self.context.dismiss_notice();
            self.word = None;
        }
        true
    }
}
