//! The search of the 4x4x4's first two phases, which is tuned to its few fixed moves.

use std::hash::Hash;
use std::ops::ControlFlow::{self, Continue};

use crate::engine::{Coordinate, Watch, distances};
use crate::solve::bits::members;

/// A set of moves, with a bit for the number of each.
pub type MoveSet = u32;

/// For each move, those worth making next. Moves on one axis commute, so they are allowed only in
/// the order of their layers. `place` gives a move's axis and layer.
pub fn followers(moves: usize, place: impl Fn(usize) -> (usize, usize)) -> Vec<MoveSet> {
    let after = |last: usize| {
        let follows = |&next: &usize| place(next).0 != place(last).0 || place(next) > place(last);
        (0..moves).filter(follows).map(|next| 1 << next).sum()
    };
    (0..moves).map(after).collect()
}

/// States that moves lead between, with a goal among them.
pub trait SearchSpace {
    type State: Copy;

    fn after(&self, state: Self::State, mv: usize) -> Self::State;

    /// A lower bound on the moves that `state` needs. It is 0 only at the goal.
    fn distance(&self, state: Self::State) -> usize;

    /// The moves worth making after `mv`, or first of all.
    fn followers(&self, mv: Option<u8>) -> MoveSet;

    /// Calls `visit` with `path` lengthened by each sequence of exactly `length` moves to the goal.
    fn for_each_path<Stop>(
        &self,
        state: Self::State,
        length: usize,
        path: &mut Vec<u8>,
        visit: &mut impl FnMut(&[u8]) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        match self.distance(state) {
            0 if length == 0 => return visit(path),
            distance if distance > length => return Continue(()),
            _ => {}
        }
        for mv in members(self.followers(path.last().copied())) {
            let next = self.after(state, mv);
            if self.distance(next) < length {
                path.push(mv as u8);
                let outcome = self.for_each_path(next, length - 1, path, visit);
                path.pop();
                outcome?;
            }
        }
        Continue(())
    }
}

/// Two coordinates that the same moves change, with a table of distances for both together.
pub struct Product<A, B> {
    pub first: Coordinate<A>,
    pub second: Coordinate<B>,
    distances: Vec<u8>,
    followers: Vec<MoveSet>,
}

impl<A: Copy + Eq + Hash, B: Copy + Eq + Hash> Product<A, B> {
    /// Distances beyond `reach` are not told apart, which makes the table quicker to compute.
    pub fn new(
        (first, second): (Coordinate<A>, Coordinate<B>),
        goals: &[(A, B)],
        reach: u8,
        followers: Vec<MoveSet>,
    ) -> Self {
        let goals = goals
            .iter()
            .filter_map(|(a, b)| first.number(a).zip(second.number(b)));
        let distances = distances((&first, &second), goals, reach, Watch::NONE).unwrap_or_default();
        Self {
            first,
            second,
            distances,
            followers,
        }
    }

    /// The state with these two aspects, unless no moves lead to one of them.
    pub fn state(&self, first: &A, second: &B) -> Option<(u32, u32)> {
        self.first.number(first).zip(self.second.number(second))
    }
}

impl<A, B> SearchSpace for Product<A, B> {
    type State = (u32, u32);

    #[inline(always)]
    fn after(&self, (a, b): (u32, u32), mv: usize) -> (u32, u32) {
        (self.first.neighbours(a)[mv], self.second.neighbours(b)[mv])
    }

    #[inline(always)]
    fn distance(&self, (a, b): (u32, u32)) -> usize {
        self.distances[a as usize * self.second.states().len() + b as usize].into()
    }

    #[inline(always)]
    fn followers(&self, mv: Option<u8>) -> MoveSet {
        let own = (1 << self.first.neighbours(0).len()) - 1;
        own & mv.map_or(own, |mv| self.followers[usize::from(mv)])
    }
}
