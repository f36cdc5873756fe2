//! Makes a failing input as small as it can be, while the program fails in the same way.

use std::io;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::program::{Program, RunResult};
use super::{Failure, PROBLEM_CASES, QuarterTurn, TestInput, failure, lines};

/// A program that hangs uses its whole time limit on every run, so shrinking needs a limit too.
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// Every case of up to so many moves is tried. There are 20,736 cases of four moves.
const LONGEST_TRIED_IN_FULL: u32 = 4;

struct Shrinker<'a> {
    program: &'a Program,
    smallest: Failure,
    start: Instant,
}

pub fn shrink(program: &Program, failure: Failure) -> io::Result<Failure> {
    let mut shrinker = Shrinker {
        program,
        smallest: failure,
        start: Instant::now(),
    };
    loop {
        let before = shrinker.smallest.input.clone();
        shrinker.drop_runs(|input| input.0.len(), |input, run| drop(input.0.drain(run)))?;
        for case in 0..shrinker.smallest.input.0.len() {
            shrinker.drop_runs(
                |input| input.0[case].len(),
                |input, run| drop(input.0[case].drain(run)),
            )?;
        }
        if shrinker.smallest.input == before {
            shrinker.try_all_shorter_cases()?;
            return Ok(shrinker.smallest);
        }
    }
}

impl Shrinker<'_> {
    fn failure(&self, input: TestInput) -> io::Result<Option<Failure>> {
        if self.start.elapsed() >= TIME_LIMIT {
            return Ok(None);
        }
        let is_same_kind =
            |it: &Failure| discriminant(&it.result) == discriminant(&self.smallest.result);
        Ok(failure(self.program, input)?.filter(is_same_kind))
    }

    /// Keeps `input` if the program fails on it, and says whether it did.
    fn try_input(&mut self, input: TestInput) -> io::Result<bool> {
        Ok(self.failure(input)?.map(|it| self.smallest = it).is_some())
    }

    /// Drops ever shorter runs of cases or of moves, and always leaves one.
    fn drop_runs(
        &mut self,
        count: impl Fn(&TestInput) -> usize,
        remove: impl Fn(&mut TestInput, std::ops::Range<usize>),
    ) -> io::Result<()> {
        let mut length = count(&self.smallest.input);
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while let left = count(&self.smallest.input)
                && start < left
                && length < left
            {
                let mut input = self.smallest.input.clone();
                remove(&mut input, start..left.min(start + length));
                if !self.try_input(input)? {
                    start += length;
                }
            }
        }
        Ok(())
    }

    /// A case from which no move can be dropped may still be longer than another that fails.
    fn try_all_shorter_cases(&mut self) -> io::Result<()> {
        let ([case], RunResult::Finished) = (&self.smallest.input.0[..], self.smallest.result)
        else {
            return Ok(());
        };
        let kinds = QuarterTurn::ALL.len();
        for length in (1..case.len() as u32).take_while(|&it| it <= LONGEST_TRIED_IN_FULL) {
            let case = |number: usize| {
                (0..length)
                    .map(|at| QuarterTurn::ALL[number / kinds.pow(at) % kinds])
                    .collect()
            };
            let all: Vec<Vec<QuarterTurn>> = (0..kinds.pow(length)).map(case).collect();
            for cases in all.chunks(PROBLEM_CASES) {
                let Some(failure) = self.failure(TestInput(cases.to_vec()))? else {
                    continue;
                };
                let answer = failure.input.answer();
                let right_lines = lines(&failure.output)
                    .zip(lines(&answer))
                    .take_while(|(a, b)| a == b);
                if let Some(first_wrong) = cases.get(right_lines.count() / 3)
                    && self.try_input(TestInput(vec![first_wrong.clone()]))?
                {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
