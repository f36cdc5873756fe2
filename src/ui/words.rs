//! Fitting text into columns.

use ratatui::text::Line;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::printable;

/// No screen shows more than this of one text.
const MOST_CHARACTERS: usize = 20_000;

pub fn columns(line: &Line) -> u16 {
    line.width().try_into().unwrap_or(u16::MAX)
}

/// `text` broken at spaces and line ends, or anywhere in a word that is too long.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(2));
    let mut lines = Vec::new();
    for paragraph in text[..text.floor_char_boundary(MOST_CHARACTERS)].lines() {
        let paragraph = printable(paragraph);
        let mut rest = paragraph.trim_end();
        while !rest.is_empty() {
            let fitting = prefix(rest, width);
            let is_whole_word = rest[fitting.len()..]
                .chars()
                .next()
                .is_none_or(|next| next == ' ');
            let end = fitting.rfind(' ').filter(|&at| at > 0 && !is_whole_word);
            let end = end.unwrap_or(fitting.len()).max(rest.ceil_char_boundary(1));
            lines.push(rest[..end].trim_end().to_owned());
            rest = rest[end..].trim_start();
        }
    }
    lines
}

/// The user's `text` on one line, ending in an ellipsis if it had to be cut.
pub fn shortened(text: &str, width: u16) -> String {
    let text = printable(&text[..text.floor_char_boundary(MOST_CHARACTERS)]);
    match usize::from(width) {
        width if text.width() <= width => text.into_owned(),
        width => format!("{}…", prefix(&text, width.saturating_sub(1))),
    }
}

fn prefix(text: &str, width: usize) -> &str {
    let mut used = 0;
    let overflows = |symbol: char| {
        used += symbol.width().unwrap_or(0);
        used > width
    };
    &text[..text.find(overflows).unwrap_or(text.len())]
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
    fn cut_text_says_so() {
        assert_eq!(
            [shortened("큐브큐브", 6), shortened("a\x1bb", 6)],
            ["큐브…", "a�b"]
        );
    }
}
