//! `cubeterm show`.

use std::io::{self, Write};

use super::input::{HoldArg, Source, solved_after};
use super::picture::{self, ColorArg};
use crate::notation;
use crate::puzzle::{self, Cube, FlatCube, Puzzle, PuzzleKind, PuzzleMove};

/// Print the position after an algorithm
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm show \"R U R' U'\"
  cubeterm show --format json \"[R, U]\"
  cubeterm show --puzzle flat --file moves.txt")]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// Which puzzle
    #[arg(long, default_value = "cube")]
    puzzle: PuzzleKind,

    /// What to print
    #[arg(long, default_value = "net")]
    format: Format,

    #[command(flatten)]
    hold: HoldArg,

    #[command(flatten)]
    color: ColorArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The colours' initials, as the puzzle unfolds
    Net,
    /// One line with a letter for each sticker
    Facelets,
    /// The facelets, the moves, their counts and the algorithm's order
    Json,
}

#[derive(serde::Serialize)]
struct Report {
    facelets: String,
    solved: bool,
    moves: String,
    half_turns: usize,
    quarter_turns: usize,
    order: usize,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let text = match args.puzzle {
        PuzzleKind::Cube => shown::<Cube>(&args, |cube| {
            picture::net(cube, args.hold.hold(), args.color.paint())
        }),
        PuzzleKind::Flat => {
            shown::<FlatCube>(&args, |flat| picture::grid(flat, args.color.paint()))
        }
    }?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn shown<P: Puzzle>(args: &Args, draw: impl Fn(&P) -> String) -> anyhow::Result<String> {
    let algorithm = args.source.algorithm::<P>()?;
    let position: P = solved_after(&algorithm);
    let moves = algorithm.moves();
    Ok(match args.format {
        Format::Net => draw(&position),
        Format::Facelets => position.facelets() + "\n",
        Format::Json => {
            let report = Report {
                facelets: position.facelets(),
                solved: position.is_solved(),
                moves: notation::write(moves),
                half_turns: moves.iter().map(|mv| mv.half_turns()).sum(),
                quarter_turns: moves.iter().map(|mv| mv.quarter_turns()).sum(),
                order: puzzle::order::<P>(moves),
            };
            serde_json::to_string(&report)? + "\n"
        }
    })
}
