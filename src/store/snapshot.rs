//! The recorded solves as they stood at one moment, for the commands that only read.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::database;
use super::error::{StoreError, StoreFault};
use super::sessions::{self, StoredSession};
use super::solves::{self, SOLVE_COLUMNS};
use crate::timing::{Precision, SessionKey, Solve, SolveKey, Table};

const LONGEST_LOCK: Duration = Duration::from_secs(10);

/// How many solves [`each_logged_solve`] reads before it closes the file again.
const BATCH_SIZE: usize = 1000;

pub struct Snapshot {
    path: PathBuf,
    /// An open read transaction, which keeps the snapshot. There is none if there is no file.
    connection: Option<Connection>,
    sessions: Vec<StoredSession>,
}

impl Snapshot {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let open = || {
            let mut connection = database::open_to_read(path, LONGEST_LOCK)?;
            let mut sessions = Vec::new();
            if let Some(connection) = &mut connection {
                database::remove_wal_on_close(connection, path)?;
                connection.execute_batch("BEGIN")?;
                sessions = sessions::live(connection)?;
            }
            Ok(Self {
                path: path.to_owned(),
                connection,
                sessions,
            })
        };
        open().map_err(|cause: StoreFault| cause.at(path))
    }

    /// Every session, in the order of the app's list.
    pub fn sessions(&self) -> &[StoredSession] {
        &self.sessions
    }

    pub fn table(&self, stored: &StoredSession, precision: Precision) -> Result<Table, StoreError> {
        let Some(connection) = &self.connection else {
            return Ok(Table::default());
        };
        let rows = solves::rows(connection, stored.session.key).map_err(|it| self.error(it))?;
        Ok(Table::new(rows, stored.session.rules(precision)))
    }

    /// Hands over the session's solves after the first `skip`, in order, with their numbers from 1.
    pub fn each_solve<E: From<StoreError>>(
        &self,
        session: &StoredSession,
        skip: usize,
        mut visit: impl FnMut(usize, Solve) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(connection) = &self.connection else {
            return Ok(());
        };
        let sql = format!(
            "SELECT {SOLVE_COLUMNS} FROM solves WHERE session = ? AND deleted = 0
             ORDER BY place LIMIT -1 OFFSET ?"
        );
        let mut query = connection
            .prepare(&sql)
            .map_err(|error| self.error(error))?;
        let rows = query.query_map([session.id, skip as i64], solves::read_solve);
        for (number, solve) in (skip + 1..).zip(rows.map_err(|error| self.error(error))?) {
            visit(number, solve.map_err(|error| self.error(error))?)?;
        }
        Ok(())
    }

    fn error(&self, error: rusqlite::Error) -> StoreError {
        StoreFault::from(error).at(&self.path)
    }
}

/// Hands over a session's solves that have a move log, oldest first, until `visit` breaks off.
/// It waits for the disk, so it belongs on a worker thread. The file is closed while `visit` runs,
/// because quitting with it open would leave the `-wal` file behind.
pub fn each_logged_solve(
    path: &Path,
    session: SessionKey,
    mut visit: impl FnMut(SolveKey, Solve) -> ControlFlow<()>,
) -> Result<(), StoreError> {
    let mut read = || {
        let open = || database::open_to_read(path, LONGEST_LOCK);
        let keys = open()?.map(|file| solves::keys_with_logs(&file, session));
        for keys in keys.transpose()?.unwrap_or_default().chunks(BATCH_SIZE) {
            let Some(file) = open()? else { break };
            let batch = keys
                .iter()
                .map(|&key| Ok(solves::solve(&file, key)?.map(|it| (key, it))));
            let batch = batch.collect::<rusqlite::Result<Vec<_>>>()?;
            drop(file);
            if batch
                .into_iter()
                .flatten()
                .any(|(key, solve)| visit(key, solve).is_break())
            {
                break;
            }
        }
        Ok(())
    };
    read().map_err(|cause: StoreFault| cause.at(path))
}
