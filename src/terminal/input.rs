//! The thread that reads the terminal, and stamps each event with the time at which it came.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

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
        let mut keyboard = Keyboard::default();
        while let Ok(event) = event::read() {
            let now = now();
            match event {
                Event::Key(event) => {
                    if let Some(input) = keyboard.input(event, now.instant) {
                        send(Message::Input(input, now));
                    }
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

/// Undoes the ways in which terminals run Esc and the next key together.
#[derive(Default)]
struct Keyboard {
    escaped_at: Option<Instant>,
    /// Whether what follows is the rest of a sequence whose own Esc was swallowed.
    is_in_sequence: bool,
}

impl Keyboard {
    /// Nobody types two keys within this time.
    const ONE_READ: Duration = Duration::from_millis(10);

    fn input(&mut self, event: KeyEvent, at: Instant) -> Option<Input> {
        let key = key_of(event)?;
        if self
            .escaped_at
            .take_if(|escaped| at > *escaped + Self::ONE_READ)
            .is_some()
        {
            self.is_in_sequence = false;
        }
        match key {
            Key::Char('[') if self.escaped_at.is_some() && !self.is_in_sequence => {
                self.is_in_sequence = true;
                return None;
            }
            Key::Char('0'..='9' | ';') if self.is_in_sequence => return None,
            Key::Char(last) if self.is_in_sequence => {
                *self = Self::default();
                let arrows = [Named::Up, Named::Down, Named::Right, Named::Left];
                return "ABCD"
                    .find(last)
                    .map(|at| Input::Key(Key::Named(arrows[at])));
            }
            _ => self.escaped_at = (key == Key::Named(Named::Esc)).then_some(at),
        }
        let is_alt =
            event.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL) == KeyModifiers::ALT;
        Some(match event.kind {
            KeyEventKind::Press if is_alt => Input::AfterEscape(key),
            KeyEventKind::Press => Input::Key(key),
            KeyEventKind::Repeat => Input::Repeat(key),
            KeyEventKind::Release => Input::Release(key),
        })
    }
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
    fn esc_and_an_arrow_in_one_read_turn_nothing() {
        let (mut keyboard, at) = (Keyboard::default(), Instant::now());
        let codes = [
            KeyCode::Esc,
            KeyCode::Char('['),
            KeyCode::Char('D'),
            KeyCode::Char('D'),
        ];
        let keys = codes.map(|code| match keyboard.input(code.into(), at) {
            Some(Input::Key(key)) => key.to_string(),
            _ => String::new(),
        });
        assert_eq!(keys, ["Esc", "", "Left", "D"]);
    }

    #[test]
    fn ctrl_c_is_ctrl_c_on_any_layout() {
        for symbol in ['c', 'C', 'с', 'ㅊ'] {
            assert_eq!(key(symbol, KeyModifiers::CONTROL), Some(Key::INTERRUPT));
        }
    }
}
