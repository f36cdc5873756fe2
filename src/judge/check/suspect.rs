//! Finds the one move without which a program makes no mistake.

use std::io;

use super::program::{Program, RunResult};
use super::{Failure, PROBLEM_CASES, QuarterTurn, TestInput, failure};
use crate::solve::rng::SeededRng;

/// Enough for a wrong sticker anywhere to reach the top face in some case.
const MOVES: usize = 40;

/// A move such as `D-`, or else a face such as `D`, if leaving out only that one makes the program right.
pub fn suspect(
    program: &Program,
    found: &Failure,
    rng: &mut SeededRng,
) -> io::Result<Option<String>> {
    let ([case], RunResult::Finished | RunResult::Crashed(_)) = (&found.input.0[..], found.result)
    else {
        return Ok(None);
    };
    for length in [2, 1] {
        let name = |turn: &QuarterTurn| turn.to_string()[..length].to_owned();
        let mut names = Vec::from_iter(case.iter().map(name));
        names.sort();
        names.dedup();
        let mut cleared = Vec::new();
        for left_out in names {
            let others = Vec::from_iter(
                QuarterTurn::ALL
                    .into_iter()
                    .filter(|it| name(it) != left_out),
            );
            let case = |_| {
                (0..MOVES)
                    .map(|_| others[rng.below(others.len())])
                    .collect()
            };
            if failure(program, TestInput((0..PROBLEM_CASES).map(case).collect()))?.is_none() {
                cleared.push(left_out);
            }
        }
        if cleared.len() == 1 {
            return Ok(cleared.pop());
        }
    }
    Ok(None)
}
