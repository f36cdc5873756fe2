//! Penalties, and how times and dates are shown.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// How long inspection may last without a penalty.
pub const INSPECTION: Duration = Duration::from_secs(15);
/// The longest time that is kept: 1,000 hours.
pub const MAX_MS: u32 = 3_600_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Penalty {
    #[default]
    None,
    PlusTwo,
    Dnf,
}

impl Penalty {
    /// The number that csTimer and the database use for it.
    pub fn code(self) -> i64 {
        match self {
            Self::None => 0,
            Self::PlusTwo => 2000,
            Self::Dnf => -1,
        }
    }

    pub fn from_code(code: i64) -> Option<Self> {
        [Self::None, Self::PlusTwo, Self::Dnf]
            .into_iter()
            .find(|it| it.code() == code)
    }

    /// What a solve of `ms` counts as.
    pub fn applied_to(self, ms: u32) -> Time {
        match self {
            Self::None => Time::from_ms(ms),
            Self::PlusTwo => Time::from_ms(ms.saturating_add(2000)),
            Self::Dnf => Time::Dnf,
        }
    }

    /// A solve of `ms` as lists show it: `12.34`, `14.34+` or `DNF(12.34)`.
    pub fn show(self, ms: u32) -> String {
        Precision::Hundredths.result(ms, self)
    }
}

/// The penalty for having inspected for so long.
pub fn inspection_penalty(inspected: Duration) -> Penalty {
    if inspected < INSPECTION {
        Penalty::None
    } else if inspected < INSPECTION + Duration::from_secs(2) {
        Penalty::PlusTwo
    } else {
        Penalty::Dnf
    }
}

/// A result with its penalty counted, or an average of results. A DNF is worse than any time.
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

    /// The milliseconds in its last digit, and the number of its decimals.
    const fn unit_and_decimals(self) -> (u32, usize) {
        match self {
            Self::Hundredths => (10, 2),
            Self::Milliseconds => (1, 3),
        }
    }

    /// What a single of `ms` counts as.
    pub const fn cut(self, ms: u32) -> u32 {
        ms - ms % self.unit_and_decimals().0
    }

    /// A figure of the statistics, rounded: `9.87`, `1:02.50` or `DNF`.
    pub fn show(self, time: Time) -> String {
        let Time::Micros(micros) = time else {
            return "DNF".to_owned();
        };
        let (unit, decimals) = self.unit_and_decimals();
        let (unit, a_second) = (u64::from(unit) * 1000, 1000 / u64::from(unit));
        let units = (micros + unit / 2) / unit;
        let (seconds, rest) = (units / a_second, units % a_second);
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, 0, seconds) => format!("{seconds}.{rest:0decimals$}"),
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}.{rest:0decimals$}"),
            (hours, minutes, seconds) => {
                format!("{hours}:{minutes:02}:{seconds:02}.{rest:0decimals$}")
            }
        }
    }

    /// A clock's reading, cut.
    pub fn reading(self, ms: u32) -> String {
        self.show(Time::from_ms(self.cut(ms)))
    }

    /// A solve as lists show it: `12.34`, `14.34+` or `DNF(12.34)`.
    pub fn result(self, ms: u32, penalty: Penalty) -> String {
        match penalty {
            Penalty::None => self.reading(ms),
            Penalty::PlusTwo => self.reading(ms.saturating_add(2000)) + "+",
            Penalty::Dnf => format!("DNF({})", self.reading(ms)),
        }
    }

    /// A solve where there is little room, without a DNF's reading.
    pub fn brief(self, ms: u32, penalty: Penalty) -> String {
        match penalty {
            Penalty::Dnf => self.show(Time::Dnf),
            _ => self.result(ms, penalty),
        }
    }
}

/// `ms` cut to hundredths, as in `9.87` and `1:02.50`.
pub fn format_ms(ms: u32) -> String {
    Precision::Hundredths.reading(ms)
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
    fn penalties_show_as_in_cstimer() {
        assert_eq!(Penalty::PlusTwo.show(59_000), "1:01.00+");
        assert_eq!(Penalty::Dnf.show(12_345), "DNF(12.34)");
    }

    #[test]
    fn inspection_penalties_begin_at_15_and_17_seconds() {
        let after = |ms| inspection_penalty(Duration::from_millis(ms));
        assert_eq!(
            [14_999, 15_000, 16_999, 17_000].map(after),
            [
                Penalty::None,
                Penalty::PlusTwo,
                Penalty::PlusTwo,
                Penalty::Dnf
            ]
        );
    }
}
