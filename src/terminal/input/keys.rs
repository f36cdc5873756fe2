//! A key in the app's one spelling, however the terminal sent it.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::Input;
use crate::app::keys::{Key, Named};

pub fn input(event: KeyEvent) -> Option<Input> {
    let Some(key) = key_of(event) else {
        return (event.kind == KeyEventKind::Press).then_some(Input::OtherKey);
    };
    let is_alt = event.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL) == KeyModifiers::ALT;
    Some(match event.kind {
        KeyEventKind::Press if is_alt => Input::AfterEscape(key),
        KeyEventKind::Press => Input::Key(key),
        KeyEventKind::Repeat => Input::Repeat(key),
        KeyEventKind::Release => Input::Release(key),
    })
}

fn key_of(
    KeyEvent {
        code, modifiers, ..
    }: KeyEvent,
) -> Option<Key> {
    let is_shifted = modifiers.contains(KeyModifiers::SHIFT);
    // Windows reports the characters typed with AltGr as Ctrl and Alt together.
    let is_alt_gr = cfg!(windows) && modifiers.contains(KeyModifiers::ALT);
    let is_control = modifiers.contains(KeyModifiers::CONTROL) && !is_alt_gr;
    let named = match code {
        _ if modifiers.contains(KeyModifiers::SUPER) => return None,
        KeyCode::Char('h') if is_control => Named::Backspace,
        KeyCode::Char('j') if is_control => Named::Enter,
        KeyCode::Char(symbol) if is_control => return Some(Key::control(symbol)),
        KeyCode::Char(symbol) if is_shifted => return symbol.to_uppercase().next().map(Key::Char),
        KeyCode::Char(symbol) => return Some(Key::Char(symbol)),
        KeyCode::F(number) => return Some(Key::Function(number)),
        KeyCode::BackTab => return Some(Key::Shift(Named::Tab)),
        KeyCode::Enter => Named::Enter,
        KeyCode::Esc => Named::Esc,
        KeyCode::Tab => Named::Tab,
        KeyCode::Backspace => Named::Backspace,
        KeyCode::Delete => Named::Delete,
        KeyCode::Insert => Named::Insert,
        KeyCode::Left => Named::Left,
        KeyCode::Right => Named::Right,
        KeyCode::Up => Named::Up,
        KeyCode::Down => Named::Down,
        KeyCode::Home => Named::Home,
        KeyCode::End => Named::End,
        KeyCode::PageUp => Named::PageUp,
        KeyCode::PageDown => Named::PageDown,
        _ => return None,
    };
    Some(if is_shifted {
        Key::Shift(named)
    } else {
        Key::Named(named)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(symbol: char, modifiers: KeyModifiers) -> Option<Key> {
        key_of(KeyEvent::new(KeyCode::Char(symbol), modifiers))
    }

    #[test]
    fn shift_r_is_one_key_however_it_arrives() {
        for (symbol, modifiers) in [
            ('R', KeyModifiers::SHIFT),
            ('R', KeyModifiers::NONE),
            ('r', KeyModifiers::SHIFT),
        ] {
            assert_eq!(key(symbol, modifiers), Some(Key::Char('R')));
        }
    }

    #[test]
    fn ctrl_c_is_ctrl_c_on_any_layout() {
        for symbol in ['c', 'C', 'с', 'ㅊ'] {
            assert_eq!(key(symbol, KeyModifiers::CONTROL), Some(Key::INTERRUPT));
        }
    }
}
