//! Reads csTimer's CSV, also after a spreadsheet has saved it again, and CubeTime's.

use std::io::BufRead;

use anyhow::{Context, Result, bail, ensure};
use csv::StringRecord;
use jiff::tz::TimeZone;

use crate::exchange::Contents;
use crate::exchange::cells::{UnitCheck, phase_ends, result_of, unescape_formulas};
use crate::exchange::dates::DateReader;
use crate::exchange::rows::{
    Lines, SEPARATORS, at_line, cell, column_names, dialect, is_spaced, plain_name,
    wrong_cell_count,
};
use crate::exchange::sink::{ImportSink, SessionGroups};
use crate::language::tr;
use crate::store::Incoming;
use crate::timing::{Penalty, Solve};

const CUBETIME_COLUMNS: [&str; 4] = ["time", "comment", "scramble", "date"];
const MAX_DATE_BYTES: usize = 64;
const MAX_SCRAMBLE_LINES: usize = 100;

/// Where each thing stands in a row.
pub struct Header {
    separator: char,
    /// Whether a space follows each separator.
    is_spaced: bool,
    has_quotes: bool,
    names: Vec<String>,
    time: usize,
    date: usize,
    comment: Option<usize>,
    scramble: Option<usize>,
    session: Option<usize>,
    session_id: Option<usize>,
    phases: Vec<usize>,
}

/// A date that is read once the whole file has shown whether days or months come first.
struct PendingDate {
    cell: Box<str>,
    line: usize,
    session: usize,
}

impl Header {
    pub fn read(line: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let names = column_names(line, separator);
            let column = |wanted: &str| names.iter().position(|name| name == wanted);
            Some(Self {
                separator,
                is_spaced: is_spaced(line, separator),
                has_quotes: line.contains('"'),
                time: column("time")?,
                date: column("date")?,
                comment: column("comment"),
                scramble: column("scramble"),
                session: column("session"),
                session_id: column("session").and(column("sessionid")),
                phases: (1..)
                    .map_while(|phase| column(&format!("p{phase}")))
                    .collect(),
                names,
            })
        })
    }

    pub fn read_rows(
        &self,
        lines: Lines<impl BufRead>,
        zone: &TimeZone,
        sink: &mut ImportSink,
    ) -> Result<Contents> {
        let is_cubetimes = self.names == CUBETIME_COLUMNS;
        let (mut groups, mut pending) = (SessionGroups::default(), Vec::new());
        let mut dates = DateReader::new(zone);
        let (mut units, mut ends_in_date) = (UnitCheck::default(), false);
        let (mut unfinished, mut unfinished_line) = (Vec::new(), 0);
        if is_cubetimes {
            sink.warning = Some(tr!(
                "CubeTime's CSV has no penalties, so every +2 and DNF is now a plain time. Its \
                 export for csTimer has them, but an import does not change the solves that are here."
            ));
        }
        let repair = |line: String| self.with_comment_quoted(&line).unwrap_or(line);
        let is_unended = lines.each_row(&mut dialect(self.separator), repair, |row, line| {
            let joined = is_cubetimes.then(|| with_scramble_joined(&mut unfinished, row));
            let joined = joined.transpose()?;
            let Some(row) = joined.as_ref().map_or(Some(row), Option::as_ref) else {
                unfinished_line = line;
                return Ok(());
            };
            if plain_name(cell(row, self.time)) == "time" {
                return Ok(());
            }
            let name = self.text_of(row, self.session);
            let key = [name.clone(), self.text_of(row, self.session_id)];
            let session = groups.index(key, || Incoming {
                name,
                ..Incoming::default()
            })?;
            let written = cell(row, self.time);
            let time = if is_cubetimes {
                cut_to_milliseconds(written)
            } else {
                written
            };
            let solve = self.undated_solve(row, time)?;
            units.add(time, solve.ms, line);
            let mut staged = sink.add(&solve)?;
            staged.is_cut = time != written;
            groups.sessions[session].solves.push(staged);
            ends_in_date = row.len() == self.date + 1;
            let cell = cell(row, self.date);
            // Every date stays in memory, and the start of an overlong one is enough to refuse it.
            let cell = &cell[..cell.floor_char_boundary(MAX_DATE_BYTES)];
            dates.preview(cell);
            pending.push(PendingDate {
                cell: cell.into(),
                line,
                session,
            });
            Ok(())
        })?;

        if !unfinished.is_empty() {
            bail!(
                "{}: {}",
                at_line(unfinished_line),
                tr!("the scramble is not followed by a date")
            );
        }
        units.finish()?;
        let last_line = pending.last().map_or(0, |it| it.line);
        let mut undated: Vec<_> = groups
            .sessions
            .iter_mut()
            .map(|it| it.solves.iter_mut())
            .collect();
        for PendingDate {
            cell,
            line,
            session,
        } in pending
        {
            let date = dates.read(&cell).with_context(|| at_line(line))?;
            if let Some(solve) = undated[session].next() {
                (solve.date, solve.other_offset) = (date, dates.other_offset);
            }
        }
        if is_unended && ends_in_date {
            dates
                .check_last_is_complete()
                .with_context(|| at_line(last_line))?;
        }
        // Rows without numbers have no order of their own.
        if !self.names.iter().any(|name| name == "no") {
            groups.sessions.iter_mut().for_each(Incoming::sort_by_date);
        }
        Ok(match self.session {
            Some(_) => Contents::Sessions(groups.sessions),
            None => Contents::Solves(groups.sessions.pop().unwrap_or_default()),
        })
    }

    /// csTimer quotes a comment only if it holds a separator or a line end. So one that begins with
    /// a quotation mark would lose its marks, or swallow the rows after it, and gets its quoting
    /// here.
    fn with_comment_quoted(&self, line: &str) -> Option<String> {
        let column = self.comment.filter(|_| line.contains('"'))?;
        let mut cells: Vec<&str> = line.split(self.separator).collect();
        let comment = *cells.get(column)?;
        let inner = comment.strip_prefix('"')?.replace("\"\"", "");
        let is_closed = inner
            .split_once('"')
            .is_some_and(|(_, after)| after.trim().is_empty());
        // A spreadsheet that quotes such plain text quotes the header or the scramble too.
        let is_needless = self.separator == ';'
            && !self.has_quotes
            && comment.len() > 2
            && line.matches('"').count() == 2;
        let is_row = cells.len() == self.names.len()
            && DateReader::new(&TimeZone::UTC)
                .read(cells[self.date].trim())
                .is_ok();
        let quoted = format!("\"{}\"", comment.replace('"', "\"\""));
        cells[column] = &quoted;
        (is_row && (!is_closed || is_needless)).then(|| cells.join(&self.separator.to_string()))
    }

    fn text_of(&self, row: &StringRecord, column: Option<usize>) -> String {
        let text = column.and_then(|at| row.get(at)).unwrap_or_default();
        unescape_formulas(
            text.strip_prefix(' ')
                .filter(|_| self.is_spaced)
                .unwrap_or(text),
        )
    }

    fn undated_solve(&self, row: &StringRecord, time: &str) -> Result<Solve> {
        let is_overlong = (self.names.len()..row.len()).any(|at| !cell(row, at).is_empty());
        if is_overlong || row.len() <= self.time.max(self.date) {
            return Err(wrong_cell_count(self.names.len(), row));
        }
        let (mut penalty, mut ms) = result_of(time)?;
        let mut ends = phase_ends(self.phases.iter().map(|&at| cell(row, at)))?;
        let last_end = ends.pop();
        // One `+` stands for any number of penalties, and the phases add up to the time without them.
        if let (Penalty::PLUS_TWO, Some(reading), Some(end)) = (penalty, ms, last_end)
            && let Some(more) = reading.checked_sub(end).and_then(Penalty::adding)
        {
            (penalty, ms) = (Penalty::plus(more.count().saturating_add(1)), Some(end));
        }
        Ok(Solve {
            ms: ms.or(last_end).unwrap_or(0),
            penalty,
            scramble: self.text_of(row, self.scramble),
            comment: self.text_of(row, self.comment),
            phases: ends,
            ..Solve::default()
        })
    }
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
    let is_megaminx_row = last == 2 && ["++", "--"].iter().any(|it| cells[last].contains(it));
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
            if decimals.len() > 3 && decimals.bytes().all(|it| it.is_ascii_digit()) =>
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
