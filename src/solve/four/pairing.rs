//! Phase three: solves the centres and pairs the wings at once.

use super::edges::{PAIRED, Pairing};
use super::moves::{self, PHASE_THREE_MOVES};
use super::space::{MoveSet, SearchSpace};
use super::{CycledCube, ReductionTables, centres};
use crate::puzzle::{Face, SizedCube};
use crate::solve::bits::{is_odd, members};
use crate::solve::check::pieces_of;

#[derive(Clone, Copy)]
struct PairingState {
    centres: (u32, u32),
    pairing: Pairing,
}

/// A bound that only makes sure that the search ends. Real reductions are far shorter.
const LONGEST_REDUCTION: usize = 50;

/// The search keeps only paths on which the wings could be paired with this many moves to spare,
/// until the last [`FREE_MOVES`]. Far more of those paths succeed, which saves nine tenths of the
/// time and costs under two moves.
const SPARE_MOVES: usize = 3;
const FREE_MOVES: usize = 4;

impl ReductionTables {
    /// A short whole reduction that begins with one of the `sorted` solutions of phase two.
    pub(super) fn solve_phase_three<'a>(
        &self,
        sorted: &[(&'a CycledCube, Vec<u8>)],
        should_stop: &dyn Fn() -> bool,
    ) -> Option<(&'a CycledCube, Vec<u8>)> {
        let starts: Option<Vec<PairingState>> = sorted
            .iter()
            .map(|(view, path)| self.state(view.after(path)))
            .collect();
        let starts = starts?;
        for total in 0..LONGEST_REDUCTION {
            for ((view, path), &start) in sorted.iter().zip(&starts) {
                let Some(left) = total.checked_sub(path.len()) else {
                    break;
                };
                let mut path = path.clone();
                if self.phase_three.distance(start.centres) <= left
                    && self.pair(start, left, &mut path)
                {
                    return Some((view, path));
                } else if should_stop() {
                    return None;
                }
            }
        }
        None
    }

    fn state(&self, mut cube: SizedCube) -> Option<PairingState> {
        if centres::is_on_its_side(&moves::centres().homes(&cube)) {
            use Face::{B, D, F, L, R, U};
            cube = cube.named_by(&[F, R, D, B, L, U]);
        }
        let wings = moves::wings().homes(&cube);
        let corners = pieces_of(&cube.skeleton(&Face::ALL)).ok()?;
        let is_swapped = corners.is_odd() != is_odd(&self.edges.order(&wings, self.edges.high));
        let homes = moves::centres().homes(&cube);
        Some(PairingState {
            centres: centres::phase_three_state(&self.phase_three, &homes, is_swapped)?,
            pairing: self.edges.pairing(&wings),
        })
    }

    /// Adds exactly `left` moves that end the phase to `path`, if it finds any. The centres must
    /// be within that many.
    fn pair(&self, state: PairingState, left: usize, path: &mut Vec<u8>) -> bool {
        let Some(left) = left.checked_sub(1) else {
            return state.pairing == PAIRED;
        };
        let rounds = &self.phase_three.first.neighbours(state.centres.0)[..PHASE_THREE_MOVES];
        let sides = &self.phase_three.second.neighbours(state.centres.1)[..PHASE_THREE_MOVES];
        let is_near = |mv: usize| self.phase_three.distance((rounds[mv], sides[mv])) <= left;
        let mut open: MoveSet = (0..PHASE_THREE_MOVES)
            .map(|mv| MoveSet::from(is_near(mv)) << mv)
            .sum();
        open &= self.phase_three.followers(path.last().copied());

        let pairings = self.edges.neighbours(state.pairing);
        if let Some(near) = self
            .edges
            .within(left.saturating_sub(SPARE_MOVES).max(left.min(FREE_MOVES)))
        {
            // With no branch on the answers, the reads of the filter overlap.
            open = members(open)
                .map(|mv| MoveSet::from(near.may_contain(pairings[mv])) << mv)
                .sum();
        }
        members(open).any(|mv| {
            let next = PairingState {
                centres: (rounds[mv], sides[mv]),
                pairing: pairings[mv],
            };
            path.push(mv as u8);
            let is_found = self.pair(next, left, path);
            path.truncate(path.len() - usize::from(!is_found));
            is_found
        })
    }
}
