//! Reads Cubeast's CSV, which has over a hundred columns and its newest solve first.

use std::convert::identity;

use anyhow::{Context, Result, bail};
use csv::StringRecord;
use jiff::tz::TimeZone;

use super::cells::whole_number;
use super::dates::DateReader;
use super::rows::{Header, LineReader, cell, check_width, plain_name};
use super::sink::{ImportSink, SessionGroups, session_of};
use crate::language::tr;
use crate::scramble::Event;
use crate::store::Incoming;
use crate::text::excerpt;
use crate::timing::{Kind, MAX_MS, Penalty, Solve};

/// For the solves that belong to no session.
const DEFAULT_NAME: &str = "Cubeast";
const PENALTIES: [&str; 2] = [
    "one_turn_away_two_second_penalty",
    "inspection_two_second_penalty",
];
const NEEDED: [&str; 4] = ["date", "dnf", "time", "timer_time"];
const TEXTS: [&str; 4] = ["session_name", "scramble", "description", "solution"];

struct Row<'a> {
    columns: &'a [(&'a str, usize)],
    cells: &'a StringRecord,
}

pub fn is_header(header: &Header) -> bool {
    (NEEDED.iter()).all(|name| header.names.contains(&plain_name(name)))
}

pub fn read(
    header: &Header,
    lines: LineReader,
    zone: &TimeZone,
    sink: &mut ImportSink,
) -> Result<Vec<Incoming>> {
    let (mut groups, mut dates) = (SessionGroups::default(), DateReader::new(zone));
    let used = NEEDED.into_iter().chain(PENALTIES).chain(TEXTS);
    let columns =
        &Vec::from_iter(used.filter_map(|name| Some((name, header.column(&[&plain_name(name)])?))));
    let last_used = columns.iter().map(|&(_, at)| at).max().unwrap_or(0);
    lines.each_row(header.dialect, identity, |cells, _| {
        // Real rows end before the header does.
        check_width(cells, last_used, header.names.len())?;
        let row = Row { columns, cells };
        if plain_name(row.cell("dnf")) == "dnf" {
            return Ok(());
        }
        let staged = sink.add(&row.solve(&mut dates)?)?;
        let name = Some(row.cell("session_name")).filter(|name| !name.is_empty());
        let name = name.unwrap_or(DEFAULT_NAME);
        // Its moves are a smart cube's.
        let session = groups.index(&[name], || Incoming {
            kind: Some(Kind::Real),
            ..session_of(name.to_owned(), Event::Cube3.id())
        })?;
        groups.sessions[session].solves.push(staged);
        Ok(())
    })?;
    for session in &mut groups.sessions {
        session.solves.reverse();
        session.sort_by_date();
    }
    Ok(groups.sessions)
}

impl Row<'_> {
    fn cell(&self, wanted: &str) -> &str {
        let column = self.columns.iter().find(|(name, _)| *name == wanted);
        column.map_or("", |&(_, at)| cell(self.cells, at))
    }

    fn solve(&self, dates: &mut DateReader) -> Result<Solve> {
        let [first, second] = PENALTIES.map(|name| self.is_set(name).map(u8::from));
        let (plus, is_dnf) = (Penalty::plus(first? + second?), self.is_set("dnf")?);
        // `time` includes the penalties, and a DNF may have no time at all.
        let total = self
            .ms("time")?
            .map(|ms| ms.saturating_sub(plus.added_ms()));
        let ms = self.ms("timer_time")?.or(total).or(is_dnf.then_some(0));
        Ok(Solve {
            ms: ms.with_context(|| tr!("the solve is not a DNF, but has no time"))?,
            penalty: if is_dnf { Penalty::Dnf } else { plus },
            date: dates.read(self.cell("date"))?,
            scramble: self.cell("scramble").to_owned(),
            comment: self.cell("description").to_owned(),
            log: self.cell("solution").replace('[', "@").replace(']', ""),
            ..Solve::default()
        })
    }

    fn is_set(&self, key: &str) -> Result<bool> {
        match &*self.cell(key).to_ascii_lowercase() {
            "true" => Ok(true),
            "false" | "" => Ok(false),
            other => bail!(tr!(
                "{key} is {value}, and must be true or false",
                key,
                value = excerpt(other)
            )),
        }
    }

    fn ms(&self, name: &str) -> Result<Option<u32>> {
        let read = |value: &str| {
            let ms = whole_number(value).and_then(|ms| u32::try_from(ms).ok());
            ms.filter(|&ms| ms <= MAX_MS).with_context(|| {
                tr!(
                    "the time {value} is not milliseconds from 0 to 1,000 hours",
                    value = excerpt(value)
                )
            })
        };
        Some(self.cell(name))
            .filter(|value| !value.is_empty())
            .map(read)
            .transpose()
    }
}
