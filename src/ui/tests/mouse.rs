//! Clicks, drags and the wheel.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::{render, rows};
use crate::app::Input;
use crate::app::tests::Player;
use crate::config::View;
use crate::notation;
use crate::ui::{Pointer, Targets};

fn mouse(player: &mut Player, targets: &Targets, events: &[(MouseEventKind, (u16, u16))]) {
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
    assert_eq!(player.press("u").flat().game().history().len(), 1);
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
            notation::write(&player.flat().game().history().moves()),
            expected,
            "from {from:?}"
        );
    }
}
