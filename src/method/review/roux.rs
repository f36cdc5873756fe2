//! The Roux method: two blocks, the top corners, and the last six edges. The slice between the
//! blocks is free until the end, so they are matched at every turn of it.

use super::comments::Topic;
use super::last_layer::case_of;
use super::layers::Layers;
use super::replay::Timeline;
use super::{Footing, Method, Purpose, Review, ReviewStep, last_six_edges};
use crate::method::Library;
use crate::method::pattern::{PATTERNS, Patterns, Stickers, is_done_in, upright, wrong};
use crate::puzzle::{Amount, Axis, Cube, Face, Move, Puzzle, PuzzleMove};

/// With fewer turns after the corners, the last six edges were no step of their own.
const FEWEST_LAST_TURNS: usize = 3;

/// A first block that comes so soon was planned, whatever follows it.
const PLANNED_BLOCK: usize = 10;

/// Even a beginner's first block is shorter.
const LONGEST_BLOCK: usize = 35;

/// A solve that fits Roux.
pub struct Blocks<'a> {
    replay: &'a Timeline<'a>,
    held: &'static Patterns,
    /// The states at which the first block, the second and the corners are done.
    ends: [usize; 3],
}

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

impl<'a> Blocks<'a> {
    pub fn find(replay: &'a Timeline<'a>) -> Option<Self> {
        let wrongs: [Vec<[Stickers; 4]>; 3] = Axis::ALL.map(|axis| {
            let turned = replay.states.iter().map(|it| slice_turns(&it.cube, axis));
            turned.map(|it| it.map(|cube| wrong(&cube))).collect()
        });
        let axis_of = |held: &Patterns| held.orientation.brings(Face::R).axis();
        let has = |held: &Patterns, at: usize, pattern: Stickers| {
            let turned = &wrongs[axis_of(held) as usize][at];
            turned.iter().any(|wrong| wrong & pattern == 0)
        };
        let both = |held: &Patterns| held.blocks[0] | held.blocks[1];
        let blocks = PATTERNS.iter().map(|held| {
            let first = replay.first(0, |at| has(held, at, held.blocks[0]));
            let second = replay.first(first, |at| has(held, at, both(held)));
            (second, first, held)
        });
        let (second, first, held) = blocks.min_by_key(|&(second, first, _)| (second, first))?;

        let is_in_order =
            |cube: &Cube| is_done_in(Method::Roux.stage("cmll"), &held.orientation.view(cube));
        let has_corners = |at: usize| {
            let turned = || slice_turns(&replay.states[at].cube, axis_of(held));
            has(held, at, both(held)) && turned().iter().any(is_in_order)
        };
        let corners = replay.first(second, has_corners);

        // A smart cube logs a slice as two faces, between which the blocks are apart.
        let last = (corners..replay.end()).filter(|&at| !replay.states[at].is_halfway);
        let is_kept = |at: usize| {
            (at..=replay.end())
                .take(4)
                .any(|at| has(held, at, both(held)))
        };
        let kept = last.clone().filter(|&at| is_kept(at)).count();
        let is_roux = replay.is_within(first, 50)
            && replay.turns(first) <= LONGEST_BLOCK
            && (replay.turns_between(corners, replay.end()) >= FEWEST_LAST_TURNS
                || replay.turns(first) <= PLANNED_BLOCK && second < corners)
            && 4 * kept >= 3 * last.count();

        // A step ends with its line, unless that also holds the end of the next.
        let with_line = |at, next, is_done: &dyn Fn(usize) -> bool| {
            let end = replay
                .line_end(at)
                .filter(|&end| end < next && is_done(end));
            end.unwrap_or(at)
        };
        is_roux.then(|| Self {
            replay,
            held,
            ends: [
                with_line(first, second, &|at| has(held, at, held.blocks[0])),
                with_line(second, corners, &|at| has(held, at, both(held))),
                with_line(corners, replay.end(), &has_corners),
            ],
        })
    }

    /// Whether the blocks were meant, and did not just come with `layers`. If a layered method also
    /// fits, the solve must have what that never has.
    pub fn is_meant(&self, layers: &Layers, has_rival: bool) -> bool {
        let (replay, [first, _, corners]) = (self.replay, self.ends);
        let lead = replay.turns_between(first, layers.whole_cross);
        let is_before_cross = match has_rival {
            true => replay.turns(first) <= PLANNED_BLOCK && lead > PLANNED_BLOCK / 2,
            false => lead > 0,
        };
        let is_shown = corners < layers.two_layers().at || is_before_cross;
        replay.mentions(Topic::Roux) || is_shown && !replay.mentions(Topic::Cross)
    }

    fn footing(&self) -> Footing {
        Footing {
            left: Some(self.held.orientation.brings(Face::L)),
            ..Footing::on(self.held.orientation.brings(Face::D))
        }
    }

    /// The state `at` with the first block on the left, and the centres turned to match it.
    fn view(&self, at: usize) -> Cube {
        let footing = self.footing();
        let cube = footing.with_centres_aligned(&self.replay.states[at].cube);
        footing.upright(&cube).view(&cube)
    }

    fn corners(&self) -> ReviewStep {
        let [_, start, end] = self.ends;
        let [left, right] = upright().blocks;
        let has_blocks = |at| wrong(&self.view(at)) & (left | right) == 0;
        let case = case_of(Library::built_in().cmll(), &self.view(start));
        ReviewStep {
            case,
            purpose: Purpose::LastLayer {
                solved: Vec::from_iter(case),
                has_two_looks: self.replay.has_two_looks(start, end, has_blocks),
            },
            ..self.replay.step("CMLL", start, end)
        }
    }

    pub fn review(&self) -> Review {
        let ([first, second, corners], footing) = (self.ends, self.footing());
        let steps = vec![
            ReviewStep {
                purpose: Purpose::FirstBlock,
                ..self.replay.step("Block 1", 0, first)
            },
            self.replay.step("Block 2", first, second),
            self.corners(),
            last_six_edges::step(self.replay, corners, footing),
        ];
        Review {
            left: footing.left,
            ..Review::of(Method::Roux, footing.base, steps)
        }
    }
}
