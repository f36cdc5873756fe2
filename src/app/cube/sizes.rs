//! Changing the cube's size. Each size keeps its own game.

use std::collections::BTreeMap;
use std::time::Duration;

use super::hands::Hands;
use super::{Activity, CubeTab};
use crate::app::action::Action;
use crate::app::context::{Context, Tone};
use crate::app::game::Game;
use crate::history::History;
use crate::puzzle::{Size, SizedCube};

/// Someone on the way to another size should not pay for the 4x4x4's tables.
const PASSING_THROUGH: Duration = Duration::from_millis(400);

pub type Games = BTreeMap<Size, Game<SizedCube>>;

impl Game<SizedCube> {
    pub(super) fn of_size(size: Size) -> Self {
        Self::new(History::new(SizedCube::solved(size)))
    }
}

impl CubeTab {
    pub const fn size(&self) -> Size {
        self.game.position().size()
    }

    pub(super) fn resize(&mut self, wanted: Option<Size>, context: &mut Context) {
        let Some(size) = wanted else {
            return context.refuse("The cubes go from 2x2x2 to 11x11x11");
        };
        self.show_size(size, context);
        let [smaller, larger] = context.labels([Action::Smaller, Action::Larger]);
        context.say(
            Tone::Plain,
            format!("The {size}: {smaller} and {larger} change the size"),
        );
    }

    pub(super) fn show_size(&mut self, size: Size, context: &mut Context) {
        self.give_up_race(context);
        if size == self.size() {
            return;
        }
        self.finish_playback(context);
        self.game.pause();
        let game = self
            .shelf
            .remove(&size)
            .unwrap_or_else(|| Game::of_size(size));
        let old = std::mem::replace(&mut self.game, game);
        self.shelf.insert(old.position().size(), old);
        self.hands = Hands::default();
        self.settles_at = Some(context.now.instant + PASSING_THROUGH);
        match self.is_playing() {
            true => self.free(),
            false => self.begin(Activity::default(), context),
        }
    }

    /// Says so if `what` needs the 3x3x3, and this is another size.
    pub(super) fn refuse_unless_three(&self, what: &str, context: &mut Context) -> bool {
        let is_other = self.size() != Size::THREE;
        if is_other {
            context.refuse(format!("{what} is for the 3x3x3 only: :size 3 goes there"));
        }
        is_other
    }
}
