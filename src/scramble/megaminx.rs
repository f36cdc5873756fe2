//! The Megaminx, in random moves.

use crate::puzzle::{AnyMove, LayerKind, PolyhedronMove, Shape};
use crate::solve::rng::SeededRng;

const ROWS: usize = 7;
const TURNS_IN_A_ROW: usize = 10;

pub fn scramble(rng: &mut SeededRng) -> Vec<AnyMove> {
    let turn = |name, kind, steps| {
        AnyMove::from(PolyhedronMove::named(Shape::Megaminx, name, kind)?).times(steps)
    };
    let mut moves = Vec::new();
    for _ in 0..ROWS {
        let mut direction = 1;
        for name in ["R", "D"].into_iter().cycle().take(TURNS_IN_A_ROW) {
            direction = if rng.below(2) == 0 { 1 } else { -1 };
            moves.extend(turn(name, LayerKind::Wide, 2 * direction));
        }
        moves.extend(turn("U", LayerKind::Plain, direction));
    }
    moves
}
