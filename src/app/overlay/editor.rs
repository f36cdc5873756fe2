//! The line on which algorithms, commands, comments and names are typed.

use tui_input::{Input, InputRequest};

use crate::app::action::AppAction;
use crate::app::effect::Prompt;
use crate::app::keys::{ENTRIES, Entry, Group, Key, Named, Scope};
use crate::language::tr;
use crate::notation::NotationError;
use crate::text::near;

/// Longer text is not put on the line, where every edit would have to walk through it.
pub const LONGEST_LINE: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Editor {
    prompt: Prompt,
    input: Input,
    /// Characters typed at the cursor, kept apart because each edit of `input` walks through all
    /// its text. That would be slow for a long paste from a terminal that sends it as keys.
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
    pub fn new(prompt: Prompt, text: &str) -> Self {
        Self {
            prompt,
            input: Input::new(text.to_owned()),
            typed: String::new(),
            error: None,
            recall: None,
            completion: None,
        }
    }

    /// The line with the cursor at the mistake in `text`.
    pub fn at_mistake(text: &str, error: &NotationError, scope: Scope) -> Self {
        let blank = Self::new(Prompt::Command, "");
        let is_in_command = |it: char| it.is_ascii_lowercase() || " -".contains(it);
        let is_word = text.len() > 3 && text.chars().all(is_in_command);
        let commands = blank.completions(scope);
        let message = match near(text, commands.iter().map(|it| it.name)).filter(|_| is_word) {
            Some(name) => tr!(
                "{error}. Did you mean the command {name}?",
                error = error.headline(),
                name
            ),
            None if is_word && error.offset() == 0 => tr!(
                "That is not a move or a command. Press Tab on an empty line to go through the commands"
            ),
            None => error.to_string(),
        };
        let cursor = text.char_indices().take_while(|it| it.0 < error.offset());
        Self {
            input: Input::new(text.to_owned()).with_cursor(cursor.count()),
            ..blank.with_error(message)
        }
    }

    pub fn with_error(mut self, error: String) -> Self {
        self.error = Some(error);
        self
    }

    pub const fn prompt(&self) -> Prompt {
        self.prompt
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
    pub fn completions(&self, scope: Scope) -> Vec<&'static Entry> {
        let typed = match &self.completion {
            Some((typed, _)) => command_name(typed),
            None => command_name(&self.text()),
        };
        let is_offered = |entry: &&Entry| {
            self.prompt == Prompt::Command
                && entry.group.is_in(scope.key_set())
                && scope.lists(scope.interpret(entry.action))
                && !matches!(entry.group, Group::Turns | Group::Lists)
                && entry.action != AppAction::Command.into()
                && entry.name.starts_with(&typed)
        };
        let mut entries: Vec<_> = ENTRIES.iter().filter(is_offered).collect();
        entries.sort_by_key(|entry| entry.group != Group::Editing);
        entries
    }

    pub fn edit(&mut self, key: Key, scope: Scope, history: &[String]) -> Edited {
        match key {
            Key::Named(Named::Enter) => return Edited::Accepted,
            Key::Named(Named::Esc) => return Edited::Cancelled,
            Key::Named(Named::Tab) => self.complete(scope),
            Key::Named(way @ (Named::Up | Named::Down)) if self.prompt == Prompt::Command => {
                self.recall(history, way == Named::Up);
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
            self.error = Some(tr!(
                "That is too long for this line. Close the line, and then paste it"
            ));
            return;
        }
        self.typed.push_str(text.trim_end_matches(['\r', '\n']));
        (self.error, self.completion) = (None, None);
    }

    /// Keeps a command for recall, even one that was cancelled.
    pub fn remember(&self, history: &mut Vec<String>) {
        let text = self.text().trim().to_owned();
        if self.prompt == Prompt::Command && !text.is_empty() && history.last() != Some(&text) {
            history.push(text);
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

    fn complete(&mut self, scope: Scope) {
        let entries = self.completions(scope);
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

pub fn request_of(key: Key) -> Option<InputRequest> {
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
