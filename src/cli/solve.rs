//! `cubeterm solve`.

mod batch;

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use anyhow::bail;

use super::input::Position;
use super::usage_error;
use crate::notation;
use crate::puzzle::{FlatCube, Hold, PuzzleKind};
use crate::solve::{DEFAULT_MAX_MOVES, Options, SolveError, solve, solve_flat};

/// Print moves that solve a position
///
/// The moves are face turns for the cube as it is now held, and the line is empty if it is solved.
/// A cube within 10 moves of solved gets a shortest solution, as the flat cube always does.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm solve \"R U R' U'\"                  Solve the cube after these moves
  cubeterm scramble | cubeterm solve          Read the moves from standard input
  cubeterm solve --max-moves 20 --file cube   Read moves or 54 facelets from a file
  cubeterm solve --batch < positions.txt      Solve a position a line, on all cores")]
pub struct Args {
    #[command(flatten)]
    position: Position,

    /// The puzzle to solve
    #[arg(long, value_enum, default_value_t)]
    puzzle: PuzzleKind,

    /// The most moves that a solution may have. Every cube can be solved in 20
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_MOVES)]
    max_moves: usize,

    /// Give up on a position after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,

    /// Read a position a line (moves or facelets), and print the first solution found for each
    #[arg(long, conflicts_with_all = ["alg", "facelets"])]
    batch: bool,

    /// How many positions of a batch to solve at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.trim().trim_end_matches('s').parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above 0, such as 10 or 0.5"),
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let options = Options::default().max_moves(args.max_moves).time(args.time);
    let solution = match (args.puzzle, args.batch) {
        (PuzzleKind::Cube, true) => {
            let cores = || thread::available_parallelism().map_or(1, usize::from);
            let threads = args.threads.map_or_else(cores, usize::from);
            return batch::run(args.position.file(), options.shortest_within(0), threads);
        }
        (PuzzleKind::Flat, true) => {
            return Err(usage_error("--batch solves only the 3x3x3 cube"));
        }
        _ if args.threads.is_some() => return Err(usage_error("--threads needs --batch")),
        (PuzzleKind::Cube, false) => match solve(&args.position.cube(Hold::default())?, &options) {
            Ok(moves) => notation::write(&moves),
            Err(error) => bail!(explain(&error)),
        },
        (PuzzleKind::Flat, false) => flat_solution(&args.position.flat()?, args.max_moves)?,
    };
    Ok(writeln!(io::stdout(), "{solution}")?)
}

fn flat_solution(flat: &FlatCube, max_moves: usize) -> anyhow::Result<String> {
    let moves = solve_flat(flat);
    if moves.len() > max_moves {
        let refusal = SolveError::NeedsMoreMoves { max_moves };
        bail!("{refusal}: it needs {}", moves.len());
    }
    Ok(notation::write(&moves))
}

/// The error on one line, with what to do about it.
fn explain(error: &SolveError) -> String {
    match error {
        SolveError::Impossible(cause) => format!("this cube is impossible: {cause}"),
        SolveError::NeedsMoreMoves { .. } => format!("{error}: raise --max-moves"),
        SolveError::OutOfTime { .. } => format!("{error}: raise --max-moves or --time"),
    }
}
