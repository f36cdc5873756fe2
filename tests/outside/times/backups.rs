//! `backup` and `restore`, and logs that a crash has left.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::Connection;

use super::*;

impl Home {
    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn on_file(&self, command: &str, file: &Path) -> (i32, String, String) {
        self.0.run(&[command, file.to_str().unwrap()], "")
    }

    fn add_solve(&self) {
        self.times(&["add", "1234", "--session", "A"]);
    }

    /// Adds a solve that is only in the log, and leaves that behind as a crash does.
    fn add_solve_and_crash(&self) {
        let reader = Connection::open(self.file("cubeterm.db")).unwrap();
        (reader.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)).unwrap();
        reader.execute_batch("BEGIN; PRAGMA user_version").unwrap();
        self.add_solve();
        drop(reader);
        assert!(self.file("cubeterm.db-wal").metadata().unwrap().len() > 0);
    }
}

#[test]
fn a_backup_replaces_an_earlier_one_and_no_data_in_use() {
    let (home, other) = (Home::new(), Home::new());
    [&home, &other, &other]
        .into_iter()
        .for_each(Home::add_solve);
    for target in [other.file("cubeterm.db"), home.file("cubeterm.db-wal")] {
        assert_eq!(home.on_file("backup", &target).0, 1);
    }
    assert_eq!(other.counts(), json!([["A", 2]]));
    assert_eq!(
        [(); 2].map(|()| home.on_file("backup", &home.file("backup.db")).0),
        [0, 0]
    );
}

#[test]
fn a_backup_has_the_log_and_a_restore_keeps_what_it_replaces() {
    let home = Home::new();
    let backup = home.file("backup.db");
    home.add_solve();
    home.add_solve_and_crash();
    assert_eq!(home.on_file("backup", &backup).0, 0);
    home.add_solve_and_crash();
    let (status, report, _) = home.on_file("restore", &backup);
    assert_eq!((status, home.counts()), (0, json!([["A", 2]])));
    let kept = home.file("cubeterm-before-restore-1.db");
    assert!(report.trim_end().ends_with(kept.to_str().unwrap()));
    assert_eq!(home.on_file("restore", &kept).0, 0);
    assert_eq!(home.counts(), json!([["A", 3]]));
}

#[test]
fn a_copy_of_an_old_version_replaces_a_damaged_file() {
    let home = Home::new();
    let version_1 = include_bytes!("../../fixtures/store/version-1.db");
    fs::write(home.file("old.db"), version_1).unwrap();
    fs::write(home.file("cubeterm.db"), "ruined").unwrap();
    assert_eq!(home.on_file("restore", &home.file("old.db")).0, 0);
    assert!(home.times(&["list"]).contains("PLL skip"));
    let kept = fs::read(home.file("cubeterm-before-restore-1.db"));
    assert_eq!(kept.unwrap(), b"ruined");
}

#[test]
fn neither_command_touches_a_file_that_is_no_backup() {
    let home = Home::new();
    home.add_solve();
    fs::write(home.file("notes.txt"), "my notes").unwrap();
    fs::write(home.file("empty"), "").unwrap();
    for (command, name) in [
        ("backup", "notes.txt"),
        ("backup", "cubeterm.db"),
        ("restore", "notes.txt"),
        ("restore", "cubeterm.db"),
        ("restore", "empty"),
        ("restore", "missing"),
    ] {
        let (status, _, error) = home.on_file(command, &home.file(name));
        assert!(status == 1 && error.contains(name), "{command}: {error}");
    }
    assert_eq!(fs::read(home.file("notes.txt")).unwrap(), b"my notes");
    assert_eq!(home.counts(), json!([["A", 1]]));
}

#[test]
fn a_log_is_not_applied_to_a_copy_that_is_put_in_by_hand() {
    // The file that the log was written for is told by its time, and any other by its contents.
    for (saves_between, seconds_after_log) in [(0, 60), (2, 0)] {
        let home = Home::new();
        let path = home.file("cubeterm.db");
        home.add_solve();
        let copy = fs::read(&path).unwrap();
        (0..saves_between).for_each(|_| home.add_solve());
        home.add_solve_and_crash();
        let log = fs::read(home.file("cubeterm.db-wal")).unwrap();
        fs::write(&path, copy).unwrap();
        if seconds_after_log == 0 {
            fs::write(home.file("cubeterm.db-wal"), &log).unwrap();
        } else {
            let later = SystemTime::now() + Duration::from_secs(seconds_after_log);
            let file = fs::File::options().write(true).open(&path).unwrap();
            file.set_modified(later).unwrap();
        }
        assert_eq!(home.counts(), json!([["A", 1]]));
        assert!(fs::read(home.file("cubeterm-stale-1.wal")).unwrap() == log);
    }
}

#[test]
fn a_log_is_still_applied_after_a_checkpoint_that_got_part_of_the_way() {
    let home = Home::new();
    home.add_solve();
    home.add_solve_and_crash();
    let [reader, writer] = [(); 2].map(|()| Connection::open(home.file("cubeterm.db")).unwrap());
    reader.execute_batch("BEGIN; PRAGMA user_version").unwrap();
    let rename = "UPDATE sessions SET name = 'B'; PRAGMA wal_checkpoint";
    writer.execute_batch(rename).unwrap();
    for connection in [reader, writer] {
        (connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)).unwrap();
    }
    assert_eq!(home.counts(), json!([["B", 2]]));
}
