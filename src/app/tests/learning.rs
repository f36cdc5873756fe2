//! From following a lesson to knowing it: practice, slips and the pages of the stages.

use super::helping::{initials, lesson};
use super::{Player, moves};
use crate::app::Tab;
use crate::app::cube::Activity;
use crate::app::cube::tutor::Help;
use crate::engine::{Method, Stage};
use crate::puzzle::{Cube, Move, Puzzle, invert};

fn help(player: &Player) -> Help {
    lesson(player).help(&player.cube().state().tutor)
}

/// The tutor's moves up to the end of the stage that is being practised.
fn moves_of_stage(player: &Player, stage: Stage) -> Vec<Move> {
    let lesson = crate::tutor::plan(&player.position(), player.cube().state().hold).unwrap();
    let steps = lesson.steps.iter().filter(|it| it.stage == stage);
    steps.flat_map(|it| it.moves()).collect()
}

fn make(player: &mut Player, moves: &[Move]) {
    moves.iter().for_each(|&mv| _ = player.turn(mv));
}

#[test]
fn one_stage_can_be_practised_again_and_again() {
    let mut player = Player::new();
    player.press("k right right enter");
    for _ in 0..2 {
        assert_eq!(
            lesson(&player).progress().unwrap().step.stage,
            Method::Beginner.stage("middle-edges")
        );
        assert_eq!(lesson(&player).skipped().len(), 2);
        player.press("n");
    }
    let Activity::Stages(pages) = player.press("k").cube().activity() else {
        panic!("the pages are not open");
    };
    assert_eq!(pages.stage(), Some(Method::Beginner.stage("middle-edges")));
    assert_eq!(
        player.press("end down down down down enter").tab(),
        Tab::Train
    );
}

#[test]
fn practice_takes_any_moves_that_reach_the_goal() {
    let mut player = Player::new();
    player.press("k right enter");
    make(&mut player, &moves("B U2 B' y U R U R' U' R U R' U'"));
    assert_eq!(
        lesson(&player).stage_on_own(),
        Some(Method::Beginner.stage("white-corners"))
    );
    let rest = moves_of_stage(&player, Method::Beginner.stage("white-corners"));
    make(&mut player, &rest);
    assert_eq!(
        lesson(&player).passed_stage(),
        Some(Method::Beginner.stage("white-corners"))
    );
    player.press("right");
    assert!(
        lesson(&player).progress().unwrap().step.stage > Method::Beginner.stage("white-corners")
    );
}

#[test]
fn help_fades_with_each_pass_and_that_is_remembered() {
    let mut player = Player::new();
    player.press("k right right right enter");
    for expected in [Help::Moves, Help::Marks, Help::Goal] {
        assert_eq!(help(&player), expected);
        let way = moves_of_stage(&player, Method::Beginner.stage("yellow-cross"));
        // Going back and forth over the goal is one pass.
        make(&mut player, &[way.clone(), invert(&way), way].concat());
        player.press("n");
    }
    let passes = player.reopened().cube().state().tutor.passes.clone();
    assert!(
        passes.knows(Method::Beginner.stage("yellow-cross"))
            && !passes.knows(Method::Beginner.stage("white-cross"))
    );
    assert_eq!(
        passes.help(Method::Beginner.stage("yellow-cross"), false),
        Help::Marks
    );
    assert_eq!(help(player.press("h")), Help::Moves);
}

#[test]
fn a_stage_in_which_the_tutor_moved_is_no_pass() {
    let mut player = Player::new();
    player.press("k right right right enter right");
    let mut rest = lesson(&player)
        .plan()
        .clone()
        .remaining()
        .to_vec()
        .into_iter();
    while lesson(&player).passed_stage().is_none() {
        player.turn(rest.next().unwrap());
    }
    assert_eq!(help(player.press("n")), Help::Moves);
}

#[test]
fn after_a_slip_the_lesson_goes_on_from_the_interrupted_move() {
    let mut player = Player::new();
    player.press("n t t");
    let place = |player: &Player| {
        let progress = lesson(player).progress().unwrap();
        (progress.index, progress.step.clone(), progress.done)
    };
    while !matches!(place(&player), (_, step, 3) if step.stage == Method::Beginner.stage("middle-edges"))
    {
        player.press("right").settle();
    }
    for (slip, is_reopened) in [("F'", false), ("L D2", true)] {
        let (before, expected) = (place(&player), player.position());
        player
            .press("c")
            .type_in(&initials(&expected.after(moves(slip))))
            .press("enter");
        let (_, repair, _) = place(&player);
        assert!(
            repair.text.contains("Hold it with yellow on top"),
            "{}",
            repair.text
        );
        assert_eq!(repair.stage, Method::Beginner.stage("middle-edges"));
        if is_reopened {
            player = player.reopened();
        }
        make(&mut player, &invert(&moves(slip)));
        assert_eq!((place(&player), player.position()), (before, expected));
        player.press("right").settle();
    }
}

#[test]
fn a_cube_far_from_the_lesson_gets_a_new_one_and_is_told_so() {
    let mut player = Player::new();
    player.press("n t t enter").settle();
    let far: Cube = player
        .position()
        .after(moves("R U2 F' D L2 B U' R2 F D2 L' B2 U F2 R'"));
    player.press("c").type_in(&initials(&far)).press("enter");
    assert!(
        player
            .said()
            .starts_with("This is a new lesson. Hold it with yellow on top")
    );
    assert_eq!(lesson(&player).progress().unwrap().index, 0);
}

#[test]
fn corrected_colours_are_judged_only_at_the_end() {
    let mut player = Player::new();
    player.press("n t t c");
    let other = if initials(&player.position()).starts_with('w') {
        "y"
    } else {
        "w"
    };
    assert!(player.press(other).painter().fault().is_none());
    player.press(&"space ".repeat(52));
    assert!(player.painter().fault().is_none());
    assert!(player.press("space").painter().fault().is_some());
    assert!(
        player
            .press("esc")
            .said()
            .starts_with("Hold it with white on top")
    );
}

#[test]
fn a_piece_has_one_name_however_it_is_held() {
    let mut names = std::collections::BTreeMap::new();
    let mut player = Player::new();
    for _ in 0..8 {
        let cube = player.press("n").position();
        for step in crate::tutor::plan(&cube, Default::default()).unwrap().steps {
            for name in step.text.split(' ').filter(|it| it.contains('-')) {
                let colors =
                    std::collections::BTreeSet::from_iter(name.split('-').map(str::to_owned));
                assert_eq!(names.entry(colors).or_insert(name.to_owned()), name);
            }
        }
    }
    assert!(names.len() >= 16, "{names:?}");
}

#[test]
fn undo_or_cancel_after_a_stray_enter_takes_only_the_solution_away() {
    for key in ["backspace", "esc"] {
        let mut player = Player::new();
        player.press("r u enter").press(key);
        assert_eq!(
            (player.made(), player.history().len()),
            ("R U".to_owned(), 2),
            "{key}"
        );
        player.stall().press("f d l b enter").press(key).answer();
        assert_eq!(
            (player.history().cursor(), player.history().len()),
            (6, 6),
            "{key}"
        );
        player.press("tab u r enter").press(key);
        let flat = player.flat().game().history();
        assert_eq!((flat.cursor(), flat.len()), (2, 2), "{key}");
    }
}

#[test]
fn a_key_beside_the_faces_says_what_it_did() {
    for key in ["m", "x", "a", "v"] {
        assert!(Player::new().press(key).said().contains("Press "), "{key}");
    }
    assert_eq!(Player::new().press("r").said(), "");
}
