//! The solvers and checks of the puzzles that are no cubes.

use std::collections::HashSet;

use super::rng::SeededRng;
use super::{check_any, solve_any};
use crate::notation::{read_for, write};
use crate::puzzle::any_tests::random_moves;
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, Position, PuzzleId, PuzzleMove};

fn solution(position: &AnyPuzzle) -> Vec<AnyMove> {
    let moves = solve_any(position, &|| false).unwrap().unwrap();
    assert_eq!(position.first_blocked(&moves), None);
    assert!(
        position.clone().after(moves.clone()).is_solved(),
        "{position:?}"
    );
    moves
}

#[test]
fn random_positions_are_solved_however_they_are_held() {
    let mut rng = SeededRng::new(1);
    for (id, count, longest) in [
        (PuzzleId::Pyraminx, 60, 15),
        (PuzzleId::Skewb, 60, 11),
        (PuzzleId::Square1, 8, 31),
        (PuzzleId::Clock, 20, 15),
    ] {
        for _ in 0..count {
            let position = AnyPuzzle::solved(id).after(random_moves(id, 201, &mut rng));
            assert!(solution(&position).len() <= longest);
        }
    }
}

#[test]
fn solutions_near_solved_are_as_short_as_a_plain_search_finds() {
    for id in [PuzzleId::Pyraminx, PuzzleId::Skewb] {
        let turns = Vec::from_iter(AnyMove::all(id).into_iter().filter(|mv| !mv.is_rotation()));
        let mut newest = vec![AnyPuzzle::solved(id)];
        let mut seen: HashSet<AnyPuzzle> = newest.iter().cloned().collect();
        for distance in 1..=if id == PuzzleId::Skewb { 6 } else { 4 } {
            let next = newest
                .iter()
                .flat_map(|it| turns.iter().map(|&mv| it.clone().after([mv])));
            newest = next.filter(|it| seen.insert(it.clone())).collect();
            for position in newest.iter().step_by(newest.len() / 8) {
                assert_eq!(solution(position).len(), distance);
            }
        }
    }
}

#[test]
fn a_few_moves_get_a_few_back() {
    for (id, text, back) in [
        (PuzzleId::Square1, "", ""),
        (PuzzleId::Square1, "(2,0)", "(-2,0)"),
        (PuzzleId::Square1, "/ (3,0) / (1,0)", "(-1,0) / (-3,0) /"),
        (PuzzleId::Clock, "UR1+ y2 L2-", "L2+ y2 UR1-"),
        (PuzzleId::Clock, "y2", ""),
    ] {
        let solved = AnyPuzzle::solved(id);
        let moves = read_for(&solved, text).unwrap().moves().to_vec();
        assert_eq!(write(&solution(&solved.after(moves))), back);
    }
}

#[test]
fn an_impossible_position_gets_its_cause_and_its_suspects() {
    use PuzzleId::{Pyraminx, Skewb};
    type Swaps = &'static [(usize, usize)];
    let cases: [(PuzzleId, Swaps, &str, &[usize]); 6] = [
        (Pyraminx, &[(6, 29)], "an edge is flipped", &[6, 29]),
        (Pyraminx, &[(1, 3), (16, 23)], "two edges are swapped", &[]),
        (Pyraminx, &[(0, 13)], "does not exist", &[0, 13, 18]),
        (
            Skewb,
            &[(2, 7)],
            "two centres are swapped",
            &[2, 7, 12, 17, 22, 27],
        ),
        (
            Skewb,
            &[(0, 20), (0, 26)],
            "a corner is twisted",
            &[0, 20, 26],
        ),
        (Skewb, &[(0, 20)], "does not exist", &[0, 20, 26]),
    ];
    for (id, swaps, cause, suspects) in cases {
        let mut colors = AnyPuzzle::solved(id).colors(Hold::default());
        swaps.iter().for_each(|&(a, b)| colors.swap(a, b));
        let position = AnyPuzzle::from_colors(id, &colors, Hold::default()).unwrap();
        let refusal = check_any(&position).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{swaps:?}: {refusal}");
        assert_eq!(refusal.suspects(), suspects, "{refusal}");
    }
    let clock = AnyPuzzle::solved(PuzzleId::Clock).with_exact_facelets("100000000000000000");
    assert_eq!(check_any(&clock.unwrap()).unwrap_err().suspects(), [0, 11]);
}

#[test]
fn colours_that_pass_the_check_are_solved() {
    let mut rng = SeededRng::new(3);
    for id in [PuzzleId::Pyraminx, PuzzleId::Skewb] {
        for _ in 0..300 {
            let position = AnyPuzzle::solved(id).after(random_moves(id, 30, &mut rng));
            let mut colors = position.colors(Hold::default());
            let count = colors.len();
            (0..2).for_each(|_| colors.swap(rng.below(count), rng.below(count)));
            let position = AnyPuzzle::from_colors(id, &colors, Hold::default()).unwrap();
            if check_any(&position).is_ok() {
                solution(&position);
            }
        }
    }
}
