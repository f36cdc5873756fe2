//! A session over time: its personal bests, its day, and the points of its chart.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Measure, Table, Time};

/// More would fill the chart, and hide the averages.
const SINGLES_A_COLUMN: usize = 5;
const DAY: i64 = 86_400;

/// A figure that was the best when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PersonalBest {
    pub measure: Measure,
    pub figure: Time,
    /// The place of its last solve, for [`Table::window`].
    pub index: usize,
    pub date: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    pub solves: usize,
    pub mean: Time,
}

/// Points as `(x, seconds)`, in order of x.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// Whether x is seconds since 1970. Without dates to go by, it is the solve's number.
    pub is_dated: bool,
    pub x_bounds: [f64; 2],
    /// Round numbers of seconds, which leave out only the few slowest singles.
    pub y_bounds: [f64; 2],
    pub singles: Vec<(f64, f64)>,
    pub ao12: Vec<(f64, f64)>,
    pub ao100: Vec<(f64, f64)>,
    /// Every single that was the best so far.
    pub bests: Vec<(f64, f64)>,
}

impl Table {
    /// Each measure's first figure and all that bettered it, newest first. Of a long average, only
    /// each day's last.
    pub fn personal_bests(&self) -> Vec<PersonalBest> {
        let of_measure = |measure: Measure| {
            let day = move |&(index, _): &(usize, Time)| self.rows()[index].date / DAY;
            // A long average creeps down solve by solve, and would crowd the others out.
            let is_one_run =
                move |a: &_, b: &_| measure.span() > Measure::Ao12.span() && day(a) == day(b);
            let records = self
                .stats()
                .records(measure)
                .chunk_by(is_one_run)
                .flat_map(<[_]>::last);
            records.map(move |&(index, figure)| PersonalBest {
                measure,
                figure,
                index,
                date: self.rows()[index].date,
            })
        };
        let mut bests: Vec<_> = Measure::ALL.into_iter().flat_map(of_measure).collect();
        bests.retain(|best| best.figure != Time::Dnf);
        bests.sort_by_key(|best| Reverse(best.index));
        bests
    }

    /// The solves of the day in which `now` falls, unless there are none.
    pub fn today(&self, now: i64, zone: &TimeZone) -> Option<Today> {
        let now = Timestamp::from_second(now)
            .ok()?
            .to_zoned_datetime(zone.clone());
        let start = now.start_of_day().ok()?;
        let [start, end] =
            [start.clone(), start.tomorrow().ok()?].map(|it| it.timestamp().as_second());
        let last = self.rows().iter().rposition(|row| row.date < end)? + 1;
        let rows = self.rows()[..last].iter().rev();
        let solves = rows.take_while(|row| row.date >= start).count();
        (solves > 0).then(|| Today {
            solves,
            mean: self.stats().mean_between(last - solves, last),
        })
    }

    /// The points of a chart that is so many dots wide, unless no solve was finished. It reads
    /// every solve, so keep it for as long as the table stays the same.
    pub fn progress(&self, columns: usize) -> Option<Progress> {
        let dates = || {
            self.rows()
                .iter()
                .map(|row| row.date)
                .filter(|&date| date > 0)
        };
        let dated_span = dates().min().zip(dates().max());
        let dated_span = dated_span
            .filter(|(first, last)| first < last && 2 * dates().count() > self.rows().len());
        let (first, last) = dated_span.unwrap_or((1, self.rows().len().max(2) as i64));
        let plot = Plot {
            table: self,
            is_dated: dated_span.is_some(),
            span: first..=last,
            columns: columns.max(1),
        };

        let sample = |column: Vec<(f64, f64)>| {
            let stride = column.len().div_ceil(SINGLES_A_COLUMN).max(1);
            column.into_iter().step_by(stride)
        };
        let singles = plot.by_column(Measure::Single).into_iter().flat_map(sample);
        let singles: Vec<(f64, f64)> = in_order(singles.collect());
        let records = self.stats().records(Measure::Single).iter();
        let bests = in_order(
            records
                .filter_map(|&(at, time)| plot.point(at, time))
                .collect(),
        );
        let [ao12, ao100] = [Measure::Ao12, Measure::Ao100].map(|it| plot.line(it));

        let mut seconds: Vec<f64> = singles.iter().map(|point| point.1).collect();
        seconds.sort_unstable_by(f64::total_cmp);
        let slow = *seconds.iter().rev().nth(seconds.len() / 50)?;
        let high = ao12
            .iter()
            .chain(&ao100)
            .fold(slow, |high, it| it.1.max(high));
        let low = bests.iter().fold(seconds[0], |low, it| it.1.min(low));
        Some(Progress {
            is_dated: plot.is_dated,
            x_bounds: [first as f64, last as f64],
            y_bounds: round_bounds(low, high),
            singles,
            ao12,
            ao100,
            bests,
        })
    }
}

struct Plot<'a> {
    table: &'a Table,
    is_dated: bool,
    span: RangeInclusive<i64>,
    columns: usize,
}

impl Plot<'_> {
    fn point(&self, index: usize, time: Time) -> Option<(f64, f64)> {
        let x = match self.is_dated {
            true => self.table.rows()[index].date,
            false => index as i64 + 1,
        };
        let seconds = f64::from(time.ms()?) / 1000.0;
        self.span.contains(&x).then_some((x as f64, seconds))
    }

    fn by_column(&self, measure: Measure) -> Vec<Vec<(f64, f64)>> {
        let (first, last) = (*self.span.start() as f64, *self.span.end() as f64);
        let mut columns = vec![Vec::new(); self.columns];
        let figures = (measure.span() - 1..).zip(measure.rolling(&self.table.stats().times));
        for point in figures.filter_map(|(index, time)| self.point(index, time)) {
            let column = (point.0 - first) / (last - first) * self.columns as f64;
            columns[(column as usize).min(self.columns - 1)].push(point);
        }
        columns
    }

    /// The mean of each column that has any figure.
    fn line(&self, measure: Measure) -> Vec<(f64, f64)> {
        let mean = |column: &Vec<(f64, f64)>| {
            let (x, y) = column
                .iter()
                .copied()
                .reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
            Some((x / column.len() as f64, y / column.len() as f64))
        };
        self.by_column(measure).iter().filter_map(mean).collect()
    }
}

fn in_order(mut points: Vec<(f64, f64)>) -> Vec<(f64, f64)> {
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    points
}

/// Bounds that are an even number of round steps apart, so that their middle is round too.
fn round_bounds(low: f64, high: f64) -> [f64; 2] {
    let mut steps = super::charts::round_steps().map(|ms| f64::from(ms) / 1000.0);
    let step = steps.find(|step| high - low <= 12.0 * step).unwrap_or(high);
    let bottom = (low / step).floor();
    let pairs = ((high / step - bottom) / 2.0).ceil().max(1.0);
    [bottom * step, (bottom + 2.0 * pairs) * step]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timing::{Penalty, Precision, Solve, SolveKey};

    fn table(solves: impl IntoIterator<Item = (i64, u32)>) -> Table {
        let row = |(date, ms)| {
            let penalty = if ms == 0 { Penalty::Dnf } else { Penalty::None };
            Solve::timed(ms, penalty, 0, "")
                .dated(date)
                .summary(SolveKey(date))
        };
        Table::new(solves.into_iter().map(row).collect(), Precision::Hundredths)
    }

    #[test]
    fn personal_bests_are_dated_and_newest_first() {
        let bests = table([(10, 0), (20, 9000), (30, 9500), (40, 8500)]).personal_bests();
        let facts = |it: &PersonalBest| (it.measure, it.figure.ms(), it.date);
        assert_eq!(
            Vec::from_iter(bests.iter().map(facts)),
            [
                (Measure::Single, Some(8500), 40),
                (Measure::Mo3, Some(9000), 40),
                (Measure::Single, Some(9000), 20)
            ]
        );
    }

    #[test]
    fn today_begins_at_local_midnight() {
        let zone = TimeZone::fixed(jiff::tz::offset(9));
        let midnight = 10 * 86_400 - 9 * 3600;
        let table = table([(midnight - 1, 5000), (midnight, 9000), (midnight + 9, 0)]);
        let today = table.today(midnight + 80_000, &zone).unwrap();
        assert_eq!((today.solves, today.mean.ms()), (2, Some(9000)));
        assert_eq!(table.today(midnight + 86_400, &zone), None);
    }

    #[test]
    fn two_solves_are_two_points_with_or_without_dates() {
        let dated = table([(100, 12_340), (160, 11_000)]).progress(80).unwrap();
        assert_eq!(dated.singles, [(100.0, 12.34), (160.0, 11.0)]);
        assert_eq!(
            (dated.x_bounds, &dated.bests),
            ([100.0, 160.0], &dated.singles)
        );
        assert!(dated.y_bounds[0] <= 11.0 && (12.34..13.0).contains(&dated.y_bounds[1]));
        let undated = table([(0, 12_340), (0, 11_000)]).progress(80).unwrap();
        assert_eq!((undated.is_dated, undated.x_bounds), (false, [1.0, 2.0]));
        assert_eq!(table([(5, 0)]).progress(80), None);
    }

    #[test]
    fn many_solves_are_thinned_and_one_outlier_squashes_nothing() {
        let ms = |n: u32| {
            if n == 5000 {
                900_000
            } else {
                20_000 - n + n % 7 * 300
            }
        };
        let solves = (1..=10_000).map(|n| (i64::from(n) * 600, ms(n)));
        let progress = table(solves).progress(100).unwrap();
        assert_eq!((progress.singles.len(), progress.ao12.len()), (500, 100));
        assert_eq!(progress.y_bounds, [10.0, 22.0]);
        assert!(progress.ao100.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1));
    }
}
