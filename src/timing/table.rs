//! A session's solves with their statistics, kept in step.

use std::collections::HashSet;
use std::mem;

use super::{
    Edit, Measure, Penalty, Rules, Scoring, SessionKey, SolveKey, SolveResult, Stats, Summary, Time,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    rows: Vec<Summary>,
    stats: Stats,
}

impl Table {
    pub fn new(rows: Vec<Summary>, rules: Rules) -> Self {
        let stats = Stats::new(rows.iter().map(Summary::result), rules);
        Self { rows, stats }
    }

    /// The solves, oldest first.
    pub fn rows(&self) -> &[Summary] {
        &self.rows
    }

    pub const fn stats(&self) -> &Stats {
        &self.stats
    }

    pub const fn rules(&self) -> Rules {
        self.stats.rules()
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        if rules != self.rules() {
            *self = Self::new(mem::take(&mut self.rows), rules);
        }
    }

    /// The best single and the mean, for whatever needs milliseconds. In multi-blind they are the
    /// times of the best attempt and of all the successes.
    pub fn best_and_mean_time(&self) -> [Option<Time>; 2] {
        let (stats, rules) = (&self.stats, self.rules());
        if rules.scoring() != Scoring::Points {
            return [stats.best(Measure::Single), stats.mean()];
        }
        let timed = self
            .rows
            .iter()
            .map(Summary::result)
            .map(|it| match rules.is_dnf(it) {
                true => SolveResult {
                    penalty: Penalty::Dnf,
                    ..it
                },
                false => it,
            });
        let timed = Stats::new(timed, Rules::new(None, rules.precision));
        let best = self.best_window(Measure::Single);
        [
            best.and_then(|it| timed.at(Measure::Single, it.start)),
            timed.mean(),
        ]
    }

    /// The places of the solves, from the best to the worst.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.rows.len());
        places.sort_by_key(|&at| self.stats.times[at]);
        places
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
            let results = self.rows[changed..].iter().map(Summary::result);
            self.stats.replace_from(changed, results);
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
                let row = self.rows[at];
                self.rows[at] = Summary::new(key, row.date, row.ms, row.penalty, comment);
                return (self.rows[at].score != row.score).then_some(at);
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
