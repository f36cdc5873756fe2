//! The keys in use: a built-in map with the user's bindings laid over it.

use super::{ENTRIES, Entry, Group, Key, Scope};
use crate::app::action::{Action, AppAction, GameAction, TabAction};
use crate::config::{Binding, KeyMapName, SettingsError, default_bindings};
use crate::language::tr;
use crate::puzzle::Move;
use crate::puzzle::{Amount, Face};

#[derive(Clone, Debug)]
pub struct KeyMap(Vec<BoundKey>);

#[derive(Clone, Copy, Debug)]
struct BoundKey {
    key: Key,
    action: Action,
    group: Group,
    /// The line of the user's settings, unless it is a default.
    line: Option<usize>,
}

impl KeyMap {
    /// Whether the face's key, with Shift, turns it the other way.
    pub fn shift_reverses(&self, face: Face) -> bool {
        let both =
            [Amount::Clockwise, Amount::Anticlockwise].map(|it| self.key(Move::face(face, it)));
        matches!(both, [Some(Key::Char(a)), Some(Key::Char(b))] if a.to_ascii_uppercase() == b)
    }

    pub fn new(name: KeyMapName, own: &[Binding]) -> Result<Self, SettingsError> {
        let mut map = Self(Vec::new());
        for binding in default_bindings(name)? {
            let defaults = resolve(&binding)?.into_iter();
            map.0.extend(defaults.map(|bound| BoundKey {
                line: None,
                ..bound
            }));
        }
        // The old keys are all removed first, so that two actions can swap keys.
        for binding in own {
            let (action, _) = action_named(binding)?;
            map.0.retain(|bound| bound.action != action);
        }
        for binding in own {
            for bound in resolve(binding)? {
                map.0
                    .retain(|old| old.line.is_some() || !old.clashes_with(&bound));
                if let Some(message) = map.conflict(&bound) {
                    let line = binding.line;
                    return Err(SettingsError { line, message });
                }
                map.0.push(bound);
            }
        }
        Ok(map)
    }

    /// What `key` does here. A capital with no meaning of its own is taken for Caps Lock.
    pub fn action(&self, key: Key, scope: Scope) -> Option<Action> {
        let find = |key: Key| {
            let mut here = self
                .0
                .iter()
                .filter(|bound| bound.group.is_in(scope.key_set()));
            here.find(|bound| bound.key == key)
                .map(|bound| scope.interpret(bound.action))
        };
        find(key).or_else(|| match key {
            Key::Char(symbol) => find(Key::Char(symbol.to_ascii_lowercase())),
            Key::Shift(named) => find(Key::Named(named)),
            _ => None,
        })
    }

    pub fn keys(&self, action: impl Into<Action>) -> impl Iterator<Item = Key> {
        let action = action.into();
        let bound = self.0.iter().filter(move |bound| bound.action == action);
        bound.map(|bound| bound.key)
    }

    pub fn key(&self, action: impl Into<Action>) -> Option<Key> {
        self.keys(action).next()
    }

    /// What to press or type for `action`: its first key, or else its command.
    pub fn label(&self, action: impl Into<Action>) -> String {
        let action = action.into();
        self.key(action)
            .map_or_else(|| format!(":{}", name_of(action)), Key::label)
    }

    /// The moves that have keys, each before its reverse.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        Move::all().filter(|&mv| self.key(mv).is_some())
    }

    /// Each action's name with its keys, as the settings spell them.
    pub fn settings(&self) -> impl Iterator<Item = (String, Vec<String>)> {
        let actions = self.moves().map(Action::from);
        let actions = actions.chain(ENTRIES.iter().map(|entry| entry.action));
        actions.map(|action| {
            (
                name_of(action),
                self.keys(action).map(Key::setting).collect(),
            )
        })
    }

    fn conflict(&self, new: &BoundKey) -> Option<String> {
        let (key, name) = (format!("{:?}", new.key.setting()), name_of(new.action));
        if new.key == Key::INTERRUPT && new.action != AppAction::Quit.into() {
            return Some(tr!(
                "{key} always quits: choose another key for {name}",
                key,
                name
            ));
        }
        let old = self.0.iter().find(|old| old.clashes_with(new))?;
        Some(tr!(
            "{key} is bound twice, to {name} here and to {other} on line {line}",
            key,
            name,
            other = name_of(old.action),
            line = old.line.unwrap_or_default()
        ))
    }
}

impl BoundKey {
    fn clashes_with(&self, other: &Self) -> bool {
        self.key == other.key && self.group.overlaps(other.group)
    }
}

fn name_of(action: Action) -> String {
    match action {
        Action::Tab(TabAction::Game(GameAction::Turn(mv))) => mv.to_string(),
        _ => Entry::of(action).map_or("", |entry| entry.name).to_owned(),
    }
}

fn action_named(binding: &Binding) -> Result<(Action, Group), SettingsError> {
    let name = binding.action.replace('_', "-");
    if let Some(entry) = ENTRIES.iter().find(|entry| entry.name == name) {
        return Ok((entry.action, entry.group));
    }
    let moves: Vec<(Move, String)> = Move::all().map(|mv| (mv, mv.to_string())).collect();
    let found = moves.iter().find(|(_, written)| *written == name);
    found
        .map(|&(mv, _)| (mv.into(), Group::Turns))
        .ok_or_else(|| {
            let names = ENTRIES.iter().map(|entry| entry.name);
            let names = names.chain(moves.iter().map(|(_, written)| written.as_str()));
            SettingsError::unknown(binding.line, "action", &binding.action, names)
        })
}

fn resolve(binding: &Binding) -> Result<Vec<BoundKey>, SettingsError> {
    let (action, group) = action_named(binding)?;
    let bound = |name: &String| {
        let key = Key::parse(name).ok_or_else(|| {
            let lower = name.to_ascii_lowercase().replace('+', "-");
            if lower.starts_with("alt-")
                || ["ctrl-h", "ctrl-i", "ctrl-j", "ctrl-m"].contains(&lower.as_str())
            {
                let message = tr!(
                    "{key} cannot be bound, because terminals send it as other keys",
                    key = format!("{name:?}")
                );
                return SettingsError {
                    line: binding.line,
                    message,
                };
            }
            let names: Vec<String> = Key::all_named().map(Key::setting).collect();
            SettingsError::unknown(binding.line, "key", name, names.iter().map(String::as_str))
        })?;

        Ok(BoundKey {
            key,
            action,
            group,
            line: Some(binding.line),
        })
    };
    binding.keys.iter().map(bound).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters_with(bindings: &[(&str, &str)]) -> Result<KeyMap, SettingsError> {
        let binding = |(&(action, keys), line): (&(&str, &str), usize)| Binding {
            action: action.to_owned(),
            keys: keys.split_whitespace().map(str::to_owned).collect(),
            line,
        };
        let own: Vec<_> = bindings.iter().zip(1..).map(binding).collect();
        KeyMap::new(KeyMapName::Letters, &own)
    }

    #[test]
    fn no_built_in_key_means_two_things_in_one_place() {
        for name in [KeyMapName::Letters, KeyMapName::Cstimer] {
            let mut checked = KeyMap(Vec::new());
            for bound in KeyMap::new(name, &[]).unwrap().0 {
                assert_eq!(checked.conflict(&bound), None);
                checked.0.push(bound);
            }
        }
    }

    #[test]
    fn the_cstimer_map_is_cstimers() {
        let map = KeyMap::new(KeyMapName::Cstimer, &[]).unwrap();
        let name = |key| {
            name_of(
                map.action(Key::Char(key), Scope::Cube(Default::default()))
                    .unwrap(),
            )
        };
        let names: Vec<_> = "ikdejfslhgwoumvr,cz/56x.2901tybn;apq "
            .chars()
            .map(name)
            .collect();
        assert_eq!(
            names.join(" "),
            "R R' L L' U U' D D' F F' B B' Rw Rw' Lw Lw' Uw Uw' Dw Dw' M M M' M' E E' S S' \
             x x x' x' y y' z z' scramble"
        );
    }

    #[test]
    fn a_binding_changes_only_its_action_and_two_can_swap() {
        let map = letters_with(&[("hint", "n f2"), ("scramble", "h"), ("reset", "")]).unwrap();
        let action = |key| map.action(Key::Char(key), Scope::Cube(Default::default()));
        assert_eq!(
            [action('n'), action('h')],
            [
                Some(TabAction::Hint.into()),
                Some(TabAction::Scramble.into())
            ]
        );
        assert_eq!(
            [action('0'), action('t')],
            [None, Some(crate::app::action::CubeAction::OpenTutor.into())]
        );
        assert_eq!(map.label(GameAction::Reset), ":reset");
    }

    #[test]
    fn a_users_binding_takes_its_key_from_a_default_only_where_both_would_work() {
        let map = letters_with(&[("hint", "r")]).unwrap();
        let on = |scope| name_of(map.action(Key::Char('r'), scope).unwrap());
        assert_eq!(
            [Scope::Cube(Default::default()), Scope::Timer].map(on),
            ["hint", "replay"]
        );
    }

    #[test]
    fn a_bad_binding_is_named_with_its_line() {
        for (bindings, expected) in [
            (
                &[("scrambel", "a")][..],
                "line 1: unknown action \"scrambel\": did you mean \"scramble\"?",
            ),
            (
                &[("undo", "bakspace")],
                "line 1: unknown key \"bakspace\": did you mean \"backspace\"?",
            ),
            (
                &[("hint", "G"), ("Rw", "shift-g")],
                "line 2: \"G\" is bound twice, to Rw here and to hint on line 1",
            ),
            (&[("hint", "alt-h")], "line 1: \"alt-h\" cannot be bound"),
            (&[("hint", "ctrl-c")], "line 1: \"ctrl-c\" always quits"),
        ] {
            let message = letters_with(bindings).unwrap_err().to_string();
            assert!(message.starts_with(expected), "{message}");
        }
    }
}
