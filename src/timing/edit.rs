//! What a [`Logbook`](super::Logbook) asks of whoever keeps it on disk, and the answers.

use super::{Penalty, Session, SessionKey, Solve, SolveKey, Summary, Table};

/// Numbers the edits in the order in which they were made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(pub u64);

/// A change to the sessions or their solves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Makes the session, unless it exists.
    CreateSession(Session),
    RenameSession(SessionKey, String),
    /// Remembers the session as the one that takes new solves of its kind.
    UseSession(SessionKey),
    AddSolve {
        session: SessionKey,
        key: SolveKey,
        solve: Box<Solve>,
    },
    SetPenalty(SolveKey, Penalty),
    SetComment(SolveKey, String),
    Delete(SolveKey),
    /// Takes back a deletion. `index` is where the row stood.
    Restore {
        row: Summary,
        index: usize,
    },
}

impl Edit {
    /// The solve that the edit is about, if it is about one.
    pub fn solve(&self) -> Option<SolveKey> {
        match *self {
            Self::CreateSession(_) | Self::RenameSession(..) | Self::UseSession(_) => None,
            Self::AddSolve { key, .. }
            | Self::SetPenalty(key, _)
            | Self::SetComment(key, _)
            | Self::Delete(key) => Some(key),
            Self::Restore { row, .. } => Some(row.key),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    ListSessions,
    LoadSession(SessionKey),
    LoadSolve(SolveKey),
    Edit(Ticket, Edit),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Every stored session, and those of them that were last in use.
    Sessions {
        sessions: Vec<Session>,
        in_use: Vec<SessionKey>,
    },
    /// A session's solves, unless they could not be read.
    Session(SessionKey, Option<Box<Table>>),
    Solve(SolveKey, Box<Solve>),
    /// Every edit up to and including this one is on disk.
    Saved(Ticket),
}
