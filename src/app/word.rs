//! Tells a word that is being typed from keys that are meant as commands.
//!
//! A key acts at once, since nobody can know yet what follows it. The first letter that is no key
//! shows that a word is being typed. What the word's letters changed is then taken back, and the
//! rest of it is ignored.

use std::time::{Duration, Instant};

use super::{TimerTab, routine};
use crate::app::action::{Action, SolveAction};
use crate::app::context::Context;
use crate::app::effect::{Prompt, TimerPrompt};
use crate::app::keys::{Key, Named, Scope, as_qwerty};
use crate::language::tr;
use crate::text::excerpt;

/// A longer pause ends a word.
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// The one word that is a result. It counts however slowly it is typed.
const DNF: &str = "dnf";

pub struct Word {
    text: String,
    last_key_at: Instant,
    /// How far to go back, unless that has been done and the rest is being ignored.
    start: Option<Checkpoint>,
}

#[derive(Clone, Copy)]
struct Checkpoint {
    undo_depth: usize,
    scramble: usize,
}

impl TimerTab {
    /// For when a line did not open, and the user goes on to type what was meant for it.
    pub(super) fn ignore_typing(&mut self, now: Instant) {
        self.word = Some(Word {
            text: String::new(),
            last_key_at: now,
            start: None,
        });
    }

    /// Says whether `key` is part of a word that is being ignored.
    pub(super) fn is_ignored(&mut self, key: Key, at: Instant, context: &mut Context) -> bool {
        let is_over =
            |word: &mut Word| at > word.last_key_at + LONGEST_GAP && !word.leads_to_dnf(key);
        self.word.take_if(is_over);
        let Some(word) = self.word.as_mut().filter(|it| it.start.is_none()) else {
            return false;
        };
        match key {
            // One stray key must not keep the clock from starting.
            Key::SPACE if word.text.chars().count() == 1 => self.word = None,
            Key::Char(symbol) if !word.text.is_empty() => word.ignore(symbol, at, context),
            Key::Char(_) | Key::Named(Named::Backspace) => word.last_key_at = at,
            Key::Named(Named::Enter) => return self.word.take().is_some(),
            _ => self.word = None,
        }
        self.word.is_some()
    }

    /// Follows a key that is about to act, and says whether it turned out to be part of a word.
    pub(super) fn is_word(
        &mut self,
        key: Key,
        at: Instant,
        scope: Scope,
        context: &mut Context,
    ) -> bool {
        let has_use = |it: Action| it != SolveAction::Memo.into() || routine::is_blindfold(context);
        let action = context.keys.action(key, scope);
        let is_command = action.is_some_and(|it| scope.allows(it) && has_use(it));
        let symbol = match key {
            // It comes again, as the keys that it was typed with.
            Key::Char(symbol) if !is_command && as_qwerty(symbol).is_some() => return false,
            Key::Char(symbol) if !is_command || symbol.is_alphabetic() => symbol,
            _ => {
                self.word = None;
                return false;
            }
        };
        let start = Some(Checkpoint {
            undo_depth: context.logbook.undo_depth(),
            scramble: self.scrambles.place(),
        });
        let word = self.word.get_or_insert(Word {
            text: String::new(),
            last_key_at: at,
            start,
        });
        word.text.push(symbol);
        word.last_key_at = at;
        if let Some(start) = word.start.take_if(|_| !is_command) {
            context.logbook.roll_back(start.undo_depth);
            self.scrambles.go_to(start.scramble);
            if word.text.eq_ignore_ascii_case(DNF) && self.panel.is_none() {
                context.prompt(Prompt::Timer(TimerPrompt::NewTime), &word.text);
                self.word = None;
                return true;
            }
            word.say_ignored(context);
            // For a single key, the app has more to say.
            return word.text.chars().count() > 1;
        }
        false
    }
}

impl Word {
    fn leads_to_dnf(&self, key: Key) -> bool {
        self.start.is_some() && DNF.starts_with(&format!("{}{key}", self.text).to_lowercase())
    }

    fn ignore(&mut self, symbol: char, at: Instant, context: &mut Context) {
        self.text.push(symbol);
        self.last_key_at = at;
        self.say_ignored(context);
    }

    fn say_ignored(&self, context: &mut Context) {
        context.refuse(tr!(
            "\"{word}\" is not a time or a key, so it was ignored",
            word = excerpt(&self.text)
        ));
    }
}
