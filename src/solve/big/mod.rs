//! A solver for any size: the corners and middle edges first, then each orbit by three-cycles.

mod cycles;

use super::bits::is_odd;
use super::orbit::orbits;
use crate::puzzle::{Amount, Face, SizedCube, SizedMove, simplify};
use cycles::Cycles;

/// Solves the orbits of `cube` after the moves of `opening`, which solve all its other pieces. Its
/// stickers are named after the faces where they belong.
pub fn solve(
    cube: &SizedCube,
    opening: Vec<SizedMove>,
    should_stop: &dyn Fn() -> bool,
) -> Option<Vec<SizedMove>> {
    let size = cube.size();
    let mut cube = cube.clone().after(opening.iter().copied());
    let mut moves = opening;

    // Three-cycles are even. A quarter turn of a slice is odd on its own wings, and on no others.
    for wings in orbits(size).iter().filter(|it| it.partners.is_some()) {
        if is_odd(&wings.homes(&cube)) {
            let layer = wings.inner_layers()[0];
            let slice = SizedMove::new(size, Face::R, layer..=layer, Amount::Clockwise);
            cube.apply(slice);
            moves.push(slice);
        }
    }

    let solved = SizedCube::solved(size);
    for (index, orbit) in orbits(size).iter().enumerate() {
        let (homes, goal) = (orbit.homes(&cube), orbit.homes(&solved));
        if should_stop() {
            return None;
        } else if homes != goal {
            Cycles::of(size, index).sort(homes, &goal, &mut moves);
        }
    }
    Some(simplify(&moves))
}
