//! What the moves of a timed solve tell: its turns, its pace, and when it passed each milestone.

use super::{Penalty, Solve, TimedMove, count_turns};
use crate::language::{Message, message};
use crate::method::{ReportBuilder, Solution};
use crate::puzzle::{Cube, Move, Puzzle, PuzzleMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Splits {
    /// When each phase ended, in milliseconds since the clock started.
    pub ends: [u32; 4],
}

impl Splits {
    pub const NAMES: [Message; 4] = [
        message("Cross"),
        message("F2L"),
        message("OLL"),
        message("Finish"),
    ];

    /// How long each phase took.
    pub fn lengths(&self) -> [u32; 4] {
        let mut start = 0;
        self.ends
            .map(|end| end.saturating_sub(std::mem::replace(&mut start, end)))
    }
}

/// The splits of `log`, if it solves `scrambled`. The cross may be of any colour.
pub fn splits(scrambled: &Cube, log: &[TimedMove]) -> Option<Splits> {
    let moves: Vec<Move> = log.iter().map(|it| it.mv).collect();
    let solution = Solution::new(*scrambled, &moves);
    let ms_after = |count: usize| log[..count].last().map_or(0, |it| it.ms);
    let [cross, two_layers, oriented] = solution.phase_ends()?.map(ms_after);
    let last_turn = log.iter().rfind(|it| !it.mv.is_rotation())?;
    Some(Splits {
        ends: [cross, two_layers, oriented, last_turn.ms],
    })
}

impl Solve {
    /// How many turns its log has. A solve that has a review is counted as that counts it.
    pub fn turns(&self) -> Option<usize> {
        let review = self.with_solution(|it| it.review());
        match review.filter(|it| it.method.is_some()) {
            Some(review) => Some(review.turns()),
            None => Some(count_turns(&self.sized_replay()?.log)),
        }
    }

    /// Its pace, unless it took no time.
    pub fn turns_per_second(&self) -> Option<f64> {
        let ms = self.sized_replay()?.log.last()?.ms;
        (ms > 0).then_some(self.turns()? as f64 * 1000.0 / f64::from(ms))
    }

    /// Adds it to a report, if it is a finished solve of the 3x3x3 with its moves.
    pub fn add_to(&self, report: &mut ReportBuilder) {
        if self.penalty != Penalty::Dnf {
            self.with_solution(|it| report.add(it, self.date));
        }
    }

    fn with_solution<T>(&self, work: impl FnOnce(&Solution) -> T) -> Option<T> {
        let (scramble, log) = self.replay()?;
        let (moves, times): (Vec<_>, Vec<_>) = log.iter().map(|it| (it.mv, it.ms)).unzip();
        let solution = Solution::new(Cube::SOLVED.after(scramble), &moves);
        Some(work(&solution.with_times(Some(&times))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::{Library, Method};
    use crate::notation;
    use crate::puzzle::{Hold, Orientation, invert};
    use crate::solve::Scrambler;
    use crate::tutor::plan_cfop;

    fn moves(text: &str) -> Vec<Move> {
        notation::read::<Cube>(text).unwrap().moves().to_vec()
    }

    fn timed(moves: &[Move]) -> Vec<TimedMove> {
        let at = |(&mv, count): (_, u32)| TimedMove {
            mv,
            ms: 100 * count,
        };
        moves.iter().zip(1..).map(at).collect()
    }

    #[test]
    fn splits_are_the_same_on_every_colour_and_through_rotations() {
        // 3 moves of cross, 8 of pairs, 6 of orientation and 7 to finish.
        let solution = moves("F R D  R U R' y U L' U' L  F R U R' U' F'  M2 U M U2 M' U M2");
        for held in Orientation::all() {
            let scrambled = held.rotated(&Cube::SOLVED).after(invert(&solution));
            let found = splits(&scrambled, &timed(&solution)).unwrap();
            assert_eq!(found.ends, [300, 1100, 1700, 2400]);
            assert_eq!(found.lengths(), [300, 800, 600, 700]);
        }
    }

    #[test]
    fn splits_end_where_the_steps_of_a_review_do() {
        // The two layers of a side colour are whole one move before this last pair goes in.
        let misleading = moves("F R' D L2 B  R U R' y R U R' y R U R' y R U R'");
        let mut scrambler = Scrambler::new(1);
        let taught = (0..50).map(|_| {
            let cube = Cube::SOLVED.after(scrambler.cube());
            let lesson = plan_cfop(&cube, Hold::default(), Library::built_in());
            lesson.unwrap().moves().collect()
        });
        for moves in taught.chain([misleading]) {
            let (scrambled, log) = (Cube::SOLVED.after(invert(&moves)), timed(&moves));
            let times = Vec::from_iter(log.iter().map(|it| it.ms));
            let review = Solution::new(scrambled, &moves)
                .with_times(Some(&times))
                .review();
            assert_eq!(review.method, Some(Method::Cfop));
            let ends = [0, 4, 5, 6].map(|step| review.steps[step].timing.unwrap().end_ms);
            assert_eq!(splits(&scrambled, &log).unwrap().ends, ends, "{moves:?}");
        }
    }

    #[test]
    fn skipped_phases_take_no_time() {
        let found = splits(&Cube::SOLVED.after(moves("R")), &timed(&moves("R'")));
        assert_eq!(found.unwrap().lengths(), [0, 0, 0, 100]);
    }

    #[test]
    fn turns_are_counted_as_a_review_shows_them() {
        let solve = |scramble: &str, log: &str| Solve {
            scramble: scramble.into(),
            log: log.into(),
            ..Solve::default()
        };
        let reviewed = solve("R U' R' F2", "F@0 F@100 y@200 y'@300 R@400 U@450 R'@500");
        assert_eq!(
            (reviewed.turns(), reviewed.turns_per_second()),
            (Some(4), Some(8.0))
        );
        let unfinished = solve("F", "y@0 R@0 R@152 x@300 M2@500");
        assert_eq!(
            (unfinished.turns(), unfinished.turns_per_second()),
            (Some(3), Some(6.0))
        );
        assert_eq!(solve("F", "F'@0").turns_per_second(), None);
    }

    #[test]
    fn an_unfinished_solve_has_none() {
        assert_eq!(splits(&Cube::SOLVED, &timed(&moves("R"))), None);
    }
}
