//! The cube's moves as a link to Twizzle.

use crate::history::{History, Jump};
use crate::notation;
use crate::puzzle::{Color, Cube, Face, Hold, Move, Puzzle, invert};
use crate::solve::{Options, SolveError, solve};

/// The work of making the link, which for an entered cube needs a search.
pub fn maker(
    history: &History<Cube>,
    hold: Hold,
) -> impl FnOnce() -> Result<String, String> + use<> {
    let (anchor, moves) = (history.anchor().clone(), history.moves());
    move || twizzle_link(&anchor, moves, hold).map_err(|error| error.to_string())
}

fn twizzle_link(anchor: &Jump<Cube>, moves: Vec<Move>, hold: Hold) -> Result<String, SolveError> {
    // Twizzle starts white up and green front, so it is first turned to show the same colours.
    let colors =
        |cube: &Cube, hold: Hold| -> [Color; 6] { Face::ALL.map(|it| hold.color(cube.centre(it))) };
    let turn = rotation_to(|held| colors(held, Hold::COMPETITION) == colors(&Cube::SOLVED, hold));
    let setup = [turn, moves_to(anchor)?].concat();
    let parameters: Vec<String> = [("setup-alg", setup), ("alg", moves)]
        .iter()
        .filter(|(_, moves)| !moves.is_empty())
        .map(|(name, moves)| format!("{name}={}", notation::write(moves)))
        .collect();
    let query = parameters.join("&").replace(' ', "+").replace('\'', "%27");
    Ok(format!("https://alpha.twizzle.net/edit/?{query}"))
}

/// Moves from a solved cube to the last scramble, reset or entered position.
fn moves_to(jump: &Jump<Cube>) -> Result<Vec<Move>, SolveError> {
    let anchor = jump.position;
    if Cube::SOLVED.after(jump.moves.iter().copied()) == anchor {
        return Ok(jump.moves.clone());
    }
    let solution = solve(&anchor, &Options::default().shortest_within(6))?;
    let solved = anchor.after(solution.iter().copied());
    Ok([rotation_to(|held| *held == solved), invert(&solution)].concat())
}

fn rotation_to(is_wanted: impl Fn(&Cube) -> bool) -> Vec<Move> {
    let mut ways = Cube::orientations().into_iter();
    ways.find(|way| is_wanted(&Cube::SOLVED.after(way.iter().copied())))
        .unwrap_or_default()
}
