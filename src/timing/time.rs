//! Penalties, and how times are shown.

use std::time::Duration;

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
        self.show_with(ms, format_ms)
    }

    pub fn show_with(self, ms: u32, format: fn(u32) -> String) -> String {
        match self {
            Self::None => format(ms),
            Self::PlusTwo => format(ms.saturating_add(2000)) + "+",
            Self::Dnf => format!("DNF({})", format(ms)),
        }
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

    /// As a single is shown: cut to hundredths.
    pub fn single(self) -> String {
        self.show(0)
    }

    /// As an average is shown: rounded to hundredths.
    pub fn average(self) -> String {
        self.show(5000)
    }

    fn show(self, rounding: u64) -> String {
        let Self::Micros(micros) = self else {
            return "DNF".to_owned();
        };
        let hundredths = (micros + rounding) / 10_000;
        let (seconds, rest) = (hundredths / 100, hundredths % 100);
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, 0, seconds) => format!("{seconds}.{rest:02}"),
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}.{rest:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}.{rest:02}"),
        }
    }
}

/// `ms` cut to hundredths, as in `9.87` and `1:02.50`.
pub fn format_ms(ms: u32) -> String {
    Time::from_ms(ms).single()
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
        assert_eq!(Time::from_ms(59_997).average(), "1:00.00");
        assert_eq!(Time::Micros(12_004_600).average(), "12.00");
        assert_eq!(Time::Micros(12_005_000).average(), "12.01");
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
