//! Timing a solve by the turns of a smart cube, on the Timer or in a drill.
//!
//! It works the same [`KeyTimer`] as the keys do, so a key can still start, stop or abandon the solve.

use std::time::Instant;

use super::scramble_guide::ScrambleGuide;
use super::{KeyTimer, Phase, Reading};
use crate::app::context::Context;
use crate::puzzle::{Cube, Hold, Move};
use crate::smart_cube::{CubeEvent, SolveLog, Turn, grip};
use crate::timing::{TimedMove, whole_ms};

pub struct SmartTimer {
    /// How the cube is held for the scramble.
    hold: Hold,
    guide: ScrambleGuide,
    scrambled_at: Option<Instant>,
    /// From the first turn of a solve on.
    log: Option<SolveLog>,
}

pub struct SmartSolve {
    pub reading: Reading,
    /// The time from the end of the scramble to the start of the clock.
    pub looking_ms: Option<u32>,
    pub scramble: Vec<Move>,
    /// There are none if turns were lost, or if the cube did not have the scramble.
    pub moves: Option<Vec<TimedMove>>,
}

impl SmartTimer {
    /// Keeps in `place` a timer for the scramble that `wanted` gives, while there is a smart cube.
    pub fn prepare(
        place: &mut Option<Self>,
        wanted: impl FnOnce(&Context) -> Option<(Vec<Move>, Hold)>,
        clock: &KeyTimer,
        context: &mut Context,
    ) {
        let position = context.smart_cube.position;
        let Some((cube, (scramble, hold))) = position.and_then(|it| Some((it, wanted(context)?)))
        else {
            return *place = None;
        };
        let is_running = matches!(clock.phase(), Phase::Running { .. });
        place.take_if(|it| {
            it.guide.scramble() != scramble || it.hold != hold || it.log.is_some() && !is_running
        });
        let timer = place.get_or_insert_with(|| Self {
            hold,
            guide: ScrambleGuide::new(scramble, &grip::position_in(hold, &cube), context),
            scrambled_at: None,
            log: None,
        });
        timer.guide.advance();
    }

    pub const fn guide(&self) -> &ScrambleGuide {
        &self.guide
    }

    pub const fn hold(&self) -> Hold {
        self.hold
    }

    /// Gives the solve that the event has ended, by reaching a position that `is_goal`.
    pub fn follow(
        &mut self,
        event: &CubeEvent,
        at: Instant,
        clock: &mut KeyTimer,
        is_goal: impl Fn(&Cube) -> bool,
        context: &mut Context,
    ) -> Option<SmartSolve> {
        let (cube, ms, turn) = match *event {
            CubeEvent::Turned(turn) => {
                let mv = grip::turn_in(self.hold, turn.mv);
                (turn.cube, turn.ms, Some(Turn { mv, ..turn }))
            }
            CubeEvent::Jumped { cube, ms } => (cube, ms, None),
            _ => return None,
        };
        let cube = grip::position_in(self.hold, &cube);
        let is_taking_back = turn.is_some_and(|it| it.is_taking_back);
        let starts_by_turn = clock.routine().starts_by_turn;
        if starts_by_turn && self.guide.is_done() && turn.is_some() && !is_taking_back {
            clock.start(at);
        }
        let Phase::Running { since, .. } = clock.phase() else {
            self.guide.follow(&cube, turn.map(|it| it.mv), context);
            self.scrambled_at = self.guide.is_done().then_some(at);
            match self.guide.is_done() {
                _ if !starts_by_turn => {}
                true => clock.await_first_turn(at),
                false => clock.cancel(),
            }
            return None;
        };
        let lead = whole_ms(at.saturating_duration_since(since));
        let log = self.log.get_or_insert(SolveLog::after(lead));
        turn.inspect(|&it| log.add(it));
        if is_taking_back || !is_goal(&cube) {
            return None;
        }
        let reading = Reading {
            ms: log.time_at(ms).unwrap_or(lead),
            ..clock.finish(at)?
        };
        let looking = self
            .scrambled_at
            .map(|it| since.saturating_duration_since(it));
        Some(SmartSolve {
            reading,
            looking_ms: looking.map(whole_ms),
            scramble: self.guide.scramble().to_vec(),
            moves: log.moves(self.guide.scramble()),
        })
    }
}
