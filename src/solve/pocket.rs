//! Shortest solutions of the 2x2x2, in turns of U, R and F, which leave one corner in place.

use std::sync::LazyLock;

use super::space::{Coordinate, Product, SearchSpace, followers};
use super::two_phase::permutation::{CORNERS, Permutation, TURNS};
use crate::puzzle::{Amount, Face, Size, SizedMove};

/// Every position has a solution of this many moves or fewer.
pub const GODS_NUMBER: usize = 11;

const MOVES: usize = 9;

/// The table knows the 289,896 positions that are this near. A search covers the other four moves.
const REACH: u8 = 7;

/// For each slot, the corner in it or that corner's twist.
type Corners = [u8; 8];

/// The corners' places and their twists. Every pair of the two is a position.
pub static POCKET: LazyLock<Product<Corners, Corners>> = LazyLock::new(|| {
    let turns = TURNS.map(|turn| corners_of(&turn));
    let (places, twists) = corners_of(&Permutation::IDENTITY);
    let moved = |old: Corners, mv: usize| turns[mv].0.map(|from| old[usize::from(from)]);
    let twisted = |old: Corners, mv: usize| {
        let new = moved(old, mv);
        std::array::from_fn(|slot| (new[slot] + turns[mv].1[slot]) % 3)
    };
    let coordinates = (
        Coordinate::explore(places, MOVES, moved),
        Coordinate::explore(twists, MOVES, twisted),
    );
    let followers = followers(MOVES, |mv| (mv / 3, 0));
    Product::new(coordinates, &[(places, twists)], REACH, followers)
});

fn corners_of(position: &Permutation) -> (Corners, Corners) {
    let (mut places, mut twists) = ([0; 8], [0; 8]);
    for piece in 0..CORNERS.count {
        let (slot, twist) = position.find(CORNERS, piece);
        (places[slot], twists[slot]) = (piece as u8, twist as u8);
    }
    (places, twists)
}

/// The moves that a path through [`POCKET`] stands for, on a cube of `size`.
pub fn moves_of(path: &[u8], size: Size) -> Vec<SizedMove> {
    let of = |mv: usize| SizedMove::outer(size, Face::ALL[mv / 3], Amount::ALL[mv % 3]);
    path.iter().map(|&mv| of(mv.into())).collect()
}

/// A shortest solution of the corners, of which the one at down-back-left must be solved.
pub(super) fn solve(position: &Permutation, size: Size) -> Option<Vec<SizedMove>> {
    let (places, twists) = corners_of(position);
    let path = POCKET.shortest(POCKET.state(&places, &twists)?, GODS_NUMBER)?;
    Some(moves_of(&path, size))
}
