//! `cubeterm show`.

use std::io::Write;

use super::input::{HoldArg, SizeArg, Source};
use super::picture::{self, ColorArg};
use crate::notation;
use crate::puzzle::{self, FlatCube, Position, PuzzleKind, PuzzleMove, SizedCube};

/// Print the position after an algorithm
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm show \"R U R' U'\"
  cubeterm show --format json \"[R, U]\"
  cubeterm show --size 5 \"3Rw U 2-3Fw2\"
  cubeterm show --puzzle flat --file moves.txt")]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// Which puzzle
    #[arg(long, default_value = "cube")]
    puzzle: PuzzleKind,

    #[command(flatten)]
    size: SizeArg,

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
    order: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let size = args.size.size_of(args.puzzle)?;
    let text = match args.puzzle {
        PuzzleKind::Cube => shown(&args, SizedCube::solved(size), |cube| {
            picture::net(cube, args.hold.hold(), args.color.coloring())
        }),
        PuzzleKind::Flat => shown(&args, FlatCube::default(), |flat| {
            picture::grid(flat, args.color.coloring())
        }),
    }?;
    Ok(picture::stdout().write_all(text.as_bytes())?)
}

fn shown<P: Position>(
    args: &Args,
    solved: P,
    draw: impl Fn(&P) -> String,
) -> anyhow::Result<String> {
    let algorithm = args.source.algorithm(&solved)?;
    let moves = algorithm.moves();
    let position = solved.clone().after(moves.iter().copied());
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
                order: puzzle::order_on(&solved, moves),
            };
            serde_json::to_string(&report)? + "\n"
        }
    })
}
