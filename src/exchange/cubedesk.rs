//! Reads CubeDesk's export: a list of sessions, and one list of all their solves, newest first.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::dates::{FIRST_DATE, LAST_DATE};
use super::limits;
use super::sink::{ImportSink, SessionGroups, event_of, session_of};
use super::values::{quoted, round_within, text_of};
use crate::language::tr;
use crate::store::Incoming;
use crate::timing::{MAX_MS, Penalty, Solve};

/// For the solves that belong to no session.
const DEFAULT_NAME: &str = "CubeDesk";

#[derive(Default)]
pub struct CubeDeskExport {
    pub sessions: Value,
    /// How the reading of the solves went, if the file has any list of them.
    pub outcome: Option<Result<()>>,
    /// A session may hold several puzzles, and becomes one of ours for each. Until
    /// [`finish`](Self::finish) they are named after the puzzle.
    groups: SessionGroups,
    /// The places among `groups` for each of its sessions' ids.
    places: BTreeMap<String, Vec<usize>>,
}

impl CubeDeskExport {
    pub fn add(&mut self, item: &Value, sink: &mut ImportSink) -> Result<()> {
        let staged = sink.add(&solve(item)?)?;
        let id = text_of(item["session_id"].clone(), "session_id")?;
        let puzzle = match text_of(item["cube_type"].clone(), "cube_type")? {
            none if none.is_empty() => "333".to_owned(),
            puzzle => puzzle,
        };
        let new_place = self.groups.sessions.len();
        let place = self.groups.index(&[&id, &puzzle], || {
            self.places.entry(id.clone()).or_default().push(new_place);
            let name = event_of(&puzzle).map_or(&*puzzle, |event| event.name());
            session_of(name.to_owned(), &puzzle)
        })?;
        self.groups.sessions[place].solves.push(staged);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<Incoming>> {
        self.outcome.transpose().context("solves")?;
        let mut listed: Vec<&Value> = self.sessions.as_array().into_iter().flatten().collect();
        limits::check_session_count(listed.len())?;
        listed.sort_by_key(|session| session["order"].as_i64());
        let mut named = Vec::new();
        for session in listed {
            let places = self.places.remove(&text_of(session["id"].clone(), "id")?);
            let name = text_of(session["name"].clone(), "name")?;
            limits::check_name(name.len())?;
            named.push((name, places.unwrap_or_default()));
        }
        named.extend(
            self.places
                .into_values()
                .map(|places| (DEFAULT_NAME.to_owned(), places)),
        );

        let mut groups: HashMap<usize, Incoming> =
            self.groups.sessions.into_iter().enumerate().collect();
        let mut sessions = Vec::new();
        for (name, places) in named {
            for mut session in places.iter().rev().filter_map(|place| groups.remove(place)) {
                session.name = match places.len() {
                    1 => name.clone(),
                    _ => format!("{name} ({})", session.name),
                };
                session.solves.reverse();
                session.sort_by_date();
                sessions.push(session);
            }
            if places.is_empty() {
                sessions.push(Incoming {
                    name,
                    ..Incoming::default()
                });
            }
        }
        Ok(sessions)
    }
}

fn solve(item: &Value) -> Result<Solve> {
    ensure!(
        item.is_object(),
        tr!(
            "expected an object, but found {value}",
            value = quoted(item)
        )
    );
    let penalty = match (is_set(item, "dnf")?, is_set(item, "plus_two")?) {
        (true, _) => Penalty::Dnf,
        (false, true) => Penalty::PLUS_TWO,
        (false, false) => Penalty::None,
    };
    let raw_time = &item["raw_time"];
    let ms = round_within(
        number(raw_time).map(|seconds| seconds * 1000.0),
        MAX_MS.into(),
    );
    let ms = ms.with_context(|| {
        tr!(
            "the raw_time {value} is not seconds from 0 to 1,000 hours",
            value = quoted(raw_time)
        )
    })?;
    let date = |key: &str| match &item[key] {
        Value::Null => Ok(None),
        date => round_within(number(date).map(as_milliseconds), LAST_DATE * 1000)
            .with_context(|| {
                tr!(
                    "the {key} {value} is not milliseconds since 1970",
                    key,
                    value = quoted(date)
                )
            })
            .map(|date| Some(date).filter(|&date| date > 0)),
    };
    let start = date("started_at")?.or(date("ended_at")?.map(|end| (end - ms).max(0)));
    Ok(Solve {
        ms: ms as u32,
        penalty,
        date: start.unwrap_or(0) / 1000,
        scramble: text_of(item["scramble"].clone(), "scramble")?,
        comment: text_of(item["notes"].clone(), "notes")?,
        ..Solve::default()
    })
}

/// CubeDesk writes milliseconds, but files that were converted for it may hold seconds. No number is
/// a date after 1973 and before the year 5000 in both units.
fn as_milliseconds(date: f64) -> f64 {
    let is_seconds = (FIRST_DATE..FIRST_DATE * 1000).contains(&(date as i64));
    if is_seconds { date * 1000.0 } else { date }
}

fn is_set(item: &Value, key: &str) -> Result<bool> {
    let flag = item[key].as_bool().or(item[key].is_null().then_some(false));
    flag.with_context(|| {
        tr!(
            "{key} is {value}, and must be true or false",
            key,
            value = quoted(&item[key])
        )
    })
}

/// Large numbers may have been written as text.
fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}
