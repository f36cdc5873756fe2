//! Adds to the database what a file has that it lacks. Nothing stored is ever changed.

use rusqlite::{Connection, Result, params};

use super::Incoming;
use super::homes::homes;
use super::known::{Known, Likeness};
use super::spool::Spool;
use crate::store::{sessions, solves};
use crate::timing::SolveKey;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: usize,
    /// The solves that were already stored, or had been deleted here.
    pub known: usize,
    pub new_sessions: usize,
}

pub fn add_missing(file: &Connection, spool: &mut Spool, incoming: &[Incoming]) -> Result<Merged> {
    let mut known = Known::load(file)?;
    let homes = homes(incoming, &sessions::all(file)?, &known);
    let mut is_new: Vec<_> = incoming
        .iter()
        .map(|it| vec![true; it.solves.len()])
        .collect();
    for likeness in Likeness::ALL {
        for ((session, home), is_new) in incoming.iter().zip(&homes).zip(&mut is_new) {
            for (solve, is_new) in session.solves.iter().zip(is_new) {
                *is_new = *is_new && !known.pair(solve, [home.former, home.present], likeness);
            }
        }
    }

    let mut merged = Merged::default();
    let mut keys = first_key(file)?..;
    let mut new_key = || keys.next().unwrap_or_default();
    for ((session, home), is_new) in incoming.iter().zip(homes).zip(is_new) {
        let added = is_new.iter().filter(|&&is_new| is_new).count();
        merged.added += added;
        merged.known += is_new.len() - added;
        let id = match home.present {
            Some(id) => id,
            None if added == 0 && (home.former.is_some() || !is_new.is_empty()) => continue,
            None => {
                merged.new_sessions += 1;
                create(file, new_key(), session)?
            }
        };
        let mut last_place = None;
        for (solve, is_new) in session.solves.iter().zip(is_new) {
            let place = *last_place.insert(solves::place_after(last_place, solve.date));
            if is_new {
                solves::insert(
                    file,
                    SolveKey(new_key()),
                    id,
                    place,
                    &spool.solve(solve.slot, solve.date)?,
                )?;
            }
        }
    }
    Ok(merged)
}

/// Above every stored key, and by a random step: an open window may still hold the keys of a file
/// that this one has replaced.
fn first_key(file: &Connection) -> Result<i64> {
    file.query_one(
        "SELECT max(ifnull((SELECT max(key) FROM solves), 0),
                    ifnull((SELECT max(key) FROM sessions), 0), 0)
                + 1 + (random() & 0xFFFFFFFFFF)",
        [],
        |row| row.get(0),
    )
}

/// Makes a session, and gives its id.
fn create(file: &Connection, key: i64, session: &Incoming) -> Result<i64> {
    let setup = session.setup.clone().unwrap_or_default();
    file.prepare_cached(
        "INSERT INTO sessions (key, name, imported_name, kind, event, options)
         VALUES (?1, ?2, ?2, ?3, ?4, ?5)",
    )?
    .insert(params![
        key,
        session.name,
        session.kind().name(),
        setup.event,
        setup.options
    ])
}
