//! Fair scrambles for every size of cube, and every event of the World Cube Association.

mod clock;
mod cubes;
mod event;
mod megaminx;
mod pyraminx;
mod skewb;
mod square_one;
mod subset;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use crate::notation::write;
use crate::puzzle::{AnyMove, FlatMove, PuzzleId, Shape, Size, SizedMove};
use crate::solve::polyhedron::layer_turns;
use crate::solve::rng::SeededRng;
use crate::solve::space::{Product, SearchSpace, members};
use crate::solve::{Scrambler, random_flat};
pub use event::Event;
pub use subset::Subset;

/// How far from solved a scramble of the flat cube can be.
pub const FLAT_DISTANCES: RangeInclusive<usize> = 2..=8;

/// Makes scrambles for every puzzle. For the 3x3x3 and the flat cube they are a [`Scrambler`]'s.
///
/// The first scramble of a puzzle computes its tables, so do not ask for it on the drawing thread.
#[derive(Debug)]
pub struct ScrambleGenerator(Scrambler);

impl ScrambleGenerator {
    /// The generator that always gives the same positions for this `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Scrambler::new(seed))
    }

    pub fn random() -> Self {
        Self(Scrambler::random())
    }

    pub const fn rng(&mut self) -> &mut SeededRng {
        self.0.rng()
    }

    /// A random state up to the 4x4x4, and random moves beyond.
    pub fn cube(&mut self, size: Size) -> Vec<SizedMove> {
        match size {
            Size::TWO => cubes::two(self.rng()),
            Size::THREE => self.0.cube().into_iter().map(From::from).collect(),
            Size::FOUR => cubes::four(self.rng()),
            _ => cubes::random_moves(size, self.rng()),
        }
    }

    /// A scramble for a cube of any size, or for one of the other puzzles.
    pub fn puzzle(&mut self, id: PuzzleId) -> Vec<AnyMove> {
        match id {
            PuzzleId::Cube(size) => self.cube(size).into_iter().map(From::from).collect(),
            PuzzleId::Pyraminx => pyraminx::scramble(self.rng()),
            PuzzleId::Skewb => skewb::scramble(self.rng()),
            PuzzleId::Megaminx => megaminx::scramble(self.rng()),
            PuzzleId::Square1 => square_one::scramble(self.rng()),
            PuzzleId::Clock => clock::scramble(self.rng()),
        }
    }

    /// A scramble on one line. For multi-blind it is that of one cube.
    pub fn event(&mut self, event: Event) -> String {
        match event {
            // Scramble sheets have a space in a Square-1's turn.
            _ if event.size().is_none() => write(&self.puzzle(event.puzzle())).replace(',', ", "),
            Event::FewestMoves => write(&cubes::padded(&self.0.cube())),
            _ => {
                let size = event.size().unwrap_or_default();
                let mut moves = self.cube(size);
                if event.is_blindfold() {
                    moves.extend(cubes::orientation(size, self.rng().below(24)));
                }
                write(&moves)
            }
        }
    }

    pub fn flat(&mut self) -> Vec<FlatMove> {
        self.0.flat()
    }

    /// A scramble of the flat cube that needs `distance` moves, or the nearest of
    /// [`FLAT_DISTANCES`] to that.
    pub fn flat_at(&mut self, distance: usize) -> Vec<FlatMove> {
        let distance = distance.clamp(*FLAT_DISTANCES.start(), *FLAT_DISTANCES.end());
        self.rng()
            .sample_until(random_flat, |moves| moves.len() == distance)
    }
}

/// Competitions write every scramble of a small puzzle in this many moves, so that its length does
/// not show how easy it is.
const WRITTEN_LENGTH: usize = 11;

/// How many moves the tables of the Pyraminx and the Skewb tell apart. A seed's moves depend on it.
const TABLE_REACH: u8 = 7;

/// What [`random_state_moves`] gives for the Pyraminx or the Skewb.
fn random_state_turns<A, B>(
    shape: Shape,
    puzzle: &Product<A, B>,
    least: usize,
    rng: &mut SeededRng,
) -> Vec<AnyMove> {
    let turns = layer_turns(shape);
    let moves = random_state_moves(puzzle, least, rng);
    moves
        .iter()
        .map(|&mv| turns[usize::from(mv)].into())
        .collect()
}

/// [`WRITTEN_LENGTH`] moves that solve a random state which needs at least `least`. Made on a
/// solved puzzle they give that state's inverse, which is just as random and as far from solved.
fn random_state_moves<A, B>(puzzle: &Product<A, B>, least: usize, rng: &mut SeededRng) -> Vec<u8> {
    let draw = |rng: &mut SeededRng| {
        let first = rng.below(puzzle.first.states().len()) as u16;
        let state = (first, rng.below(puzzle.second.states().len()) as u16);
        // The search has a generator of its own, so that it cannot change a seed's later positions.
        let mut order = SeededRng::new(u64::from(state.0) << 16 | u64::from(state.1));
        let mut path = Vec::new();
        (puzzle.distance(state) >= least && extend_at_random(puzzle, state, &mut path, &mut order))
            .then_some(path)
    };
    rng.sample_until(draw, Option::is_some).unwrap_or_default()
}

/// Extends `path` to a solution of [`WRITTEN_LENGTH`] moves, and says whether there is one. Most
/// states have many, so trying the moves in a fixed order would begin nearly all scrambles alike.
fn extend_at_random<S: SearchSpace>(
    puzzle: &S,
    state: S::State,
    path: &mut Vec<u8>,
    rng: &mut SeededRng,
) -> bool {
    let moves_left = WRITTEN_LENGTH - path.len();
    let mut moves: Vec<usize> = members(puzzle.followers(path.last().copied()))
        .filter(|&mv| puzzle.distance(puzzle.after(state, mv)) < moves_left)
        .collect();
    rng.shuffle(&mut moves);
    for mv in moves {
        path.push(mv as u8);
        if extend_at_random(puzzle, puzzle.after(state, mv), path, rng) {
            return true;
        }
        path.pop();
    }
    moves_left == 0
}
