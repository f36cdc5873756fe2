//! What the benchmark and the example `zbll` need.

use super::pattern::top_turns;
use super::{Goal, Library, ReportBuilder, Solution};
use crate::puzzle::{Cube, Move};

pub use super::effort::Grip;
pub use super::{Effort, effort, shortest_cross, shortest_xcross};

/// The name of the case of OLL that `cube` shows.
pub fn oll_of(cube: &Cube) -> Option<&'static str> {
    Some(&Library::built_in().oll().recognise(cube)?.0.name)
}

/// Numbers that are the same for all the positions of one case of COLL, and of one of ZBLL.
pub fn case_numbers(cube: &Cube) -> [Option<u64>; 2] {
    let least = |goal: Goal| {
        top_turns(cube)
            .iter()
            .map(|(_, turned)| goal.signature(turned))
            .min()
    };
    [Goal::CornersSolved, Goal::Solved].map(least)
}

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
        builder.add(&Solution::new(scrambled, moves).with_times(Some(times)), 0);
    }
    std::hint::black_box(builder.finish(Library::built_in())).solves
}
