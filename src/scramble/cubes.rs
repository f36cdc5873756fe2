//! Scrambles of the cubes.

use super::small::{LEAST_FOR_TWO, pocket, random_state};
use crate::puzzle::{
    Amount, Axis, Cube, Face, Move, Puzzle, PuzzleMove, Size, SizedCube, SizedMove, invert,
    simplify,
};
use crate::solve::orbit::{PLACES, orbits};
use crate::solve::pocket::on_size;
use crate::solve::rng::SeededRng;
use crate::solve::{Options, solve, solve_sized};

pub fn two(rng: &mut SeededRng) -> Vec<SizedMove> {
    on_size(&random_state(pocket(), LEAST_FOR_TWO, rng), Size::TWO)
}

pub fn four(rng: &mut SeededRng) -> Vec<SizedMove> {
    let solve = |rng: &mut SeededRng| solve_sized(&random_four(rng), &|| false).ok().flatten();
    invert(&rng.sample_until(solve, Option::is_some).unwrap_or_default())
}

/// Any corners, wings and centres make a 4x4x4 that turns can solve.
pub(super) fn random_four(rng: &mut SeededRng) -> SizedCube {
    let corners = on_size(&random_state(pocket(), 0, rng), Size::FOUR);
    let mut cube = SizedCube::solved(Size::FOUR).after(corners);
    for orbit in orbits(Size::FOUR) {
        let mut pieces: Vec<usize> = (0..PLACES).collect();
        rng.shuffle(&mut pieces);
        for (place, piece) in pieces.into_iter().enumerate() {
            for (sticker, color) in orbit.both(place).into_iter().zip(orbit.faces(piece)) {
                cube.stickers_mut()[sticker] = color;
            }
        }
    }
    cube
}

/// Face and wide moves: 60 for the 5x5x5, and 20 more for each size.
pub fn random_moves(size: Size, rng: &mut SeededRng) -> Vec<SizedMove> {
    let random_layers = |rng: &mut SeededRng| {
        // Each cut between two layers is turned from its nearer face.
        let (axis, cut) = (Axis::ALL[rng.below(3)], 1 + rng.below(size.get() - 1));
        match size.get() - cut {
            rest if rest < cut => (axis.face().opposite(), 1..=rest),
            _ => (axis.face(), 1..=cut),
        }
    };
    let mut moves: Vec<SizedMove> = Vec::new();
    for _ in 0..20 * (size.get() - 2) {
        // The same layers may not turn again until a move on another axis has come between.
        let (face, layers) = rng.sample_until(random_layers, |(face, layers)| {
            let mut parallel = moves
                .iter()
                .rev()
                .take_while(|it| it.face().axis() == face.axis());
            !parallel.any(|it| it.face() == *face && it.layers() == *layers)
        });
        moves.push(SizedMove::new(
            size,
            face,
            layers,
            Amount::ALL[rng.below(3)],
        ));
    }
    moves
}

/// The moves that leave a cube in the orientation `number`, of 24. An odd cube turns its centres
/// with wide moves, so that the scrambler keeps hold of it.
pub fn orientation(size: Size, number: usize) -> impl Iterator<Item = SizedMove> {
    let depth = if size.has_centres() {
        size.get().div_ceil(2)
    } else {
        size.get()
    };
    let tilt = match number / 4 {
        quarters @ 0..4 => (Face::R, quarters),
        4 => (Face::F, 1),
        _ => (Face::F, 3),
    };
    [tilt, (Face::U, number % 4)]
        .into_iter()
        .filter_map(move |(face, quarters)| {
            Some(SizedMove::new(
                size,
                face,
                1..=depth,
                Amount::from_quarters(quarters as i64)?,
            ))
        })
}

/// A fewest-moves scramble: the position of `scramble` between two `R' U' F`. Where moves would
/// cancel other moves to the same position are used, since drawing a new one would favour some
/// positions.
pub fn padded(scramble: &[Move]) -> Vec<Move> {
    let padding = [
        Move::face(Face::R, Amount::Anticlockwise),
        Move::face(Face::U, Amount::Anticlockwise),
        Move::face(Face::F, Amount::Clockwise),
    ];
    let axis = |mv: &Move| mv.layer().follows().axis();
    let fits = |moves: &Vec<Move>| {
        moves.first().map(axis) != Some(Axis::Z) && moves.last().map(axis) != Some(Axis::X)
    };
    let rewritten = |(first, last): (Move, Move)| {
        let between =
            Cube::SOLVED.after([&[first.inverse()], scramble, &[last.inverse()]].concat());
        let back = solve(
            &between,
            &Options::default().max_moves(20).shortest_within(0),
        )
        .ok()?;
        Some(simplify(&[vec![first], invert(&back), vec![last]].concat()))
    };
    let turns = |avoided| Move::all().take(18).filter(move |it| axis(it) != avoided);
    let mut ends: Vec<(Move, Move)> = turns(Axis::Z)
        .flat_map(|first| turns(Axis::X).map(move |last| (first, last)))
        .collect();
    // In a fixed order, half of all scrambles would begin and end with the same moves. The
    // generator is seeded by the scramble, so that it cannot change a seed's later positions.
    let digit = |mv: &Move| 3 * mv.layer().follows() as u64 + mv.amount() as u64;
    let seed = (scramble.iter()).fold(0_u64, |seed, mv| seed.wrapping_mul(19) ^ digit(mv));
    SeededRng::new(seed).shuffle(&mut ends);
    let mut candidates = [scramble.to_vec()]
        .into_iter()
        .chain(ends.into_iter().filter_map(rewritten));
    let middle = candidates.find(fits).unwrap_or_else(|| scramble.to_vec());
    [&padding, &middle[..], &padding].concat()
}
