//! `cubeterm teach`.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::anyhow;

use super::input::{HoldArg, PositionArgs};
use crate::language::{for_stdout, tr};
use crate::notation;
use crate::puzzle::{Cube, Face, Hold};
use crate::tutor::{self, Course, LessonPlan, LessonStep, Stage};

/// Print a solution to learn from, a step a line, with what to look for and why it works
#[derive(clap::Args)]
#[command(after_help = "\
Moves:
  R L U D F B  Turn the right, left, up, down, front or back face a quarter clockwise,
               as if looking at it. R' is anticlockwise and R2 a half turn.
  x y z        Turn the whole cube, the way R, U and F go.

Examples:
  cubeterm teach --guide \"R U2 F' L D B2\"
  cubeterm teach --method cfop \"R U2 F' L D B2\"
  cubeterm scramble | cubeterm teach --hold white-green")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    hold: HoldArg,
    /// The method to teach
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: Course,
    /// Add comments that explain the notation and the goal of each stage
    #[arg(long)]
    guide: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let hold = args.hold.hold();
    let cube = args.position.cube(hold)?;
    let library = (args.method == Course::Cfop).then(super::cases::library);
    let lesson = for_stdout(|| match &library {
        None => tutor::plan(&cube, hold),
        Some(library) => tutor::plan_course(args.method, &cube, hold, library),
    });
    let lesson = lesson.map_err(|cause| anyhow!(cause.describe(hold)))?;
    if lesson.steps.is_empty() {
        return Ok(writeln!(
            io::stderr(),
            "{}",
            tr!("This cube is already solved.")
        )?);
    }

    let start = || how_to_start(&cube, hold);
    if !args.guide && io::stdout().is_terminal() {
        let hint = tr!("New to the notation? Add --guide.");
        writeln!(io::stderr(), "{} {hint}", start())?;
    }
    Ok(for_stdout(|| print(&lesson, args.guide.then(start)))?)
}

/// With `start`, which says how to hold the cube, it adds the lines of the guide.
fn print(lesson: &LessonPlan, start: Option<String>) -> io::Result<()> {
    let (mut out, has_guide) = (BufWriter::new(io::stdout().lock()), start.is_some());
    if let Some(start) = start {
        for page in tutor::notation_pages() {
            writeln!(out, "// {}", page.text())?;
        }
        writeln!(out, "// {start}")?;
    }
    let name_skipped = |out: &mut dyn Write, index| {
        let skipped = tutor::skipped_stages(&lesson.steps, index)
            .into_iter()
            .filter(|_| has_guide);
        skipped
            .map(Stage::name)
            .try_for_each(|stage| writeln!(out, "\n// {}", tr!("{stage}: already done.", stage)))
    };
    let mut done = 0;
    for steps in lesson.steps.chunk_by(|one, next| one.stage == next.stage) {
        let stage = steps[0].stage;
        name_skipped(&mut out, done)?;
        done += steps.len();
        if has_guide {
            writeln!(out, "\n// {}: {}", stage.name(), stage.goal())?;
        }
        for step in steps {
            writeln!(out, "{} // {}: {}", spaced(step), stage.name(), step.text)?;
        }
    }
    name_skipped(&mut out, done)?;
    out.flush()
}

fn how_to_start(cube: &Cube, hold: Hold) -> String {
    let [up, front] = [Face::U, Face::F].map(|face| hold.color(cube.centre(face)).label());
    tr!(
        "Start with the {up} centre on top and the {front} centre in front.",
        up,
        front
    )
}

/// The step's moves, with a wider gap between its parts.
fn spaced(step: &LessonStep) -> String {
    let parts = step.parts.iter().map(|part| notation::write(&part.moves));
    parts.collect::<Vec<_>>().join("  ")
}
