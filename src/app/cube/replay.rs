//! Playing a stored solve again, at its real pace.

use std::time::{Duration, Instant};

use super::activity::{ActivityState, Transition};
use super::race;
use super::state::CubeState;
use crate::app::action::TabAction;
use crate::app::context::{Context, Tone};
use crate::app::game::{Change, Playback};
use crate::language::tr;
use crate::puzzle::{AnyMove, Hold, Position};
use crate::timing::{Kind, Replay, Solve, SolveKey};

const PAUSE_BEFORE_REPLAY: Duration = Duration::from_millis(700);

/// A solve with its moves, which the Timer hands to the Cube tab.
pub struct StoredSolve {
    pub key: SolveKey,
    pub solve: Box<Solve>,
    pub replay: Replay,
    pub kind: Kind,
}

pub struct Replaying {
    solve: Box<Solve>,
    start: Instant,
}

impl StoredSolve {
    /// How its cube was held for the scramble. Only a race in this app has the screen's hold.
    pub(super) const fn hold(&self, on_screen: Hold) -> Hold {
        match self.kind {
            Kind::Virtual if !self.key.is_imported() => on_screen,
            Kind::Virtual | Kind::Real => Hold::COMPETITION,
        }
    }
}

impl Replaying {
    pub(super) fn start(stored: StoredSolve, cube: &mut CubeState, context: &mut Context) -> Self {
        let start = context.now.instant + PAUSE_BEFORE_REPLAY;
        cube.set_up_solve(&stored.replay, stored.hold(cube.hold));
        let times = stored.replay.log.iter().map(|it| it.ms.into());
        cube.game.replay(times.map(Duration::from_millis), start);
        let (solve, undo) = (stored.solve, context.keys.label(TabAction::Undo));
        let time = context.logbook.precision().result(solve.ms, solve.penalty);
        let text = tr!(
            "This is your {time} at its real speed. Press {undo} twice to get your cube back",
            time,
            undo
        );
        context.say(Tone::Plain, text);
        Self { solve, start }
    }

    pub fn elapsed(&self, now: Instant) -> Duration {
        now.saturating_duration_since(self.start)
    }
}

impl ActivityState for Replaying {
    fn follow(
        &mut self,
        _: &Change<AnyMove>,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        if cube.game.playback().is_some_and(Playback::is_replay) {
            return Transition::Stay;
        }
        if cube.game.position().is_solved() {
            context.say(Tone::Good, race::summary(&self.solve, context));
        }
        Transition::free_play()
    }
}
