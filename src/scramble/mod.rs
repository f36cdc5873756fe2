//! Fair scrambles for every size of cube, and every event of the World Cube Association.

mod clock;
mod cubes;
mod event;
mod megaminx;
mod pyraminx;
mod skewb;
mod square_one;
#[cfg(test)]
mod tests;

use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::notation::write;
use crate::puzzle::{FlatMove, Size, SizedMove};
use crate::solve::Scrambler;
use crate::solve::rng::SeededRng;
use crate::solve::space::{Product, Space};
pub use event::Event;

/// How far from solved a scramble of the flat cube can be.
pub const FLAT_DISTANCES: RangeInclusive<usize> = 2..=8;

/// Deals scrambles for every puzzle. For the 3x3x3 and the flat cube they are a [`Scrambler`]'s.
///
/// The first scramble of a puzzle computes its tables, so deal them off the drawing thread.
#[derive(Debug)]
pub struct ScrambleGenerator(Scrambler);

impl ScrambleGenerator {
    /// The generator that always deals the same positions for this `seed`.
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

    /// A scramble on one line. For multi-blind it is that of one cube.
    pub fn event(&mut self, event: Event) -> String {
        match event {
            Event::Clock => clock::scramble(self.rng()),
            Event::Megaminx => megaminx::scramble(self.rng()),
            Event::Pyraminx => pyraminx::scramble(self.rng()),
            Event::Skewb => skewb::scramble(self.rng()),
            Event::Square1 => square_one::scramble(self.rng()),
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
        loop {
            let moves = self.flat();
            if moves.len() == distance {
                return moves;
            }
        }
    }
}

/// The length in which competitions write the small puzzles' scrambles, so that it tells nothing.
const WRITTEN_LENGTH: usize = 11;

/// A way of [`WRITTEN_LENGTH`] moves from a random state that needs at least `least`. Made on a
/// solved puzzle it gives that state's inverse, which is as random and as far away.
fn random_way<A, B>(puzzle: &Product<A, B>, least: usize, rng: &mut SeededRng) -> Vec<u8>
where
    A: Copy + Eq + Hash,
    B: Copy + Eq + Hash,
{
    loop {
        let first = rng.below(puzzle.first.states().len()) as u16;
        let state = (first, rng.below(puzzle.second.states().len()) as u16);
        if puzzle.distance(state) >= least
            && let Some(way) = puzzle.way(state, WRITTEN_LENGTH)
        {
            return way;
        }
    }
}

/// A move of a puzzle that turns by thirds: twice its letter's index, and 1 for anticlockwise.
fn third_turn(letters: &[char; 4], mv: u8) -> String {
    let prime = if mv % 2 == 1 { "'" } else { "" };
    format!("{}{prime}", letters[usize::from(mv / 2)])
}
