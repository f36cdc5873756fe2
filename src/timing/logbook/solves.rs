//! Adding, reading and changing single solves.

use super::undo::{Operation, UndoStep};
use super::{Logbook, Mismatch};
use crate::timing::{
    Edit, Kind, Measure, Penalty, Request, Score, SessionKey, Solve, SolveKey, SolveResult,
    Stretch, Summary, Transfer,
};

/// How a request to the store has gone so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loading {
    Done,
    Waiting,
    Failed,
}

/// Where a solve is.
pub struct Found {
    pub session: SessionKey,
    row: Summary,
    index: usize,
}

impl Logbook {
    /// Whether the solve, or a change to it, is not yet on disk.
    pub fn is_unsaved(&self, key: SolveKey) -> bool {
        self.unsaved_edits().any(|edit| edit.solve() == Some(key))
    }

    /// The whole solve, if it was made in this run or has come after [`fetch`](Self::fetch).
    pub fn solve(&self, key: SolveKey) -> Option<&Solve> {
        self.whole_solves.get(&key)
    }

    /// Asks for the whole of a solve, unless it is here and up to date or has been asked for.
    pub fn fetch(&mut self, key: SolveKey) -> Loading {
        if self.is_unsaved(key) && self.solve(key).is_some() {
            return Loading::Done;
        }
        *self.solve_states.entry(key).or_insert_with(|| {
            self.outbox.ask(Request::LoadSolve(key));
            Loading::Waiting
        })
    }

    /// Asks for the solves of an average.
    pub fn fetch_window(&mut self, window: &Stretch) -> Loading {
        let states = window.entries.iter().map(|it| self.fetch(it.row.key));
        states.max().unwrap_or(Loading::Done)
    }

    /// Whether the solve is in one of the sessions in use. Only those solves can be changed.
    pub fn contains(&self, key: SolveKey) -> bool {
        self.find(key).is_some()
    }

    /// An average as cubers post it, once all its scrambles have come.
    pub fn post(&self, window: &Stretch) -> Option<String> {
        let solves = window.entries.iter().map(|it| self.solve(it.row.key));
        let scrambles: Option<Vec<&str>> = solves.map(|it| Some(&*it?.scramble)).collect();
        Some(window.post(self.rules(), &scrambles?))
    }

    /// Adds a solve to the session in use for `kind`, or for the size of its virtual cube. Gives
    /// its key and the bests that it set.
    pub fn add(&mut self, kind: Kind, solve: Solve) -> (SolveKey, Vec<Measure>) {
        if let Some(puzzle) = solve.logged_puzzle().filter(|_| kind == Kind::Virtual) {
            self.use_puzzle(puzzle);
        }
        if !self.chosen(kind).is_settled {
            self.settle(kind);
        }
        let (session, key) = (self.chosen(kind).key, SolveKey(self.outbox.new_key()));
        self.whole_solves.insert(key, solve.clone());
        self.solve_states.insert(key, Loading::Done);
        let solve = Box::new(solve);
        self.edit(Edit::AddSolve {
            session,
            key,
            solve,
        });
        if self.is_partial(kind) {
            return (key, Vec::new());
        }
        (key, self.table_of(kind).stats().personal_bests())
    }

    /// Adds a time that was typed. Unlike a solve that the clock measured, undo takes it back.
    pub fn add_typed(&mut self, kind: Kind, solve: Solve) -> (SolveKey, Vec<Measure>) {
        let (key, bests) = self.add(kind, solve);
        if let Some(found) = self.find(key) {
            let edits = (vec![found.restoring()], vec![Edit::Delete(key)]);
            self.remember(self.change_of(&found, Operation::AddSolve, edits));
        }
        (key, bests)
    }

    pub fn set_penalty(&mut self, key: SolveKey, penalty: Penalty) {
        let setting = |penalty| vec![Edit::SetPenalty(key, penalty)];
        self.amend(key, Operation::SetPenalty, |found| {
            (setting(penalty), setting(found.row.penalty))
        });
    }

    /// Sets a result as it was typed. A new score needs the solve to have been fetched, since it
    /// goes into the comment.
    pub fn set_result(&mut self, key: SolveKey, result: SolveResult) {
        let setting = |ms, penalty| vec![Edit::SetTime(key, ms), Edit::SetPenalty(key, penalty)];
        let comment = self.solve(key).map(|solve| solve.comment.clone());
        self.amend(key, Operation::SetTime, |Found { row, .. }| {
            // A bare DNF says nothing of the reading.
            let ms = if result.ms == 0 { row.ms } else { result.ms };
            let mut edits = (setting(ms, result.penalty), setting(row.ms, row.penalty));
            if let Some(old) = comment.filter(|_| result.score.is_some()) {
                let new = Score::join(result.score, Score::split(&old).1);
                edits.0.push(Edit::SetComment(key, new));
                edits.1.push(Edit::SetComment(key, old));
            }
            edits
        });
    }

    /// Replaces a comment. For undo to bring the old one back, it must have been fetched.
    pub fn set_comment(&mut self, key: SolveKey, comment: &str) {
        let setting = |comment: &str| vec![Edit::SetComment(key, comment.to_owned())];
        let old = self.solve(key).map(|solve| setting(&solve.comment));
        self.amend(key, Operation::SetComment, |found| {
            let none = || {
                if found.row.has_comment || found.row.score.is_some() {
                    Vec::new()
                } else {
                    setting("")
                }
            };
            (setting(comment), old.unwrap_or_else(none))
        });
    }

    pub fn delete(&mut self, key: SolveKey) {
        self.amend(key, Operation::DeleteSolve, |found| {
            (vec![Edit::Delete(key)], vec![found.restoring()])
        });
    }

    /// Puts a solve into another session, at the place of its date.
    pub fn move_solve(&mut self, key: SolveKey, to: SessionKey) -> Result<(), Mismatch> {
        let Found { session, row, .. } = self.find(key).ok_or(Mismatch::SameOrMissing)?;
        self.check_transfer(session, to)?;
        self.store_session(to);
        let rows = [row].into();
        let there = Transfer {
            from: session,
            to,
            rows,
        };
        let back = Transfer {
            from: to,
            to: session,
            ..there.clone()
        };
        self.amend(key, Operation::MoveSolve, |_| {
            (vec![Edit::MoveSolves(there)], vec![Edit::MoveSolves(back)])
        });
        Ok(())
    }

    pub(super) fn find(&self, key: SolveKey) -> Option<Found> {
        self.tables.iter().find_map(|(&session, table)| {
            let index = table.position(key)?;
            let row = table.rows()[index];
            Some(Found {
                session,
                row,
                index,
            })
        })
    }

    /// Makes the first of two lists of edits of a solve. The second takes them back.
    fn amend(
        &mut self,
        key: SolveKey,
        operation: Operation,
        edits: impl FnOnce(&Found) -> (Vec<Edit>, Vec<Edit>),
    ) {
        let Some(found) = self.find(key) else { return };
        let change = self.change_of(&found, operation, edits(&found));
        if change.forward != change.backward {
            self.make(change);
        }
    }

    fn change_of(
        &self,
        found: &Found,
        operation: Operation,
        edits: (Vec<Edit>, Vec<Edit>),
    ) -> UndoStep {
        UndoStep {
            operation,
            subject: self.rules_of(found.session).result(found.row.result()),
            forward: edits.0,
            backward: edits.1,
            shows: [Some(found.session); 2],
            solve: Some(found.row.key),
        }
    }
}

impl Found {
    const fn restoring(&self) -> Edit {
        Edit::Restore {
            session: self.session,
            row: self.row,
            index: self.index,
        }
    }
}

pub fn amend(solve: &mut Solve, edit: &Edit) {
    match edit {
        Edit::SetPenalty(_, penalty) => solve.penalty = *penalty,
        Edit::SetTime(_, ms) => solve.ms = *ms,
        Edit::SetComment(_, comment) => solve.comment.clone_from(comment),
        _ => {}
    }
}
