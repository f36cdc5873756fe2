//! Hands the tabs' games to the store, and gives them back what it has loaded.

use super::cube::Wanted;
use super::game::Game;
use super::task::Task;
use super::{App, Tab, Tone, cube, flat, train};
use crate::language::tr;
use crate::puzzle::{AnyPuzzle, FlatCube};
use crate::store::{self, GameChanges, StoreError};
use crate::timing::{Reply, Request};

type Loaded = Result<Option<store::SavedGame>, StoreError>;

#[derive(Default)]
pub struct Saving {
    /// A long game that is still being read.
    loading: Option<Task<Result<Restored, StoreError>>>,
    /// The game as it was loaded. It goes back with the first save, which adds only the changes.
    loaded: Option<Box<store::SavedGame>>,
    leaves_game_alone: bool,
    /// Why nothing is being saved.
    trouble: Option<String>,
    /// Why this run's game is never saved, even if solves are.
    game_trouble: Option<String>,
}

/// What is saved beside the histories. Whatever is missing from it gets its default.
#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
struct Bookmark {
    cube: cube::CubeBookmark,
    #[serde(flatten)]
    flat: flat::FlatBookmark,
    train: train::TrainBookmark,
}

struct Restored {
    saved: store::SavedGame,
    cube: cube::RestoredCube,
    flat: flat::RestoredFlat,
    train: train::TrainBookmark,
    /// Why some histories could not be read. The store keeps a copy of those.
    faults: Vec<String>,
}

impl Restored {
    fn new(saved: store::SavedGame, wanted: Option<Wanted>) -> Self {
        let bookmark: Bookmark = serde_json::from_str(&saved.bookmark).unwrap_or_default();
        let mut faults = Vec::new();
        Self {
            cube: bookmark.cube.restore(&saved, wanted, &mut faults),
            flat: bookmark.flat.restore(&saved, &mut faults),
            train: bookmark.train,
            saved,
            faults,
        }
    }
}

impl App {
    /// Resumes a saved game, on the `wanted` puzzle if there is one. A long one shows only its position
    /// until `load_whole` has read the rest, and keys wait for that.
    pub fn resume(
        &mut self,
        loaded: Loaded,
        wanted: Option<Wanted>,
        load_whole: impl FnOnce() -> Loaded + Send + 'static,
    ) {
        let restore =
            move |game: Option<store::SavedGame>| Restored::new(game.unwrap_or_default(), wanted);
        let restored = loaded.map(restore);
        if let Ok(Restored { saved, .. }) = &restored {
            self.tab = saved.tab.parse().unwrap_or(Tab::Cube);
            let work = move || load_whole().map(restore);
            self.saving.loading = saved.is_partial.then(|| self.context.compute(work));
        }
        self.resume_tabs(restored);
    }

    pub fn set_up_cube(&mut self, game: Game<AnyPuzzle>) {
        self.cube.set_up(game);
    }

    pub fn set_up_flat(&mut self, game: Game<FlatCube>) {
        self.flat.set_up(game);
    }

    pub const fn leave_saved_game_alone(&mut self) {
        self.saving.leaves_game_alone = true;
    }

    pub(super) fn saves_game(&self) -> bool {
        !self.saving.leaves_game_alone && self.trouble().is_none()
    }

    /// Shows the first tab.
    pub fn open(&mut self, tab: Option<Tab>) {
        self.show_tab(tab.unwrap_or(self.tab));
        let has_news = self.context.notice().is_some() || self.trouble().is_some();
        if self.tab == Tab::Cube
            && !has_news
            && !self.is_loading()
            && self.flat.game().history().is_empty()
        {
            self.cube.greet_newcomer(&mut self.context);
        }
    }

    /// Finishes what is playing, so that the last save holds it.
    pub fn close(&mut self) {
        self.end_word();
        let (front, context) = self.tab_mut(self.tab);
        front.leave(context);
        self.cube.close(&mut self.context);
        self.timer.hour.save(&self.context);
    }

    /// What has changed since the last call, if this run saves its game.
    pub fn take_changes(&mut self) -> Option<GameChanges> {
        if self.saving.leaves_game_alone || self.is_loading() {
            return None;
        }
        let bookmark = Bookmark {
            cube: self.cube.bookmark(),
            flat: self.flat.bookmark(),
            train: self.train.bookmark(),
        };
        Some(GameChanges {
            loaded: self.saving.loaded.take(),
            histories: self
                .cube
                .take_changes()
                .chain(self.flat.take_changes())
                .collect(),
            hold: self.cube.state().hold,
            tab: self.tab.into(),
            bookmark: serde_json::to_string(&bookmark).unwrap_or_default(),
        })
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.context.logbook.take_requests()
    }

    pub fn trouble(&self) -> Option<&str> {
        let game_trouble = self.saving.game_trouble.as_deref();
        self.saving.trouble.as_deref().or(game_trouble)
    }

    pub fn receive_from_store(&mut self, notice: store::StoreNews) {
        match notice {
            store::StoreNews::Reply(Reply::Drills(drills)) => self.train.receive_drills(drills),
            store::StoreNews::Reply(Reply::Preferences(stored)) => {
                self.timer.preferences.receive(stored)
            }
            store::StoreNews::Reply(Reply::Attempt(claim)) => self.timer.hour.receive(claim),
            store::StoreNews::Reply(Reply::Changed) => {
                self.context.logbook.receive(Reply::Changed);
                let (front, context) = self.tab_mut(self.tab);
                front.reload(context);
            }
            store::StoreNews::Reply(reply) => self.context.logbook.receive(reply),
            store::StoreNews::Trouble(trouble) => self.saving.trouble = Some(trouble),
            store::StoreNews::Recovered => {
                self.saving.trouble = None;
                self.context.refresh_logbook();
            }
        }
    }

    pub const fn is_loading(&self) -> bool {
        self.saving.loading.is_some()
    }

    pub(super) fn finish_loading(&mut self) {
        if let Some(restored) = Task::finish(&mut self.saving.loading) {
            self.resume_tabs(restored);
        }
    }

    fn resume_tabs(&mut self, restored: Result<Restored, StoreError>) {
        match restored {
            Ok(restored) => {
                if let Some(cause) = restored.faults.first() {
                    let text = tr!(
                        "A saved puzzle starts from solved again, because {cause}",
                        cause
                    );
                    self.context.say(Tone::Bad, text);
                }
                self.cube.resume(restored.cube, &mut self.context);
                self.flat.resume(restored.flat);
                self.train.resume(restored.train);
                self.saving.loaded = Some(Box::new(restored.saved));
            }
            Err(error) if error.is_final() => {
                self.saving.trouble = Some(tr!("Not saving: {error}", error))
            }
            Err(error) => {
                // The stored game may be sound, and must not be replaced by one that never saw it.
                self.leave_saved_game_alone();
                let text = tr!(
                    "Not saving this game, as the saved one could not be read: {error}",
                    error
                );
                self.saving.game_trouble = Some(text);
            }
        }
    }
}
