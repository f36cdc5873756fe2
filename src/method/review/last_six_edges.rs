//! The three parts of Roux's last step: orienting the edges, placing those at the left and the
//! right of the top, and finishing the slice.

use super::replay::Timeline;
use super::{Footing, ReviewStep};
use crate::method::pattern::has_oriented_edges;
use crate::puzzle::Face::{D, R, U};
use crate::puzzle::{Cube, Face, geometry};

/// The step from the state `start` to the end of the solve.
pub fn step(replay: &Timeline, start: usize, footing: Footing) -> ReviewStep {
    // A smart cube logs a slice as two faces, between which the blocks are apart.
    let upright = |at: usize| {
        let state = &replay.states[at];
        let cube = footing.upright(&state.cube).rotated(&state.cube);
        let edge = [geometry::sticker(D, 1, 2), geometry::sticker(R, 2, 1)];
        let is_whole = edge.map(|at| cube.stickers()[at]) == [footing.base, cube.centre(R)];
        (is_whole && !state.is_halfway).then_some(cube)
    };
    let is_oriented = |cube: &Cube| has_oriented_edges(cube, footing.base);
    let oriented = replay.first(start, |at| {
        upright(at).is_some_and(|cube| is_oriented(&cube))
    });
    let has_sides = |at| upright(at).is_some_and(|cube| has_side_edges(&cube));
    let sides = replay.first(oriented, has_sides);
    ReviewStep {
        parts: vec![
            replay.step("EO", start, oriented),
            replay.step("UL/UR", oriented, sides),
            replay.step("Finish", sides, replay.end()),
        ],
        ..replay.step("LSE", start, replay.end())
    }
}

/// Whether the top's left and right edges lie between their corners, however the top is turned.
fn has_side_edges(cube: &Cube) -> bool {
    let is_bar = |face: &Face| {
        let row = &cube.stickers()[geometry::sticker(*face, 0, 0)..][..3];
        row[0] == row[1] && row[0].axis() == cube.centre(R).axis()
    };
    let sides = Face::ALL.into_iter().filter(|face| face.axis() != U.axis());
    sides.filter(is_bar).count() == 2
}
