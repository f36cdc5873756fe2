//! Bests, means and averages of a session.

use super::Time;

/// A DNF among times in milliseconds, where it sorts last.
pub(super) const DNF: u32 = u32::MAX;

/// A figure over some solves in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Single,
    Mo3,
    Ao5,
    Ao12,
    Ao50,
    Ao100,
}

impl Measure {
    pub const ALL: [Self; 6] = [
        Self::Single,
        Self::Mo3,
        Self::Ao5,
        Self::Ao12,
        Self::Ao50,
        Self::Ao100,
    ];

    pub fn name(self) -> &'static str {
        ["single", "mo3", "ao5", "ao12", "ao50", "ao100"][self as usize]
    }

    /// How many solves it covers.
    pub fn span(self) -> usize {
        [1, 3, 5, 12, 50, 100][self as usize]
    }

    /// `time` cut or rounded, as this measure is shown.
    pub fn show(self, time: Time) -> String {
        match self {
            Self::Single => time.single(),
            _ => time.average(),
        }
    }

    /// The figure for `span` times in ascending order.
    fn of_sorted(self, sorted: &[u32]) -> Time {
        let dropped = match self {
            Self::Single | Self::Mo3 => 0,
            _ => self.span().div_ceil(20),
        };
        let counted = &sorted[dropped..sorted.len() - dropped];
        if counted.last() == Some(&DNF) {
            return Time::Dnf;
        }
        let sum: u64 = counted.iter().map(|&ms| u64::from(ms)).sum();
        Time::Micros(sum * 1000 / counted.len() as u64)
    }
}

/// The statistics of some solves, oldest first. A change costs time in proportion to the number
/// of solves from there on, so changing the newest is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(super) times: Vec<u32>,
    /// The totals up to and including each solve.
    totals: Vec<Total>,
    /// For each measure, every solve that bettered it, and the figure that it set.
    records: [Vec<(usize, Time)>; 6],
}

/// The sum and the number of the solves that were finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Total {
    ms: u64,
    finished: usize,
}

impl Stats {
    pub fn new(times: impl IntoIterator<Item = Time>) -> Self {
        let mut stats = Self::default();
        stats.replace_from(0, times);
        stats
    }

    /// Puts `times` in place of all the solves from `start` on.
    pub fn replace_from(&mut self, start: usize, times: impl IntoIterator<Item = Time>) {
        self.times.truncate(start);
        self.times
            .extend(times.into_iter().map(|time| time.ms().unwrap_or(DNF)));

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
        let span = measure.span();
        let first = start.max(span - 1);
        let Some(window) = self.times.get(first + 1 - span..=first) else {
            return;
        };
        let mut sorted = window.to_vec();
        sorted.sort_unstable();
        for index in first..self.times.len() {
            let best = records.last().map(|&(_, best)| best);
            if index > first {
                let (leaving, entering) = (self.times[index - span], self.times[index]);
                swap_sorted(&mut sorted, leaving, entering);
                // Only a faster time can lower the figure.
                if entering >= leaving {
                    continue;
                }
            }
            let figure = measure.of_sorted(&sorted);
            if best.is_none_or(|best| figure < best) {
                records.push((index, figure));
            }
        }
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
        let mut sorted = self.times.get(start..=index)?.to_vec();
        sorted.sort_unstable();
        Some(measure.of_sorted(&sorted))
    }

    pub fn current(&self, measure: Measure) -> Option<Time> {
        self.at(measure, self.solves().checked_sub(1)?)
    }

    pub fn best(&self, measure: Measure) -> Option<Time> {
        self.records[measure as usize].last().map(|&(_, best)| best)
    }

    /// The measures whose best the newest solve bettered. A first figure betters nothing.
    pub fn personal_bests(&self) -> Vec<Measure> {
        let is_new = |measure: &Measure| match self.records[*measure as usize][..] {
            [.., (_, Time::Micros(_)), (index, _)] => index + 1 == self.solves(),
            _ => false,
        };
        Measure::ALL.into_iter().filter(is_new).collect()
    }
}

/// Replaces one `leaving` with `entering`, keeping the order.
fn swap_sorted(sorted: &mut [u32], leaving: u32, entering: u32) {
    let from = sorted.partition_point(|&ms| ms < leaving);
    let to = sorted.partition_point(|&ms| ms < entering);
    if to > from {
        sorted.copy_within(from + 1..to, from);
        sorted[to - 1] = entering;
    } else {
        sorted.copy_within(to..from, to + 1);
        sorted[to] = entering;
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Times in seconds, with 0 for a DNF.
    fn stats(seconds: &[u32]) -> Stats {
        Stats::new(seconds.iter().map(|&it| match it {
            0 => Time::Dnf,
            _ => Time::from_ms(it * 1000),
        }))
    }

    fn current(seconds: &[u32], measure: Measure) -> String {
        measure.show(stats(seconds).current(measure).unwrap())
    }

    #[test]
    fn an_average_drops_a_twentieth_at_each_end_rounded_up() {
        assert_eq!(current(&[10, 11, 12, 13, 0], Measure::Ao5), "12.00");
        assert_eq!(current(&[10, 11, 12, 0, 0], Measure::Ao5), "DNF");
        for (measure, dropped) in [(Measure::Ao12, 1), (Measure::Ao50, 3), (Measure::Ao100, 5)] {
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
    fn the_mean_leaves_dnfs_out_and_mo3_does_not() {
        assert_eq!(stats(&[10, 20, 0]).mean().unwrap().average(), "15.00");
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
            assert_eq!(stats, Stats::new(times.iter().copied()));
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
