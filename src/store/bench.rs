//! What the benchmark needs.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use anyhow::{Result, bail};

use super::{GameChanges, Keeper, Notice, load_game};
use crate::history::History;
use crate::puzzle::{Cube, Hold, Move};
use crate::timing::{Kind, Logbook, Penalty, Solve};

/// The part of the app that talks to the store.
pub struct Window {
    keeper: Keeper,
    notices: Receiver<Notice>,
    logbook: Logbook,
    cube: History<Cube>,
}

impl Window {
    /// Does all that the first frame waits for.
    pub fn open(path: &Path) -> Result<Self> {
        let game = load_game(path)?;
        let cube = game.as_ref().map(|game| History::from_saved(&game.cube));
        let (sender, notices) = mpsc::channel();
        Ok(Self {
            cube: cube.transpose()?.unwrap_or_default(),
            keeper: Keeper::start(path.to_owned(), game, move |it| drop(sender.send(it))),
            notices,
            logbook: Logbook::new(rand::random()),
        })
    }

    /// Waits for the sessions in use and their statistics, and counts the solves shown.
    pub fn open_timer(&mut self) -> Result<usize> {
        self.logbook.refresh();
        self.receive()?;
        while self.logbook.is_loading() {
            self.receive()?;
        }
        Ok(self.logbook.table().stats().solves())
    }

    /// Makes each move as an entry of its own, records a solve, and waits until both are on disk.
    pub fn play_and_save(&mut self, moves: &[Move]) -> Result<()> {
        moves.iter().for_each(|&mv| self.cube.push(&[mv]));
        self.keeper.save_game(GameChanges {
            cube: self.cube.take_changes(),
            flat: None,
            hold: Hold::default(),
            tab: "cube",
        });
        let solve = Solve::real(12_340, Penalty::None, 1_900_000_000, &[]);
        let (key, _) = self.logbook.add(Kind::Real, solve);
        while self.logbook.is_unsaved(key) {
            self.receive()?;
        }
        Ok(())
    }

    fn receive(&mut self) -> Result<()> {
        for request in self.logbook.take_requests() {
            self.keeper.request(request);
        }
        match self.notices.recv()? {
            Notice::Reply(reply) => self.logbook.receive(reply),
            Notice::Trouble(trouble) => bail!(trouble),
            Notice::Recovered => {}
        }
        Ok(())
    }
}
