//! The thread behind a `StoreHandle`: it answers reads, batches writes and retries.
//!
//! It holds the file open only while it uses it. A syncing tool or a restored backup may put
//! another in its place at any time, and must find neither a log nor a cache of the old one.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::backlog::Backlog;
use super::database::{self, Identity, Patience};
use super::error::{Fault, StoreError};
use super::game::{GameChanges, Mirror};
use super::{edits, reads};
use crate::timing::{Edit, Reply, Request, Session, Ticket};

/// Moves typed in a burst share one write.
const BETWEEN_GAME_WRITES: Duration = Duration::from_millis(200);
const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);
/// Another window's import holds the lock for a moment, which is not worth a word.
const QUIET_WHILE_LOCKED: Duration = Duration::from_secs(2);
const LONGEST_CHECK: Duration = Duration::from_millis(250);
const LONGEST_LOCK: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Reply(Reply),
    /// Why nothing is being saved, as a short sentence. What waits is tried again.
    Trouble(String),
    /// The trouble is over, and everything has been written.
    Recovered,
}

pub enum Message {
    Request(Request),
    Game(GameChanges),
    /// Stop, and begin no retry after this moment.
    Finish(Instant),
}

type Opener = dyn Fn(&Path, Patience) -> Result<Connection, Fault> + Send;

pub struct Worker {
    path: PathBuf,
    notify: Box<dyn Fn(Notice) + Send>,
    open: Box<Opener>,
    backlog: Backlog,
    /// The file that has been searched for damage.
    checked: Option<Identity>,
    game: Mirror,
    edits: Vec<(Ticket, Edit)>,
    /// The sessions that take solves, in case the file is moved away and a new one begun.
    sessions: Vec<Session>,
    last_attempt: Instant,
    failing_since: Option<Instant>,
    /// Once damage has been seen, only a whole check lets writing go on.
    has_seen_damage: bool,
    trouble: Option<&'static str>,
}

impl Worker {
    pub fn new(
        path: PathBuf,

        backlog: Backlog,
        notify: Box<dyn Fn(Notice) + Send>,
        open: Box<Opener>,
    ) -> Self {
        Self {
            path,
            notify,
            open,
            backlog,
            checked: None,
            game: Mirror::default(),
            edits: Vec::new(),
            sessions: Vec::new(),
            last_attempt: Instant::now(),
            failing_since: None,
            has_seen_damage: false,
            trouble: None,
        }
    }

    pub fn run(mut self, inbox: &Receiver<Message>, report: &Sender<Result<(), StoreError>>) {
        let deadline = self.serve(inbox);
        // Nobody listens if the app has stopped waiting.
        let _ = report.send(self.finish(deadline));
    }

    /// Works until told to finish, and gives the deadline for that.
    fn serve(&mut self, inbox: &Receiver<Message>) -> Instant {
        loop {
            let first = match self.next_write() {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return Instant::now();
            }
            let mut reads = Vec::new();
            for message in first.into_iter().chain(inbox.try_iter()) {
                match message {
                    Message::Request(Request::Edit(ticket, edit)) => self.queue(ticket, edit),
                    Message::Request(read) => reads.push(read),
                    Message::Game(changes) => self.game.apply(changes),
                    Message::Finish(deadline) => return deadline,
                }
            }
            if self.next_write().is_some_and(|due| due <= Instant::now())
                && let Err(fault) = self.write()
            {
                self.complain(&fault);
            }
            self.answer(&reads);
        }
    }

    fn queue(&mut self, ticket: Ticket, edit: Edit) {
        if let Edit::CreateSession(session) = &edit {
            self.sessions.retain(|known| known.key != session.key);
            self.sessions.push(session.clone());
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

    /// Writes all that is waiting in one transaction.
    fn write(&mut self) -> Result<(), Fault> {
        let outcome = self.commit();
        self.last_attempt = Instant::now();
        if let Err(fault) = &outcome {
            self.backlog.failed(fault.clone(), self.game.is_changed());
            self.failing_since.get_or_insert(self.last_attempt);
        }
        if let Some(revision) = outcome? {
            self.game.written(revision);
        }
        (self.failing_since, self.has_seen_damage) = (None, false);
        let last = self.edits.drain(..).next_back().map(|(ticket, _)| ticket);
        self.backlog.written(last);
        if let Some(ticket) = last {
            (self.notify)(Notice::Reply(Reply::Saved(ticket)));
        }
        if self.trouble.take().is_some() {
            (self.notify)(Notice::Recovered);
        }
        Ok(())
    }

    /// Gives the game's new revision, if the game had changed.
    fn commit(&mut self) -> Result<Option<i64>, Fault> {
        let is_checked = self.checked.is_some() && self.checked == Identity::of(&self.path);
        let patience = Patience {
            lock: LONGEST_LOCK,
            check: match (is_checked, self.has_seen_damage) {
                (true, _) => Some(Duration::ZERO),
                (false, false) => Some(LONGEST_CHECK),
                (false, true) => None,
            },
        };
        let writer = (self.open)(&self.path, patience)?;
        self.checked = Identity::of(&self.path);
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
        if Identity::of(&self.path) != self.checked {
            // The write went to a file that is no longer there, and must be made again.
            return Err(Fault::Busy);
        }
        outcome
    }

    fn answer(&mut self, requests: &[Request]) {
        if requests.is_empty() {
            return;
        }
        let file = database::open_to_read(&self.path, QUIET_WHILE_LOCKED);
        for request in requests {
            let reply = match &file {
                Ok(file) => reads::answer(file.as_ref(), request).map_err(Fault::from),
                Err(fault) => Err(fault.clone()),
            };
            let reply = reply.unwrap_or_else(|fault| {
                self.complain(&fault);
                match *request {
                    Request::LoadSession(key, _) => Some(Reply::Session(key, None)),
                    _ => None,
                }
            });
            if let Some(reply) = reply {
                (self.notify)(Notice::Reply(reply));
            }
        }
    }

    fn complain(&mut self, fault: &Fault) {
        if matches!(fault, Fault::Damaged(_)) {
            self.has_seen_damage = true;
            self.checked = None;
        }
        let is_brief = |since: Instant| since.elapsed() < QUIET_WHILE_LOCKED;
        if *fault == Fault::Busy && self.failing_since.is_some_and(is_brief) {
            return;
        }
        if self.trouble.replace(fault.sentence()) != self.trouble {
            (self.notify)(Notice::Trouble(fault.sentence().to_owned()));
        }
    }

    fn finish(&mut self, deadline: Instant) -> Result<(), StoreError> {
        while self.next_write().is_some() {
            match self.write() {
                Ok(()) => {}
                Err(Fault::Busy) if Instant::now() < deadline => thread::sleep(FIRST_RETRY / 5),
                Err(_) => return Err(self.backlog.loss()),
            }
        }
        Ok(())
    }
}
