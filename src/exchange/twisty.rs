//! Reads Twisty Timer's and Cubic Timer's backups.

use std::convert::identity;

use anyhow::{Context, Result, ensure};

use super::cells::whole_number;
use super::dates::{FIRST_DATE, LAST_DATE};
use super::rows::{Dialect, LineReader, SEPARATORS, at_line, check_width, plain_name};
use super::sink::{ImportSink, SessionGroups, event_of, session_of};
use crate::language::tr;
use crate::scramble::Event;
use crate::store::Incoming;
use crate::text::{excerpt, is_blank};
use crate::timing::{MAX_MS, Penalty, Score, Solve};

const COLUMNS: [&str; 7] = [
    "puzzle",
    "category",
    "timemillis",
    "datemillis",
    "scramble",
    "penalty",
    "comment",
];
/// What stands between two fields of Twisty Timer's.
const BETWEEN: &str = "\";\"";

pub struct BackupHeader {
    /// Where each of [`COLUMNS`] stands.
    columns: [usize; 7],
    width: usize,
    is_quoted: bool,
}

struct Backup<'a, 'b> {
    sink: &'a mut ImportSink<'b>,
    groups: SessionGroups,
}

impl BackupHeader {
    /// Twisty Timer's header has commas whatever its rows have.
    pub fn read(line: &str) -> Option<Self> {
        let names = Vec::from_iter(line.split(SEPARATORS).take(100).map(plain_name));
        let columns = (COLUMNS.iter()).map(|wanted| names.iter().position(|name| name == wanted));
        Some(Self {
            columns: columns.collect::<Option<Vec<_>>>()?.try_into().ok()?,
            width: names.len(),
            is_quoted: line.starts_with('"'),
        })
    }

    pub fn read_rows(&self, mut lines: LineReader, sink: &mut ImportSink) -> Result<Vec<Incoming>> {
        let first = loop {
            match lines.next()? {
                Some(line) if line.chars().all(is_blank) => {}
                Some(line) => break line,
                None => return Ok(Vec::new()),
            }
        };
        let is_unescaped = !self.is_quoted && first.starts_with('"') && first.contains(BETWEEN);
        let mut dialect = Dialect::of(&first);
        lines.put_back(first);

        let mut backup = Backup {
            sink,
            groups: SessionGroups::default(),
        };
        if is_unescaped {
            backup.read_unescaped(lines)?;
        } else {
            dialect.escape = (self.is_quoted && dialect.separator == ';').then_some(b'\\');
            lines.each_row(dialect, identity, |row, _| {
                check_width(row, self.columns[5], self.width)?;
                backup.add(self.columns.map(|at| row.get(at).unwrap_or_default()))
            })?;
        }
        backup
            .groups
            .sessions
            .iter_mut()
            .for_each(Incoming::sort_by_date);
        Ok(backup.groups.sessions)
    }
}

impl Backup<'_, '_> {
    /// Twisty Timer quotes every field and escapes nothing, so a row ends where the next begins.
    fn read_unescaped(&mut self, mut lines: LineReader) -> Result<()> {
        while let Some(mut row) = lines.next()? {
            let number = lines.number;
            lines.start_row();
            while let Some(line) = lines.next()? {
                if begins_a_row(&line) {
                    lines.put_back(line);
                    break;
                }
                row.extend(["\n", &line]);
            }
            let is_filler = |it| is_blank(it) || SEPARATORS.contains(&it);
            let row = row.trim_end_matches(is_filler).trim_start_matches(is_blank);
            if BackupHeader::read(row).is_none() {
                let fields = unescaped_fields(row).with_context(|| {
                    tr!(
                        "expected seven fields in quotes, but found {row}",
                        row = excerpt(row)
                    )
                });
                fields
                    .and_then(|it| self.add(it))
                    .with_context(|| at_line(number))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, fields: [&str; 7]) -> Result<()> {
        let [puzzle, category, time, date, scramble, penalty, comment] = fields;
        let [puzzle, category, penalty] =
            [puzzle, category, penalty].map(|it| it.trim_matches(is_blank));
        if plain_name(puzzle) == COLUMNS[0] {
            return Ok(());
        }
        let mut time = whole_number(time).with_context(|| {
            tr!(
                "the time \"{time}\" is not whole milliseconds",
                time = excerpt(time)
            )
        })?;
        // Twisty Timer writes such a row for a category that has no solves.
        if time == 0 && scramble.trim().is_empty() {
            return Ok(());
        }
        let mut comment = comment.to_owned();
        let is_multi_blind = event_of(puzzle) == Some(Event::MultiBlind);
        if is_multi_blind {
            let (score, ms) = unpack_multi_blind(time)?;
            (comment, time) = (Score::join(Some(score), &comment), ms);
        }
        let (penalty, added) = penalty_of(penalty, is_multi_blind).with_context(|| {
            tr!(
                "the penalty is \"{value}\", and must be 0, 1 or 2",
                value = excerpt(penalty)
            )
        })?;
        let ms = u32::try_from(time - added).ok().filter(|&ms| ms <= MAX_MS);
        let date = whole_number(date).with_context(|| {
            tr!(
                "the date \"{date}\" is not whole milliseconds",
                date = excerpt(date)
            )
        })? / 1000;
        ensure!(
            date == 0 || (FIRST_DATE..=LAST_DATE).contains(&date),
            tr!("the date is not milliseconds since 1970")
        );
        let staged = self.sink.add(&Solve {
            ms: ms.with_context(|| {
                tr!(
                    "the time {value} is not milliseconds from 0 to 1,000 hours",
                    value = time
                )
            })?,
            penalty,
            date,
            scramble: scramble.to_owned(),
            comment,
            ..Solve::default()
        })?;
        let place = self.groups.index(&[puzzle, category], || {
            let event = event_of(puzzle).map_or(puzzle, |event| event.name());
            session_of(format!("{event} {category}").trim_end().to_owned(), puzzle)
        })?;
        self.groups.sessions[place].solves.push(staged);
        Ok(())
    }
}

fn begins_a_row(line: &str) -> bool {
    let puzzle = line
        .trim_start()
        .strip_prefix('"')
        .and_then(|it| it.split('"').next());
    puzzle.is_some_and(|puzzle| {
        !puzzle.is_empty() && event_of(puzzle).is_some() || line.matches(BETWEEN).count() >= 4
    }) || BackupHeader::read(line).is_some()
}

/// A category, scramble or comment may contain `";"`, so the fields are located by the numeric ones.
fn unescaped_fields(row: &str) -> Option<[&str; 7]> {
    let inner = row.strip_prefix('"')?.strip_suffix('"')?;
    let parts: Vec<&str> = inner.split(BETWEEN).collect();
    let is_number = |at: usize| parts.get(at).is_some_and(|it| it.parse::<u64>().is_ok());
    let time = (2..parts.len())
        .find(|&at| is_number(at) && is_number(at + 1))
        .unwrap_or(2);
    let penalty = (time + 3..parts.len())
        .find(|&at| is_number(at))
        .unwrap_or(time + 3);
    let start_of = |part: usize| {
        parts
            .iter()
            .take(part)
            .map(|it| it.len() + BETWEEN.len())
            .sum::<usize>()
    };
    let bounds = [
        0,
        1,
        time,
        time + 1,
        time + 2,
        penalty,
        penalty + 1,
        parts.len(),
    ]
    .map(start_of);
    (penalty + 1 < parts.len()).then(|| {
        std::array::from_fn(|field| &inner[bounds[field]..bounds[field + 1] - BETWEEN.len()])
    })
}

/// Cubic Timer packs the points, the seconds and the cubes missed into one number. Gives the score
/// and the milliseconds.
fn unpack_multi_blind(packed: i64) -> Result<(Score, i64)> {
    const POINT: i64 = 1_000_000_000;
    let (points, missed) = (1000 - packed / POINT, packed % 1000);
    let score = Score::with_points(points, missed);
    let score = score.with_context(|| tr!("{packed} is not a multi-blind result", packed))?;
    Ok((score, packed % POINT - missed))
}

/// The code is 0, 1 for +2 or 2 for a DNF. In multi-blind, each +2 adds 100 to it.
fn penalty_of(code: &str, is_multi_blind: bool) -> Option<(Penalty, i64)> {
    let code: u16 = code.parse().ok().filter(|&it| it < 100 || is_multi_blind)?;
    let plus = Penalty::plus(u8::try_from(code / 100 + u16::from(code % 100 == 1)).ok()?);
    match code % 100 {
        0 | 1 => Some((plus, plus.added_ms().into())),
        2 => Some((Penalty::Dnf, 0)),
        _ => None,
    }
}
