//! The tutor's pages on notation.

use std::time::Duration;

use crate::app::action::Action;
use crate::app::context::{Context, Pace};
use crate::app::game::Game;
use crate::app::keys::{Entry, Group};
use crate::history::History;
use crate::puzzle::{SizedCube, SizedMove};
use crate::tutor::{Page, notation_pages};

/// Slow enough to read each move's name while it turns.
const DEMO_BEAT: Duration = Duration::from_millis(1100);

/// A page on notation, with a cube of its own so that the user's stays as it is.
pub struct Basics {
    pub index: usize,
    pub page: &'static Page,
    demo: Game<SizedCube>,
}

impl Basics {
    /// The page at `index` with its moves about to play, unless the pages are over.
    pub(super) fn open(index: usize, context: &Context) -> Option<Self> {
        let pages = notation_pages();
        let page = pages.get(index)?;
        let earlier = pages[..index]
            .iter()
            .flat_map(|page| page.moves.iter().copied());
        let mut demo = Game::new(History::set_up(
            SizedCube::default(),
            earlier.map(SizedMove::from).collect(),
        ));
        demo.lay(&Vec::from_iter(page.moves.iter().map(|&mv| SizedMove::from(mv))).into());
        demo.play(context.now.instant + DEMO_BEAT / 2);
        Some(Self { index, page, demo })
    }

    pub const fn demo(&self) -> &Game<SizedCube> {
        &self.demo
    }

    /// Whether an action is about the view or the tutor, and so leaves the user's cube as it is.
    pub(super) fn leaves_to_tab(action: Action) -> bool {
        let is_view = Entry::of(action).is_some_and(|it| it.group == Group::View);
        is_view || matches!(action, Action::Colors | Action::Stages | Action::Course(_))
    }

    pub(super) fn practise(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::TurnLayers(mv) => _ = self.demo.turn(mv, context.pace()),
            _ => _ = self.demo.act(action, context),
        }
    }

    pub(super) fn advance(&mut self, pace: Pace) {
        self.demo.play_due(Pace {
            beat: DEMO_BEAT,
            ..pace
        });
    }
}
