//! `cubeterm teach`.

use std::io::{self, BufWriter, Write};

use anyhow::anyhow;

use super::input::{HoldArg, Position};
use crate::{notation, tutor};

#[derive(clap::Args)]
#[command(after_help = "\
Moves:
  R L U D F B  Turn the right, left, up, down, front or back face a quarter clockwise,
               as if looking at it. R' is anticlockwise and R2 a half turn.
  x y z        Turn the whole cube, the way R, U and F go.

Examples:
  cubeterm teach \"R U2 F' L D B2\"
  cubeterm scramble | cubeterm teach --hold white-green")]
pub struct Args {
    #[command(flatten)]
    position: Position,
    #[command(flatten)]
    hold: HoldArg,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let hold = args.hold.hold();
    let cube = args.position.cube(hold)?;
    let lesson = tutor::plan(&cube, hold).map_err(|cause| anyhow!(cause.describe(hold)))?;
    if lesson.steps.is_empty() {
        writeln!(io::stderr(), "This cube is already solved.")?;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for step in &lesson.steps {
        let moves = notation::write(&step.moves().collect::<Vec<_>>());
        writeln!(out, "{moves} // {}: {}", step.stage.name(), step.text)?;
    }
    Ok(out.flush()?)
}
