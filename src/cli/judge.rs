//! `cubeterm judge`.

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use anstream::AutoStream;
use anyhow::{Context, bail};

use super::input::END_OF_INPUT;
use super::picture::{self, Coloring};
use super::usage_error;
use crate::judge::{self, DrawNet, JudgeError, Program, Verdict};
use crate::language::tr;
use crate::solve::rng::SeededRng;
use crate::stream::{self, TextStream};
use crate::text::excerpt;

/// Answer Baekjoon problem 5373, or check your own program for it
///
/// The input is the number of cases, and for each a count and that many moves such as U+
/// (clockwise) or F-. Each case starts solved, with white up and red in front. Its answer is the
/// top face, as three lines of which the first touches the back face.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm judge input.txt                       The top face after each case
  echo 1 2 F+ B+ | cubeterm judge --trace        The whole cube after each move too
  cubeterm judge --check -- ./mine > case.txt    The smallest input that your program fails on
  cubeterm judge --check -- python3 mine.py      The same for a script
  cubeterm judge --generate 100 --moves 5        A random input")]
#[command(group = clap::ArgGroup::new("random").args(["generate", "check"]))]
pub struct Args {
    /// The problem's input [default: standard input], or with --check the program and its arguments
    #[arg(value_name = "FILE")]
    words: Vec<OsString>,

    /// Print the net after each move
    #[arg(long)]
    trace: bool,

    /// Print a random input of so many cases
    #[arg(long, value_name = "CASES", conflicts_with_all = ["trace"])]
    generate: Option<u64>,

    /// The moves in each generated case [default: from 1 to 1000, at random]
    #[arg(long, value_name = "N", requires = "generate", conflicts_with_all = ["trace"])]
    moves: Option<u64>,

    /// Generate the same input every time, or check with other inputs than the usual ones
    #[arg(long, value_name = "N", requires = "random", conflicts_with_all = ["trace"])]
    seed: Option<u64>,

    /// Run the program after -- on generated inputs, and print the smallest that it fails on
    #[arg(long, conflicts_with_all = ["trace", "moves"])]
    check: bool,

    /// How long the checked program may take for one input [default: 3]
    #[arg(long, value_name = "SECONDS", requires = "check", conflicts_with_all = ["trace", "generate"], value_parser = super::solve::seconds)]
    time: Option<Duration>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if args.check {
        return check(args);
    }
    let file = match (&args.words[..], args.generate) {
        ([], _) => None,
        ([file], None) => Some(Path::new(file)).filter(|path| path.as_os_str() != "-"),
        (_, None) => {
            return Err(usage_error(tr!(
                "the judge reads one file; to run a program, add --check"
            )));
        }
        (_, Some(_)) => return Err(usage_error(tr!("--generate reads no file"))),
    };
    let mut output = BufWriter::with_capacity(64 << 10, picture::stdout());
    let outcome = match args.generate {
        Some(cases) => {
            let rng = args.seed.map_or_else(SeededRng::random, SeededRng::new);
            Ok(judge::generate(cases, args.moves, rng, &mut output)?)
        }
        None => answer(file, args.trace, &mut output),
    };
    // The answers before a mistake go out before its message does.
    output.flush()?;
    outcome
}

fn check(args: Args) -> anyhow::Result<()> {
    let Some(name) = args.words.first().map(|it| excerpt(&it.to_string_lossy())) else {
        return Err(usage_error(tr!(
            "name your program, as in: cubeterm judge --check -- ./mine"
        )));
    };
    let program = Program::new(args.words, args.time.unwrap_or(Duration::from_secs(3)))?;
    let verdict =
        judge::check(&program, SeededRng::new(args.seed.unwrap_or(0))).with_context(|| {
            let is_here = !name.contains(std::path::is_separator) && Path::new(&name).is_file();
            if is_here {
                tr!("cannot run {name} (try ./{name})", name)
            } else {
                tr!("cannot run {name}", name)
            }
        })?;
    let mut errors = AutoStream::always(io::stderr().lock());
    match verdict {
        Verdict::Right { inputs, cases } => {
            let inputs = tr!("{n} input" | "{n} inputs" % inputs);
            let cases = tr!("{n} case" | "{n} cases" % cases);
            let verdict = tr!(
                "All right: {inputs} with {cases}, up to the problem's limits.",
                inputs,
                cases
            );
            Ok(writeln!(errors, "{verdict}")?)
        }
        Verdict::Wrong(failure) => {
            // A closed pipe must not turn the verdict into a success.
            let _ = write!(io::stdout(), "{}", failure.input);
            let coloring = if errors.is_terminal() {
                Coloring::for_stdout()
            } else {
                Coloring::Plain
            };
            let _ = failure.explain(&mut errors, &|cube, hold| {
                picture::net(&(*cube).into(), hold, coloring)
            });
            let _ = writeln!(errors);
            bail!(failure.headline(program.time))
        }
    }
}

fn answer(file: Option<&Path>, trace: bool, output: &mut impl Write) -> anyhow::Result<()> {
    let cannot_read = || stream::cannot_read(file);
    if file.is_none() && io::stdin().is_terminal() {
        let help = tr!(
            "Type the number of cases, then each one's count and moves, then {key}.",
            key = END_OF_INPUT
        );
        writeln!(io::stderr(), "{help}")?;
    }
    let input = TextStream::open(file).with_context(cannot_read)?;
    let coloring = Coloring::for_stdout();
    let net: DrawNet = &|cube, hold| picture::net(&(*cube).into(), hold, coloring);
    match (judge::answer(input, output, trace.then_some(net)), file) {
        (Ok(()), _) => Ok(()),
        (Err(JudgeError::Read(error)), _) => Err(error).with_context(cannot_read),
        (Err(JudgeError::Write(error)), _) => Err(error.into()),
        (Err(mistake), Some(path)) => bail!("{}: {mistake}", path.display()),
        (Err(mistake), None) => bail!(mistake),
    }
}
