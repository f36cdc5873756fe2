//! Solves from other timers' files, and to csTimer's. Each format has a file of its own.
//!
//! A file is read as a stream, and its solves wait in the store's [`Staging`], so that little
//! of it is in memory.

mod cells;
mod columns;
mod cstimer;
mod cubeast;
mod cubedesk;
mod dates;
mod json;
mod limited_value;
mod limits;
mod rows;
mod sink;
mod table;
mod twisty;
mod twisty_list;
mod values;

use std::io::BufReader;

use anyhow::{Context, Result, bail, ensure};
use jiff::tz::TimeZone;

use crate::language::tr;
use crate::store::{Incoming, Staging};
use crate::stream::TextStream;
use crate::text;
pub use cstimer::{write_csv, write_json};
pub use rows::{Dialect, SEPARATORS};
use rows::{Header, LineReader};
use sink::ImportSink;
pub use values::write_value;

/// How far down a header may stand, below titles and blank lines.
const MAX_TITLE_LINES: usize = 100;

/// What a file holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Contents {
    Sessions(Vec<Incoming>),
    /// Solves for which the user names a session. They are apart by event, and named after it, if the
    /// file has a column for that.
    Solves(Vec<Incoming>),
}

/// Reads a file of any format, whose dates are in `zone` unless they say otherwise. It also gives
/// what the user should know about that format.
pub fn read(
    text: TextStream,
    zone: &TimeZone,
    staging: &mut Staging,
) -> Result<(Contents, Vec<String>)> {
    let mut sink = ImportSink::new(staging);
    Ok((read_into(text, zone, &mut sink)?, sink.warnings))
}

fn read_into(mut text: TextStream, zone: &TimeZone, sink: &mut ImportSink) -> Result<Contents> {
    while let block @ 1.. = text.fill()?.len()
        && text
            .at_hand()
            .chars()
            .all(|symbol| symbol != '\0' && is_padding(symbol))
    {
        text.consume(block);
    }
    let start = text.at_hand().trim_start_matches(text::is_blank);
    let first = start
        .lines()
        .next()
        .with_context(|| tr!("the file is empty"))?;
    if first.starts_with('{') {
        return json::read(BufReader::new(sink.limited(text)), sink).map(Contents::Sessions);
    }
    ensure!(
        !first.contains('\0'),
        tr!("this is not text in UTF-8, a code page, or UTF-16 with its mark")
    );
    let mut lines = LineReader::new(text);
    for _ in 0..MAX_TITLE_LINES {
        lines.start_row();
        let Some(line) = lines.next()? else { break };
        let header = Header::of(&line);
        if let Some(backup) = twisty::BackupHeader::read(&line) {
            return backup.read_rows(lines, sink).map(Contents::Sessions);
        } else if cubeast::is_header(&header) {
            return cubeast::read(&header, lines, zone, sink).map(Contents::Sessions);
        } else if cstimer::begins_list(&line) {
            lines.put_back(line);
            return cstimer::read_list(lines, zone, sink).map(|list| Contents::Solves(vec![list]));
        } else if let Some(columns) = columns::Columns::find(&header) {
            return table::read(&columns, lines, zone, sink);
        } else if twisty_list::is_first_row(&line, &header.cells) {
            lines.put_back(line);
            let list = twisty_list::read(lines, header.dialect, zone, sink)?;
            return Ok(Contents::Solves(vec![list]));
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
