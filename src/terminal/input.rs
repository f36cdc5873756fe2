//! The thread that reads the terminal, and stamps each event with the time at which it came.

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind,
};

use super::{Ending, Message, now};
use crate::app::Input;
use crate::app::keys::{Key, Named};

/// The thread is never joined: a read cannot be interrupted, and may spin on a closed terminal.
pub fn start(messages: Sender<Message>) {
    thread::spawn(move || {
        let send = |message: Message| _ = messages.send(message);
        while let Ok(event) = event::read() {
            let now = now();
            match event {
                Event::Key(event) => {
                    inputs(event).for_each(|input| send(Message::Input(input, now)))
                }
                Event::Paste(text) => send(Message::Input(Input::Paste(text), now)),
                Event::Mouse(event) if event.kind != MouseEventKind::Moved => {
                    send(Message::Mouse(event, now))
                }
                Event::Resize(..) => send(Message::Resized),
                Event::Mouse(_) | Event::FocusGained | Event::FocusLost => {}
            }
        }
        send(Message::End(Ending::TerminalGone));
    });
}

/// Esc and a quick next key arrive together as Alt, so Alt is taken apart again.
fn inputs(event: KeyEvent) -> impl Iterator<Item = Input> {
    let key = key_of(event);
    let is_alt = event.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL) == KeyModifiers::ALT;
    let escape = (is_alt && key.is_some() && event.is_press()).then_some(Key::Named(Named::Esc));
    escape.into_iter().chain(key).map(match event.kind {
        KeyEventKind::Press => Input::Key,
        KeyEventKind::Repeat => Input::Repeat,
        KeyEventKind::Release => Input::Release,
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
