//! Opening the file: making it if it is missing, and leaving it alone if it is not ours to change.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use file_id::FileId;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::error::StoreFault;
use super::migrations::{self, VERSION};
use super::stale_log;
use crate::language::tr;

/// Long enough to check a file of a few hundred thousand solves for damage.
pub const SHORT_CHECK: Duration = Duration::from_millis(250);

/// How long the store may keep its caller waiting.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// For another window's lock.
    pub lock: Duration,
    /// For the integrity check before the first write. With `None` the whole file is checked.
    pub check: Option<Duration>,
}

impl Timeouts {
    /// A command has no frame to draw, and can wait.
    pub const COMMAND: Self = Self {
        lock: Duration::from_secs(30),
        check: None,
    };
}

/// Identifies the file at `path`, which differs once another file has taken its place. On Unix this
/// does not open the file, which would release SQLite's locks on it.
pub fn file_id(path: &Path) -> Option<FileId> {
    file_id::get_file_id(path).ok()
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    file_id(one).is_some_and(|id| file_id(other) == Some(id))
}

/// Opens the file without changing it, or a migrated copy if it is of an older version. Gives
/// `None` if nothing has been stored yet.
pub fn open_to_read(path: &Path, lock: Duration) -> Result<Option<Connection>, StoreFault> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(StoreFault::Io(error.to_string())),
        Ok(found) if found.is_dir() => return Err(StoreFault::Io(tr!("it is a folder"))),
        Ok(_) => {}
    }
    let if_filled = |connection| match migrations::version(&connection)? {
        0 => Ok(None),
        VERSION => Ok(Some(connection)),
        _ => migrations::migrated_copy(&connection).map(Some),
    };
    match connect(path, lock).and_then(if_filled) {
        // Even a reader has to create the `-wal` and `-shm` files. If it cannot, and no `-wal` holds
        // newer pages, it is safe to read the main file as immutable.
        Err(StoreFault::ReadOnly | StoreFault::Full | StoreFault::Io(_)) if !has_wal(path) => {
            let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
            // SQLite's own message here shows only the encoded address.
            let connection = Connection::open_with_flags(immutable_uri(path)?, flags);
            if_filled(connection.map_err(|_| {
                StoreFault::Io(tr!("it cannot be opened, so check its permissions"))
            })?)
        }
        outcome => outcome,
    }
}

/// Opens the file for writing, once it has been found sound. Makes it and its folder if need be.
pub fn open_to_write(path: &Path, timeouts: Timeouts) -> Result<Connection, StoreFault> {
    create_if_missing(path)?;
    let mut connection = connect(path, timeouts.lock)?;
    if migrations::version(&connection)? > 0 && timeouts.check != Some(Duration::ZERO) {
        check(&mut connection, timeouts.check)?;
    }
    enable_wal(&connection, timeouts.lock)?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain sync leaves the data in the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "journal_size_limit", 4 << 20)?;
    connection.set_db_config(KEEP_LOG_ON_CLOSE, false)?;
    Ok(connection)
}

/// Has a reader merge and remove a `-wal` file that was left by a crash, if the database is sound.
pub fn remove_wal_on_close(connection: &mut Connection, path: &Path) -> Result<(), StoreFault> {
    if has_wal(path) && check(connection, Some(SHORT_CHECK)).is_ok() {
        connection.set_db_config(KEEP_LOG_ON_CLOSE, false)?;
    }
    Ok(())
}

/// Moves the write-ahead log into the main file now, so that closing changes nothing more. It does
/// not wait for other connections: the last of them to close does the rest.
pub fn checkpoint(connection: &Connection) -> rusqlite::Result<()> {
    connection.busy_timeout(Duration::ZERO)?;
    connection.pragma_update(None, "wal_checkpoint", "TRUNCATE")
}

/// A number that changes whenever another connection commits.
pub fn data_version(connection: &Connection) -> rusqlite::Result<i64> {
    connection.pragma_query_value(None, "data_version", |row| row.get(0))
}

/// Makes all of `change` or none of it.
pub fn write<T>(
    connection: &Connection,
    change: impl FnOnce(&Connection) -> Result<T, StoreFault>,
) -> Result<T, StoreFault> {
    let attempt = || {
        let transaction = migrations::begin(connection)?;
        let outcome = change(connection)?;
        // This rewrites the first page, whose counter ties the log to this state of the file.
        connection.pragma_update(None, "user_version", VERSION)?;
        transaction.commit()?;
        Ok(outcome)
    };
    attempt().inspect_err(|cause| {
        if matches!(cause, StoreFault::Damaged(_) | StoreFault::Newer(_)) {
            skip_checkpoint_on_close(connection);
        }
    })
}

/// Stops the connection from copying the log into the file when it closes.
fn skip_checkpoint_on_close(connection: &Connection) {
    // This fails only for an option that SQLite does not know.
    let _ = connection.set_db_config(KEEP_LOG_ON_CLOSE, true);
}

fn create_if_missing(path: &Path) -> Result<(), StoreFault> {
    if path.exists() {
        return Ok(());
    }
    // SQLite would make the file too, but would not say why it could not.
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().append(true).create(true).open(path)?;
    Ok(())
}

fn connect(path: &Path, lock: Duration) -> Result<Connection, StoreFault> {
    if has_wal(path) {
        let probe = connect_unchecked(path, lock)?;
        skip_checkpoint_on_close(&probe);
        stale_log::set_aside_if_foreign(probe, path)?;
    }
    connect_unchecked(path, lock)
}

fn connect_unchecked(path: &Path, lock: Duration) -> Result<Connection, StoreFault> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // A relative path could begin with `file:`, which SQLite takes for a URI.
    let connection = Connection::open_with_flags(path::absolute(path)?, flags)?;
    if has_wal(path) {
        skip_checkpoint_on_close(&connection);
    } else if connection.is_readonly(MAIN_DB)? {
        // SQLite would create read-only `-wal` and `-shm` files, which would still block writing
        // after the user has made the main file writable.
        return Err(StoreFault::ReadOnly);
    }
    connection.busy_timeout(lock)?;
    Ok(connection)
}

/// Looks for damage. If time runs out first, damage shows when the page in question is used.
pub fn check(connection: &mut Connection, limit: Option<Duration>) -> Result<(), StoreFault> {
    let started = Instant::now();
    let is_overdue = limit.map(|limit| move || started.elapsed() > limit);
    connection.progress_handler(1000, is_overdue)?;
    let verdict = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
    connection.progress_handler(0, None::<fn() -> bool>)?;
    match verdict.map_err(StoreFault::from) {
        Ok(verdict) if verdict != "ok" => {
            let finding = verdict.lines().last().unwrap_or_default();
            Err(StoreFault::Damaged(finding.to_owned()))
        }
        Ok(_) | Err(StoreFault::Slow) => Ok(()),
        Err(cause) => Err(cause),
    }
}

/// Turns on the write-ahead log, with which readers and the writer never wait for each other.
fn enable_wal(connection: &Connection, lock: Duration) -> Result<(), StoreFault> {
    let started = Instant::now();
    loop {
        let outcome = connection.pragma_update(None, "journal_mode", "WAL");
        match outcome.map_err(StoreFault::from) {
            // SQLite does not wait when two windows make this switch at once.
            Err(StoreFault::Busy) if started.elapsed() < lock => {
                thread::sleep(Duration::from_millis(5))
            }
            outcome => return outcome,
        }
    }
}

pub fn wal_path(path: &Path) -> PathBuf {
    let mut wal = fs::canonicalize(path).map_or_else(|_| path.into(), PathBuf::into_os_string);
    wal.push("-wal");
    wal.into()
}

fn has_wal(path: &Path) -> bool {
    fs::metadata(wal_path(path)).is_ok_and(|wal| wal.len() > 0)
}

fn immutable_uri(path: &Path) -> Result<String, StoreFault> {
    let path = path::absolute(path)?;
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    Ok(format!("file:{escaped}?immutable=1"))
}
