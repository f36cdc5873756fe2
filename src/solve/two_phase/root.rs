//! The roots from which phase one searches.
//!
//! A cube that `A B` solves is, after `B` is put before its scramble, one that `A` solves. So a few
//! *pre-moves* make a new cube to try, whose solution ends with them. They cost as much as turns of
//! phase one and are not far behind in number, which multiplies the short solutions in reach.

use std::ops::ControlFlow::{self, Continue};

use super::coordinate::ORIENT;
use super::permutation::{FaceTurn, Permutation, TURN_COUNT, TURNS};
use super::turns::{TurnList, TurnSet, followers};
use super::view::{self, SearchView, SymmetrySet};
use crate::puzzle::{Face, Move};
use crate::solve::bits::members;

const FOLLOWERS: [TurnSet; TURN_COUNT + 1] = followers(&ORIENT.turns);

/// The pre-move next to phase two is one that phase two lacks. Only the clockwise ones are needed:
/// see [`Root::twin`].
const INNERMOST_PRE_MOVES: TurnSet =
    clockwise(Face::R) | clockwise(Face::F) | clockwise(Face::L) | clockwise(Face::B);

const fn clockwise(face: Face) -> TurnSet {
    1 << (3 * face as usize)
}

/// A view of the cube, with some pre-moves and the first turns of phase one made.
#[derive(Clone, Copy)]
pub struct Root<'a> {
    view: &'a SearchView,
    pub position: Permutation,
    /// From the solution's last turn backwards.
    pre_moves: TurnList,
    pub turns: TurnList,
    symmetries: SymmetrySet,
}

impl<'a> Root<'a> {
    pub fn new(view: &'a SearchView) -> Self {
        Self {
            view,
            position: view.position,
            pre_moves: TurnList::default(),
            turns: TurnList::default(),
            symmetries: view.symmetries,
        }
    }

    /// Visits each way to add so many pre-moves and turns, but for rotations and reflections.
    pub fn extend<End>(
        &self,
        pre_moves: usize,
        turns: usize,
        visit: &mut impl FnMut(&Self) -> ControlFlow<End>,
    ) -> ControlFlow<End> {
        let followers = |list: TurnList| FOLLOWERS[usize::from(list.last_or_none())];
        let choices = match (pre_moves, turns) {
            (0, 0) => return visit(self),
            (0, _) => followers(self.turns),
            (1, _) => followers(self.pre_moves) & INNERMOST_PRE_MOVES,
            _ => followers(self.pre_moves),
        };
        for turn in members(choices & !view::redundant_turns(self.symmetries)) {
            // A pre-move that gives the same cube as that turn would is covered by the turn.
            if pre_moves > 0 && self.position.looks_like(&self.position, &TURNS[turn]) {
                continue;
            }
            let mut next = *self;
            next.symmetries = view::kept_by(turn, self.symmetries);
            if pre_moves > 0 {
                next.position = TURNS[turn].then(&self.position);
                next.pre_moves.push(turn as FaceTurn);
                next.extend(pre_moves - 1, turns, visit)?;
            } else {
                next.make(&[turn as FaceTurn]);
                next.extend(0, turns - 1, visit)?;
            }
        }
        Continue(())
    }

    pub fn make(&mut self, turns: &[FaceTurn]) {
        self.position.turn(turns);
        self.turns.extend(turns);
    }

    /// The same with its innermost pre-move anticlockwise. The two differ by a half turn, which
    /// phase one cannot see, so every way to orient one orients the other for free.
    pub fn twin(&self) -> Option<Self> {
        let (&clockwise, outer) = self.pre_moves.split_last()?;
        let mut twin = *self;
        twin.position = TURNS[usize::from(clockwise) + 1].then(&self.position);
        twin.pre_moves = TurnList::default();
        twin.pre_moves.extend(outer);
        twin.pre_moves.push(clockwise + 2);
        Some(twin)
    }

    /// The moves that solve the original cube, given the turns that solve this position.
    pub fn solution(&self, finish: &[FaceTurn]) -> Vec<Move> {
        let mut ending = self.pre_moves;
        ending.reverse();
        self.view.moves(&[&self.turns, finish, &ending].concat())
    }
}
