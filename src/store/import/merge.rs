//! Adds to the database what a file has that it lacks. Nothing stored is ever changed.

use rusqlite::{Connection, Result, params};

use super::Incoming;
use super::destinations::destinations;
use super::known::Known;
use super::temp_solves::TempSolves;
use crate::store::{sessions, solves};
use crate::timing::SolveKey;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: usize,
    /// The solves that were already stored, or had been deleted here.
    pub known: usize,
    pub new_sessions: usize,
}

pub fn add_missing(
    file: &Connection,
    temp_solves: &mut TempSolves,
    incoming: &[Incoming],
) -> Result<Merged> {
    let known = Known::load(file, incoming)?;
    let destinations = destinations(incoming, &sessions::all(file)?, &known);
    let is_new = known.find_new(incoming, &destinations);
    let mut rest = &is_new[..];
    let mut merged = Merged::default();
    let mut keys = first_key(file)?..;
    let mut new_key = || keys.next().unwrap_or_default();
    for (session, destination) in incoming.iter().zip(destinations) {
        let is_new;
        (is_new, rest) = rest.split_at(session.solves.len());
        let added = is_new.iter().filter(|&&is_new| is_new).count();
        merged.added += added;
        merged.known += is_new.len() - added;
        let id = match destination.present {
            Some(id) => id,
            None if added == 0 && (destination.holder.is_some() || !is_new.is_empty()) => continue,
            None => {
                merged.new_sessions += 1;
                create(file, new_key(), session)?
            }
        };
        let mut last_place = None;
        for (solve, &is_new) in session.solves.iter().zip(is_new) {
            let place = *last_place.insert(solves::place_after(last_place, solve.date));
            if is_new {
                solves::insert(
                    file,
                    SolveKey(new_key()),
                    id,
                    place,
                    &temp_solves.solve(solve.slot, solve.date)?,
                )?;
            }
        }
    }
    Ok(merged)
}

/// A key above every stored key. The gap is random, so that the new keys differ from those that an
/// open window may still hold from a file that has since been replaced.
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
