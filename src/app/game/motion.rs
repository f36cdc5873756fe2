//! The turns that the picture still has to show. It owns no state: the moves have all been made.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::app::context::Pace;
use crate::puzzle::Position;

/// When another turn is waiting, a turn ends at most this long after its key.
const MOST_LAG: Duration = Duration::from_millis(130);

/// More turns than this could not be seen in that time, so they are skipped.
const LONGEST_QUEUE: usize = 32;

/// One move on its way from `base`, or on its way back to it.
#[derive(Clone, Debug)]
pub struct Turning<P: Position> {
    pub base: P,
    pub mv: P::Move,
    pub is_backwards: bool,
}

#[derive(Clone, Debug)]
pub struct Motion<P: Position>(VecDeque<Queued<P>>);

#[derive(Clone, Debug)]
struct Queued<P: Position> {
    turning: Turning<P>,
    asked: Instant,
    /// It is `progress` of the way at `start`, and all of the way at `end`.
    progress: f32,
    start: Instant,
    end: Instant,
}

impl<P: Position> Queued<P> {
    fn progress_at(&self, now: Instant) -> f32 {
        let elapsed = now.saturating_duration_since(self.start);
        let share = elapsed.div_duration_f32(self.end - self.start).min(1.0);
        self.progress + (1.0 - self.progress) * share
    }
}

impl<P: Position> Motion<P> {
    pub const fn new() -> Self {
        Self(VecDeque::new())
    }

    /// Shows `turnings` one after another, the last ending `time` from now.
    pub fn show(&mut self, turnings: &[Turning<P>], now: Instant, time: Duration) {
        if turnings.len() > LONGEST_QUEUE || time.is_zero() {
            return self.stop();
        }
        self.speed_up(now, now + time);
        let begin = self.0.back().map_or(now, |last| last.end);
        let each = (now + time - begin) / turnings.len().max(1) as u32;
        for (turning, index) in turnings.iter().zip(0..) {
            self.0.push_back(Queued {
                turning: turning.clone(),
                asked: now,
                progress: 0.0,
                start: begin + each * index,
                end: begin + each * (index + 1),
            });
        }
        self.0.drain(..self.0.len().saturating_sub(LONGEST_QUEUE));
    }

    /// Shows one move on its way from `base`, or on its way back to it.
    pub fn show_one(&mut self, base: P, mv: P::Move, is_backwards: bool, pace: Pace) {
        let turning = Turning {
            base,
            mv,
            is_backwards,
        };
        self.show(&[turning], pace.now, pace.turn);
    }

    fn speed_up(&mut self, now: Instant, latest: Instant) {
        let mut start = now;
        for queued in &mut self.0 {
            queued.progress = queued.progress_at(now);
            queued.end = queued
                .end
                .min(queued.asked + MOST_LAG)
                .min(latest)
                .max(start);
            queued.start = start;
            start = queued.end;
        }
        self.advance(now);
    }

    /// Forgets the turns that have ended.
    pub fn advance(&mut self, now: Instant) {
        self.0.retain(|queued| queued.end > now);
    }

    pub fn stop(&mut self) {
        self.0.clear();
    }

    pub fn is_moving(&self) -> bool {
        !self.0.is_empty()
    }

    /// The position to draw, and the move that is made on it so far, from 0 to 1.
    pub fn at(&self, now: Instant) -> Option<(&P, P::Move, f32)> {
        let queued = self.0.iter().find(|queued| queued.end > now)?;
        let Turning {
            ref base,
            mv,
            is_backwards,
        } = queued.turning;
        let eased = ease(queued.progress_at(now));
        Some((base, mv, if is_backwards { 1.0 - eased } else { eased }))
    }
}

/// Starts and ends gently.
pub fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Animation;
    use crate::puzzle::{Cube, Move};

    #[test]
    fn at_fifteen_keys_a_second_the_picture_is_never_150_ms_behind() {
        for speed in [Animation::Slow, Animation::Normal, Animation::Fast] {
            let (start, mut motion) = (Instant::now(), Motion::new());
            let moves: Vec<Move> = Move::all().collect();
            for ms in 0..moves.len() * 66 {
                let now = start + Duration::from_millis(ms as u64);
                if ms % 66 == 0 {
                    let turning = Turning {
                        base: Cube::default(),
                        mv: moves[ms / 66],
                        is_backwards: false,
                    };
                    motion.show(&[turning], now, speed.turn());
                }
                let (_, shown, _) = motion.at(now).unwrap();
                let asked = 66 * moves.iter().position(|&mv| mv == shown).unwrap();
                assert!(ms - asked < 150, "{} ms behind at {speed:?}", ms - asked);
            }
        }
    }

    #[test]
    fn hurrying_a_turn_does_not_make_it_jump() {
        let (start, mut motion) = (Instant::now(), Motion::new());
        let turning = Turning {
            base: Cube::default(),
            mv: Move::all().next().unwrap(),
            is_backwards: false,
        };
        let later = start + Duration::from_millis(60);
        motion.show(
            std::slice::from_ref(&turning),
            start,
            Animation::Slow.turn(),
        );
        let before = motion.at(later).unwrap().2;
        motion.show(&[turning], later, Animation::Slow.turn());
        assert_eq!(motion.at(later).unwrap().2, before);
    }
}
