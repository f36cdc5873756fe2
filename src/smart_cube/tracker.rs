//! Follows one connection: it keeps the cube's position, drops what is repeated, finds what was lost
//! and says what to ask the cube. It is handed the time, and does no I/O.

#[cfg(test)]
mod tests;

use super::protocol::{CubeReport, CubeRequest, CubeTime, Protocol, ReportedTurn};
use super::{CubeEvent, Turn};
use crate::puzzle::{Amount, Cube, Face, Move, Puzzle, PuzzleMove};

/// With more lost turns than this, there would be more than one way to explain a position.
const MOST_LOST: usize = 2;
/// A lost turn is looked for among at most so many others.
const MOST_UNCHECKED: usize = 30;
/// The position is asked for after so many turns that no count vouches for.
const TURNS_BETWEEN_CHECKS: usize = 10;

/// A lost last turn shows in no other way, so the position is asked for when the turning pauses.
const PAUSE_MS: u64 = 250;
const POLL_MS: u64 = 1000;
const BATTERY_POLL_MS: u64 = 60_000;
/// A cube that lies still for so long is asked nothing more, so that it can go to sleep.
const REST_MS: u64 = 120_000;
/// A gap between turns has 16 bits, so a longer one must be measured by the computer.
const LONGEST_GAP_MS: u64 = 60_000;

pub struct Tracker {
    protocol: Box<dyn Protocol>,
    /// The last position that the cube has vouched for.
    checked: Option<Cube>,
    /// The turns since then.
    unchecked: Vec<Turn>,
    count: Option<u8>,
    /// Whether there has been a sign of a lost turn.
    is_in_doubt: bool,
    last: Option<LastTurn>,
    /// How far the clock of the turns was ahead of the computer's when the connection began.
    clock_lead: i64,
    battery: Option<u8>,
    rests_at: u64,
    poll_at: u64,
    battery_poll_at: u64,
    output: TrackerOutput,
}

#[derive(Clone, Copy)]
struct LastTurn {
    ms: u64,
    arrival_ms: u64,
    time: CubeTime,
}

#[derive(Debug, Default)]
pub struct TrackerOutput {
    pub events: Vec<CubeEvent>,
    /// The messages to send to the cube.
    pub messages: Vec<Vec<u8>>,
}

impl Tracker {
    /// `now` is in milliseconds, here and below. With the [`clock_lead`](Self::clock_lead) of the
    /// connection before, the times of a solve go on across a break.
    pub fn new(protocol: Box<dyn Protocol>, now: u64, clock_lead: i64) -> Self {
        let mut tracker = Self {
            protocol,
            checked: None,
            unchecked: Vec::new(),
            count: None,
            is_in_doubt: false,
            last: None,
            clock_lead,
            battery: None,
            rests_at: now + REST_MS,
            poll_at: now,
            battery_poll_at: now,
            output: TrackerOutput::default(),
        };
        if tracker.protocol.first_request() != CubeRequest::Greeting {
            tracker.ask(CubeRequest::Greeting);
        }
        tracker.advance(now);
        tracker
    }

    pub fn position(&self) -> Option<Cube> {
        self.unchecked.last().map(|it| it.cube).or(self.checked)
    }

    pub fn clock_lead(&self) -> i64 {
        self.last
            .map_or(self.clock_lead, |it| it.ms as i64 - it.arrival_ms as i64)
    }

    pub fn take_output(&mut self) -> TrackerOutput {
        std::mem::take(&mut self.output)
    }

    /// Asks what is due.
    pub fn advance(&mut self, now: u64) {
        if now >= self.rests_at {
            return;
        }
        if now >= self.poll_at && (self.checked.is_none() || self.protocol.needs_polling()) {
            self.ask(match self.checked {
                Some(_) => CubeRequest::Position,
                None => self.protocol.first_request(),
            });
            self.poll_at = now + POLL_MS;
        }
        if now >= self.battery_poll_at {
            self.ask(CubeRequest::Battery);
            self.battery_poll_at = now + BATTERY_POLL_MS;
        }
    }

    pub fn mark_solved(&mut self, now: u64) {
        self.ask(CubeRequest::Reset);
        // Some cubes count from zero again.
        (self.count, self.poll_at) = (None, now + PAUSE_MS);
        self.rests_at = now + REST_MS;
        self.jump(Cube::SOLVED, self.clock_at(now));
    }

    pub fn receive(&mut self, message: &[u8], now: u64) {
        for report in self.protocol.read(message) {
            self.take_report(report, now);
        }
    }

    fn take_report(&mut self, report: CubeReport, now: u64) {
        match (report, self.position()) {
            (CubeReport::Reply(message), _) => self.output.messages.push(message),
            (CubeReport::Battery(percent), _) => {
                if self.battery.replace(percent) != Some(percent) {
                    self.output.events.push(CubeEvent::Battery(percent));
                }
            }
            (CubeReport::Position(cube, count), None) => {
                self.count = count;
                self.jump(cube, self.clock_at(now));
            }
            (CubeReport::TurnsTo(_, cube), None) => self.jump(cube, self.clock_at(now)),
            (CubeReport::Turns(_) | CubeReport::CountedTurns(..), None) => {}
            (CubeReport::Turns(turns), Some(_)) => {
                self.take_turns(&turns, now);
                if self.unchecked.len() % TURNS_BETWEEN_CHECKS < turns.len() {
                    self.ask(CubeRequest::Position);
                }
            }
            (CubeReport::CountedTurns(turns, count), Some(_)) => {
                self.take_counted(&turns, count, now)
            }
            (CubeReport::TurnsTo(turns, cube), Some(position)) => {
                let leads_there =
                    |&first: &usize| position.after(turns[first..].iter().map(|it| it.mv)) == cube;
                let first = (0..=turns.len()).rev().find(leads_there);
                self.take_turns(&turns[first.unwrap_or(0)..], now);
                self.check(cube, now);
            }
            // It may only have crossed with a turn, so the cube is asked once more.
            (CubeReport::Position(cube, _), Some(position))
                if cube != position && !self.is_in_doubt =>
            {
                self.doubt()
            }
            (CubeReport::Position(cube, count), Some(_)) => {
                self.count = count;
                self.check(cube, now);
            }
        }
    }

    fn take_counted(&mut self, turns: &[ReportedTurn], count: u8, now: u64) {
        let new = self.count.map_or(1, |it| count.wrapping_sub(it));
        // A count a little behind is a message that came late. One far off is checked like any gap.
        if new == 0 || new > u8::MAX - turns.len() as u8 {
            return;
        }
        let new = usize::from(new);
        self.count = Some(count);
        self.take_turns(&turns[turns.len().saturating_sub(new)..], now);
        if new > turns.len() {
            self.doubt();
        } else if !self.is_in_doubt {
            (self.checked, self.unchecked) = (self.position(), Vec::new());
        }
    }

    fn take_turns(&mut self, turns: &[ReportedTurn], now: u64) {
        for (index, turn) in turns.iter().enumerate() {
            let ms = self.read_clock(turn.time, now);
            self.add(turn.mv, ms, (index + 1 == turns.len()).then_some(now));
            (self.poll_at, self.rests_at) = (now + PAUSE_MS, now + REST_MS);
        }
    }

    /// The cube's clock is set to the computer's at the first turn, and runs by itself from there.
    fn read_clock(&mut self, time: CubeTime, now: u64) -> u64 {
        let ms = self.last.map_or(self.clock_at(now), |last| {
            let waited = now.saturating_sub(last.arrival_ms);
            last.ms
                + match (last.time, time) {
                    (CubeTime::SinceLastTurn(_), CubeTime::SinceLastTurn(gap))
                        if waited < LONGEST_GAP_MS =>
                    {
                        gap.into()
                    }
                    (CubeTime::SinceWaking(before), CubeTime::SinceWaking(ms)) if ms >= before => {
                        (ms - before).into()
                    }
                    _ => waited,
                }
        });
        self.last = Some(LastTurn {
            ms,
            arrival_ms: now,
            time,
        });
        ms
    }

    /// What the cube's clock would read now.
    fn clock_at(&self, now: u64) -> u64 {
        now.saturating_add_signed(self.clock_lead())
    }

    fn add(&mut self, mv: Move, ms: u64, arrival_ms: Option<u64>) {
        let turn = Turn {
            mv,
            cube: self.position().unwrap_or_default().after([mv]),
            ms,
            arrival_ms,
            is_taking_back: false,
        };
        self.unchecked.push(turn);
        self.output.events.push(CubeEvent::Turned(turn));
    }

    fn doubt(&mut self) {
        self.is_in_doubt = true;
        self.ask(CubeRequest::Position);
    }

    /// Takes `cube` as the true position, and puts in the lost turns that explain it.
    fn check(&mut self, cube: Cube, now: u64) {
        let heard = Vec::from_iter(self.unchecked.iter().map(|it| it.mv));
        let start = self.checked.unwrap_or_default();
        let most = match heard.len() {
            // A cube that sends only positions has one turn more to account for.
            0 => MOST_LOST + 1,
            1..=MOST_UNCHECKED => MOST_LOST,
            _ => 0,
        };
        let Some(lost) = (0..=most).find_map(|count| lost_turns(start, &heard, 0, cube, count))
        else {
            // Where there is no checksum, a garbled position can be a possible one.
            if !self.is_in_doubt && !cube.is_solved() {
                return self.doubt();
            }
            let ms = self.unchecked.last().map(|it| it.ms);
            return self.jump(cube, ms.unwrap_or(self.clock_at(now)));
        };
        let first = lost.first().map_or(heard.len(), |it| it.0);
        let later = self.unchecked.split_off(first);
        for turn in later.iter().rev() {
            let mv = turn.mv.inverse();
            self.output.events.push(CubeEvent::Turned(Turn {
                mv,
                cube: turn.cube.after([mv]),
                arrival_ms: None,
                is_taking_back: true,
                ..*turn
            }));
        }
        for place in first..=heard.len() {
            let next = later.get(place - first);
            for &(_, mv) in lost.iter().filter(|it| it.0 == place) {
                let ms = match next {
                    Some(next) => self.unchecked.last().unwrap_or(next).ms.midpoint(next.ms),
                    None => self.read_clock(CubeTime::Unknown, now),
                };
                self.add(mv, ms, None);
                self.rests_at = now + REST_MS;
            }
            next.inspect(|it| self.add(it.mv, it.ms, it.arrival_ms));
        }
        (self.checked, self.unchecked, self.is_in_doubt) = (Some(cube), Vec::new(), false);
    }

    fn jump(&mut self, cube: Cube, ms: u64) {
        (self.checked, self.unchecked, self.is_in_doubt) = (Some(cube), Vec::new(), false);
        self.output.events.push(CubeEvent::Jumped { cube, ms });
    }

    fn ask(&mut self, request: CubeRequest) {
        self.output.messages.extend(self.protocol.write(request));
    }
}

/// So many turns that lead from `cube` to `goal` together with `heard[place..]`. Each comes with the
/// index of the heard turn that it goes before.
fn lost_turns(
    cube: Cube,
    heard: &[Move],
    place: usize,
    goal: Cube,
    count: usize,
) -> Option<Vec<(usize, Move)>> {
    if count == 0 {
        return (cube.after(heard[place..].iter().copied()) == goal).then(Vec::new);
    }
    let quarters = [Amount::Clockwise, Amount::Anticlockwise];
    let mut turns = Face::ALL
        .into_iter()
        .flat_map(|face| quarters.map(|it| Move::face(face, it)));
    let here = turns.find_map(|mv| {
        let rest = lost_turns(cube.after([mv]), heard, place, goal, count - 1)?;
        Some([vec![(place, mv)], rest].concat())
    });
    here.or_else(|| {
        lost_turns(
            cube.after([*heard.get(place)?]),
            heard,
            place + 1,
            goal,
            count,
        )
    })
}
