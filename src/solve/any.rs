//! Solutions for any puzzle, from the solver that suits it.

use std::sync::atomic::{AtomicBool, Ordering};

use super::check::polyhedron::Placement;
use super::{
    Impossible, check_sized, clock, pyraminx, refine_sized, skewb, solve_sized, square_one,
};
use crate::puzzle::{AnyMove, AnyPuzzle, PuzzleId, Shape};

/// Whether positions of this puzzle can be solved without knowing the moves that led to them.
pub const fn has_solver(id: PuzzleId) -> bool {
    !matches!(id, PuzzleId::Megaminx)
}

/// Checks that turns can solve `puzzle`, which may be held any way. Of a Megaminx it checks only
/// that each piece is there.
pub fn check_any(puzzle: &AnyPuzzle) -> Result<(), Impossible> {
    match puzzle {
        AnyPuzzle::Cube(cube) => check_sized(cube),
        AnyPuzzle::Polyhedron(it) => match it.shape() {
            Shape::Pyraminx => pyraminx::state_of(it).map(drop),
            Shape::Skewb => skewb::state_of(it).map(drop),
            Shape::Megaminx => Placement::of(it).map(drop),
        },
        // Turns can reach every way to put its pieces together.
        AnyPuzzle::Square1(_) => Ok(()),
        AnyPuzzle::Clock(it) => clock::check(it),
    }
}

/// Moves that solve `puzzle` as it is held, or `None` if it has no solver or `should_stop` ended
/// the search.
pub fn solve_any(
    puzzle: &AnyPuzzle,
    should_stop: &dyn Fn() -> bool,
) -> Result<Option<Vec<AnyMove>>, Impossible> {
    Ok(match puzzle {
        AnyPuzzle::Cube(cube) => solve_sized(cube, should_stop)?.map(as_any),
        AnyPuzzle::Polyhedron(it) => match it.shape() {
            Shape::Pyraminx => Some(as_any(pyraminx::solve(it)?)),
            Shape::Skewb => Some(as_any(skewb::solve(it)?)),
            Shape::Megaminx => None,
        },
        AnyPuzzle::Square1(it) => Some(square_one::solve(*it)),
        AnyPuzzle::Clock(it) => Some(as_any(clock::solve(it)?)),
    })
}

/// Does what [`refine_sized`] does, for any puzzle. It reports nothing for one without a solver.
pub fn refine_any(
    puzzle: &AnyPuzzle,
    cancel: &AtomicBool,
    mut found: impl FnMut(&[AnyMove]),
) -> Result<(), Impossible> {
    if let Some(cube) = puzzle.as_sized() {
        return refine_sized(cube, cancel, |moves| found(&as_any(moves.to_vec())));
    }
    let is_cancelled = || cancel.load(Ordering::Relaxed);
    if let Some(moves) = solve_any(puzzle, &is_cancelled)?.filter(|_| !is_cancelled()) {
        found(&moves);
    }
    Ok(())
}

fn as_any(moves: Vec<impl Into<AnyMove>>) -> Vec<AnyMove> {
    moves.into_iter().map(Into::into).collect()
}
