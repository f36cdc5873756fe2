//! Times as people type them, and as lists and spreadsheets write them.

use super::{MAX_MS, Penalty};
use crate::text;

/// Reads a typed time as the clock's own reading and the penalty. Bare digits are read as a
/// stackmat shows them, so `1234` is 12.34 and `10234` is 1:02.34. `14.34+`, `16.34++` and `16.34+4`
/// include their penalties, as lists show them, and `12.34+2` does not.
pub(super) fn read_typed(typed: &str) -> Option<(u32, Penalty)> {
    let plain: String = typed.chars().map(text::narrow).collect();
    let plain = plain.trim_matches(text::is_blank);
    let read = match plain.strip_suffix("+2") {
        Some(reading) => read_typed_ms(reading.trim()).map(|ms| (Penalty::PLUS_TWO, Some(ms))),
        None => read_with(plain, read_typed_ms),
    };
    match read {
        Some((Penalty::Dnf, ms)) => Some((ms.unwrap_or(0), Penalty::Dnf)),
        Some((penalty, Some(ms @ 1..))) => Some((ms, penalty)),
        _ => None,
    }
}

/// Reads `12.34`, `14.34+`, `16.34+4`, `DNF(12.34)` or `DNF` from a file, where bare digits are seconds.
pub fn read_result(cell: &str) -> Option<(Penalty, Option<u32>)> {
    read_with(cell, read_ms)
}

fn read_with(result: &str, read_ms: fn(&str) -> Option<u32>) -> Option<(Penalty, Option<u32>)> {
    if let Some((start, rest)) = result.split_at_checked(3)
        && start.eq_ignore_ascii_case("DNF")
    {
        let ms = match rest.trim() {
            "" => None,
            rest => Some(read_ms(rest.strip_prefix('(')?.strip_suffix(')')?.trim())?),
        };
        return Some((Penalty::Dnf, ms));
    }
    let (total, marks) = result.split_at(total_end(result));
    let seconds = marks.strip_prefix('+').filter(|it| !it.starts_with('+'));
    let penalty = match seconds.map(str::parse::<u32>) {
        Some(Ok(seconds @ 4..)) => Penalty::adding(seconds.checked_mul(1000)?)?,
        _ if marks.bytes().all(|it| it == b'+') => Penalty::plus(marks.len().try_into().ok()?),
        _ => return None,
    };
    let ms = read_ms(total.trim_end())?.checked_sub(penalty.added_ms())?;
    Some((penalty, Some(ms)))
}

/// Where the marks of penalties begin. The sign in a spreadsheet's `1.2E+01` is none.
fn total_end(result: &str) -> usize {
    let mut signs = result.match_indices('+').map(|(at, _)| at);
    let first = signs.find(|&at| !result[..at].ends_with(['e', 'E']));
    first.unwrap_or(result.len())
}

fn read_typed_ms(typed: &str) -> Option<u32> {
    if !typed
        .bytes()
        .all(|it| it.is_ascii_digit() || b".,:".contains(&it))
    {
        return None;
    }
    let Ok(digits) = typed.parse::<u64>() else {
        let has_point = typed.contains(['.', ',', ':']);
        return read_ms(&format!("0{typed}")).filter(|_| has_point);
    };
    let [hundredths, seconds, minutes] = [1, 100, 10_000].map(|unit| digits / unit % 100);
    read_ms(&match digits {
        0..10_000 => format!("{seconds}.{hundredths:02}"),
        10_000..1_000_000 => format!("{minutes}:{seconds}.{hundredths:02}"),
        _ => format!("{}:{minutes}:{seconds}.{hundredths:02}", digits / 1_000_000),
    })
}

/// Reads `12.34`, `1:02.5`, `1:02:03,450` or a spreadsheet's `1.234E+01`.
fn read_ms(cell: &str) -> Option<u32> {
    let plain: String = cell.chars().map(text::narrow).collect();
    let mut seconds = 0.0;
    for (index, part) in plain.replace(',', ".").split(':').enumerate() {
        let is_unsigned = part.starts_with(|first: char| first.is_ascii_digit());
        let part: f64 = part.parse().ok().filter(|_| is_unsigned)?;
        if index > 2 || (index > 0 && part >= 60.0) || f64::fract(seconds) != 0.0 {
            return None;
        }
        seconds = seconds * 60.0 + part;
    }
    let ms = (seconds * 1000.0).round();
    (ms <= MAX_MS.into()).then_some(ms as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_digits_end_in_hundredths() {
        for (typed, ms, penalty) in [
            ("1234", 12_340, Penalty::None),
            (" 12,34 ", 12_340, Penalty::None),
            ("12.345", 12_345, Penalty::None),
            ("87", 870, Penalty::None),
            (".87", 870, Penalty::None),
            ("6500", 65_000, Penalty::None),
            ("10234", 62_340, Penalty::None),
            ("1:02.34", 62_340, Penalty::None),
            ("1020304", 3_723_040, Penalty::None),
            ("１４３４＋", 12_340, Penalty::PLUS_TWO),
            ("14.34+", 12_340, Penalty::PLUS_TWO),
            ("12.34+2", 12_340, Penalty::PLUS_TWO),
            ("16.34++", 12_340, Penalty::plus(2)),
            ("1834+6", 12_340, Penalty::plus(3)),
            ("dnf(1234)", 12_340, Penalty::Dnf),
            ("DNF", 0, Penalty::Dnf),
        ] {
            assert_eq!(read_typed(typed), Some((ms, penalty)), "{typed}");
        }
        let long = "9".repeat(30);
        for typed in [
            "", "0", ".", "17000", "1e3", "-5", "150+", "350++", "16.34+3", "16.34++4", "12 34",
            &long,
        ] {
            assert!(read_typed(typed).is_none(), "{typed}");
        }
    }

    #[test]
    fn results_are_read_without_their_penalty() {
        for (cell, penalty, ms) in [
            ("9.8", Penalty::None, Some(9800)),
            ("12", Penalty::None, Some(12_000)),
            ("1.8009E+01", Penalty::None, Some(18_009)),
            ("１８．５", Penalty::None, Some(18_500)),
            ("12,339999999", Penalty::None, Some(12_340)),
            ("1:01.005+", Penalty::PLUS_TWO, Some(59_005)),
            ("dnf (1:02:03.45)", Penalty::Dnf, Some(3_723_450)),
            ("DNF", Penalty::Dnf, None),
        ] {
            assert_eq!(read_result(cell), Some((penalty, ms)), "{cell}");
        }
        for cell in "|-1|+1|1.5+|1:60|1.2.3|1.5:10|DNF(x)|1001:00:00|1.é".split('|') {
            assert_eq!(read_result(cell), None, "{cell}");
        }
    }
}
