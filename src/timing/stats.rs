//! Bests, means and averages of a session.

use std::ops::Range;

use super::measure::{DNF, UNRANKED};
use super::{Measure, Rules, Scoring, SolveResult, Time};

/// A solve that took so many times the median was not a solve: the clock was left running.
const STRAY_FACTOR: u32 = 5;

/// A session's best figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub rules: Rules,
    figures: [Option<Time>; Measure::ALL.len()],
}

/// The statistics of some solves, oldest first. A change costs time in proportion to the number
/// of solves from there on, so changing the newest is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    rules: Rules,
    /// Each solve's rank by the rules, which in a timed event is its time as it counts.
    pub(super) times: Vec<u32>,
    /// The totals up to and including each solve.
    totals: Vec<Total>,
    /// For each measure, every solve that bettered it, and the figure that it set.
    records: [Vec<(usize, Time)>; Measure::ALL.len()],
}

/// The sum and the number of the solves that were finished, and the number of DNFs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Total {
    ms: u64,
    finished: u32,
    dnfs: u32,
}

impl Bests {
    /// The best of each figure among those of `all` that were found by these `rules`.
    pub fn best_of(all: impl Iterator<Item = Self> + Clone, rules: Rules) -> Self {
        let all = all.filter(|it| it.rules == rules);
        let figures = Measure::ALL.map(|it| all.clone().filter_map(|bests| bests.get(it)).min());
        Self { rules, figures }
    }

    /// It is missing if there are too few solves.
    pub const fn get(&self, measure: Measure) -> Option<Time> {
        self.figures[measure as usize]
    }

    pub fn show(&self, measure: Measure) -> Option<String> {
        Some(self.rules.show(measure, self.get(measure)?))
    }
}

impl Stats {
    pub fn new(results: impl IntoIterator<Item = SolveResult>, rules: Rules) -> Self {
        let mut stats = Self {
            rules,
            ..Self::default()
        };
        stats.replace_from(0, results);
        stats
    }

    /// Puts `results` in place of all the solves from `start` on.
    pub fn replace_from(&mut self, start: usize, results: impl IntoIterator<Item = SolveResult>) {
        let rules = self.rules;
        self.times.truncate(start);
        self.times
            .extend(results.into_iter().map(|it| rules.rank(it)));

        self.totals.truncate(start);
        let mut total = self.total_before(start);
        self.totals.extend(self.times[start..].iter().map(|&rank| {
            if let Some(amount) = rules.amount(rank) {
                total.ms += u64::from(amount);
                total.finished += 1;
            }
            total.dnfs += u32::from(rank == DNF);
            total
        }));
        for &measure in rules.measures() {
            self.find_records(measure, start);
        }
    }

    fn find_records(&mut self, measure: Measure, start: usize) {
        let records = &mut self.records[measure as usize];
        records.truncate(records.partition_point(|&(index, _)| index < start));
        let first = start.max(measure.span() - 1);
        let times = &self.times[first + 1 - measure.span()..];
        for (index, figure) in (first..).zip(measure.rolling(times)) {
            if records.last().is_none_or(|&(_, best)| figure < best) {
                records.push((index, figure));
            }
        }
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub fn solves(&self) -> usize {
        self.times.len()
    }

    pub fn dnfs(&self) -> usize {
        self.total_before(self.solves()).dnfs as usize
    }

    /// The percentage of the solves that are not DNFs.
    pub fn success_percent(&self) -> Option<usize> {
        let successes = self.solves() - self.dnfs();
        (100 * successes + self.solves() / 2).checked_div(self.solves())
    }

    /// The mean of the solves that were finished, or a DNF if there are only DNFs.
    pub fn mean(&self) -> Option<Time> {
        self.mean_between(0, self.solves())
    }

    pub(super) fn mean_between(&self, start: usize, end: usize) -> Option<Time> {
        let (before, after) = (self.total_before(start), self.total_before(end));
        let micros = u128::from(after.ms - before.ms) * 1000;
        match micros.checked_div((after.finished - before.finished).into()) {
            Some(micros) => Some(Time::Micros(micros as u64)),
            None => (start < end && (after.dnfs - before.dnfs) as usize == end - start)
                .then_some(Time::Dnf),
        }
    }

    fn total_before(&self, index: usize) -> Total {
        index
            .checked_sub(1)
            .map_or_else(Total::default, |last| self.totals[last])
    }

    /// The figure that ends with the solve at `index`, if there are enough solves.
    pub fn at(&self, measure: Measure, index: usize) -> Option<Time> {
        let start = (index + 1).checked_sub(measure.span())?;
        let run = self.times.get(start..=index)?;
        let has_figure = self.rules.measures().contains(&measure) && !run.contains(&UNRANKED);
        measure.rolling(run).next().filter(|_| has_figure)
    }

    pub fn current(&self, measure: Measure) -> Option<Time> {
        self.at(measure, self.solves().checked_sub(1)?)
    }

    pub fn best(&self, measure: Measure) -> Option<Time> {
        match *self.records(measure).last()? {
            // A success that cannot be ranked is still better than that.
            (_, Time::Dnf) if self.times.contains(&UNRANKED) => None,
            (_, best) => Some(best),
        }
    }

    pub fn bests(&self) -> Bests {
        Bests {
            rules: self.rules,
            figures: Measure::ALL.map(|it| self.best(it)),
        }
    }

    /// The place of every solve that bettered the measure, and the figure that it set.
    pub(super) fn records(&self, measure: Measure) -> &[(usize, Time)] {
        &self.records[measure as usize]
    }

    /// The amounts of the finished solves among `ranks`.
    pub(super) fn amounts(&self, ranks: &[u32]) -> impl Iterator<Item = u32> + Clone {
        ranks.iter().filter_map(|&rank| self.rules.amount(rank))
    }

    /// About a thousand of the finished solves' amounts, evenly spread and then sorted.
    pub(super) fn sample(&self) -> Vec<u32> {
        let stride = self.total_before(self.solves()).finished as usize / 1000 + 1;
        let mut sample: Vec<u32> = self.amounts(&self.times).step_by(stride).collect();
        sample.sort_unstable();
        sample
    }

    /// A longer time is a stray, which the charts and the deviation leave out.
    pub(super) fn stray_limit(&self) -> u32 {
        let sample = self.sample();
        match sample.get(sample.len().saturating_sub(1) / 2) {
            Some(median) if self.rules.scoring() == Scoring::Time => {
                median.saturating_mul(STRAY_FACTOR)
            }
            _ => u32::MAX,
        }
    }

    /// The standard deviation of the finished solves in `range` without the strays, if there are two.
    pub(super) fn deviation(&self, range: Range<usize>) -> Option<Time> {
        let limit = self.stray_limit();
        let times = self.amounts(&self.times[range]).filter(|&ms| ms <= limit);
        let (count, mean) = count_and_mean(times.clone()).filter(|it| it.0 > 1)?;
        let squares: f64 = times.map(|ms| (f64::from(ms) - mean).powi(2)).sum();
        let variance = squares / (count - 1) as f64;
        Some(Time::Micros((variance.sqrt() * 1000.0).round() as u64))
    }

    /// The best and the worst ao5 that the next solve can make with the last four, in the events
    /// that go by it.
    pub fn possible_ao5(&self) -> Option<(Time, Time)> {
        let goes_by_ao5 = self.rules.averages().first() == Some(&Measure::Ao5);
        let &[a, b, c, d] = self.times.last_chunk().filter(|_| goes_by_ao5)?;
        let with = |next| Measure::Ao5.rolling(&[a, b, c, d, next]).next();
        with(0).zip(with(DNF))
    }

    /// The measures whose best the newest solve bettered. A first figure betters nothing.
    pub fn personal_bests(&self) -> Vec<Measure> {
        let is_new = |measure: &Measure| match self.records(*measure)[..] {
            [.., (_, Time::Micros(_)), (index, _)] => index + 1 == self.solves(),
            _ => false,
        };
        Measure::ALL.into_iter().filter(is_new).collect()
    }
}

pub(super) fn count_and_mean(amounts: impl Iterator<Item = u32>) -> Option<(usize, f64)> {
    let (count, sum) = amounts.fold((0, 0), |(count, sum), it| (count + 1, sum + u64::from(it)));
    (count > 0).then(|| (count, sum as f64 / count as f64))
}

#[cfg(test)]
impl Stats {
    /// The statistics of times in milliseconds, with 0 for a DNF.
    pub fn of_times(times: impl IntoIterator<Item = u32>) -> Self {
        Self::new(times.into_iter().map(tests::result), Rules::default())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::timing::{Penalty, Precision};

    pub fn result(ms: u32) -> SolveResult {
        let penalty = if ms == 0 { Penalty::Dnf } else { Penalty::None };
        SolveResult {
            ms,
            penalty,
            score: None,
        }
    }

    /// Times in seconds, with 0 for a DNF.
    fn stats(seconds: &[u32]) -> Stats {
        Stats::of_times(seconds.iter().map(|it| it * 1000))
    }

    fn current(seconds: &[u32], measure: Measure) -> String {
        Precision::Hundredths.show(stats(seconds).current(measure).unwrap())
    }

    #[test]
    fn an_average_drops_a_twentieth_at_each_end_rounded_up() {
        assert_eq!(current(&[10, 11, 12, 13, 0], Measure::Ao5), "12.00");
        assert_eq!(current(&[10, 11, 12, 0, 0], Measure::Ao5), "DNF");
        for (measure, dropped) in [
            (Measure::Ao12, 1),
            (Measure::Ao50, 3),
            (Measure::Ao100, 5),
            (Measure::Ao1000, 50),
        ] {
            let mut seconds = vec![10; measure.span()];
            seconds[..dropped].fill(0);
            seconds[dropped + 1..=2 * dropped].fill(1);
            assert_eq!(current(&seconds, measure), "10.00");
            seconds[dropped] = 0;
            assert_eq!(current(&seconds, measure), "DNF");
        }
        assert_eq!(stats(&[10, 11, 12, 13]).current(Measure::Ao5), None);
    }

    #[test]
    fn singles_are_cut_before_they_are_averaged() {
        let ao5 = |precision| {
            let stats = Stats::new([result(10_009); 5], Rules::new(None, precision));
            precision.show(stats.current(Measure::Ao5).unwrap())
        };
        assert_eq!(ao5(Precision::Hundredths), "10.00");
        assert_eq!(ao5(Precision::Milliseconds), "10.009");
    }

    #[test]
    fn four_solves_bound_the_next_ao5_and_two_have_a_deviation() {
        let seconds = |seconds: u32| Time::from_ms(seconds * 1000);
        let possible = |times| stats(times).possible_ao5();
        assert_eq!(
            possible(&[99, 10, 11, 12, 16]),
            Some((seconds(11), seconds(13)))
        );
        assert_eq!(possible(&[10, 0, 11, 12]), Some((seconds(11), Time::Dnf)));
        assert_eq!(possible(&[10, 11, 12]), None);
        assert_eq!(stats(&[10, 0, 12, 14]).deviation(0..4), Some(seconds(2)));
        assert_eq!(stats(&[10, 0, 12]).deviation(0..2), None);
        assert_eq!(stats(&[10, 7200, 12, 14]).deviation(0..4), Some(seconds(2)));
    }

    #[test]
    fn the_mean_leaves_dnfs_out_and_mo3_does_not() {
        assert_eq!(stats(&[10, 20, 0]).mean(), Some(Time::from_ms(15_000)));
        assert_eq!(stats(&[10, 20, 0]).dnfs(), 1);
        assert_eq!(current(&[10, 20, 0], Measure::Mo3), "DNF");
        assert_eq!(current(&[10, 11, 11], Measure::Mo3), "10.67");
        assert_eq!(
            (stats(&[0]).mean(), stats(&[]).mean()),
            (Some(Time::Dnf), None)
        );
    }

    #[test]
    fn a_personal_best_must_beat_an_earlier_figure() {
        assert_eq!(stats(&[10]).personal_bests(), []);
        assert_eq!(stats(&[10, 10]).personal_bests(), []);
        assert_eq!(stats(&[0, 10]).personal_bests(), []);
        assert_eq!(stats(&[12, 10, 11, 11]).personal_bests(), [Measure::Mo3]);
        assert_eq!(
            stats(&[12, 10, 11, 9]).personal_bests(),
            [Measure::Single, Measure::Mo3]
        );
    }

    #[test]
    fn bests_are_the_least_of_every_window_after_any_change() {
        let mut random = ChaCha8Rng::seed_from_u64(7);
        let mut times = Vec::new();
        let mut stats = Stats::default();
        for _ in 0..400 {
            let time = match random.random_range(0..25) {
                0 => result(0),
                ms => result(9000 + 77 * ms),
            };
            let at = random.random_range(0..=times.len());
            match random.random_range(0..4) {
                0 if at < times.len() => drop(times.remove(at)),
                _ => times.insert(at, time),
            }
            stats.replace_from(at, times[at..].iter().copied());
            assert_eq!(stats, Stats::new(times.iter().copied(), Rules::default()));
            for measure in Measure::ALL {
                let least = (0..times.len())
                    .filter_map(|end| stats.at(measure, end))
                    .min();
                assert_eq!(stats.best(measure), least);
            }
        }
        assert!(stats.best(Measure::Ao100).is_some());
    }
}
