//! One aspect of a puzzle, with a number for each of its states.

use std::collections::HashMap;
use std::hash::Hash;

use foldhash::fast::FixedState;

pub struct Coordinate<T> {
    numbers: HashMap<T, u32, FixedState>,
    states: Vec<T>,
    pub(super) transitions: Transitions,
}

/// For each state and move, the number of the next state.
pub(super) struct Transitions {
    pub moves: usize,
    pub next: Vec<u32>,
}

/// Numbers all that `moves` many moves can reach from `start`, which becomes 0. The numbers depend
/// only on the puzzle and the order of its moves, and a seed's scrambles depend on them.
pub fn explore<T: Clone + Eq + Hash>(
    start: T,
    moves: usize,
    after: impl Fn(&T, usize) -> T,
) -> Coordinate<T> {
    let mut states = vec![start.clone()];
    let mut numbers = HashMap::<_, _, FixedState>::from_iter([(start, 0)]);
    let (mut next, mut done) = (Vec::new(), 0);
    while done < states.len() {
        for mv in 0..moves {
            let entry = numbers.entry(after(&states[done], mv));
            next.push(*entry.or_insert_with_key(|new| {
                states.push(new.clone());
                u32::try_from(states.len() - 1).expect("so many states would not fit in memory")
            }));
        }
        done += 1;
    }
    Coordinate {
        numbers,
        states,
        transitions: Transitions { moves, next },
    }
}

impl<T: Eq + Hash> Coordinate<T> {
    /// The state's number, unless no moves lead to it.
    pub fn number(&self, state: &T) -> Option<u32> {
        self.numbers.get(state).copied()
    }
}

impl<T> Coordinate<T> {
    /// The states, in the order of their numbers.
    pub fn states(&self) -> &[T] {
        &self.states
    }

    pub fn into_states(self) -> Vec<T> {
        self.states
    }

    /// The state after each move.
    #[inline(always)]
    pub fn neighbours(&self, number: u32) -> &[u32] {
        self.transitions.of(number as usize)
    }
}

impl Transitions {
    pub fn states(&self) -> usize {
        self.next.len() / self.moves
    }

    #[inline(always)]
    pub fn of(&self, number: usize) -> &[u32] {
        &self.next[number * self.moves..][..self.moves]
    }
}
