//! `cubeterm judge`, as students use it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use crate::common::{Home, PROGRAM};
use cubeterm::notation;
use cubeterm::puzzle::{Cube, Hold, Puzzle};

/// The sample of Baekjoon problem 5373.
const SAMPLE: &str = "4\n1\nL-\n2\nF+ B+\n4\nU- D- L+ R+\n10\nL- U- L+ U- L- U- U- L+ U+ U+\n";
const ANSWERS: &str = "rww\nrww\nrww\nbbb\nwww\nggg\ngwg\nowr\nbwb\ngwo\nwww\nrww\n";

fn judge(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    crate::common::run(&[&["judge"], args].concat(), input)
}

fn output(args: &[&str], input: impl AsRef<[u8]>) -> String {
    crate::common::output(&[&["judge"], args].concat(), input)
}

/// The answers to a tidy input, by turning a whole cube.
fn plain_answers(input: &str) -> String {
    let mut answers = String::new();
    for line in input.lines().skip(2).step_by(2) {
        let mut cube = Cube::SOLVED;
        for part in line.as_bytes().chunks(3000) {
            let moves = notation::read::<Cube>(str::from_utf8(part).unwrap()).unwrap();
            cube = cube.after(moves.moves().iter().copied());
        }
        for row in cube.stickers()[..9].chunks(3) {
            answers.extend(row.iter().map(|&it| Hold::default().color(it).initial()));
            answers.push('\n');
        }
    }
    answers.to_lowercase()
}

#[test]
fn the_sample_gives_its_answers_however_it_is_saved() {
    for text in [
        SAMPLE.to_owned(),
        SAMPLE.trim_end().to_owned(),
        SAMPLE.to_lowercase(),
        format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', " \n\n"),
        SAMPLE.replace('\n', " "),
        SAMPLE.replace(' ', "\n"),
        SAMPLE.replace(' ', "\t"),
        SAMPLE.replace(' ', "\u{A0}").replace('-', "−"),
    ] {
        assert_eq!(output(&[], &text), ANSWERS, "{text:?}");
        let marked = format!("\u{FEFF}{}", text.trim_start_matches('\u{FEFF}'));
        let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(output(&[], utf16), ANSWERS, "{text:?} as UTF-16");
    }
}

#[test]
fn there_may_be_no_cases_and_no_moves() {
    assert_eq!(output(&[], "0\n"), "");
    assert_eq!(output(&[], "2\n0\n0\n\n"), "www\n".repeat(6));
}

#[test]
fn generated_inputs_get_the_answers_of_a_whole_cube() {
    // Short, odd, across the reader's blocks, and too long to be held at once.
    let shapes: [&[&str]; 4] = [
        &["200", "--moves", "1"],
        &["200", "--moves", "17"],
        &["150"],
        &["1", "--moves", "1100001"],
    ];
    for shape in shapes {
        let input = output(&[&["--seed", "1", "--generate"], shape].concat(), "");
        assert_eq!(output(&[], &input), plain_answers(&input), "{shape:?}");
    }
}

#[test]
fn a_generated_input_follows_its_seed_and_the_problems_limits() {
    let generate = |seed| output(&["--generate", "50", "--seed", seed], "");
    let input = generate("1");
    assert_eq!(input, generate("1"));
    assert_ne!(input, generate("2"));
    let counts = input.lines().skip(1).step_by(2);
    assert!(
        counts
            .map(|it| it.parse().unwrap())
            .all(|it| (1..=1000).contains(&it))
    );
}

#[test]
fn a_mistake_names_its_case_and_line_after_the_finished_answers() {
    let long = format!("1\n40\n{}U* {}", "U+ ".repeat(20), "U+ ".repeat(19));
    let endless = format!("1\n1\n{}", "U".repeat(200_000));
    let cases = [
        ("", 0, "line 1: the input is empty"),
        (
            "\n-1",
            0,
            "line 2: expected the number of cases, but found \"-1\"",
        ),
        ("1\nU+", 0, "case 1, line 2: expected the number of moves"),
        (
            "1 99999999999999999999999",
            0,
            "expected the number of moves",
        ),
        (
            "2\r\n1\r\nU+\r\n2\r\nU+ X+",
            1,
            "case 2, line 5: \"X+\" is not a move",
        ),
        ("1\n2\nU+U+", 0, "case 1, line 3: \"U+U+\" is not a move"),
        ("1\n1\n\x1b[2J", 0, "\"�[2J\" is not a move"),
        (&long, 0, "case 1, line 3: \"U*\" is not a move"),
        (&endless, 0, "UUU...\" is not a move"),
        (
            "1\n3\nU+ U+ \n\n",
            0,
            "case 1, line 3: the count says 3 moves, but the input ends after 2",
        ),
        (
            "2\n2\nU+\n1\nU+",
            0,
            "case 1, line 4: the count says 2 moves, but the number 1 comes after 1",
        ),
        (
            "2\n1\nU+ U+\n1\nU+",
            0,
            "case 1, line 3: the count says 1 move, but more follow",
        ),
        (
            "1\n1\nU+\nU+",
            1,
            "case 1, line 4: the count says 1 move, but more follow",
        ),
        (
            "2\n1\nU+\n",
            1,
            "case 2, line 3: the first number says 2 cases, but the input ends after 1",
        ),
        (
            "1\n1\nU+\n1\nU+",
            1,
            "case 2, line 4: the first number says 1 case, but \"1\" follows",
        ),
    ];
    for (input, finished, message) in cases {
        let (status, output, errors) = judge(&[], input);
        assert_eq!(
            (status, output),
            (1, "www\n".repeat(3 * finished)),
            "{input:?}"
        );
        assert!(errors.contains(message), "{errors}");
    }
}

#[test]
fn a_mistake_in_a_file_names_the_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "1\n1\nQ+\n").unwrap();
    let path = file.path().to_str().unwrap();
    assert!(
        judge(&[path], "")
            .2
            .contains(&format!("{path}: case 1, line 3"))
    );
    assert!(
        judge(&["no-such-file"], "")
            .2
            .contains("cannot read no-such-file")
    );
}

#[test]
fn a_trace_adds_the_net_after_each_move() {
    let trace = output(&["--trace"], "1\n2\nf+ B+\n");
    let lines: Vec<&str> = trace.lines().map(str::trim).collect();
    assert_eq!(
        lines[..4],
        ["case 1, move 1: F+", "W W W", "W W W", "G G G"]
    );
    assert_eq!(lines[10..12], ["case 1, move 2: B+", "B B B"]);
    assert_eq!(lines[20..], ["bbb", "www", "ggg"]);
}

#[test]
fn an_answer_does_not_wait_for_the_next_case() {
    let home = Home::new();
    let mut child = home
        .command(&["judge"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    input.write_all(b"2\r\n1\r\nL-\r\n").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "rww");
    input.write_all(b"0\n").unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_generators_options_need_the_generator() {
    for args in [
        &["--moves", "3"][..],
        &["--seed", "3", "file"],
        &["--generate", "1", "--trace"],
    ] {
        assert_eq!(judge(args, "").0, 2, "{args:?}");
    }
}

#[test]
fn a_right_program_passes_and_crlf_is_a_line_end() {
    let check =
        |program: &[&str]| judge(&[&["--check", "--time", "60", "--"], program].concat(), "");
    let (status, _, verdict) = check(&[PROGRAM, "judge"]);
    assert!(
        status == 0 && verdict.starts_with("Every answer is right: 14 inputs"),
        "{verdict}"
    );

    // Only a turn of U or D leaves the top white.
    let (_, input, explanation) = check(if cfg!(windows) {
        &["cmd", "/c", "echo www&echo www&echo www"]
    } else {
        &["printf", r"www\r\nwww\r\nwww\r\n"]
    });
    assert!(!input.contains(['U', 'D']), "{input}");
    assert!(
        explanation.contains("case 1    www    ") && !explanation.contains("three letters"),
        "{explanation}"
    );
}

const LOCK_FILE: &str = "CUBETERM_TEST_LOCK_FILE";
const ESCAPE: &str = "CUBETERM_TEST_ESCAPE";

/// Starts a copy of itself, which holds a lock for as long as it lives, and then ends.
#[test]
#[ignore = "the program that the next test checks"]
fn program_that_leaves_a_child() {
    let Some(path) = env::var_os(LOCK_FILE) else {
        return;
    };
    let escape = env::var(ESCAPE).unwrap();
    if let Some(_escape) = escape.strip_prefix("child ") {
        #[cfg(unix)]
        match _escape {
            "group" => rustix::process::setpgid(None, None).unwrap(),
            "session" => _ = rustix::process::setsid().unwrap(),
            _ => {}
        }
        let file = fs::File::create(path).unwrap();
        file.lock().unwrap();
        println!("\nlocked");
        // If the judge misses it, it still ends by itself, long after the test has failed.
        return thread::park_timeout(Duration::from_secs(120));
    }
    let mut child = Command::new(env::current_exe().unwrap());
    child
        .args(env::args().skip(1))
        .env(ESCAPE, format!("child {escape}"));
    let output = child
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
        .stdout
        .unwrap();
    assert!(
        BufReader::new(output)
            .lines()
            .any(|line| line.unwrap() == "locked")
    );
}

#[test]
fn no_process_that_the_program_started_is_left() {
    let escapes = ["none", "group", "session"];
    // Windows has neither groups nor sessions, and only Linux can follow a process into a session.
    let count = 1 + usize::from(cfg!(unix)) + usize::from(cfg!(target_os = "linux"));
    for escape in &escapes[..count] {
        let home = Home::new();
        let path = home.path().join("lock");
        let mut command = home.command(&["judge", "--check", "--time", "60", "--"]);
        command.arg(env::current_exe().unwrap());
        command.args(["--ignored", "--nocapture", "program_that_leaves_a_child"]);
        let output = command
            .env(LOCK_FILE, &path)
            .env(ESCAPE, escape)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        let (file, start) = (fs::File::open(&path).unwrap(), Instant::now());
        while file.try_lock().is_err() {
            assert!(
                start.elapsed() < Duration::from_secs(30),
                "a child is left: {escape}"
            );
            thread::yield_now();
        }
    }
}

/// Programs with planted bugs, as shell scripts round the judge itself.
#[cfg(unix)]
mod check {
    use super::*;

    fn check(options: &[&str], script: &str) -> (i32, String, String) {
        judge(
            &[&["--check"], options, &["--", "sh", "-c", script, PROGRAM]].concat(),
            "",
        )
    }

    fn failure(script: &str) -> (String, String) {
        let (status, input, explanation) = check(&["--time", "60"], script);
        assert_eq!(status, 1, "{explanation}");
        (input, explanation)
    }

    #[test]
    fn a_right_program_passes_with_any_line_ends() {
        let (status, input, note) = check(
            &["--time", "60"],
            r#""$0" judge | awk '{ printf "%s \r\n", $0 }'"#,
        );
        assert_eq!((status, input.as_str()), (0, ""), "{note}");
    }

    #[test]
    fn a_wrong_answer_is_shrunk_and_marked() {
        let (input, explanation) = failure(r#"sed 's/B-/B+/g' | "$0" judge"#);
        assert_eq!(input, "1\n1\nB-\n");
        assert!(
            explanation.contains("case 1    bbb    ggg    XXX\n          www    www    ...\n"),
            "{explanation}"
        );
        assert!(
            explanation.contains("case 1, move 1: B-\n       G G G\n"),
            "{explanation}"
        );

        let (input, _) = failure(r#""$0" judge | sed 's/\(.\)\(.\)\(.\)/\3\2\1/'"#);
        assert!(input.starts_with("1\n1\n"), "{input}");
        let (input, _) = failure(r#"sed 's/D+/D-/g' | "$0" judge"#);
        assert!(input.starts_with("1\n2\nD+ "), "{input}");
    }

    #[test]
    fn the_table_comes_last_and_the_suspect_move_is_named() {
        for (script, suspect) in [
            (r#"sed 's/D+/D-/g' | "$0" judge"#, "without D+ "),
            (
                r#"sed 's/D+/D=/g; s/D-/D+/g; s/D=/D-/g' | "$0" judge"#,
                "without D ",
            ),
        ] {
            let (_, explanation) = failure(script);
            let places = ["move 2", "wrong stickers", suspect].map(|it| explanation.find(it));
            assert!(places[0].is_some() && places.is_sorted(), "{explanation}");
        }
        let (_, explanation) = failure(r#""$0" judge | sed 's/\(.\)\(.\)\(.\)/\3\2\1/'"#);
        assert!(!explanation.contains("Every case without"), "{explanation}");
    }

    #[test]
    fn a_script_or_a_source_file_gets_the_command_that_runs_it() {
        for (file, advice) in [
            ("mine.py", "-- python3 mine.py"),
            ("a.cpp", "g++ -O2 -o mine a.cpp"),
        ] {
            let (status, _, explanation) = judge(&["--check", "--", file], "");
            assert!(status == 1 && explanation.contains(advice), "{explanation}");
        }
    }

    #[test]
    fn a_cube_that_is_not_reset_takes_two_cases() {
        let carried_over =
            "NR == 1 { print } NR > 1 && NR % 2 { n += NF; all = all \" \" $0; print n, all }";
        let (input, explanation) = failure(&format!(r#"awk '{carried_over}' | "$0" judge"#));
        assert_eq!(
            (input.lines().next(), input.split_whitespace().count()),
            (Some("2"), 5)
        );
        assert!(explanation.contains("begin with a solved cube"));
    }

    #[test]
    fn a_crash_and_endless_output_are_named() {
        let (input, explanation) = failure(
            r#"it=$(cat); case $it in *L-*) echo oops >&2; kill -TERM $$;; esac; echo "$it" | "$0" judge"#,
        );
        assert_eq!(input, "1\n1\nL-\n");
        assert!(
            explanation.contains("crashes (signal: 15") && explanation.contains("  oops\n"),
            "{explanation}"
        );
        assert!(failure("yes").1.contains("prints without end"));
        let (status, input, explanation) = judge(&["--check", "--", "./no such program"], "");
        assert_eq!((status, input.as_str()), (1, ""));
        assert!(explanation.contains("cannot run ./no such program"));
    }

    #[test]
    fn a_hang_is_named_and_leaves_no_process_behind() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        // The pipe ends only when the program's own child, which holds it open, is gone.
        let script = format!("sleep 1000 > '{}' & wait", pipe.display());
        let held = thread::spawn(move || fs::read(pipe).unwrap());
        let (status, _, explanation) = check(&["--time", "1"], &script);
        assert!(
            status == 1 && explanation.contains("hangs"),
            "{explanation}"
        );
        assert!(held.join().unwrap().is_empty());
    }
}
