//! What comes into the app, what goes out of it, and what one tab asks of another.

use super::action::{Action, Tab};
use super::keys::Key;
use super::task::Job;
use crate::store;
use crate::timing::{Kind, Replay, SessionKey, Solve, SolveKey};

pub enum Input {
    Key(Key),
    /// A key that the terminal says is being held.
    Repeat(Key),
    Release(Key),
    /// A press of a key that cannot be bound, such as Shift alone.
    OtherKey,
    /// Alt with a key, or Esc and then that key, which a terminal sends alike.
    AfterEscape(Key),
    Paste(String),
    /// What the mouse did.
    Action(Action),
    Store(store::Notice),
    /// Time has passed, or a job has an answer.
    Tick,
}

/// What the event loop must do for the app.
pub enum Effect {
    /// Runs a job on a thread of its own.
    Run(Job),
    Copy(String),
    Bell,
    Quit,
}

/// What a tab needs and cannot reach.
pub enum Request {
    /// Opens the line, with this text on it.
    Edit(Purpose, String),
    ConfirmClear,
    ShowTab(Tab),
    ShowCopied(String),
    /// Each of these says on what kind of cube.
    Replay(Box<Solve>, Kind),
    Review(Replay, Kind),
    Drill(&'static str, Kind),
}

/// What is being typed on the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Command,
    Comment(SolveKey),
    NewTime,
    Time(SolveKey),
    NewSession(Kind),
    Rename(SessionKey),
    Algorithm,
}
