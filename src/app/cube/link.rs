//! The cube's moves as a link to a viewer on the web.

use crate::history::History;
use crate::notation;
use crate::puzzle::{
    AnyMove, AnyPuzzle, Hold, Orientation, PuzzleMove, SizedCube, SizedMove, invert,
};
use crate::solve::{Impossible, solve_sized};

/// The work of making the link, which for an entered cube needs a search. Only cubes have links.
pub fn maker(
    history: &History<AnyPuzzle>,
    hold: Hold,
) -> Option<impl FnOnce() -> Result<String, String> + use<>> {
    let on_cube = |moves: &[AnyMove]| Vec::from_iter(moves.iter().filter_map(|it| it.as_sized()));
    let start = history.anchor().position.as_sized()?.clone();
    let (scramble, moves) = (on_cube(&history.anchor().moves), on_cube(&history.moves()));
    let first = history.cursor() + 1 - moves.len();
    let comments =
        Vec::from_iter((first..=history.cursor()).map(|at| history.comment(at).map(str::to_owned)));
    Some(move || {
        let size = start.size();
        // The viewer starts white up and green front, so it is first turned to show the same colours.
        let grip = Orientation::between(Hold::COMPETITION, hold).rotations_on(size);
        let way = moves_to(&start, scramble).map_err(|impossible| impossible.describe(hold))?;
        let (own_grip, turns) = way.split_at(way.iter().take_while(|mv| mv.is_rotation()).count());
        let held = SizedCube::solved(size).after([&grip, own_grip].concat());
        let setup = [&Orientation::of_solved(&held).rotations_on(size), turns].concat();
        let commented = moves.into_iter().zip(comments.iter().map(Option::as_deref));
        Ok(notation::viewer_link(size, &setup, commented))
    })
}

/// Moves from a solved cube to a scramble, a reset or an entered position.
fn moves_to(position: &SizedCube, scramble: Vec<SizedMove>) -> Result<Vec<SizedMove>, Impossible> {
    let size = position.size();
    if SizedCube::solved(size).after(scramble.iter().copied()) == *position {
        return Ok(scramble);
    }
    let solution = solve_sized(position, &|| false)?.unwrap_or_default();
    let solved = position.clone().after(solution.iter().copied());
    Ok([
        Orientation::of_solved(&solved).rotations_on(size),
        invert(&solution),
    ]
    .concat())
}
