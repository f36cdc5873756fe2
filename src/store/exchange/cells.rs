//! Times and texts as the cells of a CSV hold them.

use std::borrow::Cow;

use crate::text;
use crate::timing::{MAX_MS, Penalty, format_ms};

/// A time with all three decimals.
pub fn write_ms(ms: u32) -> String {
    format!("{}{}", format_ms(ms), ms % 10)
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

/// Reads `12.34`, `14.34+`, `DNF(12.34)` or `DNF`, as the penalty and the clock's own reading.
pub fn read_result(cell: &str) -> Option<(Penalty, Option<u32>)> {
    if cell
        .get(..3)
        .is_some_and(|start| start.eq_ignore_ascii_case("DNF"))
    {
        let ms = match cell[3..].trim() {
            "" => None,
            rest => Some(read_ms(rest.strip_prefix('(')?.strip_suffix(')')?.trim())?),
        };
        return Some((Penalty::Dnf, ms));
    }
    match cell.strip_suffix('+') {
        Some(total) => Some((
            Penalty::PlusTwo,
            Some(read_ms(total.trim())?.checked_sub(2000)?),
        )),
        None => Some((Penalty::None, Some(read_ms(cell)?))),
    }
}

/// Text that neither a spreadsheet nor a terminal will act on: an apostrophe goes before whatever
/// could start a formula, and control characters become `�`.
pub fn guard(text: &str) -> String {
    let guarded = with_each_piece(text, |piece| match is_formula(piece) {
        true => format!("'{piece}").into(),
        false => piece.into(),
    });
    guarded.replace(
        |it: char| it.is_control() && !"\t\n\r".contains(it),
        "\u{FFFD}",
    )
}

/// Takes away the apostrophes that [`guard`] put in.
pub fn unguard(text: &str) -> String {
    with_each_piece(text, |piece| {
        piece
            .strip_prefix('\'')
            .filter(|rest| is_formula(rest))
            .unwrap_or(piece)
            .into()
    })
}

/// A spreadsheet that expects another separator starts a cell after any of them.
fn with_each_piece(text: &str, change: fn(&str) -> Cow<'_, str>) -> String {
    text.split_inclusive([',', ';', '\t', '\n', '\r'])
        .map(change)
        .collect()
}

fn is_formula(piece: &str) -> bool {
    let start = piece.trim_start_matches(|it| text::is_blank(it) || it == '\'' || it == '"');
    // The second half of a Square-1 move, as in `(0,-3)`, has a bracket that no formula could.
    let is_square_one = matches!(start.as_bytes(), [b'-', b'0'..=b'9', b')', ..]);
    start.starts_with(|first| "=+-@".contains(text::narrow(first))) && !is_square_one
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_read_without_their_penalty() {
        for (cell, penalty, ms) in [
            ("9.8", Penalty::None, Some(9800)),
            ("1.8009E+01", Penalty::None, Some(18_009)),
            ("１８．５", Penalty::None, Some(18_500)),
            ("12,339999999", Penalty::None, Some(12_340)),
            ("1:01.005+", Penalty::PlusTwo, Some(59_005)),
            ("dnf (1:02:03.45)", Penalty::Dnf, Some(3_723_450)),
            ("DNF", Penalty::Dnf, None),
        ] {
            assert_eq!(read_result(cell), Some((penalty, ms)), "{cell}");
        }
        for cell in [
            "",
            "-1",
            "+1",
            "1.5+",
            "1:60",
            "1.2.3",
            "1.5:10",
            "DNF(x)",
            "1001:00:00",
            "1.é",
        ] {
            assert_eq!(read_result(cell), None, "{cell}");
        }
        assert_eq!([write_ms(9), write_ms(61_005)], ["0.009", "1:01.005"]);
    }

    #[test]
    fn formulas_become_text_and_come_back() {
        for (text, guarded) in [
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("'+2", "''+2"),
            ("＝1", "'＝1"),
            ("ok,=1\n-2", "ok,'=1\n'-2"),
            ("'tis a=b", "'tis a=b"),
            ("(0,-3)/ (-2,-5)", "(0,-3)/ (-2,-5)"),
        ] {
            assert_eq!((&*guard(text), &*unguard(guarded)), (guarded, text));
        }
        assert_eq!(guard("\x1b[2J\u{9b}"), "�[2J�");
    }
}
