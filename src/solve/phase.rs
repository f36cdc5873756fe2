//! One phase's view of the cube: its states, the tables that turn them, and their keys.

use std::array;

use super::coordinate::Rules;
use super::permutation::{Permutation, SYMMETRY_COUNT};

/// The coordinates of a position in one phase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State<const PARTS: usize> {
    /// The lead coordinate, renumbered as 16 times its class under symmetry, plus a symmetry that
    /// takes it to the first member of that class.
    pub lead: u16,
    pub parts: [u16; PARTS],
}

/// The tables that move one phase's states, and name them up to symmetry.
pub struct Phase<'a, const TURNS: usize, const PARTS: usize> {
    /// For each value of the lead coordinate, its number in a [`State`].
    pub lead_numbers: &'a [u16],
    pub lead_turns: &'a [[u16; TURNS]],
    pub part_turns: [&'a [[u16; TURNS]]; PARTS],
    /// What each value of a part gives to a key, as seen through each symmetry.
    pub part_keys: [&'a [[u32; SYMMETRY_COUNT]]; PARTS],
}

impl<const TURNS: usize, const PARTS: usize> Phase<'_, TURNS, PARTS> {
    #[inline(always)]
    pub fn state(&self, rules: &Rules<TURNS, PARTS>, position: &Permutation) -> State<PARTS> {
        State {
            lead: self.lead_numbers[usize::from((rules.lead)(position))],
            parts: array::from_fn(|part| rules.parts[part](position)),
        }
    }

    /// The state after each of the phase's turns, by that turn's index in its rules.
    #[inline(always)]
    pub fn neighbours(&self, state: State<PARTS>) -> impl Fn(usize) -> State<PARTS> {
        let lead = &self.lead_turns[usize::from(state.lead)];
        let parts: [_; PARTS] =
            array::from_fn(|part| &self.part_turns[part][usize::from(state.parts[part])]);
        #[inline(always)]
        move |turn| State {
            lead: lead[turn],
            parts: array::from_fn(|part| parts[part][turn]),
        }
    }

    /// A name that `state` shares only with its rotations and reflections, which are all as far
    /// from the goal. When the lead is itself symmetric, they may have several names between them.
    #[inline(always)]
    pub fn key(&self, state: State<PARTS>) -> u64 {
        self.key_through(state, usize::from(state.lead) % SYMMETRY_COUNT)
    }

    /// The key by way of `symmetry`, which must take the lead to the first member of its class.
    #[inline(always)]
    pub fn key_through(&self, state: State<PARTS>, symmetry: usize) -> u64 {
        let class = u64::from(state.lead) / SYMMETRY_COUNT as u64;
        let parts = (0..PARTS).fold(0, |key, part| {
            key ^ self.part_keys[part][usize::from(state.parts[part])][symmetry]
        });
        class << 32 | u64::from(parts)
    }
}
