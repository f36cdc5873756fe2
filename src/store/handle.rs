//! The app's handle on the thread that reads and writes for it.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::database::{self, Timeouts};
use super::error::{StoreError, StoreFault};
use super::game::GameChanges;
use super::unsaved::UnsavedChanges;
use super::worker::{StoreNews, Worker, WorkerMessage};
use crate::timing::Request;

/// The longest wait for the disk when the process has to end soon. On Unix it should be gone within
/// a second, and Windows allows five after its window is closed.
pub const SHORT_SAVE_TIMEOUT: Duration =
    Duration::from_millis(if cfg!(windows) { 4000 } else { 700 });

/// Keeps solves and the game on disk without ever making its caller wait.
pub struct StoreHandle {
    unsaved: UnsavedChanges,
    inbox: Sender<WorkerMessage>,
    /// The outcome of the last write, until it has been asked for.
    outcome: Option<Receiver<Result<(), StoreError>>>,
}

impl StoreHandle {
    /// Starts the worker.
    pub fn start(path: PathBuf, notify: impl Fn(StoreNews) + Send + 'static) -> Self {
        Self::start_with(path, notify, database::open_to_write)
    }

    /// Starts a worker that opens the file for writing with `open`.
    pub(super) fn start_with(
        path: PathBuf,
        notify: impl Fn(StoreNews) + Send + 'static,
        open: impl Fn(&Path, Timeouts) -> Result<Connection, StoreFault> + Send + 'static,
    ) -> Self {
        let (inbox, messages) = mpsc::channel();
        let (report, outcome) = mpsc::channel();
        let unsaved = UnsavedChanges::new(path.clone());
        let worker = Worker::new(path, unsaved.clone(), Box::new(notify), Box::new(open));
        thread::spawn(move || worker.run(&messages, &report));
        Self {
            unsaved,
            inbox,
            outcome: Some(outcome),
        }
    }

    /// Lets the caller say what was lost, if it stops waiting for [`finish`](Self::finish).
    pub fn unsaved(&self) -> UnsavedChanges {
        self.unsaved.clone()
    }

    pub fn request(&self, request: Request) {
        if let Request::Edit(ticket, edit) = &request {
            self.unsaved.add(*ticket, edit);
        }
        self.send(WorkerMessage::Request(request));
    }

    pub fn save_game(&self, changes: GameChanges) {
        self.send(WorkerMessage::Game(changes));
    }

    /// Writes what is waiting, or says what could not be written.
    pub fn finish(mut self, timeout: Duration) -> Result<(), StoreError> {
        self.stop(timeout)
    }

    fn send(&self, message: WorkerMessage) {
        // If the worker has died, `finish` says so.
        let _ = self.inbox.send(message);
    }

    fn stop(&mut self, timeout: Duration) -> Result<(), StoreError> {
        let Some(outcome) = self.outcome.take() else {
            return Ok(());
        };
        let started = Instant::now();
        self.send(WorkerMessage::Finish(started + timeout * 2 / 3));
        let result = outcome
            .recv_timeout(timeout)
            .unwrap_or_else(|_| Err(self.unsaved.to_error()));
        // The channel closes after the worker has closed the file, which removes the `-wal` file.
        let _ = outcome.recv_timeout(timeout.saturating_sub(started.elapsed()));
        result
    }
}

/// An early return or a panic still saves what it can.
impl Drop for StoreHandle {
    fn drop(&mut self) {
        let _ = self.stop(SHORT_SAVE_TIMEOUT);
    }
}
