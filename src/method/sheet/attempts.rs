//! Each time that a solver met a case.

use std::collections::HashMap;

use super::FEWEST_ATTEMPTS;
use crate::method::review::{AlgorithmKey, Purpose, StepMoves};
use crate::method::{Review, Solution};

/// An algorithm is meant to solve what it solves in so many hundredths of its uses. By luck, one
/// OLL in six leaves the corners in order.
const MEANT_PERCENT: usize = 80;

/// The parts of a solve that have a pace of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolvePart {
    Pair,
    /// OLL, or COLL or ZBLL in its place.
    Orientation,
    Permutation,
    /// Roux's CMLL.
    Corners,
}

pub struct CaseAttempt {
    pub part: SolvePart,
    /// The name of the step in which it came.
    pub step: &'static str,
    /// Every case that it solved, from the least to the most: OLL, COLL and ZBLL.
    pub cases: Vec<&'static str>,
    /// The index of the one that its solve alone suggests.
    likeliest: usize,
    pub moves: StepMoves,
    pub key: AlgorithmKey,
    /// Up to the first turn that is not of the top, and from there on.
    pub recognition_ms: u32,
    pub turning_ms: u32,
    /// How long the last layer took after it.
    pub rest_ms: u32,
    /// Whether its moves are for this case alone.
    pub is_plain: bool,
    pub is_fumbled: bool,
    pub has_two_looks: bool,
}

#[derive(Default)]
pub struct Attempts(Vec<CaseAttempt>);

impl CaseAttempt {
    pub const fn ms(&self) -> u32 {
        self.recognition_ms + self.turning_ms
    }
}

impl Attempts {
    pub fn add(&mut self, solution: &Solution, review: &Review, is_side_turn: &[bool]) {
        let (Some(footing), Some(times), Some(total_ms)) =
            (review.footing(), solution.times, review.total_ms())
        else {
            return;
        };
        for step in &review.steps {
            let (Some(case), Some(timing)) = (step.case, step.timing) else {
                continue;
            };
            let (part, cases, has_two_looks) = match &step.purpose {
                Purpose::LastLayer {
                    solved,
                    has_two_looks,
                } => match step.name {
                    "PLL" => (SolvePart::Permutation, solved.clone(), *has_two_looks),
                    "CMLL" => (SolvePart::Corners, solved.clone(), *has_two_looks),
                    _ => (SolvePart::Orientation, solved.clone(), *has_two_looks),
                },
                _ => (SolvePart::Pair, vec![case], false),
            };
            let first = step.moves.clone().find(|&at| is_side_turn[at]);
            let turning_ms = first
                .map_or(0, |at| timing.end_ms.saturating_sub(times[at]))
                .min(timing.ms());
            let moves = solution.moves_of(step, footing);
            self.0.push(CaseAttempt {
                part,
                step: step.name,
                likeliest: cases.iter().position(|&it| it == case).unwrap_or(0),
                cases,
                key: moves.key(),
                moves,
                recognition_ms: timing.ms() - turning_ms,
                turning_ms,
                rest_ms: if part == SolvePart::Orientation {
                    total_ms - timing.end_ms
                } else {
                    0
                },
                is_plain: step.technique.is_none() && !step.shares_a_turn,
                is_fumbled: solution.taken_back(step.moves.clone(), is_side_turn) > 0,
                has_two_looks,
            });
        }
    }

    pub(super) fn all(&self) -> &[CaseAttempt] {
        &self.0
    }

    /// The attempts of each case, oldest first. One solve cannot tell COLL from a lucky OLL, but
    /// many can: an algorithm that nearly always leaves the corners in order was chosen for that.
    pub(super) fn by_case(&self) -> HashMap<&'static str, Vec<&CaseAttempt>> {
        let mut uses: HashMap<(&str, &AlgorithmKey), Vec<usize>> = HashMap::new();
        for attempt in &self.0 {
            let of_algorithm = uses.entry((attempt.cases[0], &attempt.key)).or_default();
            of_algorithm.push(attempt.cases.len() - 1);
        }
        let reach = |levels: &Vec<usize>| {
            let count = |level| levels.iter().filter(|&&it| it >= level).count();
            let meant =
                (1..).take_while(|&level| 100 * count(level) >= MEANT_PERCENT * levels.len());
            (meant.count(), levels.len() >= FEWEST_ATTEMPTS)
        };
        let reaches: HashMap<_, _> = uses
            .iter()
            .map(|(&it, levels)| (it, reach(levels)))
            .collect();
        let mut by_case: HashMap<_, Vec<_>> = HashMap::new();
        for attempt in &self.0 {
            let level = match reaches[&(attempt.cases[0], &attempt.key)] {
                (level, true) => level.min(attempt.cases.len() - 1),
                (level, false) => level.min(attempt.likeliest),
            };
            by_case
                .entry(attempt.cases[level])
                .or_default()
                .push(attempt);
        }
        by_case
    }
}
