use super::*;
use crate::app::Overlay;
use crate::config::Animation;
use crate::puzzle::{FlatCube, invert};

fn flat_moves(player: &Player) -> String {
    notation::write(&player.flat().game().history().moves())
}

fn line(player: &Player) -> &crate::app::Editor {
    let Some(Overlay::Line(line)) = &player.overlay else {
        panic!("the line is closed");
    };
    line
}

#[test]
fn amendments_change_the_move_just_typed() {
    let mut player = Player::new();
    assert_eq!(
        player.press("r ' u 2 f w ' M x 2 d ' ' l 2 '").made(),
        "R' U2 Fw' M' x2 D' L2"
    );
    assert_eq!(
        player.press("backspace backspace").made(),
        "R' U2 Fw' M' x2"
    );
    assert_eq!(player.press("'").made(), "R' U2 Fw' M' x2");
    assert!(player.said().contains("make a move first"));
}

#[test]
fn each_tab_keeps_its_own_puzzle() {
    let mut player = Player::new();
    player.press("r tab u 2 ' R f");
    assert!(player.said().contains("only U, R, L and B"));
    assert_eq!(flat_moves(&player), "U' U' R'");
    player.press("backspace backspace shift-tab");
    assert_eq!(
        (player.made().as_str(), *player.flat().game().position()),
        ("R", FlatCube::default())
    );
}

#[test]
fn a_stray_key_destroys_nothing() {
    for stray in ["f", "n", "0", "f '"] {
        let mut player = Player::new();
        player
            .press("r u l d left left")
            .press(stray)
            .press("backspace end");
        assert_eq!(player.made(), "R U L D", "after {stray}");
    }
}

#[test]
fn undo_takes_away_a_solution_that_displaced_the_moves_ahead() {
    let mut player = Player::new();
    player.press("r u l d left left enter").press("enter");
    assert_eq!(player.press("backspace").made(), "R U");
    assert_eq!(player.press("end").made(), "R U L D");
}

#[test]
fn alt_edits_an_open_line_and_a_cancelled_one_can_be_recalled() {
    let mut player = Player::new();
    player
        .press(":")
        .type_in("R U")
        .send(Input::AfterEscape(Key::Char('b')))
        .type_in("F ");
    player
        .send(Input::AfterEscape(Key::Char('l')))
        .press(": up");
    assert_eq!(
        (line(&player).text().as_str(), player.made().as_str()),
        ("R F U", "L")
    );
}

#[test]
fn a_key_without_a_meaning_says_so_and_changes_nothing() {
    let mut player = Player::new();
    assert_eq!(
        player.press("r f2").said(),
        "F2 does nothing here. Press ? to see the keys"
    );
    assert_eq!(player.made(), "R");
}

#[test]
fn only_a_turn_that_solves_a_scramble_is_celebrated() {
    for keys in ["r R", "r r r r", "n 0", "n backspace", "n r home"] {
        assert!(
            Player::new()
                .press(keys)
                .context()
                .celebrating_since()
                .is_none(),
            "after {keys}"
        );
    }
    let mut player = Player::new();
    for mv in player.press("n y x").solution() {
        player.turn(mv);
    }
    assert!(player.context().celebrating_since().is_some());
    assert_eq!(player.settle().next_change(), None);
}

#[test]
fn an_algorithm_is_one_entry_that_can_be_stepped_through() {
    let mut player = Player::new();
    assert_eq!(player.command("[R, U]").made(), "R");
    assert_eq!(player.settle().press("left").made(), "R U R'");
    assert_eq!(player.press("backspace").made(), "");
    assert_eq!(player.press("ctrl-y").made(), "R U R' U'");
}

#[test]
fn a_key_during_an_entered_algorithm_comes_after_it() {
    assert_eq!(
        Player::new().paste("R U\rF // q").press("d").made(),
        "R U F D"
    );
}

#[test]
fn playback_follows_the_speed_and_pauses() {
    let mut player = Player::new();
    player.paste("(R U)20").press("home space");
    (0..100).for_each(|_| _ = player.wait(10));
    assert_eq!(player.history().cursor(), 5);
    player.press("space + +").wait(5000).press("space");
    (0..99).for_each(|_| _ = player.wait(10));
    assert_eq!(player.history().cursor(), 15);
}

#[test]
fn a_bad_paste_applies_nothing_and_waits_to_be_mended() {
    let mut player = Player::new();
    player.paste("R U // one\nF q D");
    assert_eq!(player.made(), "");
    assert!(
        line(&player)
            .error()
            .unwrap()
            .contains("unknown move q, line 2, column 3")
    );
    assert_eq!(player.press("delete enter").settle().made(), "R U F D");
    assert!(!player.has_quit);
}

#[test]
fn the_line_recalls_completes_and_suggests() {
    let mut player = Player::new();
    player.command("R").command("U").press(": F up up");
    assert_eq!(line(&player).text(), "R");
    assert_eq!(line(player.press("down down")).text(), "F");
    assert_eq!(
        line(player.press("ctrl-u c o p tab tab")).text(),
        "copy-facelets"
    );
    player.press("esc").command("mirorr");
    assert!(
        line(&player)
            .error()
            .unwrap()
            .ends_with("the command mirror?")
    );
    assert!(
        !line(player.press("esc").command("best"))
            .error()
            .unwrap()
            .contains("Did you mean")
    );
}

#[test]
fn each_rewrite_covers_the_moves_since_the_scramble_and_is_one_undo() {
    for (command, expected) in [
        ("invert", "R' F2 B F'"),
        ("mirror", "F' B F2 L'"),
        ("simplify", "F' B' R"),
    ] {
        let mut player = Player::new();
        let scrambled = player.press("u n").position();
        assert_eq!(player.press("f B f 2 r").command(command).made(), expected);
        assert_eq!(player.position(), scrambled.after(moves(expected)));
        assert_eq!(player.press("backspace").made(), "F B' F2 R");
    }
}

#[test]
fn clearing_asks_first_and_keeps_the_position() {
    let mut player = Player::new();
    assert_eq!(
        player.press("r u").command("clear").press("n").made(),
        "R U"
    );
    assert!(player.command("clear").press("y").history().is_empty());
    assert_eq!(player.position(), cube_after("R U"));
}

#[test]
fn copies_reach_the_clipboard_and_the_screen() {
    for (command, expected) in [
        ("copy", "R U'".to_owned()),
        ("copy facelets", cube_after("R U'").facelets()),
        (
            "copy-link",
            "https://alpha.twizzle.net/edit/?setup-alg=y&alg=R+U%27".to_owned(),
        ),
    ] {
        let mut player = Player::new();
        player.press("r U").command(command);
        assert!(matches!(&player.overlay, Some(Overlay::Copied(text)) if *text == expected));
        assert_eq!(player.copied, [expected]);
    }
}

#[test]
fn a_link_to_an_entered_cube_sets_it_up() {
    let cube = cube_after("x R U M");
    let mut player = Player::with(|it| it.hold = "white-green".parse().ok());
    player.paste(&cube.facelets()).command("copy-link");
    let link = player.copied.pop().unwrap();
    let setup = link.split_once("setup-alg=").unwrap().1;
    assert_eq!(
        cube_after(&setup.replace('+', " ").replace("%27", "'")),
        cube
    );
}

#[test]
fn korean_and_russian_keys_turn_the_cube_with_one_reminder() {
    let mut player = Player::new();
    assert!(player.type_in("ㄱ").said().contains("English"));
    assert_eq!(player.type_in("ㄲ겨кэ").said(), "");
    assert_eq!(player.made(), "R R' R U R'");
}

#[test]
fn undo_animates_the_move_backwards() {
    let mut player = Player::new();
    player.press("r 2").settle().press("backspace").wait(30);
    let (base, mv, share) = player.game().motion().at(player.now()).unwrap();
    assert_eq!((base, vec![mv]), (&AnyPuzzle::default(), sized("R2")));
    assert!(share > 0.5 && share < 1.0);
}

#[test]
fn with_animation_off_nothing_moves() {
    let mut player = Player::with(|it| it.animation = Animation::Off);
    assert_eq!(
        player.press("r ' backspace shift-left c esc").next_change(),
        None
    );
}

#[test]
fn a_saved_game_comes_back_with_its_undo() {
    let mut player = Player::new();
    player
        .press("n r")
        .paste("U F // pair")
        .settle()
        .press("left d tab u");
    let mut again = player.reopened();
    assert_eq!(flat_moves(&again), "U");
    assert_eq!(again.press("shift-tab backspace end").made(), "R U F");
    assert_eq!(again.history().comment(4), Some("pair"));
    assert_eq!(
        again.position().after(invert(&moves("R U F"))),
        player.history().position_at(1).as_cube().unwrap()
    );
}

#[test]
fn the_flat_cube_starts_as_far_away_as_was_chosen_and_says_what_would_do() {
    let mut player = Player::new();
    player.press("tab > > > > n v");
    assert_eq!(player.flat().distance(), Some(5));
    assert_eq!(player.reopened().flat().start_distance(), Some(5));
    assert_eq!(
        player.press("u U enter space").settle().said(),
        "Solved in 7 moves. The shortest solution has 5"
    );
}
