//! The unfinished fewest-moves attempt, and the lock by which one window has it at a time.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use rusqlite::Connection;

use crate::timing::{Claim, SavedAttempt};

/// Its name among the preferences.
pub const KEY: &str = "fewest-moves attempt";

/// The system lets the lock go when its window ends, however it ends.
#[derive(Default)]
pub struct AttemptLock {
    file: Option<File>,
    /// Whether this window's attempt is over, though the disk may not have that yet.
    pub is_over: bool,
}

impl AttemptLock {
    pub fn claim(&mut self, path: &Path, database: Option<&Connection>, is_new: bool) -> Claim {
        let is_known_to_be_over = self.is_over;
        let saved = || database.filter(|_| !is_known_to_be_over).and_then(read);
        if !is_new && saved().is_none() {
            return Claim::NothingSaved;
        }
        if self.file.is_none() {
            let _ = path.parent().map(fs::create_dir_all);
            // Where no file can be made or locked, no other window can save an attempt either.
            let file = File::create(path.with_file_name("attempt.lock")).ok();
            if let Some(Err(TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock) {
                return if is_new {
                    Claim::Taken
                } else {
                    Claim::NothingSaved
                };
            }
            self.file = file;
        }
        self.is_over = false;
        // It is read again, as its last owner may have written until just now.
        match saved() {
            Some(saved) => Claim::Unfinished(Box::new(saved)),
            None if is_new => Claim::Granted,
            None => {
                self.file = None;
                Claim::NothingSaved
            }
        }
    }

    /// Notes that every edit is on disk.
    pub fn written(&mut self) {
        if std::mem::take(&mut self.is_over) {
            self.file = None;
        }
    }
}

fn read(database: &Connection) -> Option<SavedAttempt> {
    let query = "SELECT value FROM preferences WHERE name = ?";
    let json: String = database.query_one(query, [KEY], |row| row.get(0)).ok()?;
    serde_json::from_str(&json).ok()
}
