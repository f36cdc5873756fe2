//! `cubeterm scramble`.

mod html;
mod sheets;

use std::io::{self, Write};

use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::input::{PuzzleArg, SizeArg};
use super::memo::PairArgs;
use super::{cases, usage_error};
use crate::language::{for_stdout, tr};
use crate::method::any_scramble;
use crate::notation;
use crate::puzzle::PuzzleId;
use crate::scramble::{Event, ScrambleGenerator};
use crate::text::printable;
use sheets::{Competition, MOST_ON_A_PAGE};

/// A longer title would push the scrambles off the page.
const LONGEST_TITLE: usize = 200;

/// Print fair scrambles, one a line or as sheets for a competition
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
  cubeterm scramble --puzzle flat    One for the flat cube
  cubeterm scramble --format html --event 333,222,fto --groups 2 > sheets.html")]
pub struct Args {
    /// How many scrambles to print [default: 1], or on sheets the cubes of multi-blind [default: 7]
    #[arg(short = 'n', long, visible_alias = "cubes")]
    count: Option<u64>,

    /// Give the same positions every time, on every platform and in every release
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The puzzle to scramble
    #[arg(long, value_enum, default_value_t)]
    puzzle: PuzzleArg,

    #[command(flatten)]
    size: SizeArg,

    /// The event, by its id at the World Cube Association. Sheets take several, with commas
    #[arg(long, value_name = "EVENT", value_delimiter = ',', ignore_case = true, conflicts_with_all = ["puzzle", "size"])]
    event: Vec<Event>,

    /// Lead to this case, or to any of this set, on a cube held with the cross on the bottom
    #[arg(long, value_name = "NAME", conflicts_with_all = ["puzzle", "size", "event"])]
    case: Option<String>,

    #[command(flatten)]
    pairs: PairArgs,

    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    sheets: SheetArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A scramble a line
    #[default]
    Text,
    /// A web page to print, with a sheet for each event, round and group
    Html,
}

#[derive(clap::Args, Default, PartialEq, Eq)]
#[command(next_help_heading = "Sheets")]
struct SheetArgs {
    /// How many rounds each event has [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=20))]
    rounds: Option<u8>,

    /// How many groups each round has [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=100))]
    groups: Option<u8>,

    /// How many attempts a round has [default: the event's usual number]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=5))]
    attempts: Option<u8>,

    /// The name of the competition, for the top of each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let puzzle = args.size.puzzle(args.puzzle)?;
    if args.format == Format::Html {
        return print_sheets(args, puzzle);
    } else if args.event.len() > 1 || args.sheets != SheetArgs::default() {
        return Err(usage_error(tr!(
            "several events, --rounds, --groups, --attempts and --title are for sheets, so add --format html"
        )));
    }
    let mut generator = args
        .seed
        .map_or_else(ScrambleGenerator::random, ScrambleGenerator::new);
    let cases = args
        .case
        .map(|name| cases::chosen(&cases::library_for(&args.pairs.scheme()), &name))
        .transpose()?;
    let mut output = io::stdout().lock();
    for _ in 0..args.count.unwrap_or(1) {
        let scramble = match (&cases, args.event.first().copied(), puzzle) {
            (Some(set), ..) => {
                let case = &set.cases[generator.rng().below(set.cases.len())];
                notation::write(&any_scramble(case, generator.rng()))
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

fn print_sheets(args: Args, puzzle: Option<PuzzleId>) -> anyhow::Result<()> {
    let competition = competition(&args, puzzle).map_err(usage_error)?;
    let title = match &args.sheets.title {
        Some(title) => printable(&Vec::from_iter(title.split_whitespace()).join(" ")).into_owned(),
        None => for_stdout(|| tr!("Scramble sheets")),
    };
    if title.chars().count() > LONGEST_TITLE {
        let text = tr!(
            "a title can have at most {count} characters",
            count = LONGEST_TITLE
        );
        return Err(usage_error(text));
    }
    let scrambles = competition
        .sheets()
        .into_iter()
        .map(|sheet| u64::from(sheet.scrambles()));
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}")?;
    let bar = ProgressBar::new(scrambles.sum())
        .with_style(style)
        .with_message(tr!("Scrambling"))
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    // Nothing is printed until all is made, so that an interrupted run leaves no half of a page.
    let mut page = Vec::new();
    for_stdout(|| html::write(&mut page, &competition, &title, || bar.inc(1)))?;
    drop(bar);
    Ok(io::stdout().write_all(&page)?)
}

fn competition(args: &Args, puzzle: Option<PuzzleId>) -> Result<Competition, String> {
    let mut events = Vec::new();
    for &event in &args.event {
        events.extend((!events.contains(&event)).then_some(event));
    }
    if events.is_empty() {
        let event = puzzle
            .and_then(PuzzleId::event)
            .filter(|_| args.case.is_none());
        events.push(
            event
                .ok_or_else(|| tr!("sheets are for events, so name them as in --event 333,222"))?,
        );
    }
    let cubes = match args.count {
        None => MOST_ON_A_PAGE,
        Some(_) if !events.contains(&Event::MultiBlind) => {
            return Err(tr!(
                "on sheets, -n is the number of cubes for 333mbf. Use --attempts or --groups for more scrambles"
            ));
        }
        Some(cubes @ 2..=200) => cubes as u8,
        Some(_) => return Err(tr!("an attempt at multi-blind has from 2 to 200 cubes")),
    };
    Ok(Competition {
        events,
        rounds: args.sheets.rounds.unwrap_or(1),
        groups: args.sheets.groups.unwrap_or(1),
        attempts: args.sheets.attempts,
        cubes,
        seed: args.seed,
    })
}
