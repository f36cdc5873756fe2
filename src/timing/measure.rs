//! Figures over some solves in a row: singles, means and trimmed averages.

use strum::{IntoStaticStr, VariantArray};

use super::Time;
use crate::language::tr;

/// A DNF among times in milliseconds, where it sorts last.
pub(super) const DNF: u32 = u32::MAX;
/// A solve that was finished, but has no place in its event's order. Averages take it for a DNF.
pub(super) const UNRANKED: u32 = DNF - 1;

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

    /// The name in the user's language. Cubers write `ao5` and its like the same everywhere.
    pub fn label(self) -> String {
        match self {
            Self::Single => tr!("single"),
            _ => self.name().to_owned(),
        }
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

    /// The figure for each run of `span` times, in order.
    pub(super) fn rolling(self, times: &[u32]) -> impl Iterator<Item = Time> {
        let (span, dropped) = (self.span(), self.dropped());
        let (mut fastest, mut slowest) = (Tail::new(dropped, false), Tail::new(dropped, true));
        let first = &times[..times.len().min(span - 1)];
        let mut total: u64 = first.iter().map(|&ms| u64::from(ms)).sum();
        let mut dnfs = first.iter().filter(|&&ms| ms >= UNRANKED).count();
        let mut leaving = None;
        times.windows(span).map(move |run| {
            let (left, entering) = (leaving.replace(run[0]), run[span - 1]);
            total = total + u64::from(entering) - left.map_or(0, u64::from);
            dnfs = dnfs + usize::from(entering >= UNRANKED) - usize::from(left >= Some(UNRANKED));
            let ends = match dropped {
                0 => 0,
                1 => {
                    let widen = |(low, high): (u32, u32), &ms| (low.min(ms), high.max(ms));
                    let (low, high) = run.iter().fold((DNF, 0), widen);
                    u64::from(low) + u64::from(high)
                }
                _ => fastest.follow(run, left) + slowest.follow(run, left),
            };
            match dnfs > dropped {
                true => Time::Dnf,
                false => Time::Micros((total - ends) * 1000 / (span - 2 * dropped) as u64),
            }
        })
    }
}

/// One end of a run of times. Most times lie in the middle, and pass without any sorting.
struct Tail {
    dropped: usize,
    /// Turns a time into its rank, and back: all ones for the slow end, and else none.
    flip: u32,
    /// In order, every rank of the run up to `bound`, which are a few more than are dropped.
    ranks: Vec<u32>,
    bound: u32,
    /// With more ranks than this, the bound is drawn in again.
    most: usize,
    sum: u64,
}

impl Tail {
    const fn new(dropped: usize, is_slow: bool) -> Self {
        let flip = if is_slow { u32::MAX } else { 0 };
        Self {
            dropped,
            flip,
            ranks: Vec::new(),
            bound: 0,
            most: 0,
            sum: 0,
        }
    }

    /// The sum of the times that this end drops of `run`, which `left` has just left.
    fn follow(&mut self, run: &[u32], left: Option<u32>) -> u64 {
        if let Some(left) = left {
            let (left, entering) = (left ^ self.flip, run[run.len() - 1] ^ self.flip);
            if left.min(entering) > self.bound {
                return self.sum;
            }
            if left <= self.bound {
                self.ranks
                    .remove(self.ranks.partition_point(|&it| it <= left) - 1);
            }
            if entering <= self.bound {
                self.ranks
                    .insert(self.ranks.partition_point(|&it| it <= entering), entering);
            }
        }
        if !(self.dropped..self.most).contains(&self.ranks.len()) {
            self.ranks.clear();
            self.ranks.extend(run.iter().map(|ms| ms ^ self.flip));
            self.bound = *self.ranks.select_nth_unstable(self.dropped * 3 / 2 + 3).1;
            self.ranks.retain(|&rank| rank <= self.bound);
            self.ranks.sort_unstable();
            self.most = 2 * self.ranks.len();
        }
        let dropped = self.ranks[..self.dropped].iter();
        self.sum = dropped.map(|rank| u64::from(rank ^ self.flip)).sum();
        self.sum
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn rolling_figures_are_those_of_sorting_each_run() {
        let mut random = ChaCha8Rng::seed_from_u64(5);
        let time = |number: u32| match random.random_range(0..30) {
            0 => DNF,
            spread => 30_000 - number / 100 * 700 + spread * (number / 300 % 3) * 100,
        };
        let times: Vec<u32> = (0..1500).map(time).collect();
        for measure in Measure::ALL {
            let by_sorting = |run: &[u32]| {
                let mut sorted = run.to_vec();
                sorted.sort_unstable();
                let counted = &sorted[measure.dropped()..run.len() - measure.dropped()];
                let sum: u64 = counted.iter().map(|&ms| u64::from(ms)).sum();
                let mean = Time::Micros(sum * 1000 / counted.len() as u64);
                if counted.contains(&DNF) {
                    Time::Dnf
                } else {
                    mean
                }
            };
            let expected = times.windows(measure.span()).map(by_sorting);
            assert!(measure.rolling(&times).eq(expected), "{measure:?}");
        }
    }
}
