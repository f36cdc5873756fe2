//! The path through the tree that is in use. It stores a position at regular checkpoints, so that
//! any position on it can be rebuilt in constant time.

use super::tree::{NodeId, Step, Tree};
use crate::puzzle::{Position, PuzzleMove};

const CHECKPOINT_SPACING: usize = 32;

#[derive(Clone, Debug)]
pub struct Path<P: Position> {
    /// The first is the root.
    steps: Vec<PathStep>,
    spans: Vec<Leg>,
    /// The position and the count of turns at every so many steps.
    checkpoints: Vec<(P, usize)>,
    /// The same at the last step, unless the line was cut since.
    end: Option<(P, usize)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct PathStep {
    node: NodeId,

    /// The first step of this one's entry.
    entry: u32,
}

/// A jump, and the moves up to the next.
#[derive(Clone, Copy, Debug)]
struct Leg {
    jump: usize,
    /// The first of its steps at which the puzzle is solved.
    solved: Option<usize>,
}

impl<P: Position> Path<P> {
    /// The line from the root to `tip`.
    pub fn to(tip: NodeId, tree: &Tree<P>) -> Self {
        let mut line = Self {
            steps: Vec::new(),
            spans: Vec::new(),
            checkpoints: Vec::new(),
            end: Some((tree.jump(0).position.clone(), 0)),
        };
        line.push(0, tree);
        line.switch_to(tip, tree);
        line
    }

    pub const fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn node(&self, index: usize) -> NodeId {
        self.steps[index].node
    }

    pub fn anchor(&self, index: usize) -> usize {
        self.span(index).jump
    }

    fn span(&self, index: usize) -> Leg {
        self.spans[self.spans.partition_point(|span| span.jump <= index) - 1]
    }

    /// The first and the last step of the entry that holds the step at `index`.
    pub fn entry(&self, index: usize) -> (usize, usize) {
        let first = self.steps[index].entry;
        (
            first as usize,
            self.steps.partition_point(|it| it.entry <= first) - 1,
        )
    }

    pub fn turns(&self, index: usize, tree: &Tree<P>) -> usize {
        let at_checkpoint = self.checkpoints[index / CHECKPOINT_SPACING].1;
        self.since_checkpoint(index, tree)
            .fold(at_checkpoint, |turns, step| turns_after(turns, &step))
    }

    pub fn is_scrambled(&self, index: usize) -> bool {
        index <= self.last() && self.span(index).solved.is_none_or(|solved| index < solved)
    }

    pub fn position(&self, index: usize, tree: &Tree<P>) -> P {
        let at_checkpoint = self.checkpoints[index / CHECKPOINT_SPACING].0.clone();
        self.since_checkpoint(index, tree)
            .fold(at_checkpoint, |position, step| step.made_on(position))
    }

    fn since_checkpoint<'a>(
        &self,
        index: usize,
        tree: &'a Tree<P>,
    ) -> impl Iterator<Item = Step<'a, P>> {
        let steps = &self.steps[index - index % CHECKPOINT_SPACING..=index];
        steps.iter().skip(1).map(|it| tree.step(it.node))
    }

    pub fn push(&mut self, node: NodeId, tree: &Tree<P>) {
        let (step, end) = (tree.step(node), self.end.take());
        let (before, turns) = end.unwrap_or_else(|| {
            (
                self.position(self.last(), tree),
                self.turns(self.last(), tree),
            )
        });
        let (position, turns) = (step.made_on(before), turns_after(turns, &step));
        let previous = self.steps.last().copied().unwrap_or_default();
        if self.steps.len().is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push((position.clone(), turns));
        }
        let index = self.steps.len();
        let entry = if tree.opens_entry(node) {
            index as u32
        } else {
            previous.entry
        };
        if let Step::Jump(_) = step {
            self.spans.push(Leg {
                jump: index,
                solved: None,
            });
        }
        if let Some(span) = self.spans.last_mut().filter(|span| span.solved.is_none()) {
            span.solved = position.is_solved().then_some(index);
        }
        self.steps.push(PathStep { node, entry });
        self.end = Some((position, turns));
    }

    /// Drops the steps after `last`.
    pub fn truncate(&mut self, last: usize) {
        if last < self.last() {
            self.steps.truncate(last + 1);
            self.checkpoints.truncate(last / CHECKPOINT_SPACING + 1);
            self.spans
                .truncate(self.spans.partition_point(|span| span.jump <= last));
            if let Some(span) = self.spans.last_mut() {
                span.solved.take_if(|solved| *solved > last);
            }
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
                node = tree.parent(node);
            }
        }
        self.truncate(shared);
        for &node in branch.iter().rev() {
            self.push(node, tree);
        }
        shared
    }
}

fn turns_after<P: Position>(turns: usize, step: &Step<P>) -> usize {
    step.as_move()
        .map_or(0, |mv| turns + usize::from(!mv.is_rotation()))
}
