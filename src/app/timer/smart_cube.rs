//! The Timer with a smart cube.

use std::time::Instant;

use super::{TimerTab, routine};
use crate::app::action::SolveAction;
use crate::app::clock::Scramble;
use crate::app::clock::{Reading, Routine, SmartSolve, SmartTimer};
use crate::app::context::{Context, Tone};
use crate::app::smart_cube::LinkStatus;
use crate::language::tr;
use crate::method::case_hold;
use crate::notation;
use crate::puzzle::{AnyMove, Cube, Hold, Layer, Move, Puzzle, PuzzleId};
use crate::scramble::Subset;
use crate::smart_cube::CubeEvent;
use crate::timing::{Kind, Penalty, Scoring, Solve, TimedMove};

impl TimerTab {
    pub const fn smart_timer(&self) -> Option<&SmartTimer> {
        self.smart_timer.as_ref()
    }

    /// Follows the scramble that is shown, if it is one for a timed 3x3x3.
    pub(super) fn prepare_smart_timer(&mut self, context: &mut Context) {
        let wanted = |context: &Context| -> Option<Scramble> {
            let session = context.logbook.shown();
            let is_timed_3x3x3 = session.kind == Kind::Real
                && session.puzzle() == Some(PuzzleId::default())
                && context.logbook.rules().scoring() == Scoring::Time;
            let text = self.scrambles.current().filter(|_| is_timed_3x3x3)?;
            let hold = match session.subset() {
                Some(subset) if subset.has_cross_on_bottom() => case_hold(),
                _ => Hold::COMPETITION,
            };
            let moves = notation::read::<Cube>(text).ok()?.moves().to_vec();
            Some(Scramble {
                lead: Vec::new(),
                moves,
                hold,
            })
        };
        SmartTimer::prepare(&mut self.smart_timer, wanted, &self.clock, context);
    }

    /// A smart cube times the phases itself. A blindfold solve begins with a key, before any turn.
    pub(super) fn routine(&self, context: &Context) -> Routine {
        let routine = routine::current(&self.preferences, &self.scrambles, context);
        match self.smart_timer {
            Some(_) => Routine {
                splits: routine.splits.min(routine.is_blindfold.into()),
                starts_by_turn: !routine.is_blindfold,
                ..routine
            },
            None => routine,
        }
    }

    pub(super) fn time_by_turns(&mut self, event: &CubeEvent, at: Instant, context: &mut Context) {
        let Some(timer) = &mut self.smart_timer else {
            return;
        };
        match timer.follow(event, at, &mut self.clock, Cube::is_solved, context) {
            Ok(Some(solve)) => self.record_smart_solve(solve, context),
            Ok(None) if self.clock.is_busy() => self.panels.clear(),
            Ok(None) => {}
            Err(_) => {
                let text = tr!(
                    "The last turns were not heard, so the time is unknown. You can type it in"
                );
                context.say(Tone::Bad, text);
            }
        }
    }

    /// A key has stopped the clock, which makes no success of a cube that is known to be unsolved.
    pub(super) fn record_stopped(&mut self, reading: Reading, context: &mut Context) {
        use Subset::{EasyCross, EasyXcross, F2l, LastSlot, Oll};
        let timer = self.smart_timer.as_ref();
        let Some(mut solve) = timer.and_then(|timer| timer.stopped(&reading, context)) else {
            self.record(reading, context);
            if context.smart_cube.status == LinkStatus::OutOfRange {
                let text = tr!("The smart cube is out of range, so it could not check this solve");
                context.say(Tone::Bad, text);
            }
            return;
        };
        // These are practised only as far as their own step.
        let subset = context.logbook.shown().subset();
        let may_stop_early = matches!(subset, Some(EasyCross | EasyXcross | F2l | LastSlot | Oll));
        if may_stop_early || solve.ended.is_solved() {
            return self.record_smart_solve(solve, context);
        }
        let mut turns = Move::all().filter(|mv| matches!(mv.layer(), Layer::Face(_)));
        let is_one_turn_short = turns.any(|mv| solve.ended.after([mv]).is_solved());
        let text;
        (solve.reading.penalty, text) = match reading.penalty {
            penalty if is_one_turn_short && penalty != Penalty::Dnf => (
                Penalty::plus(penalty.count() + 1),
                tr!("The cube is one turn from solved, so this is a +2"),
            ),
            _ if self.clock.routine().is_blindfold => {
                let key = context.keys.label(SolveAction::Memo);
                (
                    Penalty::Dnf,
                    tr!(
                        "The cube is not solved. Press {key} to see what went wrong",
                        key
                    ),
                )
            }
            _ => (
                Penalty::Dnf,
                tr!("The cube is not solved, so this is a DNF"),
            ),
        };
        self.record_smart_solve(solve, context);
        context.say(Tone::Bad, text);
    }

    fn record_smart_solve(&mut self, smart: SmartSolve, context: &mut Context) {
        let SmartSolve {
            reading,
            scramble,
            moves,
            ..
        } = smart;
        let Some(moves) = moves else {
            let text = tr!("Some turns are missing, so this solve has its time but no review");
            context.say(Tone::Plain, text);
            return self.record(reading, context);
        };
        let scramble = Vec::from_iter(scramble.into_iter().map(AnyMove::from));
        let log = Vec::from_iter(
            moves
                .into_iter()
                .map(|TimedMove { mv, ms }| TimedMove { mv: mv.into(), ms }),
        );
        let date = context.now.date;
        let raced = Solve::raced(PuzzleId::default(), &scramble, &log, reading.penalty, date);
        let solve = Solve {
            phases: if self.clock.routine().is_blindfold {
                reading.phases
            } else {
                raced.phases
            },
            log: raced.log,
            ..Solve::timed(reading.ms, reading.penalty, date, &raced.scramble)
        };
        let key = context.keys.label(SolveAction::Review);
        context.say(Tone::Quiet, tr!("Press {key} to review this solve", key));
        let (_, bests) = context.logbook.add(Kind::Real, solve);
        self.show_new_solve(&bests, context);
    }
}
