//! Where commands get their algorithm or position from.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};

use crate::notation::{self, Algorithm};
use crate::puzzle::sealed::FixedSize as _;
use crate::puzzle::{Cube, FlatCube, Hold, Puzzle, looks_like_facelets};
use crate::stream::{self, TextStream};
use crate::text;

pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

#[derive(clap::Args)]
pub struct Source {
    /// The moves to make from solved [default: standard input]
    #[arg(value_name = "ALG")]
    alg: Vec<String>,

    /// Read the moves from a file
    #[arg(long, value_name = "FILE", conflicts_with = "alg")]
    file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Position {
    #[command(flatten)]
    source: Source,

    /// The position as 54 letters: the faces U R F D L B, each row by row
    #[arg(long, value_name = "LETTERS", conflicts_with_all = ["alg", "file"])]
    facelets: Option<String>,
}

#[derive(clap::Args)]
pub struct HoldArg {
    /// The colours up and in front, such as yellow-green [default: white-red]
    #[arg(long, value_name = "UP-FRONT")]
    hold: Option<Hold>,
}

impl Source {
    pub fn algorithm<P: Puzzle>(&self) -> anyhow::Result<Algorithm<P::Move>> {
        self.read::<P>(&self.text()?)
    }

    fn read<P: Puzzle>(&self, text: &str) -> anyhow::Result<Algorithm<P::Move>> {
        notation::read::<P>(text).map_err(|error| match &self.file {
            Some(path) => anyhow!("{}: {}", path.display(), error.report()),
            None => anyhow!(error.report()),
        })
    }

    fn text(&self) -> anyhow::Result<String> {
        match &self.file {
            _ if !self.alg.is_empty() && self.alg != ["-"] => Ok(self.alg.join(" ")),
            Some(path) if path.as_os_str() != "-" => File::open(path)
                .map_err(anyhow::Error::from)
                .and_then(read_text)
                .with_context(|| stream::cannot_read(Some(path))),
            _ => {
                if io::stdin().is_terminal() {
                    writeln!(
                        io::stderr(),
                        "Type the moves, then Enter and {END_OF_INPUT}."
                    )?;
                }
                read_text(io::stdin()).with_context(|| stream::cannot_read(None))
            }
        }
    }
}

/// Reads no further than is needed to know that the text is too long.
fn read_text(input: impl Read + Send + 'static) -> anyhow::Result<String> {
    let (mut stream, mut text) = (TextStream::new(input), String::new());
    while let block @ 1.. = stream.fill()?.len() {
        text.push_str(stream.at_hand());
        stream.consume(block);
        if text.len() > notation::MAX_BYTES {
            bail!("the text is over the limit of 16 MiB");
        }
    }
    Ok(text)
}

impl Position {
    pub fn file(&self) -> Option<&std::path::Path> {
        self.source.file.as_deref()
    }

    pub fn cube(&self, hold: Hold) -> anyhow::Result<Cube> {
        if let Some(facelets) = &self.facelets {
            return Ok(Cube::from_facelets(facelets, hold)?);
        }
        let text = self.source.text()?;
        if looks_like_facelets(&text) {
            return Ok(Cube::from_facelets(&text, hold)?);
        }
        Ok(solved_after(&self.source.read::<Cube>(&text)?))
    }

    pub fn flat(&self) -> anyhow::Result<FlatCube> {
        let Some(facelets) = &self.facelets else {
            return Ok(solved_after(&self.source.algorithm::<FlatCube>()?));
        };
        let letters: String = facelets
            .chars()
            .filter(|&symbol| !text::is_blank(symbol) && symbol != '/')
            .map(|symbol| text::narrow(symbol).to_ascii_uppercase())
            .collect();
        FlatCube::from_exact_facelets(&letters).context(
            "the flat cube has nine letters: C in the middle, and two each of R, W, G and B",
        )
    }
}

impl HoldArg {
    pub fn hold(&self) -> Hold {
        self.hold.unwrap_or_default()
    }
}

/// The cube that one line of facelets or moves describes.
pub fn cube_from_text(text: &str, hold: Hold) -> anyhow::Result<Cube> {
    if looks_like_facelets(text) {
        return Ok(Cube::from_facelets(text, hold)?);
    }
    Ok(solved_after(&notation::read::<Cube>(text)?))
}

pub fn solved_after<P: Puzzle>(algorithm: &Algorithm<P::Move>) -> P {
    P::SOLVED.after(algorithm.moves().iter().copied())
}
