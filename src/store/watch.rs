//! Notices when another window or program changes the data file.
//!
//! Only metadata is read. Opening and closing the file would release SQLite's POSIX locks on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use file_id::FileId;

use super::database;

const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub struct FileWatcher {
    path: PathBuf,
    /// There is none while nothing is stored.
    known: Option<FileState>,
    last_check: Instant,
}

#[derive(PartialEq, Eq)]
struct FileState {
    id: Option<FileId>,
    database: Stamp,
    /// Readers make and remove an empty `-wal` file, so an empty one counts as none.
    wal: Option<Stamp>,
}

/// A file's length and the time of its last change.
type Stamp = (u64, Option<SystemTime>);

impl FileWatcher {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            known: FileState::of(path),
            last_check: Instant::now(),
        }
    }

    pub fn next_check(&self) -> Instant {
        self.last_check + CHECK_INTERVAL
    }

    /// Says whether the file has changed since the last call, and remembers how it is now.
    pub fn check(&mut self) -> bool {
        self.last_check = Instant::now();
        std::mem::replace(&mut self.known, FileState::of(&self.path)) != self.known
    }
}

impl FileState {
    fn of(path: &Path) -> Option<Self> {
        Some(Self {
            id: database::file_id(path),
            database: stamp(path)?,
            wal: stamp(&database::wal_path(path)),
        })
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok().filter(|file| file.len() > 0)?;
    Some((file.len(), file.modified().ok()))
}
