//! Everything that a key, a click or a command can ask for.

use super::Tab;
use crate::puzzle::{Color, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Turn(Move),
    Amend(Amendment),

    Undo,
    Redo,
    Back,
    Forward,
    Start,
    End,
    Play,
    Faster,
    Slower,
    Scramble,
    Reset,

    Hint,
    Solve,
    Tutor,
    HideMoves,
    Basics,
    Colors,

    View,
    Letters,
    /// Turns the view by so many degrees, rightwards and downwards.
    Orbit(i16, i16),
    OrbitHome,

    Rewrite(Rewrite),
    Branch,
    Clear,
    Copy(Copied),

    NextTab,
    PreviousTab,
    Command,
    Help,
    Cancel,
    Quit,

    Cursor(Step),
    Accept,

    Timer,
    SkipScramble,
    PlusTwo,
    Dnf,
    Comment,
    Delete,
    Replay,
    Inspection,
    Sessions,
    NewSession,
    RenameSession,

    Paint(Color),
    Erase,
    EraseAll,

    // Only the mouse makes these.
    ShowTab(Tab),
    GoTo(usize),
    Select(usize),
    Brush(Color),
    Dab(usize),
}

/// A change to the move just typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amendment {
    Prime,
    Double,
    Wide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    Invert,
    Mirror,
    Simplify,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    Moves,
    Facelets,
    Link,
}

/// A way to go through a list or over the net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
}

impl Amendment {
    pub const ALL: [Self; 3] = [Self::Prime, Self::Double, Self::Wide];
}

impl Step {
    const PAGE: usize = 10;

    /// Where this step leads from `row` in a list of `count` rows.
    pub fn in_list(self, row: usize, count: usize) -> usize {
        let wanted = match self {
            Self::Up => row.saturating_sub(1),
            Self::Down => row + 1,
            Self::PageUp => row.saturating_sub(Self::PAGE),
            Self::PageDown => row + Self::PAGE,
            Self::First => 0,
            Self::Last => count,
            Self::Left | Self::Right => row,
        };
        wanted.min(count.saturating_sub(1))
    }
}
