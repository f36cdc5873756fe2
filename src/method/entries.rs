//! The two forms of a file of algorithms: lines of `name: algorithm`, and CSV.

use std::path::Path;

use csv::{ReaderBuilder, StringRecord, WriterBuilder};

use crate::notation;
use crate::puzzle::Cube;
use crate::text::is_blank;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Text,
    Csv,
}

pub struct Entry {
    pub line: usize,
    /// Empty if the line has none.
    pub name: String,
    /// With any note as a comment after it.
    pub algorithm: String,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "txt" => Some(Self::Text),
            "csv" | "tsv" => Some(Self::Csv),
            _ => None,
        }
    }

    /// All that is not blank, a comment or a header.
    pub fn entries(self, text: &str) -> Vec<Entry> {
        match self {
            Self::Text => (1..).zip(lines(text)).filter_map(text_entry).collect(),
            Self::Csv => {
                let table = Table::read(text);
                let rows = table.rows.iter().skip(table.header_rows);
                rows.filter_map(|it| table.entry(it)).collect()
            }
        }
    }

    /// `text` with another algorithm in the entries that begin on the lines `places`.
    pub fn rewritten(self, text: &str, places: &[usize], algorithm: &str) -> csv::Result<String> {
        match self {
            Self::Text => {
                let line = |(number, old): (usize, &str)| match text_entry((number, old)) {
                    Some(entry) if places.contains(&number) => {
                        format!(
                            "{}: {algorithm}{}\n",
                            entry.name,
                            comment_of(&entry.algorithm)
                        )
                    }
                    _ => format!("{old}\n"),
                };
                Ok((1..).zip(lines(text)).map(line).collect())
            }
            Self::Csv => Table::read(text).rewritten(places, algorithm),
        }
    }
}

/// The lines of a file, whichever system wrote their ends.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

/// The comment after an algorithm, with the space before it.
fn comment_of(algorithm: &str) -> &str {
    let start = [algorithm.find("//"), algorithm.find('#')];
    let moves = start.into_iter().flatten().min().map(|at| &algorithm[..at]);
    moves.map_or("", |it| &algorithm[it.trim_end().len()..])
}

fn text_entry((line, text): (usize, &str)) -> Option<Entry> {
    let text = text.trim_matches(is_blank);
    let (name, algorithm) = text
        .split_once([':', '：'])
        .filter(|it| !it.0.contains('['))
        .unwrap_or(("", text));
    (!text.is_empty() && !is_comment(text)).then(|| Entry {
        line,
        name: name.trim().to_owned(),
        algorithm: algorithm.to_owned(),
    })
}

struct Table {
    separator: u8,
    /// Each with the number of its first line.
    rows: Vec<(usize, StringRecord)>,
    /// How many rows come before the entries.
    header_rows: usize,
    name_column: usize,
    algorithm_column: usize,
    note_column: Option<usize>,
}

fn cell(row: &StringRecord, column: usize) -> &str {
    row.get(column).unwrap_or_default().trim_matches(is_blank)
}

/// The first column whose heading begins with the first of `words` that any does.
fn column_called(header: &StringRecord, words: &[&str]) -> Option<usize> {
    words.iter().find_map(|word| {
        (0..header.len()).find(|&at| cell(header, at).to_lowercase().starts_with(word))
    })
}

impl Table {
    fn read(text: &str) -> Self {
        let text = Vec::from_iter(lines(text)).join("\n") + "\n";
        // A comma loses a tie, since commutators have commas too.
        let lines_with = |&it: &u8| {
            text.lines()
                .filter(|line| line.contains(char::from(it)))
                .count()
        };
        let separator = (*b",;\t")
            .into_iter()
            .max_by_key(lines_with)
            .unwrap_or(b',');
        let mut reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let (mut rows, mut row) = (Vec::new(), StringRecord::new());
        // Text with rows of any length has no error.
        while reader.read_record(&mut row).unwrap_or(false) {
            // A row's own position would include the blank lines before it.
            let spanned = 1 + row.as_slice().trim_end().matches('\n').count();
            let line = (reader.position().line() as usize).saturating_sub(spanned);
            rows.push((line, row.clone()));
        }
        let mut table = Self {
            separator,
            rows,
            header_rows: 0,
            name_column: 0,
            algorithm_column: 1,
            note_column: None,
        };
        table.read_header();
        table
    }

    /// The header is the first row that names a column of algorithms, if no moves come before it.
    fn read_header(&mut self) {
        let has_moves = |cell| notation::read::<Cube>(cell).is_ok_and(|it| it.moves().len() > 2);
        let before_moves = (self.rows.iter().enumerate())
            .take_while(|(_, (_, row))| !row.iter().any(has_moves))
            .filter(|(_, (_, row))| !is_comment(cell(row, 0)) || cell(row, 0) == "#");
        for (index, (_, row)) in before_moves {
            let algorithm = column_called(row, &["alg", "moves", "solution"]);
            if let Some(algorithm) = algorithm.filter(|_| row.len() > 1) {
                let name = column_called(row, &["name", "case"]);
                self.name_column = name.unwrap_or(usize::from(algorithm == 0));
                self.note_column = column_called(row, &["note", "comment", "group", "subset"]);
                (self.algorithm_column, self.header_rows) = (algorithm, index + 1);
                return;
            }
        }
    }

    fn entry(&self, (line, row): &(usize, StringRecord)) -> Option<Entry> {
        let first = cell(row, 0);
        if row.as_slice().chars().all(is_blank) || is_comment(first) || first.starts_with("sep=") {
            return None;
        }
        // A cell with several algorithms has one on each line.
        let mut algorithms = cell(row, self.algorithm_column).lines();
        let algorithm = algorithms.next().unwrap_or_default();
        let note = self.note_column.map(|it| cell(row, it));
        Some(Entry {
            line: *line,
            name: cell(row, self.name_column).to_owned(),
            algorithm: match note.filter(|it| !it.is_empty() && comment_of(algorithm).is_empty()) {
                Some(note) => format!("{algorithm} // {}", note.replace('\n', " ")),
                None => algorithm.to_owned(),
            },
        })
    }

    fn rewritten(&self, places: &[usize], algorithm: &str) -> csv::Result<String> {
        let mut writer = WriterBuilder::new()
            .delimiter(self.separator)
            .flexible(true)
            .from_writer(Vec::new());
        for (line, row) in &self.rows {
            let mut cells = Vec::from_iter(row.iter().map(str::to_owned));
            if let Some(old) =
                (cells.get_mut(self.algorithm_column)).filter(|_| places.contains(line))
            {
                let first = old.trim_start().lines().next().unwrap_or_default();
                *old = old.replacen(first, &format!("{algorithm}{}", comment_of(first)), 1);
            }
            writer.write_record(cells)?;
        }
        writer.flush()?;
        let text = String::from_utf8_lossy(writer.get_ref());
        // Without the mark, Excel takes UTF-8 for an older code page.
        let mark = if text.is_ascii() { "" } else { "\u{FEFF}" };
        Ok(format!("{mark}{text}"))
    }
}
