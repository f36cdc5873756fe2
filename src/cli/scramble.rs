//! `cubeterm scramble`.

use std::io::{self, Write};

use super::cases;
use super::input::{PuzzleArg, SizeArg};
use crate::method::case_scramble;
use crate::notation;
use crate::puzzle::PuzzleId;
use crate::scramble::{Event, ScrambleGenerator};

/// Print fair scrambles, one a line
///
/// They follow the rules of competitions: up to the 4x4x4 every position that is not nearly solved
/// is equally likely, and larger cubes get random moves.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm scramble                  One scramble
  cubeterm scramble -n 5 --seed 42   The same five positions for everyone
  cubeterm scramble --event pyram    One for the Pyraminx
  cubeterm scramble --case pll       One that leaves only a PLL
  cubeterm scramble --size 9         One for the 9x9x9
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
    puzzle: PuzzleArg,

    #[command(flatten)]
    size: SizeArg,

    /// The event, by its id at the World Cube Association
    #[arg(long, value_name = "EVENT", ignore_case = true, conflicts_with_all = ["puzzle", "size"])]
    event: Option<Event>,

    /// Lead to this case, or to any of this set, on a cube held with the cross on the bottom
    #[arg(long, value_name = "NAME", conflicts_with_all = ["puzzle", "size", "event"])]
    case: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let puzzle = args.size.puzzle(args.puzzle)?;
    let mut generator = args
        .seed
        .map_or_else(ScrambleGenerator::random, ScrambleGenerator::new);
    let cases = args
        .case
        .map(|name| cases::chosen(&cases::library(), &name))
        .transpose()?;
    let mut output = io::stdout().lock();
    for _ in 0..args.count {
        let scramble = match (&cases, args.event, puzzle) {
            (Some(set), ..) => {
                let case = &set.cases[generator.rng().below(set.cases.len())];
                notation::write(&case_scramble(case, generator.rng()))
            }
            (_, Some(event), _) => generator.event(event),
            (.., Some(PuzzleId::Cube(size))) => notation::write(&generator.cube(size)),
            (.., Some(id)) => generator.event(id.event().unwrap_or_default()),
            (.., None) => notation::write(&generator.flat()),
        };
        writeln!(output, "{scramble}")?;
    }
    Ok(())
}
