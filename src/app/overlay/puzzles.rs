//! The list of every puzzle and size.

use crate::app::action::{AppAction, Tab};
use crate::puzzle::PuzzleId;

/// What each row of the list does.
pub fn puzzle_choices() -> Vec<AppAction> {
    let puzzles = PuzzleId::all().map(AppAction::ShowPuzzle);
    puzzles.chain([AppAction::ShowTab(Tab::Flat)]).collect()
}
