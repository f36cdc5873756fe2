//! Shortest solutions of the flat cube, from a list of all its 2,520 positions.

use std::sync::LazyLock;

use crate::engine::{Coordinate, explore};
use crate::puzzle::{FlatCube, FlatMove, Puzzle, PuzzleMove};

/// Every position, numbered from solved outwards.
static POSITIONS: LazyLock<Coordinate<FlatCube>> = LazyLock::new(|| {
    let undoing = Vec::from_iter(FlatMove::all().map(FlatMove::inverse));
    explore(FlatCube::SOLVED, undoing.len(), |flat, mv| {
        flat.after([undoing[mv]])
    })
});

/// A shortest solution of the flat cube, which has 8 moves at most.
///
/// ```
/// use cubeterm::puzzle::{FlatCube, FlatMove, Line, Puzzle, PuzzleMove};
///
/// let push = FlatMove::forward(Line::U);
/// let flat = FlatCube::SOLVED.after([push]);
/// assert_eq!(cubeterm::solve::solve_flat(&flat), [push.inverse()]);
/// ```
pub fn solve_flat(flat: &FlatCube) -> Vec<FlatMove> {
    let (mut flat, mut moves) = (*flat, Vec::new());
    while !flat.is_solved() {
        let nearest = FlatMove::all().min_by_key(|&mv| POSITIONS.number(&flat.after([mv])));
        moves.extend(nearest);
        flat = flat.after(nearest);
    }
    moves
}
