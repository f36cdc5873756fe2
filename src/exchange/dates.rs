//! Dates as csTimer writes them in a CSV, and as spreadsheets save them again.

use std::borrow::Cow;

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;

use jiff::fmt::strtime::BrokenDownTime;
use jiff::tz::TimeZone;

use crate::language::tr;
use crate::text::excerpt;

/// The last day of the year 9998, in seconds since 1970.
pub const LAST_DATE: i64 = 253_370_678_400;
/// A smaller number of seconds is before 1973, and so is not taken for a date.
pub const FIRST_DATE: i64 = 100_000_000;
/// What csTimer writes for a solve without a date, which is kept as 0.
const NO_DATE: &str = "N/A";

/// Slashes have become dashes by now, and commas are gone. A space matches any number of spaces.
const DAYS: [&str; 8] = [
    "%Y-%m-%d",
    "%Y. %m. %d.",
    "%Y. %m. %d",
    "%d. %m. %Y",
    "%b %d %Y",
    "%a %d %b %Y",
    "%d %b %Y",
    "%d-%b-%Y",
];
const DAY_FIRST: &str = "%d-%m-%Y";
const MONTH_FIRST: &str = "%m-%d-%Y";
const TIMES: [&str; 8] = [
    "%T%.f",
    "%H:%M",
    "%I:%M:%S%.f %p",
    "%I:%M %p",
    "%p %I:%M:%S",
    "%p %I:%M",
    "%T%.f %z",
    "%T%.f %:z",
];
const SPELLINGS: [(&str, &str); 8] = [
    ("/", "-"),
    (",", " "),
    ("\u{202f}", " "),
    ("\u{a0}", " "),
    ("UTC", "+0000"),
    ("GMT", "+0000"),
    ("오전", "AM"),
    ("오후", "PM"),
];

/// Reads the dates of one file, in order.
pub struct DateReader<'a> {
    zone: &'a TimeZone,
    /// The format of `01/02/2026`, if the file shows it.
    order: Option<&'static str>,
    previous: i64,
    /// The last date but one and the last, as they were written.
    last_cells: [String; 2],
}

impl<'a> DateReader<'a> {
    pub const fn new(zone: &'a TimeZone) -> Self {
        Self {
            zone,
            order: None,
            previous: 0,
            last_cells: [String::new(), String::new()],
        }
    }

    /// Learns whether days or months come first, from a date that can be read only one way.
    pub fn learn_order<'b>(&mut self, cells: impl Iterator<Item = &'b str>) {
        let mut year_last =
            cells.filter(|cell| cell.bytes().take(3).any(|byte| b"/-".contains(&byte)));
        self.order = year_last.find_map(|cell| {
            match [DAY_FIRST, MONTH_FIRST].map(|order| read_with(order, &respelled(cell))) {
                [Some(_), None] => Some(DAY_FIRST),
                [None, Some(_)] => Some(MONTH_FIRST),
                _ => None,
            }
        });
    }

    pub fn read(&mut self, cell: &str) -> Result<i64> {
        if cell == NO_DATE || cell == "0" {
            return Ok(0);
        }
        self.last_cells.swap(0, 1);
        cell.clone_into(&mut self.last_cells[1]);
        let date = match cell.parse::<i64>() {
            Ok(ms) if ms >= FIRST_DATE * 1000 => Some(ms / 1000),
            Ok(seconds) => Some(seconds).filter(|&seconds| seconds >= FIRST_DATE),
            Err(_) => self.written(cell)?,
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
            end.replace(|symbol: char| symbol.is_ascii_digit(), "0")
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

    fn written(&self, cell: &str) -> Result<Option<i64>> {
        if let Some(Ok(moment)) = cell.contains(['T', 'Z']).then(|| cell.parse::<Timestamp>()) {
            return Ok(Some(moment.as_second()));
        }
        let text = respelled(cell);
        let read = |day| self.moment(&read_with(day, &text)?);
        if let Some(date) = DAYS.into_iter().chain(self.order).find_map(read) {
            return Ok(Some(date));
        }
        match [DAY_FIRST, MONTH_FIRST].map(read) {
            _ if self.order.is_some() => Ok(None),
            [Some(one), Some(other)] if one != other => bail!(tr!(
                "in \"{cell}\" either the day or the month may come first: save the dates as \
             2026-01-31 18:05:09",
                cell = excerpt(cell)
            )),
            [one, other] => Ok(one.or(other)),
        }
    }

    /// When the clocks go back an hour comes twice, and the order of the rows says which is meant.
    fn moment(&self, written: &BrokenDownTime) -> Option<i64> {
        let clock = written
            .to_datetime()
            .ok()
            .filter(|clock| clock.year() >= 1970)?;
        if written.offset().is_some() {
            return Some(written.to_timestamp().ok()?.as_second());
        }
        let moments = self.zone.to_ambiguous_timestamp(clock);
        let usual = moments.compatible().ok()?.as_second();
        let later = moments.later().ok()?.as_second();
        let is_later = (usual + 1..=later).contains(&self.previous);
        Some(if is_later { later } else { usual })
    }
}

fn respelled(cell: &str) -> Cow<'_, str> {
    let found = SPELLINGS.iter().filter(|(other, _)| cell.contains(other));
    found.fold(cell.into(), |text, (other, own)| {
        text.replace(other, own).into()
    })
}

/// Reads a day in that format, and then a time in any.
fn read_with(day: &str, text: &str) -> Option<BrokenDownTime> {
    let (date, end) = BrokenDownTime::parse_prefix(day, text).ok()?;
    let rest = text
        .get(end..)?
        .strip_prefix([' ', 'T'])?
        .trim_start_matches([' ', '-']);
    let mut moment = TIMES
        .iter()
        .find_map(|time| BrokenDownTime::parse(time, rest).ok())?;
    moment.set_year(date.year()).ok()?;
    moment.set_month(date.month()).ok()?;
    moment.set_day(date.day()).ok()?;
    Some(moment)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(cells: &[&str]) -> Result<Vec<i64>> {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let mut reader = DateReader::new(&zone);
        reader.learn_order(cells.iter().copied());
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
            "1769879100999",
            "2026-01-31 오후 6:05:00",
            "2026. 1. 31. 오후 6:05",
            "Jan 31 2026 - 18:05:00",
            "Sat, 31 Jan 2026 17:05:00 GMT",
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
            "2026-01-31 17:05:",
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
