//! What to change about a solve.

use super::{Method, Review, ReviewStep, Solution};
use crate::language::tr;
use crate::method::pattern::{Goal, solved_pairs, wrong};
use crate::method::{Library, shortest_cross};
use crate::notation::write;
use crate::puzzle::{Cube, Face, Move, Orientation, Puzzle, PuzzleMove, simplify};

const MOST_LINES: usize = 3;
const SHORTEST_PAUSE_MS: u32 = 500;

/// A step may have so many more turns than the best without remark: a turn of the top at each end.
const SPARE_TURNS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// One plain sentence.
    pub text: String,
    /// The index of the step that it is about.
    pub step: usize,
}

/// The turns of `moves`, with `R R` counted as one, as a keyboard or a smart cube gives `R2`.
fn merged_turns(moves: &[Move]) -> usize {
    simplify(moves)
        .iter()
        .filter(|mv| !mv.is_rotation())
        .count()
}

impl Solution<'_> {
    /// At most three things to change, about this solution's `review`.
    pub fn advice(&self, review: &Review) -> Vec<Advice> {
        let steps = || review.steps.iter().enumerate();
        let two_looks = steps().filter_map(|(step, it)| {
            Some(Advice {
                text: self.two_looks(review, it)?,
                step,
            })
        });
        (self.longest_pause(review).into_iter())
            .chain(self.shorter_cross(review))
            .chain(two_looks)
            .chain(self.cancelling(review))
            .take(MOST_LINES)
            .collect()
    }

    fn longest_pause(&self, review: &Review) -> Option<Advice> {
        let times = self.times.filter(|it| it.len() == self.moves.len())?;
        let turns: Vec<usize> = (0..times.len())
            .filter(|&at| !self.moves[at].is_rotation())
            .collect();
        let pauses = turns
            .windows(2)
            .map(|it| (times[it[1]].saturating_sub(times[it[0]]), it[0], it[1]));
        let (ms, before, after) = pauses.max().filter(|it| it.0 >= SHORTEST_PAUSE_MS)?;
        let step = review
            .steps
            .iter()
            .position(|it| it.moves.contains(&after))?;
        let paused = &review.steps[step];
        let name = match paused.case {
            Some(case) if case.starts_with(paused.name) => case.to_owned(),
            Some(case) => format!("{} ({case})", paused.label()),
            None => paused.label(),
        };
        let seconds = format!("{:.1}", f64::from(ms) / 1e3);
        let text = match paused.moves.contains(&before) {
            true => tr!(
                "Your longest pause was {seconds} s, during {step}.",
                seconds,
                step = name
            ),
            false => tr!(
                "Your longest pause was {seconds} s, before {step}.",
                seconds,
                step = name
            ),
        };
        Some(Advice { text, step })
    }

    fn shorter_cross(&self, review: &Review) -> Option<Advice> {
        let base = review
            .base
            .filter(|_| review.method == Some(Method::Cfop))?;
        let moves = &self.moves[review.steps.first()?.moves.clone()];
        let done = self.scrambled.after(moves.iter().copied());
        // The shortest is given in the solver's own orientation, if that has the cross on the
        // bottom.
        let inspection = moves.iter().copied().take_while(|mv| mv.is_rotation());
        let mut rotation = simplify(&Vec::from_iter(inspection));
        if self.scrambled.after(rotation.clone()).centre(Face::D) != base {
            rotation.clone_from(&Orientation::with_bottom(&self.scrambled, base).rotations);
        }
        let shortest = shortest_cross(&self.scrambled.after(rotation.clone()));
        let (yours, best) = (merged_turns(moves), shortest.len());
        let is_xcross = solved_pairs(&Orientation::with_bottom(&done, base).rotated(&done)) > 0;
        let text = tr!(
            "Your cross took {n} turn, and {best} would do: {moves}"
                | "Your cross took {n} turns, and {best} would do: {moves}" % yours,
            best,
            moves = write(&[rotation, shortest].concat())
        );
        (yours > best && !is_xcross).then_some(Advice { text, step: 0 })
    }

    fn two_looks(&self, review: &Review, step: &ReviewStep) -> Option<String> {
        let (set, case) = Library::built_in()
            .case(step.case?)
            .filter(|(_, it)| it.goal != Goal::Pair)?;
        let (base, moves) = (review.base?, &self.moves[step.moves.clone()]);
        let start = self
            .scrambled
            .after(self.moves[..step.moves.start].iter().copied());
        let is_another_case = |cube: Cube| {
            let view = Orientation::with_bottom(&cube, base).view(&cube);
            wrong(&view) & case.goal.prerequisites() == 0
                && set
                    .recognise(&view)
                    .is_some_and(|(it, _)| it.name != case.name)
        };
        let mut passed = moves.iter().scan(start, |cube, &mv| {
            cube.apply(mv);
            Some(*cube)
        });
        // Some algorithms pass through another case, so the step must also be too long for one
        // look.
        let turns = merged_turns(moves);
        (turns > case.turns() + SPARE_TURNS && passed.any(is_another_case)).then(|| {
            tr!(
                "{case} took two looks and {turns} turns; one algorithm does it in {best}.",
                case = case.name,
                turns,
                best = case.turns()
            )
        })
    }

    fn cancelling(&self, review: &Review) -> Option<Advice> {
        let quarters = |moves: &[Move]| moves.iter().map(|mv| mv.quarter_turns()).sum::<usize>();
        let wasted = |moves: &[Move]| quarters(moves) - quarters(&simplify(moves));
        let first = |length: usize| {
            Some((
                self.moves.windows(length).position(|it| wasted(it) > 0)?,
                length,
            ))
        };
        let (at, length) = first(2).or_else(|| first(3))?;
        let step = review
            .steps
            .iter()
            .position(|it| it.moves.contains(&(at + length - 1)))?;
        let text = tr!(
            "Moves that cancel cost {n} quarter turn, such as {moves} in {step}."
                | "Moves that cancel cost {n} quarter turns, such as {moves} in {step}."
                    % wasted(self.moves),
            moves = write(&self.moves[at..at + length]),
            step = review.steps[step].label()
        );
        Some(Advice { text, step })
    }
}
