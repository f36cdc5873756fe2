//! Takes in what the store sends, and applies the unsaved edits to it.

use std::mem;

use super::solves::amend;
use super::{Loading, Logbook};
use crate::timing::{Edit, Kind, Listing, Reply, Request, SessionKey, Table, Ticket};

impl Logbook {
    pub fn receive(&mut self, reply: Reply) {
        self.revision += 1;
        match reply {
            Reply::Saved(through) => self.receive_saved(through),
            Reply::Sessions(listing) => self.receive_sessions(listing),
            Reply::Newest(key, rows) if self.tables.contains_key(&key) => {
                let table = self.with_unsaved_edits(key, Table::new(rows, self.rules_of(key)));
                self.tables.insert(key, table);
            }
            Reply::Session(key, table) => {
                // The newest solves alone would pass for the whole session.
                let (is_read, is_partial) = (table.is_some(), self.lacks_solves(key));
                let table = table.or_else(|| is_partial.then(Box::default));
                self.loading.remove(&key);
                if let Some(table) = table.filter(|_| self.tables.contains_key(&key)) {
                    let mut table = self.with_unsaved_edits(key, *table);
                    table.set_rules(self.rules_of(key));
                    if is_read {
                        self.change_session(key, |session| session.solves = table.rows().len());
                    }
                    self.tables.insert(key, table);
                }
            }
            Reply::Solve(key, mut solve) => {
                for edit in self.unsaved_edits().filter(|it| it.solve() == Some(key)) {
                    amend(&mut solve, edit);
                }
                self.whole_solves.insert(key, *solve);
                self.solve_states.insert(key, Loading::Done);
            }
            Reply::Bests(bests) => self.bests = bests,
            Reply::Changed => self.refresh(),
            Reply::Failed(Request::ListSessions) => self.listing = Loading::Failed,
            Reply::Failed(Request::LoadSolve(key)) => {
                _ = self.solve_states.insert(key, Loading::Failed)
            }
            Reply::Failed(_) | Reply::Newest(..) => {}
            Reply::Attempt(_) | Reply::Drills(_) | Reply::Preferences(_) => {}
        }
    }

    pub(super) fn with_unsaved_edits(&self, key: SessionKey, mut table: Table) -> Table {
        self.unsaved_edits().for_each(|edit| table.apply(key, edit));
        table
    }

    fn receive_saved(&mut self, through: Ticket) {
        let count = self.unsaved.partition_point(|&(it, _)| it <= through);
        let has_transfer = self
            .unsaved
            .drain(..count)
            .any(|it| it.1.transfer().is_some());
        // Only the store knows every solve that has moved, and its exact place.
        if has_transfer {
            self.refresh();
            self.fetch_bests();
        }
    }

    fn receive_sessions(&mut self, listing: Listing) {
        let known = mem::replace(&mut self.sessions, listing.sessions);
        (self.recent, self.listing) = (listing.recent, Loading::Done);
        self.deleted_sessions = listing.deleted.into_iter().collect();
        self.placeholders.clear();
        // One that is in use stays, even if the file has been replaced by one without it.
        for chosen in Kind::ALL.map(|kind| self.chosen(kind)) {
            if chosen.is_settled
                && self.session(chosen.key).is_none()
                && !self.deleted_sessions.contains(&chosen.key)
            {
                self.sessions
                    .extend(known.iter().find(|it| it.key == chosen.key).cloned());
            }
        }
        let unsaved = mem::take(&mut self.unsaved);
        unsaved
            .iter()
            .for_each(|(_, edit)| self.apply_to_list(edit));
        if !unsaved.is_empty() {
            for session in &known {
                let has_gained = |(_, edit): &(_, Edit)| matches!(edit, Edit::AddSolve { session: it, .. } if *it == session.key);
                if unsaved.iter().any(has_gained) {
                    self.change_session(session.key, |it| {
                        it.solves = it.solves.max(session.solves)
                    });
                }
            }
        }
        self.unsaved = unsaved;
        self.choose_where_unsettled();
        self.load_those_in_use();
    }
}
