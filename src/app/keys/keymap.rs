//! The keys in use: a built-in map with the user's bindings laid over it.

use super::{ENTRIES, Entry, Group, Key, Scope};
use crate::app::action::Action;
use crate::config::{Binding, KeyMapName, Mistake, default_bindings};
use crate::puzzle::Move;

#[derive(Clone, Debug)]
pub struct KeyMap(Vec<Bound>);

#[derive(Clone, Copy, Debug)]
struct Bound {
    key: Key,
    action: Action,
    group: Group,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    Default,
    /// A default that is newer than some settings files, and so gives way to whatever they bind.
    Added,
    /// This line of the user's settings.
    Own(usize),
}

impl KeyMap {
    pub fn new(name: KeyMapName, own: &[Binding]) -> Result<Self, Mistake> {
        let mut map = Self(Vec::new());
        let [first, added] = default_bindings(name)?;
        for (bindings, origin) in [(first, Origin::Default), (added, Origin::Added)] {
            for binding in bindings {
                let defaults = resolve(&binding)?.into_iter();
                map.0
                    .extend(defaults.map(|bound| Bound { origin, ..bound }));
            }
        }
        // All go before any is added, so that two actions can swap keys.
        for binding in own {
            let (action, _) = action_named(binding)?;
            map.0.retain(|bound| bound.action != action);
        }
        for binding in own {
            for bound in resolve(binding)? {
                map.0
                    .retain(|old| old.origin != Origin::Added || !old.rivals(&bound));
                if let Some(message) = map.conflict(&bound, name) {
                    let line = binding.line;
                    return Err(Mistake { line, message });
                }
                map.0.push(bound);
            }
        }
        Ok(map)
    }

    /// What `key` does here. A capital with no meaning of its own is taken for Caps Lock.
    pub fn action(&self, key: Key, scope: Scope) -> Option<Action> {
        let find = |key: Key| {
            let mut here = self.0.iter().filter(|bound| bound.group.works_in(scope));
            here.find(|bound| bound.key == key)
                .map(|bound| bound.action)
        };
        find(key).or_else(|| match key {
            Key::Char(symbol) => find(Key::Char(symbol.to_ascii_lowercase())),
            Key::Shift(named) => find(Key::Named(named)),
            _ => None,
        })
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        let bound = self.0.iter().filter(move |bound| bound.action == action);
        bound.map(|bound| bound.key)
    }

    pub fn key(&self, action: Action) -> Option<Key> {
        self.keys(action).next()
    }

    /// What to press or type for `action`: its first key, or else its command.
    pub fn label(&self, action: Action) -> String {
        self.key(action)
            .map_or_else(|| format!(":{}", name_of(action)), |key| key.to_string())
    }

    /// The moves that have keys, each before its reverse.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        Move::all().filter(|&mv| self.key(Action::Turn(mv)).is_some())
    }

    /// Each action's name with its keys, as the settings spell them.
    pub fn settings(&self) -> impl Iterator<Item = (String, Vec<String>)> {
        let actions = self.moves().map(Action::Turn);
        let actions = actions.chain(ENTRIES.iter().map(|entry| entry.action));
        actions.map(|action| {
            (
                name_of(action),
                self.keys(action).map(Key::setting).collect(),
            )
        })
    }

    fn conflict(&self, new: &Bound, map: KeyMapName) -> Option<String> {
        let (key, name) = (new.key.setting(), name_of(new.action));
        if new.key == Key::INTERRUPT && new.action != Action::Quit {
            return Some(format!(
                "{key:?} always quits: choose another key for {name}"
            ));
        }
        let old = self.0.iter().find(|old| old.rivals(new))?;
        let other = name_of(old.action);
        let (place, or_free_it) = match old.origin {
            Origin::Own(line) => (format!("on line {line}"), String::new()),
            Origin::Default | Origin::Added => (
                format!("by the {} map", map.name()),
                format!(", or give {other:?} another key or []"),
            ),
        };
        let is_free = |key: &Key| {
            let mut bound = self.0.iter();
            !bound.any(|old| old.key == *key && old.group.overlaps(new.group))
        };
        let mut candidates = ('a'..='z')
            .map(Key::Char)
            .chain((1..=12).map(Key::Function));
        let free = candidates.find(is_free).unwrap_or(Key::Char('~')).setting();
        Some(format!(
            "{key:?} is bound twice, to {name} here and to {other} {place}: \
             choose a free key such as {free:?}{or_free_it}"
        ))
    }
}

impl Bound {
    fn rivals(&self, other: &Self) -> bool {
        self.key == other.key && self.group.overlaps(other.group)
    }
}

fn name_of(action: Action) -> String {
    match action {
        Action::Turn(mv) => mv.to_string(),
        _ => Entry::of(action).map_or("", |entry| entry.name).to_owned(),
    }
}

fn action_named(binding: &Binding) -> Result<(Action, Group), Mistake> {
    let name = binding.action.replace('_', "-");
    if let Some(entry) = ENTRIES.iter().find(|entry| entry.name == name) {
        return Ok((entry.action, entry.group));
    }
    let moves: Vec<(Move, String)> = Move::all().map(|mv| (mv, mv.to_string())).collect();
    let found = moves.iter().find(|(_, written)| *written == name);
    found
        .map(|&(mv, _)| (Action::Turn(mv), Group::Turns))
        .ok_or_else(|| {
            let names = ENTRIES.iter().map(|entry| entry.name);
            let names = names.chain(moves.iter().map(|(_, written)| written.as_str()));
            Mistake::unknown(binding.line, "action", &binding.action, names)
        })
}

fn resolve(binding: &Binding) -> Result<Vec<Bound>, Mistake> {
    let (action, group) = action_named(binding)?;
    let bound = |name: &String| {
        let key = Key::parse(name).ok_or_else(|| {
            let lower = name.to_ascii_lowercase().replace('+', "-");
            if lower.starts_with("alt-")
                || ["ctrl-h", "ctrl-i", "ctrl-j", "ctrl-m"].contains(&lower.as_str())
            {
                let message =
                    format!("{name:?} cannot be bound, because terminals send it as other keys");
                return Mistake {
                    line: binding.line,
                    message,
                };
            }
            let names: Vec<String> = Key::all_named().map(Key::setting).collect();
            Mistake::unknown(binding.line, "key", name, names.iter().map(String::as_str))
        })?;
        let origin = Origin::Own(binding.line);
        Ok(Bound {
            key,
            action,
            group,
            origin,
        })
    };
    binding.keys.iter().map(bound).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters_with(bindings: &[(&str, &str)]) -> Result<KeyMap, Mistake> {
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
                assert_eq!(checked.conflict(&bound, name), None);
                checked.0.push(bound);
            }
        }
    }

    #[test]
    fn the_cstimer_map_is_cstimers() {
        let map = KeyMap::new(KeyMapName::Cstimer, &[]).unwrap();
        let name = |key| name_of(map.action(Key::Char(key), Scope::Play).unwrap());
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
        let action = |key| map.action(Key::Char(key), Scope::Play);
        assert_eq!(
            [action('n'), action('h')],
            [Some(Action::Hint), Some(Action::Scramble)]
        );
        assert_eq!([action('0'), action('t')], [None, Some(Action::Tutor)]);
        assert_eq!(map.label(Action::Reset), ":reset");
    }

    #[test]
    fn a_users_binding_wins_over_every_default_that_was_added_later() {
        for name in [KeyMapName::Letters, KeyMapName::Cstimer] {
            let defaults = KeyMap::new(name, &[]).unwrap().0;
            let (added, first): (Vec<&Bound>, Vec<_>) =
                defaults.iter().partition(|it| it.origin == Origin::Added);
            assert!(!added.is_empty());
            for new in added {
                let moved = |old: &&Bound| Bound {
                    key: new.key,
                    ..**old
                };
                let was_valid =
                    |own: &Bound| own.rivals(new) && !first.iter().any(|it| it.rivals(own));
                let Some(own) = first.iter().map(moved).find(was_valid) else {
                    continue;
                };
                let binding = Binding {
                    action: name_of(own.action),
                    keys: vec![own.key.setting()],
                    line: 1,
                };
                let map = KeyMap::new(name, &[binding]).unwrap();
                assert_eq!(map.key(own.action), Some(own.key));
                assert!(map.keys(new.action).all(|key| key != own.key));
            }
        }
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
                &[("hint", "r")],
                "line 1: \"r\" is bound twice, to hint here and to R by the letters map",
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
