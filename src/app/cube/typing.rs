//! The keys that make a move, for hints and the tutor to name.

use super::hands::Hands;
use super::state::CubeState;
use crate::app::action::Amendment;
use crate::app::context::Context;
use crate::app::game::{Game, Playable, fewest_keys, puzzle_keys};
use crate::app::keys::{Key, KeyMap};
use crate::language::tr;
use crate::puzzle::{Amount, AnyMove, AnyPuzzle, Move, PuzzleMove, SizedMove};

/// A puzzle on the screen, and where the hands are on it.
#[derive(Clone, Copy)]
pub struct Typing<'a> {
    game: &'a Game<AnyPuzzle>,
    hands: Hands,
}

impl CubeState {
    pub const fn typing(&self) -> Typing<'_> {
        Typing {
            game: &self.game,
            hands: self.hands,
        }
    }
}

impl<'a> Typing<'a> {
    /// With the hands on the outer layers.
    pub fn on(game: &'a Game<AnyPuzzle>) -> Self {
        let hands = Hands::default();
        Self { game, hands }
    }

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

    /// The fewest keys, from the move that has been `typed`, if any.
    fn keys_on_other(
        &self,
        typed: Option<AnyMove>,
        wanted: AnyMove,
        keys: &KeyMap,
    ) -> Option<Vec<Key>> {
        let turn = |mv| {
            Some((
                puzzle_keys::move_for_key(self.game.position().id(), mv)?,
                keys.key(mv)?,
            ))
        };
        let turns = Vec::from_iter(keys.moves().filter_map(turn));
        // Steps that add up are easier to count than to double and reverse.
        let amendments = Amendment::ALL
            .into_iter()
            .filter(|_| matches!(wanted, AnyMove::Polyhedron(_)));
        let next = |mv| {
            let amend =
                move |amendment| puzzle_keys::amended(mv, amendment).zip(keys.key(amendment));
            let add =
                move |&(step, key): &(AnyMove, Key)| Some((puzzle_keys::merged(mv, step)?, key));
            (amendments.clone().filter_map(amend)).chain(turns.iter().filter_map(add))
        };
        let starts = typed.map_or_else(|| turns.iter().map(|turn| turn.0).collect(), |mv| vec![mv]);
        let (start, later) = fewest_keys(&starts, wanted, next)?;
        let first = typed.is_none().then(|| turns[start].1);
        Some(first.into_iter().chain(later).collect())
    }
}

fn spell(keys: &[Key], gap: &str) -> String {
    Vec::from_iter(keys.iter().map(Key::to_string)).join(gap)
}
