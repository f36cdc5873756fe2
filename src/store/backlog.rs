//! What has been handed over and is not yet on disk, so that any ending can name it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::error::{Fault, StoreError};
use crate::text::counted;
use crate::timing::{Edit, Ticket};

/// Shared between the handle, its worker and whoever may stop waiting for them.
#[derive(Clone)]
pub struct Backlog {
    path: PathBuf,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// Each edit, with the time of the solve if it adds one.
    edits: Vec<(Ticket, Option<String>)>,
    /// Why the last write failed, and whether the game was part of it.
    failure: Option<(Fault, bool)>,
}

impl Backlog {
    pub(super) fn new(path: PathBuf) -> Self {
        Self {
            path,
            state: Arc::default(),
        }
    }

    pub(super) fn add(&self, ticket: Ticket, edit: &Edit) {
        let time = match edit {
            Edit::AddSolve { solve, .. } => Some(solve.show()),
            _ => None,
        };
        self.state().edits.push((ticket, time));
    }

    pub(super) fn written(&self, through: Option<Ticket>) {
        let mut state = self.state();
        state.edits.retain(|&(ticket, _)| Some(ticket) > through);
        state.failure = None;
    }

    pub(super) fn failed(&self, fault: Fault, has_game: bool) {
        self.state().failure = Some((fault, has_game));
    }

    /// What is lost by giving up now, with the times themselves so that they can be noted down.
    pub fn loss(&self) -> StoreError {
        let state = self.state();
        let (fault, has_game) = state.failure.clone().unwrap_or((Fault::Slow, false));
        let times: Vec<&str> = state
            .edits
            .iter()
            .filter_map(|it| it.1.as_deref())
            .collect();
        let solves = match times.len() {
            0 => "the changes to your times".to_owned(),
            count => format!("{} ({})", counted(count, "solve"), times.join(", ")),
        };
        let unsaved = match (state.edits.is_empty(), has_game) {
            (false, false) => solves,
            (false, true) => solves + " and the game",
            (true, true) => "the game".to_owned(),
            (true, false) => "the last changes".to_owned(),
        };
        StoreError {
            unsaved: Some(unsaved),
            ..fault.at(&self.path)
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
