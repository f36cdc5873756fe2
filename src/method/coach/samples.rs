//! What the coach measures in each step of each solve, and what is typical of a solver.

use super::usual::Usual;
use crate::method::review::{Stroke, strokes};
use crate::method::sheet::median_of;
use crate::method::{Method, Review, ReviewStep, Solution};
use crate::puzzle::Puzzle;

/// The standard error of a median is about so many median deviations, over the root of the count.
const ERROR_OF_A_MEDIAN: f64 = 1.86;

/// One step of one solve.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub date: i64,
    pub ms: u32,
    /// Until its first turn.
    pub pause_ms: u32,
    /// Until its first turn that is not of the top, with the number of those before it.
    lead_ms: u32,
    lead_strokes: usize,
    /// The number of strokes after that one, and the time between them. A stroke's own time is left
    /// out, since it depends on how a cube logs half turns and slices.
    rest_strokes: usize,
    gaps_ms: u32,
    /// With those that cancel, and with a slice as one.
    pub turns: usize,
    /// Whether it was neither skipped nor joined with another step.
    is_plain: bool,
}

impl Sample {
    /// One for each step of a review that has times.
    pub fn of_steps(
        solution: &Solution,
        review: &Review,
        is_side_turn: &[bool],
        date: i64,
    ) -> Vec<Self> {
        let (times, mut held) = (solution.times.unwrap_or_default(), solution.position(0));
        let mut samples = Vec::with_capacity(review.steps.len());
        for (index, step) in review.steps.iter().enumerate() {
            let strokes = strokes(&held, solution.moves, step.moves.clone());
            held = held.after(solution.moves[step.moves.clone()].iter().copied());
            let timing = step.timing.unwrap_or_default();
            // People turn the top while they look for a case.
            let looks_on = |at: usize| step.case.is_some() && !is_side_turn[at];
            let lead = strokes
                .iter()
                .take_while(|stroke| looks_on(stroke.moves.start))
                .count();
            let first = strokes.get(lead);
            let rest_ms = first.map_or(0, |first| {
                timing.end_ms.saturating_sub(times[first.moves.start])
            });
            let gap_ms = |two: &[Stroke]| {
                times[two[1].moves.start].saturating_sub(times[two[0].moves.end - 1])
            };
            // The pause before a later part is that part's own, and no sign of slow hands.
            let later_parts = || {
                step.parts
                    .iter()
                    .filter(|part| part.moves.start > step.moves.start)
            };
            let is_within_part =
                |two: &&[Stroke]| later_parts().all(|part| part.moves.start != two[1].moves.start);
            let (all_gaps, gaps) = (
                strokes[lead..].windows(2),
                strokes[lead..].windows(2).filter(is_within_part),
            );
            let own_gaps_ms = gaps.clone().map(gap_ms).fold(0, u32::saturating_add);
            let gaps_ms =
                u64::from(own_gaps_ms) * all_gaps.count() as u64 / gaps.count().max(1) as u64;
            let has_next_too = (review.steps.get(index + 1))
                .is_some_and(|next| next.moves.is_empty() && next.name.starts_with("Pair"));
            samples.push(Self {
                date,
                ms: timing.ms(),
                pause_ms: timing.look_ms,
                lead_ms: timing.ms().saturating_sub(rest_ms),
                lead_strokes: lead,
                rest_strokes: strokes.len().saturating_sub(lead + 1),
                gaps_ms: u32::try_from(gaps_ms).unwrap_or(u32::MAX),
                turns: strokes.iter().map(|stroke| stroke.turns()).sum(),
                is_plain: first.is_some() && !has_next_too,
            });
        }
        samples
    }

    /// One for a later part of a step, unless that was skipped. Only its pause is of use.
    pub fn of_part(part: &ReviewStep, date: i64) -> Option<Self> {
        let timing = part.timing.filter(|_| !part.moves.is_empty())?;
        Some(Self {
            date,
            ms: timing.ms(),
            pause_ms: timing.look_ms,
            lead_ms: timing.look_ms.min(timing.ms()),
            rest_strokes: part.moves.len(),
            is_plain: true,
            ..Self::default()
        })
    }
}

/// A median, with how far luck may have moved it.
#[derive(Clone, Copy, Default)]
pub struct Typical {
    pub value: f64,
    pub error: f64,
}

impl Typical {
    fn of(values: impl Iterator<Item = f64> + Clone) -> Option<Self> {
        let value = median_of(values.clone())?;
        let deviation = median_of(values.clone().map(|other| (other - value).abs()))?;
        let error = ERROR_OF_A_MEDIAN * deviation / (values.count() as f64).sqrt();
        Some(Self { value, error })
    }
}

/// How a solver typically makes one step. A few slow cases hardly move these medians.
#[derive(Clone, Copy)]
pub struct Habit {
    pub step: &'static str,
    pub usual: Usual,
    pub look_ms: Typical,
    /// From one stroke to the next, and for a whole one.
    pub gap_ms: Typical,
    pub stroke_ms: f64,
    pub turns: Typical,
    /// The mean number of its strokes after the first.
    pub strokes: f64,
    /// How often it comes in a solve.
    pub frequency: f64,
}

impl Habit {
    /// There is none with fewer than `fewest` samples.
    pub fn of(
        method: Method,
        step: &'static str,
        samples: &[Sample],
        solves: usize,
        fewest: usize,
    ) -> Option<Self> {
        let plain = samples.iter().filter(|sample| sample.is_plain);
        let count = Some(plain.clone().count()).filter(|&count| count >= fewest)?;
        let turning = plain.clone().filter(|sample| sample.rest_strokes > 0);
        let per_stroke = |ms: fn(&Sample) -> u32| {
            Typical::of(
                turning
                    .clone()
                    .map(move |sample| f64::from(ms(sample)) / sample.rest_strokes as f64),
            )
        };
        let stroke_ms = per_stroke(|sample| sample.ms - sample.lead_ms)?.value;
        let look =
            |sample: &Sample| f64::from(sample.lead_ms) - sample.lead_strokes as f64 * stroke_ms;
        let strokes = plain
            .clone()
            .map(|sample| sample.lead_strokes + sample.rest_strokes);
        Some(Self {
            step,
            usual: Usual::of(method, step),
            look_ms: Typical::of(plain.clone().map(|sample| look(sample).max(0.0)))?,
            gap_ms: per_stroke(|sample| sample.gaps_ms)?,
            stroke_ms,
            turns: Typical::of(plain.map(|sample| sample.turns as f64))?,
            strokes: strokes.sum::<usize>() as f64 / count as f64,
            frequency: count as f64 / solves as f64,
        })
    }
}
