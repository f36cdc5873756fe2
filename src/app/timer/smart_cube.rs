//! The Timer with a smart cube.

use std::time::Instant;

use super::{TimerTab, routine};
use crate::app::action::SolveAction;
use crate::app::clock::{Routine, SmartSolve, SmartTimer};
use crate::app::context::{Context, Tone};
use crate::language::tr;
use crate::method::case_hold;
use crate::notation;
use crate::puzzle::{AnyMove, Cube, Hold, Move, Puzzle, PuzzleId};
use crate::smart_cube::CubeEvent;
use crate::timing::{Kind, Scoring, Solve, TimedMove};

impl TimerTab {
    pub const fn smart_timer(&self) -> Option<&SmartTimer> {
        self.smart_timer.as_ref()
    }

    /// Follows the scramble that is shown, if it is one for a timed 3x3x3.
    pub(super) fn prepare_smart_timer(&mut self, context: &mut Context) {
        let wanted = |context: &Context| -> Option<(Vec<Move>, Hold)> {
            let session = context.logbook.shown();
            let is_timed_3x3x3 = session.kind == Kind::Real
                && session.puzzle() == Some(PuzzleId::default())
                && context.logbook.rules().scoring() == Scoring::Time;
            let text = self.scrambles.current().filter(|_| is_timed_3x3x3)?;
            let hold = match session.subset() {
                Some(subset) if subset.has_cross_on_bottom() => case_hold(),
                _ => Hold::COMPETITION,
            };
            Some((notation::read::<Cube>(text).ok()?.moves().to_vec(), hold))
        };
        SmartTimer::prepare(&mut self.smart_timer, wanted, &self.clock, context);
    }

    /// A smart cube times the phases itself. A blindfold solve begins with a key, before any turn.
    pub(super) fn routine(&self, context: &Context) -> Routine {
        let routine = routine::current(&self.preferences, &self.scrambles, context);
        match self.smart_timer.is_some() && !routine.is_blindfold {
            true => Routine {
                splits: 0,
                starts_by_turn: true,
                ..routine
            },
            false => routine,
        }
    }

    pub(super) fn time_by_turns(&mut self, event: &CubeEvent, at: Instant, context: &mut Context) {
        let Some(timer) = &mut self.smart_timer else {
            return;
        };
        if let Some(solve) = timer.follow(event, at, &mut self.clock, Cube::is_solved, context) {
            self.record_smart_solve(solve, context);
        } else if self.clock.is_busy() {
            self.panel = None;
        }
    }

    fn record_smart_solve(&mut self, smart: SmartSolve, context: &mut Context) {
        let Some(moves) = smart.moves else {
            let text = tr!("Some turns are missing, so this solve has its time but no review");
            context.say(Tone::Plain, text);
            return self.record(smart.reading, context);
        };
        let scramble = Vec::from_iter(smart.scramble.into_iter().map(AnyMove::from));
        let log = Vec::from_iter(
            moves
                .into_iter()
                .map(|TimedMove { mv, ms }| TimedMove { mv: mv.into(), ms }),
        );
        let (reading, date) = (smart.reading, context.now.date);
        let mut solve = Solve::raced(PuzzleId::default(), &scramble, &log, reading.penalty, date);
        if !reading.phases.is_empty() {
            solve.phases = reading.phases;
        }
        let key = context.keys.label(SolveAction::Review);
        context.say(Tone::Quiet, tr!("Press {key} to review this solve", key));
        let (_, bests) = context.logbook.add(Kind::Real, solve);
        self.show_new_solve(&bests, context);
    }
}
