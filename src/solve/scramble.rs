//! Scrambles that lead to uniformly random positions.

use super::rng::SeededRng;
use super::two_phase::permutation::{CORNERS, EDGES, Permutation, Pieces, TURNS};
use super::two_phase::search::{Outcome, search};
use super::{DEFAULT_MAX_MOVES, solve_flat};
use crate::puzzle::sealed::FixedSize;
use crate::puzzle::{FlatCube, FlatMove, Move, invert};

/// Deals scrambles for both puzzles. Every position that is at least two moves from solved is
/// equally likely.
///
/// A seed gives the same positions on every platform and in every release. Within a release it
/// also gives the same moves.
///
/// ```
/// use cubeterm::solve::Scrambler;
///
/// let scramble = Scrambler::new(7).cube();
/// assert!(scramble.len() <= 21);
/// assert_eq!(scramble, Scrambler::new(7).cube());
/// ```
#[derive(Debug)]
pub struct Scrambler {
    rng: SeededRng,
}

impl Scrambler {
    /// The scrambler that always deals the same positions for this `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: SeededRng::new(seed),
        }
    }

    /// A scrambler that the operating system seeds, with enough bits to reach every position.
    pub fn random() -> Self {
        Self {
            rng: SeededRng::random(),
        }
    }

    /// The next scramble of the cube: at most 21 face turns.
    pub fn cube(&mut self) -> Vec<Move> {
        loop {
            let position = self.position();
            if position != Permutation::IDENTITY
                && !TURNS.contains(&position)
                && let Outcome::Found(moves) = search(position, DEFAULT_MAX_MOVES, &|| false)
            {
                return invert(&moves);
            }
        }
    }

    pub(crate) const fn rng(&mut self) -> &mut SeededRng {
        &mut self.rng
    }

    /// The next scramble of the flat cube: 2 to 8 moves.
    pub fn flat(&mut self) -> Vec<FlatMove> {
        loop {
            let mut border = ['R', 'R', 'W', 'W', 'G', 'G', 'B', 'B'];
            self.rng.shuffle(&mut border);
            let mut cells = String::from_iter(border);
            cells.insert(4, 'C');
            let solution = FlatCube::from_exact_facelets(&cells).map(|flat| solve_flat(&flat));
            if let Some(moves) = solution.filter(|moves| moves.len() >= 2) {
                return invert(&moves);
            }
        }
    }

    /// Puts the cube together at random, until it comes out as one that turns can reach.
    fn position(&mut self) -> Permutation {
        loop {
            let mut position = Permutation::IDENTITY;
            self.scatter(CORNERS, &mut position);
            self.scatter(EDGES, &mut position);
            if !position.is_odd() {
                return position;
            }
        }
    }

    fn scatter(&mut self, kind: Pieces, position: &mut Permutation) {
        let mut slots: Vec<usize> = (0..kind.count).collect();
        self.rng.shuffle(&mut slots);
        let mut twists: Vec<usize> = (1..kind.count)
            .map(|_| self.rng.below(kind.stickers))
            .collect();
        twists.push((kind.stickers - twists.iter().sum::<usize>() % kind.stickers) % kind.stickers);
        for (piece, (slot, twist)) in slots.into_iter().zip(twists).enumerate() {
            position.put(kind, piece, slot, twist);
        }
    }
}
