//! Making, changing, ordering, merging and deleting sessions.

use std::sync::Arc;

use super::Logbook;
use super::undo::{Operation, UndoStep};
use crate::language::tr;
use crate::scramble::Event;
use crate::text::excerpt;
use crate::timing::{Edit, Kind, Session, SessionKey, Summary, Table, Transfer, event_code};

/// Why solves cannot go from one session to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("{}", tr!("Choose another session"))]
    SameOrMissing,
    #[error("{}", tr!("Real and virtual solves are kept apart"))]
    Kind,
    #[error("{}", tr!("That session is for another virtual puzzle or size"))]
    Puzzle,
}

impl Logbook {
    /// Makes a session of the 3x3x3, or of the virtual puzzle, and selects it.
    pub fn create_session(&mut self, name: &str, kind: Kind) -> SessionKey {
        self.create(name, kind, self.plain_code(kind))
    }

    /// Makes a session of `event`, and selects it.
    pub fn create_session_for(&mut self, name: &str, kind: Kind, event: Event) -> SessionKey {
        self.create(name, kind, event_code(event))
    }

    fn create(&mut self, name: &str, kind: Kind, event: Option<String>) -> SessionKey {
        let key = SessionKey(self.outbox.new_key());
        self.sessions.push(Session::new(key, name, kind, event));
        self.select(key);
        key
    }

    pub fn rename_session(&mut self, key: SessionKey, name: &str) {
        self.alter(key, Operation::RenameSession, |session| {
            [name, &session.name].map(|name| Edit::RenameSession(key, name.to_owned()))
        });
    }

    /// Says whether the session's solves were made on a real cube or on the screen.
    pub fn set_kind(&mut self, key: SessionKey, kind: Kind) {
        self.alter(key, Operation::SetKind, |session| {
            [kind, session.kind].map(|kind| Edit::SetKind(key, kind))
        });
    }

    /// `code` is as in [`Session::event`].
    pub fn set_event(&mut self, key: SessionKey, code: Option<String>) {
        self.alter(key, Operation::SetEvent, |session| {
            [code, session.event.clone()].map(|code| Edit::SetEvent(key, code))
        });
    }

    /// Puts a session at the place `to` of the list.
    pub fn reorder_session(&mut self, key: SessionKey, to: usize) {
        let before: Vec<SessionKey> = self.sessions.iter().map(|it| it.key).collect();
        let mut after: Vec<SessionKey> = before.iter().copied().filter(|&it| it != key).collect();
        after.insert(to.min(after.len()), key);
        for placeholder in before.iter().filter(|_| after != before) {
            if self.placeholders.contains(placeholder) {
                self.store_session(*placeholder);
            }
        }
        self.alter(key, Operation::MoveSession, |_| {
            [after, before].map(Edit::OrderSessions)
        });
    }

    /// Deletes a session with its solves. If it was in use, another takes its place.
    pub fn delete_session(&mut self, key: SessionKey) {
        let Some((session, index)) = self.store_session(key) else {
            return;
        };
        self.make(UndoStep {
            operation: Operation::DeleteSession,
            subject: excerpt(&session.name),
            forward: vec![Edit::DeleteSession(key)],
            backward: vec![Edit::RestoreSession { session, index }],
            shows: [None, Some(key)],
            solve: None,
        });
    }

    /// Puts all the solves of `from` among those of `into` by their dates, and shows `into`.
    pub fn merge_session(&mut self, from: SessionKey, into: SessionKey) -> Result<(), Mismatch> {
        self.check_transfer(from, into)?;
        self.store_session(into);
        let (session, index) = self.store_session(from).ok_or(Mismatch::SameOrMissing)?;
        let transfer = Transfer {
            from,
            to: into,
            rows: self.loaded_rows(from),
        };
        self.make(UndoStep {
            operation: Operation::MergeSession,
            subject: excerpt(&session.name),
            forward: vec![Edit::Merge(transfer.clone()), Edit::DeleteSession(from)],
            backward: vec![
                Edit::RestoreSession { session, index },
                Edit::Unmerge(transfer),
            ],
            shows: [Some(into), Some(from)],
            solve: None,
        });
        Ok(())
    }

    /// Whether solves may go from one session to the other.
    pub fn check_transfer(&self, from: SessionKey, to: SessionKey) -> Result<(), Mismatch> {
        match self.session(from).zip(self.session(to)) {
            Some((from, to)) if from.kind != to.kind => Err(Mismatch::Kind),
            Some((from, to)) if to.kind == Kind::Virtual && from.puzzle() != to.puzzle() => {
                Err(Mismatch::Puzzle)
            }
            Some(_) if from != to => Ok(()),
            _ => Err(Mismatch::SameOrMissing),
        }
    }

    fn loaded_rows(&self, key: SessionKey) -> Arc<[Summary]> {
        match self.tables.get(&key) {
            Some(table) => table.rows().into(),
            None => self.with_unsaved_edits(key, Table::default()).rows().into(),
        }
    }

    /// Makes the first of two edits of a session. The second takes it back.
    fn alter(
        &mut self,
        key: SessionKey,
        operation: Operation,
        edits: impl FnOnce(&Session) -> [Edit; 2],
    ) {
        let edits = self.session(key).map(edits);
        let Some([forward, backward]) = edits.filter(|[one, other]| one != other) else {
            return;
        };
        if let Some((session, _)) = self.store_session(key) {
            self.make(UndoStep {
                operation,
                subject: excerpt(&session.name),
                forward: vec![forward],
                backward: vec![backward],
                shows: [(self.shown().key == key).then_some(key); 2],
                solve: None,
            });
        }
    }

    /// Makes sure that a listed session is stored, and gives it with its place in the list.
    pub(super) fn store_session(&mut self, key: SessionKey) -> Option<(Session, usize)> {
        let session = self.session(key)?.clone();
        self.edit(Edit::CreateSession(session.clone()));
        let index = self.sessions.iter().position(|it| it.key == key)?;
        Some((session, index))
    }

    /// Makes an edit in the list of sessions. It leaves their counts of solves as they are.
    pub(super) fn apply_to_list(&mut self, edit: &Edit) {
        match edit {
            Edit::CreateSession(session) => self.list(session, usize::MAX),
            Edit::RestoreSession { session, index } => self.list(session, *index),
            Edit::RenameSession(key, name) => {
                self.change_session(*key, |it| it.name.clone_from(name))
            }
            Edit::SetKind(key, kind) => self.change_session(*key, |it| it.kind = *kind),
            Edit::SetEvent(key, code) => self.change_session(*key, |it| it.event.clone_from(code)),
            Edit::UseSession(key) => {
                self.recent.retain(|it| it != key);
                self.recent.push(*key);
            }
            Edit::OrderSessions(order) => self.sessions.sort_by_cached_key(|session| {
                let rank = order.iter().position(|&key| key == session.key);
                rank.unwrap_or(usize::MAX)
            }),
            Edit::DeleteSession(key) => {
                self.sessions.retain(|it| it.key != *key);
                self.deleted_sessions.insert(*key);
            }
            _ => {}
        }
    }

    fn list(&mut self, session: &Session, index: usize) {
        self.placeholders.remove(&session.key);
        self.deleted_sessions.remove(&session.key);
        if self.session(session.key).is_none() {
            self.sessions
                .insert(index.min(self.sessions.len()), session.clone());
        }
        // With the placeholders last, a stored session has the same place here as in the file.
        self.sessions
            .sort_by_key(|it| self.placeholders.contains(&it.key));
    }

    /// Updates the sessions' counts of solves. It must run before the edit reaches the tables.
    pub(super) fn update_counts(&mut self, edit: &Edit) {
        let size_of = |key| self.session(key).map_or(0, |session| session.solves);
        let (loser, gainer, count) = match edit {
            Edit::AddSolve { session, .. } | Edit::Restore { session, .. } => {
                (None, Some(*session), 1)
            }
            Edit::Delete(key) => (self.find(*key).map(|found| found.session), None, 1),
            Edit::MoveSolves(it) => (Some(it.from), Some(it.to), it.rows.len()),
            Edit::Merge(it) => (None, Some(it.to), size_of(it.from)),
            Edit::Unmerge(it) => (Some(it.to), None, size_of(it.from)),
            _ => return,
        };
        if let Edit::AddSolve { session, solve, .. } = edit {
            self.change_session(*session, |it| it.last_date = solve.date);
        }
        if let Some(key) = loser {
            self.change_session(key, |it| it.solves = it.solves.saturating_sub(count));
        }
        if let Some(key) = gainer {
            self.change_session(key, |it| it.solves += count);
        }
    }

    pub(super) fn change_session(&mut self, key: SessionKey, change: impl FnOnce(&mut Session)) {
        self.sessions
            .iter_mut()
            .find(|it| it.key == key)
            .map(change);
    }
}
