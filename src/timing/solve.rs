//! Solves, and the sessions that hold them.

use super::{Penalty, Time, TimedMove, read_log, splits, write_log};
use crate::notation;
use crate::puzzle::{Cube, Move, Puzzle};

/// Names a solve. The app makes negative keys, so that it need not wait for the database, which
/// gives positive ones to what it imports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SolveKey(pub i64);

/// Names a session, in the same way as a [`SolveKey`] names a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SessionKey(pub i64);

/// What a session's solves were made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Real,
    Virtual,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Real, Self::Virtual];

    pub fn name(self) -> &'static str {
        match self {
            Self::Real => "real",
            Self::Virtual => "virtual",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub key: SessionKey,
    /// The user's own text: pass it through `text::printable` to show it.
    pub name: String,
    pub kind: Kind,
    /// csTimer's name for the event, such as `222so`, unless it is the plain 3x3x3.
    pub event: Option<String>,
    pub solves: usize,
}

/// Everything that is kept of a solve. Its texts may hold anything that a file held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solve {
    /// The clock's reading, without the penalty.
    pub ms: u32,
    pub penalty: Penalty,
    /// Seconds since 1970.
    pub date: i64,
    pub scramble: String,
    pub comment: String,
    /// When each phase but the last ended, first phase first.
    pub phases: Vec<u32>,
    /// The moves with their times, as in `R@0 U'@152`. Empty for a real cube.
    pub log: String,
    /// Whatever else csTimer wrote after the date, as a JSON array, less the log.
    pub extras: Option<String>,
}

impl Solve {
    /// A solve of a real cube.
    pub fn real(ms: u32, penalty: Penalty, date: i64, scramble: &[Move]) -> Self {
        Self {
            ms,
            penalty,
            date,
            scramble: notation::write(scramble),
            ..Self::default()
        }
    }

    /// A solve of the virtual cube, which ends at the last move of `log`. `scramble` starts from
    /// a solved cube, and rotations made during inspection are logged at time 0.
    pub fn virtual_cube(log: &[TimedMove], penalty: Penalty, date: i64, scramble: &[Move]) -> Self {
        let scrambled = Cube::SOLVED.after(scramble.iter().copied());
        Self {
            phases: splits(&scrambled, log).map_or_else(Vec::new, |it| it.ends[..3].to_vec()),
            log: write_log(log),
            ..Self::real(
                log.last().map_or(0, |last| last.ms),
                penalty,
                date,
                scramble,
            )
        }
    }

    /// The time as lists show it, with its penalty.
    pub fn show(&self) -> String {
        self.penalty.show(self.ms)
    }

    /// The scramble and the timed moves, if there is a log and both are for the 3x3x3.
    pub fn replay(&self) -> Option<(Vec<Move>, Vec<TimedMove>)> {
        let log = read_log(&self.log).filter(|log| !log.is_empty())?;
        let scramble = notation::read::<Cube>(&self.scramble).ok()?;
        Some((scramble.moves().to_vec(), log))
    }

    pub fn summary(&self, key: SolveKey) -> Summary {
        Summary {
            key,
            date: self.date,
            ms: self.ms,
            penalty: self.penalty,
            has_comment: !self.comment.is_empty(),
        }
    }
}

/// As much of a solve as a list and the statistics need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub key: SolveKey,
    pub date: i64,
    pub ms: u32,
    pub penalty: Penalty,
    pub has_comment: bool,
}

impl Summary {
    /// The time where there is little room, without a DNF's reading.
    pub fn brief(&self) -> String {
        match self.penalty {
            Penalty::Dnf => "DNF".to_owned(),
            _ => self.show(),
        }
    }

    pub fn time(&self) -> Time {
        self.penalty.applied_to(self.ms)
    }

    /// The time as lists show it, with its penalty.
    pub fn show(&self) -> String {
        self.penalty.show(self.ms)
    }
}
