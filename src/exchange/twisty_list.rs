//! Reads what Twisty Timer and Cubic Timer export for other timers: a result, a scramble and a date
//! in each row, with no header.

use std::convert::identity;

use anyhow::{Context, Result, bail};
use csv::StringRecord;
use jiff::tz::TimeZone;

use super::cells::result_of;
use super::dates::DateReader;
use super::rows::{Dialect, LineReader, at_line, cell};
use super::sink::{ImportSink, session_of};
use crate::fewest_moves::MOST_MOVES;
use crate::language::tr;
use crate::scramble::Event;
use crate::store::Incoming;
use crate::text::excerpt;
use crate::timing::{Penalty, Score, Solve};

/// What stands for a time of 0, as when inspection ran out.
const NO_TIME: &str = "--";

pub fn is_first_row(line: &str, row: &StringRecord) -> bool {
    let result = cell(row, 0);
    let is_bare = result.bytes().all(|byte| byte.is_ascii_digit());
    // A megaminx's scramble goes on over several lines.
    let goes_on = line.matches('"').count() % 2 == 1;
    let has_date = DateReader::new(&TimeZone::UTC).read(cell(row, 2)).is_ok();
    solve_of(result).is_ok() && (!is_bare || is_move_count(result)) && (goes_on || has_date)
}

fn is_move_count(cell: &str) -> bool {
    cell.parse().is_ok_and(|it| (1..=MOST_MOVES).contains(&it))
}

/// Reads `12.34`, `1h 2:03.45`, `--`, `28` or `4/5 25:02`.
fn solve_of(result: &str) -> Result<Solve> {
    let (score, time) = Score::split(result);
    let (penalty, ms) = match time.split_once("h ") {
        _ if time == NO_TIME => (Penalty::Dnf, None),
        Some((hours, rest)) if rest.contains(':') => result_of(&format!("{hours}:{rest}"))?,
        Some((hours, rest)) => result_of(&format!("{hours}:00:{rest}"))?,
        None => result_of(time)?,
    };
    Ok(Solve {
        ms: ms.unwrap_or(0),
        penalty,
        comment: Score::join(score, ""),
        ..Solve::default()
    })
}

/// The list does not name its event, but moves and scores show it.
pub fn read(
    lines: LineReader,
    dialect: Dialect,
    zone: &TimeZone,
    sink: &mut ImportSink,
) -> Result<Incoming> {
    let (mut solves, mut dates) = (Vec::new(), DateReader::new(zone));

    let (mut last_line, mut ends_in_date) = (0, false);
    let (mut has_score, mut are_moves) = (false, None);
    let is_unended = lines.each_row(dialect, identity, |row, line| {
        (last_line, ends_in_date) = (line, row.len() == 3);
        let solve = solve_of(cell(row, 0))?;
        has_score |= !solve.comment.is_empty();
        if solve.ms > 0 {
            are_moves = Some(are_moves.unwrap_or(true) && is_move_count(cell(row, 0)));
        }
        let penalty = match cell(row, 3) {
            "" => solve.penalty,
            mark if mark.eq_ignore_ascii_case("DNF") => Penalty::Dnf,
            other => bail!(tr!(
                "\"{value}\" follows the date, where only DNF may",
                value = excerpt(other)
            )),
        };
        solves.push(sink.add(&Solve {
            penalty,
            date: dates.read(cell(row, 2))?,
            scramble: row.get(1).unwrap_or_default().to_owned(),
            ..solve
        })?);
        Ok(())
    })?;
    if is_unended && ends_in_date {
        dates
            .check_last_is_complete()
            .with_context(|| at_line(last_line))?;
    }
    let mut list = match (has_score, are_moves) {
        (true, _) => session_of(String::new(), Event::MultiBlind.id()),
        (false, Some(true)) => session_of(String::new(), Event::FewestMoves.id()),
        (false, _) => Incoming::default(),
    };
    list.solves = solves;
    list.sort_by_date();
    Ok(list)
}
