//! Reads csTimer's CSV, also after a spreadsheet has saved it again.

use std::borrow::Cow;
use std::collections::HashMap;
use std::iter;

use anyhow::{Context, Result, bail, ensure};
use csv::{ReaderBuilder, StringRecord};
use jiff::tz::TimeZone;

use super::cells::{read_result, unguard};
use super::dates::DateReader;
use super::{Contents, Incoming};
use crate::text::excerpt;
use crate::text::is_blank;
use crate::timing::{MAX_MS, Solve};

/// How far down the header may stand, below titles and blank lines.
const MOST_TITLE_LINES: usize = 20;

/// Where each thing stands in a row.
struct Header {
    separator: u8,
    /// Whether a space follows each separator.
    is_spaced: bool,
    /// The names, in lower case and without punctuation.
    names: Vec<String>,
    time: usize,
    date: usize,
    comment: Option<usize>,
    scramble: Option<usize>,
    session: Option<usize>,
    session_id: Option<usize>,
    phases: Vec<usize>,
}

pub fn read(text: &str, zone: &TimeZone) -> Result<Contents> {
    let mut start = 0;
    let header = text
        .split_inclusive(['\n', '\r'])
        .take(2 * MOST_TITLE_LINES)
        .find_map(|line| {
            start += line.len();
            b";,\t|"
                .iter()
                .find_map(|&separator| Header::read(line, separator))
        });
    let header = header.context(
        "this is neither csTimer's export, which begins with \"{\", nor its CSV, whose first line \
         begins \"No.;Time;Comment;Scramble;Date\"",
    )?;
    let text = header.with_bare_quotes_mended(text, start);

    let mut dates = DateReader::new(zone);
    header.each_row(&text, start, |row| {
        dates.preview(cell(row, header.date));
        Ok(())
    })?;
    let mut sessions: Vec<Incoming> = Vec::new();
    let mut places = HashMap::new();
    header.each_row(&text, start, |row| {
        let name = header.words(row, header.session);
        let key = (name.clone(), header.words(row, header.session_id));
        let place = *places.entry(key).or_insert_with(|| {
            sessions.push(Incoming {
                name,
                ..Incoming::default()
            });
            sessions.len() - 1
        });
        sessions[place].solves.push(header.solve(row, &mut dates)?);
        Ok(())
    })?;
    Ok(match header.session {
        Some(_) => Contents::Sessions(sessions),
        None => Contents::Solves(sessions.pop().unwrap_or_default().solves),
    })
}

impl Header {
    fn read(line: &str, separator: u8) -> Option<Self> {
        let line = &line[..line.floor_char_boundary(4096)];
        let names: Vec<String> = line.split(char::from(separator)).map(plain_name).collect();
        let column = |wanted: &str| names.iter().position(|name| name == wanted);
        Some(Self {
            separator,
            is_spaced: line
                .split(char::from(separator))
                .skip(1)
                .all(|it| it.starts_with(' ')),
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
    }

    /// csTimer quotes a comment only if it holds a separator or a line end. One that merely begins
    /// with a quotation mark would swallow the rows after it, so it gets its quoting here.
    fn with_bare_quotes_mended<'a>(&self, text: &'a str, start: usize) -> Cow<'a, str> {
        let separator = char::from(self.separator);
        let mend = |line: &str| {
            let mut cells: Vec<&str> = line.split(separator).collect();
            let comment = *cells.get(self.comment?)?;
            let inner = comment.strip_prefix('"')?.replace("\"\"", "");
            let is_quoted = inner
                .find('"')
                .is_some_and(|at| inner[at + 1..].trim().is_empty());
            let is_row = cells.len() == self.names.len()
                && DateReader::new(&TimeZone::UTC)
                    .read(cells[self.date].trim())
                    .is_ok();
            let quoted = format!("\"{}\"", comment.replace('"', "\"\""));
            cells[self.comment?] = &quoted;
            (is_row && !is_quoted).then(|| cells.join(&separator.to_string()))
        };
        let lines = text[start..].split_inclusive('\n');
        if !lines
            .clone()
            .any(|line| line.contains('"') && mend(line).is_some())
        {
            return text.into();
        }
        let mended = lines.map(|line| mend(line).map_or(Cow::Borrowed(line), Cow::Owned));
        let before = iter::once(Cow::Borrowed(&text[..start]));
        Cow::Owned(before.chain(mended).collect())
    }

    /// Visits each row from `start` on, but for empty ones and repeats of the header.
    fn each_row(
        &self,
        text: &str,
        start: usize,
        mut visit: impl FnMut(&StringRecord) -> Result<()>,
    ) -> Result<()> {
        let mut reader = ReaderBuilder::new()
            .delimiter(self.separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(&text.as_bytes()[start..]);
        let mut row = StringRecord::new();
        while reader.read_record(&mut row)? {
            let is_empty = row.iter().all(|cell| cell.chars().all(is_blank));
            if !is_empty && plain_name(cell(&row, self.time)) != "time" {
                let at = start
                    + row
                        .position()
                        .map_or(0, |position| position.byte() as usize);
                visit(&row).with_context(|| format!("line {}", line_at(text, at)))?;
            }
        }
        Ok(())
    }

    fn words(&self, row: &StringRecord, column: Option<usize>) -> String {
        let text = column
            .and_then(|column| row.get(column))
            .unwrap_or_default();
        let text = text
            .strip_prefix(' ')
            .filter(|_| self.is_spaced)
            .unwrap_or(text);
        unguard(&text.replace("\r\n", "\n"))
    }

    fn solve(&self, row: &StringRecord, dates: &mut DateReader) -> Result<Solve> {
        let is_overlong = (self.names.len()..row.len()).any(|at| !cell(row, at).is_empty());
        if is_overlong || row.len() <= self.time.max(self.date) {
            bail!(
                "the header has {} cells, but this row has {}",
                self.names.len(),
                row.len()
            );
        }
        let not_a_time = |cell: &str| {
            let cell = excerpt(cell);
            format!("\"{cell}\" is not a time such as 12.34, 1:02.50, 14.34+ or DNF(12.34)")
        };
        let result = cell(row, self.time);
        let (penalty, ms) = read_result(result).with_context(|| not_a_time(result))?;

        let mut ends: Vec<u32> = Vec::new();
        for length in self
            .phases
            .iter()
            .map(|&at| cell(row, at))
            .filter(|it| !it.is_empty())
        {
            let read = read_result(length).and_then(|(_, ms)| ms);
            let end = read.and_then(|read| read.checked_add(*ends.last().unwrap_or(&0)));
            ends.push(end.with_context(|| not_a_time(length))?);
        }
        let last_end = ends.pop();
        let ms = ms.or(last_end).unwrap_or(0);
        ensure!(ms <= MAX_MS, not_a_time(result));
        Ok(Solve {
            ms,
            penalty,
            date: dates.read(cell(row, self.date))?,
            scramble: self.words(row, self.scramble),
            comment: self.words(row, self.comment),
            phases: ends,
            ..Solve::default()
        })
    }
}

fn plain_name(name: &str) -> String {
    let letters = name.chars().filter(|symbol| symbol.is_alphanumeric());
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

fn cell(row: &StringRecord, column: usize) -> &str {
    row.get(column).unwrap_or_default().trim_matches(is_blank)
}

/// The number of the first line with anything on it from the byte `at` on.
fn line_at(text: &str, at: usize) -> usize {
    let rest = text[at..].trim_start_matches(['\n', '\r']);
    let before = &text[..text.len() - rest.len()];
    before.matches(['\n', '\r']).count() - before.matches("\r\n").count() + 1
}
