//! Reads csTimer's CSV, also after a spreadsheet has saved it again, and CubeTime's.

use std::io::BufRead;

use anyhow::{Context, Result, ensure};
use csv::StringRecord;
use jiff::tz::TimeZone;

use crate::exchange::Contents;
use crate::exchange::cells::{UnitCheck, result_of, unescape_formulas};
use crate::exchange::dates::DateReader;
use crate::exchange::rows::{
    Lines, SEPARATORS, at_line, cell, column_names, dialect, is_spaced, plain_name,
    wrong_cell_count,
};
use crate::exchange::sink::{ImportSink, SessionGroups};
use crate::language::tr;
use crate::store::Incoming;
use crate::timing::{MAX_MS, Solve};

const CUBETIME_COLUMNS: [&str; 4] = ["time", "comment", "scramble", "date"];
const MAX_DATE_BYTES: usize = 64;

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
        let repair = |line: String| self.with_comment_quoted(&line).unwrap_or(line);
        let is_unended = lines.each_row(&mut dialect(self.separator), repair, |row, line| {
            let joined = is_cubetimes.then(|| with_scramble_joined(row)).flatten();
            let row = joined.as_ref().unwrap_or(row);
            if plain_name(cell(row, self.time)) == "time" {
                return Ok(());
            }
            let name = self.text_of(row, self.session);
            let key = [name.clone(), self.text_of(row, self.session_id)];
            let session = groups.index(key, || Incoming {
                name,
                ..Incoming::default()
            })?;
            let solve = self.undated_solve(row)?;
            units.add(cell(row, self.time), solve.ms, line);
            groups.sessions[session].solves.push(sink.add(&solve)?);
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
            None => Contents::Solves(groups.sessions.pop().unwrap_or_default().solves),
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

    fn undated_solve(&self, row: &StringRecord) -> Result<Solve> {
        let is_overlong = (self.names.len()..row.len()).any(|at| !cell(row, at).is_empty());
        if is_overlong || row.len() <= self.time.max(self.date) {
            return Err(wrong_cell_count(self.names.len(), row));
        }
        let (penalty, ms) = result_of(cell(row, self.time))?;
        let mut ends: Vec<u32> = Vec::new();
        for length in self.phases.iter().map(|&at| cell(row, at)) {
            if !length.is_empty() {
                let length = result_of(length)?
                    .1
                    .with_context(|| tr!("a phase cannot be a DNF"))?;
                let end = length.saturating_add(*ends.last().unwrap_or(&0));
                ensure!(end <= MAX_MS, tr!("the phases last over 1,000 hours"));
                ends.push(end);
            }
        }
        let last_end = ends.pop();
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

/// CubeTime does not quote a scramble, so a Square-1's falls into many cells.
fn with_scramble_joined(row: &StringRecord) -> Option<StringRecord> {
    let cells: Vec<&str> = row.iter().collect();
    let last = cells.iter().rposition(|cell| !cell.trim().is_empty())?;
    let scramble = (last > 3).then(|| cells[2..last].join(","))?;
    Some(
        [cells[0], cells[1], &scramble, cells[last]]
            .into_iter()
            .collect(),
    )
}
