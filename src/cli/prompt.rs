//! `cubeterm prompt`: the line-by-line `CUBE> ` exercise.

mod lines;

use std::io::{BufWriter, Write};
use std::time::Instant;

use anyhow::anyhow;

use super::input::{HoldArg, SizeArg};
use super::picture::{self, ColorArg};
use crate::language::{for_stdout, tr};
use crate::notation::{self, Algorithm, NotationError};
use crate::puzzle::{FlatCube, Position, PuzzleKind, PuzzleMove, SizedCube};
use lines::PromptLines;

/// Play at a line-by-line CUBE> prompt, where Q quits
///
/// On a terminal the arrow keys edit the line and recall earlier ones.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm prompt flat
  echo \"UUR'Q\" | cubeterm prompt flat
  cubeterm prompt cube --hold yellow-green")]
pub struct Args {
    /// Which puzzle
    puzzle: PuzzleKind,

    #[command(flatten)]
    size: SizeArg,

    #[command(flatten)]
    hold: HoldArg,

    #[command(flatten)]
    color: ColorArg,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let size = args.size.size_of(args.puzzle)?;
    let coloring = args.color.coloring();
    let mut out = BufWriter::new(picture::stdout());
    match args.puzzle {
        PuzzleKind::Flat => {
            run_prompt(&mut out, FlatCube::default(), |flat| {
                picture::grid(flat, coloring)
            })?;
        }
        PuzzleKind::Cube => {
            let start = Instant::now();
            let hold = args.hold.hold();
            let turns = run_prompt(&mut out, SizedCube::solved(size), |cube| {
                picture::net(cube, hold, coloring)
            })?;
            let seconds = start.elapsed().as_secs();
            let time = format!("{:02}:{:02}", seconds / 60, seconds % 60);
            let summary = for_stdout(|| tr!("Moves: {turns}\nTime: {time}", turns, time));
            writeln!(out, "{summary}")?;
        }
    }
    writeln!(out, "Bye~")?;
    Ok(out.flush()?)
}

/// Prompts until `Q` or the end of input, and gives the number of turns made.
fn run_prompt<P: Position>(
    out: &mut impl Write,
    mut position: P,
    draw: impl Fn(&P) -> String,
) -> anyhow::Result<usize> {
    let mut lines = PromptLines::open()?;
    let mut turns = 0;
    write!(out, "{}", draw(&position))?;
    for number in 1_u64.. {
        writeln!(out)?;
        let Some(line) = lines.next(out)? else {
            break;
        };
        let read =
            line.and_then(|line| read_line(&position, &line).map_err(|error| error.report()));
        let (algorithm, quits) = match read {
            Ok(read) => read,
            Err(report) => {
                super::report(&anyhow!(if lines.is_typed {
                    tr!("{report}; Q quits", report)
                } else {
                    tr!("line {number}: {report}; Q quits", number, report)
                }));
                continue;
            }
        };
        if let Some(warning) = algorithm.warning() {
            super::warn(warning);
        }
        for &mv in algorithm.moves() {
            position.apply(mv);
            turns += usize::from(!mv.is_rotation());
            write!(out, "\n{mv}\n{}", draw(&position))?;
        }
        if quits {
            break;
        }
    }
    Ok(turns)
}

/// The moves of a line up to any `Q`, and whether it has one.
fn read_line<P: Position>(
    position: &P,
    line: &str,
) -> Result<(Algorithm<P::Move>, bool), NotationError> {
    match notation::read_for(position, line) {
        Err(error) if matches!(error.unknown_symbol(), Some('q' | 'Q')) => {
            Ok((notation::read_for(position, &line[..error.offset()])?, true))
        }
        outcome => Ok((outcome?, false)),
    }
}
