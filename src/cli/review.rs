//! `cubeterm review`.

use std::io::{self, BufWriter, Write};

use anyhow::{anyhow, bail};
use unicode_truncate::{Alignment, UnicodeTruncateStr};

use super::input::Source;
use crate::language::tr;
use crate::method::{Review, ReviewStep, Solution};
use crate::notation;
use crate::puzzle::{Cube, Hold, Move, Puzzle, Size, SizedMove};

/// Print the steps of a 3x3x3 solve, and what to change
///
/// It knows CFOP, Roux and ZZ, on any colour. The scramble is --setup, a line that begins with
/// "Scramble:", or the set-up of a Twizzle link. Moves that carry times, as in R@152, give times.
#[derive(clap::Args)]
#[command(mut_arg("alg", |arg| arg.help("The solve, or a link to it [default: standard input]")))]
#[command(after_help = "\
Examples:
  cubeterm review --file reconstruction.txt
  cubeterm review --setup \"F R U' R' F'\" \"F R U R' F'\"
  cubeterm review --format json \"https://alpha.twizzle.net/edit/?setup-alg=R+U&alg=U%27+R%27\"")]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// The scramble, made with white up and green in front
    #[arg(long, value_name = "ALG")]
    setup: Option<String>,

    /// With 333fm, check a fewest-moves solution, whose moves in round brackets are made on the
    /// inverse scramble
    #[arg(long, value_parser = ["333", "333oh", "333fm"], default_value = "333")]
    event: String,

    /// What to print
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A line for each step, and at most three of advice
    Text,
    /// The method, whether the cube ends solved, and the steps
    Json,
}

fn on_3x3x3(moves: &[SizedMove]) -> Vec<Move> {
    moves.iter().filter_map(|mv| mv.as_move()).collect()
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    if args.event == "333fm" {
        let is_json = matches!(args.format, Format::Json);
        return super::fewest_moves::review(&args.source, args.setup.as_deref(), is_json);
    }
    let read = notation::read_reconstruction(&args.source.text()?, Size::THREE);
    let read = read.map_err(|error| args.source.refusal(&error))?;
    if read.size != Size::THREE {
        let cube = read.size.with_article();
        bail!(tr!(
            "the link is for {cube}, and only the 3x3x3 has reviews",
            cube
        ));
    }
    let setup = match &args.setup {
        Some(text) => notation::read::<Cube>(text)
            .map_err(|it| anyhow!("--setup: {}", it.report()))?
            .moves()
            .to_vec(),
        None if read.setup.is_empty() => {
            bail!(tr!(
                "there is no scramble: give --setup, or begin with a \"Scramble:\" line"
            ))
        }
        None => on_3x3x3(&read.setup),
    };
    let moves = on_3x3x3(read.solve.moves());
    let solution = Solution {
        scrambled: Cube::SOLVED.after(setup),
        moves: &moves,
        times: read.times.as_deref(),
    };
    let review = solution.review();

    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        Format::Text => write_text(&mut out, &solution, &review)?,
        Format::Json => writeln!(out, "{}", json(&review, &moves))?,
    }
    Ok(out.flush()?)
}

fn json(review: &Review, moves: &[Move]) -> serde_json::Value {
    let step = |step: &ReviewStep| {
        serde_json::json!({
            "name": step.name,
            "moves": notation::write(&moves[step.moves.clone()]),
            "turns": step.turns,
            "case": step.case,
            "end_ms": step.timing.map(|it| it.end_ms),
            "look_ms": step.timing.map(|it| it.look_ms),
        })
    };
    serde_json::json!({
        "method": review.method.map(|it| it.to_string()),
        "solved": review.is_solved,
        "steps": Vec::from_iter(review.steps.iter().map(step)),
    })
}

fn write_text(out: &mut impl Write, solution: &Solution, review: &Review) -> io::Result<()> {
    let (Some(method), Some(base)) = (review.method, review.base) else {
        return writeln!(out, "{}", review.why_empty().unwrap_or_default());
    };
    let seconds = |ms: u32| format!("{}.{:02}", ms / 1000, ms % 1000 / 10);
    let end = review.steps.last().and_then(|it| it.timing);
    let turns: usize = review.steps.iter().map(|it| it.turns).sum();
    let (method, color) = (method.label(), Hold::COMPETITION.color(base).label());
    let headline = match end {
        Some(end) => tr!(
            "{method} on {color}: {n} turn in {seconds} s"
                | "{method} on {color}: {n} turns in {seconds} s" % turns,
            method,
            color,
            seconds = seconds(end.end_ms)
        ),
        None => tr!(
            "{method} on {color}: {n} turn" | "{method} on {color}: {n} turns" % turns,
            method,
            color
        ),
    };
    writeln!(out, "{headline}\n")?;

    let row = |[step, case, turns, looking, turning, moves]: [String; 6]| {
        let left = |text: &str, width| text.unicode_pad(width, Alignment::Left, false).into_owned();
        let right = |text: &str, width| {
            text.unicode_pad(width, Alignment::Right, false)
                .into_owned()
        };
        let times = end.map(|_| right(&looking, 9) + &right(&turning, 9));
        let (step, case, turns) = (left(&step, 9), left(&case, 8), right(&turns, 5));
        format!("{step}{case}{turns}{}  {moves}", times.unwrap_or_default())
    };
    let header = [
        tr!("Step"),
        tr!("Case"),
        tr!("Turns"),
        tr!("Looking"),
        tr!("Turning"),
        tr!("Moves"),
    ];
    writeln!(out, "{}", row(header))?;
    for step in &review.steps {
        let timing = step.timing.unwrap_or_default();
        let cells = [
            step.label(),
            step.case.unwrap_or_default().to_owned(),
            step.turns.to_string(),
            seconds(timing.look_ms),
            seconds(timing.turning_ms),
            match &solution.moves[step.moves.clone()] {
                [] => tr!("skipped"),
                moves => notation::write(moves),
            },
        ];
        writeln!(out, "{}", row(cells))?;
    }
    let advice: Vec<String> = solution
        .advice(review)
        .into_iter()
        .map(|it| it.text)
        .collect();
    if !advice.is_empty() {
        writeln!(out, "\n{}", advice.join("\n"))?;
    }
    Ok(())
}
