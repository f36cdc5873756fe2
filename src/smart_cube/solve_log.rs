//! The turns of one solve on a smart cube, and the timed moves that they stand for.

use super::{Turn, grip};
use crate::method::Solution;
use crate::puzzle::{Cube, Face, Layer, Move, Orientation, Puzzle};
use crate::timing::TimedMove;

/// No cube's clock is further off. A rate beyond this comes from messages that were held up.
const LARGEST_DRIFT: f64 = 0.05;

#[derive(Clone, Debug, Default)]
pub struct SolveLog {
    turns: Vec<Turn>,
    /// How long the clock had run before the first turn, if a key started it.
    lead_ms: u32,
}

impl SolveLog {
    pub const fn after(lead_ms: u32) -> Self {
        Self {
            turns: Vec::new(),
            lead_ms,
        }
    }

    pub fn add(&mut self, turn: Turn) {
        match turn.is_taking_back {
            true => drop(self.turns.pop()),
            false => self.turns.push(turn),
        }
    }

    /// Whether `turn` was only worked out afterwards, on a cube that does report its turns.
    pub fn has_missed(&self, turn: &Turn) -> bool {
        turn.arrival_ms.is_none() && self.turns.iter().any(|heard| heard.arrival_ms.is_some())
    }

    /// The solve's time at `ms` on the cube's clock, unless no turn has been heard.
    pub fn time_at(&self, ms: u64) -> Option<u32> {
        (!self.turns.is_empty()).then(|| self.corrected(ms, self.clock_rate()))
    }

    fn corrected(&self, ms: u64, rate: f64) -> u32 {
        let elapsed = ms.saturating_sub(self.turns.first().map_or(ms, |it| it.ms));
        self.lead_ms
            .saturating_add((elapsed as f64 * rate).round() as u32)
    }

    /// The computer's milliseconds in one of the cube's, by least squares. The cube's clock drifts,
    /// and each message is late by a different amount, so neither clock is right alone.
    fn clock_rate(&self) -> f64 {
        let point = |it: &Turn| Some([it.ms as f64, it.arrival_ms? as f64]);
        let points: Vec<[f64; 2]> = self.turns.iter().filter_map(point).collect();
        let mean =
            [0, 1].map(|axis| points.iter().map(|it| it[axis]).sum::<f64>() / points.len() as f64);
        let [variance, covariance] = [0, 1].map(|axis| {
            let product = |it: &[f64; 2]| (it[0] - mean[0]) * (it[axis] - mean[axis]);
            points.iter().map(product).sum::<f64>()
        });
        Some(covariance / variance)
            .filter(|rate| (rate - 1.0).abs() <= LARGEST_DRIFT)
            .unwrap_or(1.0)
    }

    /// The moves as they were made after `scramble`, with the cross on the bottom. There are none if
    /// they do not lead to the position `ended`, as when the log has a hole.
    pub fn moves(&self, scramble: &[Move], ended: &Cube) -> Option<Vec<TimedMove>> {
        let scrambled = Cube::SOLVED.after(scramble.iter().copied());
        let turns = Vec::from_iter(self.turns.iter().map(|it| it.mv));
        let centred = grip::centred(&scrambled);
        if centred.after(turns.iter().copied()) != *ended {
            return None;
        }
        let base = Solution::new(centred, &turns).review().base;
        let has_base_down = |it: &&Orientation| {
            base.map_or(it.rotations.is_empty(), |base| {
                scrambled.centre(it.brings(Face::D)) == base
            })
        };
        let grips = Orientation::all().iter().filter(has_base_down);
        grips
            .map(|grip| self.moves_in(grip, &scrambled))
            .min_by_key(|moves| moves.iter().map(|it| awkwardness(it.mv)).sum::<usize>())
    }

    fn moves_in(&self, grip: &Orientation, scrambled: &Cube) -> Vec<TimedMove> {
        let (rate, mut held) = (self.clock_rate(), grip.rotated(scrambled));
        let mut moves = Vec::from_iter(grip.rotations.iter().map(|&mv| TimedMove { mv, ms: 0 }));
        for turn in &self.turns {
            let (mv, ms) = (grip::as_held(&held, turn.mv), self.corrected(turn.ms, rate));
            let is_recent = |last: &&TimedMove| {
                u128::from(ms.saturating_sub(last.ms)) <= grip::SLICE_TIME.as_millis()
            };
            let last = moves.last().filter(is_recent);
            let slice = last.and_then(|last| grip::slice_of(last.mv, mv));
            if let Some(slice) = slice {
                moves.pop();
                // Only the centres of `held` are looked at, and only a slice moves those.
                held.apply(slice);
            }
            moves.push(TimedMove {
                mv: slice.unwrap_or(mv),
                ms,
            });
        }
        moves
    }
}

/// People turn the right side most and the back least, which tells what they had in front.
const fn awkwardness(mv: Move) -> usize {
    match (mv.layer(), mv.layer().follows()) {
        (Layer::Whole(_), _) | (_, Face::R | Face::U | Face::D) => 0,
        (_, Face::L) => 1,
        (_, Face::F) => 2,
        (_, Face::B) => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::moves;
    use crate::puzzle::invert;
    use crate::timing::write_log;

    fn log_of(turns: impl IntoIterator<Item = (Move, u64, u64)>) -> SolveLog {
        let mut log = SolveLog::default();
        for (mv, ms, arrival) in turns {
            log.add(Turn {
                mv,
                cube: Cube::SOLVED,
                ms,
                arrival_ms: Some(arrival),
                is_taking_back: false,
            });
        }
        log
    }

    #[test]
    fn a_slow_clock_is_corrected_and_late_messages_do_not_count() {
        let late = |turn: u64| [0, 45, 15, 30][turn as usize % 4];
        let turn = |it: u64| (moves("R")[0], 5000 + it * 196, 900 + it * 200 + late(it));
        let time = log_of((0..=49).map(turn)).time_at(5000 + 49 * 196).unwrap();
        assert!(time.abs_diff(9800) < 5, "{time}");
        let all_at_once = (0..=49).map(|it| (moves("R")[0], it * 200, 20_000));
        assert_eq!(log_of(all_at_once).time_at(9800), Some(9800));
    }

    #[test]
    fn a_slice_is_one_move_and_a_hole_gives_no_moves() {
        let scramble = invert(&moves("M U"));
        let held = Cube::SOLVED.after(scramble.clone());
        let mut turns = grip::reported_for(&held, moves("M")[0]);
        turns.push(moves("U")[0]);
        let timed = || turns.iter().zip([0, 20, 300]).map(|(&mv, ms)| (mv, ms, ms));
        let log = log_of(timed()).moves(&scramble, &Cube::SOLVED).unwrap();
        assert!(write_log(&log).ends_with("M@20 U@300"), "{log:?}");
        assert_eq!(
            log_of(timed().skip(1)).moves(&scramble, &Cube::SOLVED),
            None
        );
    }
}
