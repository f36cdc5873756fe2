//! Screens with their colours, at every size.

use std::fmt::Write;

use ratatui::style::Color as Shade;

use super::{render, rows};
use crate::app::tests::Player;
use crate::config::{Binding, Depth, KeyMapName, Settings, View};

/// Keys that lead to each screen.
const SCREENS: &[&str] = &[
    "",
    "n r",
    "r h",
    "v v r",
    "tab u v h",
    "?",
    ": R K enter",
    "r : c o p y enter",
    "c r g",
    "t",
    "n t t",
    "n t t m",
    "t t",
    "k",
    "> > > > n",
    "< c r",
    "tab ?",
    "n enter end p",
    "tab tab",
    "tab tab space",
    "tab tab ?",
    "tab tab 9 0 0 enter s",
    "tab tab 9 0 0 enter b",
    "tab tab 9 0 0 enter 8 0 0 enter g",
    "tab tab 9 0 0 enter o",
    "tab tab w down down down down down enter",
    "shift-tab right right",
    "shift-tab right enter",
    "shift-tab left",
    "shift-tab v h",
    "shift-tab space",
];

fn text(player: &Player, width: u16, height: u16) -> String {
    rows(&render(player, width, height).0).join("\n")
}

/// The text, then a letter for each cell's colour and one for its background, then what they mean.
fn with_colors(player: &Player, width: u16, height: u16) -> String {
    let (buffer, _) = render(player, width, height);
    let mut shades = vec![Shade::Reset];
    let mut letter = |shade| {
        let known = shades.iter().position(|&it| it == shade);
        shades.extend(known.is_none().then_some(shade));
        " abcdefghijklmnopqrstuvwxyz"
            .chars()
            .nth(known.unwrap_or(shades.len() - 1))
            .unwrap()
    };
    let mut picture = String::new();
    for (text, cells) in rows(&buffer)
        .iter()
        .zip(buffer.content.chunks(width.into()))
    {
        let fg: String = cells.iter().map(|cell| letter(cell.fg)).collect();
        let bg: String = cells.iter().map(|cell| letter(cell.bg)).collect();
        writeln!(picture, "{text}|{fg}|{bg}|").unwrap();
    }
    for (letter, shade) in ('a'..).zip(&shades[1..]) {
        writeln!(picture, "{letter} {shade}").unwrap();
    }
    picture
}

#[test]
fn screens_look_as_recorded() {
    let net = |it: &mut Settings| it.view = View::Net;
    for (name, change, keys, width, height) in [
        ("cube", net as fn(&mut Settings), "r u ' f 2 left", 50, 24),
        ("smallest", |it| it.letters = true, "r u", 40, 16),
        (
            "sixteen_colors",
            |it| it.color_depth = Some(Depth::Sixteen),
            "r u",
            56,
            24,
        ),
        ("flat", net, "tab u r v h", 50, 20),
        ("paint", net, "c r g b w", 50, 24),
        ("tutor", net, "z 2 f 2 U t t", 80, 24),
        ("help", net, "?", 80, 24),
    ] {
        let picture = with_colors(Player::with(change).press(keys).settle(), width, height);
        insta::assert_snapshot!(name, picture, name);
    }
}

#[test]
fn every_screen_draws_at_every_size() {
    let widths = [0, 1, 39, 40, 45, 59, 60, 61, 70, 80, 111, 130];
    let heights = [0, 1, 15, 16, 17, 19, 20, 24, 25, 30, 50];
    for (keys, index) in SCREENS.iter().zip(0..) {
        let mut player = Player::with(|it| it.letters = index % 2 == 1);
        player.press(keys).wait(60);
        for (width, height) in widths
            .into_iter()
            .flat_map(|width| heights.map(|height| (width, height)))
        {
            let text = text(&player, width, height);
            let is_too_small = width < 40 || height < 16;
            assert!(width < 39 || height == 0 || text.contains("Needs 40x16") == is_too_small);
        }
    }
}

#[test]
fn ascii_needs_no_stand_in_that_it_lacks() {
    for keys in SCREENS {
        let [plain, fancy] = [true, false]
            .map(|ascii| text(Player::with(|it| it.ascii = ascii).press(keys), 120, 40));
        assert!(plain.is_ascii());
        assert_eq!(
            plain.matches('?').count(),
            fancy.matches('?').count(),
            "after {keys}"
        );
    }
}

#[test]
fn without_colour_the_stickers_get_letters() {
    let player = Player::with(|it| it.color_depth = Some(Depth::None));
    let (buffer, _) = render(&player, 80, 24);
    assert!(
        buffer
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Shade::Reset, Shade::Reset))
    );
    assert_eq!(
        rows(&buffer)
            .concat()
            .matches("G  G  G    R  R  R    B  B  B    O  O  O")
            .count(),
        3
    );
}

#[test]
fn the_footer_and_the_help_show_the_users_keys() {
    let binding = Binding {
        action: "undo".into(),
        keys: vec!["f7".into()],
        line: 1,
    };
    let mut player =
        Player::with(|it| (it.keys, it.bindings) = (KeyMapName::Cstimer, vec![binding]));
    let footer = text(&player, 100, 24);
    assert!(
        footer.contains("jsdihw turn  F7 undo") && footer.contains("Ctrl-C quit"),
        "{footer}"
    );
    let help = text(player.press("?"), 100, 24);
    assert!(
        help.contains("F7 ") && !help.contains("Backspace"),
        "{help}"
    );
}

#[test]
fn without_a_key_for_half_turns_the_hint_asks_for_the_same_key_again() {
    let mut player = Player::with(|it| it.keys = KeyMapName::Cstimer);
    player.press("i i !").press("k");
    assert!(text(&player, 80, 24).contains("now press k again"));
}

#[test]
fn the_strip_shows_the_comment_of_the_step_being_played() {
    let mut player = Player::new();
    assert!(
        text(player.paste("R U // cross\nF // pair \x1b[2J"), 80, 24).contains("History · cross")
    );
    assert!(text(player.settle(), 80, 24).contains("History · pair �[2J"));
}

#[test]
fn the_timer_has_the_whole_scramble_and_its_net_for_every_cube_at_80x24() {
    for event in ["2x2", "3x3", "5x5", "6x6", "7x7"] {
        let mut player = Player::new();
        player
            .press("tab tab a")
            .type_in(event)
            .press("enter enter");
        let screen = text(&player, 80, 24);
        let words: Vec<&str> = screen
            .lines()
            .skip(1)
            .flat_map(str::split_whitespace)
            .collect();
        assert!(words.join(" ").starts_with(&player.scramble()), "{screen}");
        let (buffer, _) = render(&player, 80, 24);
        let shades: std::collections::HashSet<_> = buffer
            .content
            .iter()
            .flat_map(|it| [it.fg, it.bg])
            .collect();
        assert!(shades.len() > 7, "{screen}");
    }
}
