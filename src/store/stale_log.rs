//! Keeps a write-ahead log from being applied to a file that it was not written for.
//!
//! SQLite applies whatever `-wal` file it finds, so one that a crash has left would undo or damage a
//! backup that is copied over the database. <https://sqlite.org/fileformat.html> has both formats.

use std::fs::{self, File, Metadata};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, ErrorCode};

use super::backup::unused_name;
use super::database::wal_path;
use super::error::StoreFault;

const WAL_MODE: u8 = 2;
const SAME_MOMENT: Duration = Duration::from_millis(5);

/// Moves the log's contents to another name if it is another file's. `probe` is a new connection
/// that will not apply the log when it closes.
pub fn set_aside_if_foreign(probe: Connection, path: &Path) -> Result<(), StoreFault> {
    let log = wal_path(path);
    let (Ok(file_info), Ok(log_info)) = (fs::metadata(path), fs::metadata(&log)) else {
        return Ok(());
    };
    // A log that anyone has open is not left over. The lock also makes it safe to open the file
    // without SQLite, which would release the locks of this process's other connections.
    probe.busy_timeout(Duration::ZERO)?;
    let locked = probe.execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA user_version");
    let is_alone = match locked.map_err(|error| error.sqlite_error_code()) {
        Ok(()) | Err(Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => true,
        Err(_) => false,
    };
    if is_alone {
        let file = File::open(path)?;
        // What is too short to compare is left to SQLite.
        if is_foreign(&file, &log, changed_after(&file_info, &log_info)).unwrap_or(false) {
            fs::copy(&log, unused_name(path, "stale", "wal"))?;
            // Windows lets no one remove a file that is open.
            File::options().write(true).open(&log)?.set_len(0)?;
        }
    }
    Ok(())
}

fn is_foreign(mut file: &File, log: &Path, has_changed_since: bool) -> io::Result<bool> {
    let mut log = BufReader::new(File::open(log)?);
    let (mut header, mut log_header, mut frame) = ([0; 28], [0; 32], [0; 24]);
    file.read_exact(&mut header)?;
    log.read_exact(&mut log_header)?;
    let size = number_at(&log_header, 8).min(1 << 16) as usize;
    let (mut logged, mut stored) = (vec![0; size.max(28)], vec![0; size.max(28)]);
    let (mut counters, mut is_partly_applied) = (None, false);
    // A frame with another salt is left from an earlier use of the log.
    while log.read_exact(&mut frame).is_ok()
        && frame[8..16] == log_header[16..24]
        && log.read_exact(&mut logged).is_ok()
    {
        let page = number_at(&frame, 0).saturating_sub(1);
        if page == 0 {
            let counter = number_at(&logged, 24);
            counters.get_or_insert([counter.saturating_sub(1), counter])[1] = counter;
        }
        if has_changed_since && !is_partly_applied {
            file.seek(SeekFrom::Start(u64::from(page) * size as u64))?;
            is_partly_applied = file.read_exact(&mut stored).is_ok() && stored == logged;
        }
    }
    // Each of our writes raises the counter in the first page by one.
    let counter = number_at(&header, 24);
    let is_out_of_step = counters.is_some_and(|[first, last]| !(first..=last).contains(&counter));
    Ok(header[18] != WAL_MODE || is_out_of_step || has_changed_since && !is_partly_applied)
}

fn number_at(bytes: &[u8], at: usize) -> u32 {
    u32::from_be_bytes(std::array::from_fn(|index| bytes[at + index]))
}

/// Whether the file was written or put in its place after the log's last change.
fn changed_after(file: &Metadata, log: &Metadata) -> bool {
    let (written, made) = (log.modified().ok(), file.created().ok());
    // A copy of the whole folder makes the file in the same moment as the log. If it keeps their
    // times, the log is younger than its contents.
    let gap = made
        .zip(written)
        .map(|(made, written)| made.duration_since(written));
    match gap {
        Some(Ok(gap)) if gap <= SAME_MOMENT => false,
        _ if log.created().ok() > written => file.modified().ok() > written,
        _ => placed(file) > placed(log),
    }
}

/// A time that moving or copying a file does not keep.
fn placed(file: &Metadata) -> Option<SystemTime> {
    #[cfg(unix)]
    let time = {
        use std::os::unix::fs::MetadataExt;
        let since_1970 = Duration::new(file.ctime() as u64, file.ctime_nsec() as u32);
        SystemTime::UNIX_EPOCH.checked_add(since_1970)
    };
    #[cfg(not(unix))]
    let time = file.created().ok();
    time.max(file.modified().ok())
}
