//! A made-up language of wide characters, which shows the text that was never translated.
//!
//! Each word becomes Hangul syllables, one for every two letters, so a message is about as wide as
//! it would be in Korean. [`OPEN`] and [`CLOSE`] mark its ends, which shows a message that was cut.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::Once;

pub const OPEN: char = '⟦';
pub const CLOSE: char = '⟧';

thread_local! {
    /// Tests share a process, and the others must stay in English.
    #[allow(clippy::missing_const_for_thread_local, reason = "a false alarm on Windows")]
    static IS_IN_USE: Cell<bool> = const { Cell::new(false) };
}

/// Must come before any message whose values may be messages too. Those take the library's lock
/// twice, and would deadlock with another test that installs the language in between.
pub fn install() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| ::tr::set_translator!(MadeUp));
}

/// Runs `work` with this thread's messages in the made-up language.
pub fn with<T>(work: impl FnOnce() -> T) -> T {
    install();
    IS_IN_USE.set(true);
    let outcome = work();
    IS_IN_USE.set(false);
    outcome
}

struct MadeUp;

impl ::tr::Translator for MadeUp {
    fn translate<'a>(&'a self, english: &'a str, _context: Option<&'a str>) -> Cow<'a, str> {
        if !IS_IN_USE.get() {
            return english.into();
        }
        let (mut text, mut is_in_place) = (String::from(OPEN), false);
        let mut symbols = english.chars().peekable();
        while let Some(symbol) = symbols.next() {
            is_in_place = symbol == '{' || is_in_place && symbol != '}';
            if symbol.is_ascii_alphabetic() && !is_in_place {
                symbols.next_if(char::is_ascii_alphabetic);
                text.push(syllable(symbol));
            } else {
                text.push(symbol);
            }
        }
        text.push(CLOSE);
        text.into()
    }

    fn ntranslate<'a>(
        &'a self,
        count: u64,
        one: &'a str,
        many: &'a str,
        context: Option<&'a str>,
    ) -> Cow<'a, str> {
        self.translate(if count == 1 { one } else { many }, context)
    }
}

fn syllable(letter: char) -> char {
    let index = usize::from(letter.to_ascii_lowercase() as u8 - b'a');
    let mut syllables = "아바차다에파고하이자카라마나오포쿠로사토우보와소요조".chars();
    syllables.nth(index).unwrap()
}
