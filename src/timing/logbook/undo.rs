//! One undo for every edit of solves and sessions.

use super::Logbook;
use crate::language::tr;
use crate::timing::{Edit, SessionKey, SolveKey};

/// Something that the user did, with the edits that undo it.
#[derive(Clone, Debug)]
pub struct UndoStep {
    pub operation: Operation,
    /// The solve's time, or the session's name.
    pub subject: String,
    pub forward: Vec<Edit>,
    pub backward: Vec<Edit>,
    /// The session to show after going forward, and the one after going back.
    pub shows: [Option<SessionKey>; 2],
    pub solve: Option<SolveKey>,
}

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    AddSolve,
    SetPenalty,
    SetTime,
    SetComment,
    DeleteSolve,
    MoveSolve,
    RenameSession,
    SetKind,
    SetEvent,
    MoveSession,
    DeleteSession,
    MergeSession,
}

/// What was undone or redone. The logbook then shows the session that it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undone {
    pub message: String,
    pub solve: Option<SolveKey>,
}

impl Logbook {
    pub fn undo(&mut self) -> Option<Undone> {
        let change = self.done.pop()?;
        self.carry_out(&change.backward, change.shows[1]);
        let ([message, _], solve) = (change.messages(), change.solve);
        self.undone.push(change);
        Some(Undone { message, solve })
    }

    pub fn redo(&mut self) -> Option<Undone> {
        let change = self.undone.pop()?;
        self.carry_out(&change.forward, change.shows[0]);
        let ([_, message], solve) = (change.messages(), change.solve);
        self.done.push(change);
        Some(Undone { message, solve })
    }

    pub(super) fn make(&mut self, change: UndoStep) {
        self.carry_out(&change.forward, change.shows[0]);
        self.remember(change);
    }

    pub(super) fn remember(&mut self, change: UndoStep) {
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

impl UndoStep {
    /// What to say after undoing it, and after redoing it.
    #[rustfmt::skip]
    fn messages(&self) -> [String; 2] {
        let (time, name) = (&self.subject, &self.subject);
        match self.operation {
            Operation::AddSolve => [tr!("Undid adding {time}", time), tr!("Redid adding {time}", time)],
            Operation::SetPenalty => [tr!("Undid changing the penalty of {time}", time), tr!("Redid changing the penalty of {time}", time)],
            Operation::SetTime => [tr!("Undid editing {time}", time), tr!("Redid editing {time}", time)],
            Operation::SetComment => [tr!("Undid changing the comment of {time}", time), tr!("Redid changing the comment of {time}", time)],
            Operation::DeleteSolve => [tr!("Undid deleting {time}", time), tr!("Redid deleting {time}", time)],
            Operation::MoveSolve => [tr!("Undid moving {time}", time), tr!("Redid moving {time}", time)],
            Operation::RenameSession => [tr!("Undid renaming the session {name}", name), tr!("Redid renaming the session {name}", name)],
            Operation::SetKind => [tr!("Undid changing the session {name}", name), tr!("Redid changing the session {name}", name)],
            Operation::SetEvent => [tr!("Undid changing the event of the session {name}", name), tr!("Redid changing the event of the session {name}", name)],
            Operation::MoveSession => [tr!("Undid moving the session {name}", name), tr!("Redid moving the session {name}", name)],
            Operation::DeleteSession => [tr!("Undid deleting the session {name}", name), tr!("Redid deleting the session {name}", name)],
            Operation::MergeSession => [tr!("Undid merging the session {name}", name), tr!("Redid merging the session {name}", name)],
        }
    }
}
