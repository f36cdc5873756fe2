//! One undo for every edit of solves and sessions.

use super::Logbook;
use crate::timing::{Edit, SessionKey, SolveKey};

/// Something that the user did, with the way back.
#[derive(Clone, Debug)]
pub struct Change {
    pub what: String,
    pub forward: Vec<Edit>,
    pub backward: Vec<Edit>,
    /// The session to show after going forward, and the one after going back.
    pub shows: [Option<SessionKey>; 2],
    pub solve: Option<SolveKey>,
}

/// What was undone or redone. The logbook then shows the session that it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undone {
    /// Words to follow "Undid" or "Redid", such as `deleting 12.34`.
    pub what: String,
    pub solve: Option<SolveKey>,
}

impl Logbook {
    pub fn undo(&mut self) -> Option<Undone> {
        let change = self.done.pop()?;
        self.carry_out(&change.backward, change.shows[1]);
        Some(self.undone.push_mut(change).told())
    }

    pub fn redo(&mut self) -> Option<Undone> {
        let change = self.undone.pop()?;
        self.carry_out(&change.forward, change.shows[0]);
        Some(self.done.push_mut(change).told())
    }

    pub(super) fn make(&mut self, change: Change) {
        self.carry_out(&change.forward, change.shows[0]);
        self.remember(change);
    }

    pub(super) fn remember(&mut self, change: Change) {
        self.undone.clear();
        if !change.backward.is_empty() {
            self.done.push(change);
        }
    }

    fn carry_out(&mut self, edits: &[Edit], shows: Option<SessionKey>) {
        let in_use = |logbook: &Self| [logbook.real.key, logbook.virtual_cube.key];
        let before = in_use(self);
        edits.iter().for_each(|edit| self.edit(edit.clone()));
        let is_shown = |key| {
            let kind = self.session(key).map(|session| session.kind);
            kind == Some(self.shown) && self.chosen(self.shown).key == key
        };
        match shows.filter(|&key| self.session(key).is_some() && !is_shown(key)) {
            Some(key) => self.select(key),
            None => self.choose_where_unsettled(),
        }
        if in_use(self) != before {
            self.load_those_in_use();
        }
    }
}

impl Change {
    fn told(&self) -> Undone {
        Undone {
            what: self.what.clone(),
            solve: self.solve,
        }
    }
}
