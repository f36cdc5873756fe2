//! Keeps an import's solves in a temporary database. They are stored in batches, because a row for
//! each solve would double the time of an import.

use std::mem;

use rusqlite::{Connection, Error, Result};
use serde::Deserialize;

use crate::timing::{Penalty, Solve};

const BATCH_BYTES: usize = 16 << 10;

/// Where a solve is in the temporary database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchPlace {
    batch: u32,
    offset: u32,
}

pub struct TempSolves {
    file: Connection,
    /// The number of the batch that is being filled, and its solves as JSON.
    filling: (u32, Vec<u8>),
    /// The batch that was read last.
    read: Option<(u32, Vec<u8>)>,
}

impl TempSolves {
    pub fn new() -> Result<Self> {
        // With no name, SQLite keeps what outgrows its cache in a temporary file.
        let file = Connection::open("")?;
        file.execute_batch(
            "PRAGMA journal_mode = OFF; BEGIN;
             CREATE TABLE batches (number INTEGER PRIMARY KEY, solves BLOB)",
        )?;
        Ok(Self {
            file,
            filling: (0, Vec::new()),
            read: None,
        })
    }

    /// Keeps all of a solve but its date.
    pub fn add(&mut self, solve: &Solve) -> Result<BatchPlace> {
        let (batch, bytes) = &mut self.filling;
        if bytes.len() >= BATCH_BYTES {
            let mut insert = self
                .file
                .prepare_cached("INSERT INTO batches VALUES (?, ?)")?;
            insert.execute((*batch, mem::take(bytes)))?;
            *batch += 1;
        }
        let slot = BatchPlace {
            batch: *batch,
            offset: bytes.len() as u32,
        };
        let Solve {
            ms,
            penalty,
            date: _,
            scramble,
            comment,
            phases,
            log,
            extras,
        } = solve;
        serde_json::to_writer(
            bytes,
            &(ms, penalty.code(), scramble, comment, phases, log, extras),
        )
        .map_err(json_error)?;
        Ok(slot)
    }

    pub fn solve(&mut self, BatchPlace { batch, offset }: BatchPlace, date: i64) -> Result<Solve> {
        let (_, bytes) = match &mut self.read {
            _ if batch == self.filling.0 => &self.filling,
            Some(read) if read.0 == batch => &*read,
            read => {
                let mut query = self
                    .file
                    .prepare_cached("SELECT solves FROM batches WHERE number = ?")?;
                &*read.insert((batch, query.query_one([batch], |row| row.get(0))?))
            }
        };
        let mut json = serde_json::Deserializer::from_slice(&bytes[offset as usize..]);
        let (ms, code, scramble, comment, phases, log, extras) =
            Deserialize::deserialize(&mut json).map_err(json_error)?;
        let penalty = Penalty::from_code(code).unwrap_or_default();
        Ok(Solve {
            ms,
            penalty,
            date,
            scramble,
            comment,
            phases,
            log,
            extras,
        })
    }
}

fn json_error(error: serde_json::Error) -> Error {
    Error::ToSqlConversionFailure(error.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solves_come_back_from_any_batch_in_any_order() {
        let mut temp_solves = TempSolves::new().unwrap();
        let solve = |ms: u32| Solve::timed(ms, Penalty::Dnf, 0, &"R \"é\"\n".repeat(ms as usize));
        let slots = Vec::from_iter((0..200).map(|ms| temp_solves.add(&solve(ms)).unwrap()));
        assert!(slots[199].batch > 3);
        for ms in (0..200).map(|number| number * 37 % 200) {
            assert_eq!(temp_solves.solve(slots[ms as usize], 0), Ok(solve(ms)));
        }
    }
}
