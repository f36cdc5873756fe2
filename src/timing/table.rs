//! A session's solves with their statistics, kept in step.

use super::{Edit, SolveKey, Stats, Summary};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    rows: Vec<Summary>,
    stats: Stats,
}

impl Table {
    pub fn new(rows: Vec<Summary>) -> Self {
        let stats = Stats::new(rows.iter().map(Summary::time));
        Self { rows, stats }
    }

    /// The solves, oldest first.
    pub fn rows(&self) -> &[Summary] {
        &self.rows
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn position(&self, key: SolveKey) -> Option<usize> {
        self.rows.iter().rposition(|row| row.key == key)
    }

    /// Makes an edit that belongs to this session. Making it again changes nothing.
    pub(super) fn apply(&mut self, edit: &Edit) {
        let Some(key) = edit.solve() else { return };
        let changed = match (edit, self.position(key)) {
            (Edit::AddSolve { solve, .. }, None) => {
                self.rows.push(solve.summary(key));
                self.rows.len() - 1
            }
            (&Edit::Restore { row, index }, None) => {
                let index = index.min(self.rows.len());
                self.rows.insert(index, row);
                index
            }
            (Edit::Delete(_), Some(index)) => {
                self.rows.remove(index);
                index
            }
            (&Edit::SetPenalty(_, penalty), Some(index)) => {
                self.rows[index].penalty = penalty;
                index
            }
            (Edit::SetComment(_, comment), Some(index)) => {
                self.rows[index].has_comment = !comment.is_empty();
                return;
            }
            _ => return,
        };
        self.stats
            .replace_from(changed, self.rows[changed..].iter().map(Summary::time));
    }
}
