//! `cubeterm judge`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::input::END_OF_INPUT;
use super::picture::{self, Paint};
use crate::judge::{self, JudgeError, Net};
use crate::solve::dice::Dice;
use crate::stream::{self, TextStream};

/// Answer Baekjoon problem 5373, or make inputs for it
///
/// The input is the number of cases, and for each a count and that many moves such as U+
/// (clockwise) or F-. Each case starts solved, with white up and red in front. Its answer is the
/// top face, as three lines of which the first touches the back face.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm judge input.txt                       The top face after each case
  echo 1 2 F+ B+ | cubeterm judge --trace        The whole cube after each move too
  cubeterm judge --generate 100 --moves 5        A random input to test your own program on")]
pub struct Args {
    /// The problem's input [default: standard input]
    file: Option<PathBuf>,

    /// Print the net after each move
    #[arg(long)]
    trace: bool,

    /// Print a random input of so many cases
    #[arg(long, value_name = "CASES", conflicts_with_all = ["file", "trace"])]
    generate: Option<u64>,

    /// The moves in each generated case [default: from 1 to 1000, at random]
    #[arg(long, value_name = "N", requires = "generate", conflicts_with_all = ["file", "trace"])]
    moves: Option<u64>,

    /// Generate the same input every time
    #[arg(long, value_name = "N", requires = "generate", conflicts_with_all = ["file", "trace"])]
    seed: Option<u64>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut output = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let outcome = match args.generate {
        Some(cases) => {
            let dice = args.seed.map_or_else(Dice::random, Dice::new);
            Ok(judge::generate(cases, args.moves, dice, &mut output)?)
        }
        None => {
            let file = args.file.as_deref().filter(|path| path.as_os_str() != "-");
            answer(file, args.trace, &mut output)
        }
    };
    // The answers before a mistake go out before its message does.
    output.flush()?;
    outcome
}

fn answer(file: Option<&Path>, trace: bool, output: &mut impl Write) -> anyhow::Result<()> {
    let cannot_read = || stream::cannot_read(file);
    if file.is_none() && io::stdin().is_terminal() {
        let help = "Type the number of cases, then each one's count and moves";
        writeln!(io::stderr(), "{help}, then {END_OF_INPUT}.")?;
    }
    let input = TextStream::open(file).with_context(cannot_read)?;
    let paint = Paint::for_stdout();
    let net: Net = &|cube, hold| picture::net(&(*cube).into(), hold, paint);
    match (judge::answer(input, output, trace.then_some(net)), file) {
        (Ok(()), _) => Ok(()),
        (Err(JudgeError::Read(error)), _) => Err(error).with_context(cannot_read),
        (Err(JudgeError::Write(error)), _) => Err(error.into()),
        (Err(mistake), Some(path)) => bail!("{}: {mistake}", path.display()),
        (Err(mistake), None) => bail!(mistake),
    }
}
