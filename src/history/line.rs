//! The path through the tree that is in use, with enough noted along it that any place on it is
//! reached in constant time.

use super::tree::{NodeId, Step, Tree};
use crate::puzzle::{Position, PuzzleMove};

const CHECKPOINT_SPACING: usize = 32;

#[derive(Clone, Debug)]
pub struct Line<P: Position> {
    /// The first is the root.
    stops: Vec<Stop>,
    checkpoints: Vec<P>,
    /// The position at the last stop, unless the line was cut since.
    end: Option<P>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Stop {
    node: NodeId,
    anchor: u32,
    /// The first stop of this one's entry.
    entry: u32,
    turns: u32,
    is_scrambled: bool,
}

impl<P: Position> Line<P> {
    /// The line from the root to `tip`.
    pub fn to(tip: NodeId, tree: &Tree<P>) -> Self {
        let mut line = Self {
            stops: Vec::new(),
            checkpoints: Vec::new(),
            end: Some(tree.start().clone()),
        };
        line.push(0, tree);
        line.switch_to(tip, tree);
        line
    }

    pub const fn last(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn node(&self, index: usize) -> NodeId {
        self.stops[index].node
    }

    pub fn anchor(&self, index: usize) -> usize {
        self.stops[index].anchor as usize
    }

    /// The first and the last stop of the entry that holds the stop at `index`.
    pub fn entry(&self, index: usize) -> (usize, usize) {
        let first = self.stops[index].entry;
        (
            first as usize,
            self.stops.partition_point(|stop| stop.entry <= first) - 1,
        )
    }

    pub fn turns(&self, index: usize) -> usize {
        self.stops[index].turns as usize
    }

    pub fn is_scrambled(&self, index: usize) -> bool {
        self.stops.get(index).is_some_and(|stop| stop.is_scrambled)
    }

    pub fn position(&self, index: usize, tree: &Tree<P>) -> P {
        let checkpoint = index / CHECKPOINT_SPACING;
        self.stops[checkpoint * CHECKPOINT_SPACING..=index]
            .iter()
            .skip(1)
            .fold(self.checkpoints[checkpoint].clone(), |position, stop| {
                tree.node(stop.node).step.made_on(position)
            })
    }

    pub fn push(&mut self, node: NodeId, tree: &Tree<P>) {
        let step = &tree.node(node).step;
        let before = self
            .end
            .take()
            .unwrap_or_else(|| self.position(self.last(), tree));
        let position = step.made_on(before);
        let previous = self.stops.last().copied().unwrap_or_default();
        if self.stops.len().is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(position.clone());
        }
        let entry = if tree.node(node).opens_entry {
            self.stops.len() as u32
        } else {
            previous.entry
        };
        self.stops.push(match step {
            Step::Move(mv) => Stop {
                node,
                anchor: previous.anchor,
                entry,
                turns: previous.turns + u32::from(!mv.is_rotation()),
                is_scrambled: previous.is_scrambled && !position.is_solved(),
            },
            Step::Jump(_) => Stop {
                node,
                anchor: self.stops.len() as u32,
                entry,
                turns: 0,
                is_scrambled: !position.is_solved(),
            },
        });
        self.end = Some(position);
    }

    /// Drops the stops after `last`.
    pub fn truncate(&mut self, last: usize) {
        if last < self.last() {
            self.stops.truncate(last + 1);
            self.checkpoints.truncate(last / CHECKPOINT_SPACING + 1);
            self.end = None;
        }
    }

    /// Makes this the line to `tip`, and gives the last index that the old and the new share.
    pub fn switch_to(&mut self, tip: NodeId, tree: &Tree<P>) -> usize {
        let mut branch = Vec::new();
        let mut node = tip;
        let mut shared = self.last();
        // Ids rise along any line, so stepping back from the higher one finds the fork.
        while self.node(shared) != node {
            if self.node(shared) > node {
                shared -= 1;
            } else {
                branch.push(node);
                node = tree.node(node).parent;
            }
        }
        self.truncate(shared);
        for &node in branch.iter().rev() {
            self.push(node, tree);
        }
        shared
    }
}
