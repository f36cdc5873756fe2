//! The line on which algorithms, commands, comments and names are typed.

use tui_input::{Input, InputRequest};

use crate::app::action::Action;
use crate::app::effect::Purpose;
use crate::app::keys::{ENTRIES, Entry, Group, Key, Named};
use crate::app::tab::TabState;
use crate::notation::NotationError;
use crate::text::near;

/// Longer text is not put on the line, where every edit would have to walk through it.
pub const LONGEST_LINE: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Editor {
    purpose: Purpose,
    input: Input,
    /// What has been typed at the cursor and is not yet in `input`, whose every edit costs as much
    /// as its length. A terminal that cannot mark a paste sends it as so many keys.
    typed: String,
    /// What is wrong at the cursor.
    error: Option<String>,
    /// How far back recall has gone, and what was on the line before.
    recall: Option<(usize, String)>,
    /// What was typed before Tab, and how many completions have been shown.
    completion: Option<(String, usize)>,
}

pub enum Edited {
    Open,
    Accepted,
    Cancelled,
}

impl Editor {
    pub fn new(purpose: Purpose, text: &str) -> Self {
        Self {
            purpose,
            input: Input::new(text.to_owned()),
            typed: String::new(),
            error: None,
            recall: None,
            completion: None,
        }
    }

    /// The line with the cursor at the mistake in `text`.
    pub fn mending(text: &str, error: &NotationError, tab: &dyn TabState) -> Self {
        let blank = Self::new(Purpose::Command, "");
        let is_word = text.len() > 3
            && text
                .chars()
                .all(|it| it.is_ascii_lowercase() || " -".contains(it));
        let commands = blank.completions(tab);
        let command = near(text, commands.iter().map(|entry| entry.name)).filter(|_| is_word);
        Self {
            input: Input::new(text.to_owned()).with_cursor(text[..error.offset()].chars().count()),
            ..blank.refused(match command {
                Some(name) => format!("{}. Did you mean the command {name}?", error.headline()),
                None if is_word && error.offset() == 0 => "That is neither moves nor a command. On an empty line, Tab goes through the commands".to_owned(),
None => error.to_string(),
            })
        }
    }

    pub fn refused(self, error: String) -> Self {
        Self {
            error: Some(error),
            ..self
        }
    }

    pub const fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    pub fn text(&self) -> String {
        let (before, after) = self.at_cursor();
        before + after
    }

    /// The text before the cursor, and the rest.
    pub fn at_cursor(&self) -> (String, &str) {
        let value = self.input.value();
        let cursor = value.char_indices().nth(self.input.cursor());
        let (before, after) = value.split_at(cursor.map_or(value.len(), |(at, _)| at));
        ([before, &self.typed].concat(), after)
    }

    /// The commands that begin with what was typed.
    pub fn completions(&self, tab: &dyn TabState) -> Vec<&'static Entry> {
        let typed = match &self.completion {
            Some((typed, _)) => command_name(typed),
            None => command_name(&self.text()),
        };
        let is_offered = |entry: &&Entry| {
            self.purpose == Purpose::Command
                && entry.group.works_in(tab.scope())
                && tab.offers(entry.action)
                && !matches!(entry.group, Group::Turns | Group::Lists)
                && entry.action != Action::Command
                && entry.name.starts_with(&typed)
        };
        let mut entries: Vec<_> = ENTRIES.iter().filter(is_offered).collect();
        entries.sort_by_key(|entry| entry.group != Group::Editing);
        entries
    }

    pub fn edit(&mut self, key: Key, tab: &dyn TabState, recalled: &[String]) -> Edited {
        match key {
            Key::Named(Named::Enter) => return Edited::Accepted,
            Key::Named(Named::Esc) => return Edited::Cancelled,
            Key::Named(Named::Tab) => self.complete(tab),
            Key::Named(way @ (Named::Up | Named::Down)) if self.purpose == Purpose::Command => {
                self.recall(recalled, way == Named::Up);
            }
            Key::Char(symbol) => {
                self.typed.push(symbol);
                self.completion = None;
            }
            _ => request_of(key).into_iter().for_each(|it| self.handle(it)),
        }
        self.error = None;
        Edited::Open
    }

    /// Says whether Alt with `key` edited the line, as it does in a shell.
    pub fn edit_by_words(&mut self, key: Key) -> bool {
        self.handle(match key {
            Key::Char('b') | Key::Named(Named::Left) => InputRequest::GoToPrevWord,
            Key::Char('f') | Key::Named(Named::Right) => InputRequest::GoToNextWord,
            Key::Char('d') => InputRequest::DeleteNextWord,
            Key::Named(Named::Backspace) => InputRequest::DeletePrevWord,
            _ => return false,
        });
        true
    }

    /// Line ends are kept, because a comment in an algorithm runs to the end of its line.
    pub fn paste(&mut self, text: &str) {
        if self.input.value().len() + self.typed.len() + text.len() > LONGEST_LINE {
            self.error = Some("That is too long for this line: close it, then paste".to_owned());
            return;
        }
        self.typed.push_str(text.trim_end_matches(['\r', '\n']));
        (self.error, self.completion) = (None, None);
    }

    /// Keeps a command for recall, even one that was cancelled.
    pub fn remember(&self, recalled: &mut Vec<String>) {
        let text = self.text().trim().to_owned();
        if self.purpose == Purpose::Command && !text.is_empty() && recalled.last() != Some(&text) {
            recalled.push(text);
        }
    }

    fn handle(&mut self, request: InputRequest) {
        let cursor = self.input.cursor() + self.typed.chars().count();
        self.show(self.text());
        self.input.handle(InputRequest::SetCursor(cursor));
        self.input.handle(request);
    }

    fn show(&mut self, text: String) {
        (self.input, self.typed, self.completion) = (text.into(), String::new(), None);
    }

    fn complete(&mut self, tab: &dyn TabState) {
        let entries = self.completions(tab);
        let (typed, shown) = self.completion.take().unwrap_or((self.text(), 0));
        if !entries.is_empty() {
            self.show(entries[shown % entries.len()].name.to_owned());
            self.completion = Some((typed, shown + 1));
        }
    }

    fn recall(&mut self, earlier: &[String], is_back: bool) {
        let (depth, draft) = self.recall.take().unwrap_or((0, self.text()));
        let depth = if is_back {
            earlier.len().min(depth + 1)
        } else {
            depth.saturating_sub(1)
        };
        self.show(earlier.get(earlier.len() - depth).unwrap_or(&draft).clone());
        self.recall = (depth > 0).then_some((depth, draft));
    }
}

/// `copy link` is as good as `copy-link`.
pub fn command_name(text: &str) -> String {
    text.trim_start()
        .chars()
        .take(40)
        .map(|it| if it == ' ' { '-' } else { it })
        .collect()
}

fn request_of(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Named(Named::Left) | Key::Ctrl('b') => InputRequest::GoToPrevChar,
        Key::Named(Named::Right) | Key::Ctrl('f') => InputRequest::GoToNextChar,
        Key::Shift(Named::Left) => InputRequest::GoToPrevWord,
        Key::Shift(Named::Right) => InputRequest::GoToNextWord,
        Key::Named(Named::Home) | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::Named(Named::End) | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Named(Named::Backspace) | Key::Shift(Named::Backspace) => InputRequest::DeletePrevChar,
        Key::Named(Named::Delete) | Key::Ctrl('d') => InputRequest::DeleteNextChar,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Ctrl('u') => InputRequest::DeleteFromStart,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        _ => return None,
    })
}
