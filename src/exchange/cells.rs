//! Times and texts as the cells of a CSV hold them.

use std::borrow::Cow;

use anyhow::{Context, Result};

use crate::text;
use crate::timing::{Penalty, read_result};

/// The penalty and the clock's own reading, which a bare `DNF` lacks.
pub fn result_of(cell: &str) -> Result<(Penalty, Option<u32>)> {
    read_result(cell).with_context(|| {
        let cell = text::excerpt(cell);
        format!("\"{cell}\" is not a time such as 12.34, 1:02.50, 14.34+ or DNF(12.34)")
    })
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
