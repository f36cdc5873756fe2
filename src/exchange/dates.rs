//! Dates as csTimer writes them in a CSV, and as spreadsheets save them again.

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::language::tr;
use crate::text::excerpt;

/// The last day of the year 9998, in seconds since 1970.
pub const LAST_DATE: i64 = 253_370_678_400;
/// A smaller number of seconds is before 1973, and so is not taken for a date.
pub const FIRST_DATE: i64 = 100_000_000;
/// What csTimer writes for a solve without a date, which is kept as 0.
const NO_DATE: &str = "N/A";

/// Reads the dates of one file, in order.
pub struct DateReader<'a> {
    zone: &'a TimeZone,
    /// Whether `01/02/2026` is in February, if the file shows it.
    is_day_first: Option<bool>,
    previous: i64,
    /// The last date but one and the last, as they were written.
    last_cells: [String; 2],
    /// How far the other reading of the last date lies from it, if its hour came twice.
    pub other_offset: i32,
}

impl<'a> DateReader<'a> {
    pub const fn new(zone: &'a TimeZone) -> Self {
        Self {
            zone,
            is_day_first: None,
            previous: 0,
            last_cells: [String::new(), String::new()],
            other_offset: 0,
        }
    }

    /// Learns from a date that can be read only one way. Every date is shown here first.
    pub fn preview(&mut self, cell: &str) {
        if self.is_day_first.is_none() {
            self.is_day_first = match numbers(cell).as_deref() {
                Some([13..=31, 1..=12, 1000..=9999, ..]) => Some(true),
                Some([1..=12, 13..=31, 1000..=9999, ..]) => Some(false),
                _ => None,
            };
        }
    }

    pub fn read(&mut self, cell: &str) -> Result<i64> {
        self.other_offset = 0;
        if cell == NO_DATE {
            return Ok(0);
        }
        self.last_cells.swap(0, 1);
        cell.clone_into(&mut self.last_cells[1]);
        let date = if let Ok(seconds @ FIRST_DATE..) = cell.parse() {
            Some(seconds)
        } else if let Some(moment) = with_offset(cell) {
            Some(moment.as_second())
        } else {
            self.wall_clock(cell)?.and_then(|clock| self.moment(clock))
        };
        self.previous = date
            .filter(|date| (0..=LAST_DATE).contains(date))
            .with_context(|| {
                tr!(
                    "\"{cell}\" is not a date and time such as 2026-01-31 18:05:09",
                    cell = excerpt(cell)
                )
            })?;
        Ok(self.previous)
    }

    /// For a file that ends in a date with no line end. A date that has lost its seconds, its "PM"
    /// or its offset is still a date, so it is compared with the one before it.
    pub fn check_last_is_complete(&self) -> Result<()> {
        let [before, last] = self.last_cells.each_ref().map(|cell| {
            // Days and hours may have one digit or two, but all that follows has a fixed form.
            let end = &cell[cell.find(':').unwrap_or(0)..];
            end.replace(|it: char| it.is_ascii_digit(), "0")
        });
        ensure!(
            before == last || !before.starts_with(&last),
            tr!(
                "the file is cut short in the date \"{cell}\"",
                cell = excerpt(&self.last_cells[1])
            )
        );
        Ok(())
    }

    fn wall_clock(&self, cell: &str) -> Result<Option<DateTime>> {
        let lower = cell.to_ascii_lowercase();
        let half_day = [("am", 0), ("pm", 12)]
            .into_iter()
            .find_map(|(mark, hours)| Some((lower.strip_suffix(mark)?, hours)));
        let digits = half_day.map_or(cell, |(rest, _)| rest).trim_end();
        let parts = numbers(digits).unwrap_or_default();
        let [first, second, third, hour, minute, ref rest @ ..] = parts[..] else {
            return Ok(None);
        };
        let last_digits = digits.bytes().rev().take_while(u8::is_ascii_digit).count();
        let has_broken_offset = digits
            .split_once(':')
            .is_some_and(|(_, end)| end.contains('-'));
        let has_fraction = rest.len() == 2 && last_digits > 0;
        if has_broken_offset || !has_fraction && (rest.len() > 1 || last_digits != 2) {
            // Such as `17:0`, where a file was cut.
            return Ok(None);
        }
        // Only places that put the day first write dates with full stops.
        let is_dotted = cell
            .trim_start_matches(|it: char| it.is_ascii_digit())
            .starts_with('.');
        let (year, month, day) = match self.is_day_first {
            _ if first >= 1000 => (first, second, third),
            _ if third < 1000 => return Ok(None),
            Some(false) => (third, first, second),
            None if first != second && !is_dotted => bail!(tr!(
                "in \"{cell}\" either the day or the month may come first: save the dates as \
                 2026-01-31 18:05:09",
                cell = excerpt(cell)
            )),
            _ => (third, second, first),
        };
        let hour = half_day.map_or(hour, |(_, hours)| hour % 12 + hours);
        let [month, day, hour, minute, second] =
            [month, day, hour, minute, *rest.first().unwrap_or(&0)]
                .map(|part| i8::try_from(part).unwrap_or(-1));
        let year = i16::try_from(year).unwrap_or(-1);
        Ok(DateTime::new(year, month, day, hour, minute, second, 0).ok())
    }

    /// When the clocks go back an hour comes twice, and the order of the rows says which is meant.
    fn moment(&mut self, clock: DateTime) -> Option<i64> {
        let moments = self.zone.to_ambiguous_timestamp(clock);
        let usual = moments.compatible().ok()?.as_second();
        let later = moments.later().ok()?.as_second();
        let is_later = (usual + 1..=later).contains(&self.previous);
        let (chosen, other) = if is_later {
            (later, usual)
        } else {
            (usual, later)
        };
        self.other_offset = (other - chosen) as i32;
        Some(chosen)
    }
}

/// Reads `2026-01-31T17:05:00Z`, CubeTime's `2026-01-31 17:05:00 +0000`, or Cubeast's with `UTC`.
fn with_offset(cell: &str) -> Option<Timestamp> {
    let spaced = || Timestamp::strptime("%F %T %z", cell.replace("UTC", "+0000"));
    cell.parse().or_else(|_| spaced()).ok()
}

/// The numbers of a date. A half-day mark may follow them, but no other word.
fn numbers(cell: &str) -> Option<Vec<u32>> {
    let cell = cell.trim_end_matches(['a', 'p', 'm', 'A', 'P', 'M']);
    let parts = cell.split(|it: char| it.is_whitespace() || "-/.:,T".contains(it));
    parts
        .filter(|part| !part.is_empty())
        .map(|part| part.parse().ok())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(cells: &[&str]) -> Result<Vec<i64>> {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let mut reader = DateReader::new(&zone);
        cells.iter().for_each(|cell| reader.preview(cell));
        cells.iter().map(|cell| reader.read(cell)).collect()
    }

    #[test]
    fn every_spelling_is_the_same_moment() {
        for cell in [
            "2026-01-31 18:05:00",
            "2026-01-31T18:05:00.000",
            "2026/1/31 18:05",
            "31.01.2026 18:05:00",
            "31/01/2026 18:05",
            "1/31/2026, 6:05:00\u{202f}PM",
            "2026-01-31T17:05:00Z",
            "2026-01-31 12:05:00-05:00",
            "2026-01-31 19:05:00 +0200",
            "2026-01-31 17:05:00 UTC",
            "1769879100",
        ] {
            assert_eq!(read(&[cell]).unwrap(), [1_769_879_100], "{cell}");
        }
        for cell in [
            "",
            "2026-01-31",
            "2026-02-30 10:00",
            "46053.75",
            "31/01/26 18:05",
            "soon",
            "2026-01-31 17:0",
            "2026-01-31 17:05:",
            "2026-01-31 17:05:0",
            "2026-01-31 17:05:00.",
            "2026-01-31 12:05:00-0",
            "2026-01-31 12:05:00-05:0",
            "1/31/2026, 6:05:00 P",
        ] {
            assert!(read(&[cell]).is_err(), "{cell}");
        }
    }

    #[test]
    fn a_last_date_that_is_cut_anywhere_is_refused() {
        for date in [
            "2026-01-31 18:05:09",
            "1/31/2026, 6:05:09 PM",
            "2026-01-31T18:05:09.120+05:30",
            "2026-01-31 18:05:09 -0330",
            "1769879100",
        ] {
            for length in 1..=date.len() {
                let zone = TimeZone::UTC;
                let mut reader = DateReader::new(&zone);
                reader.preview(date);
                reader.read(date).unwrap();
                let last = date[..length].trim();
                let is_taken = reader.read(last).is_ok() && reader.check_last_is_complete().is_ok();
                assert_eq!(is_taken, length == date.len(), "{last}");
            }
        }
    }

    #[test]
    fn day_and_month_are_told_apart_by_other_rows_or_not_at_all() {
        let first = |cells: &[&str]| read(cells).map(|dates| dates[0]);
        let february = first(&["2026-02-01 10:00"]).unwrap();
        assert_eq!(
            first(&["01/02/2026 10:00", "13/02/2026 10:00"]).unwrap(),
            february
        );
        assert_eq!(
            first(&["02/01/2026 10:00", "02/13/2026 10:00"]).unwrap(),
            february
        );
        assert_eq!(first(&["01.02.2026 10:00"]).unwrap(), february);
        let error = first(&["01/02/2026 10:00"]).unwrap_err();
        assert!(error.to_string().contains("day or the month"));
    }

    #[test]
    fn the_hour_that_comes_twice_follows_the_rows() {
        let dates = read(&["2026-10-25 02:50:00", "2026-10-25 02:10:00"]).unwrap();
        assert_eq!(dates[1] - dates[0], 20 * 60);
    }
}
