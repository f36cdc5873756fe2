//! `cubeterm teach`.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::anyhow;

use super::input::{HoldArg, PositionArgs, PuzzleArg, SizeArg};
use super::usage_error;
use crate::language::{for_stdout, tr};
use crate::method::Library;
use crate::notation;
use crate::puzzle::{AnyPuzzle, Face, Hold, PuzzleId};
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
  cubeterm teach --puzzle pyram \"R U' L B r\"
  cubeterm scramble | cubeterm teach --hold white-green")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    hold: HoldArg,
    #[command(flatten)]
    course: CourseArgs,
    /// Add comments that explain the notation and the goal of each stage
    #[arg(long)]
    guide: bool,
}

#[derive(clap::Args)]
pub struct CourseArgs {
    /// The puzzle
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    puzzle: PuzzleArg,
    #[command(flatten)]
    size: SizeArg,
    /// The method to teach
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: MethodArg,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum MethodArg {
    /// One piece at a time, on any puzzle that has a course
    #[default]
    Beginner,
    /// The next step: pairs, and the top in four looks
    TwoLook,
    /// The speedcubers' method: a shortest cross, four pairs, OLL and PLL
    Cfop,
    /// Two blocks, the corners, and the last six edges
    Roux,
}

impl CourseArgs {
    pub fn course(&self) -> anyhow::Result<Course> {
        let puzzle = self.size.puzzle(self.puzzle)?;
        let Some(first) = puzzle.and_then(|puzzle| Course::for_puzzle(puzzle).next()) else {
            return Err(usage_error(tr!(
                "this puzzle has no course. The cubes up to the 5x5x5, the Pyraminx, the Skewb and \
                 the Megaminx have one"
            )));
        };
        match self.method {
            MethodArg::Beginner => Ok(first),
            _ if first.puzzle() != PuzzleId::default() => {
                Err(usage_error(tr!("that method is only for the 3x3x3")))
            }
            MethodArg::TwoLook => Ok(Course::TwoLook),
            MethodArg::Cfop => Ok(Course::Cfop),
            MethodArg::Roux => Ok(Course::Roux),
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (course, hold) = (args.course.course()?, args.hold.hold());
    let position = args.position.puzzle_in(course.puzzle(), hold)?;
    let library = (course == Course::Cfop).then(super::cases::library);
    let library = library.as_ref().unwrap_or(Library::built_in());
    let lesson = for_stdout(|| tutor::plan_lesson(course, &position, hold, library));
    let lesson = lesson.map_err(|cause| anyhow!(cause.describe(hold)))?;
    if lesson.steps.is_empty() {
        let text = match course.puzzle().size() {
            Some(_) => tr!("This cube is already solved."),
            None => tr!("This puzzle is already solved."),
        };
        return Ok(writeln!(io::stderr(), "{text}")?);
    }

    let start = || how_to_start(&position, hold);
    if !args.guide && io::stdout().is_terminal() {
        let hint = tr!("New to the notation? Add --guide.");
        writeln!(io::stderr(), "{} {hint}", start())?;
    }
    Ok(for_stdout(|| {
        print(course, &lesson, args.guide.then(start))
    })?)
}

/// With `start`, which says how to hold the cube, it adds the lines of the guide.
fn print(course: Course, lesson: &LessonPlan, start: Option<String>) -> io::Result<()> {
    let (mut out, has_guide) = (BufWriter::new(io::stdout().lock()), start.is_some());
    if let Some(start) = start {
        for page in course.all_basics() {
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

fn how_to_start(position: &AnyPuzzle, hold: Hold) -> String {
    let Some(cube) = position.as_cube() else {
        return tr!(
            "Start with {grip}.",
            grip = tutor::hold_in_words(position, hold)
        );
    };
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
