//! Everything that a key, a click or a command can ask for.

use strum::VariantArray;

use crate::puzzle::{Color, Move, SizedMove};
use crate::timing::Measure;
use crate::tutor::Course;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A move by its key, which is named as on the 3x3x3.
    Turn(Move),
    ShiftHand(Hand, isize),
    Smaller,
    Larger,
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
    Stages,
    Course(Course),
    Colors,
    Review,

    View,
    Letters,
    HiddenFaces,
    /// Turns the view by so many degrees, rightwards and downwards.
    Orbit(i16, i16),
    OrbitHome,

    Rewrite(Rewrite),
    Branch,
    Clear,
    ClearConfirmed,
    Copy(Copied),

    NextTab,
    PreviousTab,
    Command,
    Help,
    Cancel,
    Quit,

    Cursor(Direction),
    Accept,

    Timer,
    SkipScramble,
    PreviousScramble,
    ChangeCubes(isize),
    EditTime,
    Move,
    Average,
    Progress,
    CopyTimes,
    ChooseEvent,
    SwitchKind,
    Reorder(isize),
    PlusTwo,
    Dnf,
    Comment,
    Delete,
    Replay,
    Inspection,
    Sessions,
    NewSession,
    RenameSession,

    ReviewSolve,
    Report,

    PlaySolve,
    Retry,
    DrillCase,

    DrillOnScreen,
    OnlyThisCase,
    EditAlgorithm,
    ShowAlgorithm,
    Missed,
    SkipCase,

    Paint(Color),
    Erase,
    EraseAll,

    // Only the mouse makes these.
    TurnLayers(SizedMove),
    ShowTab(Tab),
    ShowPage(usize),
    GoTo(usize),
    Select(usize),
    /// The current figure, or with `true` the best.
    OpenAverage(Measure, bool),
    Brush(Color),
    Dab(usize),
}

/// A tab is saved under its name in small letters.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    Cube,
    Flat,
    Timer,
    Train,
}

/// A change to the move just typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amendment {
    Prime,
    Double,
    Wide,
    Innermost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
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
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
}

impl Tab {
    pub fn title(self) -> String {
        format!("{self:?}")
    }

    pub const fn after(self, steps: usize) -> Self {
        Self::VARIANTS[(self as usize + steps) % Self::VARIANTS.len()]
    }
}

impl Amendment {
    pub const ALL: [Self; 4] = [Self::Wide, Self::Innermost, Self::Prime, Self::Double];
}

impl Direction {
    const PAGE: usize = 10;

    /// Where this leads from `row` in a list of `count` rows.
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
