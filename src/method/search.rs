//! The search for moves that are easy to turn. Crosses, pairs and the algorithms of ZBLL differ
//! only in the pieces that it follows and the steps that it may take.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::Hash;

use super::effort::{Effort, Grip};
use crate::puzzle::geometry::STICKERS;
use crate::puzzle::{Move, PuzzleMove};

/// Some pieces of a cube, and what may be done to them.
pub trait Problem {
    type State: Copy + Eq + Hash;

    /// Each is a move or a whole trigger.
    fn steps(&self) -> impl Iterator<Item = &[Move]>;

    /// `step` counts through [`steps`](Self::steps).
    fn after(&self, state: Self::State, step: usize) -> Self::State;

    /// The effort that is left, which is 0 only at the goal. If it is ever too high, the search is
    /// quicker but may miss the easiest way.
    fn estimate(&self, state: Self::State) -> Effort;
}

/// Moves, with where they take each sticker.
pub struct Step {
    pub moves: Vec<Move>,
    destinations: [u8; STICKERS],
}

impl Step {
    pub fn new(moves: Vec<Move>) -> Self {
        // A move takes a sticker to where its inverse fetches it from.
        let after = |at: usize, mv: &Move| usize::from(mv.inverse().source_table()[at]);
        let destination = |at| moves.iter().fold(at, after);
        Self {
            destinations: std::array::from_fn(|at| destination(at) as u8),
            moves,
        }
    }

    /// Where the step takes the sticker at `at`.
    pub fn moved(&self, at: u8) -> u8 {
        self.destinations[usize::from(at)]
    }
}

struct Node<State> {
    state: State,
    grip: Grip,
    effort: Effort,
    /// The node before it, and the step from there.
    previous: Option<(u32, u16)>,
}

/// An A* search. As an iterator it gives each state that it reaches, the most promising first, with
/// a number for [`moves_to`](Self::moves_to).
pub struct Search<'a, P: Problem> {
    problem: &'a P,
    steps: Vec<&'a [Move]>,
    /// Only ways that take less effort are followed.
    limit: Effort,
    nodes: Vec<Node<P::State>>,
    least_efforts: HashMap<(P::State, Grip), Effort>,
    queue: BinaryHeap<Reverse<(Effort, u32)>>,
}

impl<'a, P: Problem> Search<'a, P> {
    pub fn new(problem: &'a P, start: P::State, limit: Effort) -> Self {
        let mut search = Self {
            problem,
            steps: problem.steps().collect(),
            limit,
            nodes: Vec::new(),
            least_efforts: HashMap::new(),
            queue: BinaryHeap::new(),
        };
        search.add(Node {
            state: start,
            grip: Grip::HOME,
            effort: 0,
            previous: None,
        });
        search
    }

    /// The easiest way to the goal, if any takes less effort than the limit.
    pub fn easiest(mut self) -> Option<Vec<Move>> {
        let problem = self.problem;
        let (node, _) = self.find(|&(_, state)| problem.estimate(state) == 0)?;
        Some(self.moves_to(node))
    }

    pub fn moves_to(&self, node: u32) -> Vec<Move> {
        match self.nodes[node as usize].previous {
            Some((previous, step)) => {
                let mut moves = self.moves_to(previous);
                moves.extend(self.steps[usize::from(step)]);
                moves
            }
            None => Vec::new(),
        }
    }

    fn add(&mut self, node: Node<P::State>) {
        let estimate = self.problem.estimate(node.state);
        let total = node.effort + estimate;
        if total >= self.limit {
            return;
        }
        let least = self.least_efforts.entry((node.state, node.grip));
        let least = least.or_insert(Effort::MAX);
        if node.effort < *least {
            *least = node.effort;
            self.queue.push(Reverse((total, self.nodes.len() as u32)));
            self.nodes.push(node);
            if estimate == 0 {
                self.limit = total;
            }
        }
    }
}

impl<P: Problem> Iterator for Search<'_, P> {
    type Item = (u32, P::State);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Reverse((_, number)) = self.queue.pop()?;
            let Node {
                state,
                grip,
                effort,
                previous,
            } = self.nodes[number as usize];
            if self.least_efforts.get(&(state, grip)) != Some(&effort) {
                continue;
            }
            let last = previous.and_then(|(_, step)| self.steps[usize::from(step)].last());
            for step in 0..self.steps.len() {
                let moves = self.steps[step];
                // Two turns of one layer in a row would be written as one.
                if moves.first().map(|it| it.layer()) == last.map(|it| it.layer()) {
                    continue;
                }
                let next = self.problem.after(state, step);
                if next != state {
                    let (added, grip) = grip.after(moves);
                    self.add(Node {
                        state: next,
                        grip,
                        effort: effort + added,
                        previous: Some((number, step as u16)),
                    });
                }
            }
            return Some((number, state));
        }
    }
}
