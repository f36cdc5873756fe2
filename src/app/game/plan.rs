//! Moves that the user is meant to make, and how far they have come.

use super::playable::Playable;
use crate::app::action::Amendment;
use crate::app::keys::KeyMap;

#[derive(Clone, Debug)]
pub struct Plan<P: Playable> {
    moves: Vec<P::Move>,
    /// The position before each move, and after the last.
    positions: Vec<P>,
    done: usize,
    status: PlanStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanStatus {
    Following,
    /// The move just typed becomes the right one with this amendment, and perhaps more. With
    /// none, it does so by further steps that add to it.
    Pending(Option<Amendment>),
    Strayed,
}

impl<P: Playable> Plan<P> {
    pub fn new(start: P, moves: Vec<P::Move>) -> Self {
        let mut positions = vec![start];
        for (index, &mv) in moves.iter().enumerate() {
            positions.push(positions[index].clone().after([mv]));
        }
        Self {
            moves,
            positions,
            done: 0,
            status: PlanStatus::Following,
        }
    }

    pub const fn done(&self) -> usize {
        self.done
    }

    pub const fn status(&self) -> PlanStatus {
        self.status
    }

    pub fn remaining(&self) -> &[P::Move] {
        &self.moves[self.done..]
    }

    /// The moves that are left from `position`, if the plan passes through it.
    pub fn rest_from(&self, position: &P) -> Option<&[P::Move]> {
        let place = self.positions.iter().rposition(|it| it == position)?;
        Some(&self.moves[place..])
    }

    /// The move to make now, unless the plan is finished or has been left.
    pub fn next(&self) -> Option<P::Move> {
        let next = self.remaining().first().copied();
        next.filter(|_| self.status != PlanStatus::Strayed)
    }

    /// Finds the place of `position` in the plan. Going by positions, not by moves, means that
    /// undo, and two quarter turns for a half, need no rules of their own.
    ///
    /// `typed` is the move just typed with the position before it.
    pub fn follow(&mut self, position: &P, typed: Option<&(P, P::Move)>, keys: &KeyMap) {
        // A typed move that lands far ahead does so by chance, and skips what was to be learnt.
        let reach = typed.map_or(usize::MAX, |_| self.done + 3);
        let places =
            (0..self.positions.len().min(reach)).filter(|&at| self.positions[at] == *position);
        let found = places.min_by_key(|&at| (at.abs_diff(self.done), at < self.done));
        let is_expected = found.is_some_and(|at| at == self.done || at == self.done + 1);
        let pending = typed.filter(|(before, _)| *before == self.positions[self.done]);
        let pending = pending.and_then(|(before, typed)| {
            let wanted = *self.remaining().first()?;
            if P::merged(*typed, wanted).is_some() {
                return Some(None);
            }
            // A half turn is always possible, as a second quarter turn.
            let has_key = |it: Amendment| it == Amendment::Double || keys.key(it).is_some();
            let way = before.amendments(&[*typed], wanted, &has_key)?;
            way.1.first().copied().map(Some)
        });
        (self.done, self.status) = match (found, pending) {
            (_, Some(amendment)) if !is_expected => (self.done, PlanStatus::Pending(amendment)),
            (Some(at), _) => (at, PlanStatus::Following),
            (None, _) if let Some(at) = self.half_made(position) => (at, PlanStatus::Pending(None)),
            (None, _) => (self.done, PlanStatus::Strayed),
        };
    }

    /// The place of the next move or of the last, if `position` lies in the middle of it.
    fn half_made(&self, position: &P) -> Option<usize> {
        let mut nearby = (self.done.saturating_sub(1)..self.moves.len().min(self.done + 1)).rev();
        nearby.find(|&at| {
            let leads_there = |half| self.positions[at].clone().after([half]) == *position;
            P::halves(self.moves[at]).into_iter().any(leads_there)
        })
    }
}
