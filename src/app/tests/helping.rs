use super::*;
use crate::app::action::Amendment;
use crate::app::cube::tutor::Lesson;
use crate::app::game::{Plan, PlanStatus, key_move};
use crate::puzzle::{Face, Hold};

fn hint(player: &Player) -> &Plan<AnyPuzzle> {
    player.cube().hint().unwrap()
}

pub(super) fn lesson(player: &Player) -> &Lesson {
    let Activity::Lesson(lesson) = player.cube().activity() else {
        panic!("no lesson is open");
    };
    lesson
}

/// The colours' initials in the order in which the painter asks for them.
pub(super) fn initials(cube: &Cube) -> String {
    let faces = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];
    let stickers = faces
        .iter()
        .flat_map(|&face| &cube.stickers()[face as usize * 9..][..9]);
    stickers
        .map(|&it| Hold::default().color(it).initial().to_ascii_lowercase())
        .collect()
}

#[test]
fn following_hints_arrives_one_move_nearer_each_time() {
    let mut player = Player::new();
    player.press("n m x h").stall();
    while !player.position().is_solved() {
        let (next, distance) = (
            hint(&player).next().unwrap(),
            hint(&player).remaining().len(),
        );
        assert_eq!(
            hint(player.answer().stall()).next(),
            Some(next),
            "a hint on screen must not change"
        );
        player.turn(next).press("h");
        assert!(player.cube().hint().map_or(0, |it| it.remaining().len()) < distance);
    }
}

#[test]
fn flat_hints_take_the_shortest_way() {
    let mut player = Player::new();
    player.press("tab u r r B h");
    while let Some(next) = player.flat().hint().and_then(Plan::next) {
        player.send(Input::Action(key_move(next).into()));
    }
    assert!(player.flat().game().position().is_solved());
    assert_eq!(player.flat().game().history().turns(), 4 + 3);
}

#[test]
fn a_move_that_an_amendment_can_mend_is_pending() {
    let mut player = Player::new();
    player.press("u 2 r h");
    assert_eq!(
        hint(player.press("r")).status(),
        PlanStatus::Pending(Some(Amendment::Prime))
    );
    assert_eq!(
        hint(player.press("' U")).status(),
        PlanStatus::Pending(Some(Amendment::Double))
    );
    assert_eq!(hint(player.press("f")).status(), PlanStatus::Strayed);
    assert!(player.press("backspace U").position().is_solved());
}

#[test]
fn an_answer_for_a_position_that_was_left_is_dropped() {
    let mut player = Player::new();
    player.press("r").stall().press("enter u");
    assert_eq!(player.answer().history().len(), 2);
}

#[test]
fn a_shorter_solution_replaces_the_one_laid_ahead() {
    let (mut game, pace) = (
        Game::new(History::new(AnyPuzzle::default())),
        Player::new().context.pace(),
    );
    game.turn(sized("R")[0], pace);
    game.queue(&sized("R R2").into());
    game.replace_queued(&sized("R'"));
    let mut player = Player::new();
    player.set_up_cube(game);
    assert_eq!(player.press("space").settle().made(), "R R'");
    assert_eq!(player.press("backspace").made(), "R");
}

#[test]
fn keys_wait_for_a_scramble_that_is_not_ready() {
    let mut player = Player::new();
    assert!(player.stall().press("n r u").history().is_empty());
    assert_eq!(
        (player.answer().made().as_str(), player.history().len()),
        ("R U", 3)
    );
    assert_eq!(
        player.stall().press("n").history().len(),
        4,
        "the next one was ready"
    );
}

#[test]
fn space_before_the_solution_comes_plays_it() {
    assert!(
        Player::new()
            .stall()
            .press("r u enter space")
            .answer()
            .settle()
            .position()
            .is_solved()
    );
}

#[test]
fn a_painted_cube_is_one_entry() {
    let cube = cube_after("R U F' L2 D B");
    let mut player = Player::new();
    player.press("u c").type_in(&initials(&cube)).press("enter");
    assert_eq!(player.position(), cube);
    assert_eq!(player.press("backspace").position(), cube_after("U"));
}

#[test]
fn the_painter_holds_its_centres_and_undoes() {
    let mut player = Player::new();
    assert!(player.press("c g g g g g").said().contains("red centre"));
    assert_eq!(player.press("backspace esc c").painter().grid().place(), 3);
    assert_eq!(
        player.press("enter").said(),
        "45 stickers have no colour yet"
    );
}

#[test]
fn an_impossible_paste_stays_to_be_corrected() {
    let mut stickers = *Cube::default().stickers();
    stickers[18] = Face::U;
    let mut player = Player::new();
    player
        .press("r")
        .paste(&Cube::from_stickers(stickers).facelets())
        .press("enter");
    assert!(player.painter().fault().unwrap().suspects.contains(&18));
    assert_eq!(player.made(), "R");
    assert_eq!(player.press("home r enter").position(), Cube::default());
}

#[test]
fn a_face_read_the_wrong_way_up_is_named() {
    let mut stickers = *cube_after("R U F' L2 D B").stickers();
    stickers[..9].reverse();
    let mut player = Player::new();
    player.paste(&Cube::from_stickers(stickers).facelets());
    let fault = player.painter().fault().unwrap();
    let (cause, suspects) = (&fault.cause, &fault.suspects);
    assert!(
        cause.ends_with("Was the white face read with orange on top?"),
        "{cause}"
    );
    assert_eq!(*suspects, [0, 1, 2, 3, 5, 6, 7, 8]);
}

#[test]
fn colours_that_were_being_entered_are_there_after_quitting() {
    let mut player = Player::new();
    assert!(player.press("c w g q").has_quit);
    assert!(player.reopened().painter().grid() == player.painter().grid());

    let mut player = Player::new();
    let grid = player.press("c w g").painter().grid().clone();
    assert!(*player.press("esc").reopened().press("c").painter().grid() == grid);
}

#[test]
fn quitting_asks_once_if_the_colours_cannot_be_saved() {
    let mut player = Player::new();
    player.leave_saved_game_alone();
    assert!(!player.press("c w tab q").has_quit);
    assert!(player.press("q").has_quit);
}

#[test]
fn a_typed_move_never_ticks_off_moves_that_were_not_made() {
    let mut player = Player::new();
    player.press("z 2 r u R t t y");
    assert_eq!(
        (
            lesson(&player).plan().status(),
            lesson(&player).plan().done()
        ),
        (PlanStatus::Strayed, 0)
    );
}

#[test]
fn with_the_moves_hidden_turning_the_cube_to_look_is_no_mistake() {
    let mut player = Player::new();
    player.press("n z 2 t t i");
    for key in ["y", "y", "y", "x", "'"] {
        assert_ne!(
            lesson(player.press(key)).plan().status(),
            PlanStatus::Strayed
        );
    }
}

#[test]
fn the_pages_on_notation_move_a_cube_of_their_own() {
    let mut player = Player::new();
    player.press("r t enter").wait(600).press("f");
    let Activity::Basics(basics) = player.cube().activity() else {
        panic!("the pages are not open");
    };
    assert_eq!(*basics.demo().position(), cube_after("R F").into());
    assert_eq!(player.made(), "R");
}

#[test]
fn a_lesson_ends_solved_whether_typed_or_played() {
    for is_typed in [true, false] {
        let mut player = Player::new();
        player.press("n t t");
        while let Some(progress) = lesson(&player).progress() {
            let next = progress
                .step
                .moves()
                .nth(progress.done)
                .unwrap()
                .to_string();
            for key in next.to_lowercase().chars().filter(|_| is_typed) {
                assert_ne!(
                    lesson(player.type_in(&key.to_string())).plan().status(),
                    PlanStatus::Strayed
                );
            }
            if !is_typed {
                player.press("enter").settle();
            }
        }
        assert!(player.position().is_solved());
    }
}

#[test]
fn after_a_wrong_move_the_learner_can_undo_or_plan_afresh() {
    let mut player = Player::new();
    player.press("n t t enter").settle();
    assert_eq!(
        lesson(player.press("m")).plan().status(),
        PlanStatus::Strayed
    );
    assert_eq!(
        lesson(player.press("backspace")).progress().unwrap().index,
        1
    );
    let afresh = lesson(player.press("m enter")).plan().remaining().to_vec();
    assert!(player.game().position().clone().after(afresh).is_solved());
}

#[test]
fn the_marked_piece_is_followed_to_its_destination() {
    let mut player = Player::new();
    player.press("z 2 f 2 U t t");
    let step = lesson(&player).progress().unwrap().step;
    let moves = Vec::from_iter(step.moves().map(|mv| mv.as_move().unwrap()));
    let (last, first) = moves.split_last().unwrap();
    first.iter().for_each(|&mv| _ = player.turn(mv));
    let [mut piece, mut destination] = lesson(&player).marked(None);
    piece.iter_mut().for_each(|at| *at = last.destination(*at));
    piece.sort_unstable();
    destination.sort_unstable();
    assert_eq!((piece.len(), piece), (2, destination));
}

#[test]
fn right_makes_one_move_and_each_stage_ends_with_a_look_at_the_cube() {
    let mut player = Player::new();
    player.press("n t t");
    let mut finished = Vec::new();
    while lesson(&player).progress().is_some() {
        let (before, stage) = (player.history().cursor(), lesson(&player).finished_stage());
        assert_eq!(
            player.press("right").history().cursor() - before,
            usize::from(stage.is_none())
        );
        finished.extend(stage);
    }
    assert!(finished.len() >= 4 && finished.is_sorted() && player.position().is_solved());
}

#[test]
fn a_lesson_comes_back_after_a_restart_in_the_middle_of_a_step() {
    let mut player = Player::new();
    player.press("n").command("cfop").press("right right right");
    let place = |player: &Player| {
        lesson(player)
            .progress()
            .map(|it| (it.step.clone(), it.done))
    };
    assert_eq!(place(&player.reopened()), place(&player));
    assert!(place(&player).unwrap().1 > 0);
}

#[test]
fn a_cube_that_looks_different_is_told_the_moves_that_undo_its_slip() {
    let mut player = Player::new();
    player.press("n t t enter").settle().press("enter").settle();
    let (expected, step) = (
        player.position(),
        lesson(&player).progress().unwrap().step.clone(),
    );
    assert_eq!(
        player.press("c").painter().grid().position(),
        Some(expected.into())
    );
    assert_eq!(
        *lesson(player.press("esc k esc")).progress().unwrap().step,
        step
    );

    player
        .press("c")
        .type_in(&initials(&expected.after(moves("R U2"))))
        .press("enter");
    assert_eq!(
        crate::notation::write(&lesson(&player).progress().unwrap().step.parts[0].moves),
        "U2 R'"
    );
    assert_eq!(
        *lesson(player.press("right right")).progress().unwrap().step,
        step
    );
    player.press("m d");
    assert_eq!(
        lesson(&player).way_back(player.game()),
        Some(sized("D' M'"))
    );
}
