//! What the searches of the Pyraminx and the Skewb share. A state is where some stickers are.

use super::space::{Coordinate, Product, followers};
use crate::puzzle::{LayerKind, PolyhedronMove, Shape};

/// A table this shallow is computed in a moment, and leaves at most six moves to search.
pub const SOLVER_REACH: u8 = 5;

/// U, L, R and B, each clockwise and then anticlockwise. A search numbers its moves so.
pub fn layer_turns(shape: Shape) -> Vec<PolyhedronMove> {
    let is_plain = |mv: &PolyhedronMove| mv.layer().kind == LayerKind::Plain;
    PolyhedronMove::all(shape).filter(is_plain).collect()
}

/// All the places to which turns take two sets of stickers.
pub fn space_of<const A: usize, const B: usize>(
    shape: Shape,
    first: [u8; A],
    second: [u8; B],
    reach: u8,
) -> Product<[u8; A], [u8; B]> {
    let tables: Vec<_> = layer_turns(shape)
        .iter()
        .map(|mv| mv.destinations())
        .collect();
    Product::new(
        (follow(first, &tables), follow(second, &tables)),
        &[(first, second)],
        reach,
        followers(tables.len(), |mv| (mv / 2, 0)),
    )
}

fn follow<const N: usize>(stickers: [u8; N], tables: &[&[u8]]) -> Coordinate<[u8; N]> {
    Coordinate::explore(stickers, tables.len(), |places, mv| {
        places.map(|it| tables[mv][usize::from(it)])
    })
}
