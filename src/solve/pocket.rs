//! Shortest solutions of the 2x2x2, in turns of U, R and F, which leave one corner in place.

use crate::engine::{Method, Placement, Watch};
use crate::puzzle::{AnyMove, Face, Size, SizedCube, SizedMove};

/// The same face turns on a cube of `size`.
pub fn on_size(turns: &[AnyMove], size: Size) -> Vec<SizedMove> {
    let turns = turns.iter().filter_map(|mv| mv.as_move());
    turns.filter_map(|mv| SizedMove::like(mv, size)).collect()
}

/// A shortest solution of the corners of an even cube, whose stickers are named after the faces
/// where they belong. The one at down-back-left must be solved.
pub(super) fn solve(cube: &SizedCube, watch: Watch) -> Option<Vec<SizedMove>> {
    let placement = Placement::of_cube(&cube.skeleton(&Face::ALL))?;
    Some(on_size(
        &Method::Pocket.solve(&placement, watch)?,
        cube.size(),
    ))
}
