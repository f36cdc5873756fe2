//! Sets and short lists of face turns.

use std::ops::Deref;

use super::permutation::{FaceTurn, TURN_COUNT};

/// A set of a phase's turns, with a bit for each index in its rules.
pub type TurnSet = u32;

/// Stands for the turn before the first.
pub const NO_TURN: FaceTurn = TURN_COUNT as FaceTurn;

/// The most turns that a list holds.
pub const LONGEST_LIST: usize = 23;

/// For each turn and for [`NO_TURN`], those of `turns` that are worth making next: not the same
/// face again, and opposite faces in one order only.
pub const fn followers(turns: &[FaceTurn]) -> [TurnSet; TURN_COUNT + 1] {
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

/// Turns in order, cheap to copy.
#[derive(Clone, Copy, Default)]
pub struct TurnList {
    turns: [FaceTurn; LONGEST_LIST],
    length: u8,
}

impl TurnList {
    pub fn push(&mut self, turn: FaceTurn) {
        self.turns[usize::from(self.length)] = turn;
        self.length += 1;
    }

    pub fn extend(&mut self, turns: &[FaceTurn]) {
        turns.iter().for_each(|&turn| self.push(turn));
    }

    pub fn reverse(&mut self) {
        self.turns[..usize::from(self.length)].reverse();
    }

    pub fn last_or_none(&self) -> FaceTurn {
        self.last().copied().unwrap_or(NO_TURN)
    }
}

impl Deref for TurnList {
    type Target = [FaceTurn];

    fn deref(&self) -> &[FaceTurn] {
        &self.turns[..usize::from(self.length)]
    }
}
