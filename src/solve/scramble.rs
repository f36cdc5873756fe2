//! Scrambles that lead to uniformly random positions.

use super::rng::SeededRng;
use super::two_phase::permutation::{CORNERS, EDGES, Permutation, TURNS};
use super::two_phase::search::{Outcome, search};
use super::{DEFAULT_MAX_MOVES, solve_flat};
use crate::puzzle::sealed::FixedSize;
use crate::puzzle::{FlatCube, FlatMove, Move, invert};

/// Makes scrambles for both puzzles. Every position that is at least two moves from solved is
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
    /// The scrambler that always gives the same positions for this `seed`.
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
        let is_fair = |position: &Permutation| {
            !position.is_odd() && *position != Permutation::IDENTITY && !TURNS.contains(position)
        };
        let position = self.rng.sample_until(random_assembly, is_fair);
        match search(position, DEFAULT_MAX_MOVES, &|| false) {
            Outcome::Found(moves) => invert(&moves),
            // Every position has a solution of 20 moves, and nothing stops this search.
            Outcome::NoneExists | Outcome::Stopped => Vec::new(),
        }
    }

    pub(crate) const fn rng(&mut self) -> &mut SeededRng {
        &mut self.rng
    }

    /// The next scramble of the flat cube: 2 to 8 moves.
    pub fn flat(&mut self) -> Vec<FlatMove> {
        self.rng.sample_until(random_flat, |moves| moves.len() >= 2)
    }
}

/// The fewest moves that lead to a random position of the flat cube, which may be solved.
pub fn random_flat(rng: &mut SeededRng) -> Vec<FlatMove> {
    let mut border = ['R', 'R', 'W', 'W', 'G', 'G', 'B', 'B'];
    rng.shuffle(&mut border);
    let mut cells = String::from_iter(border);
    cells.insert(4, 'C');
    invert(&solve_flat(
        &FlatCube::from_exact_facelets(&cells).unwrap_or_default(),
    ))
}

/// A cube put together at random, with no twisted corner or flipped edge. Half of these have two
/// pieces swapped, and so cannot be reached by turns.
fn random_assembly(rng: &mut SeededRng) -> Permutation {
    let mut position = Permutation::IDENTITY;
    for kind in [CORNERS, EDGES] {
        let mut slots: Vec<usize> = (0..kind.count).collect();
        rng.shuffle(&mut slots);
        let mut twists: Vec<usize> = (1..kind.count).map(|_| rng.below(kind.stickers)).collect();
        twists.push((kind.stickers - twists.iter().sum::<usize>() % kind.stickers) % kind.stickers);
        for (piece, (slot, twist)) in slots.into_iter().zip(twists).enumerate() {
            position.put(kind, piece, slot, twist);
        }
    }
    position
}
