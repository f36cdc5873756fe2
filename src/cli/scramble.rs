//! `cubeterm scramble`.

use std::io::{self, Write};

use crate::notation;
use crate::puzzle::PuzzleKind;
use crate::solve::Scrambler;

/// Print fair scrambles, one a line
///
/// Every position at least two moves from solved is equally likely, as competitions require.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm scramble                  One scramble
  cubeterm scramble -n 5 --seed 42   The same five positions for everyone
  cubeterm scramble --puzzle flat    One for the flat cube")]
pub struct Args {
    /// How many scrambles to print
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u64,

    /// Give the same positions every time, on every platform and in every release
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The puzzle to scramble
    #[arg(long, value_enum, default_value_t)]
    puzzle: PuzzleKind,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut scrambler = args.seed.map_or_else(Scrambler::random, Scrambler::new);
    let mut output = io::stdout().lock();
    for _ in 0..args.count {
        let scramble = match args.puzzle {
            PuzzleKind::Cube => notation::write(&scrambler.cube()),
            PuzzleKind::Flat => notation::write(&scrambler.flat()),
        };
        writeln!(output, "{scramble}")?;
    }
    Ok(())
}
