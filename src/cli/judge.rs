//! `cubeterm judge`.

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use anstream::AutoStream;
use anyhow::{Context, anyhow, bail};
use indicatif::ProgressBar;

use super::input::END_OF_INPUT;
use super::picture::{self, Coloring};
use super::usage_error;
use crate::judge::{self, CheckProgress, CheckVerdict, DrawNet, JudgeError, Program};
use crate::language::tr;
use crate::solve::rng::SeededRng;
use crate::stream::{self, TextStream};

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
    let Some(name) = args
        .words
        .first()
        .map(|it| it.to_string_lossy().into_owned())
    else {
        return Err(usage_error(tr!(
            "name your program, as in: cubeterm judge --check -- ./mine"
        )));
    };
    let program = Program::new(args.words, args.time.unwrap_or(Duration::from_secs(3)))?;
    // It shows only on a terminal.
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    let verdict = judge::check(
        &program,
        SeededRng::new(args.seed.unwrap_or(0)),
        |progress| {
            spinner.set_message(match progress {
                CheckProgress::Trying { number, count } => {
                    tr!("Trying input {number} of {count}", number, count)
                }
                CheckProgress::Shrinking => {
                    tr!("Found a mistake. Looking for the smallest input that shows it")
                }
            })
        },
    );
    spinner.finish_and_clear();
    let verdict = verdict.map_err(|error| {
        let problem = tr!("cannot run {name}: {cause}", name, cause = error);
        match how_to_run(&name) {
            Some(fix) => anyhow!("{problem}\n{}", tr!("help: {fix}", fix)),
            None => anyhow!(problem),
        }
    })?;
    let mut errors = AutoStream::always(io::stderr().lock());
    match verdict {
        CheckVerdict::Right { inputs, cases } => {
            let inputs = tr!("{n} input" | "{n} inputs" % inputs);
            let cases = tr!("{n} case" | "{n} cases" % cases);
            let verdict = tr!(
                "Every answer is right: {inputs} with {cases}, up to the problem's limits.",
                inputs,
                cases
            );
            Ok(writeln!(errors, "{verdict}")?)
        }
        CheckVerdict::Wrong(failure) => {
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

/// What to type in place of a file that is no program.
fn how_to_run(name: &str) -> Option<String> {
    let path = Path::new(name);
    let check = |words: &str| format!("cubeterm judge --check -- {words}");
    let compile = |compile: String, program: &str| {
        let check = check(program);
        tr!(
            "this is source code. Compile it with `{compile}`, and then run `{check}`",
            compile,
            check
        )
    };
    let interpret = |interpreter: &str| {
        let check = check(&format!("{interpreter} {name}"));
        tr!(
            "this is a script, so name its interpreter too: `{check}`",
            check
        )
    };
    Some(match path.extension().and_then(|it| it.to_str()) {
        Some("py") => interpret(if cfg!(windows) { "python" } else { "python3" }),
        Some("js") => interpret("node"),
        Some("rb") => interpret("ruby"),
        Some("c") => compile(format!("gcc -O2 -o mine {name}"), "./mine"),
        Some("cpp" | "cc" | "cxx") => compile(format!("g++ -O2 -o mine {name}"), "./mine"),
        Some("rs") => compile(format!("rustc -O -o mine {name}"), "./mine"),
        Some("go") => compile(format!("go build -o mine {name}"), "./mine"),
        Some("java") => compile(format!("javac -d . {name}"), "java Main"),
        _ if path.is_file() && !name.contains(std::path::is_separator) => {
            tr!("to run a program in this folder, try ./{name}", name)
        }
        _ => return None,
    })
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
