//! Solves that are built backwards from their steps, so that the right review is known.

use super::*;
use crate::language::made_up;
use crate::method::tests::moves;
use crate::method::{Library, SessionReport};
use crate::notation::{english_word_in, write};
use crate::puzzle::{Hold, invert};
use crate::solve::{Options, Scrambler, solve};
use crate::tutor::{Course, plan_course};

const CFOP: [&str; 7] = [
    "z2 F R' D L2 B",
    "U R U' R'",
    "y U' r U' R' U R U r'",
    "y R U R'",
    "y F' U' F",
    "U F R U R' U' F'",
    "U2 M2 U M U2 M' U M2 U'",
];

fn reviewed(steps: &[&str], held: &[Move], times: Option<&[u32]>) -> (Review, Vec<String>) {
    let all = moves(&steps.join(" "));
    let scrambled = Cube::SOLVED.after(held.iter().copied()).after(invert(&all));
    let solution = Solution {
        scrambled,
        moves: &all,
        times,
    };
    let review = solution.review();
    let advice = solution
        .advice(&review)
        .into_iter()
        .map(|it| it.text)
        .collect();
    (review, advice)
}

/// Checks that the review finds `steps` again on every colour, and gives their names.
fn found_again(method: Method, steps: &[&str]) -> Vec<&'static str> {
    let all = moves(&steps.join(" "));
    let wanted: Vec<String> = steps.iter().map(|it| write(&moves(it))).collect();
    let mut names = Vec::new();
    for held in Orientation::all() {
        let (review, _) = reviewed(steps, &held.rotations, None);
        let found: Vec<String> = review
            .steps
            .iter()
            .map(|it| write(&all[it.moves.clone()]))
            .collect();
        assert_eq!((review.method, &found), (Some(method), &wanted));
        names = review
            .steps
            .iter()
            .map(|it| it.case.unwrap_or(it.name))
            .collect();
    }
    names
}

#[test]
fn cfop_is_found_on_every_colour_with_its_cases() {
    let cases = [
        "Cross", "F2L 1", "F2L 6", "F2L 4", "F2L 3", "OLL 45", "PLL Ua",
    ];
    let found = found_again(Method::Cfop, &CFOP);
    assert_eq!((found[0], &found[4..]), (cases[0], &cases[4..]));
    assert!(
        found
            .iter()
            .zip(cases)
            .all(|(found, case)| *found == case || found.starts_with("Pair"))
    );
}

#[test]
fn skipped_steps_have_no_moves_and_the_last_turn_is_plls() {
    let xcross = [
        "F R' D L2 B",
        "",
        "R U R'",
        "y R U R'",
        "y F' U' F",
        "",
        "U x",
    ];
    assert_eq!(found_again(Method::Cfop, &xcross)[5..], ["OLL", "PLL"]);
    found_again(
        Method::Cfop,
        &["F R' D L2 B", "", "", "R U R'", "y R U R'", "sune y", ""],
    );
}

#[test]
fn a_side_that_is_whole_before_the_last_pair_is_not_the_cross() {
    found_again(
        Method::Cfop,
        &[
            "F R' D L2 B",
            "R U R'",
            "y R U R'",
            "y R U R'",
            "y R U R'",
            "",
            "",
        ],
    );
}

#[test]
fn roux_and_zz_have_their_own_steps() {
    let roux = [
        "x D' F2 R B' U F",
        "r U R' U2 M' R U' r' U R U' R'",
        "U sune",
        "M' U M U2 M' U2 M U M2",
    ];
    assert_eq!(
        found_again(Method::Roux, &roux),
        ["Block 1", "Block 2", "CMLL", "LSE"]
    );
    let line = [
        "F U B' R L D",
        "R U L' U2 R' L2 U L",
        "R U R2 U' R U2 R' U R2 U R",
        "sune",
        "M2 U M U2 M' U M2",
    ];
    assert_eq!(
        found_again(Method::Zz, &line),
        ["EOLine", "Block 1", "Block 2", "OLL 27", "PLL Ua"]
    );
    let cross = [
        "F U B' R L D",
        "R U R'",
        "L' U L",
        "R' U R",
        "L U2 L'",
        "sune U",
    ];
    let names = found_again(Method::Zz, &cross);
    assert_eq!((names[0], names[5]), ("EOCross", "LL"));
}

#[test]
fn a_solvers_solution_and_an_unfinished_solve_get_no_steps() {
    let mut scrambler = Scrambler::new(1);
    for _ in 0..200 {
        let scrambled = Cube::SOLVED.after(scrambler.cube());
        let moves = solve(&scrambled, &Options::default().shortest_within(0)).unwrap();
        let review = |moves| {
            Solution {
                scrambled,
                moves,
                times: None,
            }
            .review()
        };
        assert_eq!(
            (review(&moves).is_solved, review(&moves).method),
            (true, None),
            "{moves:?}"
        );
        assert_eq!(
            (review(&moves[1..]).is_solved, review(&moves[1..]).steps),
            (false, Vec::new())
        );
    }
}

#[test]
fn the_tutors_cfop_is_reviewed_with_the_cases_that_it_named() {
    let mut scrambler = Scrambler::new(2);
    for _ in 0..300 {
        let scrambled = Cube::SOLVED.after(scrambler.cube());
        let lesson = plan_course(
            Course::Cfop,
            &scrambled,
            Hold::default(),
            Library::built_in(),
        )
        .unwrap();
        let review = Solution {
            scrambled,
            moves: &Vec::from_iter(lesson.moves()),
            times: None,
        }
        .review();
        assert_eq!(
            review.method,
            Some(Method::Cfop),
            "{:?}",
            Vec::from_iter(lesson.moves())
        );
        for case in review.steps[review.steps.len() - 2..]
            .iter()
            .filter_map(|it| it.case)
        {
            assert!(
                lesson.steps.iter().any(|it| it.title == case),
                "{case}: {lesson:?}"
            );
        }
    }
}

/// A tenth of a second a move, with a pause before the move at `paused`.
fn times(steps: &[&str], paused: usize, pause_ms: u32) -> Vec<u32> {
    let count = moves(&steps.join(" ")).len();
    (0..count)
        .map(|at| 100 * at as u32 + if at >= paused { pause_ms } else { 0 })
        .collect()
}

#[test]
fn time_is_split_into_looking_and_turning() {
    let (review, advice) = reviewed(&CFOP, &[], Some(&times(&CFOP, 27, 2400)));
    let timing = |step: usize| review.steps[step].timing.unwrap();
    assert_eq!(
        timing(2),
        Timing {
            end_ms: 1800,
            look_ms: 200,
            turning_ms: 700
        }
    );
    assert_eq!(
        timing(5),
        Timing {
            end_ms: 5700,
            look_ms: 2500,
            turning_ms: 600
        }
    );
    assert_eq!(advice[0], "Your longest pause was 2.5 s, before OLL 45.");
}

#[test]
fn advice_names_a_long_cross_two_looks_and_moves_that_cancel() {
    let mut steps = CFOP;
    (steps[0], steps[5]) = ("z2 U F R' D L2 B", "F sexy F' U2 U' sune");
    let (_, advice) = reviewed(&steps, &[], None);
    assert_eq!(
        advice[0],
        "Your cross took 6 turns, and 5 would do: z2 U F D L2 B"
    );
    assert!(
        advice[1].contains("took two looks and 14 turns"),
        "{advice:?}"
    );
    assert_eq!(
        advice[2],
        "Moves that cancel cost 2 quarter turns, such as U2 U' in OLL."
    );
    assert_eq!(
        reviewed(&steps, &[], Some(&times(&steps, 9, 900))).1.len(),
        3
    );
}

#[test]
fn a_session_costs_a_case_by_its_loss_times_its_frequency() {
    let mut other = CFOP;
    other[5] = "U sune";
    let mut report = SessionReport::default();
    for (steps, pause_ms) in [(&CFOP, 2100), (&other, 0), (&other, 0), (&other, 0)] {
        report.add(&reviewed(steps, &[], Some(&times(steps, 27, pause_ms))).0);
    }
    report.add(&reviewed(&CFOP, &[], None).0);
    assert_eq!(
        (report.method(), report.solves(), report.left_out()),
        (Some(Method::Cfop), 4, 1)
    );
    let (steps, costs) = (report.steps(), report.costly_cases());
    assert_eq!((steps[5].name, steps[5].mean_ms), ("OLL", 1300));
    assert!((steps.iter().map(|it| it.share).sum::<f64>() - 1.0).abs() < 1e-9);
    // A loss of 1.5 s in one solve of four costs as much as a quarter of that in each.
    let cost = |name| {
        costs[..2]
            .iter()
            .find(|it| it.name == name)
            .map(|it| (it.lost_ms, it.cost_ms))
    };
    assert_eq!(
        [cost("OLL 45"), cost("F2L 6")],
        [Some((1500, 375)), Some((375, 375))]
    );
}

#[test]
fn advice_has_no_english_left_in_another_language() {
    let mut steps = CFOP;
    (steps[0], steps[5]) = ("z2 U F R' D L2 B", "F sexy F' U2 U' sune");
    let pauses = [3, 7, 28].map(|paused| Some(times(&steps, paused, 900)));
    for times in pauses.into_iter().chain([None]) {
        let (review, advice) = made_up::with(|| reviewed(&steps, &[], times.as_deref()));
        let labels = made_up::with(|| Vec::from_iter(review.steps.iter().map(ReviewStep::label)));
        assert_eq!(advice.len(), 3);
        let cases = review.steps.iter().filter_map(|it| it.case);
        let text = cases.fold([advice, labels].concat().concat(), |text, it| {
            text.replace(it, "")
        });
        assert_eq!(english_word_in(&text), None, "{text}");
    }
}
