//! The ZZ method, which orients the edges at the start and keeps them so. After one cross in
//! sixty-four the edges are oriented by luck, so there must be a sign that it was meant.

use super::comments::Topic;

use super::layers::Layers;
use super::written::merged;
use super::{Method, Review, ReviewStep};
use crate::method::pattern::{Patterns, is_done_in};
use crate::method::shortest_cross;
use crate::puzzle::{Amount, Axis, Face, Layer, Move, Puzzle, PuzzleMove};
use crate::solve::DEFAULT_MAX_MOVES;

/// A cross that follows a line within so many turns was planned with it.
const LINE_TO_CROSS: usize = 5;

/// A cross with its edges oriented nearly always takes so many turns, and a plain one mostly fewer.
const SHORTEST_EOCROSS: usize = 7;

/// Each pair that comes with a cross makes it at least so many turns longer.
const TURNS_FOR_PAIR: usize = 2;

/// The edges are oriented in at least so many hundredths of the states up to the last pair.
const LEAST_ORIENTED: usize = 65;

impl Layers<'_> {
    pub fn zz(&self) -> Option<Review> {
        let replay = self.replay;
        let is_named = replay.mentions(Topic::EdgeOrientation);
        // A computer's short solution also orients the edges first, and could pass for ZZ.
        if replay.turns(replay.end()) <= DEFAULT_MAX_MOVES
            || replay.mentions(Topic::Cross) && !is_named
        {
            return None;
        }
        let mut holds = self.base.slots.iter().map(|it| it.held);
        let mut steps = holds.find_map(|held| self.oriented_layers(held, is_named))?;
        let [mut first, second] = self.last_layer();
        // With the edges oriented, one algorithm often does it all.
        if second.case.is_none() {
            (first.name, first.moves.end) = ("LL", second.moves.end);
            steps.push(first);
        } else {
            first.name = "OCLL";
            steps.extend([first, second]);
        }
        Some(Review::of(Method::Zz, self.base.color, steps))
    }

    /// The steps of the first two layers, if the edges were oriented for the hold `held`.
    fn oriented_layers(&self, held: &Patterns, is_named: bool) -> Option<Vec<ReviewStep>> {
        let (replay, two_layers) = (self.replay, self.two_layers().at);
        let is_oriented = |at: usize| {
            is_done_in(
                Method::Zz.stage("eo"),
                &held.orientation.view(&replay.states[at].cube),
            )
        };
        if !is_oriented(two_layers) || is_oriented(0) && !is_named {
            return None;
        }
        let first_with = |start, pattern| {
            replay.first(start, |at| {
                let state = &replay.states[at];
                !state.is_halfway && state.wrong & pattern == 0 && is_oriented(at)
            })
        };
        let line = first_with(0, held.line);
        if line >= two_layers || !replay.is_within(line, if is_named { 60 } else { 40 }) {
            return None;
        }
        let whole = (line..two_layers).filter(|&at| !replay.states[at].is_halfway);
        let is_kept = 100 * whole.clone().filter(|&at| is_oriented(at)).count()
            >= LEAST_ORIENTED * whole.count();
        let cross = first_with(line, held.cross);
        let has_cross = replay.turns_between(line, cross) <= LINE_TO_CROSS;
        let is_meant = || {
            // Edges that come right by themselves, as pairs go in, were not a step.
            line <= self.whole_cross.max(self.cross().at)
                && !self.changes_axis(line)
                && (!has_cross || self.is_long(cross))
        };
        if !is_kept || !is_named && !is_meant() {
            return None;
        }
        if has_cross {
            let from_cross = self.with_cross_at(cross)?;
            return from_cross
                .is_pair_by_pair()
                .then(|| from_cross.cross_and_pairs("EOCross"));
        }
        let line = replay
            .line_end(line)
            .filter(|&end| first_with(end, held.line) == end && end < two_layers)
            .unwrap_or(line);
        let blocks = held.blocks.map(|it| first_with(line, held.line | it));
        let block = blocks[0].min(blocks[1]);
        let steps = vec![
            replay.step("EOLine", 0, line),
            replay.step("Block 1", line, block),
            replay.step("Block 2", block, two_layers),
        ];
        (block < two_layers && replay.is_within(block, 70)).then_some(steps)
    }

    /// Whether the cube gets a quarter rotation about `y` between `line` and the last pair. That
    /// spoils the edge orientation, so nobody who uses ZZ makes one.
    fn changes_axis(&self, line: usize) -> bool {
        let (solution, moves) = (
            self.replay.solution,
            self.replay.moves_between(line, self.two_layers().at),
        );
        let mut held = solution.position(moves.start);
        let moves = merged(&solution.moves[moves]);
        let is_quarter_y =
            |mv: Move| mv.layer() == Layer::Whole(Axis::Y) && mv.amount() != Amount::Half;
        let mut runs = moves.chunk_by(|a, b| a.is_rotation() && b.is_rotation());
        runs.any(|run| {
            let was_upright = held.centre(Face::D) == self.base.color;
            held = held.after(run.iter().copied());
            was_upright && run.len() == 1 && is_quarter_y(run[0])
        })
    }

    /// Whether the cross that is done at the state `cross` took more turns than one alone would.
    fn is_long(&self, cross: usize) -> bool {
        let scrambled = self
            .base
            .patterns()
            .orientation
            .view(&self.replay.states[0].cube);
        let pairs = self
            .moments
            .iter()
            .find(|it| it.at >= cross)
            .map_or(0, |it| it.pairs);
        let solution = self.replay.solution;
        let made = merged(&solution.moves[self.replay.moves_between(0, cross)]);
        let turns: usize = made.iter().map(|mv| mv.half_turns()).sum();
        turns >= SHORTEST_EOCROSS.max(shortest_cross(&scrambled).len() + 1) + TURNS_FOR_PAIR * pairs
    }
}
