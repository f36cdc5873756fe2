//! The keys that matter while a puzzle is being played.

use super::Game;
use super::playable::Playable;
use crate::app::action::{AppAction, GameAction, TabAction};
use crate::app::footer::{FooterItem, fixed, group, item};
use crate::app::keys::KeyMap;
use crate::language::tr;
use crate::puzzle::{Amount, Move};

/// With fewer steps in the history, the player is still learning the keys.
const NEWCOMER: usize = 30;

impl<P: Playable> Game<P> {
    pub fn is_new(&self) -> bool {
        self.history.len() < NEWCOMER
    }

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
        let is_scrambled = history.is_scrambled_at(history.cursor());
        if !is_solved {
            items.push(item(GameAction::Reset, tr!("reset")));
            let mut help = [
                item(TabAction::Solve, tr!("solve")),
                item(TabAction::Hint, tr!("hint")),
            ];
            help.rotate_left(is_scrambled.into());
            items.extend(help);
        }
        items.push(item(TabAction::Scramble, tr!("scramble")));
        if faces.iter().all(|&face| keys.shift_reverses(face)) {
            let is_learning = is_solved || self.is_new() && !is_scrambled;
            let place = if is_learning { 1 } else { items.len() };
            items.insert(place, fixed("Shift", tr!("reverse"), None));
        }
        items.extend(late);
        items.push(item(AppAction::Command, tr!("algorithm")));
        items
    }
}
