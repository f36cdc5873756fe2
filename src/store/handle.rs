//! The app's handle on the thread that reads and writes for it.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::backlog::Backlog;
use super::database::{self, Patience};
use super::error::{Fault, StoreError};
use super::game::GameChanges;
use super::worker::{Message, Notice, Worker};
use crate::timing::Request;

/// The longest wait for the disk when the process must be gone within a second.
pub const HASTY_FINISH: Duration = Duration::from_millis(700);

/// Keeps solves and the game on disk without ever making its caller wait.
pub struct StoreHandle {
    backlog: Backlog,
    inbox: Sender<Message>,
    /// The outcome of the last write, until it has been asked for.
    outcome: Option<Receiver<Result<(), StoreError>>>,
}

impl StoreHandle {
    /// Starts the worker.
    pub fn start(path: PathBuf, notify: impl Fn(Notice) + Send + 'static) -> Self {
        Self::start_with(path, notify, database::open_to_write)
    }

    /// Starts a worker that opens the file for writing with `open`.
    pub(super) fn start_with(
        path: PathBuf,

        notify: impl Fn(Notice) + Send + 'static,
        open: impl Fn(&Path, Patience) -> Result<Connection, Fault> + Send + 'static,
    ) -> Self {
        let (inbox, messages) = mpsc::channel();
        let (report, outcome) = mpsc::channel();
        let backlog = Backlog::new(path.clone());
        let worker = Worker::new(path, backlog.clone(), Box::new(notify), Box::new(open));
        thread::spawn(move || worker.run(&messages, &report));
        Self {
            backlog,
            inbox,
            outcome: Some(outcome),
        }
    }

    /// For naming what is lost if the wait for [`finish`](Self::finish) is given up.
    pub fn backlog(&self) -> Backlog {
        self.backlog.clone()
    }

    pub fn request(&self, request: Request) {
        if let Request::Edit(ticket, edit) = &request {
            self.backlog.add(*ticket, edit);
        }
        self.send(Message::Request(request));
    }

    pub fn save_game(&self, changes: GameChanges) {
        self.send(Message::Game(changes));
    }

    /// Writes what is waiting, or says what could not be written.
    pub fn finish(mut self, patience: Duration) -> Result<(), StoreError> {
        self.stop(patience)
    }

    fn send(&self, message: Message) {
        // If the worker has died, `finish` says so.
        let _ = self.inbox.send(message);
    }

    fn stop(&mut self, patience: Duration) -> Result<(), StoreError> {
        let Some(outcome) = self.outcome.take() else {
            return Ok(());
        };
        let started = Instant::now();
        self.send(Message::Finish(started + patience * 2 / 3));
        let result = outcome
            .recv_timeout(patience)
            .unwrap_or_else(|_| Err(self.backlog.loss()));
        // The worker hangs up once it has closed the file, which tidies the log away.
        let _ = outcome.recv_timeout(patience.saturating_sub(started.elapsed()));
        result
    }
}

/// An early return or a panic still saves what it can.
impl Drop for StoreHandle {
    fn drop(&mut self) {
        let _ = self.stop(HASTY_FINISH);
    }
}
