//! Bests, means and averages of a session.

use super::measure::DNF;
use super::{Measure, Precision, Time};

/// A session's best figures, each missing if it has too few solves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub single: Option<Time>,
    pub ao5: Option<Time>,
    pub ao12: Option<Time>,
    pub ao100: Option<Time>,
}

/// The statistics of some solves, oldest first. A change costs time in proportion to the number
/// of solves from there on, so changing the newest is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    precision: Precision,
    /// Each as it counts: with its penalty, and cut.
    pub(super) times: Vec<u32>,
    /// The totals up to and including each solve.
    totals: Vec<Total>,
    /// For each measure, every solve that bettered it, and the figure that it set.
    records: [Vec<(usize, Time)>; Measure::ALL.len()],
}

/// The sum and the number of the solves that were finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Total {
    ms: u64,
    finished: usize,
}

impl Stats {
    pub fn new(times: impl IntoIterator<Item = Time>, precision: Precision) -> Self {
        let mut stats = Self {
            precision,
            ..Self::default()
        };
        stats.replace_from(0, times);
        stats
    }

    /// Puts `times` in place of all the solves from `start` on.
    pub fn replace_from(&mut self, start: usize, times: impl IntoIterator<Item = Time>) {
        self.times.truncate(start);
        let counted = |time: Time| time.ms().map_or(DNF, |ms| self.precision.cut(ms));
        self.times.extend(times.into_iter().map(counted));

        self.totals.truncate(start);
        let mut total = self.total_before(start);
        self.totals.extend(self.times[start..].iter().map(|&ms| {
            if ms != DNF {
                total.ms += u64::from(ms);
                total.finished += 1;
            }
            total
        }));
        for measure in Measure::ALL {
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

    pub const fn precision(&self) -> Precision {
        self.precision
    }

    pub fn solves(&self) -> usize {
        self.times.len()
    }

    pub fn dnfs(&self) -> usize {
        self.solves() - self.total_before(self.solves()).finished
    }

    /// The mean of the solves that were finished, or a DNF if there are solves and none was.
    pub fn mean(&self) -> Option<Time> {
        (self.solves() > 0).then(|| self.mean_between(0, self.solves()))
    }

    pub(super) fn mean_between(&self, start: usize, end: usize) -> Time {
        let (before, after) = (self.total_before(start), self.total_before(end));
        let micros = u128::from(after.ms - before.ms) * 1000;
        let mean = micros.checked_div((after.finished - before.finished) as u128);
        mean.map_or(Time::Dnf, |micros| Time::Micros(micros as u64))
    }

    fn total_before(&self, index: usize) -> Total {
        index
            .checked_sub(1)
            .map_or_else(Total::default, |last| self.totals[last])
    }

    /// The figure that ends with the solve at `index`, if there are enough solves.
    pub fn at(&self, measure: Measure, index: usize) -> Option<Time> {
        let start = (index + 1).checked_sub(measure.span())?;
        measure.rolling(self.times.get(start..=index)?).next()
    }

    pub fn current(&self, measure: Measure) -> Option<Time> {
        self.at(measure, self.solves().checked_sub(1)?)
    }

    pub fn best(&self, measure: Measure) -> Option<Time> {
        self.records(measure).last().map(|&(_, best)| best)
    }

    pub fn bests(&self) -> Bests {
        Bests {
            single: self.best(Measure::Single),
            ao5: self.best(Measure::Ao5),
            ao12: self.best(Measure::Ao12),
            ao100: self.best(Measure::Ao100),
        }
    }

    /// The place of every solve that bettered the measure, and the figure that it set.
    pub(super) fn records(&self, measure: Measure) -> &[(usize, Time)] {
        &self.records[measure as usize]
    }

    /// The standard deviation of the finished solves, if there are two.
    pub fn deviation(&self) -> Option<Time> {
        let Total { ms, finished } = self.total_before(self.solves());
        let mean = ms as f64 / finished as f64;
        let times = self.times.iter().filter(|&&ms| ms != DNF);
        let squares: f64 = times.map(|&ms| (f64::from(ms) - mean).powi(2)).sum();
        let variance = (finished > 1).then(|| squares / (finished - 1) as f64)?;
        Some(Time::Micros((variance.sqrt() * 1000.0).round() as u64))
    }

    /// The best and the worst ao5 that the next solve can make with the last four.
    pub fn possible_ao5(&self) -> Option<(Time, Time)> {
        let &[a, b, c, d] = self.times.last_chunk()?;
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

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Times in seconds, with 0 for a DNF.
    fn stats(seconds: &[u32]) -> Stats {
        let times = seconds.iter().map(|&it| match it {
            0 => Time::Dnf,
            _ => Time::from_ms(it * 1000),
        });
        Stats::new(times, Precision::Hundredths)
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
            let stats = Stats::new([Time::from_ms(10_009); 5], precision);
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
        assert_eq!(stats(&[10, 0, 12, 14]).deviation(), Some(seconds(2)));
        assert_eq!(stats(&[10, 0]).deviation(), None);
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
        let mut times: Vec<Time> = Vec::new();
        let mut stats = Stats::default();
        for _ in 0..400 {
            let time = match random.random_range(0..25) {
                0 => Time::Dnf,
                ms => Time::from_ms(9000 + 77 * ms),
            };
            let at = random.random_range(0..=times.len());
            match random.random_range(0..4) {
                0 if at < times.len() => drop(times.remove(at)),
                _ => times.insert(at, time),
            }
            stats.replace_from(at, times[at..].iter().copied());
            assert_eq!(
                stats,
                Stats::new(times.iter().copied(), Precision::Hundredths)
            );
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
