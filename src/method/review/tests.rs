//! Solves that are built backwards from their steps, so that the right review is known.

use super::*;
use crate::method::Library;
use crate::method::tests::moves;
use crate::notation::{self, write};
use crate::puzzle::{Hold, Layer, Orientation, invert};
use crate::solve::{Options, Scrambler, solve};
use crate::tutor::plan_cfop;

pub const CFOP: [&str; 7] = [
    "z2 F R' D L2 B",
    "U R U' R'",
    "y U' r U' R' U R U r'",
    "y R U R'",
    "y F' U' F",
    "U F R U R' U' F'",
    "U2 M2 U M U2 M' U M2 U'",
];

/// Hands over the solve that `steps` make, which may have comments.
pub fn with_solution<T>(
    steps: &[&str],
    held: &[Move],
    times: Option<&[u32]>,
    work: impl FnOnce(&Solution) -> T,
) -> T {
    let read = notation::read::<Cube>(&steps.join("\n")).unwrap();
    let all = read.moves();
    let comments = Comment::of_moves((0..all.len()).map(|at| read.comment_at(at)));
    let scrambled = Cube::SOLVED.after(held.iter().copied()).after(invert(all));
    work(
        &Solution::new(scrambled, all)
            .with_times(times)
            .with_comments(&comments),
    )
}

pub fn reviewed(steps: &[&str], held: &[Move], times: Option<&[u32]>) -> (Review, Vec<Advice>) {
    with_solution(steps, held, times, |solution| {
        let review = solution.review();
        let advice = solution.advice(&review, Library::built_in());
        (review, advice)
    })
}

fn review_of(steps: &[&str]) -> Review {
    reviewed(steps, &[], None).0
}

/// [`CFOP`] with other moves for one step.
pub fn cfop_with(step: usize, moves: &str) -> [&str; 7] {
    let mut steps = CFOP;
    steps[step] = moves;
    steps
}

/// The face turns that a smart cube would log, in quarters.
pub fn as_smart_cube(steps: &[&str]) -> Vec<String> {
    let mut held = Cube::SOLVED;
    let mut log = |mv: Move| {
        let (near, back) = (held.centre(mv.layer().follows()), 4 - mv.amount() as usize);
        let turns = match mv.layer() {
            Layer::Face(_) => vec![(near, 4 - back)],
            Layer::Wide(_) => vec![(near.opposite(), 4 - back)],
            Layer::Slice(_) => vec![(near, back), (near.opposite(), 4 - back)],
            Layer::Whole(_) => Vec::new(),
        };
        held.apply(mv);
        let word = |(face, quarters)| match quarters {
            3 => format!("{face}' "),
            _ => format!("{face} ").repeat(quarters),
        };
        String::from_iter(turns.into_iter().map(word))
    };
    steps
        .iter()
        .map(|it| moves(it).into_iter().map(&mut log).collect())
        .collect()
}

/// Checks that the review finds `steps` again on every colour, and gives their names.
fn found_again(method: Method, steps: &[&str]) -> Vec<&'static str> {
    let all = moves(&steps.join("\n"));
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
    assert_eq!(found_again(Method::Cfop, &CFOP), cases);
    let logged = as_smart_cube(&CFOP);
    assert_eq!(
        found_again(
            Method::Cfop,
            &Vec::from_iter(logged.iter().map(String::as_str))
        ),
        cases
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
        ["Block 1", "Block 2", "CMLL Sune Left Bar", "LSE"]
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
        "B U' F U B' R L D",
        "R U R'",
        "L' U L",
        "R' U R",
        "L U2 L'",
        "sune U",
    ];
    let names = found_again(Method::Zz, &cross);
    assert_eq!((names[0], names[5]), ("EOCross", "OLL 27"));
}

fn techniques(steps: &[&str]) -> Vec<Option<Technique>> {
    review_of(steps).steps[..5]
        .iter()
        .map(|it| it.technique)
        .collect()
}

#[test]
fn pairs_go_in_while_the_bottom_is_turned_away() {
    let pseudo = [
        "F R' B2 L D2",
        "U R U' R'",
        "U' L' U L",
        "U2 R' U' R",
        "U L U L' D'",
        "sune",
        "",
    ];
    assert_eq!(found_again(Method::Cfop, &pseudo)[1], "F2L 1");
    let mut wanted = [Some(Technique::PseudoSlot); 5];
    wanted[0] = Some(Technique::PseudoCross);
    assert_eq!(techniques(&pseudo), wanted);

    let keyhole = [
        "F R' B2 L D2",
        "L U L'",
        "L' U L",
        "D' R U R' D",
        "U R U' R' U' R U R'",
        "sune",
        "",
    ];
    found_again(Method::Cfop, &keyhole);
}

#[test]
fn a_cross_may_be_finished_after_a_pair() {
    let late = [
        "F R' B2 L D2",
        "U L U2 L' U L U' L'",
        "U F2 U R' U' R",
        "U' L' U L",
        "R U R'",
        "sune",
        "",
    ];
    found_again(Method::Cfop, &late);
    let [unfinished, finishes] = [Technique::UnfinishedCross, Technique::FinishesCross].map(Some);
    assert_eq!(techniques(&late)[..3], [unfinished, None, finishes]);
}

#[test]
fn a_pair_from_another_slot_has_the_case_that_it_becomes() {
    let steps = [
        "F R' B2 L D2",
        "L' U' L U2 R U R'",
        "R' U R",
        "L U' L'",
        "U' L' U L",
        "sune",
        "",
    ];
    let pair = &review_of(&steps).steps[1];
    assert_eq!(
        (pair.case, pair.technique),
        (Some("F2L 4"), Some(Technique::FromAnotherSlot))
    );
}

#[test]
fn a_pair_may_end_in_the_middle_of_a_half_turn() {
    let steps = [
        "F R' B2 L D2",
        "L U L'",
        "L' U L",
        "R' U R",
        "R U R2",
        "U' R U' R' U2 R",
        "",
    ];
    assert_eq!(found_again(Method::Cfop, &steps)[4..6], ["F2L 4", "OLL 26"]);
}

#[test]
fn comments_are_believed_where_the_moves_allow_it() {
    let lengths =
        |steps: &[&str]| Vec::from_iter(review_of(steps).steps.iter().map(|it| it.moves.len()));
    let mut steps = CFOP;
    (steps[0], steps[1]) = ("z2 F R' D L2 B", "U R U' R' y // x-cross");
    steps[2] = "U' r U' R' U R U r' U // 2nd pair";
    assert_eq!(lengths(&steps)[..3], [11, 0, 9]);
    assert_eq!(lengths(&cfop_with(0, "z2 F // cross\nR' D L2 B"))[0], 6);
    let one_line = format!("{} // cross", CFOP.join(" "));
    assert_eq!(lengths(&[&one_line]), lengths(&CFOP));
}

#[test]
fn coll_and_zbll_are_told_from_a_lucky_oll() {
    let set_of = |oll, pll| {
        let mut steps = cfop_with(5, oll);
        steps[6] = pll;
        review_of(&steps).steps[5]
            .case
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
    };
    assert_eq!(set_of("R U' L' U R' U' L", CFOP[6]), "COLL");
    assert_eq!(set_of("R U' L' U R' U' L // OLL", CFOP[6]), "OLL");
    assert_eq!(set_of("sune U2 antisune", "U"), "ZBLL");
    assert_eq!(set_of("sune", CFOP[6]), "OLL");
    assert_eq!(set_of("L' U' L U' L' U2 L", ""), "OLL");
    assert_eq!(set_of("sune // COLL", ""), "COLL");
    // The top is oriented on the way, but the comment says that it was one algorithm.
    assert_eq!(set_of("sune M2 U M U2 M' U M2 // ZBLL", ""), "ZBLL");
}

#[test]
fn edges_that_are_oriented_by_luck_are_not_zz() {
    let method = |cross| {
        review_of(&[
            cross,
            "R U R'",
            "L' U L",
            "R' U R",
            "L U2 L'",
            "sune U sune",
        ])
        .method
    };
    assert_eq!(method("F B' R L D"), Some(Method::Cfop));
    assert_eq!(method("F B' R L D // EOCross"), Some(Method::Zz));
    assert_eq!(method("B U' F U B' R L D y y'"), Some(Method::Zz));
    assert_eq!(method("B U' F U B' R L D y"), Some(Method::Cfop));
    assert_eq!(method("B U' F U B' R L D // cross"), Some(Method::Cfop));
}

#[test]
fn a_method_that_fits_by_accident_is_declined() {
    let wandering = "R U F' L2 D B' U2 R' F D2 L B2 U' R2 D' F2 L' U B R D F' U2 L D' B R' U F2 D L2 B' R U' F D2 L U";
    let mut steps = CFOP.to_vec();
    steps.insert(0, wandering);
    steps.push("sune U sune U' sune U2 sune");
    assert_eq!(review_of(&steps).method, None);

    let edges = [
        "[R' E R, U]",
        "[M', U2]",
        "[L E' L', U]",
        "[R2: [M', U2]]",
        "[D: [M, U2]]",
    ];
    let corners = [
        "[R U R', D]",
        "[L' U' L, D2]",
        "[R' D R, U2]",
        "[U, L D' L']",
    ];
    for blind in [
        [&edges[..], &corners].concat(),
        [&corners[..], &edges].concat(),
    ] {
        assert_eq!(review_of(&blind).method, None, "{blind:?}");
    }
}

#[test]
fn a_solvers_solution_and_an_unfinished_solve_get_no_steps() {
    let mut scrambler = Scrambler::new(1);
    for _ in 0..200 {
        let scrambled = Cube::SOLVED.after(scrambler.cube());
        let moves = solve(&scrambled, &Options::default().shortest_within(0)).unwrap();
        let review = |moves| Solution::new(scrambled, moves).review();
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
        let lesson = plan_cfop(&scrambled, Hold::default(), Library::built_in()).unwrap();
        let review = Solution::new(scrambled, &Vec::from_iter(lesson.moves())).review();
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
pub fn times(steps: &[&str], paused: usize, pause_ms: u32) -> Vec<u32> {
    let count = moves(&steps.join("\n")).len();
    (0..count)
        .map(|at| 100 * at as u32 + if at >= paused { pause_ms } else { 0 })
        .collect()
}

#[test]
fn time_is_split_into_looking_and_turning() {
    let (review, _) = reviewed(&CFOP, &[], Some(&times(&CFOP, 27, 2400)));
    let timing = |step: usize| {
        review.steps[step]
            .timing
            .map(|it| [it.end_ms, it.look_ms, it.turning_ms])
    };
    assert_eq!(
        [2, 5].map(timing),
        [Some([1800, 200, 700]), Some([5700, 2500, 600])]
    );
    assert_eq!((review.total_ms(), review.turns()), (Some(6600), 39));
}

#[test]
fn a_step_is_written_and_counted_as_a_person_would() {
    let review = review_of(&cfop_with(0, "z z F R' D L L B' B B"));
    assert_eq!(
        (review.steps[0].written_moves(), review.steps[0].turns()),
        (moves(CFOP[0]), 5)
    );
}
