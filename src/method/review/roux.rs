//! The Roux method: two blocks, the top corners, and the last six edges. The slice between the
//! blocks is free until the end, so they are matched at every turn of it.

use super::{Detection, Method, Replay, StepEnd};
use crate::method::pattern::{PATTERNS, Patterns, Stickers, top_turns, upright, wrong};
use crate::puzzle::{Amount, Axis, Cube, Face, Move, Puzzle, PuzzleMove};

/// With fewer turns after the corners, the last six edges were no step of their own.
const FEWEST_LAST_TURNS: usize = 3;

/// The cube with both outer layers on `axis` turned together by no amount and by each.
fn slice_turns(cube: &Cube, axis: Axis) -> [Cube; 4] {
    let near = Move::face(axis.face(), Amount::Clockwise);
    let far = Move::face(axis.face().opposite(), Amount::Clockwise).inverse();
    let mut cube = *cube;
    [(); 4].map(|()| {
        cube = cube.after([near, far]);
        cube
    })
}

pub fn detect(replay: &Replay) -> Option<Detection> {
    let wrongs: [Vec<[Stickers; 4]>; 3] = Axis::ALL.map(|axis| {
        replay
            .cubes
            .iter()
            .map(|it| slice_turns(it, axis).map(|it| wrong(&it)))
            .collect()
    });
    let axis_of = |held: &Patterns| held.orientation.brings(Face::R).axis();
    let has = |held: &Patterns, at: usize, pattern: Stickers| {
        wrongs[axis_of(held) as usize][at]
            .iter()
            .any(|wrong| wrong & pattern == 0)
    };
    let both = |held: &Patterns| held.blocks[0] | held.blocks[1];
    let blocks = PATTERNS.iter().map(|held| {
        let first = replay.first(0, |at| has(held, at, held.blocks[0]));
        (
            replay.first(first, |at| has(held, at, both(held))),
            first,
            held,
        )
    });
    let (second, first, held) = blocks.min_by_key(|&(second, first, _)| (second, first))?;

    let needed = both(upright()) | upright().top_corners;
    let has_corners = |cube: Cube| {
        top_turns(&held.orientation.view(&cube))
            .iter()
            .any(|(_, it)| wrong(it) & needed == 0)
    };
    let corners = replay.first(second, |at| {
        has(held, at, both(held))
            && slice_turns(&replay.cubes[at], axis_of(held))
                .into_iter()
                .any(has_corners)
    });

    // A smart cube logs a slice as two faces, between which the blocks are apart.
    let last = corners..replay.end();
    let kept = last.clone().filter(|&at| has(held, at, both(held))).count();
    let is_roux = replay.is_within(first, 45)
        && replay.turns[replay.end()] - replay.turns[corners] >= FEWEST_LAST_TURNS
        && 2 * kept >= last.len();
    let steps = [
        ("Block 1", first),
        ("Block 2", second),
        ("CMLL", corners),
        ("LSE", replay.end()),
    ];
    is_roux.then(|| Detection {
        method: Method::Roux,
        base: held.orientation.brings(Face::D),
        ends: steps
            .map(|(name, end)| StepEnd {
                name,
                end,
                case: None,
            })
            .into(),
    })
}
