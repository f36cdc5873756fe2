//! The prompts, `show`, `config` and the manual, as a user runs them.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use crate::common::Home;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run_in(home: &Home, arguments: &[&str], input: &[u8]) -> Run {
    let (status, out, err) = home.run(arguments, input);
    Run { status, out, err }
}

fn run(arguments: &[&str], input: &str) -> Run {
    let home = Home::new();
    let run = run_in(&home, arguments, input.as_bytes());
    assert_eq!(
        fs::read_dir(home.path()).unwrap().count(),
        0,
        "{arguments:?} left a file"
    );
    run
}

const START: &str = "R R W \nG C W \nG B B \n";

#[test]
fn the_flat_prompt_prints_each_move_and_its_grid() {
    let expected = format!(
        "{START}\nCUBE> \nU\nR W R \nG C W \nG B B \n\nL'\nG W R \nG C W \nR B B \n\
         \nCUBE> \nCUBE> \nB\nG W R \nG C W \nB R B \nBye~\n"
    );
    for input in ["Ul'\n\nb q U\nR\n", "\u{feff}U L’\r\n\r\nBQ"] {
        assert_eq!(run(&["prompt", "flat"], input).out, expected);
    }
}

#[test]
fn a_line_with_a_mistake_applies_nothing_and_the_prompt_goes_on() {
    let run = run(&["prompt", "flat"], "UX\n'U\nUXQ\n");
    assert_eq!(
        (run.status, run.out),
        (0, format!("{START}\nCUBE> \nCUBE> \nCUBE> \nCUBE> Bye~\n"))
    );
    assert!(
        run.err.contains("line 1: unknown move X, column 2"),
        "{}",
        run.err
    );
    assert!(
        run.err
            .contains("line 2: a prime (') with no move before it, column 1")
    );
}

#[test]
fn the_cube_prompt_reads_lower_case_as_wide_and_reports_the_moves() {
    let out = run(
        &["prompt", "cube", "--hold", "yellow-green"],
        "r y\nU2 // quit\nq",
    )
    .out;
    assert!(
        out.starts_with("       Y Y Y\n") && out.contains("\nRw\n       Y G G\n"),
        "{out}"
    );
    assert!(out.contains("Moves: 2\nTime: 00:") && out.ends_with("Bye~\n"));
}

#[test]
fn show_prints_each_format() {
    assert!(
        run(&["show", "F"], "")
            .out
            .starts_with("       W W W\n       W W W\n       G G G\nG G Y  R R R  W B B  O O O\n")
    );
    assert_eq!(
        run(&["show", "--puzzle", "flat", "--format", "facelets"], "R").out,
        "RRWGCBGBW\n"
    );
    let json: serde_json::Value =
        serde_json::from_str(&run(&["show", "--format", "json", "(M2)2", "x"], "").out).unwrap();
    let expected = serde_json::json!({
        "facelets": "FFFFFFFFFRRRRRRRRRDDDDDDDDDBBBBBBBBBLLLLLLLLLUUUUUUUUU",
        "solved": true, "moves": "M2 M2 x", "half_turns": 4, "quarter_turns": 8, "order": 4,
    });
    assert_eq!(json, expected);
}

#[test]
fn a_file_from_powershell_is_read() {
    let home = Home::new();
    let bytes: Vec<u8> = "\u{feff}R U’\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        run_in(&home, &["show"], &bytes).out,
        run(&["show", "R U'"], "").out
    );
}

#[test]
fn an_error_shows_the_line_and_a_caret_but_no_escape() {
    let run = run(&["show"], "R U\nF \x1b[31m");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(
        run.err
            .contains("line 2, column 3\n  F �[31m\n    ^\nhelp: "),
        "{}",
        run.err
    );
}

#[test]
fn without_a_terminal_the_app_names_the_commands_for_pipes() {
    let run = run(&[], "");
    assert!(run.status == 1 && run.err.contains("needs a terminal") && run.err.contains("prompt"));
}

#[test]
fn a_wrong_call_has_status_2() {
    for arguments in [
        &["--view", "side"][..],
        &["--hold", "white-yellow"],
        &["prompt"],
        &["--fresh", "show"],
    ] {
        assert_eq!(run(arguments, "").status, 2, "{arguments:?}");
    }
}

#[test]
fn the_printed_settings_are_valid_with_every_line_switched_on() {
    let home = Home::new();
    let defaults = run(&["config"], "").out;
    let switch_on = |line: &str| match line.strip_prefix("# ") {
        Some(setting) if setting.split(' ').nth(1) == Some("=") => format!("{setting}\r\n"),
        _ => format!("{line}\r\n"),
    };
    let all: String = defaults.lines().map(switch_on).collect();
    assert!(all.contains("\nundo = [\"backspace\", \"ctrl-z\"]"));
    fs::write(home.path().join("config.toml"), format!("\u{feff}{all}")).unwrap();
    assert!(run_in(&home, &[], b"").err.contains("needs a terminal"));
}

#[test]
fn each_example_on_the_settings_page_is_accepted() {
    let page = include_str!("../../docs/settings.md");
    let examples: Vec<_> = page.split("```toml").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let home = Home::new();
        fs::write(
            home.path().join("config.toml"),
            example.split("```").next().unwrap(),
        )
        .unwrap();
        let err = run_in(&home, &[], b"").err;
        assert!(err.contains("needs a terminal"), "{err}");
    }
}

#[test]
fn a_bad_setting_stops_the_app_and_no_command() {
    let home = Home::new();
    fs::write(
        home.path().join("config.toml"),
        "[bindings]\nreset = 'u'\nhint = 'u'",
    )
    .unwrap();
    let app = run_in(&home, &[], b"");
    assert!(
        app.status == 1
            && app
                .err
                .contains("config.toml: line 3: \"u\" is bound twice"),
        "{}",
        app.err
    );
    assert_eq!(run_in(&home, &["show", "R"], b"").err, "");
}

#[test]
fn the_manual_and_the_completions_cover_every_command() {
    let [page, script] = [&["man"][..], &["completions", "bash"]].map(|it| run(it, "").out);
    for word in [
        "prompt", "judge", "scramble", "teach", "import", "facelets", "generate",
    ] {
        assert!(page.contains(word) && script.contains(word), "{word}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = Home::new();
    let mut child = home
        .command(&["show", "--format", "json", "(R U)400000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .fill_buf()
        .unwrap();
    let mut err = String::new();
    child
        .stderr
        .take()
        .unwrap()
        .read_to_string(&mut err)
        .unwrap();
    assert_eq!((child.wait().unwrap().code(), err.as_str()), (Some(0), ""));
}

#[test]
fn colour_is_written_only_when_it_is_asked_for_in_a_pipe() {
    let home = Home::new();
    let first_cell = |term: &str, arguments: &[&str]| {
        let mut command = home.command(&["show", "--puzzle", "flat", "U U'"]);
        command
            .args(arguments)
            .env("TERM", term)
            .env("NO_COLOR", "1");
        let output = command.env_remove("COLORTERM").output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        text.split(' ').next().unwrap().to_owned()
    };
    assert_eq!(first_cell("linux", &[]), "R");
    assert_eq!(first_cell("linux", &["--color", "never"]), "R");
    assert_eq!(
        first_cell("linux", &["--color", "always"]),
        "\x1b[97m\x1b[41mR"
    );
    assert!(first_cell("xterm-256color", &["--color", "always"]).contains("\x1b[48;5;"));
    assert!(first_cell("xterm-kitty", &["--color", "always"]).contains("\x1b[48;2;"));
}

#[test]
fn a_small_r_beside_rw_on_a_big_cube_is_read_as_wide_with_a_warning() {
    for command in [&["show"][..], &["solve"], &["solve", "--batch"]] {
        let arguments = [command, &["--size", "5"]].concat();
        let (mixed, plain) = (
            run(&arguments, "r Uw\nr Uw"),
            run(&arguments, "Rw Uw\nRw Uw"),
        );
        assert_eq!((mixed.status, mixed.out, &*plain.err), (0, plain.out, ""));
        assert!(mixed.err.starts_with("warning: ") && mixed.err.ends_with("write 2R\n"));
        assert_eq!(mixed.err.lines().count(), 1);
    }
}
