//! Solves from other timers' files, and to csTimer's. Each format has a file of its own.
//!
//! A file is read as a stream, and its solves wait in the store's [`Staging`], so that little
//! of it is in memory.

mod cells;
mod cstimer;
mod cubeast;
mod cubedesk;
mod dates;
mod json;
mod limited_value;
mod limits;
mod rows;
mod sink;
mod twisty;
mod twisty_list;
mod values;

use std::io::{BufReader, Cursor, Read};

use anyhow::{Result, bail, ensure};
use jiff::tz::TimeZone;

use crate::language::tr;
use crate::store::{Incoming, Staging};
use crate::stream::TextStream;
use crate::text;
pub use cstimer::{write_csv, write_json};
use rows::Lines;
use sink::ImportSink;
pub use values::write_value;

/// How far down a header may stand, below titles and blank lines.
const MAX_TITLE_LINES: usize = 100;
/// Enough to see what kind of file it is.
const SAMPLE_BYTES: u64 = 4096;

/// What a file holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Contents {
    Sessions(Vec<Incoming>),
    /// Solves for which the user has to name a session.
    Solves(Incoming),
}

/// Reads a file of any format, whose dates are in `zone` unless they say otherwise. It also gives
/// what the user should know about that format.
pub fn read(
    text: TextStream,
    zone: &TimeZone,
    staging: &mut Staging,
) -> Result<(Contents, Option<String>)> {
    let mut sink = ImportSink::new(staging);
    Ok((read_into(text, zone, &mut sink)?, sink.warning))
}

fn read_into(mut text: TextStream, zone: &TimeZone, sink: &mut ImportSink) -> Result<Contents> {
    let mut sample = Vec::new();
    text.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    let start = String::from_utf8_lossy(&sample);
    let start = start.trim_matches(is_padding);
    ensure!(
        !start.is_empty() || sample.len() as u64 == SAMPLE_BYTES,
        tr!("the file is empty")
    );
    let is_binary = start
        .lines()
        .next()
        .map_or(sample.contains(&0), |first| first.contains('\0'));
    ensure!(
        !is_binary,
        tr!("this is not text in UTF-8, a code page, or UTF-16 with its mark")
    );
    let is_json = start.starts_with('{');

    let input = BufReader::new(sink.limited(Cursor::new(sample).chain(text)));
    if is_json {
        return json::read(input, sink).map(Contents::Sessions);
    }
    let mut lines = Lines::new(input);
    for _ in 0..MAX_TITLE_LINES {
        lines.start_row();
        let Some(line) = lines.next()? else { break };
        if let Some(header) = twisty::BackupHeader::read(&line) {
            return header.read_rows(lines, sink).map(Contents::Sessions);
        } else if let Some(header) = cubeast::Header::read(&line) {
            return header.read_rows(lines, zone, sink).map(Contents::Sessions);
        } else if cstimer::begins_list(&line) {
            lines.put_back(line);
            return cstimer::read_list(lines, zone, sink).map(Contents::Solves);
        } else if let Some(header) = cstimer::Header::read(&line) {
            return header.read_rows(lines, zone, sink);
        } else if let Some(separator) = twisty_list::separator(&line) {
            lines.put_back(line);
            return twisty_list::read(lines, separator, zone, sink).map(Contents::Solves);
        }
    }
    bail!(tr!(
        "this is neither an export of csTimer, CubeDesk or CubeTime, which is JSON, nor csTimer's \
         time list, nor a file of Twisty Timer, Cubic Timer or Cubeast, nor a CSV whose first line \
         names the columns Time and Date"
    ))
}

/// Old Windows tools end a file with Ctrl-Z, and a copy can be padded with zeros.
fn is_padding(symbol: char) -> bool {
    text::is_blank(symbol) || matches!(symbol, '\u{1a}' | '\0')
}
