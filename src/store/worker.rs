//! The thread behind a `StoreHandle`: it answers reads, batches writes and retries.
//!
//! The file is open only while it is in use. A syncing tool or a restored backup may replace it at
//! any time, and a `-wal` file or cached pages of the old file would corrupt the new one.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use file_id::FileId;
use rusqlite::Connection;

use super::attempt::AttemptLock;
use super::database::{self, SHORT_CHECK, Timeouts};
use super::error::{StoreError, StoreFault};
use super::game::{GameChanges, GameWriter};
use super::unsaved::UnsavedChanges;
use super::watch::FileWatcher;
use super::{edits, migrations, reads};
use crate::language::Message;
use crate::timing::{Edit, Reply, Request, Session, Ticket};

/// Moves typed in a burst share one write.
const BETWEEN_GAME_WRITES: Duration = Duration::from_millis(200);
const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);
/// Another window's import holds the lock for a moment, so a short wait is not reported.
const QUIET_WHILE_LOCKED: Duration = Duration::from_secs(2);
const LONGEST_LOCK: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreNews {
    Reply(Reply),
    /// Why nothing is being saved, as a short sentence. What waits is tried again.
    Trouble(String),
    /// The trouble is over, and everything has been written.
    Recovered,
}

pub enum WorkerMessage {
    Request(Request),
    Game(GameChanges),
    /// Stop, and begin no retry after this moment.
    Finish(Instant),
}

type Opener = dyn Fn(&Path, Timeouts) -> Result<Connection, StoreFault> + Send;

pub struct Worker {
    path: PathBuf,
    notify: Box<dyn Fn(StoreNews) + Send>,
    open: Box<Opener>,
    unsaved: UnsavedChanges,
    /// The file that has passed the integrity check.
    checked: Option<FileId>,
    /// There is none until the app asks for the sessions, so that an idle game costs no CPU.
    watcher: Option<FileWatcher>,
    game: GameWriter,
    attempt: AttemptLock,
    edits: Vec<(Ticket, Edit)>,
    /// The sessions in use, which have to be created again if the file is replaced.
    sessions: Vec<Session>,
    last_attempt: Instant,
    failing_since: Option<Instant>,
    /// Once damage has been seen, only a whole check lets writing go on.
    has_seen_damage: bool,
    trouble: Option<Message>,
}

impl Worker {
    pub fn new(
        path: PathBuf,
        unsaved: UnsavedChanges,
        notify: Box<dyn Fn(StoreNews) + Send>,
        open: Box<Opener>,
    ) -> Self {
        Self {
            path,
            notify,
            open,
            unsaved,
            checked: None,
            watcher: None,
            game: GameWriter::default(),
            attempt: AttemptLock::default(),
            edits: Vec::new(),
            sessions: Vec::new(),
            last_attempt: Instant::now(),
            failing_since: None,
            has_seen_damage: false,
            trouble: None,
        }
    }

    pub fn run(mut self, inbox: &Receiver<WorkerMessage>, report: &Sender<Result<(), StoreError>>) {
        let deadline = self.serve(inbox);
        // Nobody listens if the app has stopped waiting.
        let _ = report.send(self.finish(deadline));
    }

    /// Works until told to finish, and gives the deadline for that.
    fn serve(&mut self, inbox: &Receiver<WorkerMessage>) -> Instant {
        loop {
            let first = match self.next_write().into_iter().chain(self.next_check()).min() {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return Instant::now();
            }
            let mut reads = Vec::new();
            for message in first.into_iter().chain(inbox.try_iter()) {
                match message {
                    WorkerMessage::Request(Request::Edit(ticket, edit)) => self.queue(ticket, edit),
                    WorkerMessage::Request(read) => reads.push(read),
                    WorkerMessage::Game(changes) => self.game.apply(changes),
                    WorkerMessage::Finish(deadline) => return deadline,
                }
            }
            if self.next_write().is_some_and(|due| due <= Instant::now())
                && let Err(cause) = self.write()
            {
                self.report_trouble(&cause);
            }
            if self.next_check().is_some_and(|due| due <= Instant::now()) {
                self.check_for_changes();
            }
            self.answer(&reads);
        }
    }

    fn queue(&mut self, ticket: Ticket, edit: Edit) {
        if let Edit::CreateSession(session) = &edit {
            self.sessions.retain(|known| known.key != session.key);
            self.sessions.push(session.clone());
        }
        if let Edit::SaveAttempt(saved) = &edit {
            self.attempt.is_over = saved.is_none();
            self.edits
                .retain(|(_, earlier)| !matches!(earlier, Edit::SaveAttempt(_)));
        }
        self.edits.push((ticket, edit));
    }

    /// When to write next, if anything is waiting.
    fn next_write(&self) -> Option<Instant> {
        let pause = match self.failing_since {
            _ if self.edits.is_empty() && !self.game.is_changed() => return None,
            Some(since) => ((self.last_attempt - since) / 4).clamp(FIRST_RETRY, SLOWEST_RETRY),
            None if self.edits.is_empty() => BETWEEN_GAME_WRITES,
            None => Duration::ZERO,
        };
        Some(self.last_attempt + pause)
    }

    fn next_check(&self) -> Option<Instant> {
        self.watcher.as_ref().map(FileWatcher::next_check)
    }

    fn check_for_changes(&mut self) {
        if self.watcher.as_mut().is_some_and(FileWatcher::check) {
            (self.notify)(StoreNews::Reply(Reply::Changed));
        }
    }

    /// Writes all that is waiting in one transaction.
    fn write(&mut self) -> Result<(), StoreFault> {
        let outcome = self.commit();
        self.last_attempt = Instant::now();
        if let Err(cause) = &outcome {
            self.unsaved.failed(cause.clone(), self.game.is_changed());
            self.failing_since.get_or_insert(self.last_attempt);
        }
        if let Some(revision) = outcome? {
            self.game.written(revision);
        }
        (self.failing_since, self.has_seen_damage) = (None, false);
        let last = self.edits.drain(..).next_back().map(|(ticket, _)| ticket);
        self.unsaved.written(last);
        self.attempt.written();
        if let Some(ticket) = last {
            (self.notify)(StoreNews::Reply(Reply::Saved(ticket)));
        }
        if self.trouble.take().is_some() {
            (self.notify)(StoreNews::Recovered);
        }
        Ok(())
    }

    /// Gives the game's new revision, if the game had changed.
    fn commit(&mut self) -> Result<Option<i64>, StoreFault> {
        let is_checked = self.checked.is_some() && self.checked == database::file_id(&self.path);
        let timeouts = Timeouts {
            lock: LONGEST_LOCK,
            check: match (is_checked, self.has_seen_damage) {
                (true, _) => Some(Duration::ZERO),
                (false, false) => Some(SHORT_CHECK),
                (false, true) => None,
            },
        };
        let was_empty = !self.path.metadata().is_ok_and(|file| file.len() > 0);
        if was_empty {
            self.check_for_changes();
        }
        let writer = (self.open)(&self.path, timeouts)?;
        // The watcher sees other writers up to this point, and SQLite sees those that come later.
        let version = database::data_version(&writer)?;
        if !was_empty || migrations::version(&writer)? > 0 {
            self.check_for_changes();
        }
        self.checked = database::file_id(&self.path);
        let outcome = database::write(&writer, |connection| {
            for (_, edit) in &self.edits {
                if let Edit::AddSolve { session, .. } = edit
                    && let Some(session) = self.sessions.iter().find(|it| it.key == *session)
                {
                    edits::apply(connection, &Edit::CreateSession(session.clone()))?;
                }
                edits::apply(connection, edit)?;
            }
            let game = self.game.is_changed().then(|| self.game.write(connection));
            game.transpose()
        });
        if let Some(watcher) = &mut self.watcher {
            if outcome.is_ok() {
                // The write is already safe in the log, so a failure to copy it loses nothing.
                let _ = database::checkpoint(&writer);
            }
            watcher.check();
            if database::data_version(&writer).is_ok_and(|now| now != version)
                || database::file_id(&self.path) != self.checked
            {
                (self.notify)(StoreNews::Reply(Reply::Changed));
            }
        }
        if database::file_id(&self.path) != self.checked {
            // The write went to a file that is no longer there, and must be made again.
            return Err(StoreFault::Busy);
        }
        outcome
    }

    fn answer(&mut self, requests: &[Request]) {
        if requests.is_empty() {
            return;
        }
        if requests.contains(&Request::ListSessions) {
            self.watcher
                .get_or_insert_with(|| FileWatcher::new(&self.path));
        }
        let mut file = database::open_to_read(&self.path, QUIET_WHILE_LOCKED);
        for (request, number) in requests.iter().zip(1..) {
            let reply = match &file {
                _ if let Request::ClaimAttempt { is_new } = *request => {
                    let database = file.as_ref().ok().and_then(Option::as_ref);
                    Ok(Reply::Attempt(
                        self.attempt.claim(&self.path, database, is_new),
                    ))
                }
                Ok(file) => reads::answer(file.as_ref(), request).map_err(StoreFault::from),
                Err(cause) => Err(cause.clone()),
            };
            let reply = reply.unwrap_or_else(|cause| {
                self.report_trouble(&cause);
                reads::failure(request)
            });
            if number == requests.len() {
                // Windows lets no one replace an open file, so it is closed before the last answer.
                file = Ok(None);
            }
            (self.notify)(StoreNews::Reply(reply));
        }
    }

    fn report_trouble(&mut self, cause: &StoreFault) {
        if matches!(cause, StoreFault::Damaged(_)) {
            self.has_seen_damage = true;
            self.checked = None;
        }
        let is_brief = |since: Instant| since.elapsed() < QUIET_WHILE_LOCKED;
        if *cause == StoreFault::Busy && self.failing_since.is_some_and(is_brief) {
            return;
        }
        if self.trouble.replace(cause.sentence()) != self.trouble {
            (self.notify)(StoreNews::Trouble(cause.sentence().to_string()));
        }
    }

    fn finish(&mut self, deadline: Instant) -> Result<(), StoreError> {
        while self.next_write().is_some() {
            match self.write() {
                Ok(()) => {}
                Err(StoreFault::Busy) if Instant::now() < deadline => {
                    thread::sleep(FIRST_RETRY / 5)
                }
                Err(_) => return Err(self.unsaved.to_error()),
            }
        }
        Ok(())
    }
}
