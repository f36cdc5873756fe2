//! `cubeterm times`, as a user runs it.

mod adding;
mod backups;
mod cases;
mod csv;
mod limits;
mod merging;
mod other_timers;

use std::fs;
use std::io::Read;
use std::process::{Output, Stdio};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use serde_json::{Value, json};

const CSV: &str = "\
No.;Time;Comment;Scramble;Date;P.1;P.2
1;12.34;;R U;2026-01-31 18:05:09;2.00;10.34
2;1:01.00+;\"slow; \"\"very\"\"\";F2;2026-01-31 18:07:00;59.00;
3;DNF(9.87);é;\"D\nL\";2026-07-01 00:00:00;9.87;
";

/// A data folder, with the `times` commands that run on it.
struct Home(crate::common::Home);

impl Home {
    fn new() -> Self {
        Self(crate::common::Home::new())
    }

    fn run(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Output {
        assert_cmd::Command::from_std(self.0.command(&["times"]))
            .env("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
            .args(arguments)
            .write_stdin(input)
            .output()
            .unwrap()
    }

    fn times(&self, arguments: &[&str]) -> String {
        success(self.run(arguments, ""))
    }

    fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.times(arguments)).unwrap()
    }

    fn import(&self, export: &Value) -> String {
        success(self.run(&["import", "-"], export.to_string()))
    }

    fn import_csv(&self, csv: impl Into<Vec<u8>>) -> String {
        success(self.run(&["import", "-", "--session", "Sheet"], csv))
    }

    /// Each session's name and number of solves.
    fn counts(&self) -> Value {
        let stats = self.json(&["stats", "--format", "json"]);
        let count = |it: &Value| json!([it["session"], it["solves"]]);
        stats.as_array().unwrap().iter().map(count).collect()
    }

    /// Changes the file as the app would.
    fn edit(&self, sql: &str) {
        let file = rusqlite::Connection::open(self.0.path().join("cubeterm.db")).unwrap();
        file.execute_batch(sql).unwrap();
    }

    fn is_empty(&self) -> bool {
        fs::read_dir(self.0.path()).unwrap().count() == 0
    }
}

fn success(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn failure(output: Output, status: i32) -> String {
    assert_eq!(
        (output.status.code(), &*output.stdout),
        (Some(status), &b""[..]),
        "{output:?}"
    );
    String::from_utf8(output.stderr).unwrap()
}

fn solve(ms: u32, date: u32) -> Value {
    json!([[0, ms], "R U", "", 1_700_000_000 + date])
}

fn export(sessions: &[(&str, Vec<Value>)]) -> Value {
    let (mut export, mut details) = (json!({}), json!({}));
    for ((name, solves), number) in sessions.iter().zip(1..) {
        export[format!("session{number}")] = json!(solves);
        details[number.to_string()] = json!({"name": name, "opt": {}, "rank": number});
    }
    export["properties"] = json!({"sessionData": details.to_string()});
    export
}

fn every_kind_of_solve() -> Value {
    let details = json!({
        "1": {"name": 1, "opt": {"phases": 3}, "rank": 1},
        "2": {"name": "Mega", "opt": {"scrType": "mgmp"}, "rank": 2},
        "3": {"name": "Keys", "opt": {}, "rank": 3},
        "4": {"name": "Unused", "opt": {}, "rank": 4},
    });
    json!({
        "session1": [
            [[0, 10_001, 7000, 0], "", "né \"à\"\n😀", 1_700_000_300],
            [[2000, 9000], "R", "", 1_700_000_200],
            [[-1, 5000], "U", "", 1_700_000_200, ["", "333"], {"later": true}],
            [[0, 12_000], "F", "", 1_700_000_400],
            [[0, 13_000], "D", "", 1_700_000_500],
        ],
        "session2": [[[0, 244_365], "  R++ D-- U\n  R-- D++ U'\n", "", 1_700_001_000]],
        "session3": [
            [[0, 152], "U R'", "", 1_700_002_000, ["R@0 U'@152", "333", 2]],
            [[-1, 1], "R", "", 1_700_002_001, ["R@0"]],
        ],
        "session4": [],
        "properties": {"sessionData": details.to_string(), "useMilli": true},
    })
}

#[test]
fn reading_commands_make_no_file() {
    let home = Home::new();
    assert_eq!(home.times(&["list"]) + &home.times(&["stats"]), "");
    assert_eq!(home.json(&["stats", "--format", "json"]), json!([]));
    assert_eq!(home.json(&["export"])["session1"], json!([]));
    assert!(home.is_empty());
}

#[test]
fn an_export_comes_back_unchanged_in_the_old_form_or_the_new() {
    let original = every_kind_of_solve();
    let wrap = |(key, value): (&String, &Value)| (key.clone(), json!(value.to_string()));
    let old = Value::Object(original.as_object().unwrap().iter().map(wrap).collect());
    for file in [&original, &old] {
        let home = Home::new();
        assert_eq!(home.import(file), "Added 8 solves and 4 sessions.\n");
        let exported = home.json(&["export"]);
        for key in ["session1", "session2", "session3", "session4"] {
            assert_eq!(exported[key], original[key]);
        }
        let details = exported["properties"]["sessionData"].as_str().unwrap();
        let details: Value = serde_json::from_str(details).unwrap();
        assert_eq!(details["1"]["opt"], json!({"phases": 3, "scrType": "333"}));
        assert_eq!(details["1"]["stat"], json!([5, 1, 11_500.25]));
        assert_eq!(details["2"]["opt"]["scrType"], "mgmp");
        for again in [file, &exported] {
            assert_eq!(
                home.import(again),
                "Added 0 solves; skipped 8 already known.\n"
            );
        }
    }
}

#[test]
fn statistics_and_lists_follow_the_rules() {
    let home = Home::new();
    home.import(&every_kind_of_solve());
    assert_eq!(
        home.json(&["stats", "--format", "json", "--session", "1"]),
        json!([{
            "session": "1", "id": 1, "solves": 5, "dnfs": 1, "best_ms": 10_000, "mean_ms": 11_500,
            "ao5_ms": 12_000, "ao12_ms": null, "ao100_ms": null, "event": "333", "kind": "real",
            "best_ao5_ms": 12_000, "best_ao12_ms": null, "best_ao100_ms": null,
            "best": "10.00", "mo3": "DNF",
        }])
    );
    assert_eq!(
        home.times(&["stats", "--session", "Keys"]),
        "Keys (id 3, virtual)\n  2 solves, 1 DNF, mean 0.15\n            current       best\n  \
         single        DNF       0.15\n"
    );
    assert_eq!(home.times(&["list"]).lines().count(), 8);
    assert_eq!(
        home.times(&["list", "--session-id", "1", "--last", "1"]),
        "1             5          13.00  2023-11-14 23:21:40  D\n"
    );
    let dnf = json!([[-1, 1], "", "", 5]);
    home.import(&export(&[("Bad day", vec![dnf; 5])]));
    let stats = home.json(&["stats", "--format", "json", "--session", "Bad day"]);
    assert_eq!(stats[0]["ao5_ms"], "DNF");
}

#[test]
fn one_session_can_be_taken_from_an_export() {
    let (home, file) = (Home::new(), every_kind_of_solve().to_string());
    assert!(failure(home.run(&["import", "-", "--session", "Maga"], &*file), 1).contains("Mega"));
    success(home.run(&["import", "-", "--session", "Mega"], file));
    assert_eq!(home.counts(), json!([["Mega", 1]]));
}

#[test]
fn comments_and_names_stay_text() {
    let home = Home::new();
    let loud = json!([[0, 1000], "@A1", "=1+1\u{1b}[2J\u{9b}\n-2", 1_700_000_000]);
    home.import(&export(&[
        ("+\u{1b}]0;\u{7}\u{9b}", vec![loud.clone()]),
        ("B", vec![]),
    ]));
    for arguments in [
        &["list"][..],
        &["stats"],
        &["stats", "--format", "json"],
        &["export"],
        &["export", "--format", "csv"],
    ] {
        let output = home.times(arguments);
        assert!(
            output.chars().all(|it| it == '\n' || !it.is_control()),
            "{output:?}"
        );
    }
    let csv = home.times(&["export", "--format", "csv"]);
    assert!(
        csv.contains(";\"'=1+1�[2J�\n'-2\";'@A1;") && csv.contains(";\"'+�"),
        "{csv}"
    );
    assert_eq!(home.json(&["export"])["session1"][0], loud);
}

#[test]
fn a_bad_file_changes_nothing_and_its_message_names_the_place() {
    let with = |bad: Value| {
        export(&[("A", vec![solve(1, 1)]), ("Sheet", vec![solve(2, 2), bad])]).to_string()
    };
    let place = "session2 (\"Sheet\"): solve 2: ";
    let home = Home::new();
    for (file, message) in [
        (
            with(json!([[500, 1], "", "", 1])),
            &*format!("{place}the penalty is 500"),
        ),
        (
            with(json!([[0, -5], "", "", 1])),
            &format!("{place}the time -5"),
        ),
        (
            with(json!([[0, 1], "", "", 1e13])),
            &format!("{place}the date"),
        ),
        (
            with(json!([[0, 1], [], "", 1])),
            &format!("{place}the scramble"),
        ),
        (with(json!([[0], "", "", 1])), &format!("{place}expected")),
        (
            with(solve(3, 3))[..30].to_owned(),
            "cut short at line 1 column 30",
        ),
        ("{\n\"session1\": [,]}".to_owned(), "line 2 column"),
        (
            r#"{"session1": [], "session1": []}"#.to_owned(),
            "session1 appears twice",
        ),
        (r#"{"session1": 7}"#.to_owned(), "7 is not a list of solves"),
        (r#"{"name": "package"}"#.to_owned(), "not a csTimer export"),
        (" \n".to_owned(), "empty"),
        ("\0".repeat(9999), "not text"),
        (format!("{0}{0}", with(solve(3, 3))), "follows its end"),
        ("Dear diary".to_owned(), "neither"),
        (
            CSV.replace("1:01.00+", "fast"),
            "line 3: \"fast\" is not a time",
        ),
        (
            CSV.replace('\n', "\r\n").replace("07-01", "13-01"),
            "line 4: \"2026-13-01",
        ),
        (
            format!("{CSV}4;10.00;;R;2026-07-01 17:0"),
            "line 6: the file is cut short in the date",
        ),
        (
            format!("{CSV}4;10.00;;R;2026-07-01 17:05"),
            "line 6: the file is cut short in the date",
        ),
        (
            "Time,Date\n9120,2026-01-31 18:05:09\n33854,2026-01-31 18:06:09".to_owned(),
            "line 3: the time 33854 may be seconds, hundredths or milliseconds",
        ),
        (
            format!("{CSV}\n4;10.00;cut"),
            "line 7: the header has 7 cells",
        ),
    ] {
        let error = failure(home.run(&["import", "-", "--session", "Sheet"], file), 1);
        assert!(error.contains(message), "{error}");
        assert!(home.is_empty());
    }
}

#[test]
fn singles_are_cut_to_hundredths_unless_milliseconds_are_asked_for() {
    let home = Home::new();
    home.import(&export(&[(
        "A",
        (0..5).map(|date| solve(10_009, date)).collect(),
    )]));
    let ao5 = |flags: &[&str]| {
        home.json(&[&["stats", "--format", "json"], flags].concat())[0]["ao5_ms"].clone()
    };
    assert_eq!([ao5(&[]), ao5(&["--milliseconds"])], [10_000, 10_009]);
    assert!(
        home.times(&["stats"])
            .contains("ao5         10.00      10.00")
    );
    fs::write(home.0.path().join("config.toml"), "milliseconds = true").unwrap();
    assert_eq!(ao5(&[]), 10_009);
    assert!(home.times(&["list"]).contains(" 10.009 "));
}

#[test]
fn an_import_that_fails_part_way_adds_nothing() {
    let home = Home::new();
    home.import(&export(&[("A", vec![solve(1, 1)])]));
    home.edit(
        "CREATE TRIGGER fail BEFORE INSERT ON solves WHEN new.ms = 3
         BEGIN SELECT raise(ABORT, 'no room'); END",
    );
    let later = export(&[("A", vec![solve(2, 2)]), ("B", vec![solve(3, 3)])]);
    assert!(failure(home.run(&["import", "-"], later.to_string()), 1).contains("no room"));
    assert_eq!(home.counts(), json!([["A", 1]]));
}

#[test]
fn a_reader_that_is_killed_while_it_prints_leaves_no_wal_file() {
    let home = Home::new();
    // The list must be more than a pipe holds.
    home.import(&export(&[(
        "A",
        (0..20_000).map(|date| solve(1000, date)).collect(),
    )]));
    let mut list = home.0.command(&["times", "list"]);
    let mut reader = list.stdout(Stdio::piped()).spawn().unwrap();
    reader
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut [0])
        .unwrap();
    home.times(&["add", "1234"]);
    reader.kill().unwrap();
    reader.wait().unwrap();
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 1);
}

#[test]
fn a_reader_merges_a_wal_file_that_a_crash_left() {
    let home = Home::new();
    home.import(&export(&[("A", vec![solve(1000, 1)])]));
    let crashing = rusqlite::Connection::open(home.0.path().join("cubeterm.db")).unwrap();
    crashing
        .set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    crashing
        .execute_batch("UPDATE sessions SET name = 'B'")
        .unwrap();
    drop(crashing);
    assert!(home.0.path().join("cubeterm.db-wal").exists());
    assert_eq!(home.counts(), json!([["B", 1]]));
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 1);
}

#[test]
fn a_damaged_database_is_named_and_left_alone() {
    let home = Home::new();
    let path = home.0.path().join("cubeterm.db");
    fs::write(&path, "not a database").unwrap();
    for arguments in [
        &["list"][..],
        &["export"],
        &["import", "-", "--session", "A"],
    ] {
        assert!(failure(home.run(arguments, CSV), 1).contains("cubeterm.db is damaged"));
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "not a database");
}
