//! Screens with their colours, every size, and a long run of random input.

use std::fmt::Write;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::style::Color as Shade;

use super::{Pointer, Targets};
use crate::app::keys::Key;
use crate::app::tests::{Player, cube_after};
use crate::app::{Effect, Input, Playable};
use crate::config::{Binding, Depth, KeyMapName, Settings, View};
use crate::history::{History, Saved};
use crate::notation;
use crate::puzzle::Puzzle;

/// Keys that lead to each screen.
const SCREENS: [&str; 17] = [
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
    "shift-tab",
    "shift-tab space",
    "shift-tab s",
    "shift-tab ?",
];

pub fn render(player: &Player, width: u16, height: u16) -> (Buffer, Targets) {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let mut targets = Targets::default();
    let frame = terminal
        .draw(|frame| targets = super::draw(frame, player))
        .unwrap();
    (frame.buffer.clone(), targets)
}

fn rows(buffer: &Buffer) -> Vec<String> {
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    rows.map(|row| row.iter().map(|cell| cell.symbol()).collect())
        .collect()
}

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

pub fn mouse(player: &mut Player, targets: &Targets, events: &[(MouseEventKind, (u16, u16))]) {
    let mut pointer = Pointer::default();
    for &(kind, (column, row)) in events {
        let event = MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        };
        if let Some(action) = pointer.action(event, targets, player) {
            player.send(Input::Action(action));
        }
    }
}

pub fn drag(player: &mut Player, targets: &Targets, from: (u16, u16), to: (u16, u16)) {
    use MouseEventKind::{Down, Drag, Up};
    let left = MouseButton::Left;
    mouse(
        player,
        targets,
        &[(Down(left), from), (Drag(left), to), (Up(left), to)],
    );
}

fn click(player: &mut Player, label: &str) {
    let (buffer, targets) = render(player, 100, 30);
    let found = rows(&buffer)
        .into_iter()
        .zip(0..)
        .find_map(|(text, y)| Some((text[..text.find(label)?].chars().count() as u16, y)));
    drag(player, &targets, found.unwrap(), found.unwrap());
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
    let widths = [
        0, 1, 2, 39, 40, 41, 45, 52, 59, 60, 61, 70, 79, 80, 111, 130,
    ];
    let heights = [0, 1, 2, 15, 16, 17, 18, 19, 20, 21, 22, 24, 25, 30, 33, 50];
    for (keys, index) in SCREENS.into_iter().zip(0..) {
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
fn the_strip_shows_the_comment_of_the_step_being_played() {
    let mut player = Player::new();
    assert!(
        text(player.paste("R U // cross\nF // pair \x1b[2J"), 80, 24).contains("History · cross")
    );
    assert!(text(player.settle(), 80, 24).contains("History · pair �[2J"));
}

#[test]
fn tabs_moves_and_footer_items_can_be_clicked() {
    let mut player = Player::new();
    player.press("r f 2 l d");
    click(&mut player, "F2");
    assert_eq!(player.made(), "R F2");
    click(&mut player, "undo");
    let (_, targets) = render(&player, 100, 30);
    mouse(
        &mut player,
        &targets,
        &[(MouseEventKind::ScrollDown, (9, 9)); 2],
    );
    assert_eq!(player.made(), "R F2 L");
    click(&mut player, "Flat");
    assert_eq!(player.press("u").flat.history.len(), 1);
}

#[test]
fn dragging_on_the_net_turns_the_layer_that_way() {
    // At this size the top left sticker of F is at column 17, row 9.
    for (from, to, expected) in [
        ((17, 9), (21, 9), "U'"),
        ((17, 9), (17, 11), "L"),
        ((20, 10), (20, 8), "M'"),
        ((20, 10), (24, 10), "E"),
        ((23, 11), (23, 9), "R"),
        ((17, 3), (21, 3), "B'"),
        ((39, 9), (39, 11), "R"),
    ] {
        let mut player = Player::with(|it| it.view = View::Net);
        let (_, targets) = render(&player, 53, 24);
        drag(&mut player, &targets, from, to);
        assert_eq!(player.made(), expected, "from {from:?} to {to:?}");
    }
}

#[test]
fn dragging_on_the_flat_grid_pushes_the_line() {
    for (from, to, expected) in [
        ((30, 4), (25, 4), "U"),
        ((42, 5), (42, 8), "R'"),
        ((20, 10), (20, 13), "L"),
        ((20, 15), (25, 15), "B"),
        ((30, 10), (35, 10), ""),
    ] {
        let mut player = Player::new();
        let (_, targets) = render(player.press("tab"), 80, 24);
        drag(&mut player, &targets, from, to);
        assert_eq!(
            notation::write(&player.flat.history.moves()),
            expected,
            "from {from:?}"
        );
    }
}

fn assert_history_reproduces<P: Playable>(history: &History<P>) {
    let steps = (0..=history.cursor()).map(|at| history.step(at).unwrap());
    assert_eq!(
        steps.fold(P::SOLVED, |position, step| step.made_on(position)),
        *history.position()
    );
}

/// Adds what has changed to `saved`, as the store would, and reads that back.
fn assert_saving_keeps<P: Playable>(history: &mut History<P>, saved: &mut Saved) {
    if let Some(changes) = history.take_changes() {
        saved.records.truncate(changes.keep);
        saved.records.extend(changes.records);
        saved.place = changes.place;
    }
    let read = History::<P>::from_saved(saved).unwrap();
    assert_eq!(
        (read.position(), read.cursor(), read.len()),
        (history.position(), history.cursor(), history.len())
    );
}

#[test]
fn a_hundred_thousand_random_inputs_keep_the_history_true() {
    let mut dice = ChaCha8Rng::seed_from_u64(8);
    let named: Vec<Key> = Key::all_named()
        .filter(|key| !matches!(key, Key::Function(_) | Key::Ctrl('d'..='t')))
        .collect();
    let symbols: Vec<char> = "udlrfbmesxyzUDLRFBM'''22wwgo0htcv:?+-iajkn가к\u{301}😀"
        .chars()
        .collect();
    let facelets = cube_after("x R U").facelets();
    let pastes = [
        "R U R'",
        "[R, U]3 // é\nF",
        "(",
        "\x1b[2J\0",
        "",
        "invert",
        &facelets,
        &"W".repeat(54),
    ];
    let commands = [
        "invert",
        "mirror",
        "simplify",
        "branch",
        "clear",
        "copy-link",
        "basics",
        "letters",
    ];

    for run in 0..20 {
        let mut player = Player::with(|it| {
            it.color_depth =
                Some([Depth::True, Depth::Indexed, Depth::Sixteen, Depth::None][run % 4]);
            it.keys = if run % 3 == 2 {
                KeyMapName::Cstimer
            } else {
                KeyMapName::Letters
            };
            it.ascii = run % 5 == 4;
        });
        let (mut size, mut targets) = ((80, 24), Targets::default());
        let mut saved = [Saved::default(), Saved::default()];
        for turn in 0..5000 {
            let mut place = || (dice.random_range(0..=size.0), dice.random_range(0..=size.1));
            let (from, to) = (place(), place());
            match dice.random_range(0..100) {
                0..45 => {
                    _ = player.send(Input::Key(Key::Char(*symbols.choose(&mut dice).unwrap())))
                }
                45..72 => _ = player.send(Input::Key(*named.choose(&mut dice).unwrap())),
                72..74 => _ = player.send(Input::Release(Key::SPACE)),
                74..77 => _ = player.paste(pastes.choose(&mut dice).unwrap()),
                77 => _ = player.command(commands.choose(&mut dice).unwrap()),
                78..86 => drag(&mut player, &targets, from, to),
                86..93 => _ = player.wait(dice.random_range(0..12_u64).pow(3)),
                93..95 => size = (dice.random_range(0..130), dice.random_range(0..45)),
                _ => targets = render(&player, size.0, size.1).1,
            }
            if matches!(player.effects.last(), Some(Effect::Solve { .. })) && dice.random_bool(0.3)
            {
                player.answer();
            }
            assert_history_reproduces(&player.cube.history);
            assert_history_reproduces(&player.flat.history);
            if turn % 50 == 0 {
                assert_saving_keeps(&mut player.cube.history, &mut saved[0]);
                assert_saving_keeps(&mut player.flat.history, &mut saved[1]);
            }
        }
    }
}
