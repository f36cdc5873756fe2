//! The game and the solves as the store takes them and gives them back.

use super::game::Game;
use super::{Action, App, Tab, Tone};
use crate::history::History;
use crate::puzzle::{Amount, Cube, Face, FlatCube, Move};
use crate::store::{self, GameChanges};
use crate::timing;

#[derive(Default)]
pub struct Saving {
    /// Why nothing is being saved.
    trouble: Option<String>,
    /// Why this run's game is never saved, even if solves are.
    game_trouble: Option<String>,
}

impl App {
    /// Takes up a saved game. The store sets aside a history that makes no sense.
    pub fn resume(&mut self, saved: &store::Game) {
        let (cube, flat) = (
            History::from_saved(&saved.cube),
            History::from_saved(&saved.flat),
        );
        if let Some(fault) = cube.as_ref().err().or(flat.as_ref().err()) {
            let text = format!("A saved puzzle starts afresh, because {fault}");
            self.context.say(Tone::Bad, text);
        }
        let hold = saved.hold.filter(|_| self.context.settings.hold.is_none());
        self.cube.resume(Game::new(cube.unwrap_or_default()), hold);
        self.flat.resume(Game::new(flat.unwrap_or_default()));
        self.tab = saved.tab.parse().unwrap_or(Tab::Cube);
    }

    pub fn set_up_cube(&mut self, game: Game<Cube>) {
        self.cube.resume(game, None);
    }

    pub fn set_up_flat(&mut self, game: Game<FlatCube>) {
        self.flat.resume(game);
    }

    /// Shows the first tab, and greets someone who has yet to make a move.
    pub fn open(&mut self, tab: Option<Tab>) {
        self.show_tab(tab.unwrap_or(self.tab));
        let is_new = self.cube.game().history().is_empty() && self.flat.game().history().is_empty();
        let is_quiet = self.context.notice().is_none() && self.trouble().is_none();
        if is_new && is_quiet && self.tab == Tab::Cube {
            let right = Action::Turn(Move::face(Face::R, Amount::Clockwise));
            let actions = [right, Action::Scramble, Action::Colors, Action::Tutor];
            let [right, scramble, colors, tutor] = self.context.labels(actions);
            let text = format!(
                "Try {right} to turn, {scramble} to scramble, {colors} to enter a real cube, {tutor} to learn"
            );
            self.context.say(Tone::Plain, text);
        }
    }

    /// Finishes what is playing, so that the last save holds it.
    pub fn close(&mut self) {
        let (front, context) = self.lend(self.tab);
        front.leave(context);
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> GameChanges {
        GameChanges {
            cube: self.cube.take_changes(),
            flat: self.flat.take_changes(),
            hold: self.cube.hold(),
            tab: self.tab.into(),
        }
    }

    pub fn take_requests(&mut self) -> Vec<timing::Request> {
        self.context.logbook.take_requests()
    }

    pub fn trouble(&self) -> Option<&str> {
        let Saving {
            trouble,
            game_trouble,
        } = &self.saving;
        trouble.as_deref().or(game_trouble.as_deref())
    }

    pub fn give_up_saving_game(&mut self, cause: String) {
        self.saving.game_trouble = Some(cause);
    }

    pub fn hear_from_store(&mut self, notice: store::Notice) {
        match notice {
            store::Notice::Reply(reply) => self.context.logbook.receive(reply),
            store::Notice::Trouble(trouble) => self.saving.trouble = Some(trouble),
            store::Notice::Recovered => {
                self.saving.trouble = None;
                self.context.refresh_logbook();
            }
        }
    }

    pub(super) const fn is_loading(&self) -> bool {
        false
    }

    pub(super) const fn finish_loading(&mut self) {}
}
