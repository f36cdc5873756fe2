//! The game as the store takes it and gives it back.

use super::{Action, App, Game, Tab, Tone};
use crate::history::{History, JumpKind};
use crate::puzzle::{Amount, Color, Face, Move, Puzzle};
use crate::store::{self, GameChanges};

const LONG_HISTORY: usize = 100_000;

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

        // A cube left half solved with white down is most likely in the middle of a lesson.
        let cube = self.cube.position();
        let is_white_down = self.hold.color(cube.centre(Face::D)) == Color::White;
        self.has_read_basics =
            is_white_down && !cube.is_solved() && self.cube.last_move().is_some();

        // Another hold would recolour a real cube that is still being solved.
        let history = &self.cube.history;
        let is_real = history.anchor().kind == JumpKind::Entered;
        if is_real && !history.position().is_solved() && self.settings.hold.is_none() {
            self.hold = saved.hold.unwrap_or(self.hold);
        }
    }

    /// Shows the first tab, and greets someone who has yet to make a move.
    pub fn open(&mut self, tab: Option<Tab>) {
        self.show_tab(tab.unwrap_or(self.tab));
        let is_new = self.cube.history.is_empty() && self.flat.history.is_empty();
        if self.tab != Tab::Cube || self.notice.is_some() || self.trouble().is_some() {
            return;
        }
        if is_new {
            let right = Action::Turn(Move::face(Face::R, Amount::Clockwise));
            let actions = [right, Action::Scramble, Action::Colors, Action::Tutor];
            let [right, scramble, colors, tutor] = actions.map(|it| self.keys.label(it));
            let text = format!(
                "Try {right} to turn, {scramble} to scramble, {colors} to enter a real cube, {tutor} to learn"
            );
            self.say(Tone::Plain, text);
        } else if self.cube.history.len() > LONG_HISTORY {
            self.say(
                Tone::Quiet,
                "A history this long slows the start: :clear forgets it",
            );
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
