//! What the benchmark needs.

use super::{Library, ReportBuilder, Solution};
use crate::puzzle::{Cube, Move};

pub use super::{shortest_cross, shortest_xcross};

/// Reviews a solve, and gives the number of its steps and lines of advice.
pub fn review_with_advice(scrambled: Cube, moves: &[Move], times: &[u32]) -> usize {
    let solution = Solution::new(scrambled, moves).with_times(Some(times));
    let review = solution.review();
    review.steps.len() + solution.advice(&review, Library::built_in()).len()
}

/// Makes a session's whole report with its sheet, and gives the number of solves that it is about.
pub fn report<'a>(solves: impl Iterator<Item = (Cube, &'a [Move], &'a [u32])>) -> usize {
    let mut builder = ReportBuilder::default();
    for (scrambled, moves, times) in solves {
        builder.add(&Solution::new(scrambled, moves).with_times(Some(times)));
    }
    std::hint::black_box(builder.finish(Library::built_in())).solves
}
