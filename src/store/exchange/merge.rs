//! Adds to the database what a file has that it lacks. Nothing stored is ever changed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use rusqlite::{Connection, Result, params};

use super::Incoming;
use super::known::{Known, Likeness};
use crate::store::StoreError;
use crate::store::database::{self, Patience};
use crate::store::{StoredSession, sessions, solves};
use crate::timing::{Kind, SolveKey};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: usize,
    /// The solves that were already stored, or had been deleted here.
    pub known: usize,
    pub new_sessions: usize,
}

/// Merges a file's sessions in one transaction.
pub fn merge(path: &Path, incoming: &[Incoming]) -> Result<Merged, StoreError> {
    database::open_to_write(path, Patience::COMMAND)
        .and_then(|file| database::write(&file, |file| Ok(add_missing(file, incoming)?)))
        .map_err(|fault| fault.at(path))
}

fn add_missing(connection: &Connection, incoming: &[Incoming]) -> Result<Merged> {
    let mut known = Known::load(connection)?;
    let homes = homes(incoming, &sessions::live(connection)?, &known);
    let mut is_new: Vec<Vec<bool>> = incoming
        .iter()
        .map(|it| vec![true; it.solves.len()])
        .collect();
    for likeness in Likeness::ALL {
        for ((session, &home), is_new) in incoming.iter().zip(&homes).zip(&mut is_new) {
            for (solve, is_new) in session.solves.iter().zip(is_new) {
                *is_new = *is_new && !known.pair(solve, home, likeness);
            }
        }
    }

    let mut merged = Merged::default();
    let highest = "SELECT max(0, ifnull(max(key), 0)) FROM solves";
    let mut key = SolveKey(connection.query_one(highest, [], |row| row.get(0))?);
    for ((session, home), is_new) in incoming.iter().zip(homes).zip(is_new) {
        let added = is_new.iter().filter(|&&is_new| is_new).count();
        merged.added += added;
        merged.known += is_new.len() - added;
        let home = match home {
            Some(home) => home,
            None if added == 0 && !is_new.is_empty() => continue,
            None => {
                merged.new_sessions += 1;
                create(connection, session)?
            }
        };
        let mut last_place = None;
        for (solve, is_new) in session.solves.iter().zip(is_new) {
            let place = *last_place.insert(solves::place_after(last_place, solve.date));
            if is_new {
                key.0 += 1;
                solves::insert(connection, key, home, place, solve)?;
            }
        }
    }
    Ok(merged)
}

/// For each session of the file, the stored session that it continues, if any. That is the one
/// with most of its solves, whatever either is called now, or else one of its name.
fn homes(incoming: &[Incoming], stored: &[StoredSession], known: &Known) -> Vec<Option<i64>> {
    let mut claims = Vec::new();
    for (index, session) in incoming.iter().enumerate() {
        let mut shared: BTreeMap<i64, usize> = BTreeMap::new();
        for id in session
            .solves
            .iter()
            .flat_map(|solve| known.sessions_with(solve))
        {
            *shared.entry(id).or_default() += 1;
        }
        let kind = kind_of(session);
        for candidate in stored {
            let shared = shared.get(&candidate.id).copied().unwrap_or(0);
            let is_namesake = is_namesake(session, kind, candidate);
            if shared > 0 || is_namesake {
                claims.push((Reverse((shared, is_namesake)), index, candidate.id));
            }
        }
    }
    claims.sort_unstable();

    let mut homes: Vec<Option<i64>> = incoming.iter().map(|session| session.target).collect();
    let mut taken = HashSet::new();
    for (_, index, id) in claims {
        if homes[index].is_none() && taken.insert(id) {
            homes[index] = Some(id);
        }
    }
    homes
}

fn is_namesake(session: &Incoming, kind: Kind, stored: &StoredSession) -> bool {
    let has_name =
        stored.session.name == session.name || stored.imported_name.as_ref() == Some(&session.name);
    let is_same_sort = |setup: &super::Setup| {
        setup.event == stored.session.event
            && (kind == stored.session.kind || session.solves.is_empty())
    };
    has_name && session.setup.as_ref().is_none_or(is_same_sort)
}

/// csTimer does not say what a session was solved on, but only a virtual cube logs every solve.
fn kind_of(session: &Incoming) -> Kind {
    let is_logged = session.solves.iter().all(|solve| !solve.log.is_empty());
    if is_logged && !session.solves.is_empty() {
        Kind::Virtual
    } else {
        Kind::Real
    }
}

/// Makes a session, and gives its id.
fn create(connection: &Connection, session: &Incoming) -> Result<i64> {
    let setup = session.setup.clone().unwrap_or_default();
    connection
        .prepare_cached(
            "INSERT INTO sessions (key, name, imported_name, kind, event, options)
             VALUES ((SELECT max(0, ifnull(max(key), 0)) + 1 FROM sessions), ?1, ?1, ?2, ?3, ?4)",
        )?
        .insert(params![
            session.name,
            kind_of(session).name(),
            setup.event,
            setup.options
        ])
}
