//! The state of the app, and the one function that changes it.
//!
//! [`App`] only routes: each tab keeps its own state, and implements [`TabState`]. Nothing here
//! does I/O, reads a clock or searches. [`App::update`] takes an [`Input`] and the time, and
//! whatever must happen outside is left as an [`Effect`].

mod action;
mod clock;
mod coach;
mod context;
pub mod cube;
mod effect;
pub mod flat;
mod footer;
pub mod game;
pub mod keys;
mod overlay;
mod saving;
mod scramble_queue;
mod tab;
mod task;
#[cfg(test)]
pub mod tests;
pub mod timer;
pub mod train;
mod update;

use std::collections::VecDeque;
use std::time::Instant;

pub use action::{Action, Direction, Tab};
pub use clock::{CALLS, Clock, Phase, Routine};
pub use context::{CELEBRATION, Context, Files, Now, Tone};
pub use effect::{Effect, Input, Purpose};
pub use footer::{FooterItem, FooterKeys};
pub use overlay::{Editor, Overlay};
pub use tab::TabState;

use crate::config::{Depth, Settings};
use crate::scramble::ScrambleGenerator;
use crate::timing::{Logbook, Precision};
use cube::CubeTab;
use flat::FlatTab;
use keys::{KeyMap, Scope};
use saving::Saving;
use timer::TimerTab;
use train::TrainTab;

pub struct App {
    cube: CubeTab,
    flat: FlatTab,
    timer: TimerTab,
    train: TrainTab,
    tab: Tab,
    /// What lies over the tab and takes its keys.
    overlay: Option<Overlay>,
    context: Context,
    saving: Saving,
    /// Inputs that came while an earlier one was waiting.
    queue: VecDeque<(Input, Instant)>,
    /// The earlier lines typed after `:`.
    recalled: Vec<String>,
    has_met_layout: bool,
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
    pub files: Files,
}

impl App {
    pub fn new(setup: Setup) -> Self {
        let generator = || {
            setup
                .seed
                .map_or_else(ScrambleGenerator::random, ScrambleGenerator::new)
        };
        let logbook =
            Logbook::new(setup.entropy).with_precision(Precision::new(setup.settings.milliseconds));
        Self {
            cube: CubeTab::new(setup.settings.hold(), generator()),
            flat: FlatTab::new(generator()),
            timer: TimerTab::new(generator()),
            train: TrainTab::new(generator()),
            tab: Tab::Cube,
            overlay: None,
            context: Context::new(
                setup.settings,
                setup.keys,
                setup.depth,
                logbook,
                setup.files,
                setup.now,
            ),
            saving: Saving::default(),
            queue: VecDeque::new(),
            recalled: Vec::new(),
            has_met_layout: false,
        }
    }

    pub const fn cube(&self) -> &CubeTab {
        &self.cube
    }

    pub const fn flat(&self) -> &FlatTab {
        &self.flat
    }

    pub const fn timer(&self) -> &TimerTab {
        &self.timer
    }

    pub const fn train(&self) -> &TrainTab {
        &self.train
    }

    pub const fn tab(&self) -> Tab {
        self.tab
    }

    pub const fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// Takes what the terminal has said of its screen.
    pub const fn set_display(&mut self, display: crate::config::Display) {
        self.context.display = display;
    }

    pub const fn context(&self) -> &Context {
        &self.context
    }

    pub fn front(&self) -> &dyn TabState {
        match self.tab {
            Tab::Cube => &self.cube,
            Tab::Flat => &self.flat,
            Tab::Timer => &self.timer,
            Tab::Train => &self.train,
        }
    }

    fn lend(&mut self, tab: Tab) -> (&mut dyn TabState, &mut Context) {
        let state: &mut dyn TabState = match tab {
            Tab::Cube => &mut self.cube,
            Tab::Flat => &mut self.flat,
            Tab::Timer => &mut self.timer,
            Tab::Train => &mut self.train,
        };
        (state, &mut self.context)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.context.take_effects()
    }

    /// When the screen next changes by itself. While something moves, that is at once.
    pub fn next_change(&self) -> Option<Instant> {
        let confetti = self.context.celebrating_since();
        let confetti = confetti.map(|_| self.context.now.instant);
        confetti.or_else(|| self.front().next_change(&self.context))
    }

    /// Whose keys are in force.
    pub fn scope(&self) -> Scope {
        match self.overlay {
            Some(Overlay::Line(_)) | None => self.front().scope(),
            Some(_) => Scope::Panel,
        }
    }

    pub fn footer(&self) -> Vec<FooterItem> {
        let of_tab = || self.front().footer(&self.context);
        self.overlay.as_ref().map_or_else(of_tab, Overlay::footer)
    }

    pub fn wants_releases(&self) -> bool {
        self.front().wants_releases() && !matches!(self.overlay, Some(Overlay::Line(_)))
    }

    /// Whether the mouse is wanted. Text that was copied can also be selected by hand.
    pub const fn wants_mouse(&self) -> bool {
        self.context.settings.mouse && !matches!(self.overlay, Some(Overlay::Copied(_)))
    }
}
