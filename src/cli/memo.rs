//! `cubeterm memo`.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};

use super::input::Source;
use crate::blindfold::{
    Buffers, Execution, Letters, Memo, ParitySwap, Scheme, Slip, Trace, Verdict,
};
use crate::fewest_moves::on_3x3x3;
use crate::language::{for_stdout, tr};
use crate::notation;
use crate::puzzle::{Cube, Hold, Move, Puzzle, Size, simplify};
use crate::solve::check;
use crate::timing::format_ms;

/// Print a 3x3x3 scramble's letters for a blindfold solve, and explain a DNF
///
/// The scramble is made with white up and green in front. With --ended, it names each single slip
/// that would leave the cube so.
#[derive(clap::Args)]
#[command(mut_arg("alg", |arg| arg.help("The scramble [default: standard input]")))]
#[command(after_help = "\
Examples:
  cubeterm memo \"F2 U' R2 D B2 L' U2 F R' Rw Uw2\"
  cubeterm memo --buffers DF,UBL --hold yellow-orange --file scramble.txt
  cubeterm memo \"R U\" --ended UUUUUUUUURBRRRRRRRFRFFFFFFFDDDDDDDDDLLLLLLLLLBFBBBBBBB")]
pub struct Args {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    pairs: PairArgs,

    /// The colours that the solver has up and in front [default: white-green]
    #[arg(long, value_name = "UP-FRONT")]
    hold: Option<Hold>,

    /// The two edges that are memorised as swapped when the corners have parity [default: none]
    #[arg(long, value_name = "EDGE,EDGE")]
    parity_swap: Option<ParitySwap>,

    /// The moves of the solve, to be cut into its algorithms
    #[arg(long, value_name = "ALG", conflicts_with = "ended")]
    solution: Option<String>,

    /// The cube as it ended, as a letter for each sticker
    #[arg(long, value_name = "FACELETS")]
    ended: Option<String>,

    /// What to print
    #[arg(long, default_value = "text")]
    format: MemoFormat,
}

/// What names the pairs of letters.
#[derive(clap::Args)]
pub struct PairArgs {
    /// The blindfold buffers of the edges and the corners [default: UF,UFR]
    #[arg(long, value_name = "EDGE,CORNER")]
    buffers: Option<Buffers>,

    /// Your 24 letters in place of A to X, or 24 for the edges and then 24 for the corners
    #[arg(long, value_name = "LETTERS")]
    letters: Option<Letters>,
}

impl PairArgs {
    pub const fn is_given(&self) -> bool {
        self.buffers.is_some() || self.letters.is_some()
    }

    pub fn scheme(&self) -> Scheme {
        let usual = Scheme::default();
        Scheme {
            buffers: self.buffers.unwrap_or(usual.buffers),
            letters: self.letters.clone().unwrap_or(usual.letters),
            ..usual
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MemoFormat {
    /// The letters in pairs, and the slips in words
    Text,
    /// The targets, flips, twists, parity and slips
    Json,
}

pub fn run(args: Args) -> Result<()> {
    let usual = args.pairs.scheme();
    let scheme = Scheme {
        hold: args.hold.unwrap_or(usual.hold),
        parity_swap: args.parity_swap.unwrap_or_default(),
        ..usual
    };
    let ended = args
        .ended
        .map(|text| read_ended(&text, &scheme).context("--ended"));
    let ended = ended.transpose()?;
    let scramble = notation::read::<Cube>(&args.source.text()?);
    let scramble = scramble.map_err(|error| args.source.refusal(&error))?;
    let scrambled = Cube::SOLVED.after(scramble.moves().iter().copied());
    let memo = Memo::new(&scrambled, &scheme);
    let solve = args
        .solution
        .map(|text| notation::read_reconstruction(&text, Size::THREE));
    let solve = solve
        .transpose()
        .map_err(|error| anyhow!("--solution: {}", error.report()))?;
    let moves = solve
        .as_ref()
        .map(|solve| on_3x3x3(solve.solve.moves()))
        .unwrap_or_default();
    let execution = solve.map(|solve| memo.execution(&scrambled, &moves, solve.times.as_deref()));
    let ended = ended.or(execution
        .as_ref()
        .map(|_| scheme.held(&scrambled.after(moves.iter().copied()))));
    let verdict = ended.map(|it| memo.explain(&it));

    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        MemoFormat::Text => for_stdout(|| {
            write_text(&mut out, &memo, verdict.as_ref())?;
            (execution.iter())
                .try_for_each(|execution| write_algorithms(&mut out, execution, &moves))
        })?,
        MemoFormat::Json => {
            let mut object = json(&memo, verdict.as_ref());
            if let Some(execution) = &execution {
                object["algorithms"] = for_stdout(|| algorithms_json(execution, &moves));
            }
            writeln!(out, "{object}")?
        }
    }
    Ok(out.flush()?)
}

fn algorithms_json(execution: &Execution, moves: &[Move]) -> Value {
    let objects = execution
        .algorithms
        .iter()
        .enumerate()
        .map(|(index, algorithm)| {
            json!({
                "name": algorithm.name,
                "pieces": algorithm.pieces.map_or("both", <&str>::from),
                "moves": notation::write(&moves[algorithm.moves.clone()]),
                "look_ms": algorithm.timing.map(|[look_ms, _]| look_ms),
                "turning_ms": algorithm.timing.map(|[_, turning_ms]| turning_ms),
                "went_wrong": execution.first_wrong == Some(index),
            })
        });
    objects.collect()
}

fn write_algorithms(out: &mut impl Write, execution: &Execution, moves: &[Move]) -> io::Result<()> {
    writeln!(out)?;
    for (number, algorithm) in (1..).zip(&execution.algorithms) {
        let times = algorithm.timing.into_iter().flatten();
        let times = String::from_iter(times.map(|ms| format!("{:>5}  ", format_ms(ms))));
        let made = notation::write(&simplify(&moves[algorithm.moves.clone()]));
        writeln!(
            out,
            "{number:2}  {}  {times}{made}",
            crate::text::pad_right(&algorithm.name, 7)
        )?;
    }
    execution
        .verdict()
        .map_or(Ok(()), |text| writeln!(out, "{text}"))
}

/// Colours, and the faces of a rotated cube, say how it lies. Symbols that say nothing of that are
/// the cube as the solver holds it.
fn read_ended(text: &str, scheme: &Scheme) -> Result<Cube> {
    let cube = Cube::from_facelets(text, Hold::COMPETITION)?;
    let is_as_held =
        cube == Cube::from_facelets(text, scheme.hold)? && cube == cube.named_by_centres();
    let colors = if is_as_held {
        scheme.hold
    } else {
        Hold::COMPETITION
    };
    check(&cube).map_err(|it| {
        anyhow!(tr!(
            "no cube looks like this: {cause}",
            cause = it.describe(colors)
        ))
    })?;
    Ok(if is_as_held { cube } else { scheme.held(&cube) })
}

fn json(memo: &Memo, verdict: Option<&Verdict>) -> Value {
    let letters = |trace: &Trace| memo.scheme.spell(trace.pieces, &trace.targets);
    let turned =
        |it: &Trace| Vec::from_iter(it.turned.iter().map(|&[_, home]| it.pieces.name_of(home)));
    let slip = |slip: &Slip| {
        json!({
            "kind": <&str>::from(slip.kind),
            "pieces": slip.pieces.map_or("both", <&str>::from),
            "letters": slip.letters,
        })
    };
    let mut object = json!({
        "edges": letters(&memo.edges),
        "corners": letters(&memo.corners),
        "flipped": turned(&memo.edges),
        "twisted": turned(&memo.corners),
        "parity": memo.has_parity(),
    });
    if let Some(verdict) = verdict {
        object["slips"] = verdict.slips.iter().map(slip).collect();
    }
    object
}

fn write_text(out: &mut impl Write, memo: &Memo, verdict: Option<&Verdict>) -> io::Result<()> {
    let pairs = |trace: &Trace| {
        let pairs = trace
            .targets
            .chunks(2)
            .map(|it| memo.scheme.spell(trace.pieces, it));
        let pairs = Vec::from_iter(pairs).join(" ");
        let text = match memo.breaks(trace) {
            Some(breaks) => format!("{pairs}   ({breaks})"),
            None if pairs.is_empty() => tr!("none"),
            None => pairs,
        };
        (trace.heading(), text)
    };
    for (heading, text) in memo.traces().map(pairs).into_iter().chain(memo.notes()) {
        writeln!(out, "{}{text}", crate::text::pad_right(&heading, 9))?;
    }
    if let Some(verdict) = verdict {
        writeln!(
            out,
            "\n{}",
            [verdict.unsolved_pieces(), verdict.causes()]
                .concat()
                .join("\n")
        )?;
    }
    Ok(())
}
