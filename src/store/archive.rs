//! The recorded solves as they stood at one moment, for the commands that only read.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::database;
use super::error::{Fault, StoreError};
use super::solves::{self, SOLVE_COLUMNS, StoredSession};
use crate::timing::{Solve, Table};

pub struct Archive {
    path: PathBuf,
    /// Inside a transaction that is never committed. There is none if there is no file.
    connection: Option<Connection>,
    sessions: Vec<StoredSession>,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let open = || {
            let connection = database::open_to_read(path, Duration::from_secs(10))?;
            let mut sessions = Vec::new();
            if let Some(connection) = &connection {
                connection.execute_batch("BEGIN")?;
                sessions = solves::sessions(connection)?;
            }
            Ok(Self {
                path: path.to_owned(),
                connection,
                sessions,
            })
        };
        open().map_err(|fault: Fault| fault.at(path))
    }

    /// Every session, oldest first.
    pub fn sessions(&self) -> &[StoredSession] {
        &self.sessions
    }

    pub fn table(&self, session: &StoredSession) -> Result<Table, StoreError> {
        let Some(connection) = &self.connection else {
            return Ok(Table::default());
        };
        solves::table(connection, session.session.key).map_err(|error| self.error(error))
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
        Fault::from(error).at(&self.path)
    }
}
