//! Lines and CSV rows, read one at a time and with their line numbers.

use std::io::{self, BufRead, Cursor, Read};

use anyhow::{Context, Result, bail};
use csv::{Reader, ReaderBuilder, StringRecord};

use super::limits;
use crate::language::tr;
use crate::stream::TextStream;
use crate::text::is_blank;

/// The separators that timers and spreadsheets use. The comma is last, as it also stands in cells.
pub const SEPARATORS: [char; 4] = [';', '\t', '|', ','];

pub struct LineReader {
    source: TextStream,
    put_back: Option<String>,
    /// The number of the line that was given last.
    pub number: usize,
    /// The bytes of the present row, which may have several lines.
    row_bytes: usize,
}

/// How a file parts its cells.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub separator: char,
    /// Whether a space follows each separator, which would keep quotation marks from counting.
    is_spaced: bool,
    pub escape: Option<u8>,
}

/// A line that may be a table's first.
pub struct Header {
    pub dialect: Dialect,
    pub cells: StringRecord,
    /// The cells in lower case and without punctuation, up to the last that is not empty.
    pub names: Vec<String>,
    pub has_quotes: bool,
}

impl LineReader {
    pub const fn new(source: TextStream) -> Self {
        Self {
            source,
            put_back: None,
            number: 0,
            row_bytes: 0,
        }
    }

    /// Counts the bytes of a row afresh from here.
    pub const fn start_row(&mut self) {
        self.row_bytes = 0;
    }

    pub fn next(&mut self) -> io::Result<Option<String>> {
        let line = match self.put_back.take() {
            Some(line) => Some(Ok(line)),
            None => (self.source)
                .line_ending_at(|end| end == '\n' || end == '\r', limits::MAX_SOLVE_BYTES)?,
        };
        let Some(line) = line else { return Ok(None) };
        self.number += 1;
        self.row_bytes += line
            .as_ref()
            .map_or(limits::MAX_SOLVE_BYTES + 1, String::len);
        limits::check_row(self.row_bytes, self.number).map_err(io::Error::other)?;
        let mut line = line.unwrap_or_default();
        line.truncate(line.trim_end_matches(['\u{1a}', '\0']).len());
        Ok(Some(line))
    }

    pub fn put_back(&mut self, line: String) {
        (self.number, self.put_back, self.row_bytes) = (self.number - 1, Some(line), 0);
    }

    /// Visits each remaining row that is not empty, with the number of its first line. `repair` sees
    /// each line before the CSV reader does. The result says whether the last line had no end.
    pub fn each_row(
        self,
        dialect: Dialect,
        repair: impl FnMut(String) -> String,
        mut visit: impl FnMut(&StringRecord, usize) -> Result<()>,
    ) -> Result<bool> {
        let lines_before = self.number;
        let mut reader = dialect.reader(RepairedLines {
            lines: self,
            dialect,
            is_in_quotes: false,
            repair,
            line: Cursor::default(),
        });
        let mut row = StringRecord::new();
        while reader.read_record(&mut row)? {
            reader.get_mut().lines.start_row();
            reader.get_mut().is_in_quotes = false;
            // A row's own position would include the blank lines before it.
            let inner_ends = row.as_slice().bytes().filter(|&byte| byte == b'\n').count();
            let last = reader.position().line() as usize - 1;
            let line = lines_before + last.saturating_sub(inner_ends).max(1);
            if !row.as_slice().chars().all(is_blank) {
                visit(&row, line).with_context(|| at_line(line))?;
            }
        }
        Ok(!reader.get_ref().lines.source.has_ended_line())
    }
}

impl Dialect {
    pub fn of(line: &str) -> Self {
        let unquoted = String::from_iter(line.split('"').step_by(2));
        let separator = SEPARATORS.into_iter().find(|&mark| unquoted.contains(mark));
        let separator = separator.unwrap_or(',');
        Self {
            separator,
            is_spaced: (unquoted.split(separator).skip(1)).all(|cell| cell.starts_with(' ')),
            escape: None,
        }
    }

    pub fn reader<R: Read>(self, source: R) -> Reader<R> {
        ReaderBuilder::new()
            .delimiter(self.separator as u8)
            .escape(self.escape)
            .has_headers(false)
            .flexible(true)
            .from_reader(source)
    }

    fn without_spaces(self, mut line: String, is_in_quotes: &mut bool) -> String {
        let mut previous = '"';
        if self.is_spaced {
            line.retain(|symbol| {
                *is_in_quotes ^= symbol == '"';
                let follows_separator = std::mem::replace(&mut previous, symbol) == self.separator;
                symbol != ' ' || *is_in_quotes || !follows_separator
            });
        }
        line
    }
}

impl Header {
    pub fn of(line: &str) -> Self {
        let line = &line[..line.floor_char_boundary(1 << 16)];
        let (dialect, mut cells) = (Dialect::of(line), StringRecord::new());
        let plain = dialect.without_spaces(line.to_owned(), &mut false);
        // Text in memory cannot fail to be read.
        let _ = dialect.reader(plain.as_bytes()).read_record(&mut cells);
        let mut names = Vec::from_iter(cells.iter().map(plain_name));
        while names.pop_if(|name| name.is_empty()).is_some() {}
        Self {
            dialect,
            cells,
            names,
            has_quotes: line.contains('"'),
        }
    }

    /// Where the first of these names stands that the header has.
    pub fn column(&self, wanted: &[&str]) -> Option<usize> {
        (wanted.iter()).find_map(|wanted| self.names.iter().position(|name| name == wanted))
    }
}

/// Refuses a row that ends before the column `last_needed`, or has more cells than the header.
pub fn check_width(row: &StringRecord, last_needed: usize, header: usize) -> Result<()> {
    if row.len() <= last_needed || (header..row.len()).any(|at| !cell(row, at).is_empty()) {
        bail!(tr!(
            "the header has {n} cell, but this row has {found}"
                | "the header has {n} cells, but this row has {found}" % header,
            found = row.len()
        ));
    }
    Ok(())
}

struct RepairedLines<F> {
    lines: LineReader,
    dialect: Dialect,
    is_in_quotes: bool,
    repair: F,
    line: Cursor<String>,
}

impl<F: FnMut(String) -> String> Read for RepairedLines<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.fill_buf()?.is_empty()
            && let Some(line) = self.lines.next()?
        {
            let line = self.dialect.without_spaces(line, &mut self.is_in_quotes);
            self.line = Cursor::new((self.repair)(line) + "\n");
        }
        self.line.read(buffer)
    }
}

/// What goes before an error, to say where it is.
pub fn at_line(line: usize) -> String {
    tr!("line {line}", line)
}

pub fn plain_name(name: &str) -> String {
    let letters = name.chars().filter(|symbol| symbol.is_alphanumeric());
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

pub fn cell(row: &StringRecord, column: usize) -> &str {
    row.get(column).unwrap_or_default().trim_matches(is_blank)
}
