use super::*;
use crate::config::KeyMapName;
use crate::puzzle::{Face, Hold, Size};
use crate::puzzle::{SizedCube, SizedMove};

fn next_hint(player: &mut Player) -> (String, usize) {
    let hint = player.press("h").cube().hint().unwrap();
    (hint.next().unwrap().to_string(), hint.remaining().len())
}

#[test]
fn each_size_keeps_its_own_history_across_runs() {
    let mut player = Player::new();
    player.press("r > u w <  < f").command("size 11").press("d");
    assert!(player.press(">").said().contains("to 11x11x11"));
    let mut again = player.reopened();
    assert_eq!(again.cube().state().size(), Some(Size::LARGEST));
    for (size, made) in [(11, "D"), (4, "Uw"), (3, "R"), (2, "F"), (5, "")] {
        assert_eq!(again.command(&format!("size {size}")).made(), made);
    }
}

#[test]
fn amendments_reach_every_layer() {
    let mut player = Player::new();
    player.command("size 6").press("r w w u w w j ' l w j 2 m");
    assert_eq!(player.made(), "3Rw 3U' 2L2 2-5Lw");
    assert!(player.press("f w w w w w").said().contains("whole cube"));
}

#[test]
fn the_hands_decide_how_deep_a_key_turns_until_a_scramble() {
    let mut player = Player::with(|it| it.keys = KeyMapName::Cstimer);
    player
        .command("size 5")
        .press("5 6 x . 2 4 7 7 d v 5 i u . 8 i");
    assert_eq!(player.made(), "2L 2R' 2L' 2R 2-4Dw Lw 3Lw 3L 3Rw 4Rw 4R Rw");
    assert_eq!(player.press("space i d").made(), "R L");
}

#[test]
fn the_keys_that_a_hint_names_make_its_move() {
    for size in [Size::TWO, Size::THREE, Size::FOUR, Size::new(7).unwrap()] {
        let mut player = Player::new();
        player.command(&format!("size {size}"));
        for mv in AnyMove::all(size.into()) {
            let keys = player
                .cube()
                .state()
                .typing()
                .keys_for(mv, " ", player.context());
            assert_eq!(player.press(&keys).game().last_move(), Some(mv), "{keys}");
        }
    }
}

#[test]
fn a_slip_is_taken_back_and_not_solved_afresh() {
    let mut player = Player::new();
    player.command("size 5").press("r w u f w j");
    assert_eq!(next_hint(&mut player), ("2F'".to_owned(), 3));

    assert!(
        matches!(player.press("n h").cube().activity(), Activity::Free(free) if free.awaited().is_none())
    );
    player.press("n enter right right");
    let left = player.history().len() - player.history().cursor();
    assert_eq!(next_hint(player.press("y u")), ("U'".to_owned(), left + 2));
    assert!(player.press("enter end").game().position().is_solved());
}

#[test]
fn a_pocket_cube_is_painted_without_centres() {
    let cube = SizedCube::solved(Size::TWO);
    let cube = cube.clone().after(
        notation::read_for(&cube, "R U F' x")
            .unwrap()
            .moves()
            .to_vec(),
    );
    let faces = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];
    let stickers = faces
        .iter()
        .flat_map(|&face| &cube.stickers()[face as usize * 4..][..4]);
    let initials: String = stickers
        .map(|&it| Hold::default().color(it).initial())
        .collect();
    let mut player = Player::new();
    player
        .press("< c")
        .type_in(&initials.to_lowercase())
        .press("enter");
    assert_eq!(*player.game().position(), cube.clone().into());
}

#[test]
fn pasted_facelets_choose_their_size_unless_no_cube_has_them() {
    let mut cube = SizedCube::solved(Size::FOUR).after([SizedMove::all(Size::FOUR)[20]]);
    let mut player = Player::new();
    assert_eq!(
        *player.paste(&cube.facelets()).game().position(),
        cube.clone().into()
    );
    cube.stickers_mut().swap(0, 95);
    let painter = player.press("<").paste(&cube.facelets()).painter();
    assert!(painter.grid().puzzle() == Size::FOUR.into() && painter.fault().is_some());
}
