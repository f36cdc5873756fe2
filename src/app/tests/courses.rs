//! The list of courses, lessons on every puzzle, and practice on a real one.

use super::Player;
use super::helping::lesson;
use crate::app::cube::Activity;
use crate::app::cube::tutor::Help;
use crate::app::game::PlanStatus;
use crate::puzzle::{AnyMove, Position, PuzzleId, PuzzleMove};
use crate::tutor::Course;

fn listed(player: &Player) -> (Vec<Course>, usize) {
    let Activity::Courses(list) = player.cube().activity() else {
        panic!("the list is not open");
    };
    (list.courses().to_vec(), list.selected())
}

fn help(player: &Player) -> Help {
    lesson(player).help(&player.cube().state().tutor)
}

fn follow_set_up(player: &mut Player) {
    assert!(lesson(player).is_setting_up());
    while lesson(player).is_setting_up() {
        assert_eq!(lesson(player).passed_stage(), None);
        player.press("right").settle();
    }
}

#[test]
fn the_list_begins_with_the_courses_of_the_puzzle_and_remembers_the_last() {
    use Course::{Beginner, Cfop, Roux, TwoLook};
    let mut player = Player::new();
    let (courses, selected) = listed(player.press("t"));
    assert_eq!(
        (&courses[..4], selected),
        (&[Beginner, TwoLook, Cfop, Roux][..], 0)
    );
    player.press("down enter");
    assert!(
        matches!(player.cube().activity(), Activity::Basics(basics) if basics.course() == TwoLook)
    );
    let mut player = player.press("t esc").reopened();
    assert_eq!(listed(player.press("t")).1, 1);
    assert_eq!(lesson(player.press("enter")).mark().course, TwoLook);

    assert_eq!(
        listed(player.press("esc").command("skewb").press("t")).0[0],
        Course::Skewb
    );
    player.press("esc").command("clock").press("t end t");
    assert_eq!(player.game().position().id(), PuzzleId::Megaminx);
}

#[test]
fn a_lesson_on_another_puzzle_can_be_typed_and_comes_back_at_its_move() {
    for puzzle in ["2x2x2", "pyraminx", "skewb"] {
        let mut player = Player::new();
        player.command(puzzle).press("n t t right").settle();
        let before = lesson(&player).plan().remaining().to_vec();
        let mut player = player.reopened();
        assert_eq!(lesson(&player).plan().remaining(), before);
        for mv in before {
            let keys = player
                .cube()
                .state()
                .typing()
                .keys_for(mv, " ", player.app.context());
            match keys.strip_prefix(':') {
                Some(name) => player.command(name).settle(),
                None => player.press(&keys),
            };
            assert_eq!(
                lesson(&player).plan().status(),
                PlanStatus::Following,
                "{mv}"
            );
        }
        assert!(player.game().position().is_solved(), "{puzzle}");
    }
}

#[test]
fn on_a_real_puzzle_the_learners_word_counts_the_pass_and_help_fades() {
    let mut player = Player::new();
    player.command("2x2x2").press("k right space");
    for expected in [Help::Moves, Help::Marks, Help::Goal] {
        follow_set_up(&mut player);
        assert!(
            lesson(&player).is_checking_set_up() && lesson(&player).shared_stickers().is_some()
        );
        assert_eq!(help(player.press("right")), expected);
        assert!(lesson(player.press("enter")).passed_stage().is_some());
        player.press("enter");
    }
}

#[test]
fn asking_for_hidden_moves_on_a_real_puzzle_is_no_pass() {
    let mut player = Player::new();
    player.command("pyraminx").press("k right right space");
    follow_set_up(&mut player);
    player.press("enter n");
    follow_set_up(&mut player);
    player.press("right h enter n");
    follow_set_up(&mut player);
    assert_eq!(help(player.press("right")), Help::Marks);
}

#[test]
fn a_smart_cube_is_set_up_from_where_it_is_and_counts_the_pass() {
    let mut player = Player::new();
    player
        .connect_cube("R U F")
        .press("k right right right space");
    assert!(lesson(&player).is_setting_up());
    while lesson(&player).passed_stage().is_none() {
        let next: AnyMove = lesson(&player).plan().next().unwrap();
        if next.is_rotation() {
            player.press("right").settle();
            continue;
        }
        let (held, hold) = (player.position(), player.cube().state().hold);
        let is_next = |&turn: &crate::puzzle::Move| {
            let as_held = crate::smart_cube::grip::as_held(
                &held,
                crate::smart_cube::grip::turn_in(hold, turn),
            );
            Some(as_held) == next.as_move()
        };
        let turn = crate::puzzle::Move::all().take(18).find(is_next).unwrap();
        player.turn_really(&[turn], 500);
    }
    assert!(
        player.said().starts_with("You made every move yourself"),
        "{}",
        player.said()
    );
}

#[test]
fn moves_and_commands_may_be_typed_on_a_korean_layout() {
    let mut player = Player::new();
    assert_eq!(player.command("ㄱ ㅕ' // 연습").settle().made(), "R U'");
    assert!(player.command("ㄱㄷㄴㄷㅅ").game().position().is_solved());
}
