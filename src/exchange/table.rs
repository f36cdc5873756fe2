//! Reads a CSV with the columns Time and Date, also after a spreadsheet has saved it again: that of
//! csTimer, CubeTime, Nano Timer, Block Keeper or a web timer, and our own.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result, bail, ensure};
use csv::StringRecord;
use jiff::tz::TimeZone;

use super::Contents;
use super::cells::UnitCheck;
use super::columns::{Columns, Writer};
use super::dates::DateReader;
use super::rows::{LineReader, at_line, cell, check_width, plain_name};
use super::sink::{ImportSink, SessionGroups, event_of, session_of};
use crate::language::tr;
use crate::store::Incoming;
use crate::text::is_blank;

const MAX_DATE_BYTES: usize = 64;
const MAX_SCRAMBLE_LINES: usize = 100;

/// What has been gathered from the rows.
#[derive(Default)]
struct Gathered {
    groups: SessionGroups,
    /// For each session, its event's name and its times.
    events: Vec<(String, UnitCheck)>,
    /// With the line and the session. They are read once the whole file has shown whether days or
    /// months come first.
    dates: Vec<(Box<str>, usize, usize)>,
    ends_in_date: bool,
    has_added_plus_two: bool,
    /// The first line of a penalty written as `0`, as `2` and as `DNF`.
    codes: [Option<usize>; 3],
    dropped_columns: BTreeSet<usize>,
}

pub fn read(
    columns: &Columns,
    lines: LineReader,
    zone: &TimeZone,
    sink: &mut ImportSink,
) -> Result<Contents> {
    let (mut table, mut unfinished, mut last_line) = (Gathered::default(), Vec::new(), 0);
    let repair = |line: String| with_comment_quoted(columns, &line).unwrap_or(line);
    let is_unended = lines.each_row(columns.header.dialect, repair, |row, line| {
        last_line = line;
        let row = match columns.writer {
            Writer::CubeTime => with_scramble_joined(&mut unfinished, row)?.map(Cow::Owned),
            Writer::NanoTimer => Some(Cow::Owned(with_comment_joined(columns, row))),
            Writer::BlockKeeper | Writer::Other => Some(Cow::Borrowed(row)),
        };
        row.filter(|row| plain_name(cell(row, columns.time)) != "time")
            .map_or(Ok(()), |row| table.add(columns, &row, line, sink))
    })?;
    if !unfinished.is_empty() {
        let error = tr!("the scramble is not followed by a date");
        bail!("{}: {error}", at_line(last_line));
    }
    if let [Some(_), Some(line), None] = table.codes {
        let error =
            tr!("the penalty 2 is a +2 in some timers and a DNF in others: write +2 or DNF");
        bail!("{}: {error}", at_line(line));
    }
    (table.events.iter()).try_for_each(|(_, units)| units.finish())?;
    let dates = table.read_dates(zone)?;
    if is_unended && table.ends_in_date {
        (dates.check_last_is_complete()).with_context(|| at_line(last_line))?;
    }
    sink.warnings = table.warnings(columns);
    Ok(table.into_contents(columns))
}

impl Gathered {
    fn add(
        &mut self,
        columns: &Columns,
        row: &StringRecord,
        line: usize,
        sink: &mut ImportSink,
    ) -> Result<()> {
        check_width(
            row,
            columns.time.max(columns.date),
            columns.header.names.len(),
        )?;
        let [name, id] = [columns.session, columns.session_id].map(|at| Columns::text(row, at));
        let (name, event) = (name.trim_matches(is_blank), columns.event(row));
        let session = self.groups.index(&[name, &id, &event], || {
            let known = event_of(&event).map_or(&*event, |known| known.name());
            self.events.push((known.to_owned(), UnitCheck::default()));
            let mut session = session_of(name.to_owned(), &event);
            session.setup.take_if(|_| columns.events.is_empty());
            session
        })?;
        let time = match columns.writer {
            Writer::CubeTime => cut_to_milliseconds(cell(row, columns.time)),
            _ => cell(row, columns.time),
        };
        let (solve, has_added) = columns.solve(row, time)?;
        self.groups.sessions[session].solves.push(sink.add(&solve)?);
        if columns.writer == Writer::Other {
            self.events[session].1.add(time, solve.ms, line);
            self.has_added_plus_two |= has_added;
        }
        for (first_line, code) in self.codes.iter_mut().zip(["0", "2", "DNF"]) {
            if (columns.penalties.iter()).any(|&at| cell(row, at).eq_ignore_ascii_case(code)) {
                first_line.get_or_insert(line);
            }
        }
        let filled = columns
            .unknown
            .iter()
            .filter(|&&at| !cell(row, at).is_empty());
        self.dropped_columns.extend(filled);
        self.ends_in_date = row.len() == columns.date + 1;
        let date = cell(row, columns.date);
        // Every date stays in memory, and the start of an overlong one is enough to refuse it.
        let date = &date[..date.floor_char_boundary(MAX_DATE_BYTES)];
        self.dates.push((date.into(), line, session));
        Ok(())
    }

    fn read_dates<'a>(&mut self, zone: &'a TimeZone) -> Result<DateReader<'a>> {
        let mut reader = DateReader::new(zone);
        reader.learn_order(self.dates.iter().map(|(date, ..)| &**date));
        let sessions = self.groups.sessions.iter_mut();
        let mut undated = Vec::from_iter(sessions.map(|session| session.solves.iter_mut()));
        for (date, line, session) in self.dates.drain(..) {
            if let Some(solve) = undated[session].next() {
                solve.date = reader.read(&date).with_context(|| at_line(line))?;
            }
        }
        Ok(reader)
    }

    fn warnings(&self, columns: &Columns) -> Vec<String> {
        let dropped = Vec::from_iter(self.dropped_columns.iter().map(|&at| columns.title(at)));
        let warnings = [
            (columns.writer == Writer::CubeTime).then(|| tr!(
                "CubeTime's CSV has no penalties, so every +2 and DNF is now a plain time. Its \
                 export for csTimer has them, but an import does not change the solves that are here."
            )),
            self.has_added_plus_two.then(|| tr!(
                "each +2 was added to its time, as the Time column was taken to be without penalties"
            )),
            (!dropped.is_empty()).then(|| {
                tr!("these columns were not read: {names}", names = dropped.join(", "))
            }),
        ];
        warnings.into_iter().flatten().collect()
    }

    fn into_contents(self, columns: &Columns) -> Contents {
        let mut sessions = self.groups.sessions;
        // Rows without numbers have no order of their own.
        let is_numbered = columns.header.column(&["no", "order"]).is_some();
        let has_own_names = columns.header.column(&["sessionid"]).is_some();
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for session in &sessions {
            *namesakes.entry(session.name.clone()).or_default() += 1;
        }
        for (session, (event, _)) in sessions.iter_mut().zip(self.events) {
            if !is_numbered {
                session.sort_by_date();
            }
            if columns.session.is_none() && session.setup.is_some() {
                session.name = event;
            } else if session.setup.is_some() && !has_own_names && namesakes[&session.name] > 1 {
                session.name = format!("{} ({event})", session.name);
            }
        }
        match columns.session {
            Some(_) => Contents::Sessions(sessions),
            None if sessions.is_empty() => Contents::Solves(vec![Incoming::default()]),
            None => Contents::Solves(sessions),
        }
    }
}

/// csTimer quotes a comment only if it holds a separator or a line end. So one that begins with a
/// quotation mark would lose its marks, or swallow the rows after it, and gets its quoting here.
fn with_comment_quoted(columns: &Columns, line: &str) -> Option<String> {
    let (header, separator) = (columns.header, columns.header.dialect.separator);
    let column = columns.comment.filter(|_| line.contains('"'))?;
    let mut cells: Vec<&str> = line.split(separator).collect();
    let comment = *cells.get(column)?;
    let inner = comment.strip_prefix('"')?.replace("\"\"", "");
    let is_closed = (inner.split_once('"')).is_some_and(|(_, after)| after.trim().is_empty());
    // A spreadsheet that quotes such plain text quotes the header or the scramble too.
    let is_needless = separator == ';'
        && !header.has_quotes
        && comment.len() > 2
        && line.matches('"').count() == 2;
    let is_date = |cell: &str| DateReader::new(&TimeZone::UTC).read(cell.trim()).is_ok();
    let is_row = cells.len() == header.cells.len() && is_date(cells[columns.date]);
    let quoted = format!("\"{}\"", comment.replace('"', "\"\""));
    cells[column] = &quoted;
    (is_row && (!is_closed || is_needless)).then(|| cells.join(&separator.to_string()))
}

/// Nano Timer's comment comes last. It is not quoted, and has escapes of its own.
fn with_comment_joined(columns: &Columns, row: &StringRecord) -> StringRecord {
    let Some(at) = columns
        .comment
        .filter(|at| at + 1 == columns.header.names.len())
    else {
        return row.clone();
    };
    let comment = Vec::from_iter(row.iter().skip(at)).join(",");
    let pieces = comment.trim_end_matches(',').split("\\\\");
    let pieces = pieces.map(|piece| piece.replace("\\n", "\n").replace("\\q", "\""));
    let comment = Vec::from_iter(pieces).join("\\");
    row.iter().take(at).chain([&*comment]).collect()
}

/// CubeTime does not quote a scramble, so a Square-1's falls into many cells and a Megaminx's into
/// many rows. This gives the whole row once its date has come, and keeps it in `cells` until then.
fn with_scramble_joined(
    cells: &mut Vec<String>,
    row: &StringRecord,
) -> Result<Option<StringRecord>> {
    let mut new = row.iter().map(str::to_owned);
    let is_continued = !cells.is_empty();
    if let Some(last) = cells.last_mut() {
        last.extend(["\n", &new.next().unwrap_or_default()]);
    }
    cells.extend(new);
    let last = cells
        .iter()
        .rposition(|cell| !cell.trim().is_empty())
        .unwrap_or(0);
    cells.truncate(last + 1);
    let is_megaminx_row = last == 2 && ["++", "--"].iter().any(|turn| cells[last].contains(turn));
    if is_megaminx_row {
        ensure!(
            cells[last].lines().count() <= MAX_SCRAMBLE_LINES && (!is_continued || row.len() == 1),
            tr!("the scramble is not followed by a date")
        );
        return Ok(None);
    }
    let mut cells = std::mem::take(cells);
    if last > 3 {
        let scramble = cells[2..last].join(",");
        cells.splice(2..last, [scramble]);
    }
    Ok(Some(if last < 3 && !is_continued {
        row.clone()
    } else {
        cells.into()
    }))
}

/// CubeTime writes many decimals, and shows a time cut to milliseconds.
fn cut_to_milliseconds(time: &str) -> &str {
    match time.split_once(['.', ',']) {
        Some((whole, decimals))
            if decimals.len() > 3 && decimals.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            // A binary fraction such as 12.339999999999 stands for 12.34.
            if decimals[3..].starts_with("99999") {
                time
            } else {
                &time[..whole.len() + 4]
            }
        }
        _ => time,
    }
}
