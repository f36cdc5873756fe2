//! The clock for a real cube, worked by one key.
//!
//! Where the terminal reports releases, the clock starts when the key comes up. Elsewhere it starts
//! on a tap, or at the last repeat of a key that is held. Repeats can be told from taps only by
//! their timing.

use std::time::{Duration, Instant};

use crate::timing::{self, Penalty};

/// Most keyboards start to repeat within this time, and no solve is so quick.
pub const USUAL_REPEAT_DELAY: Duration = Duration::from_millis(700);
/// Some can be set to wait this long. Until then, a press is a tap only if no other follows it.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(2100);
pub const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Idle,
    Inspecting {
        since: Instant,
    },
    /// The key is down, and the clock starts when it comes up.
    Ready {
        inspecting_since: Option<Instant>,
    },
    Running {
        since: Instant,
        inspecting_since: Option<Instant>,
        memo_end: Option<Instant>,
    },
}

/// What comes with a solve beside its start and its stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Routine {
    #[default]
    Plain,
    Inspection,
    /// The first key marks the end of the memo, and the second stops the clock.
    Memo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub ms: u32,
    pub penalty: Penalty,
    pub memo_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    pub routine: Routine,
    pub phase: Phase,
    pub has_releases: bool,
    /// When the key was last seen going down, unless it has come up since.
    down_at: Option<Instant>,
    /// A press that is a tap unless another follows at once.
    possible_tap: Option<Instant>,
}

impl Stopwatch {
    pub fn is_busy(&self) -> bool {
        self.phase != Phase::Idle
    }

    pub fn press(&mut self, at: Instant) -> Option<Reading> {
        self.possible_tap = None;
        match self
            .down_at
            .replace(at)
            .map(|last| at.saturating_duration_since(last))
        {
            Some(gap) if gap < USUAL_REPEAT_DELAY => {
                // The key that started the clock is still down, so the solve has not begun.
                if let Phase::Running {
                    since,
                    memo_end: None,
                    ..
                } = &mut self.phase
                    && gap <= LONGEST_REPEAT_GAP
                {
                    *since = at;
                }
                None
            }
            Some(gap) if gap < LONGEST_REPEAT_DELAY => {
                self.possible_tap = Some(at);
                None
            }
            _ => self.tap(at),
        }
    }

    /// Takes the key to be down since `at`.
    pub const fn ignore_repeats(&mut self, at: Instant) {
        self.down_at = Some(at);
    }

    /// Counts a possible tap as one, at its own time, once no repeat has followed it.
    pub fn settle(&mut self, now: Instant) -> Option<Reading> {
        let at = self
            .possible_tap
            .take_if(|at| now >= *at + LONGEST_REPEAT_GAP)?;
        self.tap(at)
    }

    pub fn release(&mut self, at: Instant) {
        let was_tapping = !std::mem::replace(&mut self.has_releases, true);
        let was_down = self.down_at.take().is_some();
        self.possible_tap = None;
        match self.phase {
            Phase::Ready { inspecting_since } => self.start(at, inspecting_since),
            // This is the first sign of releases, so the press was taken for a tap.
            Phase::Running {
                inspecting_since,
                memo_end: None,
                ..
            } if was_tapping && was_down => {
                self.start(at, inspecting_since);
            }
            _ => {}
        }
    }

    /// A press and its release at once, as a click is.
    pub fn click(&mut self, at: Instant) -> Option<Reading> {
        let reading = self.tap(at);
        if let Phase::Ready { inspecting_since } = self.phase {
            self.start(at, inspecting_since);
        }
        reading
    }

    /// Stops a running clock.
    pub fn stop(&mut self, at: Instant) -> Option<Reading> {
        let Phase::Running {
            since,
            inspecting_since,
            memo_end,
        } = self.phase
        else {
            return None;
        };
        match memo_end {
            None if self.routine == Routine::Memo => {
                self.phase = Phase::Running {
                    since,
                    inspecting_since,
                    memo_end: Some(at),
                };
                return None;
            }
            // The hand that ended the memo hit several keys.
            Some(end) if at < end + USUAL_REPEAT_DELAY => return None,
            _ => {}
        }
        self.cancel();
        Some(Reading {
            memo_ms: memo_end.map(|end| timing::whole_ms(end.saturating_duration_since(since))),
            ms: timing::whole_ms(at.saturating_duration_since(since)),
            penalty: inspecting_since
                .map_or(Penalty::None, |it| timing::inspection_penalty(since - it)),
        })
    }

    pub fn cancel(&mut self) {
        (self.phase, self.possible_tap) = (Phase::Idle, None);
    }

    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let tick = match self.phase {
            Phase::Idle
            | Phase::Ready {
                inspecting_since: None,
            } => None,
            Phase::Inspecting { since }
            | Phase::Ready {
                inspecting_since: Some(since),
            } => {
                let is_counting = timing::inspection_penalty(now - since) != Penalty::Dnf;
                is_counting.then(|| next_tick(since, now, Duration::from_secs(1)))
            }
            Phase::Running { since, .. } => Some(next_tick(since, now, Duration::from_millis(100))),
        };
        tick.into_iter()
            .chain(self.possible_tap.map(|at| at + LONGEST_REPEAT_GAP))
            .min()
    }

    fn tap(&mut self, at: Instant) -> Option<Reading> {
        match self.phase {
            Phase::Idle if self.routine == Routine::Inspection => {
                self.phase = Phase::Inspecting { since: at }
            }
            Phase::Idle => self.get_ready(at, None),
            Phase::Inspecting { since } => self.get_ready(at, Some(since)),
            // The release was lost, as it is when the window loses focus.
            Phase::Ready { inspecting_since } => self.start(at, inspecting_since),
            Phase::Running { .. } => return self.stop(at),
        }
        None
    }

    fn get_ready(&mut self, at: Instant, inspecting_since: Option<Instant>) {
        self.phase = Phase::Ready { inspecting_since };
        if !self.has_releases {
            self.start(at, inspecting_since);
        }
    }

    fn start(&mut self, since: Instant, inspecting_since: Option<Instant>) {
        self.phase = Phase::Running {
            since,
            inspecting_since,
            memo_end: None,
        };
    }
}

/// The next moment after `now` that is a whole number of intervals after `since`.
pub fn next_tick(since: Instant, now: Instant, interval: Duration) -> Instant {
    let into_tick = (now - since).as_nanos() % interval.as_nanos();
    now + interval - Duration::from_nanos(into_tick as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The readings after presses and releases (negative) at these milliseconds.
    fn readings(events: impl IntoIterator<Item = i64>, inspects: bool) -> Vec<(u32, Penalty)> {
        let (start, mut stopwatch) = (Instant::now(), Stopwatch::default());
        if inspects {
            stopwatch.routine = Routine::Inspection;
        }
        let mut readings = Vec::new();
        for ms in events {
            let at = start + Duration::from_millis(ms.unsigned_abs());
            readings.extend(stopwatch.settle(at));
            match ms {
                0.. => readings.extend(stopwatch.press(at)),
                _ => stopwatch.release(at),
            }
        }
        readings.extend(stopwatch.settle(start + Duration::from_secs(999)));
        readings.iter().map(|it| (it.ms, it.penalty)).collect()
    }

    fn held(from: i64, delay: i64) -> impl Iterator<Item = i64> {
        [from]
            .into_iter()
            .chain((0..40).map(move |repeat| from + delay + 33 * repeat))
    }

    #[test]
    fn two_taps_time_a_solve_however_short() {
        assert_eq!(readings([0, 9876], false), [(9876, Penalty::None)]);
        assert_eq!(readings([0, 900], false), [(900, Penalty::None)]);
    }

    #[test]
    fn without_releases_a_held_key_starts_it_at_its_last_repeat_and_stops_it_at_once() {
        for delay in [200, 500, 660, 1000, 2000] {
            let events = held(0, delay)
                .chain(held(10_000, delay))
                .chain([20_000, 25_000]);
            let times: Vec<_> = readings(events, false).iter().map(|it| it.0).collect();
            assert_eq!(
                times,
                [10_000 - (delay as u32 + 39 * 33), 5000],
                "with a delay of {delay}"
            );
        }
    }

    #[test]
    fn with_releases_the_clock_starts_when_the_key_comes_up() {
        let events = held(0, 500).chain([-2000, 5000, -5100, 5300, -5900, 6200]);
        assert_eq!(
            readings(events, false),
            [(3000, Penalty::None), (300, Penalty::None)]
        );
    }

    #[test]
    fn a_lost_release_does_not_jam_it() {
        assert_eq!(
            readings([-1, 10, 5000, 9000], false),
            [(4000, Penalty::None)]
        );
    }

    #[test]
    fn long_inspection_is_penalised() {
        for (inspected, penalty) in [
            (14_999, Penalty::None),
            (15_000, Penalty::PlusTwo),
            (17_000, Penalty::Dnf),
        ] {
            assert_eq!(
                readings([0, inspected, inspected + 5000], true),
                [(5000, penalty)]
            );
        }
    }
}
