//! The numbers behind the trend chart and the histogram.

use super::stats::count_and_mean;
use super::{Scoring, Stats};

/// How many finished solves fall in each of some equal ranges of time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram {
    /// Where the first bar begins.
    pub start_ms: u32,
    /// The range of one bar, which is a round number.
    pub step_ms: u32,
    /// The first and last bars also hold the few times that lie beyond them.
    pub counts: Vec<usize>,
}

impl Histogram {
    /// Where the bar at `index` begins, which is where the one before it ends.
    pub const fn edge_ms(&self, index: usize) -> u32 {
        self.start_ms
            .saturating_add(self.step_ms.saturating_mul(index as u32))
    }
}

impl Stats {
    /// At most `width` points, oldest first. Each is the mean in milliseconds of an equal share of
    /// the solves, or `None` where all of them were DNFs or strays.
    pub fn trend(&self, width: usize) -> Vec<Option<u32>> {
        let points = width.min(self.solves());
        let edge = |point: usize| point * self.solves() / points;
        let limit = self.stray_limit();
        let mean = |point: usize| {
            let times = self.amounts(&self.times[edge(point)..edge(point + 1)]);
            count_and_mean(times.filter(|&ms| ms <= limit)).map(|(_, mean)| mean.round() as u32)
        };
        (0..points).map(mean).collect()
    }

    /// At most `bars` bars, unless no solve was finished.
    pub fn histogram(&self, bars: usize) -> Option<Histogram> {
        // A sample is enough to find the range, less the outliers that would squash the rest.
        let (mut sample, limit) = (self.sample(), self.stray_limit());
        sample.retain(|&ms| ms <= limit);
        let outliers = sample.len() / 100;
        let (low, high) = (*sample.get(outliers)?, sample[sample.len() - 1 - outliers]);

        let needed = |step: u32| (high / step - low / step) as usize + 1;
        let step_ms = round_steps(self.rules().scoring()).find(|&step| needed(step) <= bars)?;
        let start_ms = low - low % step_ms;
        let mut counts = vec![0; needed(step_ms)];
        let last = counts.len() - 1;
        for ms in self.amounts(&self.times) {
            counts[last.min((ms.saturating_sub(start_ms) / step_ms) as usize)] += 1;
        }
        Some(Histogram {
            start_ms,
            step_ms,
            counts,
        })
    }
}

/// Moves and points are whole, so their steps are too.
pub(super) fn round_steps(scoring: Scoring) -> impl Iterator<Item = u32> {
    let short = [
        100, 200, 500, 1000, 2000, 5000, 10_000, 15_000, 30_000, 60_000, 120_000,
    ];
    short
        .into_iter()
        .filter(move |&step| step >= 1000 || scoring == Scoring::Time)
        .chain(std::iter::successors(Some(300_000), |step: &u32| {
            step.checked_mul(2)
        }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trend_shares_the_solves_out() {
        let stats = Stats::of_times([10_000, 20_000, 0, 0, 10_000, 0]);
        assert_eq!(stats.trend(3), [Some(15_000), None, Some(10_000)]);
        assert_eq!(stats.trend(80).len(), 6);
        assert_eq!(stats.trend(0), []);
        assert_eq!(Stats::default().trend(80), []);
    }

    #[test]
    fn a_stray_solve_is_in_no_point_of_the_trend() {
        let stats = Stats::of_times([10_000, 7_200_000, 12_000, 14_000]);
        assert_eq!(stats.trend(2), [Some(10_000), Some(13_000)]);
        assert_eq!(stats.trend(4)[1], None);
    }

    #[test]
    fn the_histogram_has_round_bars_and_is_not_squashed_by_an_outlier() {
        let times = (0..400).map(|n| 10_000 + 10 * n).chain([600_000, 0]);
        assert_eq!(Stats::of_times([0]).histogram(5), None);
        let stats = Stats::of_times(times);
        let histogram = stats.histogram(5).unwrap();
        assert_eq!([0, 4].map(|bar| histogram.edge_ms(bar)), [10_000, 14_000]);
        assert_eq!(histogram.counts, [100, 100, 100, 101]);
        assert_eq!(stats.histogram(0), None);
    }
}
