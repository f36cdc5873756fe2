//! What the benchmark needs.

use super::{SessionReport, Solution};
use crate::puzzle::{Cube, Move};

pub use super::{
    EASY_TURN, Effort, easiest_cross, easiest_pair, effort, shortest_cross, shortest_xcross,
};

/// Reviews a solve, and gives the number of its steps and lines of advice.
pub fn review_with_advice(scrambled: Cube, moves: &[Move], times: &[u32]) -> usize {
    let solution = Solution {
        scrambled,
        moves,
        times: Some(times),
    };
    let review = solution.review();
    review.steps.len() + solution.advice(&review).len()
}

/// Makes a session's whole report, and gives the number of solves that it is about.
pub fn report<'a>(solves: impl Iterator<Item = (Cube, &'a [Move], &'a [u32])>) -> usize {
    let mut report = SessionReport::default();
    for (scrambled, moves, times) in solves {
        report.add(
            &Solution {
                scrambled,
                moves,
                times: Some(times),
            }
            .review(),
        );
    }
    std::hint::black_box((report.steps(), report.costly_cases()));
    report.solves()
}
