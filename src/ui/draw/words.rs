//! Fitting text into columns.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::text::printable;
pub use crate::text::{pad_left, pad_right};

/// No screen shows more than this of one text.
const MOST_CHARACTERS: usize = 20_000;

const NO_BREAK: &str = "\u{A0}";

/// Given to `tr!` as a value, it keeps the place for [`with_span`].
pub const SPAN: char = '\u{FFFC}';

/// In cells.
pub fn width(line: &Line) -> u16 {
    line.width().try_into().unwrap_or(u16::MAX)
}

pub fn widest<'a>(lines: impl IntoIterator<Item = Line<'a>>) -> u16 {
    lines.into_iter().map(|it| width(&it)).max().unwrap_or(0)
}

/// A translated sentence in `style`, with a part in a style of its own where [`SPAN`] stands.
pub fn with_span(sentence: &str, style: Style, span: Span<'static>) -> Line<'static> {
    let (before, after) = sentence.split_once(SPAN).unwrap_or((sentence, ""));
    Span::styled(before.to_owned(), style) + span + Span::styled(after.to_owned(), style)
}

pub fn join_sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Names of keys, run together if each is one character.
pub fn join_keys(names: impl Iterator<Item = String>) -> String {
    let names = Vec::from_iter(names);
    let are_short = names.iter().all(|it| it.chars().count() == 1);
    names.join(if are_short { "" } else { "/" })
}

/// `text` with the spaces of each trigger such as `(R U R')` made unbreakable, if it fits `width`.
fn with_whole_triggers(text: &str, width: usize) -> String {
    let is_of_moves = |it: char| "UDLRFBMESudlrfbxyzw23' ".contains(it);
    let parts = text
        .split_inclusive('(')
        .map(|part| match part.split_once(')') {
            Some((moves, rest)) if moves.chars().all(is_of_moves) && moves.len() + 2 <= width => {
                format!("{}){rest}", moves.replace(' ', NO_BREAK))
            }
            _ => part.to_owned(),
        });
    parts.collect()
}

/// `text` broken at spaces and line ends, or anywhere in a word that is too long. A trigger stays
/// on one line.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.max(2).into()).word_splitter(WordSplitter::NoHyphenation);
    let wrapped = |paragraph: &str| -> Vec<String> {
        textwrap::wrap(
            &with_whole_triggers(&printable(paragraph), width.into()),
            &options,
        )
        .into_iter()
        .map(|line| line.replace(NO_BREAK, " "))
        .collect()
    };
    let paragraphs = text[..text.floor_char_boundary(MOST_CHARACTERS)].lines();
    paragraphs
        .flat_map(wrapped)
        .filter(|line| !line.is_empty())
        .collect()
}

/// The user's `text` on one line, ending in an ellipsis if it had to be cut.
pub fn shortened(text: &str, width: u16) -> String {
    let text = printable(&text[..text.floor_char_boundary(MOST_CHARACTERS)]);
    match usize::from(width) {
        width if text.width() <= width => text.into_owned(),
        width => format!("{}…", text.unicode_truncate(width.saturating_sub(1)).0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_breaks_at_spaces_and_inside_long_words() {
        assert_eq!(
            wrap("R U R' U'\nabcdefgh 큐브큐브", 6),
            ["R U R'", "U'", "abcdef", "gh", "큐브큐", "브"]
        );
    }

    #[test]
    fn a_trigger_stays_on_one_line_if_it_fits() {
        assert_eq!(wrap("F (R U R' U') F'", 12), ["F", "(R U R' U')", "F'"]);
        assert_eq!(wrap("F (R U R' U') F'", 9), ["F (R U R'", "U') F'"]);
        assert_eq!(wrap("it (goes on top)", 13), ["it (goes on", "top)"]);
    }

    #[test]
    fn a_grapheme_is_never_cut() {
        assert_eq!(shortened("ab👨‍👩‍👧cd", 5), "ab👨‍👩‍👧…");
    }

    #[test]
    fn cut_text_says_so() {
        assert_eq!(
            [shortened("큐브큐브", 6), shortened("a\x1bb", 6)],
            ["큐브…", "a�b"]
        );
    }
}
