//! The keys that make a move, for hints and the tutor to name.

use super::state::CubeState;
use crate::app::action::Amendment;
use crate::app::context::Context;
use crate::app::game::Playable;
use crate::app::keys::Key;
use crate::language::tr;
use crate::puzzle::{Amount, Move, PuzzleMove, SizedMove};

impl CubeState {
    /// The keys for `mv`, with `gap` between them, or else its command. A prime is preferred to
    /// Shift, so that the keys read like the move.
    pub fn keys_for(&self, mv: SizedMove, gap: &str, context: &Context) -> String {
        let keys = &context.keys;
        let amend = |it: Amendment| keys.key(it);
        let is_wanted =
            |it: &Move| amend(Amendment::Prime).is_none() || it.amount() == Amount::Clockwise;
        let presses = |wanted: SizedMove| -> Option<Vec<Key>> {
            let bound = keys
                .moves()
                .filter(is_wanted)
                .flat_map(|it| keys.keys(it).map(move |key| (it, key)));
            let resolved =
                |(it, key)| Some((self.hands.resolve(it, Some(key), mv.size(), context)?, key));
            let parallel = |it: &(SizedMove, Key)| it.0.face().axis() == mv.face().axis();
            let (starts, first_keys): (Vec<_>, Vec<_>) =
                bound.filter_map(resolved).filter(parallel).unzip();
            let (start, way) = self
                .game
                .position()
                .amendments(&starts, wanted, &|it| amend(it).is_some())?;
            Some(
                [first_keys[start]]
                    .into_iter()
                    .chain(way.into_iter().filter_map(amend))
                    .collect(),
            )
        };
        let twice = || {
            let quarter = mv.with_amount(Amount::Clockwise);
            let presses = presses(quarter).or_else(|| presses(quarter.inverse()))?;
            (mv.amount() == Amount::Half).then(|| presses.repeat(2))
        };
        presses(mv).or_else(twice).map_or_else(
            || format!(":{mv}"),
            |presses| Vec::from_iter(presses.iter().map(Key::to_string)).join(gap),
        )
    }

    /// The key that amends the move just typed. Without one, a half turn is that move again.
    pub fn key_to_finish(&self, amendment: Amendment, context: &Context) -> String {
        match (context.keys.key(amendment), self.game.last_move()) {
            (None, Some(typed)) => tr!("{keys} again", keys = self.keys_for(typed, " ", context)),
            _ => context.keys.label(amendment),
        }
    }
}
