//! The SQL for each edit of the logbook.

use std::path::Path;

use rusqlite::{Connection, Result, ToSql, params};

use super::database::{self, Timeouts};
use super::{Snapshot, StoreError, StoredSession, attempt, sessions, solves};
use crate::timing::{Edit, Transfer};

/// Makes all of a command's edits or none, and returns when they are on disk.
///
/// `plan` chooses the edits from the stored sessions. It is called before the file is opened for
/// writing, so that an error creates no file, and then again under the lock.
pub fn edit<E: From<StoreError>>(
    path: &Path,
    mut plan: impl FnMut(&[StoredSession]) -> Result<Vec<Edit>, E>,
) -> Result<(), E> {
    plan(Snapshot::open(path)?.sessions())?;
    let change = |file: &Connection| match plan(&sessions::live(file)?) {
        Ok(edits) => Ok(Ok(edits.iter().try_for_each(|edit| apply(file, edit))?)),
        Err(refusal) => Ok(Err(refusal)),
    };
    database::open_to_write(path, Timeouts::COMMAND)
        .and_then(|file| database::write(&file, change))
        .map_err(|cause| cause.at(path))?
}

/// Makes an edit. Making it twice is harmless, so a write that may have failed can be retried.
/// What is deleted keeps its row, for undo and so that no import brings it back.
pub fn apply(connection: &Connection, edit: &Edit) -> Result<()> {
    let run = |sql: &str, values: &[&dyn ToSql]| {
        connection.prepare_cached(sql)?.execute(values).map(drop)
    };
    let revive = "UPDATE sessions SET deleted = 0, merged_into = NULL WHERE key = ? AND deleted";
    match edit {
        Edit::CreateSession(it) => run(
            "INSERT INTO sessions (key, name, kind, event) VALUES (?, ?, ?, ?)
             ON CONFLICT DO NOTHING",
            params![it.key.0, it.name, it.kind.name(), it.event],
        ),
        Edit::RenameSession(key, name) => run("UPDATE sessions SET name = ? WHERE key = ?", params![name, key.0]),
        Edit::SetKind(key, kind) => run("UPDATE sessions SET kind = ? WHERE key = ?", params![kind.name(), key.0]),
        Edit::SetEvent(key, code) => run("UPDATE sessions SET event = ? WHERE key = ?", params![code, key.0]),
        Edit::UseSession(key) => run(
            "UPDATE sessions SET in_use = (SELECT max(in_use) + 1 FROM sessions) WHERE key = ?",
            params![key.0],
        ),
        Edit::OrderSessions(order) => sessions::reorder(connection, order),
        Edit::DeleteSession(key) => run("UPDATE sessions SET deleted = 1 WHERE key = ?", params![key.0]),
        Edit::RestoreSession { session, index } => {
            run(revive, params![session.key.0])?;
            sessions::restore_rank(connection, session.key, *index)
        }
        Edit::Merge(transfer) => merge(connection, transfer),
        Edit::Unmerge(transfer) => unmerge(connection, transfer),
        Edit::MoveSolves(Transfer { to, rows, .. }) => rows.iter().try_for_each(|row| {
            run(revive, params![to.0])?;
            run(
                "UPDATE solves SET session = id FROM sessions WHERE sessions.key = ? AND solves.key = ?",
                params![to.0, row.key.0],
            )
        }),
        Edit::AddSolve { session, key, solve } => {
            // Another window may have deleted the session, and the solve must not vanish with it.
            run(revive, params![session.0])?;
            let (id, last_place) = connection
                .prepare_cached(
                    "SELECT id,
                         (SELECT max(place) FROM solves WHERE session = id AND solves.deleted = 0)
                     FROM sessions WHERE key = ?",
                )?
                .query_one([session.0], |row| row.try_into())?;
            let place = solves::place_after(last_place, solve.date);
            solves::insert(connection, *key, id, place, solve)
        }
        Edit::SetPenalty(key, penalty) => run("UPDATE solves SET penalty = ? WHERE key = ?", params![penalty.code(), key.0]),
        Edit::SetTime(key, ms) => run(
            "UPDATE solves SET ms = ?1, original_ms = nullif(ifnull(original_ms, ms), ?1)
             WHERE key = ?2",
            params![ms, key.0],
        ),
        Edit::SetComment(key, comment) => run("UPDATE solves SET comment = ? WHERE key = ?", params![comment, key.0]),
        Edit::Delete(key) => run("UPDATE solves SET deleted = 1 WHERE key = ?", params![key.0]),
        Edit::Restore { row, .. } => run("UPDATE solves SET deleted = 0 WHERE key = ?", params![row.key.0]),
        Edit::AddDrill(key, it) => run(
            "INSERT INTO drills (key, case_set, case_name, kind, date, ms, recognition_ms, failed)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET failed = excluded.failed",
            params![key, it.set, it.case, it.kind.name(), it.date, it.ms, it.recognition_ms, it.is_failed],
        ),
        Edit::SetPreference(name, value) => run("REPLACE INTO preferences VALUES (?, ?)", params![name, value]),
        Edit::SaveAttempt(None) => run("DELETE FROM preferences WHERE name = ?", params![attempt::KEY]),
        Edit::SaveAttempt(Some(saved)) => run("REPLACE INTO preferences VALUES (?, ?)", params![attempt::KEY, serde_json::to_string(saved).ok()]),
    }
}

fn merge(connection: &Connection, transfer: &Transfer) -> Result<()> {
    let Some((from, to)) = ids(connection, transfer)? else {
        return Ok(());
    };
    connection.execute(
        "INSERT OR IGNORE INTO merged_solves SELECT session, key FROM solves WHERE session = ?",
        [from],
    )?;
    connection.execute(
        "UPDATE solves SET session = ? WHERE session = ?",
        [to, from],
    )?;
    connection.execute(
        "UPDATE sessions SET merged_into = ? WHERE id = ?",
        [to, from],
    )?;
    connection.execute(
        "UPDATE sessions SET deleted = 0, merged_into = NULL WHERE id = ?",
        [to],
    )?;
    Ok(())
}

fn unmerge(connection: &Connection, transfer: &Transfer) -> Result<()> {
    let Some((from, _)) = ids(connection, transfer)? else {
        return Ok(());
    };
    connection.execute(
        "UPDATE solves SET session = ?1
         WHERE key IN (SELECT solve FROM merged_solves WHERE session = ?1)",
        [from],
    )?;
    connection.execute("DELETE FROM merged_solves WHERE session = ?", [from])?;
    Ok(())
}

/// The ids of both sessions, which are missing if the file has been replaced.
fn ids(connection: &Connection, transfer: &Transfer) -> Result<Option<(i64, i64)>> {
    let (from, to): (Option<i64>, Option<i64>) = connection.query_one(
        "SELECT (SELECT id FROM sessions WHERE key = ?), (SELECT id FROM sessions WHERE key = ?)",
        [transfer.from.0, transfer.to.0],
        |row| row.try_into(),
    )?;
    Ok(from.zip(to))
}
