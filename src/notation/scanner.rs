//! A place in the text, and the many spellings of each symbol.

use super::{Cause, ParseError};
use crate::text;

/// Walks through text one symbol at a time. A copy looks ahead.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Scanner<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub const fn offset(&self) -> usize {
        self.offset
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.offset]
    }

    /// The next symbol in its plain spelling.
    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(plain)
    }

    pub fn advance(&mut self) -> Option<char> {
        let symbol = self.rest().chars().next()?;
        self.offset += symbol.len_utf8();
        Some(plain(symbol))
    }

    /// Skips the next symbol if it is one of `choices`.
    pub fn take(&mut self, choices: &[char]) -> Option<char> {
        self.peek().filter(|symbol| choices.contains(symbol))?;
        self.advance()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = self.offset;
        while self.peek().is_some_and(&wanted) {
            self.advance();
        }
        self.since(start)
    }

    /// Skips the spaces on this line, and says whether there were any.
    pub fn take_spaces(&mut self) -> bool {
        !self.take_while(|symbol| symbol == ' ').is_empty()
    }

    /// Skips the marks that take no room, which a reader cannot know to be there.
    pub fn take_invisible(&mut self) {
        self.offset = self.text.len() - self.rest().trim_start_matches(text::is_invisible).len();
    }

    pub fn take_number(&mut self) -> Result<Option<u32>, ParseError> {
        let start = self.offset;
        let digits = self.take_while(|symbol| symbol.is_ascii_digit());
        if digits.is_empty() {
            return Ok(None);
        }
        digits
            .chars()
            .try_fold(0_u32, |number, digit| {
                number
                    .checked_mul(10)?
                    .checked_add(plain(digit).to_digit(10)?)
            })
            .map(Some)
            .ok_or(ParseError::new(start, Cause::AmountTooLarge))
    }

    /// Whether the next symbol is not glued to a move before it.
    pub fn is_at_word_start(&self) -> bool {
        let before = self.text[..self.offset].chars().next_back().map(plain);
        !before.is_some_and(|it| it.is_alphanumeric() || it == '\'')
    }

    pub fn is_at(&self, symbols: [char; 2]) -> bool {
        let mut ahead = *self;
        symbols.into_iter().all(|it| ahead.advance() == Some(it))
    }
}

pub const fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The ASCII symbol that `symbol` stands for, if there is one.
#[inline]
pub fn plain(symbol: char) -> char {
    match symbol {
        '`' => '\'',
        ' '..='~' | '\n' => symbol,
        _ => plain_beyond_ascii(symbol),
    }
}

fn plain_beyond_ascii(symbol: char) -> char {
    match text::narrow(symbol) {
        '`' | '´' | '‘' | '’' | '‚' | '‛' | '′' | '‵' | 'ʹ' | 'ʻ' | 'ʼ' | 'ʽ' | 'ʾ' | 'ʿ' | 'ˈ'
        | 'ˊ' | 'ˋ' | '\u{300}' | '\u{301}' | '\u{374}' | '\u{384}' | '\u{55A}' | '\u{5F3}'
        | '\u{1FBD}' | '\u{1FBF}' | '\u{1FEF}' | '\u{1FFD}' | '❛' | '❜' | 'Ꞌ' | 'ꞌ' => '\'',
        '\u{2010}'..='\u{2015}' | '−' | '˗' | '⁃' | '⁻' | '﹘' | '﹣' | 'ー' | 'ｰ' => {
            '-'
        }
        '“' | '”' | '„' | '″' => '"',
        '⁺' => '+',
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '⁰' | '⁴'..='⁹' => char::from(b'0' + (symbol as u32 - '⁰' as u32) as u8),
        '×' | '✕' | '✖' | '∗' => '×',
        // Reconstructions mark a regrip with an arrow or a dot, and it is no more a move than a pause.
        '…' | '·' | '。' | '↑' | '↓' => '.',
        '、' => ',',
        _ if is_line_end(symbol) => '\n',
        _ if text::is_blank(symbol) => ' ',
        narrowed => narrowed,
    }
}
