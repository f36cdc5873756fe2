//! What comes into the app, what goes out of it, and what a tab asks of the app.

use super::action::{Action, Tab};
use super::cube::StoredSolve;
use super::keys::Key;
use super::task::Job;
use crate::hardware_timer::TimerEvent;
use crate::method::Practice;
use crate::smart_cube::{CubeEvent, WantedCube};
use crate::store;
use crate::timing::{Kind, SessionKey, SolveKey};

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
    Store(store::StoreNews),
    SmartCube(CubeEvent),
    HardwareTimer(TimerEvent),
    /// Time has passed, or a job has an answer.
    Tick,
}

/// What the event loop must do for the app.
pub enum Effect {
    /// Runs a job on a thread of its own.
    Run(Job),
    Copy(String),
    Bell,
    SmartCube(ConnectionRequest),
    Quit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ConnectionRequest {
    Connect(WantedCube),
    /// With the name of a serial port or a sound input, which may be empty.
    Stackmat(String),
    MarkSolved,
    Disconnect,
}

/// What a tab needs and cannot reach. `App` does it after the tab's update.
pub enum AppRequest {
    /// Opens the line editor, with this text in it.
    Prompt(Prompt, String),
    ConfirmClear,
    DropWaitingKeys,
    /// The screen has changed by itself, so keys do nothing until the user pauses.
    IgnoreTyping,
    ShowTab(Tab),
    ShowCopied(String),
    Replay(StoredSolve),
    Review(StoredSolve),
    /// Drills that on this kind of cube.
    Drill(Practice, Kind),
    /// Makes these moves the user's algorithm for the case of this name.
    Adopt(&'static str, String),
}

/// What the line editor is asking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Command,
    Timer(TimerPrompt),
    Algorithm,
    CubeAddress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimerPrompt {
    Comment(SolveKey),
    NewTime,
    /// How many of so many cubes were solved.
    Score(SolveKey, u8),
    SolveNumber,
    Time(SolveKey),
    NewSession(Kind),
    Rename(SessionKey),
}
