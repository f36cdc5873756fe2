//! The keys that make a move, for hints and the tutor to name.

use super::state::CubeState;
use crate::app::action::Amendment;
use crate::app::context::Context;
use crate::app::game::{Playable, puzzle_keys};
use crate::app::keys::{Key, KeyMap};
use crate::language::tr;
use crate::puzzle::{Amount, AnyMove, Move, PuzzleMove, SizedMove};

impl CubeState {
    /// The keys for `mv`, with `gap` between them, or else its command.
    pub fn keys_for(&self, mv: AnyMove, gap: &str, context: &Context) -> String {
        let keys = match mv.as_sized() {
            Some(mv) => self.keys_on_cube(mv, context).or_else(|| {
                let quarter = mv.with_amount(Amount::Clockwise);
                let keys = self
                    .keys_on_cube(quarter, context)
                    .or_else(|| self.keys_on_cube(quarter.inverse(), context))?;
                (mv.amount() == Amount::Half).then(|| keys.repeat(2))
            }),
            None => self.keys_on_other(None, mv, &context.keys),
        };
        keys.map_or_else(|| format!(":{mv}"), |keys| spell(&keys, gap))
    }

    /// The keys that make the move just typed into `wanted`. On a cube that is the key of the next
    /// `amendment`, or for a half turn without one, that move's keys again.
    pub fn keys_to_finish(
        &self,
        amendment: Option<Amendment>,
        wanted: AnyMove,
        context: &Context,
    ) -> String {
        let typed = self.game.last_move();
        match (amendment, typed) {
            (None, _) => spell(
                &self
                    .keys_on_other(typed, wanted, &context.keys)
                    .unwrap_or_default(),
                " ",
            ),
            (Some(amendment), Some(typed)) if context.keys.key(amendment).is_none() => {
                tr!("{keys} again", keys = self.keys_for(typed, " ", context))
            }
            (Some(amendment), _) => context.keys.label(amendment),
        }
    }

    /// A prime is preferred to Shift, so that the keys read like the move.
    fn keys_on_cube(&self, wanted: SizedMove, context: &Context) -> Option<Vec<Key>> {
        let keys = &context.keys;
        let has_prime = keys.key(Amendment::Prime).is_some();
        let is_preferred = |it: &Move| !has_prime || it.amount() == Amount::Clockwise;
        let bound = keys
            .moves()
            .filter(is_preferred)
            .flat_map(|it| keys.keys(it).map(move |key| (it, key)));
        let start = |(mv, key)| {
            let mv = self.hands.resolve(mv, Some(key), wanted.size(), context)?;
            (mv.face().axis() == wanted.face().axis()).then_some((AnyMove::from(mv), key))
        };
        let (starts, first_keys): (Vec<_>, Vec<_>) = bound.filter_map(start).unzip();
        let has_key = |it| keys.key(it).is_some();
        let (start, amendments) =
            self.game
                .position()
                .amendments(&starts, wanted.into(), &has_key)?;
        let amendments = amendments.into_iter().filter_map(|it| keys.key(it));
        Some([first_keys[start]].into_iter().chain(amendments).collect())
    }

    /// The fewest keys, by a breadth-first search from the move that has been `typed`, if any.
    fn keys_on_other(
        &self,
        typed: Option<AnyMove>,
        wanted: AnyMove,
        keys: &KeyMap,
    ) -> Option<Vec<Key>> {
        let turn = |mv| Some((puzzle_keys::move_for_key(self.puzzle(), mv)?, keys.key(mv)?));
        let turns = Vec::from_iter(keys.moves().filter_map(turn));
        let mut reached = match typed {
            Some(typed) => vec![(typed, Vec::new())],
            None => turns.iter().map(|&(mv, key)| (mv, vec![key])).collect(),
        };
        // Steps that add up are easier to count than to double and reverse.
        let amendments = Amendment::ALL
            .into_iter()
            .filter(|_| matches!(wanted, AnyMove::Polyhedron(_)));
        for next in 0.. {
            let (mv, pressed) = reached.get(next)?.clone();
            if mv == wanted {
                return Some(pressed);
            }
            let amended = amendments
                .clone()
                .filter_map(|it| puzzle_keys::amended(mv, it).zip(keys.key(it)));
            let merged = turns
                .iter()
                .filter_map(|&(step, key)| Some((puzzle_keys::merged(mv, step)?, key)));
            for (mv, key) in amended.chain(merged) {
                if reached.iter().all(|it| it.0 != mv) {
                    reached.push((mv, [&pressed[..], &[key]].concat()));
                }
            }
        }
        None
    }
}

fn spell(keys: &[Key], gap: &str) -> String {
    Vec::from_iter(keys.iter().map(Key::to_string)).join(gap)
}
