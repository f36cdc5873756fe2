//! The steps of a solve, which follow from its scramble and its moves alone.

mod advice;
mod layers;
mod roux;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::pattern::{Stickers, wrong};
use crate::language::{tr, translate};
use crate::puzzle::{Axis, Cube, Face, Layer, Move, Orientation, Puzzle, PuzzleMove};
pub use advice::Advice;

/// A longer list of moves is not reviewed, since no method needs so many.
const LONGEST_SOLVE: usize = 5000;

/// What is reviewed.
#[derive(Clone, Copy, Debug)]
pub struct Solution<'a> {
    /// A position that moves have led to from solved.
    pub scrambled: Cube,
    pub moves: &'a [Move],
    /// The milliseconds at each move.
    pub times: Option<&'a [u32]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Method {
    #[strum(to_string = "CFOP")]
    Cfop,
    Roux,
    #[strum(to_string = "ZZ")]
    Zz,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub is_solved: bool,
    /// With none there are no steps.
    pub method: Option<Method>,
    /// The colour that was built on, as the face where it began.
    pub base: Option<Face>,
    pub steps: Vec<ReviewStep>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewStep {
    /// The English name, which scripts know. [`label`](Self::label) is the one to show.
    pub name: &'static str,
    /// Its place among the solve's moves. It is empty for a skip.
    pub moves: Range<usize>,
    /// Its moves without the rotations.
    pub turns: usize,
    /// The name of the case that it began with.
    pub case: Option<&'static str>,
    pub timing: Option<Timing>,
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

impl Method {
    pub fn label(self) -> String {
        translate(&self.to_string())
    }
}

impl ReviewStep {
    pub fn label(&self) -> String {
        translate(self.name)
    }
}

impl Timing {
    pub const fn ms(self) -> u32 {
        self.look_ms + self.turning_ms
    }
}

/// The position before each move and after the last, held with the centres at home, so that
/// neither rotations nor wide moves disturb a pattern.
struct Replay {
    cubes: Vec<Cube>,
    wrong: Vec<Stickers>,
    /// How many turns lead to each.
    turns: Vec<usize>,
    /// The positions after which the cube is rotated about `y`.
    y_rotations: Vec<usize>,
}

/// A step as a method finds it.
struct StepEnd {
    name: &'static str,
    /// How many moves have been made when it is complete.
    end: usize,
    case: Option<&'static str>,
}

struct Detection {
    method: Method,
    base: Face,
    ends: Vec<StepEnd>,
}

impl Replay {
    fn new(solution: &Solution) -> Self {
        let (mut cube, mut turns) = (solution.scrambled, vec![0]);
        let at_home = |cube: &Cube| Orientation::with_centres_home(cube).rotated(cube);
        let mut cubes = vec![at_home(&cube)];
        for &mv in solution.moves {
            cube.apply(mv);
            cubes.push(at_home(&cube));
            turns.push(turns[turns.len() - 1] + usize::from(!mv.is_rotation()));
        }
        Self {
            wrong: cubes.iter().map(wrong).collect(),
            cubes,
            turns,
            y_rotations: (0..solution.moves.len())
                .filter(|&at| solution.moves[at].layer() == Layer::Whole(Axis::Y))
                .collect(),
        }
    }

    const fn end(&self) -> usize {
        self.cubes.len() - 1
    }

    /// The first position from `start` on that passes `test`. The solved end passes every test.
    fn first(&self, start: usize, test: impl Fn(usize) -> bool) -> usize {
        (start..self.end())
            .find(|&at| test(at))
            .unwrap_or(self.end())
    }

    fn first_with(&self, start: usize, pattern: Stickers) -> usize {
        self.first(start, |at| self.wrong[at] & pattern == 0)
    }

    /// Whether the position `at` comes within the first so many hundredths of the turns.
    fn is_within(&self, at: usize, percent: usize) -> bool {
        self.turns[at] * 100 <= self.turns[self.end()] * percent
    }
}

impl Solution<'_> {
    fn is_solved(&self) -> bool {
        self.scrambled.after(self.moves.iter().copied()).is_solved()
    }

    /// How many moves complete the cross, the first two layers and OLL, if the cube ends solved.
    /// They are the ends of a review's steps for CFOP, but no case is looked up, so it is quick.
    pub fn phase_ends(&self) -> Option<[usize; 3]> {
        self.is_solved()
            .then(|| layers::phase_ends(&Replay::new(self)))?
    }

    pub fn review(&self) -> Review {
        let is_solved = self.is_solved();
        let is_solve =
            is_solved && !self.scrambled.is_solved() && self.moves.len() <= LONGEST_SOLVE;
        let replay = is_solve.then(|| Replay::new(self));
        let detected =
            replay.and_then(|replay| layers::detect(&replay).or_else(|| roux::detect(&replay)));
        Review {
            is_solved,
            method: detected.as_ref().map(|it| it.method),
            base: detected.as_ref().map(|it| it.base),
            steps: detected.map(|it| self.steps(it.ends)).unwrap_or_default(),
        }
    }

    fn steps(&self, mut ends: Vec<StepEnd>) -> Vec<ReviewStep> {
        // Rotations after the last turn go to the step of that turn, so that a skipped step stays
        // empty.
        let last_turn = self
            .moves
            .iter()
            .rposition(|mv| !mv.is_rotation())
            .unwrap_or(0);
        for step_end in ends.iter_mut().filter(|it| it.end > last_turn) {
            step_end.end = self.moves.len();
        }
        let times = self.times.filter(|it| it.len() == self.moves.len());
        let (mut start, mut start_ms) = (0, 0);
        let step = |StepEnd { name, end, case }| {
            let moves = std::mem::replace(&mut start, end)..end;
            let turns = || moves.clone().filter(|&at| !self.moves[at].is_rotation());
            let timing = times.map(|times| {
                let first_ms = turns().next().map_or(0, |at| times[at]).max(start_ms);
                let end_ms = turns().next_back().map_or(0, |at| times[at]).max(first_ms);
                let look_ms = first_ms - std::mem::replace(&mut start_ms, end_ms);
                Timing {
                    end_ms,
                    look_ms,
                    turning_ms: end_ms - first_ms,
                }
            });
            let turns = turns().count();
            ReviewStep {
                name,
                case: case.filter(|_| turns > 0),
                moves,
                turns,
                timing,
            }
        };
        ends.into_iter().map(step).collect()
    }
}

impl Review {
    /// Why there are no steps, if there are none.
    pub fn why_empty(&self) -> Option<String> {
        match (self.is_solved, self.method) {
            (false, _) => Some(tr!("These moves do not solve the scramble.")),
            (true, None) => Some(tr!("This solve does not follow CFOP, Roux or ZZ.")),
            (true, Some(_)) => None,
        }
    }
}
