//! Terminals that have images, that have none, and that are slow to say.

use rustix::process::Signal;
use tempfile::TempDir;

use super::pty::{Pty, cubeterm};

const KITTY_YES: &str = "\x1b_Gi=31;OK\x1b\\\x1b[?62;c";
const SIXEL_YES: &str = "\x1b]11;rgb:0000/0000/0000\x1b\\\x1b[6;20;10t\x1b[?1;0;256S\x1b[?63;4c";
const KITTY_IMAGE: &str = "\x1b_Ga=T";
const SIXEL_IMAGE: &str = "\x1bP0;1q";

/// Whether an image has been sent since images were last taken away.
fn shows_image(pty: &Pty) -> bool {
    let output = pty.output();
    output.rfind(KITTY_IMAGE) > output.rfind("\x1b_Ga=d,d=A")
        || output.rfind(SIXEL_IMAGE) > output.rfind("\x1b[2J")
}

fn has_had_image(pty: &Pty) -> bool {
    pty.output().contains(KITTY_IMAGE) || pty.output().contains(SIXEL_IMAGE)
}

#[test]
fn a_terminal_that_says_yes_gets_an_image_that_is_never_left_behind() {
    for (yes, image) in [(KITTY_YES, KITTY_IMAGE), (SIXEL_YES, SIXEL_IMAGE)] {
        let home = TempDir::new().unwrap();
        let mut pty = Pty::open(home.path(), &[]);
        assert!(pty.output().contains("a=q") && !has_had_image(&pty));
        pty.send(yes)
            .until("an image", |pty| pty.output().contains(image));
        for (away, sign, back) in [("?", "Everywhere", "?"), ("\t", "Goal", "\x1b[Z")] {
            assert!(!shows_image(pty.send(away).see(sign)), "at {sign}");
            pty.send(back)
                .until("the image again", |pty| shows_image(pty));
        }
        pty.signal(Signal::TSTP)
            .until("a stop", |pty| pty.state()[0] == "T" && pty.is_restored());
        assert!(!shows_image(&pty));
        pty.signal(Signal::CONT)
            .until("the image again", |pty| shows_image(pty));
        pty.resize(30, 10).see("Needs 40x16");
        assert!(!shows_image(&pty));
        pty.resize(80, 24)
            .until("the image again", |pty| shows_image(pty));
        assert!(pty.see("0 moves").send("q").end().success() && !shows_image(&pty));
    }
}

#[test]
fn a_terminal_that_says_no_or_nothing_gets_half_blocks() {
    let over_ssh = format!("\x1bP>|WezTerm 20240203\x1b\\{KITTY_YES}");
    for answer in ["\x1b[6;20;10t\x1b[?62;22c", &over_ssh, ""] {
        let home = TempDir::new().unwrap();
        let mut pty = Pty::open(home.path(), &["--view", "3d"]);
        pty.send(answer).send("r").see("1 move").see("▄");
        assert!(pty.send("q").end().success() && !has_had_image(&pty));
    }
}

#[test]
fn a_late_answer_is_taken_and_turns_nothing() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::open(home.path(), &[]);
    pty.send("r")
        .see("1 move")
        .send(KITTY_YES)
        .until("an image", |pty| shows_image(pty));
    pty.send("u").see("start R U").see("2/2");
}

#[test]
fn the_flag_overrules_the_terminal_and_tmux_is_not_asked() {
    for (flag, image) in [("auto", None), ("off", None), ("sixel", Some(SIXEL_IMAGE))] {
        let home = TempDir::new().unwrap();
        let mut command = cubeterm(home.path(), &["--graphics", flag]);
        command.envs((flag != "off").then_some(("TMUX", "/tmp/tmux-0/default,1,0")));
        let mut pty = Pty::start(command);
        pty.see("help").send(KITTY_YES).send("r").see("1 move");
        pty.until("an image", |pty| {
            image.is_none_or(|it| pty.output().contains(it))
        });
        pty.send("q").end();
        assert!(!pty.output().contains("\x1b_G") && has_had_image(&pty) == image.is_some());
    }
}
