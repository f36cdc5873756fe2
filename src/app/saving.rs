//! The game and the solves as the store takes them and gives them back.

use super::cube::{self, Games};
use super::game::Game;
use super::task::Task;
use super::{Action, App, Tab, Tone};
use crate::history::History;
use crate::puzzle::{Amount, Face, FlatCube, Move, Position, Size, SizedCube};
use crate::store::{self, GameChanges, PuzzleName, StoreError};
use crate::timing;

type Loaded = Result<Option<store::Game>, StoreError>;

#[derive(Default)]
pub struct Saving {
    /// A long game that is still being read.
    loading: Option<Task<Result<Restored, StoreError>>>,
    /// What the store must build on, until it has been handed over.
    loaded: Option<Box<store::Game>>,
    leaves_game_alone: bool,
    /// Why nothing is being saved.
    trouble: Option<String>,
    /// Why this run's game is never saved, even if solves are.
    game_trouble: Option<String>,
}

/// What is saved beside the histories. Whatever is missing from it starts as it does at first.
#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
struct Bookmark {
    cube: cube::Bookmark,
    /// The facelets, to show while a long history is read.
    flat: String,
    flat_start: Option<usize>,
}

struct Restored {
    saved: store::Game,
    bookmark: Bookmark,
    cubes: Games,
    flat: Game<FlatCube>,
    fault: Option<String>,
}

impl Restored {
    /// The store sets aside a history that makes no sense.
    fn new(saved: store::Game, size: Option<Size>) -> Self {
        let mut bookmark: Bookmark = serde_json::from_str(&saved.bookmark).unwrap_or_default();
        bookmark.cube.open_at(size);
        let (mut cubes, mut flat, mut fault) = (Games::new(), History::<FlatCube>::default(), None);
        for (&puzzle, records) in &saved.histories {
            let outcome = match puzzle {
                PuzzleName::Cube(size) => History::restore(records, SizedCube::solved(size))
                    .map(|history| _ = cubes.insert(size, Game::new(history))),
                PuzzleName::Flat => History::restore(records, *flat.position()).map(|it| flat = it),
            };
            fault = fault.or(outcome.err().map(|it| it.to_string()));
        }
        if saved.is_partial {
            cubes.extend(bookmark.cube.stand_in());
            let position = flat.position().with_exact_facelets(&bookmark.flat);
            flat = position.map_or(flat, History::new);
        }
        Self {
            saved,
            bookmark,
            cubes,
            flat: Game::new(flat),
            fault,
        }
    }
}

impl App {
    /// Takes up a saved game, at `size` if that is given. A long one shows only its position
    /// until `load_whole` has read the rest, and keys wait for that.
    pub fn resume(
        &mut self,
        loaded: Loaded,
        size: Option<Size>,
        load_whole: impl FnOnce() -> Loaded + Send + 'static,
    ) {
        let restore =
            move |game: Option<store::Game>| Restored::new(game.unwrap_or_default(), size);
        let restored = loaded.map(restore);
        if let Ok(Restored { saved, .. }) = &restored {
            self.tab = saved.tab.parse().unwrap_or(Tab::Cube);
            let work = move || load_whole().map(restore);
            self.saving.loading = saved.is_partial.then(|| self.context.compute(work));
        }
        self.take_up(restored);
    }

    pub fn set_up_cube(&mut self, game: Game<SizedCube>) {
        self.cube.set_up(game);
    }

    pub fn set_up_flat(&mut self, game: Game<FlatCube>) {
        self.flat.resume(game, None);
    }

    pub const fn leave_saved_game_alone(&mut self) {
        self.saving.leaves_game_alone = true;
    }

    /// Shows the first tab, and greets someone who has yet to make a move.
    pub fn open(&mut self, tab: Option<Tab>) {
        self.show_tab(tab.unwrap_or(self.tab));
        let is_new = self.cube.game().history().is_empty() && self.flat.game().history().is_empty();
        let is_quiet = self.context.notice().is_none() && self.trouble().is_none();
        if is_new
            && is_quiet
            && self.tab == Tab::Cube
            && !self.is_loading()
            && self.cube.is_playing()
        {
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
        self.cube.give_up_race(&mut self.context);
        let (front, context) = self.lend(self.tab);
        front.leave(context);
    }

    /// What has changed since the last call, if this run saves its game.
    pub fn take_changes(&mut self) -> Option<GameChanges> {
        if self.saving.leaves_game_alone || self.is_loading() {
            return None;
        }
        let bookmark = Bookmark {
            cube: self.cube.bookmark(),
            flat: self.flat.game().position().facelets(),
            flat_start: self.flat.start_distance(),
        };
        let flat = self.flat.take_changes().map(|it| (PuzzleName::Flat, it));
        let cubes = self
            .cube
            .take_changes()
            .map(|(size, it)| (PuzzleName::Cube(size), it));
        Some(GameChanges {
            loaded: self.saving.loaded.take(),
            histories: cubes.chain(flat).collect(),
            hold: self.cube.hold(),
            tab: self.tab.into(),
            bookmark: serde_json::to_string(&bookmark).unwrap_or_default(),
        })
    }

    pub fn take_requests(&mut self) -> Vec<timing::Request> {
        self.context.logbook.take_requests()
    }

    pub fn trouble(&self) -> Option<&str> {
        let Saving {
            trouble,
            game_trouble,
            ..
        } = &self.saving;
        trouble.as_deref().or(game_trouble.as_deref())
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

    pub const fn is_loading(&self) -> bool {
        self.saving.loading.is_some()
    }

    pub(super) fn finish_loading(&mut self) {
        if let Some(restored) = Task::finish(&mut self.saving.loading) {
            self.take_up(restored);
        }
    }

    fn take_up(&mut self, restored: Result<Restored, StoreError>) {
        match restored {
            Ok(Restored {
                saved,
                bookmark,
                cubes,
                flat,
                fault,
            }) => {
                if let Some(fault) = fault {
                    let text = format!("A saved puzzle starts afresh, because {fault}");
                    self.context.say(Tone::Bad, text);
                }
                self.cube
                    .resume(cubes, bookmark.cube, saved.hold, &mut self.context);
                self.flat.resume(flat, bookmark.flat_start);
                self.saving.loaded = Some(Box::new(saved));
            }
            Err(error) if error.is_final() => {
                self.saving.trouble = Some(format!("Not saving: {error}"));
            }
            Err(error) => {
                // The stored game may be sound, and must not be replaced by one that never saw it.
                self.leave_saved_game_alone();
                self.saving.game_trouble = Some(format!(
                    "Not saving this game, as the saved one could not be read: {error}"
                ));
            }
        }
    }
}
