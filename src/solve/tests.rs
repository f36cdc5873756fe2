//! The solvers of every size, on random cubes and on cubes that no turns can reach.

use std::cell::Cell;

use super::rng::SeededRng;
use super::*;
use crate::engine::Watch;
use crate::notation::{read_for, write};
use crate::puzzle::{Amount, Face, Hold, Puzzle, PuzzleMove, Size, SizedCube, SizedMove};

#[test]
fn refining_reports_the_usual_solution_and_then_only_shorter_ones() {
    let cube = Cube::SOLVED.after(Scrambler::new(1).cube());
    let mut reports = Vec::new();
    refine(&cube, &|| false, |moves| reports.push(moves.to_vec())).unwrap();
    assert_eq!(Ok(&reports[0]), solve(&cube, &Options::default()).as_ref());
    assert!(reports.is_sorted_by(|a, b| a.len() > b.len()));
    assert!(reports.into_iter().all(|it| cube.after(it).is_solved()));
}

#[test]
fn nothing_is_reported_after_a_cancel() {
    let cube = Cube::SOLVED.after(Scrambler::new(1).cube());
    let (cancel, mut reports) = (Cell::new(false), 0);
    let report = |_: &[Move]| {
        reports += 1;
        cancel.set(true);
    };
    refine(&cube, &|| cancel.get(), report).unwrap();
    assert_eq!(reports, 1);

    let big = mixed(size(6), 200, &mut SeededRng::new(1));
    refine_any(&big.into(), Watch::until(&|| true), |_| reports += 1).unwrap();
    assert_eq!(reports, 1);
}

fn size(layers: usize) -> Size {
    Size::new(layers).unwrap()
}

fn mixed(size: Size, moves: usize, rng: &mut SeededRng) -> SizedCube {
    SizedCube::solved(size).after((0..moves).map(|_| {
        let (face, layer) = (Face::ALL[rng.below(6)], 1 + rng.below(size.get()));
        SizedMove::new(size, face, layer..=layer, Amount::ALL[rng.below(3)])
    }))
}

fn after(layers: usize, text: &str) -> SizedCube {
    let solved = SizedCube::solved(size(layers));
    let moves = read_for(&solved, text).unwrap().moves().to_vec();
    solved.after(moves)
}

fn solution(cube: &SizedCube) -> Result<Vec<SizedMove>, Impossible> {
    let moves = solve_sized(cube, &|| false)?.expect("nothing stopped it");
    assert!(cube.clone().after(moves.clone()).is_solved(), "{cube:?}");
    assert!(moves.iter().all(|mv| !mv.is_rotation()));
    Ok(moves)
}

#[test]
fn every_size_is_solved_within_its_mean_length() {
    let mut rng = SeededRng::new(1);
    let cases = [
        (2, 200, 10),
        (3, 5, 21),
        (4, 12, 48),
        (5, 10, 600),
        (6, 4, 1100),
        (7, 3, 1600),
    ];
    for (layers, cubes, mean) in cases.into_iter().chain((8..=11).map(|it| (it, 1, 4000))) {
        let length = |_| solution(&mixed(size(layers), 500, &mut rng)).unwrap().len();
        let total: usize = (0..cubes).map(length).sum();
        assert!(total <= mean * cubes, "size {layers}: {total} in {cubes}");
    }
}

#[test]
fn a_cube_with_swapped_stickers_is_refused_or_really_solved() {
    let mut rng = SeededRng::new(2);
    for layers in 2..=7 {
        let mut refused = 0;
        for _ in 0..30 {
            let mut cube = mixed(size(layers), 300, &mut rng);
            let count = cube.stickers().len();
            cube.stickers_mut().swap(rng.below(count), rng.below(count));
            refused += usize::from(solution(&cube).is_err());
        }
        assert!((10..30).contains(&refused), "size {layers}: {refused}");
    }
}

#[test]
fn an_impossible_cube_is_told_its_cause_and_its_suspects() {
    let refusal = |layers: usize, change: &dyn Fn(&mut [Face])| {
        let mut cube = SizedCube::solved(size(layers));
        change(cube.stickers_mut());
        let cause = check_sized(&cube).unwrap_err();
        (cause.describe(Hold::COMPETITION), cause.suspects().to_vec())
    };
    let twist = |it: &mut [Face]| (it[3], it[4], it[9]) = (it[4], it[9], it[3]);
    type Change<'a> = &'a dyn Fn(&mut [Face]);
    let cases: [(usize, Change, &str, &[usize]); 7] = [
        (2, &twist, "a corner is twisted", &[3, 4, 9]),
        (2, &|it| it.swap(3, 4), "mirror order", &[3, 4, 9]),
        (
            2,
            &|it| it[3] = Face::F,
            "3 white and 5 green stickers, but a 2x2x2 has 4",
            &[3, 9],
        ),
        (
            4,
            &|it| it.swap(13, 33),
            "white-green edge",
            &[13, 14, 33, 34],
        ),
        (5, &|it| it.swap(22, 52), "an edge is flipped", &[22, 52]),
        (5, &|it| it.swap(6, 32), "5 red centre pieces", &[]),
        (5, &|it| it[12] = Face::R, "centres are both red", &[12, 37]),
    ];
    for (layers, change, words, suspects) in cases {
        let (cause, found) = refusal(layers, change);
        let either_way = cause.replace("green-white", "white-green");
        assert!(either_way.contains(words), "{cause}");
        assert!(
            suspects.is_empty() || found == suspects,
            "{cause}: {found:?}"
        );
    }
}

#[test]
fn an_even_cube_in_another_colour_scheme_is_solved() {
    use Face::{B, D, F, L, R, U};
    for layers in [2, 4, 6] {
        let cube = mixed(size(layers), 100, &mut SeededRng::new(3));
        solution(&cube.named_by(&[U, R, F, B, L, D])).unwrap();
    }
}

#[test]
fn a_few_turns_are_taken_back_at_every_size() {
    assert_eq!(write(&solution(&after(2, "R U2 F'")).unwrap()), "F U2 R'");
    for layers in 4..=11 {
        assert_eq!(solution(&after(layers, "x y")), Ok(Vec::new()));
        assert_eq!(solution(&after(layers, "Rw U 2F' L2")).unwrap().len(), 4);
    }
}

#[test]
fn both_parities_of_the_4x4x4_are_solved() {
    for parity in [
        "2R2 U2 2R2 Uw2 2R2 Uw2",
        "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2",
    ] {
        assert!(solution(&after(4, parity)).unwrap().len() <= 48);
    }
}
