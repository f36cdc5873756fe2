//! The game as the store takes it and gives it back.

use super::{Action, App, Game, Tab, Tone};
use crate::history::{History, JumpKind, Step};
use crate::puzzle::{Amount, Face, Move, Puzzle};
use crate::store::{self, GameChanges};

impl Tab {
    /// The name in saved games.
    const fn name(self) -> &'static str {
        ["cube", "flat", "timer"][self as usize]
    }
}

impl App {
    /// Takes up a saved game. The store sets aside a history that makes no sense.
    pub fn resume(&mut self, saved: &store::Game) {
        let (cube, flat) = (
            History::from_saved(&saved.cube),
            History::from_saved(&saved.flat),
        );
        if let Some(fault) = cube.as_ref().err().or(flat.as_ref().err()) {
            self.say(
                Tone::Bad,
                format!("A saved puzzle starts afresh, because {fault}"),
            );
        }
        self.cube = Game::new(cube.unwrap_or_default());
        self.flat = Game::new(flat.unwrap_or_default());
        self.tab = Tab::ALL
            .into_iter()
            .find(|tab| tab.name() == saved.tab)
            .unwrap_or(Tab::Cube);

        // Another hold would recolour a real cube that is still being solved.
        let history = &self.cube.history;
        let anchor = history.step(history.anchor());
        let is_real = matches!(anchor, Some(Step::Jump(jump)) if jump.kind == JumpKind::Entered);
        if is_real && !history.position().is_solved() && self.settings.hold.is_none() {
            self.hold = saved.hold.unwrap_or(self.hold);
        }
    }

    /// Shows the first tab, and greets someone who has yet to make a move.
    pub fn open(&mut self, tab: Option<Tab>) {
        self.show_tab(tab.unwrap_or(self.tab));
        let is_new = self.cube.history.is_empty() && self.flat.history.is_empty();
        if is_new && self.tab == Tab::Cube && self.notice.is_none() && self.trouble.is_none() {
            let right = Action::Turn(Move::face(Face::R, Amount::Clockwise));
            let [right, scramble, tutor] =
                [right, Action::Scramble, Action::Tutor].map(|it| self.keys.label(it));
            let text = format!(
                "{right} turns the right face, {scramble} scrambles, and {tutor} teaches you to solve it"
            );
            self.say(Tone::Plain, format!("Welcome! {text}"));
        }
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> GameChanges {
        GameChanges {
            cube: self.cube.history.take_changes(),
            flat: self.flat.history.take_changes(),
            hold: self.hold,
            tab: self.tab.name(),
        }
    }
}
