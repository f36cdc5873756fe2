//! The answers to the logbook's questions.

use std::collections::HashMap;

use rusqlite::{Connection, Result};

use super::{StoredSession, sessions, solves};
use crate::timing::{Bests, Drill, Precision, Reply, Request, SessionKey, Table};

/// More than the tallest window lists, with their averages.
const NEWEST_SOLVES: i64 = 100;

/// Answers from the file, or as an empty one would if there is none yet.
pub fn answer(file: Option<&Connection>, request: &Request) -> Result<Reply> {
    Ok(match *request {
        Request::ListSessions => Reply::Sessions(or_empty(file.map(sessions::listing))?),
        Request::LoadNewest(key) => {
            let newest = |file| solves::newest_rows(file, key, NEWEST_SOLVES);
            Reply::Newest(key, or_empty(file.map(newest))?)
        }
        Request::LoadSession(key, rules) => {
            let rows = or_empty(file.map(|file| solves::rows(file, key)))?;
            Reply::Session(key, Some(Box::new(Table::new(rows, rules))))
        }
        Request::LoadSolve(key) => match or_empty(file.map(|file| solves::solve(file, key)))? {
            Some(solve) => Reply::Solve(key, Box::new(solve)),
            None => failure(request),
        },
        Request::LoadBests(precision) => {
            Reply::Bests(or_empty(file.map(|file| bests(file, precision)))?)
        }
        Request::LoadDrills => Reply::Drills(or_empty(file.map(drills))?),
        Request::LoadPreferences => Reply::Preferences(or_empty(file.map(preferences))?),
        Request::Edit(..) | Request::ClaimAttempt { .. } => failure(request),
    })
}

/// The answer when what was asked for is missing or cannot be read.
pub fn failure(request: &Request) -> Reply {
    match *request {
        Request::LoadSession(key, _) => Reply::Session(key, None),
        _ => Reply::Failed(request.clone()),
    }
}

fn or_empty<T: Default>(read: Option<Result<T>>) -> Result<T> {
    read.transpose().map(Option::unwrap_or_default)
}

fn bests(file: &Connection, precision: Precision) -> Result<HashMap<SessionKey, Bests>> {
    let of_session = |StoredSession { session, .. }| {
        let table = Table::new(solves::rows(file, session.key)?, session.rules(precision));
        Ok((session.key, table.stats().bests()))
    };
    sessions::live(file)?.into_iter().map(of_session).collect()
}

fn drills(file: &Connection) -> Result<Vec<Drill>> {
    file.prepare(
        "SELECT case_set, case_name, kind, date, ms, recognition_ms, failed
         FROM drills ORDER BY id",
    )?
    .query_map([], |row| {
        let (set, case, kind, date, ms, recognition_ms, is_failed) = row.try_into()?;
        Ok(Drill {
            set,
            case,
            kind,
            date,
            ms,
            recognition_ms,
            is_failed,
        })
    })?
    .collect()
}

fn preferences(file: &Connection) -> Result<HashMap<String, String>> {
    file.prepare("SELECT name, value FROM preferences")?
        .query_map([], |row| row.try_into())?
        .collect()
}
