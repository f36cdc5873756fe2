//! The easiest cross, and the shortest ones, alone and with a pair.

use std::ops::RangeInclusive;

use super::effort::{easiest, effort, on_3x3x3};

use crate::engine::{Effort, Method, Placement, Space, Watch};
use crate::puzzle::{Axis, Cube, Layer, Move, Puzzle};
use crate::solve::rng::SeededRng;

/// How many face turns an unsolved cross can need.
pub const CROSS_LENGTHS: RangeInclusive<usize> = 1..=8;

/// A little below the mean effort of a turn in a good cross.
const USUAL_TURN: Effort = 13;

fn space() -> &'static Space {
    &Method::Cfop.stage("cross").spaces()[0]
}

fn state_of(cube: &Cube) -> Option<Vec<u32>> {
    space().state(&Placement::of_cube(&cube.named_by_centres())?)
}

fn shortest_from(state: Vec<u32>) -> Vec<Move> {
    on_3x3x3(&space().moves_of(&space().shortest(state)))
}

/// The fewest face turns that solve the cross on the bottom of a possible cube.
pub fn shortest_cross(cube: &Cube) -> Vec<Move> {
    state_of(cube).map(shortest_from).unwrap_or_default()
}

/// The easiest face turns that solve the cross on the bottom, if any take less effort than `limit`.
/// They may follow a rotation about `y`, which counts as no effort since it is made in inspection.
pub fn easiest_cross(cube: &Cube, limit: Effort) -> Option<Vec<Move>> {
    let holds = Layer::Whole(Axis::Y)
        .turns()
        .map(|rotation| (rotation, cube.after(rotation)));
    let shortest = holds
        .iter()
        .map(|(rotation, held)| (*rotation, shortest_cross(held)));
    let effort_of = |(_, turns): &(Option<Move>, Vec<Move>)| effort(turns);
    let mut best = shortest
        .min_by_key(effort_of)
        .filter(|way| effort_of(way) < limit);
    let steps = Vec::from_iter(space().steps.iter().map(|step| Some(on_3x3x3(&step.moves))));
    for (rotation, held) in holds {
        let limit = best.as_ref().map_or(limit, effort_of);
        let estimate = |turns| turns as Effort * USUAL_TURN;
        if let Some(turns) = easiest(space(), &state_of(&held)?, &steps, limit, estimate) {
            best = Some((rotation, turns));
        }
    }
    best.map(|(rotation, turns)| [rotation.as_slice(), &turns].concat())
}

/// The fewest face turns that solve the cross on the bottom together with any one of its pairs.
pub fn shortest_xcross(cube: &Cube) -> Vec<Move> {
    let placement = Placement::of_cube(&cube.named_by_centres());
    let moves = placement.and_then(|placement| Method::XCross.solve(&placement, Watch::NONE));
    on_3x3x3(&moves.unwrap_or_default())
}

/// Each pair of the states of the cross's two halves, whether or not they fit on one cube.
fn states() -> impl Iterator<Item = [u32; 2]> {
    let count = space().sizes().next().unwrap_or(0) as u32;
    (0..count).flat_map(move |near| (0..count).map(move |far| [near, far]))
}

/// The solution of a random one of the crosses that need `length` moves.
pub(super) fn random_cross(length: usize, rng: &mut SeededRng) -> Vec<Move> {
    let (space, length) = (
        space(),
        length.clamp(*CROSS_LENGTHS.start(), *CROSS_LENGTHS.end()),
    );
    let fitting = Vec::from_iter(states().filter(|state| space.distance(state) == length));
    shortest_from(fitting[rng.below(fitting.len())].into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::is_cross_solved;
    use crate::method::random_turns;

    #[test]
    fn the_easiest_cross_is_never_harder_than_a_shortest() {
        let mut rng = SeededRng::new(3);
        let mut easier = 0;
        for _ in 0..20 {
            let cube = Cube::SOLVED.after(random_turns(40, &mut rng));
            let mut moves = easiest_cross(&cube, Effort::MAX).unwrap();
            assert!(is_cross_solved(&cube.after(moves.clone())));
            moves.retain(|it| matches!(it.layer(), Layer::Face(_)));
            assert!(effort(&moves) <= effort(&shortest_cross(&cube)));
            easier += usize::from(effort(&moves) < effort(&shortest_cross(&cube)));
            assert_eq!(easiest_cross(&cube, effort(&moves)), None);
        }
        assert!(easier >= 15, "{easier}");
    }

    #[test]
    fn as_many_crosses_need_each_length_as_is_known() {
        let mut counts = [0; 256];
        states().for_each(|state| counts[space().distance(&state)] += 1);
        assert_eq!(
            counts[..10],
            [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102, 0]
        );
    }
}
