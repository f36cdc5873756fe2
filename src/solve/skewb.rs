//! Shortest solutions for the Skewb: six centres and eight corners.

use std::sync::LazyLock;

use super::Impossible;
use super::check::polyhedron::{Placement, swapped_or_turned};
use super::polyhedron::{SOLVER_REACH, layer_turns, space_of};
use super::space::{Product, SearchSpace};
use crate::language::tr;
use crate::puzzle::{Polyhedron, PolyhedronMove, Shape};

const CENTRES: [u8; 6] = [2, 7, 12, 17, 22, 27];

/// The up or down sticker of each corner.
const CORNERS: [u8; 8] = [0, 1, 3, 4, 15, 16, 18, 19];

/// No position needs more.
const MOST_TURNS: usize = 11;

pub type SkewbSpace = Product<[u8; 6], [u8; 8]>;

pub fn space(reach: u8) -> SkewbSpace {
    space_of(Shape::Skewb, CENTRES, CORNERS, reach)
}

static SPACE: LazyLock<SkewbSpace> = LazyLock::new(|| space(SOLVER_REACH));

pub(super) fn state_of(skewb: &Polyhedron) -> Result<(u16, u16), Impossible> {
    let placement = Placement::of(skewb)?;
    let corners = placement.places_of(CORNERS);
    let corner_state = SPACE.second.number(&corners).ok_or_else(|| {
        let swapped = tr!("some corners are swapped in a way that no turns can swap them");
        let twisted = tr!("a corner is twisted, and no turns can twist one corner alone");
        swapped_or_turned(Shape::Skewb, &SPACE.second, corners, [swapped, twisted])
    })?;
    let centre_state = SPACE
        .first
        .number(&placement.places_of(CENTRES))
        .ok_or_else(|| {
            let cause = tr!("two centres are swapped, and no turns can swap two centres alone");
            Impossible::described(cause, CENTRES.map(usize::from))
        })?;
    Ok((centre_state, corner_state))
}

pub(super) fn solve(skewb: &Polyhedron) -> Result<Vec<PolyhedronMove>, Impossible> {
    let path = SPACE
        .shortest(state_of(skewb)?, MOST_TURNS)
        .unwrap_or_default();
    let turns = layer_turns(Shape::Skewb);
    Ok(path.iter().map(|&it| turns[usize::from(it)]).collect())
}
