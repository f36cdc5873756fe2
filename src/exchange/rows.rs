//! Lines and CSV rows, read one at a time and with their line numbers.

use std::io::{self, BufRead, Cursor, Read};

use anyhow::{Context, Result, anyhow};
use csv::{ReaderBuilder, StringRecord};

use super::limits;
use crate::language::tr;
use crate::text::is_blank;

/// The separators that timers and spreadsheets use.
pub const SEPARATORS: [char; 4] = [';', ',', '\t', '|'];

pub struct Lines<R> {
    source: R,
    put_back: Option<String>,
    /// The number of the line that was given last.
    pub number: usize,
    /// The bytes of the present row, which may have several lines.
    row_bytes: usize,
    /// Whether the last line had no line end, so that the file may have been cut there.
    is_unended: bool,
}

impl<R: BufRead> Lines<R> {
    pub const fn new(source: R) -> Self {
        Self {
            source,
            put_back: None,
            number: 0,
            row_bytes: 0,
            is_unended: false,
        }
    }

    /// Counts the bytes of a row afresh from here.
    pub const fn start_row(&mut self) {
        self.row_bytes = 0;
    }

    /// The next line without its end, whichever of the three kinds that is.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        if self.put_back.is_none() && self.source.fill_buf()?.is_empty() {
            return Ok(None);
        }
        self.number += 1;
        if self.put_back.is_some() {
            return Ok(self.put_back.take());
        }
        let mut line = Vec::new();
        while let block @ [_, ..] = self.source.fill_buf()? {
            let end = block.iter().position(|byte| b"\n\r".contains(byte));
            let (length, end) = (end.unwrap_or(block.len()), end.map(|at| block[at]));
            line.extend(&block[..length]);
            (self.row_bytes, self.is_unended) = (self.row_bytes + length, end.is_none());
            limits::check_row(self.row_bytes, self.number).map_err(io::Error::other)?;
            self.source.consume(length + usize::from(end.is_some()));
            if end == Some(b'\r') && self.source.fill_buf()?.starts_with(b"\n") {
                self.source.consume(1);
            }
            if end.is_some() {
                break;
            }
        }
        let mut line = String::from_utf8(line).map_err(io::Error::other)?;
        line.truncate(line.trim_end_matches(['\u{1a}', '\0']).len());
        Ok(Some(line))
    }

    pub fn put_back(&mut self, line: String) {
        self.number -= 1;
        self.put_back = Some(line);
    }

    /// Visits each remaining row that is not empty, with the number of its first line. `repair` sees
    /// each line before the CSV reader does. The result says whether the last line had no end.
    pub fn each_row(
        self,
        dialect: &mut ReaderBuilder,
        repair: impl FnMut(String) -> String,
        mut visit: impl FnMut(&StringRecord, usize) -> Result<()>,
    ) -> Result<bool> {
        let lines_before = self.number;
        let repaired = RepairedLines {
            lines: self,
            repair,
            line: Cursor::default(),
        };
        let mut reader = dialect
            .has_headers(false)
            .flexible(true)
            .from_reader(repaired);
        let mut row = StringRecord::new();
        while reader.read_record(&mut row)? {
            reader.get_mut().lines.start_row();
            // A row's own position would include the blank lines before it.
            let inner_ends = row.as_slice().bytes().filter(|&byte| byte == b'\n').count();
            let last = reader.position().line() as usize - 1;
            let line = lines_before + last.saturating_sub(inner_ends).max(1);
            if !row.as_slice().chars().all(is_blank) {
                visit(&row, line).with_context(|| at_line(line))?;
            }
        }
        Ok(reader.get_ref().lines.is_unended)
    }
}

struct RepairedLines<R, F> {
    lines: Lines<R>,
    repair: F,
    line: Cursor<String>,
}

impl<R: BufRead, F: FnMut(String) -> String> Read for RepairedLines<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.fill_buf()?.is_empty()
            && let Some(line) = self.lines.next()?
        {
            self.line = Cursor::new((self.repair)(line) + "\n");
        }
        self.line.read(buffer)
    }
}

/// What goes before an error, to say where it is.
pub fn at_line(line: usize) -> String {
    tr!("line {line}", line)
}

pub fn wrong_cell_count(header: usize, row: &StringRecord) -> anyhow::Error {
    anyhow!(tr!(
        "the header has {n} cell, but this row has {found}"
            | "the header has {n} cells, but this row has {found}" % header,
        found = row.len()
    ))
}

pub fn dialect(separator: char) -> ReaderBuilder {
    let mut dialect = ReaderBuilder::new();
    dialect.delimiter(separator as u8);
    dialect
}

/// The names in a header, in lower case and without punctuation.
pub fn column_names(line: &str, separator: char) -> Vec<String> {
    let start = &line[..line.floor_char_boundary(1 << 16)];
    start.split(separator).map(plain_name).collect()
}

pub fn plain_name(name: &str) -> String {
    let letters = name.chars().filter(|symbol| symbol.is_alphanumeric());
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

pub fn cell(row: &StringRecord, column: usize) -> &str {
    row.get(column).unwrap_or_default().trim_matches(is_blank)
}

/// A space after each separator would keep quotation marks from counting.
pub fn without_spaces(line: String, separator: char, is_spaced: bool) -> String {
    match is_spaced {
        true => line.replace(&format!("{separator} "), &separator.to_string()),
        false => line,
    }
}

/// Whether a space follows each separator of `line`.
pub fn is_spaced(line: &str, separator: char) -> bool {
    line.split(separator).skip(1).all(|it| it.starts_with(' '))
}
