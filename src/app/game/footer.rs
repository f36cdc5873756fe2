//! The keys that matter while a puzzle is being played.

use super::Game;
use super::playable::Playable;
use crate::app::action::{AppAction, GameAction, TabAction};
use crate::app::footer::{FooterItem, fixed, group, item};
use crate::app::keys::{Key, KeyMap};
use crate::language::tr;
use crate::puzzle::{Amount, Face, Move};

/// With fewer steps in the history, the player is still learning the keys.
const NEWCOMER: usize = 30;

impl<P: Playable> Game<P> {
    /// The tab's `early` item comes after undo, and its `late` ones after the game's own.
    pub fn footer(
        &self,
        keys: &KeyMap,
        early: Option<FooterItem>,
        late: Vec<FooterItem>,
    ) -> Vec<FooterItem> {
        let (history, is_solved) = (&self.history, self.position().is_solved());
        let faces = self.position().faces();
        let turns = faces.iter().map(|&it| Move::face(it, Amount::Clockwise));
        let mut items = vec![group(turns, tr!("turn"))];
        if self.playback.is_some() {
            items.extend([
                item(GameAction::Play, tr!("pause")),
                item(AppAction::Faster, tr!("faster")),
                item(AppAction::Slower, tr!("slower")),
                item(GameAction::End, tr!("skip")),
            ]);
        } else if history.cursor() < history.len() {
            items.push(item(GameAction::Play, tr!("play")));
            items.push(item(GameAction::Forward, tr!("step")));
        }
        items.push(item(TabAction::Undo, tr!("undo")));
        items.extend(early);
        if !is_solved {
            items.push(item(TabAction::Hint, tr!("hint")));
            items.push(item(TabAction::Solve, tr!("solve")));
        }
        items.push(item(TabAction::Scramble, tr!("scramble")));
        if faces.iter().all(|&face| shift_reverses(face, keys)) {
            let is_learning = is_solved || history.len() < NEWCOMER;
            let place = if is_learning { 1 } else { items.len() };
            items.insert(place, fixed("Shift", tr!("turn back"), None));
        }
        items.extend(late);
        items.push(item(AppAction::Command, tr!("algorithm")));
        items.push(item(GameAction::Reset, tr!("reset")));
        items
    }
}

fn shift_reverses(face: Face, keys: &KeyMap) -> bool {
    let both = [Amount::Clockwise, Amount::Anticlockwise].map(|it| keys.key(Move::face(face, it)));
    matches!(both, [Some(Key::Char(a)), Some(Key::Char(b))] if a.to_ascii_uppercase() == b)
}
