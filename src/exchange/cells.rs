//! Times and texts as the cells of a CSV hold them.

use std::borrow::Cow;

use anyhow::{Context, Result, bail, ensure};

use super::rows::at_line;
use crate::language::tr;
use crate::text;
use crate::timing::{MAX_MS, Penalty, read_result};

/// The penalty and the clock's own reading, which a bare `DNF` lacks.
pub fn result_of(cell: &str) -> Result<(Penalty, Option<u32>)> {
    read_result(cell).with_context(|| {
        let cell = text::excerpt(cell);
        tr!(
            "\"{cell}\" is not a time such as 12.34, 1:02.50, 14.34+ or DNF(12.34)",
            cell
        )
    })
}

/// When each phase ended, from their lengths. Empty ones are passed over.
pub fn phase_ends<'a>(lengths: impl Iterator<Item = &'a str>) -> Result<Vec<u32>> {
    let mut ends: Vec<u32> = Vec::new();
    for length in lengths.filter(|it| !it.is_empty()) {
        let length = result_of(length)?
            .1
            .with_context(|| tr!("a phase cannot be a DNF"))?;
        let end = length.saturating_add(*ends.last().unwrap_or(&0));
        ensure!(end <= MAX_MS, tr!("the phases last over 1,000 hours"));
        ends.push(end);
    }
    Ok(ends)
}

/// A spreadsheet may have saved it as `1.3E+04` or `13000.0`, but `13.000` could mean two things.
pub fn whole_number(field: &str) -> Option<i64> {
    let plain: String = field
        .trim_matches(text::is_blank)
        .chars()
        .map(text::narrow)
        .collect();
    let number = plain
        .parse::<f64>()
        .ok()
        .filter(|_| !plain.ends_with(".000"));
    number
        .filter(|&it| it >= 0.0 && it.fract() == 0.0)
        .map(|it| it as i64)
}

/// Finds a bare number among a session's times that may not be seconds. A spreadsheet saves `12.00`
/// as `12`, but `1234` may be 12.34 s as people type it, or milliseconds.
#[derive(Default)]
pub struct UnitCheck {
    /// The sum and the number of the times that can be read only one way.
    clear: (u64, u64),
    /// The largest of the others, in seconds, with its line.
    largest_bare: Option<(u32, usize)>,
}

impl UnitCheck {
    /// Looks at a cell, which was read as `ms`.
    pub fn add(&mut self, cell: &str, ms: u32, line: usize) {
        if ms >= 100_000 && !cell.contains([':', '.', ',']) {
            self.largest_bare = self.largest_bare.max(Some((ms / 1000, line)));
        } else if ms > 0 {
            self.clear = (self.clear.0 + u64::from(ms), self.clear.1 + 1);
        }
    }

    /// It counts as seconds only where the other times are about as long.
    pub fn finish(&self) -> Result<()> {
        let mean = self.clear.0.checked_div(self.clear.1).unwrap_or(0) / 1000;
        match self.largest_bare {
            Some((number, line)) if u64::from(number) > 3 * mean => {
                let error = tr!(
                    "the time {number} may be seconds, hundredths or milliseconds: write it with a \
                     point, as in 12.34 or 20:34.00",
                    number
                );
                bail!("{}: {error}", at_line(line))
            }
            _ => Ok(()),
        }
    }
}

/// Text that neither a spreadsheet nor a terminal will act on: an apostrophe goes before whatever
/// could start a formula, and control characters become `�`.
pub fn escape_formulas(text: &str) -> String {
    let escaped = with_each_piece(text, |piece| match is_formula(piece) {
        true => format!("'{piece}").into(),
        false => piece.into(),
    });
    escaped.replace(
        |it: char| it.is_control() && !"\t\n\r".contains(it),
        "\u{FFFD}",
    )
}

/// Takes away the apostrophes that [`escape_formulas`] put in.
pub fn unescape_formulas(text: &str) -> String {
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
    fn formulas_become_text_and_come_back() {
        for (text, escaped) in [
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("'+2", "''+2"),
            ("＝1", "'＝1"),
            ("ok,=1\n-2", "ok,'=1\n'-2"),
            ("'tis a=b", "'tis a=b"),
            ("(0,-3)/ (-2,-5)", "(0,-3)/ (-2,-5)"),
        ] {
            assert_eq!(
                (&*escape_formulas(text), &*unescape_formulas(escaped)),
                (escaped, text)
            );
        }
        assert_eq!(escape_formulas("\x1b[2J\u{9b}"), "�[2J�");
    }
}
