//! Text from outside: decoding it however it was saved, and showing it safely.

use std::borrow::Cow;

/// How a file's characters are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The encoding that a file's first bytes show, and the length of its byte-order mark.
    pub fn detect(start: &[u8]) -> (Self, usize) {
        match start {
            [0xEF, 0xBB, 0xBF, ..] => (Self::Utf8, 3),
            [0xFF, 0xFE, ..] => (Self::Utf16Le, 2),
            [0xFE, 0xFF, ..] => (Self::Utf16Be, 2),
            [1..=0x7F, 0, ..] => (Self::Utf16Le, 0),
            [0, 1..=0x7F, ..] => (Self::Utf16Be, 0),
            _ => (Self::Utf8, 0),
        }
    }
}

/// Decodes UTF-8 or UTF-16 without its byte-order mark. Bytes that are not UTF-8 are taken as
/// Windows-1252, in which older editors save curly quotes and accents.
pub fn decode(mut bytes: Vec<u8>) -> String {
    let (encoding, mark) = Encoding::detect(&bytes);
    bytes.drain(..mark);
    decode_as(bytes, encoding)
}

/// Like [`decode`], for whole characters from the middle of a file.
pub fn decode_as(bytes: Vec<u8>, encoding: Encoding) -> String {
    let unit: fn([u8; 2]) -> u16 = match encoding {
        Encoding::Utf8 => {
            return String::from_utf8(bytes).unwrap_or_else(|error| decode_mixed(error.as_bytes()));
        }
        Encoding::Utf16Le => u16::from_le_bytes,
        Encoding::Utf16Be => u16::from_be_bytes,
    };
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .chain(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER))
        .collect()
}

fn decode_mixed(bytes: &[u8]) -> String {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let table: Vec<char> = FROM_0X80.chars().collect();
    let windows_1252 = |&byte: &u8| {
        table
            .get(usize::from(byte & 0x7F))
            .copied()
            .unwrap_or(char::from(byte))
    };
    bytes
        .utf8_chunks()
        .flat_map(|chunk| {
            chunk
                .valid()
                .chars()
                .chain(chunk.invalid().iter().map(windows_1252))
        })
        .collect()
}

/// Whether `symbol` is any kind of space or line end, or one of the invisible marks that editors
/// and web pages leave in text.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol) || symbol == '\u{200D}'
}

pub fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}' | '\u{200C}' | '\u{200E}' | '\u{200F}'
            | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
    )
}

/// The ASCII character for a full-width form, and any other character as it is.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '\u{FF01}'..='\u{FF5E}' => char::from((symbol as u32 - 0xFEE0) as u8),
        _ => symbol,
    }
}

/// `text` as one line that cannot steer a terminal: tabs and line ends become spaces, other
/// control characters `�`, and invisible marks are dropped.
pub fn printable(text: &str) -> Cow<'_, str> {
    let shown = |symbol: char| match symbol {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(' '),
        _ if symbol.is_control() => Some(char::REPLACEMENT_CHARACTER),
        _ if is_invisible(symbol) => None,
        _ => Some(symbol),
    };
    if text.chars().all(|symbol| shown(symbol) == Some(symbol)) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.chars().filter_map(shown).collect())
    }
}

/// The start of the user's `text`, to quote in a message.
pub fn excerpt(text: &str) -> String {
    let end = text.char_indices().nth(40).map_or(text.len(), |(at, _)| at);
    let more = if end < text.len() { "..." } else { "" };
    format!("{}{more}", printable(&text[..end]))
}

/// `count` with its noun, as in "1 move" and "1,200 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

/// `number` with commas between its thousands.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The choice that `word` most resembles.
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |choice: &str| strsim::jaro_winkler(&word, &choice.to_lowercase());
    choices
        .into_iter()
        .min_by(|a, b| likeness(b).total_cmp(&likeness(a)))
}

/// UTF-8 and both kinds of UTF-16, each with and without its mark.
#[cfg(test)]
pub fn in_every_encoding(text: &str) -> Vec<Vec<u8>> {
    let encoded = |text: String| {
        let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        [
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
            text.into_bytes(),
        ]
    };
    [text.to_owned(), format!("\u{FEFF}{text}")]
        .into_iter()
        .flat_map(encoded)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "R U’ // é";
        let windows_1252 = b"R U\x92 // \xE9".to_vec();
        for bytes in in_every_encoding(text).into_iter().chain([windows_1252]) {
            assert_eq!(decode(bytes), text);
        }
    }

    #[test]
    fn printable_text_has_no_escapes_or_line_ends() {
        assert_eq!(printable("a\x1b[2J\r\nb\u{9b}\u{202e}c"), "a�[2J  b�c");
    }

    #[test]
    fn counts_read_as_english() {
        assert_eq!(counted(1, "move"), "1 move");
        assert_eq!(counted(1_000_020, "move"), "1,000,020 moves");
    }
}
