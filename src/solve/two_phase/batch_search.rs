//! Searches all turn sequences of one phase that its filters cannot rule out.
//!
//! Nearly all the time goes to waiting for the filters' memory. So the search goes depth first over
//! batches and not single states, in short loops that keep many reads under way at once.

use std::ops::Range;

use super::filter::{Filter, Lookup};
use super::permutation::FaceTurn;
use super::phase::State;
use super::tables::Tables;
use super::turns::{TurnList, TurnSet};
use crate::solve::bits::members;

/// How many states are expanded together.
const BATCH: usize = 64;

/// It takes at least this many turns to leave phase one's goal and come back to it, so a state at
/// the goal with fewer turns left is not expanded. The same holds for phase two.
const SHORTEST_ROUND_TRIP: usize = 5;

#[derive(Clone, Copy)]
struct Pending<const PARTS: usize> {
    state: State<PARTS>,
    /// The index of the node before this, and for a root its own number among the roots.
    parent: u16,
    /// The turn that led here.
    turn: FaceTurn,
}

/// A node's index, and the index of a turn from it.
type Successor = (u16, u16);

pub struct BatchSearch<const TURNS: usize, const PARTS: usize> {
    tables: &'static Tables<TURNS, PARTS>,
    /// The turns that a sequence of the full length may end with.
    last_turns: TurnSet,
    length: usize,
    /// The current batch of each depth, one after another.
    nodes: Vec<Pending<PARTS>>,
    /// For each depth, the nodes that are yet to be expanded.
    pending: Vec<Range<usize>>,
    lookups: Vec<Lookup<Successor>>,
}

impl<const TURNS: usize, const PARTS: usize> BatchSearch<TURNS, PARTS> {
    pub fn new(tables: &'static Tables<TURNS, PARTS>, last_turns: TurnSet) -> Self {
        Self {
            tables,
            last_turns,
            length: 0,
            nodes: Vec::with_capacity(4 * BATCH * TURNS),
            pending: Vec::with_capacity(16),
            lookups: vec![Lookup::default(); BATCH * TURNS],
        }
    }

    /// Starts over, for sequences of up to `length` turns. Each root comes with the turn before it.
    pub fn start(&mut self, roots: impl Iterator<Item = (State<PARTS>, FaceTurn)>, length: usize) {
        self.length = length;
        self.pending.clear();
        self.nodes.clear();
        let Tables { phase, filters, .. } = self.tables;
        for (number, (state, turn)) in roots.enumerate() {
            let may_arrive = |filter: &Filter| filter.may_contain(phase.key(state));
            if filters.get(length).is_none_or(may_arrive) {
                let parent = number as u16;
                self.nodes.push(Pending {
                    state,
                    parent,
                    turn,
                });
            }
        }
        self.pending.push(0..self.nodes.len());
    }

    /// How many turns the current batch is from its roots.
    pub fn depth(&self) -> usize {
        self.pending.len() - 1
    }

    /// Goes on to the next batch, if there is one.
    pub fn advance(&mut self) -> bool {
        self.pending.truncate(self.length);
        while self
            .pending
            .pop_if(|nodes| Range::is_empty(nodes))
            .is_some()
        {}
        let turns_left = self.length - self.pending.len();
        let Some(pending) = self.pending.last_mut() else {
            return false;
        };
        let parents = pending.start..pending.end.min(pending.start + BATCH);
        pending.start = parents.end;
        let first_child = pending.end;

        self.nodes.truncate(first_child);
        self.expand(parents, turns_left);
        self.pending.push(first_child..self.nodes.len());
        true
    }

    /// Adds the children of `parents` that may be within `turns_left` of the goal.
    fn expand(&mut self, parents: Range<usize>, turns_left: usize) {
        let Tables {
            phase,
            turns,
            followers,
            filters,
            ..
        } = self.tables;
        let allowed = if turns_left == 0 { self.last_turns } else { !0 };
        let filter = filters
            .get(turns_left)
            .copied()
            .unwrap_or(Filter::EVERYTHING);

        let (lookups, mut count) = (&mut self.lookups[..], 0);
        for (parent, node) in parents.clone().zip(&self.nodes[parents]) {
            if turns_left + 1 < SHORTEST_ROUND_TRIP && node.state.is(self.tables.goal) {
                continue;
            }
            let after = phase.neighbours(node.state);
            for index in members(followers[usize::from(node.turn)] & allowed) {
                let step = (parent as u16, index as u16);
                lookups[count] = filter.prepare(phase.key(after(index)), step);
                count += 1;
            }
        }
        for lookup in filter.keep_matches(&mut lookups[..count]) {
            let (parent, index) = lookup.label;
            self.nodes.push(Pending {
                state: phase.neighbours(self.nodes[usize::from(parent)].state)(index.into()),
                parent,
                turn: turns[usize::from(index)],
            });
        }
    }

    /// For each state of the current batch that is the goal, its root's number and the turns to it.
    pub fn solutions(&self) -> impl Iterator<Item = (usize, TurnList)> {
        let batch = &self.nodes[self.pending[self.depth()].clone()];
        let arrived = batch.iter().filter(|node| node.state.is(self.tables.goal));
        arrived.map(|mut node| {
            let mut turns = TurnList::default();
            for _ in 0..self.depth() {
                turns.push(node.turn);
                node = &self.nodes[usize::from(node.parent)];
            }
            turns.reverse();
            (usize::from(node.parent), turns)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::two_phase::tables::ORIENT;
    use crate::solve::two_phase::turns::NO_TURN;

    #[test]
    fn the_shortest_round_trip_is_as_stated() {
        let mut layer = vec![(ORIENT.goal, NO_TURN)];
        for length in 1..=SHORTEST_ROUND_TRIP {
            let (mut next, mut has_returned) = (Vec::new(), false);
            for (state, last) in layer {
                for turn in members(ORIENT.followers[usize::from(last)]) {
                    let after = ORIENT.phase.neighbours(state)(turn);
                    has_returned |= after.is(ORIENT.goal) && !state.is(ORIENT.goal);
                    next.push((after, turn as FaceTurn));
                }
            }
            assert_eq!(has_returned, length == SHORTEST_ROUND_TRIP);
            layer = next;
        }
    }
}
