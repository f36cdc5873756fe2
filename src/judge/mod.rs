//! Baekjoon problem 5373: the top face of a cube after some quarter turns.

mod cases;
mod check;
mod error;
mod top;
mod turn;

use std::io::{self, Write};

use crate::puzzle::{Cube, Hold, Puzzle};
use crate::solve::rng::SeededRng;
use crate::stream::TextStream;
use cases::Cases;
pub use check::{CheckProgress, CheckVerdict, Program, check};
pub use error::JudgeError;
use top::TopFace;
use turn::QuarterTurn;

/// The most cases that the problem gives an input, and the most moves that it gives a case.
const PROBLEM_CASES: usize = 100;
const PROBLEM_MOVES: usize = 1000;

/// A longer case is taken in parts, which is slower but keeps memory constant.
const MOVES_AT_ONCE: usize = 1 << 20;

/// Draws the whole cube, for a trace.
pub type DrawNet<'a> = &'a dyn Fn(&Cube, Hold) -> String;

/// Writes the top face of each case in `input`, and with `trace` the cube after each move.
pub fn answer(
    input: TextStream,
    output: &mut impl Write,
    trace: Option<DrawNet>,
) -> Result<(), JudgeError> {
    let mut cases = Cases::new(input)?;
    let mut turns = vec![QuarterTurn::NONE; MOVES_AT_ONCE];
    while cases.start_next()? {
        let mut top = TopFace::SOLVED;
        let mut traced = (0u64, Cube::SOLVED);
        let answer = loop {
            let turns = cases.read_turns(&mut turns)?;
            if let Some(net) = trace {
                for (turn, mv) in turns.iter().filter_map(|&it| Some((it, it.to_move()?))) {
                    traced = (traced.0 + 1, traced.1.after([mv]));
                    let (case, net) = (cases.number(), net(&traced.1, Hold::default()));
                    write!(output, "case {case}, move {}: {turn}\n{net}", traced.0)?;
                }
            }
            if cases.is_case_done() {
                break top.after(turns);
            }
            top.advance(turns);
        };
        output.write_all(&answer)?;
        if cases.may_wait() {
            output.flush()?;
        }
    }
    Ok(())
}

/// Writes an input of so many `cases`, each of `moves` turns, or else of 1 to 1,000 at random.
pub fn generate(
    cases: u64,
    moves: Option<u64>,
    mut rng: SeededRng,
    output: &mut impl Write,
) -> io::Result<()> {
    writeln!(output, "{cases}")?;
    for _ in 0..cases {
        let moves = moves.unwrap_or_else(|| 1 + rng.below(PROBLEM_MOVES) as u64);
        writeln!(output, "{moves}")?;
        for index in 0..moves {
            let [face, direction] = QuarterTurn::ALL[rng.below(QuarterTurn::ALL.len())].letters();
            output.write_all(&[b' ', face, direction][usize::from(index == 0)..])?;
        }
        writeln!(output)?;
    }
    Ok(())
}

/// The judge, for its benchmark.
#[cfg(feature = "bench")]
pub mod bench {
    use std::io::{self, Read, Write};

    use super::{SeededRng, TextStream};

    /// Does what `cubeterm judge` does.
    pub fn answer(
        input: impl Read + Send + 'static,
        output: &mut impl Write,
    ) -> anyhow::Result<()> {
        Ok(super::answer(TextStream::new(input), output, None)?)
    }

    /// Does what `cubeterm judge --generate` does.
    pub fn generate(cases: u64, moves: u64, seed: u64, output: &mut impl Write) -> io::Result<()> {
        super::generate(cases, Some(moves), SeededRng::new(seed), output)
    }
}
