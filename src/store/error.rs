//! What can go wrong with the data file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::{ErrorCode, ffi};

use crate::language::{Message, message, tr};

/// Why the data file could not be used, and what was lost by that.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe())]
pub struct StoreError {
    pub(super) path: PathBuf,
    pub(super) cause: StoreFault,
    pub(super) lost: Option<Lost>,
}

/// What was never written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lost {
    /// The times of new solves, so that the user can note them down.
    pub times: Vec<String>,
    /// What the user wrote in fewest-moves attempts.
    pub texts: Vec<String>,
    pub has_edits: bool,
    pub has_game: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreFault {
    Full,
    ReadOnly,
    Busy,
    /// The disk gave no answer in the time allowed.
    Slow,
    Damaged(String),
    /// A sound database, but another program's.
    Foreign,
    Newer(i32),
    Io(String),
}

impl StoreError {
    /// Whether the store will never write to this file, so that it must first be moved away.
    pub const fn is_final(&self) -> bool {
        matches!(
            self.cause,
            StoreFault::Damaged(_) | StoreFault::Foreign | StoreFault::Newer(_)
        )
    }

    /// Whether the file is sound, and only another program's lock is in the way.
    pub fn is_locked(&self) -> bool {
        self.cause == StoreFault::Busy
    }

    fn describe(&self) -> String {
        let path = self.path.display();
        let cause = match &self.cause {
            StoreFault::Full => tr!("the disk that holds {path} is full", path),
            StoreFault::ReadOnly => tr!("{path} or its folder is read-only", path),
            StoreFault::Busy => tr!("{path} is locked by another window or program", path),
            StoreFault::Slow => tr!("the disk that holds {path} did not answer in time", path),
            StoreFault::Damaged(detail) => tr!(
                "{path} is damaged ({detail}) and was left as it is: move it away to start afresh",
                path,
                detail
            ),
            StoreFault::Foreign => tr!(
                "{path} is another program's file, and was left as it is",
                path
            ),
            StoreFault::Newer(version) => tr!(
                "{path} is from a newer version of cubeterm (data version {version}) and was left \
                 as it is: update cubeterm to use it",
                path,
                version
            ),
            StoreFault::Io(detail) => tr!("cannot use {path}: {detail}", path, detail),
        };
        let Some(lost) = &self.lost else {
            return cause;
        };
        let (count, times) = (lost.times.len(), lost.times.join(", "));
        let summary = match (count, lost.has_edits, lost.has_game) {
            (1.., _, false) => tr!(
                "could not save {n} solve ({times}): {cause}"
                    | "could not save {n} solves ({times}): {cause}" % count,
                times,
                cause
            ),
            (1.., _, true) => tr!(
                "could not save {n} solve ({times}) and the game: {cause}"
                    | "could not save {n} solves ({times}) and the game: {cause}" % count,
                times,
                cause
            ),
            (0, true, false) => tr!("could not save the changes to your times: {cause}", cause),
            (0, true, true) => tr!(
                "could not save the changes to your times and the game: {cause}",
                cause
            ),
            (0, false, true) => tr!("could not save the game: {cause}", cause),
            (0, false, false) => tr!("could not save the last changes: {cause}", cause),
        };
        [vec![summary], lost.texts.clone()].concat().join("\n\n")
    }
}

impl StoreFault {
    pub fn at(self, path: &Path) -> StoreError {
        StoreError {
            path: path.to_owned(),
            cause: self,
            lost: None,
        }
    }

    /// The cause in a sentence that fits the status line.
    pub const fn sentence(&self) -> Message {
        match self {
            Self::Full => message("Not saving: the disk is full."),
            Self::ReadOnly => message("Not saving: the data folder or file is read-only."),
            Self::Busy | Self::Slow => {
                message("Not saved yet: another program has locked the data file.")
            }
            Self::Damaged(_) => message("Not saving: the data file is damaged."),
            Self::Foreign => message("Not saving: the data file is another program's."),
            Self::Newer(_) => {
                message("Not saving: the data file is from a newer version of cubeterm.")
            }
            Self::Io(_) => {
                message("Not saving: the data file cannot be used, or the disk is full.")
            }
        }
    }
}

impl From<rusqlite::Error> for StoreFault {
    fn from(error: rusqlite::Error) -> Self {
        let os_error = io::Error::last_os_error();
        let detail = match &error {
            rusqlite::Error::SqlInputError { msg, .. } => msg.clone(),
            _ => error.to_string(),
        };
        let rusqlite::Error::SqliteFailure(failure, _) = error else {
            // A table or a value is not what the schema promises.
            return Self::Damaged(detail);
        };
        match failure.code {
            ErrorCode::DiskFull => Self::Full,
            // SQLite does not pass on that a quota or `ulimit -f` was the cause.
            ErrorCode::SystemIoFailure if Self::from(os_error) == Self::Full => Self::Full,
            _ if failure.extended_code.get() == ffi::SQLITE_IOERR_SHMSIZE => Self::Full,
            ErrorCode::ReadOnly | ErrorCode::PermissionDenied => Self::ReadOnly,
            ErrorCode::DatabaseBusy
            | ErrorCode::DatabaseLocked
            | ErrorCode::FileLockingProtocolFailed => Self::Busy,
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown => {
                Self::Damaged(detail)
            }
            _ if failure.extended_code.get() == ffi::SQLITE_IOERR_WRITE => {
                Self::Io(tr!("writing failed, perhaps at a disk quota"))
            }
            ErrorCode::OperationInterrupted => Self::Slow,
            _ => Self::Io(detail),
        }
    }
}

impl From<io::Error> for StoreFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Io(error.to_string()),
        }
    }
}
