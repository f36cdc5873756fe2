//! Text from outside: decoding it however it was saved, and showing it safely.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unicode_truncate::{Alignment, UnicodeTruncateStr};

/// The encoding of the file that `sample` is taken from. A byte-order mark overrules it in
/// decoding.
pub fn encoding_of(sample: &[u8]) -> &'static Encoding {
    match str::from_utf8(sample) {
        Ok(_) => UTF_8,
        Err(_) => code_page(sample, sys_locale::get_locales()),
    }
}

/// The detector takes the country of a locale such as `ko-KR` as its hint.
fn code_page(sample: &[u8], mut locales: impl Iterator<Item = String>) -> &'static Encoding {
    let country = locales.find_map(|locale| match *locale.to_ascii_lowercase().as_bytes() {
        [.., b'-', first @ b'a'..=b'z', second @ b'a'..=b'z'] => Some([first, second]),
        _ => None,
    });
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    // With no hint at all, a short algorithm with curly primes is taken for Japanese.
    detector.guess(Some(&country.unwrap_or(*b"us")), Utf8Detection::Deny)
}

/// A whole file as text, however it was saved.
pub fn decode(bytes: Vec<u8>) -> String {
    encoding_of(&bytes).decode(&bytes).0.into_owned()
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

/// `text` with spaces after it, to fill so many cells.
pub fn pad_right(text: &str, cells: usize) -> String {
    text.unicode_pad(cells, Alignment::Left, false).into_owned()
}

pub fn pad_left(text: &str, cells: usize) -> String {
    text.unicode_pad(cells, Alignment::Right, false)
        .into_owned()
}

/// `number` with commas between its thousands.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The choice that `word` is a slip of the fingers for, if there is one.
pub fn near<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let is_near = |choice: &&str| {
        word.len() < 64 && strsim::damerau_levenshtein(word, choice) <= (choice.len() / 4).max(1)
    };
    nearest(word, choices.into_iter().filter(is_near))
}

/// The choice that `word` most resembles.
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |choice: &str| strsim::jaro_winkler(&word, &choice.to_lowercase());
    choices
        .into_iter()
        .min_by(|a, b| likeness(b).total_cmp(&likeness(a)))
}

/// UTF-8 with and without its mark, and both kinds of UTF-16.
#[cfg(test)]
pub fn in_every_encoding(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{FEFF}{text}");
    let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        text.into(),
        marked.into(),
    ]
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
    fn older_code_pages_are_recognised() {
        for (encoding, text) in [
            (encoding_rs::EUC_KR, "R U // 첫 번째 슬롯"),
            (encoding_rs::WINDOWS_1252, "R’ U’ F"),
            (encoding_rs::WINDOWS_1252, "R U’"),
            (encoding_rs::WINDOWS_1252, "R\u{A0}U\u{A0}F2"),
            (encoding_rs::WINDOWS_1252, "R´ U´"),
            (encoding_rs::WINDOWS_1252, "RU’R’U’"),
        ] {
            assert_eq!(decode(encoding.encode(text).0.into_owned()), text);
        }
    }

    #[test]
    fn the_locale_tells_a_little_korean_from_cyrillic() {
        let guess = |bytes: &[u8], locale: &str| {
            code_page(bytes, ["en", locale].map(String::from).into_iter())
        };
        let (korean, ..) = encoding_rs::EUC_KR.encode("R U // 좋음");
        assert_eq!(guess(&korean, "ko-KR"), encoding_rs::EUC_KR);
        let (russian, ..) = encoding_rs::WINDOWS_1251.encode("R U // пара");
        assert_eq!(guess(&russian, "ru-RU"), encoding_rs::WINDOWS_1251);
    }

    #[test]
    fn a_few_glued_moves_in_windows_1252_are_not_taken_for_another_script() {
        assert_eq!(decode(b"R\x92U\x92F".to_vec()), "R’U’F");
    }

    #[test]
    fn printable_text_has_no_escapes_or_line_ends() {
        assert_eq!(printable("a\x1b[2J\r\nb\u{9b}\u{202e}c"), "a�[2J  b�c");
    }
}
