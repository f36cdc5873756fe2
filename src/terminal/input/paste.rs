//! Tells a paste from typing on Windows, where both arrive as keys.

use crate::app::Input;
use crate::app::keys::{Key, Named};

/// Fast fingers can put two keys into one burst, above all over ssh.
const SHORTEST_PASTE: usize = 3;
/// An input method sends up to two syllables at once, and then the key that ended them.
const LONGEST_COMPOSITION: usize = 3;

/// The text of a burst of keys that came without a pause, if it was pasted and not typed.
pub fn pasted_text<'a>(burst: impl IntoIterator<Item = &'a Input>) -> Option<String> {
    let (mut symbols, mut held) = (Vec::new(), None);
    for input in burst {
        match *input {
            // The console releases each pasted key before it presses the next. A hand that lands on
            // the keyboard holds several down at once, and a key that repeats is never released.
            Input::Key(_) if held.is_some() => return None,
            Input::Key(key) => {
                symbols.push(symbol_of(key)?);
                held = Some(key);
            }
            Input::Release(_) => held = None,
            // The console presses Shift for each capital that it pastes.
            Input::OtherKey => {}
            _ => return None,
        }
    }
    let (last, earlier) = symbols.split_last()?;
    let is_repeat = earlier.iter().all(|symbol| symbol == last);
    let is_composed = symbols.len() <= LONGEST_COMPOSITION && !earlier.iter().any(char::is_ascii);
    let is_paste = symbols.len() >= SHORTEST_PASTE && !is_repeat && !is_composed;
    is_paste.then(|| symbols.into_iter().collect())
}

const fn symbol_of(key: Key) -> Option<char> {
    match key {
        Key::Char(symbol) => Some(symbol),
        Key::Named(Named::Enter) => Some('\n'),
        Key::Named(Named::Tab) => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(symbol: char) -> Key {
        match symbol {
            '\n' => Key::Named(Named::Enter),
            '\x1b' => Key::Named(Named::Esc),
            _ => Key::Char(symbol),
        }
    }

    /// Each key goes down and up before the next, with Shift before a capital.
    fn one_by_one(text: &str) -> Vec<Input> {
        let inputs = |symbol: char| {
            let shift = symbol.is_uppercase().then_some(Input::OtherKey);
            let stroke = [Input::Key(key(symbol)), Input::Release(key(symbol))];
            shift.into_iter().chain(stroke)
        };
        text.chars().flat_map(inputs).collect()
    }

    #[test]
    fn text_that_comes_key_by_key_is_a_paste() {
        for text in ["R U R' d // quit\n", "dnf", "12.34", "풀이: R U", "R U"] {
            // The V of Ctrl-V may be released while the paste is coming in.
            let mut burst = one_by_one(text);
            burst.insert(0, Input::Release(Key::Ctrl('v')));
            assert_eq!(pasted_text(&burst).as_deref(), Some(text));
        }
    }

    #[test]
    fn typing_repeats_and_korean_syllables_are_keys() {
        for text in ["", "r", "r'", "     ", "가", "가 ", "려가'", "ru\x1bf"] {
            assert_eq!(pasted_text(&one_by_one(text)), None, "{text:?}");
        }
        assert_eq!(pasted_text(&[' '; 9].map(|it| Input::Key(key(it)))), None);
    }

    #[test]
    fn a_hand_on_the_keyboard_is_no_paste() {
        let keys = || "sdf jkl".chars().map(key);
        let mash = Vec::from_iter(keys().map(Input::Key).chain(keys().map(Input::Release)));
        assert_eq!(pasted_text(&mash), None);
    }
}
