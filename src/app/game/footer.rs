//! The keys that matter while a puzzle is being played.

use super::playable::Playable;
use super::playback::Playback;
use crate::app::action::Action;
use crate::app::footer::FooterItem;
use crate::app::keys::{Key, KeyMap};
use crate::history::History;
use crate::puzzle::{Amount, Face, Move};

/// With fewer steps in the history, the player is still learning the keys.
const NEWCOMER: usize = 30;

pub fn items<P: Playable>(
    history: &History<P>,
    playback: Option<&Playback>,
    keys: &KeyMap,
    [urgent, own]: [&[(Action, &'static str)]; 2],
) -> Vec<FooterItem> {
    use Action as A;
    let turn = |face: Face, amount: Amount| A::Turn(Move::face(face, amount));
    let has_shift = P::FACES.iter().all(|&face| {
        let ways = [Amount::Clockwise, Amount::Anticlockwise].map(|it| keys.key(turn(face, it)));
        matches!(ways, [Some(Key::Char(a)), Some(Key::Char(b))] if a.to_ascii_uppercase() == b)
    });
    let is_solved = history.position().is_solved();

    let mut actions = Vec::new();
    if playback.is_some() {
        actions.extend([
            (A::Play, "pause"),
            (A::Faster, "faster"),
            (A::Slower, "slower"),
            (A::End, "skip"),
        ]);
    } else if history.cursor() < history.len() {
        actions.extend([(A::Play, "play"), (A::Forward, "step")]);
    }
    actions.push((A::Undo, "undo"));
    actions.extend(urgent);
    if !is_solved {
        actions.extend([(A::Hint, "hint"), (A::Solve, "solve")]);
    }
    actions.push((A::Scramble, "scramble"));
    let turns = P::FACES.iter().map(|&face| turn(face, Amount::Clockwise));
    let mut items = FooterItem::group(turns, "turn").followed_by(&actions);
    if has_shift {
        let place = if is_solved || history.len() < NEWCOMER {
            1
        } else {
            items.len()
        };
        items.insert(place, FooterItem::fixed("Shift", "turn back", None));
    }
    items.extend(FooterItem::list(own));
    items.extend(FooterItem::list(&[
        (A::Command, "algorithm"),
        (A::Reset, "reset"),
    ]));
    items
}
