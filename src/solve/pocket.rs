//! Shortest solutions of the 2x2x2, in turns of U, R and F, which leave one corner in place.

use super::two_phase::permutation::{CORNERS, FACELETS, Permutation};
use crate::engine::{Method, Placement, Watch};
use crate::puzzle::{AnyMove, Cube, Puzzle, Size, SizedMove, geometry};

/// The same face turns on a cube of `size`.
pub fn on_size(turns: &[AnyMove], size: Size) -> Vec<SizedMove> {
    let turns = turns.iter().filter_map(|mv| mv.as_move());
    turns.filter_map(|mv| SizedMove::like(mv, size)).collect()
}

/// A shortest solution of the corners, of which the one at down-back-left must be solved.
pub(super) fn solve(position: &Permutation, size: Size, watch: Watch) -> Option<Vec<SizedMove>> {
    let mut stickers = *Cube::SOLVED.stickers();
    for corner in 0..CORNERS.count {
        let (slot, twist) = position.find(CORNERS, corner);
        for (home, place) in CORNERS
            .places(corner)
            .zip(CORNERS.places(slot).cycle().skip(twist))
        {
            stickers[FACELETS[place]] = geometry::face_of(FACELETS[home]);
        }
    }
    let placement = Placement::of_cube(&Cube::from_stickers(stickers))?;
    Some(on_size(&Method::Pocket.solve(&placement, watch)?, size))
}
