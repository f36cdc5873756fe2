//! Figures over some solves in a row: singles, means and trimmed averages.

use strum::{IntoStaticStr, VariantArray};

use super::{Precision, Time};

/// A DNF among times in milliseconds, where it sorts last.
pub(super) const DNF: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    Single,
    Mo3,
    Ao5,
    Ao12,
    Ao50,
    Ao100,
    Ao1000,
}

impl Measure {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How many solves it covers.
    pub const fn span(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Mo3 => 3,
            Self::Ao5 => 5,
            Self::Ao12 => 12,
            Self::Ao50 => 50,
            Self::Ao100 => 100,
            Self::Ao1000 => 1000,
        }
    }

    /// How many solves it leaves out at each end.
    pub const fn dropped(self) -> usize {
        match self {
            Self::Single | Self::Mo3 => 0,
            _ => self.span().div_ceil(20),
        }
    }

    /// A figure of [`Stats`](super::Stats) in hundredths.
    pub fn show(self, time: Time) -> String {
        Precision::Hundredths.show(time)
    }

    /// The figure for each run of `span` times, in order.
    pub(super) fn rolling(self, times: &[u32]) -> impl Iterator<Item = Time> {
        let mut run = times.get(..self.span()).map(|first| Run::new(self, first));
        let first = run.as_ref().map(Run::figure);
        let changes = times.iter().zip(times.iter().skip(self.span()));
        let rest = changes.filter_map(move |(&leaving, &entering)| {
            let run = run.as_mut()?;
            run.swap(leaving, entering);
            Some(run.figure())
        });
        first.into_iter().chain(rest)
    }
}

/// The times of one figure in ascending order, with the sums that it is made of.
struct Run {
    sorted: Vec<u32>,
    dropped: usize,
    total: u64,
    fastest: u64,
    slowest: u64,
}

impl Run {
    fn new(measure: Measure, times: &[u32]) -> Self {
        let (mut sorted, dropped) = (times.to_vec(), measure.dropped());
        sorted.sort_unstable();
        Self {
            total: sum(&sorted),
            fastest: sum(&sorted[..dropped]),
            slowest: sum(&sorted[sorted.len() - dropped..]),
            sorted,
            dropped,
        }
    }

    fn swap(&mut self, leaving: u32, entering: u32) {
        let sorted = &mut self.sorted;
        let from = sorted.partition_point(|&ms| ms < leaving);
        let mut to = sorted.partition_point(|&ms| ms < entering);
        if to > from {
            to -= 1;
            sorted.copy_within(from + 1..=to, from);
        } else {
            sorted.copy_within(to..from, to + 1);
        }
        sorted[to] = entering;

        self.total = self.total + u64::from(entering) - u64::from(leaving);
        if from.min(to) < self.dropped {
            self.fastest = sum(&sorted[..self.dropped]);
        }
        let first_slow = sorted.len() - self.dropped;
        if from.max(to) >= first_slow {
            self.slowest = sum(&sorted[first_slow..]);
        }
    }

    fn figure(&self) -> Time {
        let counted = self.sorted.len() - 2 * self.dropped;
        if self.sorted[self.dropped + counted - 1] == DNF {
            return Time::Dnf;
        }
        Time::Micros((self.total - self.fastest - self.slowest) * 1000 / counted as u64)
    }
}

fn sum(times: &[u32]) -> u64 {
    times.iter().map(|&ms| u64::from(ms)).sum()
}
