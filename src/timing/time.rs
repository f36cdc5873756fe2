//! Penalties, and how times and dates are shown.

use std::num::NonZeroU8;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// How long inspection may last without a penalty.
pub const INSPECTION: Duration = Duration::from_secs(15);
/// The longest time that is kept: 1,000 hours.
pub const MAX_MS: u32 = 3_600_000_000;
/// From here on the WCA counts whole seconds, by its regulation 9f2.
const TEN_MINUTES_MS: u32 = 600_000;
pub(super) const PENALTY_MS: u32 = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Penalty {
    #[default]
    None,
    /// Two seconds, so many times.
    Plus(NonZeroU8),
    Dnf,
}

impl Penalty {
    pub const PLUS_TWO: Self = Self::plus(1);

    /// `count` penalties of two seconds.
    pub const fn plus(count: u8) -> Self {
        match NonZeroU8::new(count) {
            Some(count) => Self::Plus(count),
            None => Self::None,
        }
    }

    /// The penalties that add `ms`, if any do.
    pub fn adding(ms: u32) -> Option<Self> {
        let count = u8::try_from(ms / PENALTY_MS).ok()?;
        ms.is_multiple_of(PENALTY_MS).then_some(Self::plus(count))
    }

    /// How many penalties of two seconds it is.
    pub const fn count(self) -> u8 {
        match self {
            Self::Plus(count) => count.get(),
            Self::None | Self::Dnf => 0,
        }
    }

    pub const fn added_ms(self) -> u32 {
        self.count() as u32 * PENALTY_MS
    }

    /// The number that csTimer and the database use for it.
    pub fn code(self) -> i64 {
        match self {
            Self::Dnf => -1,
            _ => self.added_ms().into(),
        }
    }

    pub fn from_code(code: i64) -> Option<Self> {
        match code {
            -1 => Some(Self::Dnf),
            _ => Self::adding(code.try_into().ok()?),
        }
    }

    /// A solve of `ms` as a timed event shows it.
    pub fn show(self, ms: u32) -> String {
        Precision::Hundredths.result(ms, self)
    }
}

/// The penalty for having inspected for so long.
pub fn inspection_penalty(inspected: Duration) -> Penalty {
    if inspected < INSPECTION {
        Penalty::None
    } else if inspected < INSPECTION + Duration::from_secs(2) {
        Penalty::PLUS_TWO
    } else {
        Penalty::Dnf
    }
}

/// A result with its penalty counted, or an average of results. A DNF is worse than any time. In the
/// events that are not timed, [`Rules`](super::Rules) says what the number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Time {
    /// Finer than any display, so that an average is rounded only once.
    Micros(u64),
    Dnf,
}

impl Time {
    pub fn from_ms(ms: u32) -> Self {
        Self::Micros(u64::from(ms) * 1000)
    }

    /// To the nearest millisecond, unless it is a DNF.
    pub fn ms(self) -> Option<u32> {
        match self {
            Self::Micros(micros) => u32::try_from((micros + 500) / 1000).ok(),
            Self::Dnf => None,
        }
    }
}

/// How finely times are shown and averaged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Precision {
    /// As the WCA has it: each single is cut to hundredths before it is averaged.
    #[default]
    Hundredths,
    Milliseconds,
}

impl Precision {
    pub const fn new(milliseconds: bool) -> Self {
        if milliseconds {
            Self::Milliseconds
        } else {
            Self::Hundredths
        }
    }

    /// The milliseconds in the last digit of a time of about `ms`.
    const fn unit(self, ms: u64) -> u32 {
        match self {
            Self::Hundredths if ms >= TEN_MINUTES_MS as u64 => 1000,
            Self::Hundredths => 10,
            Self::Milliseconds => 1,
        }
    }

    /// What a single of `ms` counts as.
    pub const fn cut(self, ms: u32) -> u32 {
        ms - ms % self.unit(ms as u64)
    }

    /// A figure of the statistics, rounded: `9.87`, `1:02.50`, `12:34` or `DNF`.
    pub fn show(self, time: Time) -> String {
        match time {
            Time::Micros(micros) => rounded(micros, self.unit((micros + 5000) / 1000)),
            Time::Dnf => "DNF".to_owned(),
        }
    }

    /// A clock's reading, cut.
    pub fn reading(self, ms: u32) -> String {
        self.show(Time::from_ms(self.cut(ms)))
    }

    /// A solve as lists show it: `12.34`, `14.34+`, `16.34+4` or `DNF(12.34)`.
    pub fn result(self, ms: u32, penalty: Penalty) -> String {
        let total = self.reading(ms.saturating_add(penalty.added_ms()));
        match penalty {
            Penalty::None => total,
            Penalty::PLUS_TWO => total + "+",
            Penalty::Plus(_) => format!("{total}+{}", penalty.added_ms() / 1000),
            Penalty::Dnf => format!("DNF({total})"),
        }
    }
}

/// `micros` to the nearest `unit` of milliseconds, which is 1, 10 or 1000.
fn rounded(micros: u64, unit: u32) -> String {
    let (unit, a_second) = (u64::from(unit) * 1000, 1000 / u64::from(unit));
    let units = (micros + unit / 2) / unit;
    let (seconds, rest) = (units / a_second, units % a_second);
    let whole = match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, 0, seconds) => seconds.to_string(),
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    match a_second.ilog10() as usize {
        0 => whole,
        decimals => format!("{whole}.{rest:0decimals$}"),
    }
}

/// `ms` cut to hundredths, as in `9.87` and `1:02.50`.
pub fn format_ms(ms: u32) -> String {
    rounded(u64::from(ms - ms % 10) * 1000, 10)
}

/// `ms` cut to seconds, always with minutes, as in `0:09` and `54:12`.
pub fn format_minutes(ms: u32) -> String {
    match ms / 1000 {
        seconds @ ..60 => format!("0:{seconds:02}"),
        seconds => rounded(u64::from(seconds) * 1_000_000, 1000),
    }
}

/// Seconds since 1970 as `2026-01-31 18:05:09`, or as csTimer's `N/A` for a solve without a date.
pub fn local_date(date: i64, zone: &TimeZone) -> String {
    match Timestamp::from_second(date) {
        Ok(moment) if date != 0 => zone.to_datetime(moment).strftime("%F %T").to_string(),
        _ => "N/A".to_owned(),
    }
}

/// A clock's reading as it is kept.
pub fn whole_ms(elapsed: Duration) -> u32 {
    u32::try_from(elapsed.as_millis()).map_or(MAX_MS, |ms| ms.min(MAX_MS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn singles_are_cut_and_averages_rounded() {
        assert_eq!(format_ms(59_997), "59.99");
        let averages = [59_997_000, 12_004_600, 12_005_000].map(Time::Micros);
        let shown = |precision: Precision| averages.map(|time| precision.show(time));
        assert_eq!(shown(Precision::Hundredths), ["1:00.00", "12.00", "12.01"]);
        assert_eq!(
            shown(Precision::Milliseconds),
            ["59.997", "12.005", "12.005"]
        );
        assert_eq!(format_ms(9), "0.00");
        assert_eq!(format_ms(3_723_450), "1:02:03.45");
    }

    #[test]
    fn over_ten_minutes_a_single_is_cut_to_seconds_and_a_mean_rounded() {
        let single = |ms| Penalty::None.show(ms);
        assert_eq!([599_999, 754_999].map(single), ["9:59.99", "12:34"]);
        assert_eq!(Penalty::PLUS_TWO.show(599_500), "10:01+");
        let mean = |ms| Precision::Hundredths.show(Time::from_ms(ms));
        assert_eq!([754_499, 754_500].map(mean), ["12:34", "12:35"]);
        assert_eq!(Precision::Milliseconds.reading(754_999), "12:34.999");
    }

    #[test]
    fn penalties_show_as_in_cstimer() {
        assert_eq!(Penalty::PLUS_TWO.show(59_000), "1:01.00+");
        assert_eq!(Penalty::plus(2).show(12_340), "16.34+4");
        assert_eq!(Penalty::Dnf.show(12_345), "DNF(12.34)");
    }

    #[test]
    fn inspection_penalties_begin_at_15_and_17_seconds() {
        let after = |ms| inspection_penalty(Duration::from_millis(ms));
        assert_eq!(
            [14_999, 15_000, 16_999, 17_000].map(after),
            [
                Penalty::None,
                Penalty::PLUS_TWO,
                Penalty::PLUS_TWO,
                Penalty::Dnf
            ]
        );
    }
}
