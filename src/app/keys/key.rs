//! A key press, in one spelling however the terminal sent it.

use std::fmt;

use strum::VariantArray;

use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Shift is part of the character.
    Char(char),
    Ctrl(char),
    Named(Named),
    Shift(Named),
    Function(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Named {
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Insert,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');
    /// Quits from anywhere, whatever the bindings.
    pub const INTERRUPT: Self = Self::Ctrl('c');

    /// Ctrl with the key that typed `symbol`, on whatever layout.
    pub fn control(symbol: char) -> Self {
        let key = super::as_qwerty(symbol).and_then(|keys| keys.chars().next());
        Self::Ctrl(key.unwrap_or(symbol).to_ascii_lowercase())
    }

    /// Every key whose name is more than one character.
    pub fn all_named() -> impl Iterator<Item = Self> {
        // Terminals send these four as Backspace, Tab and Enter.
        let control_letters = ('a'..='z').filter(|letter| !"hijm".contains(*letter));
        [Self::SPACE]
            .into_iter()
            .chain(Named::VARIANTS.iter().copied().map(Self::Named))
            .chain(Named::VARIANTS.iter().copied().map(Self::Shift))
            .chain((1..=12).map(Self::Function))
            .chain(control_letters.map(Self::Ctrl))
    }

    /// Reads a key's name from the settings: `r`, `R`, `shift-r`, `ctrl-z`, `space`.
    pub fn parse(name: &str) -> Option<Self> {
        let only_char = |text: &str| text.parse::<char>().ok().filter(|it| !it.is_control());
        if let Some(symbol) = only_char(name) {
            return Some(Self::Char(symbol));
        }
        let name = name.to_ascii_lowercase().replace('+', "-");
        match name.strip_prefix("shift-").and_then(only_char) {
            Some(letter @ 'a'..='z') => Some(Self::Char(letter.to_ascii_uppercase())),
            _ => Self::all_named().find(|key| key.to_string().eq_ignore_ascii_case(&name)),
        }
    }

    /// The name in a sentence, where a language may prefer an arrow to an English word.
    pub fn label(self) -> String {
        match self {
            Self::Named(Named::Left) => tr!("key" => "Left"),
            Self::Named(Named::Right) => tr!("key" => "Right"),
            Self::Named(Named::Up) => tr!("key" => "Up"),
            Self::Named(Named::Down) => tr!("key" => "Down"),
            _ => self.to_string(),
        }
    }

    /// The name that the settings use.
    pub fn setting(self) -> String {
        match self {
            Self::Char(symbol) if symbol != ' ' => symbol.to_string(),
            _ => self.to_string().to_ascii_lowercase(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SPACE => write!(f, "Space"),
            Self::Char(symbol) => write!(f, "{symbol}"),
            Self::Ctrl(symbol) => write!(f, "Ctrl-{}", symbol.to_ascii_uppercase()),
            Self::Named(named) => write!(f, "{named:?}"),
            Self::Shift(named) => write!(f, "Shift-{named:?}"),
            Self::Function(number) => write!(f, "F{number}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_read_back_from_its_name() {
        for key in Key::all_named().chain("rR+-'é".chars().map(Key::Char)) {
            assert_eq!(Key::parse(&key.setting()), Some(key));
        }
    }

    #[test]
    fn other_spellings_are_one_key() {
        assert_eq!(Key::parse("Shift+r"), Some(Key::Char('R')));
        assert_eq!(Key::parse("CTRL+Z"), Some(Key::Ctrl('z')));
        assert_eq!(Key::parse("alt-r"), None);
    }
}
