//! Solves to and from csTimer's two formats: its JSON export and its CSV.

mod cells;
mod csv_in;
mod csv_out;
mod dates;
mod json_in;
mod json_out;
mod known;
mod merge;

use std::io::Read;

use anyhow::{bail, ensure};
use jiff::tz::TimeZone;

use crate::text;
use crate::timing::Solve;
pub use csv_out::write_csv;
pub use dates::local_date;
pub use json_out::{write_json, write_value};
pub use merge::{Merged, merge};

const MAX_BYTES: u64 = 256_000_000;
/// csTimer's name for the plain 3x3x3.
const PLAIN_EVENT: &str = "333";

/// What a file holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Contents {
    /// The sessions of an export, or of a CSV that has a column for them.
    Sessions(Vec<Incoming>),
    /// The rows of a CSV, for which the user has to name a session.
    Solves(Vec<Solve>),
}

/// A session of a file.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Incoming {
    pub name: String,
    /// What csTimer says of the session. A CSV says nothing.
    pub setup: Option<Setup>,
    /// The id of the session that the user chose for these solves.
    pub target: Option<i64>,
    pub solves: Vec<Solve>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    event: Option<String>,
    options: Option<String>,
}

/// Reads a file of either format, whose dates are in `zone` unless they say otherwise. `size` is
/// its length where that is known beforehand.
pub fn read(input: impl Read, size: Option<u64>, zone: &TimeZone) -> anyhow::Result<Contents> {
    const TOO_LARGE: &str = "the file is over the limit of 256 MB";
    let size = size.unwrap_or(0);
    ensure!(size <= MAX_BYTES, TOO_LARGE);
    let mut bytes = Vec::with_capacity(size as usize + 1);
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, TOO_LARGE);

    let text = text::decode(bytes);
    // Old Windows tools end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    match text.chars().find(|&symbol| !text::is_blank(symbol)) {
        None => bail!("the file is empty"),
        Some('{') => json_in::read(text).map(Contents::Sessions),
        Some(_) => csv_in::read(text, zone),
    }
}
