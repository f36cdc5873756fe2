//! How many cubes of a multi-blind attempt were solved.
//!
//! A score is kept at the start of the solve's comment, as in `9/10 forgot the last`. That is where
//! csTimer's users write it, so it survives every export and import.

use std::fmt;

use super::time::{PENALTY_MS, format_minutes};
use crate::language::tr;

/// The time limit is ten minutes for each cube, up to an hour.
const MS_A_CUBE: u32 = 600_000;
/// Nobody learns and solves a cube blindfolded in less.
const LEAST_MS_A_CUBE: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    solved: u8,
    tried: u8,
}

impl Score {
    pub const MOST_CUBES: u8 = 250;

    pub fn new(solved: u8, tried: u8) -> Option<Self> {
        let is_possible = solved <= tried && (1..=Self::MOST_CUBES).contains(&tried);
        is_possible.then_some(Self { solved, tried })
    }

    /// The score of an attempt with these points, in which `unsolved` cubes were missed.
    pub fn with_points(points: i64, unsolved: i64) -> Option<Self> {
        let [solved, tried] = [1, 2].map(|times| u8::try_from(points + times * unsolved).ok());
        Self::new(solved?, tried?)
    }

    /// The score with which `text` begins, if it does, and the rest. csTimer writes `[9/10], note`.
    pub fn split(text: &str) -> (Option<Self>, &str) {
        let (first, rest) = text.split_once([' ', '\n']).unwrap_or((text, ""));
        let read =
            |(solved, tried): (&str, &str)| Self::new(solved.parse().ok()?, tried.parse().ok()?);
        let first = first.trim_start_matches('[').trim_end_matches([']', ',']);
        match first.split_once('/').and_then(read) {
            Some(score) => (Some(score), rest),
            None => (None, text),
        }
    }

    /// The comment that holds `score` and then `note`.
    pub fn join(score: Option<Self>, note: &str) -> String {
        match score {
            Some(score) if note.is_empty() => score.to_string(),
            Some(score) => format!("{score} {note}"),
            None => note.to_owned(),
        }
    }

    pub const fn unsolved(self) -> u8 {
        self.tried - self.solved
    }

    /// The solved cubes less the unsolved ones, unless the attempt is a DNF.
    pub fn points(self) -> Option<u8> {
        let points = self.solved.checked_sub(self.unsolved());
        points.filter(|_| self.solved >= 2)
    }

    /// A time that was written down may include a penalty for each cube.
    pub(super) fn is_over_limit(self, ms: u32) -> bool {
        ms > Self::time_limit_ms(self.tried.into()) + PENALTY_MS * u32::from(self.tried)
    }

    /// Refuses a typed time that an attempt of so many cubes cannot have had.
    pub(super) fn check_time(self, ms: u32) -> Result<(), String> {
        let (time, cubes) = (format_minutes(ms), self.tried);
        if self.is_over_limit(ms) {
            let limit = format_minutes(Self::time_limit_ms(cubes.into()));
            Err(tr!(
                "{time} is over the limit of {limit} for {cubes} cubes",
                time,
                limit,
                cubes
            ))
        } else if ms < LEAST_MS_A_CUBE * u32::from(self.solved) {
            Err(tr!(
                "{time} is too short for {cubes} cubes: write the time as in 54:12",
                time,
                cubes
            ))
        } else {
            Ok(())
        }
    }

    pub fn time_limit_ms(cubes: usize) -> u32 {
        MS_A_CUBE * cubes.min(6) as u32
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.solved, self.tried)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_score_at_the_start_of_a_comment_counts() {
        assert_eq!(Score::split("9/10 a twist"), (Score::new(9, 10), "a twist"));
        assert_eq!(Score::join(Score::new(9, 10), "a twist"), "9/10 a twist");
        assert_eq!(
            Score::split("[9/10], a flip"),
            (Score::new(9, 10), "a flip")
        );
        for comment in ["", "11/10", "9/10/2026", "about 9/10", "0/0", "1/999"] {
            assert_eq!(Score::split(comment), (None, comment));
        }
    }

    #[test]
    fn under_no_points_or_two_cubes_is_a_dnf() {
        let points = |(solved, tried)| Score::new(solved, tried).unwrap().points();
        assert_eq!(
            [(9, 10), (2, 4), (2, 5), (1, 2)].map(points),
            [Some(8), Some(0), None, None]
        );
    }
}
