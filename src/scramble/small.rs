//! The 2x2x2, the Pyraminx and the Skewb, in random states that their first stage solves.

use std::sync::LazyLock;

use crate::engine::{Method, Space};
use crate::puzzle::{AnyMove, LayerKind, PolyhedronMove, Shape};
use crate::solve::rng::SeededRng;

/// Competitions write every scramble of a small puzzle in this many moves, so that its length does
/// not show how easy it is.
const WRITTEN_LENGTH: usize = 11;

/// How many moves the tables tell apart. A seed's moves depend on it.
const TABLE_REACH: u8 = 7;

/// The fewest moves that a scramble of each may need.
pub const LEAST_FOR_TWO: usize = 4;
pub const LEAST_FOR_PYRAMINX: usize = 6;
pub const LEAST_FOR_SKEWB: usize = 7;

pub static PYRAMINX: LazyLock<Space> = LazyLock::new(|| {
    Method::Pyraminx
        .stage("layers")
        .space_with_reach(TABLE_REACH)
});
pub static SKEWB: LazyLock<Space> =
    LazyLock::new(|| Method::Skewb.stage("all").space_with_reach(TABLE_REACH));

pub fn pocket() -> &'static Space {
    &Method::Pocket.stage("corners").spaces()[0]
}

pub fn pyraminx(rng: &mut SeededRng) -> Vec<AnyMove> {
    let mut moves = random_state(&PYRAMINX, LEAST_FOR_PYRAMINX, rng);
    let tips =
        PolyhedronMove::clockwise(Shape::Pyraminx).filter(|mv| mv.layer().kind == LayerKind::Tip);
    moves.extend(tips.filter_map(|tip| AnyMove::from(tip).times(rng.below(3) as i64)));
    moves
}

/// [`WRITTEN_LENGTH`] moves that solve a random state which needs at least `least`. Made on a
/// solved puzzle they give that state's inverse, which is just as random and as far from solved.
pub fn random_state(space: &Space, least: usize, rng: &mut SeededRng) -> Vec<AnyMove> {
    let draw = |rng: &mut SeededRng| {
        let state = Vec::from_iter(space.sizes().map(|size| rng.below(size) as u32));
        // The search has a generator of its own, so that it cannot change a seed's later positions.
        let mut order = SeededRng::new(
            state
                .iter()
                .fold(0, |seed, &number| seed << 16 | u64::from(number)),
        );
        let mut way = Vec::new();
        (space.distance(&state) >= least && extend_at_random(space, &state, &mut way, &mut order))
            .then_some(way)
    };
    space.moves_of(&rng.sample_until(draw, Option::is_some).unwrap_or_default())
}

/// Extends `way` to a solution of [`WRITTEN_LENGTH`] moves, and says whether there is one. Most
/// states have many, so trying the moves in a fixed order would begin nearly all scrambles alike.
fn extend_at_random(
    space: &Space,
    state: &[u32],
    way: &mut Vec<usize>,
    rng: &mut SeededRng,
) -> bool {
    let moves_left = WRITTEN_LENGTH - way.len();
    let barred = way.last().map_or(0, |&last| space.barred_after(0, last));
    let mut steps = Vec::from_iter(space.promising(state, barred, moves_left));
    rng.shuffle(&mut steps);
    for step in steps {
        way.push(step);
        if extend_at_random(space, &Vec::from_iter(space.after(state, step)), way, rng) {
            return true;
        }
        way.pop();
    }
    moves_left == 0
}
