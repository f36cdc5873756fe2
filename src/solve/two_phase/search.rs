//! The two-phase search. Phase one tries ever longer ways to orient the cube, and phase two tries
//! to finish each of them with the moves that are left.

use std::ops::ControlFlow::{self, Break, Continue};

use super::coordinate::{FINISH, ORIENT};
use super::opening::Opening;
use super::permutation::{Permutation, TURN_COUNT};
use super::tables;
use super::turns::{LONGEST_LIST, TurnList, TurnSet};
use super::view::View;
use super::walk::Walk;
use crate::puzzle::Move;

/// Every position has a solution of this many face turns or fewer.
const GODS_NUMBER: usize = 20;

/// Where solutions are sure to exist, another phase one is cheaper than a longer phase two.
const LONGEST_QUICK_FINISH: usize = 11;

/// Under this limit a search is likely to end in a proof, which pre-moves would only slow.
const LOWEST_LIMIT_FOR_PRE_MOVES: usize = 16;

/// Openings make the turns that no filter can judge, and leave at most so many to the walk.
const LONGEST_WALK: usize = 9;

/// A new opening costs more than a turn of the walk, and pays only with so many turns to follow.
const SHORTEST_WALK_AFTER_PRE_MOVES: usize = 8;

const OPENINGS_AT_ONCE: usize = 64;

/// Under a millisecond.
const BATCHES_BETWEEN_POLLS: u32 = 64;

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
        // A higher limit would not make any search faster.
        limit: limit.min(LONGEST_LIST),
        orient: Walk::new(&tables::ORIENT, LAST_OF_ORIENT),
        finish: Walk::new(&tables::FINISH, !0),
        openings: Vec::with_capacity(OPENINGS_AT_ONCE),
        oriented: Vec::new(),
        should_stop,
        batches: 0,
    };
    let views = View::all(position);
    // A solution's last move belongs to phase two on that move's axis, so phase one can stop short.
    (0..search.limit)
        .try_for_each(|length| search.try_length(&views, length))
        .break_value()
        .unwrap_or(Outcome::NoneExists)
}

struct Search<'a> {
    limit: usize,
    orient: Walk<18, 2>,
    finish: Walk<10, 3>,
    /// Waiting for phase one.
    openings: Vec<Opening<'a>>,
    /// Waiting for phase two.
    oriented: Vec<Opening<'a>>,
    should_stop: &'a dyn Fn() -> bool,
    batches: u32,
}

impl<'a> Search<'a> {
    /// Tries the solutions in which the pre-moves and phase one have `length` turns together.
    fn try_length(&mut self, views: &'a [View], length: usize) -> ControlFlow<Outcome> {
        let finish_limit = match self.limit {
            GODS_NUMBER.. => LONGEST_QUICK_FINISH.min(self.limit - length),
            _ => self.limit - length,
        };
        let most_pre_moves = match self.limit {
            LOWEST_LIMIT_FOR_PRE_MOVES.. => length.saturating_sub(SHORTEST_WALK_AFTER_PRE_MOVES),
            _ => 0,
        };
        for pre_moves in 0..=most_pre_moves {
            let walk = LONGEST_WALK.min(length - pre_moves);
            for view in views {
                Opening::new(view).extend(
                    pre_moves,
                    length - pre_moves - walk,
                    &mut |opening| {
                        self.openings.push(*opening);
                        match self.openings.len() {
                            OPENINGS_AT_ONCE => self.orient(walk, finish_limit),
                            _ => Continue(()),
                        }
                    },
                )?;
            }
            self.orient(walk, finish_limit)?;
        }
        Continue(())
    }

    /// Tries every way to orient the waiting openings in exactly `length` more turns.
    fn orient(&mut self, length: usize, finish_limit: usize) -> ControlFlow<Outcome> {
        let phase = &tables::ORIENT.phase;
        let root = |it: &Opening| (phase.state(&ORIENT, &it.position), it.turns.last_or_none());
        self.orient.start(self.openings.iter().map(root), length);
        loop {
            if self.orient.depth() == length {
                for (root, turns) in self.orient.arrivals() {
                    let mut oriented = self.openings[root];
                    oriented.make(&turns);
                    self.oriented.push(oriented);
                    self.oriented.extend(oriented.twin());
                }
                self.finish(finish_limit)?;
            }
            self.poll()?;
            if !self.orient.advance() {
                self.openings.clear();
                return Continue(());
            }
        }
    }

    /// Ends the search if `limit` turns of phase two solve any of the oriented cubes.
    fn finish(&mut self, limit: usize) -> ControlFlow<Outcome> {
        // Nearly all attempts fail, so the longest is tried first. A success may have wandered.
        let Some((mut oriented, mut turns)) = self.any_finish(limit)? else {
            self.oriented.clear();
            return Continue(());
        };
        while let Some(limit) = turns.len().checked_sub(1)
            && let Some(shorter) = self.any_finish(limit)?
        {
            (oriented, turns) = shorter;
        }
        Break(Outcome::Found(self.oriented[oriented].solution(&turns)))
    }

    fn any_finish(&mut self, limit: usize) -> ControlFlow<Outcome, Option<(usize, TurnList)>> {
        let phase = &tables::FINISH.phase;
        let root = |it: &Opening| (phase.state(&FINISH, &it.position), it.turns.last_or_none());
        self.finish.start(self.oriented.iter().map(root), limit);
        loop {
            let arrival = self.finish.arrivals().next();
            if arrival.is_some() || !self.finish.advance() {
                return Continue(arrival);
            }
            self.poll()?;
        }
    }

    /// Now and then asks whether to stop.
    fn poll(&mut self) -> ControlFlow<Outcome> {
        self.batches = (self.batches + 1) % BATCHES_BETWEEN_POLLS;
        if self.batches == 0 && (self.should_stop)() {
            return Break(Outcome::Stopped);
        }
        Continue(())
    }
}
