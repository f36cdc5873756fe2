//! Solves are turned into what a smart cube would log, and must come back as they were written.

use crate::method::review::tests::{as_smart_cube, with_solution};
use crate::method::tests::moves;
use crate::notation::write;
use crate::puzzle::{Move, Orientation, Puzzle, PuzzleMove};

const PAIRS: [&str; 5] = [
    "F R' D L2 B",
    "U R U' R'",
    "L' U L U2 L' U L",
    "U R' U' R",
    "y U2 R' U R",
];

const ROUX: [&str; 4] = [
    "D' F2 R B' U F",
    "r U R' U2 M' R U' r' U R U' R'",
    "U F R U R' U' F'",
    "M' U M U2 M' U2 M U M2 U M' U2 M U2",
];

fn without_opening(moves: &[Move]) -> String {
    write(&Vec::from_iter(
        moves.iter().copied().skip_while(|mv| mv.is_rotation()),
    ))
}

/// Each step as it comes back from the log of a solve on another colour.
fn come_back(steps: &[&str]) -> Vec<String> {
    let upside_down = [&["z2 y"], steps].concat();
    let logged = as_smart_cube(&upside_down);
    let logged = Vec::from_iter(logged.iter().map(String::as_str));
    with_solution(&logged, &[], None, |solution| {
        let held = solution.as_held(&solution.review());
        assert!(solution.scrambled.after(held.concat()).is_solved());
        held.iter().map(|step| without_opening(step)).collect()
    })
}

#[test]
fn a_last_layer_gets_its_wide_moves_slices_and_rotations_back() {
    for last_layer in [
        ["r U R' U R U2 r'", "U M2 U M U2 M' U M2"],
        ["U R U R' U' R' F R F'", "U x R' U R' D2 R U' R' D2 R2 x' U"],
        ["F R U R' U' F'", "R2 u R' U R' U' R u' R2 y' R' U R"],
        // The set has another algorithm for this case.
        [
            "r U2 R' U' R U R' U' R U' r'",
            "R U R' F' R U R' U' R' F R2 U' R'",
        ],
    ] {
        let steps = [&PAIRS[..], &last_layer].concat();
        let wanted = last_layer.map(|step| write(&moves(step)));
        assert_eq!(come_back(&steps)[5..], wanted);
    }
}

#[test]
fn the_last_six_edges_are_turns_of_the_slice_and_the_top() {
    assert_eq!(come_back(&ROUX)[2..], ROUX[2..]);
}

#[test]
fn a_solve_that_a_person_wrote_stays_as_it_is() {
    let steps = [&PAIRS[..], &["L F R' F R F2 L'", "U"]].concat();
    let held = with_solution(&steps, &[], None, |solution| {
        solution.as_held(&solution.review())
    });
    assert_eq!(write(&held[5]), steps[5]);
}

#[test]
fn roux_has_its_case_and_three_parts_in_any_hold_and_from_a_log() {
    let logged = as_smart_cube(&ROUX);
    for hold in Orientation::all().iter().step_by(5) {
        for steps in [ROUX.to_vec(), logged.iter().map(String::as_str).collect()] {
            let (case, parts) = with_solution(&steps, &hold.rotations, None, |solution| {
                let held = solution.held_solve(&solution.review());
                let moves = held.as_ref().map_or(solution.moves, |held| &held.moves);
                let review = crate::method::Solution::new(solution.scrambled, moves).review();
                let parts = review.steps[3]
                    .parts
                    .iter()
                    .map(|part| write(&part.written_moves()));
                (review.steps[2].case, Vec::from_iter(parts))
            });
            assert_eq!(case, Some("CMLL U Back Row"));
            assert_eq!(parts, ["M' U M", "U2 M' U2 M U M2", "U M' U2 M U2"]);
        }
    }
}

#[test]
fn a_sheet_has_the_algorithm_as_the_hands_made_it() {
    let steps = [&PAIRS[..], &["U R U R' U' R' F R F'", "U"]].concat();
    for (steps, index, wanted) in [
        (&steps[..], 5, "R U R' U' R' F R F'"),
        (&ROUX, 2, "F R U R' U' F'"),
    ] {
        let logged = as_smart_cube(&[&["x y"], steps].concat());
        let logged = Vec::from_iter(logged.iter().map(String::as_str));
        let algorithm = with_solution(&logged, &[], None, |solution| {
            let review = solution.review();
            solution
                .moves_of(&review.steps[index], review.footing().unwrap())
                .algorithm()
        });
        assert_eq!(write(&algorithm), wanted);
    }
}
