//! The two-phase search. Phase one tries ever longer ways to orient the cube, and phase two tries
//! to finish each of them with the moves that are left.

use std::ops::ControlFlow::{self, Break, Continue};

use super::coordinate::{FINISH, ORIENT};
use super::permutation::{Permutation, TURN_COUNT, TURNS, Turn};
use super::phase::State;
use super::tables::{self, Tables, TurnSet, members};
use super::view::{self, SymmetrySet, View};
use crate::puzzle::Move;

/// Every position has a solution of this many face turns or fewer.
pub const GODS_NUMBER: usize = 20;

/// A higher limit would not make any search faster.
const HIGHEST_LIMIT: usize = 30;

/// Where solutions are sure to exist, another phase one is cheaper than a longer phase two.
const LONGEST_QUICK_FINISH: usize = 11;

/// About a tenth of a millisecond.
const NODES_BETWEEN_POLLS: u32 = 1024;

/// Stands for the face of the turn before the first.
const NO_FACE: usize = 6;

const ORIENT_AFTER: [TurnSet; 7] = turns_after(&ORIENT.turns);
const FINISH_AFTER: [TurnSet; 7] = turns_after(&FINISH.turns);

/// Phase one ends with a turn that phase two lacks, or a shorter phase one has covered it.
const LAST_OF_ORIENT: TurnSet = {
    let mut turns = (1 << TURN_COUNT) - 1;
    let mut index = 0;
    while index < FINISH.turns.len() {
        turns ^= 1 << FINISH.turns[index];
        index += 1;
    }
    turns
};

/// For each face, the turns worth making next: not the same face, and opposite faces in one order.
const fn turns_after(turns: &[Turn]) -> [TurnSet; 7] {
    let mut sets = [0; 7];
    let mut cell = 0;
    while cell < sets.len() * turns.len() {
        let (last, index) = (cell / turns.len(), cell % turns.len());
        let face = turns[index] as usize / 3;
        if last == NO_FACE || (face != last && face + 3 != last) {
            sets[last] |= 1 << index;
        }
        cell += 1;
    }
    sets
}

/// How a search ended.
pub enum Outcome {
    Found(Vec<Move>),
    /// It is proven that no solution is short enough.
    NoneExists,
    Stopped,
}

/// The first solution of at most `limit` moves. Unless `should_stop` ends the search, the outcome
/// depends on nothing but the position and the limit.
pub fn search(position: Permutation, limit: usize, should_stop: &dyn Fn() -> bool) -> Outcome {
    if position == Permutation::IDENTITY {
        return Outcome::Found(Vec::new());
    }
    let mut search = Search {
        orient: &tables::ORIENT,
        finish: &tables::FINISH,
        should_stop,
        nodes: 0,
        path: [0; HIGHEST_LIMIT],
        positions: [position; HIGHEST_LIMIT + 1],
        positions_known: 0,
        finish_limit: 0,
    };
    let limit = limit.min(HIGHEST_LIMIT);
    let views = View::all(position);
    let starts: Vec<_> = (views.iter())
        .map(|view| search.orient.phase.state(&ORIENT, &view.position))
        .collect();

    // A solution's last move belongs to phase two on that move's axis, so phase one can stop short.
    for length in 0..limit {
        search.finish_limit = match limit {
            GODS_NUMBER.. => LONGEST_QUICK_FINISH.min(limit - length),
            _ => limit - length,
        };
        for (view, &start) in views.iter().zip(&starts) {
            search.positions[0] = view.position;
            search.positions_known = 0;
            match search.orient(start, view.symmetries, 0, length) {
                Continue(()) => {}
                Break(End::Solved(length)) => {
                    return Outcome::Found(view.moves(&search.path[..length]));
                }
                Break(End::Stopped) => return Outcome::Stopped,
            }
        }
    }
    Outcome::NoneExists
}

enum End {
    /// The path solves the cube in this many turns.
    Solved(usize),
    Stopped,
}

struct Search<'a> {
    orient: &'static Tables<18, 2>,
    finish: &'static Tables<10, 3>,
    should_stop: &'a dyn Fn() -> bool,
    nodes: u32,
    path: [Turn; HIGHEST_LIMIT],
    /// The whole cube after each turn of the path, worked out only when phase two needs it.
    positions: [Permutation; HIGHEST_LIMIT + 1],
    /// How many turns of the path `positions` is right for.
    positions_known: usize,
    finish_limit: usize,
}

impl Search<'_> {
    /// Tries every way to orient `state`, which is `made` turns along the path, in `left` more.
    fn orient(
        &mut self,
        state: State<2>,
        symmetries: SymmetrySet,
        made: usize,
        left: usize,
    ) -> ControlFlow<End> {
        let tables = self.orient;
        if left == 0 {
            return if state == tables.goal {
                self.start_finish(made)
            } else {
                Continue(())
            };
        }
        self.poll()?;
        let mut turns = ORIENT_AFTER[self.last_face(made)];
        if left == 1 {
            turns &= LAST_OF_ORIENT;
        }
        if symmetries != 0 {
            turns &= !view::redundant_turns(symmetries);
        }
        let after = tables.phase.neighbours(state);
        for turn in members(tables.promising(state, turns, left - 1)) {
            self.path[made] = turn as Turn;
            self.positions_known = self.positions_known.min(made);
            self.orient(
                after(turn),
                view::kept_by(turn, symmetries),
                made + 1,
                left - 1,
            )?;
        }
        Continue(())
    }

    /// Looks for the shortest phase two within its limit, after `made` turns of phase one.
    fn start_finish(&mut self, made: usize) -> ControlFlow<End> {
        for at in self.positions_known..made {
            self.positions[at + 1] = self.positions[at].then(&TURNS[usize::from(self.path[at])]);
        }
        self.positions_known = made;
        let state = self.finish.phase.state(&FINISH, &self.positions[made]);
        if !self.finish.may_be_within(state, self.finish_limit) {
            return Continue(());
        }

        // Nearly all attempts fail, so the longest is tried first. A success may have wandered.
        let Break(End::Solved(mut length)) = self.finish(state, made, self.finish_limit) else {
            return self.poll();
        };
        let mut best = self.path;
        while length > made
            && let Break(End::Solved(shorter)) = self.finish(state, made, length - made - 1)
        {
            (length, best) = (shorter, self.path);
        }
        self.path = best;
        Break(End::Solved(length))
    }

    /// Tries every way to solve `state`, which is `made` turns along the path, in `left` or fewer.
    fn finish(&mut self, state: State<3>, made: usize, left: usize) -> ControlFlow<End> {
        let tables = self.finish;
        if state == tables.goal {
            return Break(End::Solved(made));
        }
        if left == 0 {
            return Continue(());
        }
        self.poll()?;
        let turns = FINISH_AFTER[self.last_face(made)];
        let after = tables.phase.neighbours(state);
        for index in members(tables.promising(state, turns, left - 1)) {
            self.path[made] = FINISH.turns[index];
            self.finish(after(index), made + 1, left - 1)?;
        }
        Continue(())
    }

    fn last_face(&self, made: usize) -> usize {
        made.checked_sub(1)
            .map_or(NO_FACE, |last| usize::from(self.path[last] / 3))
    }

    /// Now and then asks whether to stop. After a yes, every later poll asks again.
    #[inline]
    fn poll(&mut self) -> ControlFlow<End> {
        if self.nodes < NODES_BETWEEN_POLLS {
            self.nodes += 1;
        } else if (self.should_stop)() {
            return Break(End::Stopped);
        } else {
            self.nodes = 0;
        }
        Continue(())
    }
}
