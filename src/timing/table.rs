//! A session's solves with their statistics, kept in step.

use std::collections::HashSet;
use std::mem;

use super::{Edit, Precision, SessionKey, SolveKey, Stats, Summary};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    rows: Vec<Summary>,
    stats: Stats,
}

impl Table {
    pub fn new(rows: Vec<Summary>, precision: Precision) -> Self {
        let stats = Stats::new(rows.iter().map(Summary::time), precision);
        Self { rows, stats }
    }

    /// The solves, oldest first.
    pub fn rows(&self) -> &[Summary] {
        &self.rows
    }

    pub const fn stats(&self) -> &Stats {
        &self.stats
    }

    pub const fn precision(&self) -> Precision {
        self.stats.precision()
    }

    pub fn position(&self, key: SolveKey) -> Option<usize> {
        self.rows.iter().rposition(|row| row.key == key)
    }

    /// Makes as much of an edit as concerns this table, which is that of the session `own`.
    pub(super) fn apply(&mut self, own: SessionKey, edit: &Edit) {
        let changed = match edit.transfer() {
            Some((from, _, rows)) if from == own => self.remove_all(rows),
            Some((_, to, rows)) if to == own => self.interleave(rows),
            Some(_) => None,
            None => self.change_row(own, edit),
        };
        if let Some(changed) = changed {
            let times = self.rows[changed..].iter().map(Summary::time);
            self.stats.replace_from(changed, times);
        }
    }

    /// Gives the first row whose time may have changed, as the next two do.
    fn change_row(&mut self, own: SessionKey, edit: &Edit) -> Option<usize> {
        let key = edit.solve()?;
        let Some(at) = self.position(key) else {
            let (at, row) = match *edit {
                Edit::AddSolve {
                    session, ref solve, ..
                } if session == own => (self.rows.len(), solve.summary(key)),
                Edit::Restore {
                    session,
                    row,
                    index,
                } if session == own => (index.min(self.rows.len()), row),
                _ => return None,
            };
            self.rows.insert(at, row);
            return Some(at);
        };
        match edit {
            Edit::Delete(_) => _ = self.rows.remove(at),
            Edit::SetPenalty(_, penalty) => self.rows[at].penalty = *penalty,
            Edit::SetTime(_, ms) => self.rows[at].ms = *ms,
            Edit::SetComment(_, comment) => {
                self.rows[at].has_comment = !comment.is_empty();
                return None;
            }
            _ => return None,
        }
        Some(at)
    }

    fn remove_all(&mut self, leaving: &[Summary]) -> Option<usize> {
        let keys: HashSet<SolveKey> = leaving.iter().map(|row| row.key).collect();
        let first = self.rows.iter().position(|row| keys.contains(&row.key))?;
        self.rows.retain(|row| !keys.contains(&row.key));
        Some(first)
    }

    fn interleave(&mut self, entering: &[Summary]) -> Option<usize> {
        let removed = self.remove_all(entering);
        let mut own = mem::take(&mut self.rows).into_iter().peekable();
        let mut first = None;
        for row in entering {
            while let Some(earlier) = own.next_if(|it| it.date <= row.date) {
                self.rows.push(earlier);
            }
            first.get_or_insert(self.rows.len());
            self.rows.push(*row);
        }
        self.rows.extend(own);
        first.into_iter().chain(removed).min()
    }
}
