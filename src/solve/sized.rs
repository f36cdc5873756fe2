//! Solutions for a cube of any size, from the solver that suits it.

use std::sync::atomic::{AtomicBool, Ordering};

use super::check::{Checked, check_pieces};
use super::two_phase::search::Outcome;
use super::{
    Impossible, Options, SolveError, beam_search, big, first_solution, four, pocket, refine,
};
use crate::puzzle::{Size, SizedCube, SizedMove};

/// Checks that turns can solve `cube`, which may be held any way.
pub fn check_sized(cube: &SizedCube) -> Result<(), Impossible> {
    check_pieces(cube).map(drop)
}

/// Moves that solve `cube` in some orientation, or `None` if `should_stop` ended the search.
pub fn solve_sized(
    cube: &SizedCube,
    should_stop: &dyn Fn() -> bool,
) -> Result<Option<Vec<SizedMove>>, Impossible> {
    let Checked { named, skeleton } = check_pieces(cube)?;
    let size = cube.size();
    if cube.is_solved() {
        return Ok(Some(Vec::new()));
    }
    if size > Size::THREE
        && let Some(moves) = beam_search::solve(cube, should_stop)
    {
        return Ok(Some(moves));
    }
    let opening = match size {
        Size::FOUR => return Ok(four::solve(&named, should_stop)),
        _ if !size.has_centres() => pocket::solve(&skeleton, size),
        _ => match first_solution(skeleton, &Options::default(), should_stop) {
            Outcome::Found(moves) => moves.iter().map(|&mv| SizedMove::like(mv, size)).collect(),
            Outcome::NoneExists | Outcome::Stopped => None,
        },
    };
    Ok(opening.and_then(|opening| big::solve(&named, opening, should_stop)))
}

/// Reports a solution, and for a 3x3x3 then ever shorter ones for a moment. Once `cancel` is set
/// it returns `Ok`, whether or not it has reported any.
pub fn refine_sized(
    cube: &SizedCube,
    cancel: &AtomicBool,
    mut found: impl FnMut(&[SizedMove]),
) -> Result<(), Impossible> {
    if let Some(cube) = cube.as_cube() {
        let report = |moves: &[_]| found(&Vec::from_iter(moves.iter().copied().map(From::from)));
        return match refine(&cube, cancel, report) {
            Err(SolveError::Impossible(cause)) => Err(cause),
            _ => Ok(()),
        };
    }
    let is_cancelled = || cancel.load(Ordering::Relaxed);
    if let Some(moves) = solve_sized(cube, &is_cancelled)?.filter(|_| !is_cancelled()) {
        found(&moves);
    }
    Ok(())
}
