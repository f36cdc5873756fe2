//! The steps of a solve, which follow from its scramble and its moves, helped by any comments.

mod advice;
mod algorithm;
mod comments;
mod detect;
mod held;
mod last_layer;
mod last_six_edges;
mod layers;
mod pairs;
mod replay;
mod roux;
#[cfg(test)]
pub(super) mod tests;
mod written;
mod zz;

use std::ops::Range;

use crate::engine::Method;
use crate::language::{tr, translate};
use crate::puzzle::{Cube, Face, Move, Puzzle, PuzzleMove, count_turns};
pub use advice::Advice;
pub(super) use algorithm::{AlgorithmKey, StepMoves};
pub use comments::Comment;
pub(super) use held::{Footing, Stroke, strokes};
use replay::Timeline;
pub use written::WrittenMove;

/// A longer list of moves is not reviewed, since no method needs so many.
pub const LONGEST_SOLVE: usize = 5000;

/// What is reviewed.
#[derive(Clone, Copy, Debug)]
pub struct Solution<'a> {
    /// A position that moves have led to from solved.
    scrambled: Cube,
    pub(super) moves: &'a [Move],
    /// The milliseconds at each move.
    pub(super) times: Option<&'a [u32]>,
    comments: &'a [Comment],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    pub is_solved: bool,
    /// With none there are no steps.
    pub method: Option<Method>,
    /// The colour that was built on, as the face where it began.
    pub base: Option<Face>,
    /// The colour of Roux's first block.
    left: Option<Face>,
    pub steps: Vec<ReviewStep>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewStep {
    /// The English name, which scripts know. [`label`](Self::label) is the one to show.
    pub name: &'static str,
    /// Its place among the solve's moves. It is empty for a skip.
    pub moves: Range<usize>,
    /// Those moves as a person writes them.
    pub written: Vec<WrittenMove>,
    /// The name of its case. For a pair from another slot, it is the case once that was free.
    pub case: Option<&'static str>,
    pub technique: Option<Technique>,
    pub timing: Option<Timing>,
    /// The smaller steps that make it up. Only the last six edges have any.
    pub parts: Vec<ReviewStep>,
    pub(super) purpose: Purpose,
    /// Whether a turn at either end also belongs to another step, as `R2` can.
    pub(super) shares_a_turn: bool,
}

/// What a step is for, with what the advice and the report need to know of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    Cross,
    FirstBlock,
    Pair {
        /// The colours at the front and the right, with its slot at front right.
        slot: [Face; 2],
        /// How many other things it did: pieces of other pairs, and the top's edges and corners.
        extras: usize,
    },
    LastLayer {
        /// Every case that the moves solved, from the least to the most: OLL, COLL and ZBLL.
        solved: Vec<&'static str>,
        /// Whether a pause or a comment shows that it was done in two parts.
        has_two_looks: bool,
    },
    #[default]
    Other,
}

/// What is unusual about a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    XCross,
    PseudoCross,
    UnfinishedCross,
    FinishesCross,
    PseudoSlot,
    Keyhole,
    FromAnotherSlot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    /// When the step was complete.
    pub end_ms: u32,
    /// The pause before its first turn.
    pub look_ms: u32,
    /// From its first turn to its last.
    pub turning_ms: u32,
}

impl Technique {
    pub fn label(self) -> String {
        match self {
            Self::XCross => tr!("x-cross"),
            Self::PseudoCross => tr!("pseudo-cross"),
            Self::UnfinishedCross => tr!("finished later"),
            Self::FinishesCross => tr!("finishes the cross"),
            Self::PseudoSlot => tr!("pseudo-slot"),
            Self::Keyhole => tr!("keyhole"),
            Self::FromAnotherSlot => tr!("from another slot"),
        }
    }
}

impl ReviewStep {
    pub fn label(&self) -> String {
        translate(self.name)
    }

    /// The step and then its parts, each with its label for a table.
    pub fn rows(&self) -> impl Iterator<Item = (&Self, String)> {
        let parts = self
            .parts
            .iter()
            .map(|part| (part, format!("  {}", part.label())));
        [(self, self.label())].into_iter().chain(parts)
    }

    pub fn written_moves(&self) -> Vec<Move> {
        self.written.iter().map(|it| it.mv).collect()
    }

    /// Its written moves without the rotations.
    pub fn turns(&self) -> usize {
        count_turns(self.written.iter().map(|written| written.mv))
    }
}

impl Timing {
    pub const fn ms(self) -> u32 {
        self.look_ms + self.turning_ms
    }
}

impl<'a> Solution<'a> {
    pub const fn new(scrambled: Cube, moves: &'a [Move]) -> Self {
        Self {
            scrambled,
            moves,
            times: None,
            comments: &[],
        }
    }

    /// The same solve with the milliseconds at each move. They count only if every move has one.
    #[must_use]
    pub fn with_times(self, times: Option<&'a [u32]>) -> Self {
        let times = times.filter(|it| it.len() == self.moves.len());
        Self { times, ..self }
    }

    #[must_use]
    pub const fn with_comments(self, comments: &'a [Comment]) -> Self {
        Self { comments, ..self }
    }

    /// The cube as it is held after `count` moves.
    pub(super) fn position(&self, count: usize) -> Cube {
        self.scrambled.after(self.moves[..count].iter().copied())
    }

    /// The comment on the move at `index`.
    fn comment_on(&self, index: usize) -> Option<&'a Comment> {
        self.comments
            .iter()
            .find(|comment| comment.moves.contains(&index))
    }

    fn is_solved(&self) -> bool {
        self.position(self.moves.len()).is_solved()
    }

    /// How many moves complete the cross, the first two layers and OLL, if the cube ends solved.
    /// They are the ends of a review's steps for CFOP, but no case is looked up, so it is quick.
    pub fn phase_ends(&self) -> Option<[usize; 3]> {
        self.is_solved()
            .then(|| detect::phase_ends(&Timeline::new(self)))?
    }

    pub fn review(&self) -> Review {
        let is_solved = self.is_solved();
        let is_solve =
            is_solved && !self.scrambled.is_solved() && self.moves.len() <= LONGEST_SOLVE;
        let detected = is_solve.then(|| detect::detect(&Timeline::new(self)));
        let mut review = detected.flatten().unwrap_or_default();
        self.complete(&mut review.steps, 0, 0);
        Review {
            is_solved,
            ..review
        }
    }

    /// Gives the steps that a method found their written moves and their times. They begin at the
    /// move `start`.
    fn complete(&self, steps: &mut [ReviewStep], mut start: usize, mut start_ms: u32) {
        let last_turn = self.moves.iter().rposition(|mv| !mv.is_rotation());
        for step in steps {
            // Rotations after the last turn go to the step of that turn, so that a skipped step
            // stays empty.
            let end = match Some(step.moves.end) > last_turn {
                true => self.moves.len(),
                false => step.moves.end,
            };
            self.complete(&mut step.parts, start, start_ms);
            step.moves = std::mem::replace(&mut start, end)..end;
            step.written = written::merge(self.moves, step.moves.clone());
            let turns = || (step.moves.clone()).filter(|&at| !self.moves[at].is_rotation());
            step.timing = self.times.map(|times| {
                let first_ms = turns().next().map_or(0, |at| times[at]).max(start_ms);
                let end_ms = turns().next_back().map_or(0, |at| times[at]).max(first_ms);
                Timing {
                    end_ms,
                    look_ms: first_ms - std::mem::replace(&mut start_ms, end_ms),
                    turning_ms: end_ms - first_ms,
                }
            });
            if turns().next().is_none() {
                (step.case, step.technique) = (None, None);
            }
        }
    }

    /// The rotations that bring the cube upright after `count` moves, and the cube after them.
    fn upright_at(&self, count: usize, footing: Footing) -> (&'static [Move], Cube) {
        let held = self.position(count);
        let orientation = footing.upright(&held);
        (&orientation.rotations, orientation.rotated(&held))
    }
}

impl Review {
    const fn of(method: Method, base: Face, steps: Vec<ReviewStep>) -> Self {
        Self {
            is_solved: true,
            method: Some(method),
            base: Some(base),
            left: None,
            steps,
        }
    }

    pub(super) fn footing(&self) -> Option<Footing> {
        Some(Footing {
            base: self.base?,
            left: self.left,
            keeps_front: self.method != Some(Method::Cfop),
        })
    }

    /// Why there are no steps, if there are none.
    pub fn why_empty(&self) -> Option<String> {
        match (self.is_solved, self.method) {
            (false, _) => Some(tr!("These moves do not solve the scramble.")),
            (true, None) => Some(tr!("This solve does not follow CFOP, Roux or ZZ.")),
            (true, Some(_)) => None,
        }
    }

    pub fn turns(&self) -> usize {
        self.steps.iter().map(ReviewStep::turns).sum()
    }

    /// When the last turn was made, if the moves have times.
    pub fn total_ms(&self) -> Option<u32> {
        Some(self.steps.last()?.timing?.end_ms)
    }

    pub fn turns_per_second(&self) -> Option<f64> {
        let ms = self.total_ms().filter(|&ms| ms > 0)?;
        Some(self.turns() as f64 * 1000.0 / f64::from(ms))
    }
}
