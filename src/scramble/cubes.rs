//! Scrambles of the cubes.

use crate::puzzle::{
    Amount, Axis, Cube, Face, Move, Puzzle, PuzzleMove, Size, SizedCube, SizedMove, invert,
    simplify,
};
use crate::solve::orbit::{PLACES, orbits};
use crate::solve::pocket::{self, POCKET};
use crate::solve::rng::SeededRng;
use crate::solve::{Options, solve, solve_sized};

pub const LEAST_FOR_TWO: usize = 4;

pub fn two(rng: &mut SeededRng) -> Vec<SizedMove> {
    pocket::moves_of(&super::random_way(&POCKET, LEAST_FOR_TWO, rng), Size::TWO)
}

pub fn four(rng: &mut SeededRng) -> Vec<SizedMove> {
    loop {
        if let Ok(Some(moves)) = solve_sized(&random_four(rng), &|| false) {
            return invert(&moves);
        }
    }
}

/// Any corners, wings and centres make a 4x4x4 that turns can solve.
pub(super) fn random_four(rng: &mut SeededRng) -> SizedCube {
    let corners = pocket::moves_of(&super::random_way(&POCKET, 0, rng), Size::FOUR);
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
    let mut moves: Vec<SizedMove> = Vec::new();
    while moves.len() < 20 * (size.get() - 2) {
        // Each cut between two layers is turned from its nearer face.
        let (axis, cut) = (Axis::ALL[rng.below(3)], 1 + rng.below(size.get() - 1));
        let (face, depth) = match size.get() - cut {
            rest if rest < cut => (axis.face().opposite(), rest),
            _ => (axis.face(), cut),
        };
        let mut parallel = moves.iter().rev().take_while(|it| it.face().axis() == axis);
        if !parallel.any(|it| it.face() == face && it.layers() == (1..=depth)) {
            moves.push(SizedMove::new(
                size,
                face,
                1..=depth,
                Amount::ALL[rng.below(3)],
            ));
        }
    }
    moves
}

/// The moves that leave a cube held in the way numbered `way`, of 24. An odd cube turns its centres
/// with wide moves, so that the scrambler keeps hold of it.
pub fn orientation(size: Size, way: usize) -> impl Iterator<Item = SizedMove> {
    let depth = if size.has_centres() {
        size.get().div_ceil(2)
    } else {
        size.get()
    };
    let tilt = match way / 4 {
        quarters @ 0..4 => (Face::R, quarters),
        4 => (Face::F, 1),
        _ => (Face::F, 3),
    };
    [tilt, (Face::U, way % 4)]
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
/// cancel it is written another way, since dealing again would favour some positions.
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
    let ends = turns(Axis::Z).flat_map(|first| turns(Axis::X).map(move |last| (first, last)));
    let mut ways = [scramble.to_vec()]
        .into_iter()
        .chain(ends.filter_map(rewritten));
    let middle = ways.find(fits).unwrap_or_else(|| scramble.to_vec());
    [&padding, &middle[..], &padding].concat()
}
