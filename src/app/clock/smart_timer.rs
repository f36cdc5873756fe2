//! Timing a solve by the turns of a smart cube, on the Timer or in a drill.
//!
//! It works the same [`KeyTimer`] as the keys do, so a key can still start, stop or abandon the solve.

use std::time::Instant;

use super::scramble_guide::{Scramble, ScrambleGuide};
use super::{ClockPhase, KeyTimer, Reading};
use crate::app::context::{Context, Tone};
use crate::language::tr;
use crate::puzzle::{Cube, Hold, Move};
use crate::smart_cube::{CubeEvent, SolveLog, Turn, grip};
use crate::timing::{TimedMove, whole_ms};

pub struct SmartTimer {
    /// How the cube is held for the scramble.
    hold: Hold,
    guide: ScrambleGuide,
    scrambled_at: Option<Instant>,
    looking_ms: Option<u32>,
    /// A cube that lies untouched says nothing about a solve on another one.
    was_turned: bool,
    /// From the first turn of a solve on.
    log: Option<SolveLog>,
}

/// The cube has turned up solved, and nobody saw when that happened.
pub struct UnknownTime;

pub struct SmartSolve {
    pub reading: Reading,
    /// The time from the end of the scramble to the start of the clock.
    pub looking_ms: Option<u32>,
    pub scramble: Vec<Move>,
    /// The cube when the clock stopped.
    pub ended: Cube,
    /// There are none if turns were lost, or if the cube did not have the scramble.
    pub moves: Option<Vec<TimedMove>>,
}

impl SmartTimer {
    /// Keeps in `place` a timer for the scramble that `wanted` gives, while there is a smart cube.
    pub fn prepare(
        place: &mut Option<Self>,
        wanted: impl FnOnce(&Context) -> Option<Scramble>,
        clock: &KeyTimer,
        context: &mut Context,
    ) {
        let position = context.smart_cube.position;
        let Some((cube, scramble)) = position.and_then(|cube| Some((cube, wanted(context)?)))
        else {
            return *place = None;
        };
        let hold = scramble.hold;
        let is_running = matches!(clock.phase(), ClockPhase::Running { .. });
        place.take_if(|timer| {
            timer.guide.scramble() != [&scramble.lead[..], &scramble.moves].concat()
                || timer.hold != hold
                || timer.log.is_some() && !is_running
        });
        let timer = place.get_or_insert_with(|| Self {
            hold,
            guide: ScrambleGuide::new(&scramble, &grip::position_in(hold, &cube), context),
            // With no moves to make, the time to look begins at once.
            scrambled_at: scramble.moves.is_empty().then_some(context.now.instant),
            looking_ms: None,
            was_turned: false,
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

    /// Whether the cube has its scramble, or has been turned since the clock started.
    fn is_under_way(&self) -> bool {
        self.log.is_some() || self.guide.is_done()
    }

    /// The solve that a key has stopped. There is none if the cube is out of range or took no part.
    pub fn stopped(&self, reading: &Reading, context: &Context) -> Option<SmartSolve> {
        let cube = context
            .smart_cube
            .position
            .filter(|_| context.smart_cube.is_connected())?;
        let ended = grip::position_in(self.hold, &cube);
        (self.was_turned || self.is_under_way()).then(|| self.solve(reading.clone(), ended))
    }

    fn solve(&self, reading: Reading, ended: Cube) -> SmartSolve {
        let scramble = self.guide.scramble();
        SmartSolve {
            reading,
            looking_ms: self.looking_ms,
            scramble: scramble.to_vec(),
            moves: self
                .log
                .as_ref()
                .and_then(|log| log.moves(scramble, &ended)),
            ended,
        }
    }

    /// Gives the solve that the event has ended, by reaching a position that `is_goal`.
    pub fn follow(
        &mut self,
        event: &CubeEvent,
        at: Instant,
        clock: &mut KeyTimer,
        is_goal: impl Fn(&Cube) -> bool,
        context: &mut Context,
    ) -> Result<Option<SmartSolve>, UnknownTime> {
        let (cube, ms, turn) = match *event {
            CubeEvent::Turned(turn) => {
                let mv = grip::turn_in(self.hold, turn.mv);
                (turn.cube, turn.ms, Some(Turn { mv, ..turn }))
            }
            CubeEvent::Jumped { cube, ms } => (cube, ms, None),
            _ => return Ok(None),
        };
        let cube = grip::position_in(self.hold, &cube);
        let is_taking_back = turn.is_some_and(|turn| turn.is_taking_back);
        let starts_by_turn = clock.routine().starts_by_turn;
        self.was_turned |= turn.is_some();
        let is_unheard = turn.is_none_or(|turn| {
            !is_taking_back && self.log.as_ref().is_some_and(|log| log.has_missed(&turn))
        });
        if is_unheard && clock.is_busy() && self.is_under_way() && is_goal(&cube) {
            clock.cancel();
            self.guide.follow(&cube, None, context);
            let text = tr!("The last turns were not heard, so the time is unknown");
            context.say(Tone::Bad, text);
            return Err(UnknownTime);
        }
        if starts_by_turn && self.guide.is_done() && turn.is_some() && !is_taking_back {
            clock.start(at);
        }
        let ClockPhase::Running { since, .. } = clock.phase() else {
            let was_scrambled = self.guide.is_done();
            self.guide.follow(&cube, turn.map(|turn| turn.mv), context);
            if turn.is_none() && was_scrambled && !self.guide.is_done() {
                let text = tr!("The first turns were not heard, so this solve is not timed");
                context.say(Tone::Bad, text);
            }
            self.scrambled_at = self.guide.is_done().then_some(at);
            match self.guide.is_done() {
                _ if !starts_by_turn => {}
                true => clock.await_first_turn(at),
                false => clock.cancel(),
            }
            return Ok(None);
        };
        let lead = whole_ms(at.saturating_duration_since(since));
        if self.log.is_none() {
            let looking = self
                .scrambled_at
                .map(|scrambled| since.saturating_duration_since(scrambled));
            self.looking_ms = looking.map(whole_ms);
            if clock.routine().is_blindfold && clock.splits().is_empty() {
                clock.stopwatch.splits.push(lead);
            }
        }
        let log = self.log.get_or_insert(SolveLog::after(lead));
        turn.inspect(|&turn| log.add(turn));
        if is_taking_back || !is_goal(&cube) {
            return Ok(None);
        }
        let ms = log.time_at(ms).unwrap_or(lead);
        Ok(clock
            .finish(at)
            .map(|reading| self.solve(Reading { ms, ..reading }, cube)))
    }
}
