//! What the benchmark needs.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use anyhow::{Result, bail};

use super::{GameChanges, PuzzleName, SavedGame, StoreHandle, StoreNews, load_game};
use crate::history::History;
use crate::puzzle::{Cube, Move, PuzzleId, Size};
use crate::timing::{Kind, Logbook, Penalty, Solve};

const CUBE: PuzzleName = PuzzleName::Wca(PuzzleId::Cube(Size::THREE));

/// The part of the app that talks to the store.
pub struct StoreClient {
    store: StoreHandle,
    notices: Receiver<StoreNews>,
    logbook: Logbook,
    cube: History<Cube>,
    loaded: Option<Box<SavedGame>>,
}

impl StoreClient {
    /// Does all that the first frame waits for.
    pub fn open(path: &Path) -> Result<Self> {
        let game = load_game(path)?;
        let saved = game.as_ref().and_then(|game| game.histories.get(&CUBE));
        let cube = saved.map(|saved| History::restore(saved, Cube::default()));
        let (sender, notices) = mpsc::channel();
        Ok(Self {
            cube: cube.transpose()?.unwrap_or_default(),
            loaded: game.map(Box::new),
            store: StoreHandle::start(path.to_owned(), move |it| drop(sender.send(it))),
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
        self.store.save_game(GameChanges {
            loaded: self.loaded.take(),
            histories: Vec::from_iter(self.cube.take_changes().map(|it| (CUBE, it))),
            tab: "cube",
            ..GameChanges::default()
        });
        let solve = Solve::timed(12_340, Penalty::None, 1_900_000_000, "");
        let (key, _) = self.logbook.add(Kind::Real, solve);
        while self.logbook.is_unsaved(key) {
            self.receive()?;
        }
        Ok(())
    }

    fn receive(&mut self) -> Result<()> {
        for request in self.logbook.take_requests() {
            self.store.request(request);
        }
        match self.notices.recv()? {
            StoreNews::Reply(reply) => self.logbook.receive(reply),
            StoreNews::Trouble(trouble) => bail!(trouble),
            StoreNews::Recovered => {}
        }
        Ok(())
    }
}
