use std::{fs, thread};

use rusqlite::Connection;

use super::*;
use crate::history::JumpKind;
use crate::puzzle::{FlatMove, Line, Puzzle};

#[test]
fn looking_makes_no_file() {
    let (home, path) = new_home();
    assert_eq!(load_game(&path), Ok(None));
    assert_eq!(Window::loaded(&path).close(), Ok(()));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn both_puzzles_come_back_and_undo_still_works() {
    let (_home, path) = new_home();
    let mut window = Window::open(&path);
    let scrambled = Cube::SOLVED.after(moves("F2 D"));
    window
        .cube
        .jump(JumpKind::Scramble, scrambled, moves("F2 D"));
    window.flat.push(&[FlatMove::forward(Line::R)]);
    window.play("R U");
    window.close().unwrap();
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);

    let game = load_game(&path).unwrap().unwrap();
    assert_eq!((game.hold, &*game.tab), (Some(Hold::COMPETITION), "timer"));
    let mut window = Window::open(&path);
    assert_eq!(notation::write(&window.flat.moves()), "R");
    window.cube.undo();
    window.play("L'");
    window.close().unwrap();
    assert_eq!(saved_moves(&path), "R L'");

    let mut window = Window::open(&path);
    window.cube.go_to(1);
    assert_eq!(*window.cube.position(), scrambled);
    window.cube.clear();
    window.play("B");
    window.close().unwrap();
    assert_eq!(saved_moves(&path), "B");
    assert_eq!(
        load_game(&path).unwrap().unwrap().histories[&CUBE]
            .records()
            .len(),
        2
    );
}

#[test]
fn a_save_writes_only_what_changed() {
    let (_home, path) = new_home();
    let mut window = Window::open(&path);
    window.play(&"R U ".repeat(500));
    window.save_and_close(1);

    let connection = database::open_to_read(&path, Duration::ZERO)
        .unwrap()
        .unwrap();
    let mut writer = game::GameWriter::default();
    let mut window = Window::open(&path);
    for _ in 0..2 {
        window.cube.push(&moves("F"));
        writer.apply(window.changes());
        let before = connection.total_changes();
        writer.written(writer.write(&connection).unwrap());
        // The last record taken out and put back, the place in each history, and the revision.
        assert_eq!(connection.total_changes() - before, 5);
    }
}

#[test]
fn every_edit_is_kept() {
    let (_home, path) = new_home();
    let mut window = Window::loaded(&path);
    window.add(1000);
    let session = window.logbook.create_session("Morning", Kind::Real);
    let keys = [11_000, 12_000, 13_000, 14_000].map(|ms| window.add(ms));
    window.logbook.rename_session(session, "Evening");
    window.logbook.set_penalty(keys[0], Penalty::PLUS_TWO);
    window.logbook.set_comment(keys[0], "it's \"é\"\n\0");
    window.logbook.delete(keys[2]);
    window.logbook.delete(keys[1]);
    window.logbook.undo();
    assert!(window.logbook.is_unsaved(keys[1]));
    window.add_and_wait(15_000);
    assert!(!window.logbook.is_unsaved(keys[1]));

    let mut later = Window::loaded(&path);
    assert_eq!(later.times(), [11_000, 12_000, 14_000, 15_000]);
    assert_eq!(later.logbook.shown().name, "Evening");
    assert_eq!(later.logbook.shown(), window.logbook.shown());
    assert_eq!(later.logbook.table(), window.logbook.table());
    later.logbook.fetch(keys[0]);
    later.receive();
    assert_eq!(later.logbook.solve(keys[0]), window.logbook.solve(keys[0]));
}

#[test]
fn solves_keep_their_order_when_the_clock_goes_back() {
    let (_home, path) = new_home();
    let mut window = Window::open(&path);
    window.add(3000);
    window
        .logbook
        .add(Kind::Real, Solve::timed(1000, Penalty::None, 5, ""));
    window.save_and_close(2000);
    assert_eq!(Window::loaded(&path).times(), [3000, 1000, 2000]);
}

#[test]
fn windows_that_start_together_lose_no_solve() {
    let (_home, path) = new_home();
    thread::scope(|scope| {
        for first in [0, 20, 40, 60] {
            let path = &path;
            scope.spawn(move || {
                let mut window = Window::open(path);
                for ms in first..first + 20 {
                    window.play("R");
                    window.add_and_wait(ms);
                }
                assert_eq!(window.trouble, None);
            });
        }
    });
    let mut times = Window::loaded(&path).times();
    times.sort_unstable();
    assert_eq!(times, Vec::from_iter(0..80));
}

#[test]
fn the_game_saved_last_comes_back_whole() {
    let (_home, path) = new_home();
    let mut window = Window::open(&path);
    window.play("D");
    window.save_and_close(1);

    let (mut one, mut other) = (Window::open(&path), Window::open(&path));
    other.flat.push(&[FlatMove::forward(Line::U)]);
    for (first, second) in [("R U", "F"), ("R2", "B L L L")] {
        for (window, text) in [(&mut other, second), (&mut one, first)] {
            window.play(text);
            window.add_and_wait(1);
            assert_eq!(saved_moves(&path), notation::write(&window.cube.moves()));
            assert_eq!(Window::open(&path).flat.moves(), window.flat.moves());
        }
    }
    // A window in which nothing has happened since does not take the game back by closing.
    other.play("");
    other.close().unwrap();
    assert_eq!(saved_moves(&path), "D R U R2");
}

#[test]
fn a_window_that_saves_no_game_leaves_the_saved_one() {
    let (_home, path) = new_home();
    let mut window = Window::open(&path);
    window.play("R U");
    window.save_and_close(1);
    Window::open(&path).save_and_close(2);
    assert_eq!(saved_moves(&path), "R U");
}

#[test]
fn a_history_that_makes_no_sense_is_set_aside() {
    let (_home, path) = new_home();
    let mut window = Window::open(&path);
    window.play("R U");
    window.save_and_close(1);
    let file = Connection::open(&path).unwrap();
    file.execute("UPDATE records SET moves = 'R?' WHERE moves = 'R U'", [])
        .unwrap();

    let mut window = Window::open(&path);
    window.play("F");
    window.save_and_close(2);
    assert_eq!(saved_moves(&path), "F");
    let query = "SELECT group_concat(moves, '') FROM records WHERE puzzle LIKE 'cube, unreadable%'";
    assert_eq!(
        file.query_one(query, [], |row| row.get(0)),
        Ok("R?".to_owned())
    );
}
