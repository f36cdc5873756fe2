//! Several lines of text that are being typed, with undo.

use tui_input::{Input, InputRequest};

use crate::app::keys::{Key, Named};
use crate::app::overlay::request_of;

/// Far more than can be written in an hour.
const MOST_BYTES: usize = 8000;

#[derive(Default)]
pub struct TextArea {
    /// All the lines, with line ends between them.
    input: Input,
    undo_stack: Vec<Input>,
    redo_stack: Vec<Input>,
}

impl TextArea {
    pub fn new(text: String) -> Self {
        Self {
            input: text.into(),
            ..Self::default()
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn before_cursor(&self) -> &str {
        let cursor = self.text().char_indices().nth(self.input.cursor());
        &self.text()[..cursor.map_or(self.text().len(), |(at, _)| at)]
    }

    /// The cursor's line, and the text before it in that line.
    pub fn cursor(&self) -> (usize, &str) {
        let lines = self.before_cursor().split('\n');
        lines.enumerate().last().unwrap_or_default()
    }

    /// Says whether there was room for it.
    pub fn insert(&mut self, text: &str) -> bool {
        let fits = self.text().len() + text.len() <= MOST_BYTES;
        if fits {
            self.change(text.chars().map(InputRequest::InsertChar));
        }
        fits
    }

    /// Says whether the key is one that moves the cursor or deletes.
    pub fn edit(&mut self, key: Key) -> bool {
        let (line, before) = self.cursor();
        let column = before.chars().count();
        match (key, request_of(key)) {
            (Key::Named(Named::Up), _) => self.go_to(line.saturating_sub(1), column),
            (Key::Named(Named::Down), _) => self.go_to(line + 1, column),
            (_, Some(InputRequest::GoToStart)) => self.go_to(line, 0),
            (_, Some(InputRequest::GoToEnd)) => self.go_to(line, usize::MAX),
            (_, Some(InputRequest::DeleteFromStart)) => {
                self.change(std::iter::repeat_n(InputRequest::DeletePrevChar, column));
            }
            (_, Some(InputRequest::DeleteTillEnd) | None) => return false,
            (_, Some(request)) => self.change([request]),
        }
        true
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo_stack.pop() {
            self.redo_stack
                .push(std::mem::replace(&mut self.input, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo_stack.pop() {
            self.undo_stack
                .push(std::mem::replace(&mut self.input, later));
        }
    }

    fn change(&mut self, requests: impl IntoIterator<Item = InputRequest>) {
        let before = self.input.clone();
        requests
            .into_iter()
            .for_each(|it| _ = self.input.handle(it));
        if self.text() != before.value() {
            self.undo_stack.push(before);
            self.redo_stack.clear();
        }
    }

    fn go_to(&mut self, line: usize, column: usize) {
        let lengths = Vec::from_iter(self.text().split('\n').map(|it| it.chars().count()));
        let line = line.min(lengths.len() - 1);
        let start = line + lengths[..line].iter().sum::<usize>();
        self.input
            .handle(InputRequest::SetCursor(start + column.min(lengths[line])));
    }
}
