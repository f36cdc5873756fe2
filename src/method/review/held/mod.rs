//! Moves as the hands made them. A smart cube reports only faces, by their centres, so the grip,
//! the slices and the wide moves must be inferred.

mod habits;
mod likeliest;
mod strokes;
#[cfg(test)]
mod tests;

use super::written::merged;
use super::{Review, ReviewStep, Solution};
use crate::method::WrittenMove;
use crate::puzzle::Face::{D, L};
use crate::puzzle::{Cube, Face, Layer, Move, Orientation, Puzzle, PuzzleMove, geometry};
use likeliest::{Stretch, likeliest};
pub(in crate::method) use strokes::{Stroke, strokes};

/// What tells which way up a solver holds the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footing {
    /// The colour on the bottom.
    pub base: Face,
    /// The colour of Roux's first block. Its centres say nothing, since the slice is free.
    pub left: Option<Face>,
    /// Whether the method does without rotations about `y`.
    pub keeps_front: bool,
}

impl Footing {
    pub const fn on(base: Face) -> Self {
        Self {
            base,
            left: None,
            keeps_front: false,
        }
    }

    pub fn is_upright(self, held: &Cube) -> bool {
        let color = |face, row, column| held.stickers()[geometry::sticker(face, row, column)];
        match self.left {
            None => held.centre(D) == self.base,
            Some(left) => {
                [held.centre(L), color(L, 2, 1), color(D, 1, 0)] == [left, left, self.base]
            }
        }
    }

    /// The nearest way to hold `held` upright.
    pub fn upright(self, held: &Cube) -> &'static Orientation {
        let all = Orientation::all();
        let found = all.iter().find(|hold| self.is_upright(&hold.rotated(held)));
        found.unwrap_or(&all[0])
    }

    /// `held` with the slice beside Roux's first block turned until its centres match the block.
    pub fn with_centres_aligned(self, held: &Cube) -> Cube {
        let Some(side) = self.left.and_then(|left| held.face_with(left)) else {
            return *held;
        };
        let bottom = self.upright(held).brings(D);
        let mut turned = Layer::Slice(side.axis())
            .turns()
            .into_iter()
            .map(|turn| held.after(turn));
        turned
            .find(|cube| cube.centre(bottom) == self.base)
            .unwrap_or(*held)
    }
}

/// The likeliest way to make `moves` on `held`, from the rotations into its grip to those that
/// bring the cube upright again.
pub(super) fn respelled(held: &Cube, moves: &[Move], footing: Footing) -> Vec<Move> {
    let stretch = Stretch {
        strokes: strokes(held, moves, 0..moves.len()),
        end: held.after(moves.iter().copied()),
    };
    let written = likeliest(held, &[stretch], footing).concat();
    merged(&Vec::from_iter(written.iter().map(|written| written.mv)))
}

/// Whether `moves` have what no smart cube reports: a wide move, or a rotation after a turn.
pub(super) fn shows_grip(moves: &[Move]) -> bool {
    let mut turning = moves.iter().skip_while(|mv| mv.is_rotation());
    turning.any(|mv| matches!(mv.layer(), Layer::Wide(_) | Layer::Whole(_)))
}

/// A smart cube's solve in the moves that its solver most likely made.
pub struct HeldSolve {
    pub moves: Vec<Move>,
    pub times: Option<Vec<u32>>,
}

impl Solution<'_> {
    /// Whether the first step is finished with its colour on the bottom.
    pub fn is_upright(&self, review: &Review) -> bool {
        let first = review.steps.first().zip(review.footing());
        first.is_some_and(|(step, footing)| footing.is_upright(&self.position(step.moves.end)))
    }

    /// The likeliest moves of each step, unless a person wrote the solve.
    fn inferred(&self, review: &Review) -> Option<Vec<Vec<WrittenMove>>> {
        if shows_grip(self.moves) || !self.comments.is_empty() && self.is_upright(review) {
            return None;
        }
        let mut held = self.scrambled;
        let stretch = |step: &ReviewStep| {
            let strokes = strokes(&held, self.moves, step.moves.clone());
            held = held.after(self.moves[step.moves.clone()].iter().copied());
            Stretch { strokes, end: held }
        };
        let stretches = Vec::from_iter(review.steps.iter().map(stretch));
        let mut steps = likeliest(&self.scrambled, &stretches, review.footing()?);
        // Nobody rotates a cube that is solved.
        if let Some(last) = steps.iter_mut().rfind(|moves| !moves.is_empty()) {
            while last.pop_if(|written| written.mv.is_rotation()).is_some() {}
        }
        Some(steps)
    }

    /// The moves of each step of `review`, as its solver would write them.
    pub fn as_held(&self, review: &Review) -> Vec<Vec<Move>> {
        let Some(steps) = self.inferred(review) else {
            return review.steps.iter().map(ReviewStep::written_moves).collect();
        };
        let moves = |step: &Vec<WrittenMove>| Vec::from_iter(step.iter().map(|written| written.mv));
        steps.iter().map(|step| merged(&moves(step))).collect()
    }

    /// The whole solve in such moves, with those that cancel. There is none if a person wrote it.
    pub fn held_solve(&self, review: &Review) -> Option<HeldSolve> {
        let steps = self.inferred(review)?;
        let times_of = |(moves, step): (&Vec<WrittenMove>, &ReviewStep), times: &[u32]| {
            let mut all = Vec::from_iter(moves.iter().map(|written| times[written.first]));
            // The step's last move may stand for several, and the step ends with the last of them.
            let last = moves.iter().rposition(|written| !written.mv.is_rotation());
            if let Some((last, timing)) = last.zip(step.timing) {
                all[last..].fill(timing.end_ms);
            }
            all
        };
        let with_steps = || steps.iter().zip(&review.steps);
        let solve = HeldSolve {
            moves: steps.iter().flatten().map(|written| written.mv).collect(),
            times: (self.times).map(|times| {
                with_steps()
                    .flat_map(|step| times_of(step, times))
                    .collect()
            }),
        };
        let method = Solution::new(self.scrambled, &solve.moves).review().method;
        (method == review.method).then_some(solve)
    }
}
