//! Reads Cubeast's CSV, which has over a hundred columns and its newest solve first.

use std::io::BufRead;

use anyhow::{Context, Result, bail};
use csv::StringRecord;
use jiff::tz::TimeZone;

use super::cells::whole_number;
use super::dates::DateReader;
use super::rows::{
    Lines, SEPARATORS, cell, column_names, dialect, is_spaced, plain_name, without_spaces,
    wrong_cell_count,
};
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

pub struct Header {
    separator: char,
    is_spaced: bool,
    names: Vec<String>,
}

impl Header {
    pub fn read(line: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let header = Self {
                separator,
                is_spaced: is_spaced(line, separator),
                names: column_names(line, separator),
            };
            let needed = ["date", "dnf", "time", "timer_time"];
            needed
                .iter()
                .all(|it| header.column(it).is_some())
                .then_some(header)
        })
    }

    fn column(&self, name: &str) -> Option<usize> {
        let name = plain_name(name);
        self.names.iter().position(|it| *it == name)
    }

    fn cell<'a>(&self, row: &'a StringRecord, name: &str) -> &'a str {
        self.column(name).map_or("", |at| cell(row, at))
    }

    pub fn read_rows(
        &self,
        lines: Lines<impl BufRead>,
        zone: &TimeZone,
        sink: &mut ImportSink,
    ) -> Result<Vec<Incoming>> {
        let (mut groups, mut dates) = (SessionGroups::default(), DateReader::new(zone));
        let repair = |line| without_spaces(line, self.separator, self.is_spaced);
        lines.each_row(&mut dialect(self.separator), repair, |row, _| {
            let width = self
                .names
                .iter()
                .rposition(|it| !it.is_empty())
                .unwrap_or(0)
                + 1;
            if row.len() < width || (width..row.len()).any(|at| !cell(row, at).is_empty()) {
                return Err(wrong_cell_count(width, row));
            }
            if plain_name(self.cell(row, "dnf")) == "dnf" {
                return Ok(());
            }
            let staged = sink.add(&self.solve(row, &mut dates)?)?;
            let name = Some(self.cell(row, "session_name")).filter(|it| !it.is_empty());
            let name = name.unwrap_or(DEFAULT_NAME).to_owned();
            // Its moves are a smart cube's.
            let session = groups.index([name.clone(), String::new()], || Incoming {
                kind: Some(Kind::Real),
                ..session_of(name, Event::Cube3.id())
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

    fn solve(&self, row: &StringRecord, dates: &mut DateReader) -> Result<Solve> {
        let [first, second] = PENALTIES.map(|it| self.is_set(row, it).map(u8::from));
        let plus = Penalty::plus(first? + second?);
        let is_dnf = self.is_set(row, "dnf")?;
        // `time` includes the penalties, and a DNF may have no time at all.
        let total = self
            .ms(row, "time")?
            .map(|ms| ms.saturating_sub(plus.added_ms()));
        let ms = self
            .ms(row, "timer_time")?
            .or(total)
            .or(is_dnf.then_some(0));
        Ok(Solve {
            ms: ms.with_context(|| tr!("the solve is not a DNF, but has no time"))?,
            penalty: if is_dnf { Penalty::Dnf } else { plus },
            date: dates.read(self.cell(row, "date"))?,
            scramble: self.cell(row, "scramble").to_owned(),
            comment: self.cell(row, "description").to_owned(),
            log: self
                .cell(row, "solution")
                .replace('[', "@")
                .replace(']', ""),
            ..Solve::default()
        })
    }

    fn is_set(&self, row: &StringRecord, key: &str) -> Result<bool> {
        match &*self.cell(row, key).to_ascii_lowercase() {
            "true" => Ok(true),
            "false" | "" => Ok(false),
            other => bail!(tr!(
                "{key} is {value}, and must be true or false",
                key,
                value = excerpt(other)
            )),
        }
    }

    fn ms(&self, row: &StringRecord, name: &str) -> Result<Option<u32>> {
        let read = |value: &str| {
            let ms = whole_number(value).and_then(|it| u32::try_from(it).ok());
            ms.filter(|&ms| ms <= MAX_MS).with_context(|| {
                tr!(
                    "the time {value} is not milliseconds from 0 to 1,000 hours",
                    value = excerpt(value)
                )
            })
        };
        Some(self.cell(row, name))
            .filter(|it| !it.is_empty())
            .map(read)
            .transpose()
    }
}
