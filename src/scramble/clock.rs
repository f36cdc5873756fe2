//! Rubik's Clock. Its 12^14 states and the amounts of these fourteen turns match one to one.

use crate::puzzle::{AnyMove, ClockMove, Pins};
use crate::solve::rng::SeededRng;

/// The back needs no turn with one pin, since those of the front have set its corners.
const SINGLE_PINS: usize = 4;

pub fn scramble(rng: &mut SeededRng) -> Vec<AnyMove> {
    let mut turn = |&pins: &Pins| AnyMove::from(ClockMove::turn(pins, rng.below(12) as i64));
    let mut moves: Vec<AnyMove> = Pins::ALL.iter().map(&mut turn).collect();
    moves.push(ClockMove::Flip.into());
    moves.extend(Pins::ALL[SINGLE_PINS..].iter().map(turn));
    moves
}
