//! Opening the file: making it if it is missing, and leaving it alone if it is not ours to change.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::error::Fault;
use super::migrations::{self, VERSION};

/// How long the store may keep its caller waiting.
#[derive(Clone, Copy)]
pub struct Patience {
    /// For another window's lock.
    pub lock: Duration,
    /// For the search for damage that comes before the first write, or `None` to see it through.
    pub check: Option<Duration>,
}

impl Patience {
    /// A command has no frame to draw, and can wait.
    pub const COMMAND: Self = Self {
        lock: Duration::from_secs(30),
        check: None,
    };
}

/// Tells a file from one that has taken its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Identity {
    #[cfg(unix)]
    device_and_inode: (u64, u64),
    #[cfg(not(unix))]
    created: Option<std::time::SystemTime>,
}

impl Identity {
    pub fn of(path: &Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;

        // Opening the file to ask would release SQLite's locks on it.
        let file = fs::metadata(path).ok()?;
        Some(Self {
            #[cfg(unix)]
            device_and_inode: (file.dev(), file.ino()),
            #[cfg(not(unix))]
            created: file.created().ok(),
        })
    }
}

/// Opens the file without changing it, or a migrated copy if it is of an older version. Gives
/// `None` if nothing has been stored yet.
pub fn open_to_read(path: &Path, lock: Duration) -> Result<Option<Connection>, Fault> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(Fault::Io(error.to_string())),
        Ok(found) if found.is_dir() => return Err(Fault::Io("it is a folder".to_owned())),
        Ok(_) => {}
    }
    let if_filled = |connection| match migrations::version(&connection)? {
        0 => Ok(None),
        VERSION => Ok(Some(connection)),
        _ => migrations::migrated_copy(&connection).map(Some),
    };
    match connect(path, lock).and_then(if_filled) {
        // Even reading needs files beside this one. Where they cannot be made and no log holds
        // newer pages, the file alone is the whole database.
        Err(Fault::ReadOnly | Fault::Full | Fault::Io(_)) if !has_log(path) => {
            let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
            // SQLite's own message here shows only the encoded address.
            let connection = Connection::open_with_flags(immutable_uri(path)?, flags);
            if_filled(connection.map_err(|_| {
                Fault::Io("it cannot be opened, so check its permissions".to_owned())
            })?)
        }
        outcome => outcome,
    }
}

/// Opens the file for writing, once it has been found sound. Makes it and its folder if need be.
pub fn open_to_write(path: &Path, patience: Patience) -> Result<Connection, Fault> {
    create_if_missing(path)?;
    let mut connection = connect(path, patience.lock)?;
    if migrations::version(&connection)? > 0 && patience.check != Some(Duration::ZERO) {
        check(&mut connection, patience.check)?;
    }
    use_log(&connection, patience.lock)?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain sync leaves the data in the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "journal_size_limit", 4 << 20)?;
    connection.set_db_config(KEEP_LOG_ON_CLOSE, false)?;
    Ok(connection)
}

/// Makes all of `change` or none of it.
pub fn write<T>(
    connection: &Connection,
    change: impl FnOnce(&Connection) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let attempt = || {
        let transaction = migrations::begin(connection)?;
        let outcome = change(connection)?;
        transaction.commit()?;
        Ok(outcome)
    };
    attempt().inspect_err(|fault| {
        if matches!(fault, Fault::Damaged(_) | Fault::Newer(_)) {
            leave_untouched(connection);
        }
    })
}

/// Stops the connection from copying the log into the file when it closes.
fn leave_untouched(connection: &Connection) {
    // This fails only for an option that SQLite does not know.
    let _ = connection.set_db_config(KEEP_LOG_ON_CLOSE, true);
}

fn create_if_missing(path: &Path) -> Result<(), Fault> {
    if path.exists() {
        return Ok(());
    }
    // SQLite would make the file too, but would not say why it could not.
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().append(true).create(true).open(path)?;
    Ok(())
}

fn connect(path: &Path, lock: Duration) -> Result<Connection, Fault> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // A relative path could begin with `file:`, which SQLite takes for a URI.
    let connection = Connection::open_with_flags(path::absolute(path)?, flags)?;
    if has_log(path) {
        leave_untouched(&connection);
    } else if connection.is_readonly(MAIN_DB)? {
        // Going on would leave read-only files beside it, which outlast the user's `chmod`.
        return Err(Fault::ReadOnly);
    }
    connection.busy_timeout(lock)?;
    Ok(connection)
}

/// Looks for damage. If time runs out first, damage shows when the page in question is used.
fn check(connection: &mut Connection, limit: Option<Duration>) -> Result<(), Fault> {
    let started = Instant::now();
    let is_overdue = limit.map(|limit| move || started.elapsed() > limit);
    connection.progress_handler(1000, is_overdue)?;
    let verdict = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
    connection.progress_handler(0, None::<fn() -> bool>)?;
    match verdict.map_err(Fault::from) {
        Ok(verdict) if verdict != "ok" => {
            let finding = verdict.lines().last().unwrap_or_default();
            Err(Fault::Damaged(finding.to_owned()))
        }
        Ok(_) | Err(Fault::Slow) => Ok(()),
        Err(fault) => Err(fault),
    }
}

/// Turns on the write-ahead log, with which readers and the writer never wait for each other.
fn use_log(connection: &Connection, lock: Duration) -> Result<(), Fault> {
    let started = Instant::now();
    loop {
        let outcome = connection.pragma_update(None, "journal_mode", "WAL");
        match outcome.map_err(Fault::from) {
            // SQLite does not wait when two windows make this switch at once.
            Err(Fault::Busy) if started.elapsed() < lock => thread::sleep(Duration::from_millis(5)),
            outcome => return outcome,
        }
    }
}

fn has_log(path: &Path) -> bool {
    let mut log = fs::canonicalize(path).map_or_else(|_| path.into(), PathBuf::into_os_string);
    log.push("-wal");
    fs::metadata(log).is_ok_and(|log| log.len() > 0)
}

fn immutable_uri(path: &Path) -> Result<String, Fault> {
    let path = path::absolute(path)?;
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    Ok(format!("file:{escaped}?immutable=1"))
}
