//! `cubeterm memo`.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};

use super::input::Source;
use crate::blindfold::{Buffers, Letters, Memo, Scheme, Slip, Trace, Verdict};
use crate::language::{for_stdout, tr};
use crate::notation;
use crate::puzzle::{Cube, Hold, Puzzle};
use crate::solve::check;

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

    /// The buffers of the edges and the corners [default: UF,UFR]
    #[arg(long, value_name = "EDGE,CORNER")]
    buffers: Option<Buffers>,

    /// The colours that the solver has up and in front [default: white-green]
    #[arg(long, value_name = "UP-FRONT")]
    hold: Option<Hold>,

    /// Your 24 letters in place of A to X, or 24 for the edges and then 24 for the corners
    #[arg(long, value_name = "LETTERS")]
    letters: Option<Letters>,

    /// The cube as it ended, as a letter for each sticker
    #[arg(long, value_name = "FACELETS")]
    ended: Option<String>,

    /// What to print
    #[arg(long, default_value = "text")]
    format: MemoFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MemoFormat {
    /// The letters in pairs, and the slips in words
    Text,
    /// The targets, flips, twists, parity and slips
    Json,
}

pub fn run(args: Args) -> Result<()> {
    let usual = Scheme::default();
    let scheme = Scheme {
        buffers: args.buffers.unwrap_or(usual.buffers),
        hold: args.hold.unwrap_or(usual.hold),
        letters: args.letters.unwrap_or(usual.letters),
    };
    let ended = args
        .ended
        .map(|text| read_ended(&text, &scheme).context("--ended"));
    let ended = ended.transpose()?;
    let scramble = notation::read::<Cube>(&args.source.text()?);
    let scramble = scramble.map_err(|error| args.source.refusal(&error))?;
    let memo = Memo::new(
        &Cube::SOLVED.after(scramble.moves().iter().copied()),
        &scheme,
    );
    let verdict = ended.map(|it| memo.explain(&it));

    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        MemoFormat::Text => for_stdout(|| write_text(&mut out, &memo, verdict.as_ref()))?,
        MemoFormat::Json => writeln!(out, "{}", json(&memo, verdict.as_ref()))?,
    }
    Ok(out.flush()?)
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
