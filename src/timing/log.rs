//! The moves of a virtual solve, each with its time.

use crate::notation;
use crate::puzzle::{Cube, Move, PuzzleMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    pub mv: Move,
    /// Milliseconds since the clock started.
    pub ms: u32,
}

/// The log as csTimer writes it: `R@0 U'@152`.
pub fn write_log(log: &[TimedMove]) -> String {
    let words: Vec<String> = log
        .iter()
        .map(|it| format!("{}@{}", it.mv, it.ms))
        .collect();
    words.join(" ")
}

/// Reads a log, unless it holds something other than timed moves of the 3x3x3.
pub fn read_log(text: &str) -> Option<Vec<TimedMove>> {
    let read_word = |word: &str| {
        let (name, ms) = word.split_once('@')?;
        // A range of layers that holds only the second, `2-2Rw`, is the slice `2R`.
        let slice = name
            .strip_prefix("2-2")
            .map(|rest| format!("2{}", rest.replace('w', "")));
        match *notation::read::<Cube>(slice.as_deref().unwrap_or(name))
            .ok()?
            .moves()
        {
            [mv] => Some(TimedMove {
                mv,
                ms: ms.parse().ok()?,
            }),
            _ => None,
        }
    };
    text.split_whitespace().map(read_word).collect()
}

/// How many of the moves are not rotations.
pub fn count_turns(log: &[TimedMove]) -> usize {
    log.iter().filter(|it| !it.mv.is_rotation()).count()
}

/// The pace of a solve, unless it took no time.
pub fn turns_per_second(log: &[TimedMove]) -> Option<f64> {
    let ms = log.last().map(|last| last.ms).filter(|&ms| ms > 0)?;
    Some(count_turns(log) as f64 * 1000.0 / f64::from(ms))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_is_read_back() {
        let log: Vec<_> = Move::all()
            .zip(0..)
            .map(|(mv, ms)| TimedMove { mv, ms })
            .collect();
        assert_eq!(read_log(&write_log(&log)), Some(log));
        assert_eq!(write_log(&read_log("2-2Lw'@5").unwrap()), "M'@5");
    }

    #[test]
    fn other_text_is_no_log() {
        for text in ["R", "R@x", "R@-1", "RU@1", "@1", "UR3+@1"] {
            assert_eq!(read_log(text), None, "{text}");
        }
    }

    #[test]
    fn rotations_do_not_count_towards_the_pace() {
        let log = read_log("y@0 R@0 U'@152 x@300 M2@500").unwrap();
        assert_eq!(turns_per_second(&log), Some(6.0));
        assert_eq!(turns_per_second(&log[..2]), None);
    }
}
