//! The Pyraminx: a random state, and then its tips.

use std::sync::LazyLock;

use super::{TABLE_REACH, random_state_turns};
use crate::puzzle::{AnyMove, LayerKind, PolyhedronMove, Shape};
use crate::solve::pyraminx::{PyraminxSpace, space};
use crate::solve::rng::SeededRng;

pub const LEAST: usize = 6;

pub static PYRAMINX: LazyLock<PyraminxSpace> = LazyLock::new(|| space(TABLE_REACH));

pub fn scramble(rng: &mut SeededRng) -> Vec<AnyMove> {
    let mut moves = random_state_turns(Shape::Pyraminx, &PYRAMINX, LEAST, rng);
    let tips =
        PolyhedronMove::clockwise(Shape::Pyraminx).filter(|it| it.layer().kind == LayerKind::Tip);
    moves.extend(tips.filter_map(|tip| AnyMove::from(tip).times(rng.below(3) as i64)));
    moves
}
