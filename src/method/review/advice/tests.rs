//! Solves with one planted fault each.

use super::*;
use crate::language::made_up;
use crate::method::review::ReviewStep;
use crate::method::review::tests::{
    CFOP, as_smart_cube, cfop_with, reviewed, times, with_solution,
};
use crate::method::{Goal, is_cross_solved, solved_pairs};
use crate::notation::english_word_in;
use crate::puzzle::{Cube, Puzzle};

/// The advice of one kind, with the cube after its moves.
fn advised(steps: &[&str], times: Option<&[u32]>, kind: AdviceKind) -> Option<(String, Cube)> {
    let (review, advice) = reviewed(steps, &[], times);
    let advice = advice.into_iter().find(|it| it.kind == kind)?;
    let start = review.steps[advice.step].moves.start;
    let cube = with_solution(steps, &[], None, |it| it.position(start));
    Some((advice.text, cube.after(advice.moves.unwrap_or_default())))
}

#[test]
fn a_good_solve_gets_no_advice() {
    assert_eq!(reviewed(&CFOP, &[], Some(&times(&CFOP, 27, 600))).1, []);
    let one_move_longer = cfop_with(0, "z2 U F R' D L2 B");
    assert_eq!(reviewed(&one_move_longer, &[], None).1, []);
}

const LONG_CROSS: &str = "z2 F U B2 R' U' F2 D L2 B U R2";
const LONG_PAIR: &str = "U R U R' U2 R U R' U R U2 R' U R U' R'";
const TWO_LOOKS: &str = "F sexy F' U sune";

#[test]
fn a_better_cross_or_pair_works_from_where_the_step_began() {
    let logged = as_smart_cube(&cfop_with(1, LONG_PAIR));
    let logged = Vec::from_iter(logged.iter().map(String::as_str));
    for steps in [&cfop_with(1, LONG_PAIR)[..], &logged] {
        let (text, cube) = advised(steps, None, AdviceKind::Pair).unwrap();
        assert!(text.starts_with("Pair 1 took 16 turns, and "), "{text}");
        assert!(is_cross_solved(&cube.named_by_centres()) && solved_pairs(&cube) == 1);
    }
    let (text, cube) = advised(&cfop_with(0, LONG_CROSS), None, AdviceKind::Cross).unwrap();
    assert!(text.starts_with("Your cross took 11 turns."), "{text}");
    assert!(is_cross_solved(&cube));
}

#[test]
fn two_looks_need_a_pause_or_a_comment() {
    let looks = |oll, pause_ms| {
        let steps = cfop_with(5, oll);
        advised(
            &steps,
            Some(&times(&steps, 33, pause_ms)),
            AdviceKind::Looks,
        )
    };
    assert_eq!(looks(TWO_LOOKS, 200), None);
    let (text, cube) = looks(TWO_LOOKS, 700).unwrap();
    assert!(text.contains(" took two looks. "), "{text}");
    assert!(Goal::Oriented.is_reached(&cube));
    assert!(looks("F sexy F' // edges\nU sune // corners", 0).is_some());
    assert!(looks("F sexy F' U sune // 2-look OLL", 0).is_some());
    // This is the usual algorithm for OLL 2.
    assert_eq!(looks("F sexy F' f sexy f'", 700), None);
}

#[test]
fn the_users_own_algorithm_is_never_two_looks() {
    let steps = cfop_with(5, TWO_LOOKS);
    with_solution(&steps, &[], Some(&times(&steps, 33, 700)), |solution| {
        let (review, mut library) = (solution.review(), Library::built_in().clone());
        assert_eq!(solution.advice(&review, &library).len(), 1);
        library
            .replace("oll", review.steps[5].case.unwrap(), TWO_LOOKS)
            .unwrap();
        assert_eq!(solution.advice(&review, &library), []);
    });
}

const ROTATING: &str = "y y' y U y2 U' y2 R U R'";
const FUMBLING: &str = "U F R R' R U R' U' U R U' U R' U' F' F F'";

#[test]
fn losses_are_named_when_they_stand_out() {
    let text = |steps: &[&str], times: Option<&[u32]>, kind| advised(steps, times, kind).unwrap().0;
    assert_eq!(
        text(&CFOP, Some(&times(&CFOP, 27, 2400)), AdviceKind::Pause),
        "You paused for 2.5 s before OLL 45."
    );
    assert_eq!(
        text(&cfop_with(3, ROTATING), None, AdviceKind::Rotations),
        "You made 6 quarter rotations that you did not need, such as y y' y U y2 U' y2 in Pair 3."
    );
    assert_eq!(
        text(&cfop_with(5, FUMBLING), None, AdviceKind::Cancel),
        "You lost 6 quarter turns to moves that cancel, such as R R' in OLL."
    );
    let looking = cfop_with(5, "U U' U U' U U' U U' U F R U R' U' F'");
    assert_eq!(reviewed(&looking, &[], None).1, []);
}

#[test]
fn advice_has_no_english_left_in_another_language() {
    let changes = [
        (0, LONG_CROSS),
        (1, LONG_PAIR),
        (3, ROTATING),
        (5, FUMBLING),
        (5, TWO_LOOKS),
        (5, CFOP[5]),
    ];
    for (step, moves) in changes {
        let steps = cfop_with(step, moves);
        let times = times(&steps, 33, 2000);
        let (review, advice) = made_up::with(|| reviewed(&steps, &[], Some(&times)));
        let labels =
            made_up::with(|| String::from_iter(review.steps.iter().map(ReviewStep::label)));
        assert!(!advice.is_empty());
        let text = String::from_iter(advice.into_iter().map(|it| it.text)) + &labels;
        let cases = review.steps.iter().filter_map(|it| it.case);
        let text = cases.fold(text, |text, it| text.replace(it, ""));
        assert_eq!(english_word_in(&text), None, "{text}");
    }
}
