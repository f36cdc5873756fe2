//! Copies of all the stored data, out to a file and back in.

use std::fs;
use std::path::{self, Path, PathBuf};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use tempfile::NamedTempFile;

use super::database::{self, Timeouts};
use super::error::{StoreError, StoreFault};
use super::migrations;
use crate::language::tr;

/// Writes the data at `path` to `target`, which may replace only an earlier backup.
pub fn back_up(path: &Path, target: &Path) -> Result<(), StoreError> {
    let stored = open_checked(path).map_err(|cause| cause.at(path))?;
    let write = || {
        let name = target.to_string_lossy();
        let is_companion = ["-wal", "-shm"].iter().any(|end| {
            name.strip_suffix(end)
                .is_some_and(|file| database::is_same_file(path, file.as_ref()))
        });
        if database::is_same_file(path, target) || is_companion {
            return Err(StoreFault::Io(tr!("it is the stored data itself")));
        }
        let earlier = match database::open_to_read(target, Timeouts::COMMAND.lock) {
            Err(StoreFault::Damaged(_)) => return Err(StoreFault::Foreign),
            earlier => earlier?,
        };
        // Only data that is in use has a log.
        let mode = || {
            Connection::open(target)?
                .pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))
        };
        if earlier.is_some() && mode()? == "wal" {
            return Err(StoreFault::Io(tr!(
                "it holds stored data, and is not an earlier backup"
            )));
        }
        match stored {
            Some(stored) => write_copy(&stored, target),
            None if earlier.is_some() => Err(StoreFault::Io(tr!(
                "it has data, and nothing is stored here"
            ))),
            None => write_copy(&migrations::migrated_copy(&Connection::open("")?)?, target),
        }
    };
    write().map_err(|cause| cause.at(target))
}

/// Makes `source` the data at `path`. Gives the name under which any earlier data is kept.
pub fn restore(path: &Path, source: &Path) -> Result<Option<PathBuf>, StoreError> {
    let open = || {
        fs::metadata(source)?;
        if database::is_same_file(path, source) {
            return Err(StoreFault::Io(tr!("it is the stored data itself")));
        }
        match open_checked(source) {
            Err(StoreFault::Damaged(detail)) => Err(StoreFault::Io(tr!(
                "it is damaged, or not a backup ({detail})",
                detail
            ))),
            backup => backup?.ok_or_else(|| StoreFault::Io(tr!("the file is empty"))),
        }
    };
    let backup = open().map_err(|cause| cause.at(source))?;
    replace(path, &backup).map_err(|cause| cause.at(path))
}

fn replace(path: &Path, backup: &Connection) -> Result<Option<PathBuf>, StoreFault> {
    let kept = unused_name(path, "before-restore", "db");
    let mut file = match database::open_to_write(path, Timeouts::COMMAND) {
        Err(StoreFault::Damaged(_) | StoreFault::Foreign | StoreFault::Newer(_)) => {
            let logs = [database::wal_path(path), database::wal_path(&kept)];
            fs::rename(path, &kept)?;
            if logs[0].exists() {
                fs::rename(&logs[0], &logs[1])?;
            }
            database::open_to_write(path, Timeouts::COMMAND)?
        }
        file => file?,
    };
    // It is one transaction, so an open window sees it like any other write. A step of no pages
    // takes the lock, and no solve can then come between the copy that is kept and the change.
    let copying = Backup::new(backup, &mut file)?;
    if copying.step(0)? != StepResult::More {
        return Err(StoreFault::Busy);
    }
    if let Some(present) = database::open_to_read(path, Timeouts::COMMAND.lock)? {
        write_copy(&present, &kept)?;
    }
    match copying.step(-1)? {
        StepResult::Done => Ok(kept.exists().then_some(kept)),
        _ => Err(StoreFault::Busy),
    }
}

fn open_checked(path: &Path) -> Result<Option<Connection>, StoreFault> {
    let mut file = database::open_to_read(path, Timeouts::COMMAND.lock)?;
    file.iter_mut()
        .try_for_each(|file| database::check(file, None))?;
    Ok(file)
}

/// The copy gets its name only once it is whole. It needs no `-wal` file to be read.
fn write_copy(source: &Connection, target: &Path) -> Result<(), StoreFault> {
    let target = path::absolute(target)?;
    let draft = NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
    let mut copy = Connection::open(draft.path())?;
    if Backup::new(source, &mut copy)?.step(-1)? != StepResult::Done {
        return Err(StoreFault::Busy);
    }
    copy.pragma_update(None, "journal_mode", "DELETE")?;
    drop(copy);
    draft.as_file().sync_all()?;
    draft.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}

/// A free name beside `path`, such as `cubeterm-before-restore-1.db`.
pub(super) fn unused_name(path: &Path, label: &str, extension: &str) -> PathBuf {
    let names = (1..).map(|number| format!("cubeterm-{label}-{number}.{extension}"));
    let mut paths = names.map(|name| path.with_file_name(name));
    paths.find(|path| !path.exists()).unwrap_or_default()
}
