//! The Skewb, in a random state.

use std::sync::LazyLock;

use super::{TABLE_REACH, random_state_turns};
use crate::puzzle::{AnyMove, Shape};
use crate::solve::rng::SeededRng;
use crate::solve::skewb::{SkewbSpace, space};

pub const LEAST: usize = 7;

pub static SKEWB: LazyLock<SkewbSpace> = LazyLock::new(|| space(TABLE_REACH));

pub fn scramble(rng: &mut SeededRng) -> Vec<AnyMove> {
    random_state_turns(Shape::Skewb, &SKEWB, LEAST, rng)
}
