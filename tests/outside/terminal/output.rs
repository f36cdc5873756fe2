use std::collections::HashSet;

use tempfile::TempDir;

use super::pty::{Pty, cubeterm};

fn shown_with(variables: &[(&str, &str)], flags: &[&str]) -> Pty {
    let home = TempDir::new().unwrap();
    let mut command = cubeterm(home.path(), flags);
    command.envs(variables.iter().copied());
    let mut pty = Pty::start(command);
    pty.see("quit");
    pty
}

/// How many different backgrounds the six faces' initials have.
fn sticker_colors(pty: &Pty) -> usize {
    let cells =
        (1..21).flat_map(|row| (0..80).filter_map(move |column| pty.screen().cell(row, column)));
    let stickers = cells
        .filter(|cell| !cell.bold() && ["W", "Y", "R", "O", "G", "B"].contains(&cell.contents()));
    stickers
        .map(|cell| format!("{:?}", cell.bgcolor()))
        .collect::<HashSet<_>>()
        .len()
}

#[test]
fn each_depth_has_six_colours_and_uses_no_code_beyond_it() {
    let net = ["--view", "net", "--letters"];
    let true_color = shown_with(&[], &net);
    assert!(sticker_colors(&true_color) == 6 && true_color.output().contains("48;2;"));

    let indexed = [("COLORTERM", "")];
    assert_eq!(sticker_colors(&shown_with(&indexed, &net)), 6);
    assert!(!shown_with(&indexed, &[]).output().contains("8;2;"));

    let sixteen = shown_with(&[("COLORTERM", ""), ("TERM", "xterm")], &[]);
    assert!(sticker_colors(&sixteen) == 6 && !sixteen.output().contains("8;5;"));
}

#[test]
fn without_colour_there_are_letters_unless_colour_is_forced() {
    let no_color = [("NO_COLOR", "1")];
    assert_eq!(sticker_colors(shown_with(&no_color, &[]).see("O  O  O")), 1);
    assert!(
        shown_with(&no_color, &["--color", "always"])
            .output()
            .contains("48;2;")
    );
}

#[test]
fn ascii_writes_only_ascii() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::open(home.path(), &["--ascii", "--alg", "R // 큐브"]);
    pty.send("n?")
        .see("Everywhere")
        .send("?\t")
        .see("Goal")
        .send("\t")
        .see("Solves")
        .send("q")
        .end();
    assert!(pty.bytes.is_ascii());
}

#[test]
fn resizing_in_mid_animation_is_survived_down_to_nothing() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::open(home.path(), &[]);
    pty.send("x")
        .resize(0, 0)
        .send("y")
        .resize(30, 10)
        .see("Needs 40x16");
    pty.send("r").resize(120, 40).see("start x y R");
    pty.claim_size(10_000, 10_000)
        .until("a frame 400 rows high", |pty| {
            pty.output().contains("\x1b[400;")
        });
    assert!(pty.send("q").end().success());
}

#[test]
fn frames_are_synchronized_and_the_cursor_is_never_queried() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::open(home.path(), &[]);
    pty.send("r").resize(100, 30).see("1 move").send("q").end();
    let output = pty.output();
    let (while_open, _) = output.rsplit_once("\x1b[?2026l").unwrap();
    let frames: Vec<_> = while_open.split("\x1b[?2026h").skip(1).collect();
    assert!(
        frames.len() > 1
            && frames
                .iter()
                .all(|frame| frame.matches("\x1b[?2026l").count() == 1)
    );
    assert!(!output.contains("\x1b[6n"));
}

#[test]
fn a_copy_goes_to_the_clipboard() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::open(home.path(), &[]);
    pty.send("ru:copy-moves\r").see("Copied");
    assert!(pty.output().contains("\x1b]52;c;UiBV"));
}

#[test]
fn on_a_terminal_the_prompt_is_in_colour() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::start(cubeterm(home.path(), &["prompt", "flat"]));
    assert!(pty.see("CUBE> ").send("U\n\x04").end().success());
    assert!(pty.see("R W R").see("Bye~").output().contains("48;2;"));
}

#[test]
fn a_batch_shows_its_progress_and_then_clears_it() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("cubes.txt");
    std::fs::write(&file, "R\nU\n").unwrap();
    let mut pty = Pty::start(cubeterm(
        home.path(),
        &["solve", "--batch", "--file", file.to_str().unwrap()],
    ));
    assert!(pty.end().success() && pty.output().contains("100%"));
    assert_eq!(
        Vec::from_iter(pty.screen().contents().split_whitespace()),
        ["R'", "U'"]
    );
}

#[test]
fn an_open_timer_shows_the_solves_that_a_command_adds() {
    let home = TempDir::new().unwrap();
    let add = |time| {
        let output = cubeterm(home.path(), &["times", "add", time]).output();
        assert!(output.unwrap().status.success());
    };
    add("1111");
    let mut pty = Pty::open(home.path(), &[]);
    pty.send("\t\t").see("1 real solve");
    add("4321");
    pty.see("2 real solves").see("43.21");
}
