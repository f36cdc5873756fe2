//! Shortest solutions of the flat cube, from the distances of all its 2,520 positions.

use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::puzzle::{FlatCube, FlatMove, Puzzle, PuzzleMove};

/// For each position's [`index`], the first move of a shortest solution.
static NEXT_MOVE: LazyLock<Vec<Option<FlatMove>>> = LazyLock::new(|| {
    let mut next_move = vec![None; 1 << 16];
    let mut queue = VecDeque::from([FlatCube::SOLVED]);
    while let Some(nearer) = queue.pop_front() {
        for mv in FlatMove::all() {
            let further = nearer.after([mv.inverse()]);
            let known = &mut next_move[index(&further)];
            if known.is_none() && !further.is_solved() {
                *known = Some(mv);
                queue.push_back(further);
            }
        }
    }
    next_move
});

/// Two bits for each border cell, as the border has four colours.
fn index(flat: &FlatCube) -> usize {
    use crate::puzzle::Color::{Green, Red, White};
    [0, 1, 2, 3, 5, 6, 7, 8].into_iter().fold(0, |index, cell| {
        let digit = match flat.cells()[cell] {
            Red => 0,
            White => 1,
            Green => 2,
            _ => 3,
        };
        index << 2 | digit
    })
}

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
    let mut flat = *flat;
    std::iter::from_fn(|| NEXT_MOVE[index(&flat)].inspect(|&mv| flat.apply(mv))).collect()
}
