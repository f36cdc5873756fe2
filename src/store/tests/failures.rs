use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs};

use rusqlite::Connection;

use super::*;

/// A closed file with the game `R U` and the solves 1 to `solves`.
fn fill(path: &Path, solves: u32) {
    let mut window = Window::open(path);
    window.play("R U");
    (1..solves).for_each(|ms| _ = window.add(ms));
    window.save_and_close(solves);
}

/// Plays on a file that must be refused for `cause`, and checks that no byte of it changes.
fn is_refused_and_left_alone(path: &Path, cause: &str) {
    let before = fs::read(path).unwrap();
    let mut window = Window::open(path);
    window.play("F");
    let key = window.add(12_340);
    assert!(
        window.wait_for_trouble().contains(cause),
        "{:?}",
        window.trouble
    );
    assert!(window.logbook.is_unsaved(key));
    assert_eq!(window.times(), [12_340]);

    let error = window.close().unwrap_err().to_string();
    assert!(
        error.starts_with("could not save 1 solve (12.34) and the game: "),
        "{error}"
    );
    assert!(
        error.contains(cause) && error.contains(path.to_str().unwrap()),
        "{error}"
    );
    assert!(fs::read(path).unwrap() == before);
}

#[test]
fn a_damaged_file_is_reported_and_never_overwritten() {
    let (_home, path) = new_home();
    fill(&path, 500);
    let sound = fs::read(&path).unwrap();

    for ruined in [b"my notes\n".repeat(200), sound[..sound.len() / 2].to_vec()] {
        fs::write(&path, ruined).unwrap();
        assert!(
            load_game(&path)
                .unwrap_err()
                .to_string()
                .contains("damaged")
        );
        is_refused_and_left_alone(&path, "damaged");
    }
    // Any page, even one that saving would never touch.
    for page in 1..sound.len() / 4096 {
        let mut ruined = sound.clone();
        ruined[page * 4096..][..4096].fill(0);
        fs::write(&path, ruined).unwrap();
        is_refused_and_left_alone(&path, "damaged");
    }
}

#[test]
fn a_newer_or_foreign_file_is_reported_and_never_overwritten() {
    for (change, cause) in [
        ("PRAGMA user_version = 99", "newer version"),
        (
            "PRAGMA application_id = 0; PRAGMA journal_mode = DELETE",
            "another program",
        ),
    ] {
        let (_home, path) = new_home();
        fill(&path, 1);
        Connection::open(&path)
            .unwrap()
            .execute_batch(change)
            .unwrap();
        assert!(load_game(&path).unwrap_err().to_string().contains(cause));
        is_refused_and_left_alone(&path, cause);

        let mut window = Window::open(&path);
        window.logbook.refresh();
        assert!(window.wait_for_trouble().contains(cause));
    }
}

#[test]
fn writing_stops_when_a_newer_release_takes_the_file_over() {
    let (_home, path) = new_home();
    let mut window = Window::open(&path);
    window.add_and_wait(1);
    Connection::open(&path)
        .unwrap()
        .execute_batch("PRAGMA user_version = 99")
        .unwrap();
    window.add(2);
    assert!(window.wait_for_trouble().contains("newer version"));
}

#[test]
fn moving_a_damaged_file_away_lets_what_waits_be_saved() {
    let (home, _) = new_home();
    let path = home.path().join("cubeterm.db");
    fs::write(&path, "not a database").unwrap();
    let mut window = Window::open(&path);
    window.play("R");
    window.add(7);
    window.wait_for_trouble();

    fs::rename(&path, home.path().join("old.db")).unwrap();
    window.wait_until(|window| window.trouble.is_none());
    assert_eq!(
        (saved_moves(&path), Window::loaded(&path).times()),
        ("R".into(), vec![7])
    );
}

#[test]
fn a_write_goes_to_the_file_that_is_at_the_path_now() {
    type Replace = fn(&Path, &Path);
    let ways: [(Replace, &[u32]); 4] = [
        (|_, path| fs::remove_file(path).unwrap(), &[20]),
        (|other, path| fs::rename(other, path).unwrap(), &[1, 2, 20]),
        (
            |other, path| _ = fs::copy(other, path).unwrap(),
            &[1, 2, 20],
        ),
        (
            |other, path| {
                fs::remove_dir_all(path.parent().unwrap()).unwrap();
                fs::rename(other.parent().unwrap(), path.parent().unwrap()).unwrap();
            },
            &[1, 2, 20],
        ),
    ];
    for (replace, expected) in ways {
        let [(_home, path), (_other_home, other)] = [(); 2].map(|()| new_home());
        fill(&other, 2);
        let mut window = Window::open(&path);
        window.play("F");
        window.add_and_wait(10);
        replace(&other, &path);
        window.play("D");
        window.save_and_close(20);
        assert_eq!(saved_moves(&path), "F D");
        assert_eq!(Window::loaded(&path).times(), expected);
    }
}

#[test]
fn a_full_disk_is_reported_and_what_waits_is_saved_once_there_is_room() {
    let (_home, path) = new_home();
    fill(&path, 1);
    // At its page limit SQLite fails exactly as it does when the disk is full.
    let pages = Arc::new(AtomicU32::new(1));
    let limit = Arc::clone(&pages);
    let mut window = Window::open_with(&path, move |path, timeouts| {
        let connection = database::open_to_write(path, timeouts)?;
        connection.pragma_update(None, "max_page_count", limit.load(Ordering::SeqCst))?;
        Ok(connection)
    });
    window.play(&"F B ".repeat(5000));
    let key = window.add(2);
    assert_eq!(window.wait_for_trouble(), "Not saving: the disk is full.");
    assert!(window.logbook.is_unsaved(key));
    assert_eq!(
        (saved_moves(&path), Window::loaded(&path).times()),
        ("R U".into(), vec![1])
    );

    pages.store(1_000_000, Ordering::SeqCst);
    window.wait_until(|window| window.trouble.is_none());
    assert!(!window.logbook.is_unsaved(key));
    let later = Window::loaded(&path);
    assert_eq!(
        (later.cube.moves().len(), later.times()),
        (10_002, vec![1, 2])
    );
}

#[test]
fn a_lock_delays_writing_but_not_reading() {
    let (_home, path) = new_home();
    fill(&path, 1);
    let other = Connection::open(&path).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();

    let [mut patient, mut leaving] = [(); 2].map(|()| Window::loaded(&path));
    assert_eq!(
        (saved_moves(&path), patient.times()),
        ("R U".into(), vec![1])
    );
    patient.add(2);
    leaving.add(3);
    assert!(
        leaving
            .close()
            .unwrap_err()
            .to_string()
            .contains("could not save")
    );
    assert!(patient.wait_for_trouble().contains("locked"));

    drop(other);
    patient.wait_until(|window| window.trouble.is_none());
    assert_eq!(Window::loaded(&path).times(), [1, 2]);
}

#[test]
fn quitting_does_not_wait_for_a_disk_that_never_answers() {
    let (_home, path) = new_home();
    let (_never, stall) = mpsc::channel::<()>();
    let mut window = Window::open_with(&path, move |_, _| {
        let _ = stall.recv();
        Err(error::StoreFault::Full)
    });
    window.add(1230);
    let error = window.close().unwrap_err().to_string();
    assert!(error.contains("1 solve (1.23)") && error.contains("did not answer"));
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_or_file_is_read_and_reported() {
    if was_run_as_an_ordinary_user("failures::a_read_only_folder_or_file_is_read_and_reported") {
        return;
    }
    let (_home, path) = new_home();
    fill(&path, 1);
    let folder = path.parent().unwrap();
    for (locked, ms) in [(folder, 2), (&path, 3)] {
        allow(locked, 0o555);
        assert_eq!(saved_moves(&path), "R U");
        is_refused_and_left_alone(&path, "read-only");
        let mut window = Window::loaded(&path);
        window.add(ms);
        window.wait_for_trouble();

        allow(locked, 0o755);
        window.wait_until(|window| window.trouble.is_none());
        window.close().unwrap();
        assert_eq!(Window::loaded(&path).times(), Vec::from_iter(1..=ms));
    }

    allow(folder, 0o555);
    let mut window = Window::loaded(&folder.join("new/cubeterm.db"));
    window.add(1);
    assert!(window.wait_for_trouble().contains("read-only"));
    allow(folder, 0o755);
}

#[test]
fn being_killed_loses_no_saved_solve_and_leaves_a_whole_game() {
    if let Some(path) = env::var_os(CHILD_PATH) {
        let mut window = Window::loaded(path.as_ref());
        for count in window.times().len() as u32 + 1.. {
            window.play("R U");
            window.add_and_wait(count);
            println!("\nsaved {count}");
        }
    }
    let (_home, path) = new_home();
    let test = "failures::being_killed_loses_no_saved_solve_and_leaves_a_whole_game";
    for solves in [1, 2, 3, 5, 8, 13, 21, 34] {
        let mut command = child(&env::current_exe().unwrap(), test, &path);
        let mut player = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(player.stdout.take().unwrap()).lines();
        let mut counts = lines.filter_map(|it| it.ok()?.strip_prefix("saved ")?.parse().ok());
        let seen: u32 = counts.nth(solves).unwrap();
        player.kill().unwrap();
        player.wait().unwrap();
        let saved = counts.last().unwrap_or(seen);

        let window = Window::loaded(&path);
        let times = window.times();
        assert_eq!(times, Vec::from_iter(1..=saved.max(times.len() as u32)));
        let made = window.cube.moves();
        assert!(made.len() >= 2 * times.len());
        assert_eq!(made, moves("R U").repeat(made.len() / 2));
    }
}
