//! Sets and short lists of face turns.

use std::ops::Deref;

use super::permutation::{TURN_COUNT, Turn};

/// A set of a phase's turns, with a bit for each index in its rules.
pub type TurnSet = u32;

/// Stands for the turn before the first.
pub const NO_TURN: Turn = TURN_COUNT as Turn;

/// The most turns that a list holds.
pub const LONGEST_LIST: usize = 23;

/// For each turn and for [`NO_TURN`], those of `turns` that are worth making next: not the same
/// face again, and opposite faces in one order only.
pub const fn followers(turns: &[Turn]) -> [TurnSet; TURN_COUNT + 1] {
    let mut sets = [0; TURN_COUNT + 1];
    let mut cell = 0;
    while cell < sets.len() * turns.len() {
        let (last, index) = (cell / turns.len(), cell % turns.len());
        let face = turns[index] as usize / 3;
        if last == NO_TURN as usize || (face != last / 3 && face + 3 != last / 3) {
            sets[last] |= 1 << index;
        }
        cell += 1;
    }
    sets
}

/// The indices of the bits that are set, from the lowest.
#[inline(always)]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Turns in order, cheap to copy.
#[derive(Clone, Copy, Default)]
pub struct TurnList {
    turns: [Turn; LONGEST_LIST],
    length: u8,
}

impl TurnList {
    pub fn push(&mut self, turn: Turn) {
        self.turns[usize::from(self.length)] = turn;
        self.length += 1;
    }

    pub fn extend(&mut self, turns: &[Turn]) {
        turns.iter().for_each(|&turn| self.push(turn));
    }

    pub fn reverse(&mut self) {
        self.turns[..usize::from(self.length)].reverse();
    }

    pub fn last_or_none(&self) -> Turn {
        self.last().copied().unwrap_or(NO_TURN)
    }
}

impl Deref for TurnList {
    type Target = [Turn];

    fn deref(&self) -> &[Turn] {
        &self.turns[..usize::from(self.length)]
    }
}
