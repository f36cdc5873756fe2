//! What the smaller solvers share: numbered states, their distances from a goal, and a search.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::ControlFlow::{self, Continue};

/// A set of moves, with a bit for the number of each.
pub type MoveSet = u32;

pub const ANY_MOVE: MoveSet = MoveSet::MAX;

/// The indices of the bits that are set, from the lowest.
#[inline(always)]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// For each move, those worth making next. Moves on one axis commute, so they are allowed only in
/// the order of their layers. `place` gives a move's axis and layer.
pub fn followers(moves: usize, place: impl Fn(usize) -> (usize, usize)) -> Vec<MoveSet> {
    let after = |last: usize| {
        let follows = |&next: &usize| place(next).0 != place(last).0 || place(next) > place(last);
        (0..moves).filter(follows).map(|next| 1 << next).sum()
    };
    (0..moves).map(after).collect()
}

/// One aspect of a puzzle, with a number for each of its at most 65,536 states.
pub struct Coordinate<T> {
    states: Vec<T>,
    numbers: HashMap<T, u16>,
    moves: usize,
    /// For each state and move, the next state.
    next: Vec<u16>,
}

impl<T: Copy + Eq + Hash> Coordinate<T> {
    /// Numbers all that `moves` many moves can reach from `start`, which becomes 0.
    pub fn explore(start: T, moves: usize, after: impl Fn(T, usize) -> T) -> Self {
        let mut states = vec![start];
        let mut numbers = HashMap::from([(start, 0)]);
        let mut next = Vec::new();
        while let Some(&state) = states.get(next.len() / moves) {
            for mv in 0..moves {
                next.push(*numbers.entry(after(state, mv)).or_insert_with_key(|&new| {
                    states.push(new);
                    (states.len() - 1) as u16
                }));
            }
        }
        Self {
            states,
            numbers,
            moves,
            next,
        }
    }

    pub fn number(&self, state: &T) -> Option<u16> {
        self.numbers.get(state).copied()
    }
}

impl<T> Coordinate<T> {
    /// The states, in the order of their numbers.
    pub fn states(&self) -> &[T] {
        &self.states
    }

    /// The state after each move.
    #[inline(always)]
    pub fn neighbours(&self, number: u16) -> &[u16] {
        &self.next[usize::from(number) * self.moves..][..self.moves]
    }
}

/// Fills in the distance of every state within `reach` of `goals`, and `reach + 1` for the rest.
/// Each move's inverse must be among those that `neighbours` makes.
pub fn distances<Near: Iterator<Item = usize>>(
    count: usize,
    goals: impl IntoIterator<Item = usize>,
    reach: u8,
    neighbours: impl Fn(usize) -> Near,
) -> Vec<u8> {
    let far = reach + 1;
    let mut table = vec![far; count];
    goals.into_iter().for_each(|goal| table[goal] = 0);
    let (mut newest, mut unknown) = (1, count);
    for depth in 0..reach {
        // Once few states are left, it is quicker to ask each whether it has a known neighbour.
        let is_backwards = unknown < 4 * newest;
        newest = 0;
        for state in 0..count {
            if is_backwards {
                if table[state] == far && neighbours(state).any(|it| table[it] == depth) {
                    table[state] = depth + 1;
                    newest += 1;
                }
            } else if table[state] == depth {
                for next in neighbours(state) {
                    newest += usize::from(table[next] == far);
                    table[next] = table[next].min(depth + 1);
                }
            }
        }
        unknown -= newest;
        if newest == 0 {
            break;
        }
    }
    table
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

    /// The first path of exactly `length` moves to the goal.
    fn path(&self, state: Self::State, length: usize) -> Option<Vec<u8>> {
        let mut take = |path: &[u8]| ControlFlow::Break(path.to_vec());
        self.for_each_path(state, length, &mut Vec::new(), &mut take)
            .break_value()
    }

    /// A shortest path to the goal, if there is one of at most `limit` moves.
    fn shortest(&self, state: Self::State, limit: usize) -> Option<Vec<u8>> {
        (0..=limit).find_map(|length| self.path(state, length))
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
        let width = second.states.len();
        let index = |(a, b): (&u16, &u16)| usize::from(*a) * width + usize::from(*b);
        let goals = goals
            .iter()
            .filter_map(|(a, b)| first.numbers.get(a).zip(second.numbers.get(b)));
        let distances = distances(first.states.len() * width, goals.map(index), reach, |at| {
            let firsts = first.neighbours((at / width) as u16);
            let seconds = second.neighbours((at % width) as u16);
            firsts.iter().zip(seconds).map(index)
        });
        Self {
            first,
            second,
            distances,
            followers,
        }
    }

    /// The state with these two aspects, unless no moves lead to one of them.
    pub fn state(&self, first: &A, second: &B) -> Option<(u16, u16)> {
        self.first.number(first).zip(self.second.number(second))
    }
}

impl<A, B> SearchSpace for Product<A, B> {
    type State = (u16, u16);

    #[inline(always)]
    fn after(&self, (a, b): (u16, u16), mv: usize) -> (u16, u16) {
        (self.first.neighbours(a)[mv], self.second.neighbours(b)[mv])
    }

    #[inline(always)]
    fn distance(&self, (a, b): (u16, u16)) -> usize {
        self.distances[usize::from(a) * self.second.states.len() + usize::from(b)].into()
    }

    #[inline(always)]
    fn followers(&self, mv: Option<u8>) -> MoveSet {
        let own = (1 << self.first.moves) - 1;
        own & mv.map_or(ANY_MOVE, |mv| self.followers[usize::from(mv)])
    }
}

/// Whether an odd number of swaps puts `items` in order.
pub fn is_odd<T: Ord>(items: &[T]) -> bool {
    let inversions = |at: usize| items[..at].iter().filter(|&it| *it > items[at]).count();
    (0..items.len()).map(inversions).sum::<usize>() % 2 == 1
}
