//! What is wrong with an input, and where.

use std::io;

use crate::text::counted;

#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    #[error("{}line {line}: {fault}", if *.case == 0 { String::new() } else { format!("case {case}, ") })]
    Input {
        /// From 1, and 0 before the first.
        case: usize,
        line: u64,
        fault: Fault,
    },
    #[error(transparent)]
    Read(io::Error),
    #[error(transparent)]
    Write(#[from] io::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the input is empty: it starts with the number of cases")]
    Empty,
    #[error("expected the number of cases, but found \"{0}\"")]
    NoCaseCount(String),
    #[error("expected the number of moves, but found \"{0}\"")]
    NoMoveCount(String),
    #[error("\"{0}\" is not a move: write one of U D F B L R, then + or -")]
    NoMove(String),
    #[error("the count says {}, but the input ends after {found}", counted(*.promised, "move"))]
    MovesCutOff { promised: usize, found: usize },
    #[error("the count says {}, but the number {next} comes after {found}", counted(*.promised, "move"))]
    TooFewMoves {
        promised: usize,
        found: usize,
        next: usize,
    },
    #[error("the count says {}, but more follow", counted(*.promised, "move"))]
    TooManyMoves { promised: usize },
    #[error("the first number says {}, but the input ends after {found}", counted(*.promised, "case"))]
    TooFewCases { promised: usize, found: usize },
    #[error("the first number says {}, but \"{next}\" follows", counted(*.promised, "case"))]
    TooManyCases { promised: usize, next: String },
}
