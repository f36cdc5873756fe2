//! The cube's moves as a link to Twizzle.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::history::{History, Jump};
use crate::notation;
use crate::puzzle::{Cube, Face, Hold, Move, PuzzleMove, Size, SizedCube, SizedMove, invert};
use crate::solve::{Impossible, refine_sized};

/// The work of making the link, which for an entered cube needs a search.
pub fn maker(
    history: &History<SizedCube>,
    hold: Hold,
) -> impl FnOnce() -> Result<String, String> + use<> {
    let (anchor, moves) = (history.anchor().clone(), history.moves());
    let first = history.cursor() + 1 - moves.len();
    let comments =
        Vec::from_iter((first..=history.cursor()).map(|at| history.comment(at).map(str::to_owned)));
    move || {
        let size = anchor.position.size();
        // Twizzle starts white up and green front, so it is first turned to show the same colours.
        let grip = rotation_between(size, Hold::COMPETITION, hold);
        let way = moves_to(&anchor).map_err(|impossible| impossible.describe(hold))?;
        let (own_grip, turns) = way.split_at(way.iter().take_while(|mv| mv.is_rotation()).count());
        let held = SizedCube::solved(size).after([&grip, own_grip].concat());
        let setup = [&rotation_to(size, |it| *it == held), turns].concat();
        let commented = moves.into_iter().zip(comments.iter().map(Option::as_deref));
        Ok(notation::twizzle_link(size, &setup, commented))
    }
}

/// The rotation after which a solved cube in the hold `from` looks like one in the hold `to`.
pub fn rotation_between(size: Size, from: Hold, to: Hold) -> Vec<SizedMove> {
    rotation_to(size, |held| {
        let color = |face: Face| from.color(held.stickers()[size.sticker(face, 0, 0)]);
        Face::ALL
            .into_iter()
            .all(|face| color(face) == to.color(face))
    })
}

/// Moves from a solved cube to a scramble, a reset or an entered position.
fn moves_to(jump: &Jump<SizedCube>) -> Result<Vec<SizedMove>, Impossible> {
    let size = jump.position.size();
    if SizedCube::solved(size).after(jump.moves.iter().copied()) == jump.position {
        return Ok(jump.moves.clone());
    }
    let (mut solution, is_enough) = (Vec::new(), AtomicBool::new(false));
    refine_sized(&jump.position, &is_enough, |moves| {
        solution = moves.to_vec();
        is_enough.store(true, Ordering::Relaxed);
    })?;
    let solved = jump.position.clone().after(solution.iter().copied());
    Ok([rotation_to(size, |held| *held == solved), invert(&solution)].concat())
}

fn rotation_to(size: Size, is_wanted: impl Fn(&SizedCube) -> bool) -> Vec<SizedMove> {
    let sized =
        |way: Vec<Move>| Vec::from_iter(way.into_iter().filter_map(|mv| SizedMove::like(mv, size)));
    let mut ways = Cube::orientations().into_iter().map(sized);
    ways.find(|way| is_wanted(&SizedCube::solved(size).after(way.iter().copied())))
        .unwrap_or_default()
}
