//! The app driven by keys, on a clock that moves only when told to.

mod helping;
mod playing;
mod timing;

use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};

use super::keys::{Key, KeyMap};
use super::{Action, App, Effect, Input, Now, Setup};
use crate::config::{Depth, Settings};
use crate::notation;
use crate::puzzle::{Cube, Move, Puzzle};
use crate::solve::{Options, solve};

pub struct Player {
    app: App,
    /// Those that a terminal would have carried out.
    pub effects: Vec<Effect>,
}

pub fn moves(text: &str) -> Vec<Move> {
    notation::read::<Cube>(text).unwrap().moves().to_vec()
}

pub fn cube_after(text: &str) -> Cube {
    Cube::SOLVED.after(moves(text))
}

impl Player {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = Settings::default();
        change(&mut settings);
        let app = App::new(Setup {
            keys: KeyMap::new(settings.keys, &settings.bindings).unwrap(),
            depth: settings.color_depth.unwrap_or(Depth::True),
            settings,
            seed: Some(1),
            entropy: 0,
            now: Now {
                instant: Instant::now(),
                date: 1_700_000_000,
            },
        });
        Self {
            app,
            effects: Vec::new(),
        }
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.app.update(input, self.app.now);
        self.effects.extend(self.app.take_effects());
        self
    }

    /// Presses keys that are named as in the settings, with spaces between them.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.send(Input::Key(Key::parse(name).unwrap()));
        }
        self
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        text.chars()
            .for_each(|symbol| _ = self.send(Input::Key(Key::Char(symbol))));
        self
    }

    pub fn command(&mut self, text: &str) -> &mut Self {
        self.press(":").type_in(text).press("enter")
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.to_owned()))
    }

    pub fn turn(&mut self, mv: Move) -> &mut Self {
        self.send(Input::Action(Action::Turn(mv)))
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.app.now.instant += Duration::from_millis(ms);
        self.send(Input::Tick)
    }

    /// Lets playback and animation run to their end.
    pub fn settle(&mut self) -> &mut Self {
        while self.cube.playback.is_some() || self.flat.playback.is_some() {
            self.wait(100);
        }
        self.wait(1500)
    }

    /// Answers the last search that was asked for, as the solver's thread would.
    pub fn answer(&mut self) -> &mut Self {
        let Some(Effect::Solve { ticket, cube }) = self.effects.pop() else {
            panic!("no search was asked for");
        };
        let moves = solve(&cube, &Options::default().shortest_within(5)).unwrap();
        self.send(Input::Solution { ticket, moves })
    }

    pub fn solution(&self) -> Vec<Move> {
        solve(
            &self.cube.position(),
            &Options::default().shortest_within(0),
        )
        .unwrap()
    }

    pub fn made(&self) -> String {
        notation::write(&self.cube.history.moves())
    }

    pub fn said(&self) -> &str {
        self.notice.as_ref().map_or("", |notice| &notice.text)
    }
}

impl Deref for Player {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}
