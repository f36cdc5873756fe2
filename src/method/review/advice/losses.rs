//! Advice on where time or turns were lost: a pause, rotations, and moves that cancel.

use std::ops::Range;

use super::{Advice, AdviceKind};
use crate::language::tr;
use crate::method::review::algorithm::is_adjustment;
use crate::method::review::written::{merged, quarters};
use crate::method::review::{Review, Solution};
use crate::method::sheet::median;
use crate::notation::write;
use crate::puzzle::{Face, Move, Puzzle, PuzzleMove};

const SHORTEST_PAUSE_MS: u32 = 1000;

/// A pause stands out if it is so many times the solver's usual one before a step.
const TIMES_THE_USUAL_PAUSE: u32 = 3;

/// And if the whole solve is at most so many times as long.
const PAUSES_IN_A_SOLVE: u32 = 12;

/// Both are in quarter turns. One slip is not worth a word.
const FEWEST_NEEDLESS_ROTATIONS: usize = 4;
const FEWEST_CANCELLING_TURNS: usize = 6;

/// No longer run of moves is quoted.
const LONGEST_EXAMPLE: usize = 8;

fn step_with(review: &Review, index: usize) -> Option<usize> {
    review.steps.iter().position(|it| it.moves.contains(&index))
}

impl Solution<'_> {
    pub(super) fn long_pause(&self, review: &Review) -> Option<Advice> {
        let (times, total_ms) = (self.times?, review.total_ms()?);
        let turns = Vec::from_iter((0..times.len()).filter(|&at| !self.moves[at].is_rotation()));
        let pauses = turns
            .windows(2)
            .map(|it| (times[it[1]].saturating_sub(times[it[0]]), it[0], it[1]));
        let (ms, before, after) = pauses.max()?;
        let step = step_with(review, after)?;
        let others = (review.steps.iter().enumerate().skip(1))
            .filter(|(at, it)| *at != step && it.turns() > 0);
        let usual_ms = median(others.filter_map(|(_, it)| Some(it.timing?.look_ms))).unwrap_or(0);
        if ms < SHORTEST_PAUSE_MS
            || ms / TIMES_THE_USUAL_PAUSE < usual_ms
            || ms < total_ms / PAUSES_IN_A_SOLVE
        {
            return None;
        }
        let paused = &review.steps[step];
        let name = match paused.case {
            Some(case) if !case.starts_with("F2L") => case.to_owned(),
            Some(case) => format!("{} ({case})", paused.label()),
            None => paused.label(),
        };
        let seconds = format!("{:.1}", f64::from(ms) / 1e3);
        let text = match paused.moves.contains(&before) {
            true => tr!(
                "You paused for {seconds} s during {step}.",
                seconds,
                step = name
            ),
            false => tr!(
                "You paused for {seconds} s before {step}.",
                seconds,
                step = name
            ),
        };
        Some(Advice {
            kind: AdviceKind::Pause,
            step,
            text,
            moves: None,
            gain: (ms - usual_ms) as usize * review.turns() / total_ms.max(1) as usize,
        })
    }

    /// Between two turns of the sides, one quarter rotation is enough: the other hand or a back
    /// slot does the work of `y2`, and a turn of the top does that of a look round the cube.
    pub(super) fn needless_rotations(&self, review: &Review, base: Face) -> Option<Advice> {
        let mut start = self.moves.iter().position(|mv| !mv.is_rotation())?;
        let last = self.moves.iter().rposition(|mv| !mv.is_rotation())?;
        let mut held = self.position(start);
        let is_in_run = |mv: &Move| mv.is_rotation() || is_adjustment(*mv);
        let rotated = |moves: &[Move]| {
            moves
                .iter()
                .filter(|mv| mv.is_rotation())
                .map(|&mv| quarters(mv))
                .sum::<usize>()
        };
        let mut runs = Vec::new();
        for run in self.moves[start..=last].chunk_by(|a, b| is_in_run(a) && is_in_run(b)) {
            let mut needed = rotated(&merged(run));
            if held.centre(Face::D) == base && run.iter().all(|&mv| is_adjustment(mv)) {
                needed %= 2;
            }
            runs.push((rotated(run).saturating_sub(needed), start, run));
            (start, held) = (start + run.len(), held.after(run.iter().copied()));
        }
        let count: usize = runs.iter().map(|it| it.0).sum();
        let &(_, start, run) = runs.iter().rev().max_by_key(|it| it.0)?;
        let first = run.iter().position(|mv| mv.is_rotation())?;
        let last = run.iter().rposition(|mv| mv.is_rotation())?;
        let step = step_with(review, start + last)?;
        (count >= FEWEST_NEEDLESS_ROTATIONS).then(|| Advice {
            kind: AdviceKind::Rotations,
            step,
            text: tr!(
                "You made {n} quarter rotation that you did not need, such as {moves} in {step}."
                    | "You made {n} quarter rotations that you did not need, such as {moves} in {step}." % count,
                moves = write(&run[first..=last.min(first + LONGEST_EXAMPLE - 1)]),
                step = review.steps[step].label()
            ),
            moves: None,
            gain: count,
        })
    }

    pub(super) fn cancelling(&self, review: &Review) -> Option<Advice> {
        let is_side_turn = self.side_turns(review);
        let wasted = |moves: Range<usize>| self.taken_back(moves, &is_side_turn);
        let counts = review.steps.iter().map(|it| wasted(it.moves.clone()));
        let count: usize = counts.clone().sum();
        if count < FEWEST_CANCELLING_TURNS {
            return None;
        }
        let (step, _) = counts.enumerate().rev().max_by_key(|it| it.1)?;
        let Range { start, end } = review.steps[step].moves;
        let mut windows = (2..=LONGEST_EXAMPLE)
            .flat_map(|length| (start + length..=end).map(move |it| it - length..it));
        let example = windows.find(|it| wasted(it.clone()) > 0)?;
        Some(Advice {
            kind: AdviceKind::Cancel,
            step,
            text: tr!(
                "You lost {n} quarter turn to moves that cancel, such as {moves} in {step}."
                    | "You lost {n} quarter turns to moves that cancel, such as {moves} in {step}."
                        % count,
                moves = write(&self.moves[example]),
                step = review.steps[step].label()
            ),
            moves: None,
            gain: count,
        })
    }
}
