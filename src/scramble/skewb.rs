//! The Skewb, whose moves turn the half of a cube that lies towards one corner.

use std::array;
use std::sync::LazyLock;

use super::{random_state_moves, third_turn};
use crate::puzzle::Size;
use crate::puzzle::geometry::{self, Point};
use crate::solve::rng::SeededRng;
use crate::solve::space::{Coordinate, Product, followers};

pub const LEAST: usize = 7;

/// The corners that U, L, R and B turn about. The one at up-right-front never moves.
const PIVOTS: [Point; 4] = [[-1, 1, -1], [-1, -1, 1], [1, -1, -1], [-1, -1, -1]];

/// Where a move takes a centre or a corner's sticker, which are numbered as on the 3x3x3.
fn destination(sticker: usize, mv: usize) -> usize {
    let pivot = PIVOTS[mv / 2];
    if geometry::dot(geometry::cubie_of(sticker), pivot) < 0 {
        return sticker;
    }
    // About up-right-front a turn cycles the axes. Each mirror that brings the pivot there
    // reverses the direction.
    let is_reversed = (pivot.iter().product::<i8>() < 0) != (mv % 2 == 1);
    Size::THREE.moved(sticker, |point| {
        array::from_fn(|axis| {
            let from = (axis + 1 + usize::from(is_reversed)) % 3;
            point[from] * pivot[from] * pivot[axis]
        })
    })
}

/// Where the centres are, and the up and down stickers of the corners.
pub static SKEWB: LazyLock<Product<[u8; 6], [u8; 8]>> = LazyLock::new(|| {
    let table: [[u8; geometry::STICKERS]; 8] =
        array::from_fn(|mv| array::from_fn(|sticker| destination(sticker, mv) as u8));
    let (centres, corners) = ([4, 13, 22, 31, 40, 49], [0, 2, 6, 8, 27, 29, 33, 35]);
    let coordinates = (
        Coordinate::explore(centres, 8, |all, mv| {
            all.map(|it| table[mv][usize::from(it)])
        }),
        Coordinate::explore(corners, 8, |all, mv| {
            all.map(|it| table[mv][usize::from(it)])
        }),
    );
    Product::new(
        coordinates,
        &[(centres, corners)],
        7,
        followers(8, |mv| (mv / 2, 0)),
    )
});

pub fn scramble(rng: &mut SeededRng) -> String {
    let moves = random_state_moves(&SKEWB, LEAST, rng);
    let turns = moves
        .iter()
        .map(|&mv| third_turn(&['U', 'L', 'R', 'B'], mv));
    turns.collect::<Vec<_>>().join(" ")
}
