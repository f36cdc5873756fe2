//! Solutions for a cube of any size, from the solver that suits it.

use super::check::{Checked, check_pieces};
use super::two_phase::search::Outcome;
use super::{Impossible, Options, big, first_solution, four, pocket, take_back};
use crate::engine::Watch;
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
        && let Some(moves) = take_back::on_cube(cube, should_stop)
    {
        return Ok(Some(moves));
    }
    let opening = match size {
        Size::FOUR => return Ok(four::solve(&named, should_stop)),
        _ if !size.has_centres() => pocket::solve(&named, Watch::until(should_stop)),
        _ => match first_solution(skeleton, &Options::default(), should_stop) {
            Outcome::Found(moves) => moves.iter().map(|&mv| SizedMove::like(mv, size)).collect(),
            Outcome::NoneExists | Outcome::Stopped => None,
        },
    };
    Ok(opening.and_then(|opening| big::solve(&named, opening, should_stop)))
}
