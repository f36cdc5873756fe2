//! The two forms of a file of algorithms: lines of `name: algorithm`, and CSV.

use std::ops::Range;
use std::path::Path;

use csv::{StringRecord, WriterBuilder};

use crate::blindfold::Arrangement;
use crate::exchange::{Dialect, SEPARATORS};
use crate::notation;
use crate::puzzle::{Cube, Move, Puzzle};
use crate::text::is_blank;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileFormat {
    Text,
    Csv,
}

pub struct AlgorithmLine {
    pub line: usize,
    /// Empty if the line has none.
    pub name: String,
    /// With any note as a comment after it.
    pub algorithm: String,
    /// The bytes of the text that another algorithm replaces: its moves, or its whole row.
    span: Range<usize>,
    /// For a cell of a grid, its column. Its name is then only that of its row.
    pub column: Option<usize>,
}

/// What a line such as `goal: COLL` sets.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Setting {
    Goal,
    Puzzle,
    Notation,
}

/// No commutator is shorter.
const SHORTEST_CELL: usize = 4;

/// So many cells are looked at to tell a grid.
const SAMPLE_OF_CELLS: usize = 20;

impl AlgorithmLine {
    /// What it sets and to which word, unless it is a case.
    pub fn setting(&self) -> Option<(Setting, &str)> {
        let setting = self.name.parse().ok()?;
        let word =
            self.algorithm[..self.algorithm.len() - comment_of(&self.algorithm).len()].trim();
        (setting != Setting::Goal || notation::read::<Cube>(word).is_err())
            .then_some((setting, word))
    }
}

impl FileFormat {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "txt" => Some(Self::Text),
            "csv" | "tsv" => Some(Self::Csv),
            _ => None,
        }
    }

    /// All that is not blank, a comment or a header.
    pub fn entries(self, text: &str) -> Vec<AlgorithmLine> {
        match self {
            Self::Text => (1..)
                .zip(lines(text))
                .filter_map(|line| text_entry(text, line))
                .collect(),
            Self::Csv => {
                let table = Sheet::read(text);
                let entry = |(index, row): (usize, &SheetRow)| {
                    row.setting().or_else(|| {
                        table
                            .entry(row, None)
                            .filter(|_| index >= table.header_rows)
                    })
                };
                (table.grid_cells())
                    .unwrap_or_else(|| table.rows.iter().enumerate().filter_map(entry).collect())
            }
        }
    }

    /// `text` with another algorithm in one of its entries, and nothing else changed.
    pub fn rewritten(
        self,
        text: &str,
        entry: &AlgorithmLine,
        algorithm: &str,
    ) -> csv::Result<String> {
        let new = match self {
            Self::Text => algorithm.to_owned(),
            Self::Csv => Sheet::read(text).rewritten_row(entry, algorithm)?,
        };
        Ok([&text[..entry.span.start], &new, &text[entry.span.end..]].concat())
    }
}

/// The lines of a file, whichever system wrote their ends.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

/// The comment after an algorithm, with the space before it.
pub(super) fn comment_of(algorithm: &str) -> &str {
    let start = [algorithm.find("//"), algorithm.find('#')];
    let moves = start.into_iter().flatten().min().map(|at| &algorithm[..at]);
    moves.map_or("", |moves| &algorithm[moves.trim_end().len()..])
}

/// The entry on one line of `file`.
fn text_entry(file: &str, (line, text): (usize, &str)) -> Option<AlgorithmLine> {
    let text = text.trim_matches(is_blank);
    let named = text
        .split_once([':', '：'])
        .filter(|(name, _)| !name.contains('['));
    let (name, algorithm) = named.unwrap_or(("", text));
    let moves = algorithm[..algorithm.len() - comment_of(algorithm).len()].trim_start();
    let start = moves.as_ptr().addr() - file.as_ptr().addr();
    (!text.is_empty() && !is_comment(text)).then(|| AlgorithmLine {
        line,
        name: name.trim().to_owned(),
        algorithm: algorithm.to_owned(),
        span: start..start + moves.len(),
        column: None,
    })
}

struct Sheet {
    separator: char,
    rows: Vec<SheetRow>,
    /// How many rows come before the entries.
    header_rows: usize,
    name_column: usize,
    algorithm_column: usize,
    note_column: Option<usize>,
}

struct SheetRow {
    /// The number of its first line.
    line: usize,
    span: Range<usize>,
    cells: StringRecord,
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

impl SheetRow {
    /// A line such as `puzzle: skewb`, in one cell or two.
    fn setting(&self) -> Option<AlgorithmLine> {
        let cells = [0, 1].map(|column| cell(&self.cells, column));
        let (name, word) = cells[0]
            .split_once(':')
            .filter(|(_, word)| !word.is_empty())
            .unwrap_or(cells.into());
        let entry = AlgorithmLine {
            line: self.line,
            name: name.trim_end_matches(':').to_owned(),
            algorithm: word.trim().to_owned(),
            span: self.span.clone(),
            column: None,
        };
        // A heading such as `Puzzle` has others beside it.
        let is_alone = (2..self.cells.len()).all(|column| cell(&self.cells, column).is_empty());
        (is_alone && entry.setting().is_some()).then_some(entry)
    }
}

impl Sheet {
    /// The cells of a grid of commutators, which has letters along its top and down its side.
    fn grid_cells(&self) -> Option<Vec<AlgorithmLine>> {
        let moves_in = |text: &str| {
            let read = notation::read::<Cube>(lines(text).next()?).ok()?;
            // A heading such as `B (UBR)` reads as moves too, but has no prime and no comma.
            let is_algorithm =
                read.moves().len() >= SHORTEST_CELL && text.contains([',', '\'', '’', '2']);
            is_algorithm.then(|| read.moves().to_vec())
        };
        let rows = self
            .rows
            .iter()
            .enumerate()
            .filter(|_| self.header_rows == 0);
        let filled = rows.flat_map(|(index, row)| {
            let cells = row.cells.iter().enumerate();
            cells.filter_map(move |(column, text)| Some((index, column, moves_in(text)?)))
        });
        let sample = Vec::from_iter(filled.take(SAMPLE_OF_CELLS));
        let (top, left) = (
            sample.first()?.0,
            sample.iter().map(|&(_, column, _)| column).min()?,
        );
        let is_cycle = |(_, _, moves): &&(_, _, Vec<Move>)| {
            Arrangement::of_three_cycle(
                &Cube::SOLVED.after(moves.iter().copied()).named_by_centres(),
            )
            .is_some()
        };
        let is_wide = sample.iter().any(|&(_, column, _)| column != left);
        let has_corner = top > 0 && cell(&self.rows[top - 1].cells, 0).is_empty();
        if 2 * sample.iter().filter(is_cycle).count() <= sample.len() || !is_wide && !has_corner {
            return None;
        }
        let cells = self.rows[top..].iter().flat_map(|row| {
            // A dash or a letter marks a pair that does not exist.
            let is_filled = |&column: &usize| cell(&row.cells, column).contains([' ', ',']);
            (left.min(1)..row.cells.len())
                .filter(is_filled)
                .filter_map(|column| self.entry(row, Some(column)))
        });
        Some(cells.collect())
    }

    fn read(text: &str) -> Self {
        // Titles and comments need not have the separator, so it is the one of most lines.
        let dialects = Vec::from_iter(
            lines(text)
                .filter(|line| line.contains(SEPARATORS))
                .map(Dialect::of),
        );
        let lines_with = |&separator: &char| {
            dialects
                .iter()
                .filter(|line| line.separator == separator)
                .count()
        };
        let separator = SEPARATORS
            .into_iter()
            .rev()
            .max_by_key(lines_with)
            .unwrap_or(',');
        let mut reader = Dialect::of(&separator.to_string()).reader(text.as_bytes());
        let (mut rows, mut cells) = (Vec::new(), StringRecord::new());
        let (mut line, mut last) = (1, 0..0);
        // Text with rows of any length has no error.
        while reader.read_record(&mut cells).unwrap_or(false) {
            let read =
                text[last.end..reader.position().byte() as usize].trim_end_matches(['\r', '\n']);
            let end = last.end + read.len();
            let span = end - read.trim_start_matches(['\r', '\n']).len()..end;
            line += text[last.start..span.start]
                .replace("\r\n", "\n")
                .matches(['\r', '\n'])
                .count();
            last = span.clone();
            rows.push(SheetRow {
                line,
                span,
                cells: cells.clone(),
            });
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
        table.join_commutators();
        table
    }

    /// The header is the first row that names a column of algorithms, if no moves come before it.
    fn read_header(&mut self) {
        let has_moves =
            |cell| notation::read::<Cube>(cell).is_ok_and(|read| read.moves().len() > 2);
        let before_moves = (self.rows.iter().map(|row| &row.cells).enumerate())
            .take_while(|(_, row)| !row.iter().any(has_moves))
            .filter(|(_, row)| !is_comment(cell(row, 0)) || cell(row, 0) == "#");
        for (index, row) in before_moves {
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

    /// The comma of a commutator that has no quotation marks round it ends no cell.
    fn join_commutators(&mut self) {
        let header = self.header_rows.checked_sub(1);
        let width = header.map_or(2, |index| self.rows[index].cells.len());
        let column = self.algorithm_column;
        for row in &mut self.rows[self.header_rows..] {
            let mut cells = Vec::from_iter(row.cells.iter().map(str::to_owned));
            let Some(parts) = cells
                .get(column..column + 2)
                .filter(|_| cells.len() > width)
            else {
                continue;
            };
            let whole = parts.join(",");
            let has_spaced_comma = whole.contains(", ") && !whole.starts_with(' ');
            let is_cut = has_spaced_comma || notation::read::<Cube>(&parts[0]).is_err();
            if self.separator == ',' && is_cut && notation::read::<Cube>(&whole).is_ok() {
                cells.splice(column..column + 2, [whole]);
                row.cells = cells.into();
            }
        }
    }

    fn entry(
        &self,
        SheetRow {
            line,
            span,
            cells: row,
        }: &SheetRow,
        column: Option<usize>,
    ) -> Option<AlgorithmLine> {
        let first = cell(row, 0);
        if row.as_slice().chars().all(is_blank) || is_comment(first) || first.starts_with("sep=") {
            return None;
        }
        // A cell with several algorithms has one on each line.
        let algorithm = lines(cell(row, column.unwrap_or(self.algorithm_column)))
            .next()
            .unwrap_or_default();
        let note = self.note_column.map(|column| cell(row, column));
        Some(AlgorithmLine {
            line: *line,
            span: span.clone(),
            column,
            name: match cell(row, self.name_column) {
                "" if column.is_some() => line.to_string(),
                name => name.to_owned(),
            },
            algorithm: match note
                .filter(|note| !note.is_empty() && comment_of(algorithm).is_empty())
            {
                Some(note) => format!("{algorithm} // {}", Vec::from_iter(lines(note)).join(" ")),
                None => algorithm.to_owned(),
            },
        })
    }

    /// The row of `entry`, with `algorithm` in place of the first in its cell.
    fn rewritten_row(&self, entry: &AlgorithmLine, algorithm: &str) -> csv::Result<String> {
        let mut writer = WriterBuilder::new()
            .delimiter(self.separator as u8)
            .from_writer(Vec::new());
        let cells = self
            .rows
            .iter()
            .filter(|row| row.line == entry.line)
            .flat_map(|row| &row.cells);
        for (column, old) in cells.enumerate() {
            let first = lines(old.trim_start()).next().unwrap_or_default();
            let count = usize::from(column == entry.column.unwrap_or(self.algorithm_column));
            writer.write_field(old.replacen(
                first,
                &format!("{algorithm}{}", comment_of(first)),
                count,
            ))?;
        }
        writer.write_record(None::<&str>)?;
        writer.flush()?;
        Ok(String::from_utf8_lossy(writer.get_ref())
            .trim_end_matches('\n')
            .to_owned())
    }
}
