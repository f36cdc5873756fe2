//! What the columns of a CSV mean, and the solve that a row of them holds.

use anyhow::{Context, Result, bail};
use csv::StringRecord;

use super::cells::{phase_ends, result_of, unescape_formulas};
use super::rows::{Header, cell};
use super::sink::event_of;
use crate::language::tr;
use crate::text::excerpt;
use crate::timing::{Penalty, Solve, read_result};

/// Columns that cannot change a result.
const IGNORED: [&str; 11] = [
    "",
    "no",
    "order",
    "id",
    "number",
    "formatteddate",
    "split",
    "steps",
    "timebeforednf",
    "best",
    "worst",
];
const IGNORED_STARTS: [&str; 6] = ["ao", "mo3", "avg", "average", "mean", "smartcube"];

/// The timers whose CSV has rules of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writer {
    CubeTime,
    NanoTimer,
    BlockKeeper,
    Other,
}

pub struct Columns<'a> {
    pub header: &'a Header,
    pub writer: Writer,
    pub time: usize,
    pub date: usize,
    pub comment: Option<usize>,
    scramble: Option<usize>,
    pub session: Option<usize>,
    pub session_id: Option<usize>,
    /// The event's and the puzzle's, where there are such.
    pub events: Vec<usize>,
    /// Nano Timer's, which make another event of a puzzle.
    blind: Option<usize>,
    scramble_type: Option<usize>,
    pub penalties: Vec<usize>,
    phases: Vec<usize>,
    pub unknown: Vec<usize>,
}

impl<'a> Columns<'a> {
    pub fn find(header: &'a Header) -> Option<Self> {
        let mut unknown = Vec::from_iter(0..header.names.len());
        let mut take = |names: &[&str]| {
            (header.column(names)).inspect(|found| unknown.retain(|at| at != found))
        };
        let is_penalty = |name: &&String| {
            name.contains("penal")
                || ["result", "status", "dnf", "isdnf", "2", "plus2", "plustwo"]
                    .contains(&name.as_str())
        };
        let has = |name| header.column(&[name]).is_some();
        let penalties = header.names.iter().filter(is_penalty);
        let mut columns = Self {
            header,
            writer: match header.names == ["time", "comment", "scramble", "date"] {
                true => Writer::CubeTime,
                false if has("cubetype") && has("solvetype") => Writer::NanoTimer,
                false if has("sessionorder") && has("result") => Writer::BlockKeeper,
                false => Writer::Other,
            },
            time: take(&["time"])?,
            date: take(&["date"])?,
            comment: take(&["comment", "comments", "note", "notes"]),
            scramble: take(&["scramble"]),
            session: take(&["session", "sessionname", "solvetype"]),
            session_id: take(&["sessionid", "sessionorder"]),
            events: [&["event"][..], &["puzzle", "puzzletype", "cubetype"]]
                .into_iter()
                .filter_map(&mut take)
                .collect(),
            blind: take(&["blind"]),
            scramble_type: take(&["scrambletype"]),
            penalties: penalties.filter_map(|name| take(&[name])).collect(),
            phases: (1..)
                .map_while(|phase| take(&[&format!("p{phase}")]))
                .collect(),
            unknown,
        };
        columns.unknown.retain(|&at| {
            let name = header.names[at].as_str();
            !IGNORED.contains(&name) && !IGNORED_STARTS.iter().any(|start| name.starts_with(start))
        });
        Some(columns)
    }

    pub fn title(&self, column: usize) -> String {
        excerpt(cell(&self.header.cells, column))
    }

    pub fn text(row: &StringRecord, column: Option<usize>) -> String {
        unescape_formulas(column.and_then(|at| row.get(at)).unwrap_or_default())
    }

    /// The row's event, as the file writes it.
    pub fn event(&self, row: &StringRecord) -> String {
        let mut names =
            (self.events.iter().map(|&at| cell(row, at))).filter(|name| !name.is_empty());
        let name = match [(); 2].map(|()| names.next().unwrap_or_default()) {
            [only, ""] => only.to_owned(),
            [event, puzzle] => event_on(puzzle, event),
        };
        match [self.blind, self.scramble_type].map(|at| at.map_or("", |at| cell(row, at))) {
            [blind, _] if is_yes(blind) => format!("{name} BLD"),
            [_, part] if self.writer == Writer::NanoTimer && !["", "default"].contains(&part) => {
                format!("{name} {part}")
            }
            _ => unescape_formulas(&name),
        }
    }

    /// The solve without its date, and whether a column's +2 was added to its `time`.
    pub fn solve(&self, row: &StringRecord, time: &str) -> Result<(Solve, bool)> {
        let noted = self.noted_penalty(row, time)?;
        let (mut penalty, mut ms) = match (time, noted) {
            ("", Penalty::Dnf) => (noted, None),
            _ => result_of(time)?,
        };
        let mut ends = phase_ends(self.phases.iter().map(|&at| cell(row, at)))?;
        let last_end = ends.pop();
        // One `+` stands for any number of penalties, and the phases add up to the time without them.
        if let (Penalty::PLUS_TWO, Some(reading), Some(end)) = (penalty, ms, last_end)
            && let Some(more) = reading.checked_sub(end).and_then(Penalty::adding)
        {
            (penalty, ms) = (Penalty::plus(more.count().saturating_add(1)), Some(end));
        }
        let is_added = penalty == Penalty::None && noted.count() > 0;
        if is_added && self.writer == Writer::NanoTimer {
            ms = ms.map(|total| total.saturating_sub(noted.added_ms()));
        }
        let solve = Solve {
            ms: ms.or(last_end).unwrap_or(0),
            penalty: if is_added || noted == Penalty::Dnf {
                noted
            } else {
                penalty
            },
            scramble: Self::text(row, self.scramble),
            comment: Self::text(row, self.comment),
            phases: ends,
            ..Solve::default()
        };
        Ok((solve, is_added))
    }

    /// The worst that the columns of penalties say.
    fn noted_penalty(&self, row: &StringRecord, time: &str) -> Result<Penalty> {
        let is_penalty = |text: &str| text == "+2" || text.eq_ignore_ascii_case("DNF");
        if let Some(&at) = self.unknown.iter().find(|&&at| is_penalty(cell(row, at))) {
            bail!(tr!(
                "the column \"{column}\" holds {value}: call it Penalty if it has the penalties, \
                 or else delete it",
                column = self.title(at),
                value = cell(row, at)
            ));
        }
        self.penalties.iter().try_fold(Penalty::None, |worst, &at| {
            let noted = penalty_of(cell(row, at), &self.header.names[at], time).with_context(|| {
                tr!(
                    "\"{value}\" in the column \"{column}\" is not a penalty such as OK, +2 or DNF",
                    value = excerpt(cell(row, at)),
                    column = self.title(at)
                )
            })?;
            Ok(worst.max(noted))
        })
    }
}

/// The name of the event that a column of puzzles and one of events give together. The second may
/// also say only "BLD", or name a competition.
fn event_on(puzzle: &str, event: &str) -> String {
    let both = format!("{puzzle} {event}");
    match [event_of(&both), event_of(puzzle), event_of(event)] {
        [Some(together), ..] => together.id().to_owned(),
        [None, _, None] => puzzle.to_owned(),
        [None, Some(own), Some(named)] if own.puzzle() == named.puzzle() => named.id().to_owned(),
        _ => both,
    }
}

fn is_yes(cell: &str) -> bool {
    ["y", "yes", "true", "1", "x"].contains(&&*cell.to_ascii_lowercase())
}

/// A cell of the `column` names a penalty, says yes to the column's own, or is the final result.
fn penalty_of(cell: &str, column: &str, time: &str) -> Option<Penalty> {
    Some(match &*cell.to_ascii_lowercase() {
        "" | "-" | "0" | "ok" | "none" | "n" | "no" | "false" => Penalty::None,
        "dnf" | "dns" | "-1" => Penalty::Dnf,
        _ if is_yes(cell) && column.ends_with("dnf") => Penalty::Dnf,
        _ if is_yes(cell) && (column.ends_with('2') || column.ends_with("two")) => {
            Penalty::PLUS_TWO
        }
        "+" | "2" | "2000" | "plus2" | "plustwo" | "plus_two" => Penalty::PLUS_TWO,
        plus if let Some(seconds) = plus.strip_prefix('+') => {
            Penalty::adding(seconds.parse::<u32>().ok()?.checked_mul(1000)?)?
        }
        _ => match (read_result(cell)?, read_result(time)?) {
            ((Penalty::None, total), (_, raw)) => Penalty::adding(total?.checked_sub(raw?)?)?,
            ((Penalty::Dnf, _), _) => Penalty::Dnf,
            ((marked, ms), (_, raw)) => Some(marked).filter(|_| ms == raw)?,
        },
    })
}
