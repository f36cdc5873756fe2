//! What to change about a solve. Wrong advice is worse than none, so each kind needs a clear margin.

mod better_ways;
mod losses;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::{Review, Solution};
use crate::method::Library;
use crate::puzzle::Move;

const MOST_ADVICE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub kind: AdviceKind,
    /// The index of the step that it is about.
    pub step: usize,
    /// A plain sentence or two.
    pub text: String,
    /// A better way, from where the step began and as the cube was then held.
    pub moves: Option<Vec<Move>>,
    /// About how many turns there are to gain.
    gain: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum AdviceKind {
    Cross,
    Block,
    Pair,
    Looks,
    Pause,
    Rotations,
    Cancel,
}

impl Solution<'_> {
    /// The few things that would gain the most, in the order of the steps of this solution's
    /// `review`. `library` has the solver's own algorithms.
    pub fn advice(&self, review: &Review, library: &Library) -> Vec<Advice> {
        let Some(footing) = review.footing() else {
            return Vec::new();
        };
        let steps = 0..review.steps.len();
        let mut all =
            Vec::from_iter(steps.filter_map(|it| self.better_way(review, it, footing, library)));
        let is_explained = |pause: &Advice| {
            (all.iter()).any(|it| it.kind == AdviceKind::Looks && it.step == pause.step)
        };
        let pause = self.long_pause(review).filter(|it| !is_explained(it));
        let losses = [
            pause,
            self.needless_rotations(review, footing.base),
            self.cancelling(review),
        ];
        all.extend(losses.into_iter().flatten());
        all.sort_by_key(|it| Reverse(it.gain));
        all.truncate(MOST_ADVICE);
        all.sort_by_key(|it| it.step);
        all
    }
}
