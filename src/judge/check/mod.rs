//! Tries a student's program on generated inputs, and shrinks the first that it fails on.

mod explain;
#[cfg_attr(unix, path = "process_tree_unix.rs")]
#[cfg_attr(windows, path = "process_tree_windows.rs")]
mod process_tree;
mod program;
mod shrink;
mod suspect;

use std::fmt::{self, Write};
use std::io;

use super::top::TopFace;
use super::turn::QuarterTurn;
use super::{PROBLEM_CASES, PROBLEM_MOVES};
use crate::solve::rng::SeededRng;
pub use program::Program;
use program::RunResult;

/// The moves of each case. It displays as the problem's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestInput(Vec<Vec<QuarterTurn>>);

/// An input on which the program went wrong, and what it did.
pub struct Failure {
    pub input: TestInput,
    result: RunResult,
    output: String,
    errors: String,
    /// The move or the face without which the program is right.
    suspect: Option<String>,
}

/// What the check is doing.
pub enum CheckProgress {
    Trying { number: usize, count: usize },
    Shrinking,
}

pub enum CheckVerdict {
    Right { inputs: usize, cases: usize },
    Wrong(Failure),
}

impl TestInput {
    fn answer(&self) -> String {
        let bytes = self.0.iter().flat_map(|case| TopFace::SOLVED.after(case));
        bytes.map(char::from).collect()
    }
}

impl fmt::Display for TestInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        for case in &self.0 {
            writeln!(f, "{}", case.len())?;
            for (index, turn) in case.iter().enumerate() {
                write!(f, "{turn}")?;
                f.write_char(if index + 1 < case.len() { ' ' } else { '\n' })?;
            }
        }
        Ok(())
    }
}

/// The lines of an answer. Like the problem's own judge, it ignores spaces and CRs at their ends.
fn lines(answer: &str) -> impl Iterator<Item = &str> {
    answer.trim_end().lines().map(str::trim_end)
}

/// How `program` fails on `input`, if it does.
fn failure(program: &Program, input: TestInput) -> io::Result<Option<Failure>> {
    let run = program.run(input.to_string())?;
    let is_right =
        run.result == RunResult::Finished && lines(&run.output).eq(lines(&input.answer()));
    Ok((!is_right).then_some(Failure {
        input,
        result: run.result,
        output: run.output,
        errors: run.errors,
        suspect: None,
    }))
}

/// Inputs from the smallest to the largest that the problem allows: one case, and then several.
fn inputs(rng: &mut SeededRng) -> Vec<TestInput> {
    let mut input = |cases: usize, moves: std::ops::RangeInclusive<usize>| {
        let case = |_| {
            let length = moves.start() + rng.below(moves.clone().count());
            (0..length)
                .map(|_| QuarterTurn::ALL[rng.below(QuarterTurn::ALL.len())])
                .collect()
        };
        TestInput((0..cases).map(case).collect())
    };
    let alone = [1, 2, 3, 5, 10, 30, 100, PROBLEM_MOVES].map(|moves| input(1, moves..=moves));
    let several = [
        (2, 2),
        (5, 5),
        (PROBLEM_CASES, 3),
        (PROBLEM_CASES, 20),
        (PROBLEM_CASES, PROBLEM_MOVES),
    ];
    let several = several.map(|(cases, moves)| input(cases, 1..=moves));
    let largest = input(PROBLEM_CASES, PROBLEM_MOVES..=PROBLEM_MOVES);
    alone.into_iter().chain(several).chain([largest]).collect()
}

/// Runs `program` until it goes wrong. An error means that it could not be run.
pub fn check(
    program: &Program,
    mut rng: SeededRng,
    report: impl Fn(CheckProgress),
) -> io::Result<CheckVerdict> {
    let all = inputs(&mut rng);
    let (inputs, cases) = (all.len(), all.iter().map(|it| it.0.len()).sum());
    for (number, input) in (1..).zip(all) {
        report(CheckProgress::Trying {
            number,
            count: inputs,
        });
        if let Some(failure) = failure(program, input)? {
            report(CheckProgress::Shrinking);
            let mut smallest = shrink::shrink(program, failure)?;
            smallest.suspect = suspect::suspect(program, &smallest, &mut rng)?;
            return Ok(CheckVerdict::Wrong(smallest));
        }
    }
    Ok(CheckVerdict::Right { inputs, cases })
}
