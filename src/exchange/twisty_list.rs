//! Reads what Twisty Timer and Cubic Timer export for other timers: a result, a scramble and a date
//! in each row, with no header.

use std::io::BufRead;

use anyhow::{Context, Result, bail};
use jiff::tz::TimeZone;

use super::cells::result_of;
use super::dates::DateReader;
use super::rows::{Lines, SEPARATORS, at_line, cell, dialect, is_spaced, without_spaces};
use super::sink::{ImportSink, session_of};
use crate::fewest_moves::MOST_MOVES;
use crate::language::tr;
use crate::scramble::Event;
use crate::store::Incoming;
use crate::text::{excerpt, is_blank};
use crate::timing::{Penalty, Score, Solve};

/// What stands for a time of 0, as when inspection ran out.
const NO_TIME: &str = "--";

/// The separator, if `line` begins the list.
pub fn separator(line: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| {
        let mut cells = line
            .split(separator)
            .map(|it| it.trim_matches(|it| it == '"' || is_blank(it)));
        let is_result = cells.next().is_some_and(|it| {
            let is_bare = it.bytes().all(|it| it.is_ascii_digit());
            solve_of(it).is_ok() && (!is_bare || is_move_count(it))
        });
        // A megaminx's scramble goes on over several lines.
        let goes_on = line.matches('"').count() % 2 == 1;
        let is_date = |it| DateReader::new(&TimeZone::UTC).read(it).is_ok();
        is_result && (goes_on || cells.nth(1).into_iter().chain(cells).any(is_date))
    })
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
    mut lines: Lines<impl BufRead>,
    separator: char,
    zone: &TimeZone,
    sink: &mut ImportSink,
) -> Result<Incoming> {
    let first = lines.next()?.unwrap_or_default();
    let is_spaced = is_spaced(&first, separator);
    lines.put_back(first);
    let (mut solves, mut dates) = (Vec::new(), DateReader::new(zone));
    let repair = |line| without_spaces(line, separator, is_spaced);
    let (mut last_line, mut ends_in_date) = (0, false);
    let (mut has_score, mut are_moves) = (false, None);
    let is_unended = lines.each_row(&mut dialect(separator), repair, |row, line| {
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
