//! The Pyraminx: six edges, four centres that only twist, and four tips.

use std::sync::LazyLock;

use super::{random_state_moves, third_turn};
use crate::solve::rng::SeededRng;
use crate::solve::space::{Coordinate, Product, followers};

pub const LEAST: usize = 6;

/// For each of the vertices U, L, R and B, where a clockwise turn about it takes each vertex.
const TURNS: [[u8; 4]; 4] = [[0, 3, 1, 2], [2, 1, 3, 0], [3, 0, 2, 1], [1, 2, 0, 3]];

/// For each edge, the vertices that its two ends lie towards.
type Edges = [[u8; 2]; 6];

pub static PYRAMINX: LazyLock<Product<Edges, [u8; 4]>> = LazyLock::new(|| {
    let edges: Edges = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
    let carried = |edges: Edges, mv: usize| {
        let turn = |end: u8| (0..=mv % 2).fold(end, |end, _| TURNS[mv / 2][usize::from(end)]);
        edges.map(|ends| {
            if ends.contains(&(mv as u8 / 2)) {
                ends.map(turn)
            } else {
                ends
            }
        })
    };
    let twisted = |mut twists: [u8; 4], mv: usize| {
        twists[mv / 2] = (twists[mv / 2] + 1 + mv as u8 % 2) % 3;
        twists
    };
    let coordinates = (
        Coordinate::explore(edges, 8, carried),
        Coordinate::explore([0; 4], 8, twisted),
    );
    Product::new(
        coordinates,
        &[(edges, [0; 4])],
        7,
        followers(8, |mv| (mv / 2, 0)),
    )
});

pub fn scramble(rng: &mut SeededRng) -> String {
    let moves = random_state_moves(&PYRAMINX, LEAST, rng);
    let turns = moves
        .iter()
        .map(|&mv| third_turn(&['U', 'L', 'R', 'B'], mv));
    let tips = (0..4).filter_map(|tip| {
        let direction = rng.below(3).checked_sub(1)?;
        Some(third_turn(&['u', 'l', 'r', 'b'], 2 * tip + direction as u8))
    });
    turns.chain(tips).collect::<Vec<_>>().join(" ")
}
