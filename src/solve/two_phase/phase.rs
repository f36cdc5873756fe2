//! One phase's view of the cube: its states, the tables that turn them, and their keys.

use std::array;

use super::coordinate::PhaseRules;
use super::permutation::{Permutation, SYMMETRY_COUNT};

/// The coordinates of a position in one phase.
#[derive(Clone, Copy)]
pub struct State<const PARTS: usize> {
    /// The lead coordinate, renumbered as 16 times its class under symmetry, plus a symmetry that
    /// takes it to the first member of that class.
    pub lead: u16,
    pub parts: [u16; PARTS],
}

impl<const PARTS: usize> State<PARTS> {
    /// Whether this is `goal`, whose lead is the only member of its class.
    #[inline(always)]
    pub fn is(self, goal: Self) -> bool {
        split(self.lead).0 == split(goal.lead).0 && self.parts == goal.parts
    }
}

/// A lead's class and symmetry.
#[inline(always)]
pub fn split(lead: u16) -> (usize, usize) {
    (
        usize::from(lead) / SYMMETRY_COUNT,
        usize::from(lead) % SYMMETRY_COUNT,
    )
}

/// The tables that move one phase's states, and name them up to symmetry.
pub struct Phase<'a, const TURNS: usize, const PARTS: usize> {
    /// For each value of the lead coordinate, its number in a [`State`].
    pub lead_numbers: &'a [u16],
    /// Where the turns take the first member of each class. The other members follow from it, as
    /// a table of them all would not stay in the processor's cache.
    pub class_turns: &'a [[u16; TURNS]],
    /// The index of each turn, as seen through each symmetry.
    pub turn_images: &'a [[u16; TURNS]],
    /// For two symmetries, the one that does the first and then the second.
    pub products: &'a [[u16; SYMMETRY_COUNT]],
    pub part_turns: [&'a [[u16; TURNS]]; PARTS],
    /// What each value of a part gives to a key, as seen through each symmetry.
    pub part_keys: [&'a [[u32; SYMMETRY_COUNT]]; PARTS],
}

impl<const TURNS: usize, const PARTS: usize> Phase<'_, TURNS, PARTS> {
    #[inline(always)]
    pub fn state(&self, rules: &PhaseRules<TURNS, PARTS>, position: &Permutation) -> State<PARTS> {
        State {
            lead: self.lead_numbers[usize::from((rules.lead)(position))],
            parts: array::from_fn(|part| rules.parts[part](position)),
        }
    }

    /// The state after each of the phase's turns, by that turn's index in its rules.
    #[inline(always)]
    pub fn neighbours(&self, state: State<PARTS>) -> impl Fn(usize) -> State<PARTS> {
        let (class, symmetry) = split(state.lead);
        let leads = &self.class_turns[class];
        let (images, products) = (&self.turn_images[symmetry], &self.products[symmetry]);
        let parts: [_; PARTS] =
            array::from_fn(|part| &self.part_turns[part][usize::from(state.parts[part])]);
        #[inline(always)]
        move |turn| {
            let (class, symmetry) = split(leads[usize::from(images[turn])]);
            State {
                lead: (class * SYMMETRY_COUNT) as u16 | products[symmetry],
                parts: array::from_fn(|part| parts[part][turn]),
            }
        }
    }

    /// A name that `state` shares only with its rotations and reflections, which are all as far
    /// from the goal. When the lead is itself symmetric, they may have several names between them.
    #[inline(always)]
    pub fn key(&self, state: State<PARTS>) -> u64 {
        self.key_through(state, split(state.lead).1)
    }

    /// The key by way of `symmetry`, which must take the lead to the first member of its class.
    #[inline(always)]
    pub fn key_through(&self, state: State<PARTS>, symmetry: usize) -> u64 {
        let class = split(state.lead).0 as u64;
        let parts = (0..PARTS).fold(0, |key, part| {
            key ^ self.part_keys[part][usize::from(state.parts[part])][symmetry]
        });
        class << 32 | u64::from(parts)
    }
}
