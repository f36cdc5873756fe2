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

/// Undoes the ways in which terminals run Esc and what follows together.
///
/// When Esc and an escape sequence come in one read, crossterm takes both Esc bytes for the key,
/// and hands on the rest of the sequence as typing.
#[derive(Default)]
struct Keyboard {
    /// When that Esc, or the last of its sequence, came.
    escaped_at: Option<Instant>,
    sequence: String,
}

impl Keyboard {
    /// Nobody types two keys within this time.
    const ONE_READ: Duration = Duration::from_millis(10);
    const PASTE: &str = "[200~";

    fn input(&mut self, event: KeyEvent, at: Instant) -> Option<Input> {
        let key = key_of(event)?;
        if self
            .escaped_at
            .is_some_and(|escaped| at > escaped + Self::ONE_READ)
        {
            *self = Self::default();
        }
        let is_opening = self.escaped_at.is_some() && matches!(key, Key::Char('[' | 'O'));
        if is_opening || !self.sequence.is_empty() {
            self.escaped_at = Some(at);
            return self.continue_sequence(key).map(Key::Named).map(Input::Key);
        }
        self.escaped_at = (key == Key::Named(Named::Esc)).then_some(at);
        let is_alt =
            event.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL) == KeyModifiers::ALT;
        Some(match event.kind {
            KeyEventKind::Press if is_alt => Input::AfterEscape(key),
            KeyEventKind::Press => Input::Key(key),
            KeyEventKind::Repeat => Input::Repeat(key),
            KeyEventKind::Release => Input::Release(key),
        })
    }

    /// Gives the key that the sequence ends as, if it is a simple one. A paste's end marker never
    /// gets here, so a paste is dropped up to the next pause.
    fn continue_sequence(&mut self, key: Key) -> Option<Named> {
        use Named::{Down, End, Home, Left, Right, Up};
        let (Key::Char(symbol), false) = (key, self.sequence == Self::PASTE) else {
            return None;
        };
        self.sequence.push(symbol);
        if self.sequence.len() == 1 || symbol < '@' || self.sequence == Self::PASTE {
            return None;
        }
        *self = Self::default();
        "ABCDHF"
            .find(symbol)
            .map(|at| [Up, Down, Right, Left, Home, End][at])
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
    fn a_sequence_in_one_read_with_esc_turns_nothing() {
        for (rest, expected) in [
            ("[DD", "Left D"),
            ("[<35;40;12Mr", "r"),
            ("OPr", "r"),
            ("[H", "Home"),
            ("[200~R q", ""),
        ] {
            let (mut keyboard, at) = (Keyboard::default(), Instant::now());
            keyboard.input(KeyCode::Esc.into(), at);
            let keys = rest.chars().filter_map(|it| {
                match keyboard.input(KeyCode::Char(it).into(), at)? {
                    Input::Key(key) => Some(key.to_string()),
                    _ => None,
                }
            });
            assert_eq!(keys.collect::<Vec<_>>().join(" "), expected, "after {rest}");
        }
    }

    #[test]
    fn ctrl_c_is_ctrl_c_on_any_layout() {
        for symbol in ['c', 'C', 'с', 'ㅊ'] {
            assert_eq!(key(symbol, KeyModifiers::CONTROL), Some(Key::INTERRUPT));
        }
    }
}
