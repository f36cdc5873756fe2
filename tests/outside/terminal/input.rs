use tempfile::TempDir;

use super::pty::Pty;

fn fresh(flags: &[&str]) -> (TempDir, Pty) {
    let home = TempDir::new().unwrap();
    let pty = Pty::open(home.path(), flags);
    (home, pty)
}

#[test]
fn keys_turn_undo_and_redo() {
    let (_home, mut pty) = fresh(&[]);
    pty.send("r'U2fw").see("start R' U2 Fw").see("3/3");
    pty.send("\x1a\x7f")
        .see("1/3")
        .send("\x19")
        .see("2/3")
        .send("\x1b[H")
        .see("solved");
}

#[test]
fn escape_and_a_letter_in_one_read_are_both_keys() {
    let (_home, mut pty) = fresh(&[]);
    pty.send("?").see("Everywhere").send("\x1br").see("start R");
}

#[test]
fn a_paste_is_notation_and_never_keys() {
    let (_home, mut pty) = fresh(&[]);
    assert!(pty.screen().bracketed_paste());
    pty.send("\x1b[200~r U // quit now\rF\x1b[201~")
        .see("start Rw U F")
        .see("3/3");
}

#[test]
fn a_paste_that_never_ends_does_not_deaden_the_keys() {
    let (_home, mut pty) = fresh(&[]);
    pty.send("\x1b[200~R U")
        .see("start R U")
        .send("f")
        .see("start R U F");
    assert!(pty.send("\x1b[<0;14\x03").end().success());
}

#[test]
fn a_terminals_reply_is_never_keys() {
    let (_home, mut pty) = fresh(&[]);
    pty.send("\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\\x1b_Gi=31;OK\x1b\\u")
        .see("start U")
        .see("1/1");
}

#[test]
fn korean_and_russian_layouts_turn_the_cube() {
    let (_home, mut pty) = fresh(&[]);
    pty.send("ㄱ려кГ").see("start R F U R U'");
}

#[test]
fn a_burst_of_ten_thousand_keys_loses_none() {
    let (_home, mut pty) = fresh(&[]);
    // Nothing is read meanwhile, so the terminal is also as slow as one can be.
    pty.send(&"rUfㅇ".repeat(2500)).see("10,000 moves");
}

#[test]
fn the_mouse_turns_a_layer_unless_it_is_switched_off() {
    let (home, mut pty) = fresh(&["--fresh"]);
    pty.send("\x1b[<0;14;10M\x1b[<32;18;10M\x1b[<0;18;10m")
        .see("start U'");
    std::fs::write(home.path().join("config.toml"), "mouse = false").unwrap();
    let mode = |pty: &Pty| pty.screen().mouse_protocol_mode();
    assert_ne!(mode(&pty), vt100::MouseProtocolMode::None);
    assert_eq!(
        mode(&Pty::open(home.path(), &[])),
        vt100::MouseProtocolMode::None
    );
}

#[test]
fn releases_are_asked_for_on_the_timer_tab_only_and_start_the_clock() {
    let (_home, mut pty) = fresh(&[]);
    assert!(!pty.output().contains("\x1b[>15u"));
    pty.send("\t\t").see("Solves");
    assert!(pty.output().contains("\x1b[>15u"));
    pty.send("\x1b[9;1:3u")
        .see("Hold Space")
        .send("\x1b[32u\x1b[32;1:2u")
        .see("Let go to start");
    pty.send("\x1b[32;1:3u")
        .see("Press any key to stop")
        .send("\x1b[32u\x1b[32;1:2u\x1b[32;1:3u")
        .see("1 real solve");
    pty.send("\x1b[Z\x1b[Z").see("History");
    assert!(pty.output().contains("\x1b[<1u"));
}

#[test]
fn shift_alone_stops_the_clock() {
    let (_home, mut pty) = fresh(&[]);
    pty.send("\t\t")
        .see("Solves")
        .send(" ")
        .see("Press any key to stop");
    pty.send("\x1b[57441;2u").see("1 real solve");
}

#[test]
fn the_release_of_the_key_that_quits_does_not_reach_the_shell() {
    let (_home, mut pty) = fresh(&[]);
    let attributes = "\x1b[?62;c";
    pty.send(attributes).send("\t\t").see("Solves");
    pty.send("\x1b[113u").until("a query after the pop", |pty| {
        let output = pty.output();
        output
            .split_once("\x1b[<1u")
            .is_some_and(|(_, rest)| rest.contains("\x1b[c"))
    });
    assert!(pty.send("\x1b[113;1:3u").send(attributes).end().success());
    assert!(pty.is_restored() && pty.unread_input() == 0);
}

#[test]
fn a_reconstruction_opens_ready_to_play() {
    let (_home, mut pty) = fresh(&["--setup", "R U", "--alg", "U' // first\nR' // second"]);
    pty.see("History · first")
        .see("0/2")
        .send(" ")
        .see("Solved in 2 moves")
        .see("History · second");
}

#[test]
fn a_solution_comes_from_the_search_and_plays() {
    let (_home, mut pty) = fresh(&["--seed", "1"]);
    pty.send("nh")
        .see("moves to go")
        .send("\r")
        .see("Found a solution")
        .send("+++++ ")
        .see("Solved in");
}

#[test]
fn flags_win_over_the_settings() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("config.toml"), "keys = 'cstimer'").unwrap();
    Pty::open(home.path(), &["--fresh"])
        .send("ir")
        .see("Lw': turn the left side");
    Pty::open(home.path(), &["--fresh", "--keys", "letters"])
        .send("ru")
        .see("start R U");
}
