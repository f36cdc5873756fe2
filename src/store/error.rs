//! What can go wrong with the data file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::{ErrorCode, ffi};

/// A fault, with the file that it concerns and what it cost.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe())]
pub struct StoreError {
    pub(super) path: PathBuf,
    pub(super) fault: Fault,
    /// What was never written, such as `the game`.
    pub(super) unsaved: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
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
            self.fault,
            Fault::Damaged(_) | Fault::Foreign | Fault::Newer(_)
        )
    }

    /// Whether the file is sound, and only another program's lock is in the way.
    pub fn is_locked(&self) -> bool {
        self.fault == Fault::Busy
    }

    fn describe(&self) -> String {
        let path = self.path.display();
        let cause = match &self.fault {
            Fault::Full => format!("the disk that holds {path} is full"),
            Fault::ReadOnly => format!("{path} or its folder is read-only"),
            Fault::Busy => format!("{path} is locked by another window or program"),
            Fault::Slow => format!("the disk that holds {path} did not answer in time"),
            Fault::Damaged(how) => format!(
                "{path} is damaged ({how}) and was left as it is: move it away to start afresh"
            ),
            Fault::Foreign => format!("{path} is another program's file, and was left as it is"),
            Fault::Newer(version) => format!(
                "{path} is from a newer version of cubeterm (data version {version}) and was left \
                 as it is: update cubeterm to use it"
            ),
            Fault::Io(how) => format!("cannot use {path}: {how}"),
        };
        match &self.unsaved {
            Some(what) => format!("could not save {what}: {cause}"),
            None => cause,
        }
    }
}

impl Fault {
    pub fn at(self, path: &Path) -> StoreError {
        StoreError {
            path: path.to_owned(),
            fault: self,
            unsaved: None,
        }
    }

    /// The fault in a sentence that fits the status line.
    pub const fn sentence(&self) -> &'static str {
        match self {
            Self::Full => "Not saving: the disk is full.",
            Self::ReadOnly => "Not saving: the data folder or file is read-only.",
            Self::Busy | Self::Slow => "Not saved yet: another program has locked the data file.",
            Self::Damaged(_) => "Not saving: the data file is damaged.",
            Self::Foreign => "Not saving: the data file is another program's.",
            Self::Newer(_) => "Not saving: the data file is from a newer version of cubeterm.",
            Self::Io(_) => "Not saving: the data file cannot be used, or the disk is full.",
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let cause = io::Error::last_os_error();
        let how = match &error {
            rusqlite::Error::SqlInputError { msg, .. } => msg.clone(),
            _ => error.to_string(),
        };
        let rusqlite::Error::SqliteFailure(failure, _) = error else {
            // A table or a value is not what the schema promises.
            return Self::Damaged(how);
        };
        match failure.code {
            ErrorCode::DiskFull => Self::Full,
            // SQLite does not pass on that a quota or `ulimit -f` was the cause.
            ErrorCode::SystemIoFailure if Self::from(cause) == Self::Full => Self::Full,
            _ if failure.extended_code.get() == ffi::SQLITE_IOERR_SHMSIZE => Self::Full,
            ErrorCode::ReadOnly | ErrorCode::PermissionDenied => Self::ReadOnly,
            ErrorCode::DatabaseBusy
            | ErrorCode::DatabaseLocked
            | ErrorCode::FileLockingProtocolFailed => Self::Busy,
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown => {
                Self::Damaged(how)
            }
            _ if failure.extended_code.get() == ffi::SQLITE_IOERR_WRITE => {
                Self::Io("writing failed, perhaps at a disk quota".to_owned())
            }
            ErrorCode::OperationInterrupted => Self::Slow,
            _ => Self::Io(how),
        }
    }
}

impl From<io::Error> for Fault {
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
