use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use rustix::process::Signal;
use tempfile::TempDir;

use super::pty::{Pty, cubeterm, in_terminal};

/// Two moves, with the mouse and the key releases of the Timer tab both switched on.
fn in_mid_game(home: &TempDir) -> Pty {
    let mut pty = Pty::open(home.path(), &[]);
    pty.send("ru").see("2 moves").send("\t\t").see("Solves");
    assert!(!pty.is_restored());
    pty
}

fn assert_saved(home: &TempDir) {
    let mut pty = Pty::open(home.path(), &["--puzzle", "cube"]);
    pty.see("start R U").send("\x7f").see("1/2");
}

fn saved_moves(home: &TempDir) -> u32 {
    let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY;
    let database = rusqlite::Connection::open_with_flags(home.path().join("cubeterm.db"), flags);
    let count = "SELECT count(*) FROM records WHERE kind = 'moves'";
    database
        .and_then(|it| it.query_one(count, [], |row| row.get(0)))
        .unwrap_or(0)
}

#[test]
fn quitting_waits_out_a_lock_unless_it_is_interrupted() {
    for is_interrupted in [false, true] {
        let home = TempDir::new().unwrap();
        let mut pty = Pty::open(home.path(), &[]);
        pty.send("r").until("a save", |_| saved_moves(&home) > 0);
        let other = rusqlite::Connection::open(home.path().join("cubeterm.db")).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        if is_interrupted {
            time_one_solve(&mut pty);
        }
        pty.send("uq").see("Waiting to save");
        if is_interrupted {
            assert!(!pty.send("\x03").end().success());
            assert!(pty.output().contains("could not save 1 solve (0."));
        } else {
            drop(other);
            assert!(pty.end().success());
            assert_saved(&home);
        }
    }
}

#[test]
fn quitting_restores_the_terminal_and_saves() {
    for key in ["q", "\x03"] {
        let home = TempDir::new().unwrap();
        let mut pty = in_mid_game(&home);
        assert!(pty.send(key).end().success() && pty.is_restored());
        assert_eq!(pty.screen().contents().trim(), "Bye~");
        assert_saved(&home);
    }
}

#[test]
fn a_signal_restores_the_terminal_and_saves() {
    for signal in [
        Signal::TERM,
        Signal::HUP,
        Signal::INT,
        Signal::USR1,
        Signal::POWER,
    ] {
        let home = TempDir::new().unwrap();
        let mut pty = in_mid_game(&home);
        assert_eq!(pty.signal(signal).end().signal(), Some(signal.as_raw()));
        assert!(pty.is_restored());
        assert_saved(&home);
    }
}

#[test]
fn a_signal_that_allows_no_saving_still_restores_the_terminal() {
    for signal in [Signal::ABORT, Signal::SEGV] {
        let home = TempDir::new().unwrap();
        let mut command = cubeterm(home.path(), &[]);
        // A core file may be written.
        command.current_dir(home.path());
        let mut pty = Pty::start(command);
        pty.see("help").send("\t\t").see("Solves");
        assert_eq!(pty.signal(signal).end().signal(), Some(signal.as_raw()));
        assert!(pty.is_restored());
    }
}

#[test]
fn a_limit_on_file_size_is_a_full_disk() {
    let home = TempDir::new().unwrap();
    let mut command = in_terminal(Command::new("sh"), home.path());
    command.args([
        "-c",
        "ulimit -f 8; exec \"$0\"",
        env!("CARGO_BIN_EXE_cubeterm"),
    ]);
    let mut pty = Pty::start(command);
    pty.see("help")
        .send("r")
        .see("Not saving: the disk is full");
    assert!(pty.send("q").end().code() == Some(1) && pty.is_restored());
}

#[test]
fn when_the_terminal_closes_the_app_saves_and_goes() {
    let home = TempDir::new().unwrap();
    assert!(!in_mid_game(&home).hang_up().end().success());
    assert_saved(&home);
}

#[test]
#[ignore = "the child of the next test, which gives it a terminal"]
fn panicking_app() {
    if std::env::var_os("CUBETERM_TEST_PANIC").is_some() {
        assert!(cubeterm::internal::app::run_until_panic().is_err());
    }
}

#[test]
fn a_panic_restores_the_terminal_and_saves() {
    let home = TempDir::new().unwrap();
    let mut command = in_terminal(Command::new(std::env::current_exe().unwrap()), home.path());
    command
        .args(["--ignored", "--nocapture", "panicking_app"])
        .env("CUBETERM_TEST_PANIC", "1")
        .env_remove("RUST_BACKTRACE");
    let mut pty = Pty::start(command);
    assert!(pty.see("help").send("ru").end().success() && pty.is_restored());
    pty.see("a deliberate fault");
    assert_saved(&home);
}

#[test]
fn stopping_restores_the_terminal_and_continuing_repaints() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::open(home.path(), &[]);
    pty.send("r").see("1 move").signal(Signal::TSTP);
    pty.until("stop", |pty| pty.state()[0] == "T" && pty.is_restored());
    pty.signal(Signal::CONT)
        .see("1 move")
        .send("u")
        .see("2 moves");
    assert!(pty.send("q").end().success() && pty.is_restored());
}

#[test]
fn a_solve_shown_as_saved_survives_kill_9() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::open(home.path(), &[]);
    time_one_solve(&mut pty);
    pty.see("Tap Space").signal(Signal::KILL).end();
    Pty::open(home.path(), &["--fresh"])
        .send("\t\t")
        .see("1 real solve");
}

#[test]
fn a_fresh_game_leaves_the_saved_one_alone() {
    let home = TempDir::new().unwrap();
    in_mid_game(&home).send("q").end();
    for flags in [&["--fresh"][..], &["--setup", "F"], &["--alg", "D"]] {
        Pty::open(home.path(), flags)
            .see("0 moves")
            .send("lq")
            .end();
    }
    assert_saved(&home);
}

#[test]
fn a_damaged_file_is_reported_and_kept_and_the_app_plays_on() {
    let home = TempDir::new().unwrap();
    let (path, rubbish) = (
        home.path().join("cubeterm.db"),
        "not a database ".repeat(99),
    );
    fs::write(&path, &rubbish).unwrap();
    Pty::open(home.path(), &[])
        .see("damaged")
        .send("r")
        .see("1 move")
        .send("q")
        .end();
    assert_eq!(fs::read_to_string(&path).unwrap(), rubbish);
}

#[test]
fn once_a_damaged_file_is_moved_away_the_game_is_saved() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("cubeterm.db");
    fs::write(&path, "not a database ".repeat(99)).unwrap();
    let mut pty = in_mid_game(&home);
    fs::remove_file(&path).unwrap();
    assert!(pty.send("q").end().success());
    assert_saved(&home);
}

#[test]
fn a_window_that_only_changed_its_tab_leaves_the_others_game() {
    let home = TempDir::new().unwrap();
    let mut player = Pty::open(home.path(), &[]);
    let mut onlooker = Pty::open(home.path(), &[]);
    onlooker
        .send("l")
        .until("a save", |_| saved_moves(&home) > 0);
    player.send("ruq").end();
    onlooker.send("\t").see("Goal").send("q").end();
    assert_saved(&home);
}

#[test]
fn an_error_at_the_start_leaves_the_terminal_untouched() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::start(cubeterm(home.path(), &["--alg", "R K"]));
    assert_eq!(pty.end().code(), Some(1));
    assert!(pty.see("--alg: unknown move K").is_restored());
}

fn time_one_solve(pty: &mut Pty) {
    pty.send("\t\t")
        .see("Solves")
        .send(" ")
        .see("Press any key to stop")
        .send("k")
        .see("1 real solve");
}
