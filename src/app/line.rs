//! The line on which algorithms, commands, comments and names are typed, and pasted text.

use tui_input::{Input, InputRequest};

use super::keys::{Context, ENTRIES, Entry, Group, Key, Named};
use super::{Action, App, Copied, Mode, Overlay, Tab, Tone};
use crate::notation::NotationError;
use crate::puzzle::looks_like_facelets;
use crate::text::nearest;
use crate::timing::{Kind, SessionKey, SolveKey};

/// Longer text is not kept on the line, where every key would have to walk through it.
const LONGEST_LINE: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Line {
    pub purpose: Purpose,
    pub input: Input,
    /// What is wrong at the cursor.
    pub error: Option<String>,
    /// Whether the comment to be edited is still on its way from the store.
    pub awaits_comment: bool,
    /// How far back recall has gone, and what was on the line before.
    recall: Option<(usize, String)>,
    /// What was typed before Tab, and how many completions have been shown.
    completion: Option<(String, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Command,
    Comment(SolveKey),
    NewSession(Kind),
    Rename(SessionKey),
}

impl Line {
    pub fn new(purpose: Purpose, text: &str) -> Self {
        Self {
            purpose,
            input: Input::new(text.to_owned()),
            error: None,
            awaits_comment: false,
            recall: None,
            completion: None,
        }
    }

    /// The text before the cursor, and the rest.
    pub fn at_cursor(&self) -> (&str, &str) {
        let value = self.input.value();
        value.split_at(
            value
                .char_indices()
                .nth(self.input.cursor())
                .map_or(value.len(), |(at, _)| at),
        )
    }

    /// The commands that begin with what was typed.
    pub fn completions(&self, context: Context) -> Vec<&'static Entry> {
        let typed = self
            .completion
            .as_ref()
            .map_or(self.input.value(), |(typed, _)| typed);
        let typed = command_name(typed);
        let is_offered = |entry: &&Entry| {
            self.purpose == Purpose::Command
                && entry.group.works_in(context)
                && !matches!(entry.group, Group::Turns | Group::Lists)
                && entry.action != Action::Command
                && entry.name.starts_with(&typed)
        };
        let mut entries: Vec<_> = ENTRIES.iter().filter(is_offered).collect();
        entries.sort_by_key(|entry| entry.group != Group::Editing);
        entries
    }

    fn complete(&mut self, context: Context) {
        let entries = self.completions(context);
        let (typed, shown) = self
            .completion
            .take()
            .unwrap_or((self.input.value().to_owned(), 0));
        if !entries.is_empty() {
            self.input = entries[shown % entries.len()].name.into();
            self.completion = Some((typed, shown + 1));
        }
    }

    fn recall(&mut self, earlier: &[String], is_back: bool) {
        let (depth, draft) = self
            .recall
            .take()
            .unwrap_or((0, self.input.value().to_owned()));
        let depth = if is_back {
            earlier.len().min(depth + 1)
        } else {
            depth.saturating_sub(1)
        };
        self.input = earlier
            .get(earlier.len() - depth)
            .unwrap_or(&draft)
            .as_str()
            .into();
        self.recall = (depth > 0).then_some((depth, draft));
    }

    /// Line ends are kept, because a comment in an algorithm runs to the end of its line.
    fn insert(&mut self, text: &str) {
        let ((before, after), cursor) = (self.at_cursor(), self.input.cursor());
        let joined = [before, text, after].concat();
        self.input = Input::new(joined).with_cursor(cursor + text.chars().count());
        (self.error, self.completion) = (None, None);
    }
}

/// `copy link` is as good as `copy-link`.
fn command_name(text: &str) -> String {
    text.trim_start()
        .chars()
        .take(40)
        .map(|it| if it == ' ' { '-' } else { it })
        .collect()
}

fn request_of(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(symbol) => InputRequest::InsertChar(symbol),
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

impl App {
    pub(super) fn edit_line(&mut self, key: Key) {
        let context = self.tab_context();
        let Some(Overlay::Line(line)) = &mut self.overlay else {
            return;
        };
        let is_command = line.purpose == Purpose::Command;
        match key {
            Key::Named(Named::Enter) => return self.act(Action::Accept),
            Key::Named(Named::Esc) => return self.act(Action::Cancel),
            Key::Named(Named::Tab) => line.complete(context),
            Key::Named(way @ (Named::Up | Named::Down)) if is_command => {
                line.recall(&self.recalled, way == Named::Up);
                line.completion = None;
            }
            _ => {
                if let Some(request) = request_of(key) {
                    line.input.handle(request);
                    line.completion = None;
                }
            }
        }
        line.error = None;
    }

    /// Says whether Alt with `key` edited an open line, as it does in a shell.
    pub(super) fn edit_line_by_words(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char('b') | Key::Named(Named::Left) => InputRequest::GoToPrevWord,
            Key::Char('f') | Key::Named(Named::Right) => InputRequest::GoToNextWord,
            Key::Char('d') => InputRequest::DeleteNextWord,
            Key::Named(Named::Backspace) => InputRequest::DeletePrevWord,
            _ => return false,
        };
        let Some(Overlay::Line(line)) = &mut self.overlay else {
            return false;
        };
        line.input.handle(request);
        true
    }

    /// Keeps a line for recall, even one that was cancelled.
    pub(super) fn remember(&mut self, line: &Line) {
        let text = line.input.value().trim();
        let is_new = !text.is_empty() && self.recalled.last().is_none_or(|last| last != text);
        if is_new && line.purpose == Purpose::Command {
            self.recalled.push(text.to_owned());
        }
    }

    pub(super) fn paste(&mut self, text: String) {
        if self.timer.stopwatch.is_busy() {
            return;
        }
        self.notice = None;
        match &mut self.overlay {
            Some(Overlay::Line(line)) if line.input.value().len() + text.len() <= LONGEST_LINE => {
                line.insert(text.trim_end_matches(['\r', '\n']));
            }
            Some(Overlay::Line(line)) => {
                line.error =
                    Some("That is too long for this line: close it, then paste".to_owned());
            }
            _ => {
                self.overlay = None;
                self.take_moves_or_facelets(&text);
            }
        }
    }

    pub(super) fn submit(&mut self, line: Line) {
        let text = line.input.value().trim();
        match line.purpose {
            Purpose::Comment(_) if line.awaits_comment && text.is_empty() => {}
            Purpose::Comment(key) => self.logbook.set_comment(key, text),
            _ if text.is_empty() => {}
            Purpose::NewSession(_) | Purpose::Rename(_)
                if self.is_name_taken(text, line.purpose) =>
            {
                let error = Some("Another session has that name".to_owned());
                self.overlay = Some(Overlay::Line(Line { error, ..line }));
            }
            Purpose::NewSession(kind) => self.add_session(text, kind),
            Purpose::Rename(key) => self.logbook.rename_session(key, text),
            Purpose::Command => {
                self.remember(&line);
                let name = command_name(text);
                match ENTRIES.iter().find(|entry| entry.name == name) {
                    Some(entry) => self.command(entry),
                    None if name == "q" => self.act(Action::Quit),
                    None if name == "copy" && self.context() == Context::Play => {
                        self.act(Action::Copy(Copied::Moves));
                    }
                    None => self.take_moves_or_facelets(text),
                }
            }
        }
    }

    fn take_moves_or_facelets(&mut self, text: &str) {
        let is_painting = matches!(self.mode, Mode::Paint);
        if self.tab == Tab::Cube && (is_painting || looks_like_facelets(text)) {
            self.enter_facelets(text);
        } else if let Err(error) = self.enter_algorithm(text) {
            self.show_mistake(text, &error);
        }
    }

    /// Puts the text on the line with the cursor at its mistake, to be mended.
    fn show_mistake(&mut self, text: &str, error: &NotationError) {
        if text.len() > LONGEST_LINE {
            return self.say(Tone::Bad, error.to_string());
        }
        let mut line = Line::new(Purpose::Command, "");
        let is_word = text.len() > 3
            && text
                .chars()
                .all(|it| it.is_ascii_lowercase() || " -".contains(it));
        let commands = line.completions(self.tab_context());
        let command = nearest(text, commands.iter().map(|entry| entry.name)).filter(|_| is_word);
        line.error = Some(match command {
            Some(name) => format!("{}. Did you mean the command {name}?", error.headline()),
            None => error.to_string(),
        });
        line.input =
            Input::new(text.to_owned()).with_cursor(text[..error.offset()].chars().count());
        self.overlay = Some(Overlay::Line(line));
    }
}
