//! Imports: a file's solves wait in a temporary database, and are then merged in one transaction.

mod destinations;
mod known;
mod merge;
mod temp_solves;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use rusqlite::Connection;

use super::database::{self, Timeouts};
use super::error::{StoreError, StoreFault};
use crate::language::tr;
use crate::timing::{Kind, Solve};
pub use merge::Merged;
use temp_solves::{BatchPlace, TempSolves};

/// A session of a file.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Incoming {
    pub name: String,
    /// What the file says of the session, if anything.
    pub setup: Option<SessionSetup>,
    /// What it was solved on, if the file or the user says.
    pub kind: Option<Kind>,
    /// The id of the session that the user chose for these solves.
    pub target: Option<i64>,
    pub solves: Vec<Staged>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SessionSetup {
    /// As in [`Session::event`](crate::timing::Session::event).
    pub event: Option<String>,
    /// csTimer's settings, as a JSON object.
    pub options: Option<String>,
}

/// The part of an imported solve that is needed to match and order it. The rest waits on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Staged {
    pub date: i64,
    slot: BatchPlace,
    ms: u32,
    scramble: u32,
    has_log: bool,
}

pub struct Staging(TempSolves);

impl Incoming {
    /// Only a virtual cube, or a smart one, logs every solve.
    fn kind(&self) -> Kind {
        let is_logged = !self.solves.is_empty() && self.solves.iter().all(|solve| solve.has_log);
        self.kind
            .unwrap_or(if is_logged { Kind::Virtual } else { Kind::Real })
    }

    /// For the timers that write their solves in no order.
    pub fn sort_by_date(&mut self) {
        self.solves.sort_by_key(|solve| solve.date);
    }
}

impl Staging {
    pub fn new() -> Result<Self, StoreError> {
        TempSolves::new().map(Self).map_err(temp_file_error)
    }

    pub fn add(&mut self, solve: &Solve) -> Result<Staged, StoreError> {
        Ok(Staged {
            date: solve.date,

            slot: self.0.add(solve).map_err(temp_file_error)?,
            ms: solve.ms,
            scramble: fingerprint(&solve.scramble),
            has_log: !solve.log.is_empty(),
        })
    }

    /// Adds to the file at `path` what `incoming` has that it lacks.
    pub fn merge(mut self, path: &Path, incoming: &[Incoming]) -> Result<Merged, StoreError> {
        let add = |file: &Connection| Ok(merge::add_missing(file, &mut self.0, incoming)?);
        database::open_to_write(path, Timeouts::COMMAND)
            .and_then(|file| database::write(&file, add))
            .map_err(|cause| cause.at(path))
    }
}

fn temp_file_error(error: rusqlite::Error) -> StoreError {
    StoreFault::from(error).at(Path::new(&tr!("the import's temporary file")))
}

/// A hash of the scramble that ignores its spacing. It is 0 for none, or for a `-` in its place.
fn fingerprint(scramble: &str) -> u32 {
    let mut hasher = DefaultHasher::new();
    scramble
        .split_whitespace()
        .for_each(|word| word.hash(&mut hasher));
    if !scramble.contains(char::is_alphanumeric) {
        0
    } else {
        (hasher.finish() as u32).max(1)
    }
}
