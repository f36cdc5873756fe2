//! Scrambles for drills. They are face turns, for a solved cube with its cross on the bottom.

use super::Case;
use super::cross::{random_cross, shortest_cross, shortest_xcross};
use super::pattern::{Goal, upright, wrong};
use crate::notation;
use crate::puzzle::{Amount, Cube, Face, Move, Puzzle, invert, simplify};
use crate::solve::rng::SeededRng;
use crate::solve::{Options, solve};

/// No scramble is shorter, so that none reads as an algorithm backwards.
const SHORTEST: usize = 15;

/// How often [`scramble_to`] tries two random turns at each end, before it makes the ends longer.
const TRIES_WITH_SHORT_ENDS: usize = 200;

/// Enough rounds of an algorithm and a turn of the top to mix what they can reach.
const MIXING_ROUNDS: usize = 24;

fn random_turn(face: Face, rng: &mut SeededRng) -> Option<Move> {
    Amount::from_quarters(rng.below(4) as i64).map(|it| Move::face(face, it))
}

pub fn random_turns(count: usize, rng: &mut SeededRng) -> Vec<Move> {
    (0..count)
        .map(|_| Move::face(Face::ALL[rng.below(6)], Amount::ALL[rng.below(3)]))
        .collect()
}

/// A scramble that leads to `case` from any side, with all that its algorithm ignores at random.
pub fn case_scramble(case: &Case, rng: &mut SeededRng) -> Vec<Move> {
    let back = face_turns_to(&case.position);
    scramble_to(&case_position(case, &back, MIXING_ROUNDS, rng), rng)
}

/// A position of `case`, after so many `rounds` of mixing what its algorithm ignores. It is made
/// by the face turns `back`, whatever rotations the algorithm has.
pub(super) fn case_position(
    case: &Case,
    back: &[Move],
    rounds: usize,
    rng: &mut SeededRng,
) -> Cube {
    const EDGE_CYCLE: &str = "M2 U M U2 M' U M2";
    const SWAP: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
    const TWIST: &str = "R U R' U R U2 R'";
    const FLIP: &str = "F R U R' U' F'";
    let mixers: &[&str] = match case.goal {
        Goal::Pair => &[SWAP, TWIST, FLIP],
        Goal::EdgesOriented => &[SWAP, TWIST],
        Goal::Oriented => &[SWAP],
        Goal::CornersPermuted | Goal::CornersSolved => &[EDGE_CYCLE],
        Goal::CornersAndBlocks => &[EDGE_CYCLE, "M' U M U'"],
        Goal::CornersOriented => &[SWAP, "M' U M U'"],
        Goal::SixEdgesOriented => &[EDGE_CYCLE, "M' U2 M U2"],
        Goal::Solved => &[],
        Goal::Cycle => return case.position,
    };
    let mixers: Vec<_> = mixers
        .iter()
        .filter_map(|it| notation::read::<Cube>(it).ok())
        .collect();
    // If a user's case has pieces out of the side blocks, turning the top would make it another
    // case.
    let [left, right] = upright().blocks;
    let is_on_top = case.goal == Goal::Pair || wrong(&case.position) & (left | right) == 0;

    let mut cube = Cube::SOLVED;
    for _ in 0..rounds {
        let mixer = mixers
            .get(rng.below(mixers.len() + 1))
            .map_or(&[][..], |it| it.moves());
        cube = cube
            .after(mixer.iter().copied())
            .after(random_turn(Face::U, rng).filter(|_| is_on_top || case.goal != Goal::Solved));
    }
    cube.after(back.iter().copied())
        .after(random_turn(Face::U, rng).filter(|_| is_on_top))
}

/// A scramble after which the cross on the bottom needs `length` moves, of [`CROSS_LENGTHS`].
///
/// [`CROSS_LENGTHS`]: super::cross::CROSS_LENGTHS
pub fn cross_scramble(length: usize, rng: &mut SeededRng) -> Vec<Move> {
    let mixed = Cube::SOLVED.after(random_turns(100, rng));
    let cube = mixed
        .after(shortest_cross(&mixed))
        .after(invert(&random_cross(length, rng)));
    scramble_to(&cube, rng)
}

/// A scramble after which the cross on the bottom and one pair need `length` moves, up to eight.
pub fn xcross_scramble(length: usize, rng: &mut SeededRng) -> Vec<Move> {
    let with_solution = |rng: &mut SeededRng| {
        let cube = Cube::SOLVED.after(random_turns(100, rng));
        (cube, shortest_xcross(&cube))
    };
    let (cube, solution) = rng.sample_until(with_solution, |it| it.1.len() >= length);
    let made = solution.len().saturating_sub(length);
    scramble_to(&cube.after(solution.into_iter().take(made)), rng)
}

pub fn face_turns_to(cube: &Cube) -> Vec<Move> {
    invert(&solve(cube, &Options::default().shortest_within(0)).unwrap_or_default())
}

/// Face turns that lead to `cube`, which is possible and named by its centres, without showing how
/// it is solved. They begin and end at random.
pub fn scramble_to(cube: &Cube, rng: &mut SeededRng) -> Vec<Move> {
    let direct = face_turns_to(cube);
    let mut with_random_ends = |length| {
        let (first, last) = (random_turns(length, rng), random_turns(length, rng));
        let between = Cube::SOLVED.after([invert(&first), direct.clone(), invert(&last)].concat());
        [first, face_turns_to(&between), last].concat()
    };
    let is_long = |moves: &Vec<Move>| moves.len() >= SHORTEST;
    (0..TRIES_WITH_SHORT_ENDS)
        .map(|_| with_random_ends(2))
        .find(|moves| is_long(moves) && simplify(moves).len() == moves.len())
        // Close to solved, as for `M2 E2 S2`, the solver's moves between short ends are too few.
        .or_else(|| {
            (4..=20)
                .map(|it| simplify(&with_random_ends(it)))
                .find(is_long)
        })
        .unwrap_or(direct)
}
