//! `cubeterm show`.

use std::io::Write;

use super::input::{HoldArg, NotationArg, PuzzleArg, SizeArg, Source};
use super::picture::{self, ColorArg};
use super::usage_error;
use crate::language::tr;
use crate::notation;
use crate::puzzle::{self, AnyPuzzle, FlatCube, Position, PuzzleMove};

/// Print the position after an algorithm
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm show \"R U R' U'\"
  cubeterm show --format json \"[R, U]\"
  cubeterm show --size 5 \"3Rw U 2-3Fw2\"
  cubeterm show --puzzle sq1 \"(1, 0) / (-1, -1)\"
  cubeterm show --puzzle flat --file moves.txt")]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// Which puzzle
    #[arg(long, default_value = "cube")]
    puzzle: PuzzleArg,

    #[command(flatten)]
    size: SizeArg,

    #[command(flatten)]
    notation: NotationArg,

    /// What to print
    #[arg(long, default_value = "net")]
    format: PositionFormat,

    #[command(flatten)]
    hold: HoldArg,

    #[command(flatten)]
    color: ColorArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PositionFormat {
    /// The colours' initials, as the puzzle unfolds
    Net,
    /// One line with a letter for each sticker
    Facelets,
    /// The facelets, the moves, their counts and the algorithm's order
    Json,
    /// The net as a picture
    Svg,
}

pub fn run(mut args: Args) -> anyhow::Result<()> {
    args.source.notation = args.notation.on(args.size.puzzle(args.puzzle)?)?;
    let (hold, coloring) = (args.hold.hold(), args.color.coloring());
    let text = match args.size.puzzle(args.puzzle)? {
        Some(id) => {
            let draw = |puzzle: &AnyPuzzle| match args.format {
                PositionFormat::Svg => picture::svg(puzzle, hold),
                _ => picture::any_net(puzzle, hold, coloring),
            };
            shown(&args, AnyPuzzle::solved(id), draw, |moves| {
                AnyPuzzle::order(id, moves)
            })
        }
        None if matches!(args.format, PositionFormat::Svg) => {
            Err(usage_error(tr!("--format svg cannot draw the flat cube")))
        }
        None => shown(
            &args,
            FlatCube::default(),
            |flat| picture::grid(flat, coloring),
            |moves| Some(puzzle::order_on(&FlatCube::default(), moves)),
        ),
    }?;
    Ok(picture::stdout().write_all(text.as_bytes())?)
}

fn shown<P: Position>(
    args: &Args,
    solved: P,
    draw: impl Fn(&P) -> String,
    order: impl Fn(&[P::Move]) -> Option<u64>,
) -> anyhow::Result<String> {
    let algorithm = args.source.algorithm(&solved)?;
    let moves = algorithm.moves();
    let position = solved.after(moves.iter().copied());
    Ok(match args.format {
        PositionFormat::Net | PositionFormat::Svg => draw(&position),
        PositionFormat::Facelets => position.facelets() + "\n",
        PositionFormat::Json => {
            let report = serde_json::json!({
                "facelets": position.facelets(),
                "solved": position.is_solved(),
                "moves": notation::write(moves),
                "half_turns": moves.iter().map(|mv| mv.half_turns()).sum::<usize>(),
                "quarter_turns": moves.iter().map(|mv| mv.quarter_turns()).sum::<usize>(),
                "order": order(moves),
            });
            format!("{report}\n")
        }
    })
}
