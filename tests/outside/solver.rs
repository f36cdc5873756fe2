//! The solvers and scrambles, through the library.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use cubeterm::notation;
use cubeterm::puzzle::{Cube, Face, FlatCube, FlatMove, Hold, Layer, Move, Puzzle};
use cubeterm::solve::{Options, Scrambler, SolveError, check, solve, solve_flat};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const FACE_TURNS: &str = "U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'";

fn moves(text: &str) -> Vec<Move> {
    notation::read::<Cube>(text).unwrap().moves().to_vec()
}

fn cube(text: &str) -> Cube {
    Cube::SOLVED.after(moves(text))
}

/// So many moves out of `choices`, never the same layer twice in a row.
fn random_moves(rng: &mut ChaCha8Rng, choices: &[Move], count: usize) -> Vec<Move> {
    let mut picked: Vec<Move> = Vec::new();
    while picked.len() < count {
        let mv = choices[rng.random_range(0..choices.len())];
        if picked.last().is_none_or(|last| last.layer() != mv.layer()) {
            picked.push(mv);
        }
    }
    picked
}

/// The length of the solution, once it is seen to be face turns that solve the cube.
fn solved_in(cube: Cube, options: Options) -> usize {
    let solution = solve(&cube, &options.time(Duration::MAX)).unwrap();
    assert!(
        solution
            .iter()
            .all(|mv| matches!(mv.layer(), Layer::Face(_)))
    );
    assert!(cube.after(solution.clone()).is_solved(), "{cube:?}");
    solution.len()
}

/// Every position within `radius` moves of `centre`, with its distance.
fn ball<P: Puzzle + std::hash::Hash>(
    centre: P,
    moves: &[P::Move],
    radius: usize,
) -> HashMap<P, usize> {
    let mut distances = HashMap::from([(centre, 0)]);
    let mut frontier = vec![centre];
    for distance in 1..=radius {
        let next = frontier
            .iter()
            .flat_map(|it| moves.iter().map(|&mv| it.after([mv])));
        frontier = next
            .filter(|it| !distances.contains_key(it))
            .collect::<HashSet<P>>()
            .into_iter()
            .collect();
        distances.extend(frontier.iter().map(|&it| (it, distance)));
    }
    distances
}

#[test]
fn random_cubes_are_solved_within_the_limit() {
    let mut scrambler = Scrambler::new(1);
    for _ in 0..150 {
        let cube = Cube::SOLVED.after(scrambler.cube());
        assert!(solved_in(cube, Options::default()) <= 21);
        assert!(solved_in(cube, Options::default().max_moves(20)) <= 20);
        assert!(solved_in(cube, Options::default().max_moves(usize::MAX)) <= 23);
    }
}

#[test]
fn another_solver_agrees_on_what_the_moves_do() {
    let scramble = Scrambler::new(2).cube();
    let theirs = min2phase::from_moves(&notation::write(&scramble));
    assert_eq!(theirs, Some(Cube::SOLVED.after(scramble).facelets()));
}

#[test]
fn the_superflip_takes_twenty() {
    assert_eq!(
        solved_in(cube(SUPERFLIP), Options::default().max_moves(20)),
        20
    );
}

#[test]
fn near_cubes_get_the_distance_that_brute_force_finds() {
    let turns = moves(FACE_TURNS);
    let near_solved = ball(Cube::SOLVED, &turns, 4);
    for (&cube, &distance) in near_solved.iter().filter(|&(_, &it)| it <= 3) {
        assert_eq!(solved_in(cube, Options::default()), distance);
    }

    // Moves that commute or repeat leave shortcuts to find.
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for choices in ["U2 D2 R2 L2 F2 B2", "U D' R2 L2", "R L' F2 B2 U2"] {
        for _ in 0..15 {
            let cube = Cube::SOLVED.after(random_moves(&mut rng, &moves(choices), 7));
            let meetings = ball(cube, &turns, 3).into_iter();
            let shortest = meetings.filter_map(|(it, so_far)| Some(so_far + near_solved.get(&it)?));
            assert_eq!(Some(solved_in(cube, Options::default())), shortest.min());
        }
    }
}

#[test]
fn no_solution_is_longer_than_a_short_scramble() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let kinds = [
        (FACE_TURNS, 1200),
        ("R R' R2 U U' U2", 120),
        ("U U' D R2 L2 F2 B2", 30),
        ("U2 D2 R2 L2 F2 B2", 30),
    ];
    for (choices, count) in kinds {
        for length in (5..=10).cycle().take(count) {
            let scramble = random_moves(&mut rng, &moves(choices), length);
            let found = solved_in(Cube::SOLVED.after(scramble.clone()), Options::default());
            assert!(found <= length, "{found} moves for {scramble:?}");
        }
    }
}

/// The search skips turns that a position's own symmetry makes copies of others.
#[test]
fn symmetric_cubes_lose_no_solution() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for pairs in [
        "R L', F B', U D', R2 L2",
        "R L, F B, U D, F2 B2, R' L', U' D'",
    ] {
        let pairs: Vec<Vec<Move>> = pairs.split(',').map(moves).collect();
        for _ in 0..40 {
            let scramble = (0..6).flat_map(|_| pairs[rng.random_range(0..pairs.len())].clone());
            let options = Options::default().max_moves(12);
            assert!(solved_in(Cube::SOLVED.after(scramble), options) <= 12);
        }
    }
}

#[test]
fn the_moves_are_for_the_cube_as_it_is_held() {
    assert_eq!(solve(&cube("x y2 z'"), &Options::default()), Ok(vec![]));
    assert_eq!(solve(&cube("R y"), &Options::default()), Ok(moves("F'")));
    assert_eq!(solved_in(cube("M"), Options::default()), 2);

    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let all: Vec<Move> = Move::all().collect();
    for _ in 0..50 {
        let cube = Cube::SOLVED.after(random_moves(&mut rng, &all, 40));
        assert!(solved_in(cube, Options::default()) <= 21);
    }
}

#[test]
fn a_limit_that_cannot_be_met_ends_in_a_proof_or_at_the_time() {
    let refusal = solve(&cube("R U F"), &Options::default().max_moves(2));
    assert!(matches!(
        refusal,
        Err(SolveError::NeedsMoreMoves { max_moves: 2, .. })
    ));

    let hurried = Options::default()
        .max_moves(19)
        .time(Duration::from_millis(20));
    let refusal = solve(&cube(SUPERFLIP), &hurried);
    assert!(matches!(
        refusal,
        Err(SolveError::OutOfTime { max_moves: 19, .. })
    ));
}

fn swapped(cube: Cube, pairs: &[(usize, usize)]) -> Cube {
    let mut stickers = *cube.stickers();
    pairs.iter().for_each(|&(a, b)| stickers.swap(a, b));
    Cube::from_stickers(stickers)
}

#[test]
fn an_impossible_cube_is_refused_with_its_cause_and_suspects() {
    let painted = |sticker: usize, color: Face| {
        let mut stickers = *Cube::SOLVED.stickers();
        stickers[sticker] = color;
        Cube::from_stickers(stickers)
    };
    let swap = |pairs| swapped(Cube::SOLVED, pairs);
    let cases: [(Cube, &str, &[usize]); 8] = [
        (painted(7, Face::B), "8 white and 10 orange stickers", &[7]),
        (
            painted(13, Face::U),
            "the up and right centres are both white",
            &[4, 13],
        ),
        (
            swap(&[(7, 25)]),
            "the red-red edge at up-front does not exist",
            &[7, 19, 25, 28],
        ),
        (swap(&[(9, 20)]), "in mirror order", &[8, 9, 20]),
        (
            swap(&[(19, 16)]),
            "the white-blue edge appears twice",
            &[5, 7, 10, 16, 19, 25, 28, 32],
        ),
        (swap(&[(8, 9), (9, 20)]), "a corner is twisted", &[8, 9, 20]),
        (swap(&[(7, 19)]), "an edge is flipped", &[7, 19]),
        (swap(&[(10, 19)]), "two pieces are swapped", &[]),
    ];
    for (cube, cause, suspects) in cases {
        let refusal = check(&cube).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
        assert_eq!(refusal.suspects(), suspects, "{refusal}");
        assert_eq!(solve(&cube, &Options::default()), Err(refusal.into()));
    }
    let refusal = check(&swap(&[(7, 25)])).unwrap_err();
    assert!(refusal.describe(Hold::COMPETITION).contains("green-green"));
}

#[test]
fn a_cube_with_stickers_swapped_never_gets_a_false_solution() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let turns = moves(FACE_TURNS);
    let mut refused = 0;
    for swaps in (1..=3).cycle().take(3000) {
        let mut sticker = || rng.random_range(0..54);
        let pairs: Vec<_> = (0..swaps).map(|_| (sticker(), sticker())).collect();
        let cube = swapped(
            Cube::SOLVED.after(random_moves(&mut rng, &turns, 30)),
            &pairs,
        );
        match solve(&cube, &Options::default()) {
            Ok(solution) => assert!(cube.after(solution).is_solved(), "{cube:?}"),
            Err(SolveError::Impossible(_)) => refused += 1,
            Err(error) => panic!("{error}"),
        }
    }
    // A swap of two stickers of one colour changes nothing.
    assert!((2600..2950).contains(&refused), "{refused}");
}

#[test]
fn every_flat_cube_gets_a_shortest_solution() {
    let all = ball(FlatCube::SOLVED, &Vec::from_iter(FlatMove::all()), 8);
    assert_eq!(all.len(), 2520);
    for (flat, distance) in all {
        let solution = solve_flat(&flat);
        assert_eq!(solution.len(), distance);
        assert!(flat.after(solution).is_solved());
    }
}

/// These positions are a promise to users: no release may change them.
#[test]
fn a_seed_gives_the_same_positions_for_ever() {
    let mut scrambler = Scrambler::new(42);
    let cubes = [(); 2].map(|()| Cube::SOLVED.after(scrambler.cube()).facelets());
    assert_eq!(
        cubes,
        [
            "DLFLUBFFUFDRBRUBBLRDLLFRLDLFRUFDLURBRUDULFRUDUDBRBBDFB",
            "BBURUDFRFDRFDRLRFFRFLLFBURDBBBDDLBFUUUDBLDDFRRULUBLLUL"
        ]
    );
    let mut scrambler = Scrambler::new(42);
    let flats = [(); 2].map(|()| FlatCube::SOLVED.after(scrambler.flat()).facelets());
    assert_eq!(flats, ["WGBWCRRGB", "RBGRCBWGW"]);
}

/// How many standard deviations Pearson's statistic for equal `counts` is above its mean.
fn unevenness(counts: &[usize]) -> f64 {
    let expected = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    let deviation = |&count: &usize| (count as f64 - expected).powi(2) / expected;
    let freedom = counts.len() as f64 - 1.0;
    (counts.iter().map(deviation).sum::<f64>() - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn flat_scrambles_reach_every_position_from_two_moves_on_equally() {
    let mut scrambler = Scrambler::new(8);
    let mut counts: HashMap<FlatCube, usize> = HashMap::new();
    for _ in 0..40_000 {
        *counts
            .entry(FlatCube::SOLVED.after(scrambler.flat()))
            .or_default() += 1;
    }
    assert_eq!(counts.len(), 2520 - 1 - 8);
    assert!(counts.keys().all(|flat| solve_flat(flat).len() >= 2));
    assert!(unevenness(&Vec::from_iter(counts.into_values())) < 4.0);
}

#[test]
fn cube_scrambles_put_every_colour_everywhere_equally() {
    let mut scrambler = Scrambler::new(9);
    let mut counts = [[0; 6]; 54];
    for _ in 0..1200 {
        let cube = Cube::SOLVED.after(scrambler.cube());
        for (counts, &color) in counts.iter_mut().zip(cube.stickers()) {
            counts[color as usize] += 1;
        }
    }
    for sticker in (0..54).filter(|sticker| sticker % 9 != 4) {
        assert!(unevenness(&counts[sticker]) < 6.0, "{:?}", counts[sticker]);
    }
}
