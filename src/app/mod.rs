//! The state of the app, and the one function that changes it.
//!
//! Nothing here does I/O or reads a clock. [`App::update`] takes an [`Input`] and the time, and
//! whatever must happen outside is left as an [`Effect`].

mod action;
mod attempt;
mod camera;
mod copy;
mod game;
mod hints;
pub mod keys;
mod line;
mod motion;
mod paint;
mod plan;
mod play;
mod playable;
mod playback;
mod saving;
mod sessions;
mod solves;
mod stopwatch;
#[cfg(test)]
pub mod tests;
mod timer;
mod tutor;
mod update;

use std::time::{Duration, Instant};

pub use action::{Action, Amendment, Copied, Rewrite, Step};
pub use attempt::{Attempt, pace_and_splits};
pub use camera::{Camera, Viewpoint, direction};
pub use game::Game;
pub use line::{Line, Purpose};
pub use paint::Painter;
pub use plan::{Plan, Standing};
pub use playable::{Playable, key_move};
pub use stopwatch::Phase;
pub use timer::Timer;
pub use tutor::{Basics, Lesson, Progress};

use crate::config::{Depth, Settings};
use crate::history::History;
use crate::puzzle::{Cube, FlatCube, Hold, Move};
use crate::solve::Scrambler;
use crate::store;
use crate::timing::{Logbook, SolveKey};
use keys::{Key, KeyMap};

/// How long the confetti flies.
pub const CELEBRATION: Duration = Duration::from_millis(1100);

pub struct App {
    pub cube: Game<Cube>,
    pub flat: Game<FlatCube>,
    pub tab: Tab,
    /// What the Cube tab is being used for.
    pub mode: Mode,
    /// What lies over the tab and takes its keys.
    pub overlay: Option<Overlay>,

    pub settings: Settings,
    pub depth: Depth,
    pub keys: KeyMap,
    pub hold: Hold,
    pub camera: Camera,
    pub shows_distance: bool,
    pub hides_moves: bool,
    speed: usize,

    pub painter: Painter,
    pub attempt: Option<Attempt>,
    pub timer: Timer,
    pub logbook: Logbook,
    /// The virtual solve just finished, until the cube next changes.
    pub result: Option<SolveKey>,
    /// The solve being replayed, and when its clock starts.
    pub replay: Option<(SolveKey, Instant)>,

    /// Shown until the next key.
    pub notice: Option<Notice>,
    /// Why nothing is being saved.
    pub trouble: Option<String>,
    /// Why this run's game is never saved, even if solves are.
    pub game_trouble: Option<String>,
    pub celebrating_since: Option<Instant>,
    pub now: Now,

    cube_scrambler: Scrambler,
    flat_scrambler: Scrambler,
    search: hints::Search,
    recalled: Vec<String>,
    has_read_basics: bool,
    has_met_layout: bool,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Cube,
    Flat,
    Timer,
}

pub enum Mode {
    Play,
    Paint,
    Basics(Box<Basics>),
    Lesson(Box<Lesson>),
}

pub enum Overlay {
    Help { scroll: usize },
    Line(Line),
    ConfirmClear,
    Copied(String),
    Sessions { selected: usize },
    Solve(SolveKey),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Plain,
    Good,
    Bad,
}

/// The time by both clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub instant: Instant,
    /// Seconds since 1970.
    pub date: i64,
}

pub enum Input {
    Key(Key),
    /// A key that the terminal says is being held.
    Repeat(Key),
    Release(Key),
    /// Alt with a key, or Esc and then that key, which a terminal sends alike.
    AfterEscape(Key),
    Paste(String),
    /// What the mouse did.
    Action(Action),
    Solution {
        ticket: u64,
        moves: Vec<Move>,
    },
    Store(store::Notice),
    /// Only time has passed.
    Tick,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Search for ever shorter solutions, in place of any search under way.
    Solve {
        ticket: u64,
        cube: Cube,
    },
    StopSolving,
    Copy(String),
    Quit,
}

/// What a run starts with.
pub struct Setup {
    pub settings: Settings,
    pub keys: KeyMap,
    pub depth: Depth,
    pub seed: Option<u64>,
    /// Random bits that keep this run's solves apart from those of other runs.
    pub entropy: u64,
    pub now: Now,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Cube, Self::Flat, Self::Timer];

    pub const fn title(self) -> &'static str {
        ["Cube", "Flat", "Timer"][self as usize]
    }
}

impl App {
    pub fn new(setup: Setup) -> Self {
        let scrambler = || setup.seed.map_or_else(Scrambler::random, Scrambler::new);
        let hold = setup.settings.hold();
        Self {
            cube: Game::new(History::default()),
            flat: Game::new(History::default()),
            tab: Tab::Cube,
            mode: Mode::Play,
            overlay: None,
            depth: setup.depth,
            keys: setup.keys,
            hold,
            camera: Camera::HOME,
            shows_distance: false,
            hides_moves: false,
            speed: playback::DEFAULT_SPEED,
            painter: Painter::new(),
            attempt: None,
            timer: Timer::new(scrambler()),
            logbook: Logbook::new(setup.entropy),
            result: None,
            replay: None,
            notice: None,
            trouble: None,
            game_trouble: None,
            celebrating_since: None,
            now: setup.now,
            cube_scrambler: scrambler(),
            flat_scrambler: scrambler(),
            search: hints::Search::default(),
            recalled: Vec::new(),
            has_read_basics: false,
            has_met_layout: false,
            effects: Vec::new(),
            settings: setup.settings,
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The speed of playback, in moves a second.
    pub const fn speed(&self) -> f32 {
        playback::SPEEDS[self.speed]
    }

    /// Whether there are colours and characters enough for the 3D view.
    pub fn can_draw_solid(&self) -> bool {
        self.depth >= Depth::Indexed && !self.settings.ascii
    }

    /// Whether key releases are wanted. Asking for them can break the typing of Korean.
    pub fn wants_releases(&self) -> bool {
        self.tab == Tab::Timer && !matches!(self.overlay, Some(Overlay::Line(_)))
    }

    /// Whether the mouse is wanted. Text that was copied can also be selected by hand.
    pub const fn wants_mouse(&self) -> bool {
        self.settings.mouse && !matches!(self.overlay, Some(Overlay::Copied(_)))
    }

    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref().or(self.game_trouble.as_deref())
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        self.notice = Some(Notice { text, tone });
    }
}
