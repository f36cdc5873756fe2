//! The list of a session's solves: its order, and the chosen one.

use super::solves::PendingAction;
use crate::app::selection::Selection;
use crate::timing::{Logbook, SessionKey, Summary};

#[derive(Default)]
pub struct SolveList {
    pub(super) selection: Selection,
    pub(super) pending: Option<PendingAction>,
    /// The session that was last seen. Another begins at its newest solve.
    session: Option<SessionKey>,
    /// The solves' places from the best to the worst, with the logbook's revision that they are of.
    /// Without it, the newest is first.
    ranking: Option<(u64, Vec<usize>)>,
}

impl SolveList {
    pub const fn row(&self) -> usize {
        self.selection.row()
    }

    pub const fn is_ranked(&self) -> bool {
        self.ranking.is_some()
    }

    /// The place in the session of the solve in `row`.
    pub fn index_at(&self, row: usize, logbook: &Logbook) -> Option<usize> {
        let count = logbook.table().rows().len();
        match &self.ranking {
            Some((_, ranking)) => ranking.get(row).copied().filter(|&index| index < count),
            None => count.checked_sub(row + 1),
        }
    }

    pub fn selected(&self, logbook: &Logbook) -> Option<usize> {
        self.index_at(self.row(), logbook)
    }

    pub fn chosen(&self, logbook: &Logbook) -> Option<Summary> {
        Some(logbook.table().rows()[self.selected(logbook)?])
    }

    /// Whether the chosen solve has a log of its moves.
    pub(super) fn has_moves(&self, logbook: &Logbook) -> bool {
        let solve = self.chosen(logbook).and_then(|row| logbook.solve(row.key));
        solve.is_some_and(|solve| !solve.log.is_empty())
    }

    pub(super) fn go_to_newest(&mut self) {
        (self.selection, self.ranking) = Default::default();
    }

    /// Chooses the solve at this place in the session, or else the first in the list.
    pub(super) fn select(&mut self, index: Option<usize>, logbook: &Logbook) {
        self.follow(logbook);
        let mut rows = 0..logbook.table().rows().len();
        let row = index.and_then(|_| rows.find(|&row| self.index_at(row, logbook) == index));
        self.selection = Selection::at(row.unwrap_or(0));
    }

    pub(super) fn toggle_order(&mut self, logbook: &Logbook) {
        self.ranking = (!self.is_ranked()).then(|| (logbook.revision(), logbook.table().ranking()));
        self.selection = Selection::default();
    }

    /// Keeps the order right, and the selection on its solve.
    pub(super) fn follow(&mut self, logbook: &Logbook) {
        if self.session.replace(logbook.shown().key) != self.session {
            self.go_to_newest();
        }
        if let Some(ranking) = self
            .ranking
            .as_mut()
            .filter(|(revision, _)| *revision != logbook.revision())
        {
            *ranking = (logbook.revision(), logbook.table().ranking());
        }
        let (rows, mut selection) = (logbook.table().rows(), self.selection);
        let key_at = |row| self.index_at(row, logbook).map_or(0, |at| rows[at].key.0);
        selection.follow(rows.len(), key_at);
        self.selection = selection;
    }
}
