//! What the worker tells an open window about the file.

use std::fs::{self, File};
use std::time::SystemTime;

use super::*;

/// A window on a file with the solve 1. The file is backdated, so that any write changes its time
/// however coarse the file system's clock is.
fn window_on_old_file(path: &Path) -> Window {
    Window::open(path).save_and_close(1);
    let file = File::options().write(true).open(path).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30))
        .unwrap();
    drop(file);
    Window::loaded(path)
}

impl Window {
    /// Counts the reports of a change, up to the first reply for which `is_last` holds.
    fn changes_until(&mut self, is_last: fn(&Reply) -> bool) -> usize {
        let mut count = 0;
        loop {
            if let StoreNews::Reply(reply) = self.notices.recv_timeout(NOTICE_TIMEOUT).unwrap() {
                count += usize::from(reply == Reply::Changed);
                if is_last(&reply) {
                    return count;
                }
            }
        }
    }

    fn changes_while_saving(&mut self, ms: u32) -> usize {
        self.add(ms);
        self.changes_until(|reply| matches!(reply, Reply::Saved(_)))
    }
}

#[test]
fn a_file_that_is_written_replaced_removed_or_made_is_reported() {
    let [(_home, path), (_other_home, other)] = [(); 2].map(|()| new_home());
    Window::open(&other).save_and_close(7);
    let mut window = window_on_old_file(&path);
    let changes: [(&dyn Fn(), &[u32]); 4] = [
        (&|| Window::loaded(&path).save_and_close(2), &[1, 2]),
        (&|| fs::rename(&other, &path).unwrap(), &[7]),
        (&|| fs::remove_file(&path).unwrap(), &[]),
        (&|| Window::open(&path).save_and_close(9), &[9]),
    ];
    for (change, times) in changes {
        change();
        window.wait_until(|window| window.times() == times && !window.logbook.is_loading());
        window.catch_up();
    }
}

#[test]
fn own_writes_are_not_reported_even_if_they_make_or_migrate_the_file() {
    for (_home, path) in [new_home(), versions::home_with(versions::VERSION_1)] {
        let mut window = Window::loaded(&path);
        for ms in 1..=5 {
            window.play("R");
            assert_eq!(window.changes_while_saving(ms), 0);
            window.store.request(Request::LoadDrills);
        }
    }
}

#[test]
fn an_own_write_does_not_hide_another_windows() {
    let (_home, path) = new_home();
    let mut window = window_on_old_file(&path);
    Window::open(&path).save_and_close(2);
    assert!(window.changes_while_saving(3) > 0);
}

#[test]
fn a_window_that_never_asked_for_sessions_is_told_nothing() {
    let (_home, path) = new_home();
    let mut window = Window::open(&path);
    assert_eq!(window.changes_while_saving(1), 0);
    Window::open(&path).save_and_close(2);
    assert_eq!(window.changes_while_saving(3), 0);
}

#[test]
fn every_read_gets_an_answer() {
    let (_home, path) = new_home();
    let window = window_on_old_file(&path);
    let fails = |request: Request| {
        window.store.request(request.clone());
        let failure = StoreNews::Reply(Reply::Failed(request));
        while window.notices.recv_timeout(NOTICE_TIMEOUT).unwrap() != failure {}
    };
    fails(Request::LoadSolve(SolveKey(404)));
    fs::write(&path, "not a database").unwrap();
    fails(Request::ListSessions);
    fails(Request::LoadBests(Default::default()));
    fails(Request::LoadDrills);
    fails(Request::LoadPreferences);
}
