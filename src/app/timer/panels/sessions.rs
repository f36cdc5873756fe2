//! The list of sessions, and the search in it.

use crate::app::action::ListAction;
use crate::app::context::Context;
use crate::app::effect::Input;
use crate::app::keys::{Key, Named};
use crate::app::selection::Selection;
use crate::text::excerpt;
use crate::timing::{Logbook, Session};

#[derive(Clone)]
pub struct SessionList {
    selection: Selection,
    /// While there is one, every character is typed into it.
    query: Option<String>,
}

impl SessionList {
    /// Opens at the session that is shown, and asks for what the list shows of the others.
    pub(super) fn open(context: &Context) -> Self {
        context.logbook.fetch_bests();
        Self {
            selection: Selection::at(super::sessions::shown_row(context)),
            query: None,
        }
    }

    pub const fn row(&self) -> usize {
        self.selection.row()
    }

    pub fn query(&self) -> Option<&str> {
        self.query.as_deref()
    }

    /// Those whose name and event have every word of the query between them.
    pub fn sessions<'a>(&self, logbook: &'a Logbook) -> Vec<&'a Session> {
        let query = self.query().unwrap_or_default().to_lowercase();
        let matches = |it: &&Session| {
            let text = || format!("{} {} {}", it.name, it.event_label(), it.event_id());
            query
                .split_whitespace()
                .all(|word| text().to_lowercase().contains(word))
        };
        logbook.sessions().iter().filter(matches).collect()
    }

    pub(super) fn selected<'a>(&self, logbook: &'a Logbook) -> Option<&'a Session> {
        self.sessions(logbook).get(self.row()).copied()
    }

    /// Gives the chosen session if the action opens it.
    pub(super) fn update(&mut self, action: ListAction, logbook: &Logbook) -> Option<Session> {
        self.selection
            .update(action, self.sessions(logbook).len())?;
        self.selected(logbook).cloned()
    }

    pub(super) fn follow(&mut self, logbook: &Logbook) {
        let sessions = self.sessions(logbook);
        self.selection
            .follow(sessions.len(), |row| sessions[row].key.0);
    }

    pub(super) fn start_search(&mut self) {
        self.query.get_or_insert_default();
    }

    /// Ends the search, with the same session chosen. Says whether there was one.
    pub(super) fn end_search(&mut self) -> bool {
        self.query.take().is_some()
    }

    /// Says whether the input went into the query.
    pub(super) fn type_in(&mut self, input: &Input) -> bool {
        let Some(query) = &mut self.query else {
            return false;
        };
        match *input {
            Input::Key(Key::Char(symbol)) | Input::Repeat(Key::Char(symbol)) => query.push(symbol),
            Input::Key(Key::Named(Named::Backspace))
            | Input::Repeat(Key::Named(Named::Backspace)) => {
                query.pop();
            }
            Input::Paste(ref text) => query.push_str(&excerpt(text.trim())),
            _ => return false,
        }
        self.selection = Selection::default();
        true
    }
}
