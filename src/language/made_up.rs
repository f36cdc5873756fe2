//! A made-up language of wide characters, which shows the text that was never translated.
//!
//! Each word becomes Hangul syllables, one for every two letters, so a message is about as wide as
//! it would be in Korean. [`OPEN`] and [`CLOSE`] mark its ends, which shows a message that was cut.
//! A test can also have a real catalog's messages, with or without those marks.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::Once;

use super::Language;
use super::catalog::look_up;

pub const OPEN: char = '⟦';
pub const CLOSE: char = '⟧';

thread_local! {
    /// Tests share a process, and the others must stay in English.
    #[allow(clippy::missing_const_for_thread_local, reason = "a false alarm on Windows")]
    static IN_USE: Cell<Option<TestLanguage>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
pub enum TestLanguage {
    MadeUp,
    /// It panics on a message that has no translation.
    Real(Language),
    /// The same, with the ends of each message marked.
    Marked(Language),
}

/// Must come before any message whose values may be messages too. Those take the library's lock
/// twice, and would deadlock with another test that installs the language in between.
pub fn install() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| ::tr::set_translator!(MadeUp));
}

/// Runs `work` with this thread's messages in the made-up language.
pub fn with<T>(work: impl FnOnce() -> T) -> T {
    with_language(TestLanguage::MadeUp, work)
}

pub fn with_language<T>(language: TestLanguage, work: impl FnOnce() -> T) -> T {
    install();
    IN_USE.set(Some(language));
    let outcome = work();
    IN_USE.set(None);
    outcome
}

struct MadeUp;

impl ::tr::Translator for MadeUp {
    fn translate<'a>(&'a self, english: &'a str, context: Option<&'a str>) -> Cow<'a, str> {
        let real = |language: Language| match language.catalog() {
            Some(catalog) => look_up(catalog, english, context).unwrap_or_else(|| {
                // Such names as OCLL and 3x3x3 are the same in every language.
                let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_lowercase);
                assert!(
                    !english.as_bytes().windows(2).any(is_word),
                    "{english:?} has no translation"
                );
                english
            }),
            None => english,
        };
        match IN_USE.get() {
            None => return english.into(),
            Some(TestLanguage::Real(language)) => return real(language).into(),
            Some(TestLanguage::Marked(language)) => {
                return format!("{OPEN}{}{CLOSE}", real(language)).into();
            }
            Some(TestLanguage::MadeUp) => {}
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
        let has_singular = matches!(IN_USE.get(), None | Some(TestLanguage::MadeUp));
        self.translate(
            if count == 1 && has_singular {
                one
            } else {
                many
            },
            context,
        )
    }
}

fn syllable(letter: char) -> char {
    let index = usize::from(letter.to_ascii_lowercase() as u8 - b'a');
    let mut syllables = "아바차다에파고하이자카라마나오포쿠로사토우보와소요조".chars();
    syllables.nth(index).unwrap()
}
