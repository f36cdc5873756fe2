//! What is wrong with an input, and where.

use std::{fmt, io};

use crate::language::tr;

#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    #[error("{}", match case {
        0 => tr!("line {line}: {error}", line, error),
        _ => tr!("case {case}, line {line}: {error}", case, line, error),
    })]
    Input {
        /// From 1, and 0 before the first.
        case: usize,
        line: u64,
        error: InputError,
    },
    #[error(transparent)]
    Read(io::Error),
    #[error(transparent)]
    Write(#[from] io::Error),
}

#[derive(Debug)]
pub enum InputError {
    Empty,
    NoCaseCount(String),
    NoMoveCount(String),
    NoMove(String),
    MovesCutOff {
        expected: usize,
        found: usize,
    },
    TooFewMoves {
        expected: usize,
        found: usize,
        next: usize,
    },
    TooManyMoves {
        expected: usize,
    },
    TooFewCases {
        expected: usize,
        found: usize,
    },
    TooManyCases {
        expected: usize,
        next: String,
    },
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("the input is empty: it starts with the number of cases"),
            Self::NoCaseCount(word) => {
                tr!("expected the number of cases, but found \"{word}\"", word)
            }
            Self::NoMoveCount(word) => {
                tr!("expected the number of moves, but found \"{word}\"", word)
            }
            Self::NoMove(word) => tr!(
                "\"{word}\" is not a move: write one of U D F B L R, then + or -",
                word
            ),
            Self::MovesCutOff { expected, found } => tr!(
                "the count says {n} move, but the input ends after {found}"
                    | "the count says {n} moves, but the input ends after {found}" % *expected,
                found
            ),
            Self::TooFewMoves {
                expected,
                found,
                next,
            } => tr!(
                "the count says {n} move, but the number {next} comes after {found}"
                    | "the count says {n} moves, but the number {next} comes after {found}"
                        % *expected,
                next,
                found
            ),
            Self::TooManyMoves { expected } => tr!("the count says {n} move, but more follow"
                | "the count says {n} moves, but more follow" % *expected),
            Self::TooFewCases { expected, found } => tr!(
                "the first number says {n} case, but the input ends after {found}"
                    | "the first number says {n} cases, but the input ends after {found}"
                        % *expected,
                found
            ),
            Self::TooManyCases { expected, next } => tr!(
                "the first number says {n} case, but \"{next}\" follows"
                    | "the first number says {n} cases, but \"{next}\" follows" % *expected,
                next
            ),
        })
    }
}
