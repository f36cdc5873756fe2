//! The store, driven as the app drives it.

mod editing;
mod failures;
mod saving;
mod versions;
mod watching;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::history::History;
use crate::notation;
use crate::puzzle::{Cube, FlatCube, Hold, Move};
use crate::timing::{Drill, Kind, Logbook, Penalty, Reply, Request, Solve, SolveKey};

const NOTICE_TIMEOUT: Duration = Duration::from_secs(30);

/// Tells a test that it is running as its own child, and on which file.
const CHILD_PATH: &str = "CUBETERM_TEST_DATA_FILE";

/// A folder that lasts as long as the first value, and a data file in it that is yet to be made.
fn new_home() -> (TempDir, PathBuf) {
    let home = TempDir::new().unwrap();
    // These characters have a meaning in SQLite's URIs. Windows allows no `?` in a name.
    let folder = if cfg!(windows) {
        "data #1%20"
    } else {
        "data #1%20?"
    };
    let path = home.path().join(folder).join("cubeterm.db");
    (home, path)
}

fn moves(text: &str) -> Vec<Move> {
    notation::read::<Cube>(text).unwrap().moves().to_vec()
}

/// The part of the app that talks to the store.
struct Window {
    store: StoreHandle,
    notices: Receiver<StoreNews>,
    logbook: Logbook,
    cube: History<Cube>,
    flat: History<FlatCube>,
    loaded: Option<Box<SavedGame>>,
    trouble: Option<String>,
}

impl Window {
    fn open(path: &Path) -> Self {
        Self::open_with(path, database::open_to_write)
    }

    fn open_with(
        path: &Path,
        open: impl Fn(&Path, database::Timeouts) -> Result<rusqlite::Connection, error::StoreFault>
        + Send
        + 'static,
    ) -> Self {
        let loaded = load_game(path).ok().flatten();

        let (sender, notices) = mpsc::channel();
        let notify = move |notice| drop(sender.send(notice));
        Self {
            store: StoreHandle::start_with(path.to_owned(), notify, open),
            notices,
            logbook: Logbook::new(rand::random()),
            cube: restored(&loaded, CUBE),
            flat: restored(&loaded, PuzzleName::Flat),
            loaded: loaded.map(Box::new),
            trouble: None,
        }
    }

    /// Opens a window and waits for its sessions and their solves.
    fn loaded(path: &Path) -> Self {
        let mut window = Self::open(path);
        window.logbook.refresh();
        window.catch_up();
        window
    }

    /// Sends one read, and returns its answer. Earlier replies go to the logbook.
    fn ask(&mut self, request: Request, is_answer: fn(&Reply) -> bool) -> Reply {
        self.send();
        self.store.request(request);
        loop {
            match self.notices.recv_timeout(NOTICE_TIMEOUT).unwrap() {
                StoreNews::Reply(reply) if is_answer(&reply) => return reply,
                notice => self.take(notice),
            }
        }
    }

    /// Waits until the store has answered all that the logbook asks.
    fn catch_up(&mut self) {
        // A save can make the logbook ask for the list, and the list for the tables.
        for _ in 0..3 {
            self.ask(Request::LoadSolve(SolveKey(0)), |reply| {
                *reply == Reply::Failed(Request::LoadSolve(SolveKey(0)))
            });
        }
    }

    fn drills(&mut self) -> Vec<Drill> {
        match self.ask(Request::LoadDrills, |it| matches!(it, Reply::Drills(_))) {
            Reply::Drills(drills) => drills,
            _ => unreachable!(),
        }
    }

    fn preference(&mut self, name: &str) -> Option<String> {
        match self.ask(Request::LoadPreferences, |it| {
            matches!(it, Reply::Preferences(_))
        }) {
            Reply::Preferences(mut preferences) => preferences.remove(name),
            _ => unreachable!(),
        }
    }

    fn send(&mut self) {
        for request in self.logbook.take_requests() {
            self.store.request(request);
        }
    }

    fn receive(&mut self) {
        self.send();
        self.take(self.notices.recv_timeout(NOTICE_TIMEOUT).unwrap());
    }

    fn take(&mut self, notice: StoreNews) {
        match notice {
            StoreNews::Reply(reply) => self.logbook.receive(reply),
            StoreNews::Trouble(trouble) => {
                assert_ne!(self.trouble.as_ref(), Some(&trouble), "said twice");
                self.trouble = Some(trouble);
            }
            StoreNews::Recovered => assert!(self.trouble.take().is_some()),
        }
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            self.receive();
        }
    }

    fn wait_for_trouble(&mut self) -> String {
        self.wait_until(|window| window.trouble.is_some());
        self.trouble.clone().unwrap()
    }

    fn add(&mut self, ms: u32) -> SolveKey {
        let solve = Solve::timed(ms, Penalty::None, 1_800_000_000, "R U2 F'");
        let (key, _) = self.logbook.add(Kind::Real, solve);
        self.send();
        key
    }

    /// Adds a solve and waits until it, and so all that came before it, is on disk.
    fn add_and_wait(&mut self, ms: u32) -> SolveKey {
        let key = self.add(ms);
        self.wait_until(|window| !window.logbook.is_unsaved(key));
        key
    }

    /// Makes each move as an entry of its own, and saves.
    fn play(&mut self, text: &str) {
        moves(text).iter().for_each(|&mv| self.cube.push(&[mv]));
        let changes = self.changes();
        self.store.save_game(changes);
    }

    fn changes(&mut self) -> GameChanges {
        let cube = self.cube.take_changes().map(|it| (CUBE, it));
        let flat = self.flat.take_changes().map(|it| (PuzzleName::Flat, it));
        GameChanges {
            loaded: self.loaded.take(),
            histories: cube.into_iter().chain(flat).collect(),
            hold: Hold::COMPETITION,
            tab: "timer",
            bookmark: String::new(),
        }
    }

    fn times(&self) -> Vec<u32> {
        self.logbook
            .table()
            .rows()
            .iter()
            .map(|row| row.ms)
            .collect()
    }

    fn close(mut self) -> Result<(), StoreError> {
        self.send();
        self.store.finish(super::SHORT_SAVE_TIMEOUT)
    }

    /// Records a solve first, so that closing has nothing left to write however slow the disk is.
    fn save_and_close(mut self, ms: u32) {
        self.add_and_wait(ms);
        self.close().unwrap();
    }
}

const CUBE: PuzzleName = PuzzleName::Wca(crate::puzzle::PuzzleId::Cube(crate::puzzle::Size::THREE));

fn restored<P: crate::puzzle::Puzzle>(game: &Option<SavedGame>, puzzle: PuzzleName) -> History<P> {
    let saved = game.as_ref().and_then(|game| game.histories.get(&puzzle));
    saved
        .and_then(|it| History::restore(it, P::SOLVED).ok())
        .unwrap_or_default()
}

fn saved_moves(path: &Path) -> String {
    notation::write(&restored::<Cube>(&load_game(path).unwrap(), CUBE).moves())
}

fn child(program: &Path, test: &str, path: &Path) -> Command {
    let mut command = Command::new(program);
    let name = format!("store::tests::{test}");
    command
        .args([&name, "--exact", "--nocapture"])
        .env(CHILD_PATH, path);
    command
}

#[cfg(unix)]
fn allow(path: &Path, mode: u32) {
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode)).unwrap();
}

/// Permissions do not bind root, for whom a copy of the test runs and passes as another user.
#[cfg(unix)]
fn was_run_as_an_ordinary_user(test: &str) -> bool {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    let (home, path) = new_home();
    if home.path().metadata().unwrap().uid() != 0 {
        return false;
    }
    let copy = home.path().join("tests");
    // `cp` keeps the open file out of this process, whose other children would inherit it.
    let program = std::env::current_exe().unwrap();
    let copied = Command::new("cp").arg(program).arg(&copy).status();
    assert!(copied.unwrap().success());
    allow(home.path(), 0o777);
    let mut command = child(&copy, test, &path);
    let output = command.uid(65534).env("TMPDIR", home.path()).output();
    let report = String::from_utf8_lossy(&output.as_ref().unwrap().stdout);
    assert!(report.contains("1 passed"), "{output:?}");
    true
}
