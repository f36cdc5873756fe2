//! Walks through all turn sequences of one phase that its filters cannot rule out.
//!
//! Nearly all the time goes to waiting for the filters' memory. So the walk goes depth first over
//! batches and not single states, in short loops that keep many reads under way at once.

use std::ops::Range;

use super::filter::Questions;
use super::permutation::Turn;
use super::phase::State;
use super::tables::Tables;
use super::turns::{TurnList, TurnSet, members};

/// How many states are expanded together.
const BATCH: usize = 64;

#[derive(Clone, Copy)]
struct Node<const PARTS: usize> {
    state: State<PARTS>,
    /// The index of the node before this, and for a root its own number among the roots.
    parent: u16,
    /// The turn that led here.
    turn: Turn,
}

pub struct Walk<const TURNS: usize, const PARTS: usize> {
    tables: &'static Tables<TURNS, PARTS>,
    /// The turns that a sequence of the full length may end with.
    last_turns: TurnSet,
    length: usize,
    /// The current batch of each depth, one after another.
    nodes: Vec<Node<PARTS>>,
    /// For each depth, the nodes that are yet to be expanded.
    pending: Vec<Range<usize>>,
    questions: Questions,
}

impl<const TURNS: usize, const PARTS: usize> Walk<TURNS, PARTS> {
    pub fn new(tables: &'static Tables<TURNS, PARTS>, last_turns: TurnSet) -> Self {
        Self {
            tables,
            last_turns,
            length: 0,
            nodes: Vec::with_capacity(4 * BATCH * TURNS),
            pending: Vec::with_capacity(16),
            questions: Questions::default(),
        }
    }

    /// Starts over, for sequences of up to `length` turns. Each root comes with the turn before it.
    pub fn start(&mut self, roots: impl Iterator<Item = (State<PARTS>, Turn)>, length: usize) {
        self.length = length;
        self.pending.clear();
        self.nodes.clear();
        let node = |(number, (state, turn))| Node {
            state,
            parent: number as u16,
            turn,
        };
        self.nodes.extend(roots.enumerate().map(node));
        self.keep_promising(0);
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
        let is_last = self.pending.len() == self.length;
        let Some(pending) = self.pending.last_mut() else {
            return false;
        };
        let parents = pending.start..pending.end.min(pending.start + BATCH);
        pending.start = parents.end;
        let first_child = pending.end;

        self.nodes.truncate(first_child);
        let allowed = if is_last { self.last_turns } else { !0 };
        let tables = self.tables;
        for parent in parents {
            let Node { state, turn, .. } = self.nodes[parent];
            let after = tables.phase.neighbours(state);
            let choices = members(tables.followers[usize::from(turn)] & allowed);
            self.nodes.extend(choices.map(|index| Node {
                state: after(index),
                parent: parent as u16,
                turn: tables.turns[index],
            }));
        }
        self.keep_promising(first_child);
        true
    }

    /// Makes a batch of those nodes from `first` on that may reach the goal in time.
    fn keep_promising(&mut self, first: usize) {
        let turns_left = self.length - self.pending.len();
        if let Some(filter) = self.tables.filters.get(turns_left) {
            let key = |node: &Node<PARTS>| self.tables.phase.key(node.state);
            filter.retain(&mut self.nodes, first, key, &mut self.questions);
        }
        self.pending.push(first..self.nodes.len());
    }

    /// For each state of the current batch that is the goal, its root's number and the way there.
    pub fn arrivals(&self) -> impl Iterator<Item = (usize, TurnList)> {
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
