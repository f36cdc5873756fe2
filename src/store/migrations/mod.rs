//! Brings a file of any released version up to this one.
//!
//! A migration that has been released never changes: a new one goes at the end of the list.

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::error::StoreFault;
use crate::language::tr;

/// The scripts that make each version of the one before it, beginning with an empty file.
const MIGRATIONS: &[&[&str]] = &[
    &[include_str!("1.sql")],
    &[include_str!("2-times.sql"), include_str!("2-game.sql")],
    &[include_str!("3.sql")],
];

pub const VERSION: i32 = MIGRATIONS.len() as i32;
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"cube");

/// The file's version, which is 0 while it is empty. Any file that is not ours to use is refused.
pub fn version(connection: &Connection) -> Result<i32, StoreFault> {
    let marks: (i32, i32, i64) = connection
        .prepare_cached(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
        )?
        .query_one([], |row| row.try_into())?;
    match marks {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1..=VERSION, _) => Ok(version),
        (APPLICATION_ID, version, _) if version > VERSION => Err(StoreFault::Newer(version)),
        (APPLICATION_ID, version, _) => {
            Err(StoreFault::Damaged(tr!("data version {version}", version)))
        }
        _ => Err(StoreFault::Foreign),
    }
}

/// Locks the file for writing once it is of this version. Each migration is its own transaction.
pub fn begin(connection: &Connection) -> Result<Transaction<'_>, StoreFault> {
    loop {
        let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
        // Another window may have migrated the file meanwhile, so read the version under the lock.
        let found = version(connection)?;
        let Some(scripts) = MIGRATIONS.get(found as usize) else {
            return Ok(transaction);
        };
        for script in *scripts {
            connection.execute_batch(script)?;
        }
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", found + 1)?;
        transaction.commit()?;
    }
}

/// A migrated copy of an older file, which itself stays as it is and may be read-only.
pub fn migrated_copy(older: &Connection) -> Result<Connection, StoreFault> {
    // With no name, SQLite keeps what outgrows its cache in a temporary file.
    let mut copy = Connection::open("")?;
    if Backup::new(older, &mut copy)?.step(-1)? != StepResult::Done {
        return Err(StoreFault::Busy);
    }
    begin(&copy)?.commit()?;
    Ok(copy)
}
