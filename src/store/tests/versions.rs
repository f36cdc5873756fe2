//! Files of earlier releases.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::Mutex;
use std::{env, fs, thread};

use rusqlite::Connection;

use super::*;
use crate::puzzle::{AnyPuzzle, Puzzle, PuzzleId, Size, SizedCube};

pub const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/store/version-1.db");
const VERSION_2: &[u8] = include_bytes!("../../../tests/fixtures/store/version-2.db");
const VERSION_3: &[u8] = include_bytes!("../../../tests/fixtures/store/version-3.db");

pub fn home_with(file: &[u8]) -> (TempDir, PathBuf) {
    let home = TempDir::new().unwrap();
    let path = home.path().join("cubeterm.db");
    fs::write(&path, file).unwrap();
    (home, path)
}

fn version(path: &Path) -> i32 {
    migrations::version(&Connection::open(path).unwrap()).unwrap()
}

fn holds_all_of_version_1(path: &Path) {
    let mut window = Window::loaded(path);
    assert_eq!(
        *window.cube.position(),
        Cube::SOLVED.after(moves("F2 D R L'"))
    );
    window.cube.undo();
    window.cube.redo();
    assert_eq!(notation::write(&window.cube.moves()), "R U");
    assert_eq!(notation::write(&window.flat.moves()), "R");

    assert_eq!(window.logbook.shown().name, "Evening");
    let shown: Vec<_> = window
        .logbook
        .table()
        .rows()
        .iter()
        .map(|row| row.penalty.show(row.ms))
        .collect();
    assert_eq!(shown, ["13.00+", "DNF(12.00)", "14.00"]);
    let keys = Kind::ALL.map(|kind| window.logbook.table_of(kind).rows()[0].key);
    for key in keys {
        window.logbook.fetch(key);
        window.receive();
    }
    assert_eq!(window.logbook.solve(keys[0]).unwrap().comment, "PLL skip");
    let raced = window.logbook.solve(keys[1]).unwrap();
    assert_eq!(
        (&*raced.log, raced.date),
        ("y@0 U'@0 F'@640", 1_800_000_100)
    );
}

#[test]
fn a_version_1_file_is_read_as_it_is_and_migrated_by_the_first_write() {
    let (_home, path) = home_with(VERSION_1);
    holds_all_of_version_1(&path);
    assert!(fs::read(&path).unwrap() == VERSION_1);

    let writer = database::open_to_write(&path, database::Timeouts::COMMAND).unwrap();
    database::write(&writer, |_| Ok(())).unwrap();
    assert_eq!(version(&path), migrations::VERSION);
    holds_all_of_version_1(&path);

    let (_home, path) = home_with(VERSION_1);
    Window::loaded(&path).save_and_close(15_000);
    let times = Window::loaded(&path).times();
    assert_eq!(times, [11_000, 12_000, 14_000, 15_000]);
}

#[test]
fn a_version_2_file_opens_with_all_that_it_holds() {
    let (_home, path) = home_with(VERSION_2);
    let game = load_game(&path).unwrap().unwrap();
    let four = &game.histories[&PuzzleName::Wca(Size::FOUR.into())];
    let mut four = History::restore(four, SizedCube::solved(Size::FOUR)).unwrap();
    assert_eq!(notation::write(&four.moves()), "Rw");
    // The move and its amendment are one entry.
    four.undo();
    assert_eq!(four.moves(), []);
    assert_eq!(saved_moves(&path), "R U");

    let mut window = Window::loaded(&path);
    let logbook = &window.logbook;
    let sessions = logbook.sessions().iter().filter(|it| it.solves > 0);
    let sessions = Vec::from_iter(sessions.map(|it| (&*it.name, it.event_id())));
    assert_eq!(sessions, [("Old", "333"), ("OH", "333oh")]);
    assert_eq!(window.times(), [9500]);
    assert_eq!(window.preference("inspection").as_deref(), Some("on"));
    let drills = window.drills();
    let drills = Vec::from_iter(drills.iter().map(|it| (&*it.case, it.ms)));
    assert_eq!(drills, [("Edges Line", 2860)]);
}

#[test]
fn a_version_3_file_opens_with_all_that_it_holds() {
    let (_home, path) = home_with(VERSION_3);
    let game = load_game(&path).unwrap().unwrap();
    let pyraminx = &game.histories[&PuzzleName::Wca(PuzzleId::Pyraminx)];
    let pyraminx = History::restore(pyraminx, AnyPuzzle::solved(PuzzleId::Pyraminx)).unwrap();
    assert_eq!(notation::write(&pyraminx.moves()), "R U");

    let mut window = Window::loaded(&path);
    for (name, count, shown) in [
        ("Daily", 2, "16.34+4"),
        ("FMC", 1, "28"),
        ("Multi", 1, "9/10 54:12"),
    ] {
        let sessions = window.logbook.sessions();
        let session = sessions.iter().find(|it| it.name == name).unwrap();
        assert_eq!(session.solves, count);
        window.logbook.select(session.key);
        window.catch_up();
        let first = &window.logbook.table().rows()[0];
        assert_eq!(window.logbook.rules().result(first.result()), shown);
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_version_1_file_is_read() {
    if was_run_as_an_ordinary_user("versions::a_read_only_version_1_file_is_read") {
        return;
    }
    let (home, path) = home_with(VERSION_1);
    for locked in [&path, home.path()] {
        allow(locked, 0o555);
        holds_all_of_version_1(&path);
    }
    allow(home.path(), 0o755);
    assert!(fs::read(&path).unwrap() == VERSION_1);
}

#[test]
fn a_kill_in_mid_migration_leaves_the_old_file_whole() {
    const STEPS: &str = "CUBETERM_TEST_STEPS";
    if let Some(path) = env::var_os(CHILD_PATH) {
        let mut writer =
            database::open_to_write(path.as_ref(), database::Timeouts::COMMAND).unwrap();
        // With no cache, what the migration has done so far is on the disk.
        writer.pragma_update(None, "cache_size", 0).unwrap();
        let left = Mutex::new(env::var(STEPS).unwrap().parse::<u32>().unwrap());
        let stall_when_due = move || {
            let mut left = left.lock().unwrap();
            *left -= 1;
            if *left == 0 {
                println!("\nstalled");
                loop {
                    thread::park();
                }
            }
            false
        };
        writer.progress_handler(1, Some(stall_when_due)).unwrap();
        migrations::begin(&writer).unwrap();
        return;
    }
    let test = "versions::a_kill_in_mid_migration_leaves_the_old_file_whole";
    let mut versions = Vec::new();
    for steps in (6..).map(|power| 1 << power) {
        let (_home, path) = home_with(VERSION_1);
        let mut command = child(&env::current_exe().unwrap(), test, &path);
        command.env(STEPS, steps.to_string()).stdout(Stdio::piped());
        let mut migrating = command.spawn().unwrap();
        let mut lines = BufReader::new(migrating.stdout.take().unwrap()).lines();
        let has_stalled = lines.any(|line| line.unwrap() == "stalled");
        migrating.kill().unwrap();
        migrating.wait().unwrap();

        versions.push(version(&path));
        holds_all_of_version_1(&path);
        Window::loaded(&path).save_and_close(15_000);
        if !has_stalled {
            break;
        }
    }
    assert!(versions.starts_with(&[1; 4]), "{versions:?}");
    assert_eq!(versions.last(), Some(&migrations::VERSION));
}
