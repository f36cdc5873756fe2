//! The two or three things that cost a solver the most time. A wrong finding sends them off to
//! practise the wrong thing, so each needs a clear margin.

mod samples;
#[cfg(test)]
mod tests;
mod usual;
mod words;

use std::cmp::Reverse;

use super::sheet::median_of;
use super::{CaseSummary, Method, Step};
pub(super) use samples::Sample;
use samples::{Habit, Typical};
use usual::Usual;

/// Fewer solves say nothing of a solver's habits.
pub const FEWEST_SOLVES: usize = 10;

/// Among so many cases, one is often slow three or four times by luck.
const FEWEST_SIGHTINGS: usize = 5;

const MOST_FINDINGS: usize = 3;

/// A habit must cost this share of a solve to be worth a word, and a few cases that one.
const LEAST_COST: f64 = 0.02;
const LEAST_COST_OF_CASES: f64 = 0.008;

/// A case counts only if it loses this share of a solve each time that it comes.
const LEAST_LOSS_OF_A_CASE: f64 = 0.04;

/// A habit must lie so many standard errors beyond what is fair.
const ERRORS_BEYOND_LUCK: f64 = 3.0;

/// A pause of so many times the usual one is too long, even if all the solver's pauses are.
const FAR_TOO_LONG: f64 = 2.2;

/// If so many steps of one group have the same fault, it is the group's.
const FEWEST_FOR_A_GROUP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum FindingKind {
    Look,
    Turning,
    Length,
    Case,
}

/// What to drill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Practice {
    Cases(Vec<&'static str>),
    /// A whole set, by its id.
    Set(&'static str),
    Step(Step),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FindingKind,
    /// The English name of a step, or `F2L` for all the pairs.
    pub step: &'static str,
    /// What it costs in each solve.
    pub cost_ms: u32,
    pub practice: Practice,
    figures: Figures,
}

/// A pause or the time for a turn in milliseconds, or a number of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Figures {
    measured: f64,
    /// What the solver's other steps suggest, if the finding rests on that.
    elsewhere: Option<f64>,
    /// What is usual at the solver's speed.
    usual: f64,
}

struct Coach {
    habits: Vec<Habit>,
    solve_ms: f64,
}

impl FindingKind {
    fn measure(self, habit: &Habit) -> Option<Typical> {
        match self {
            Self::Look => habit.usual.look.map(|_| habit.look_ms),
            // A part's turns are judged with those of its step.
            _ if habit.usual.is_part => None,
            Self::Turning => Some(habit.gap_ms),
            Self::Length => Some(habit.turns),
            Self::Case => None,
        }
    }

    /// By what share a step must be worse than is fair.
    const fn margin(self) -> f64 {
        match self {
            Self::Length => 0.2,
            Self::Look | Self::Turning | Self::Case => 0.25,
        }
    }
}

impl Coach {
    /// What is usual in this step at the solver's speed.
    fn usual(&self, kind: FindingKind, habit: &Habit) -> f64 {
        match kind {
            FindingKind::Look => habit.usual.look.unwrap_or(0.0) * self.solve_ms,
            FindingKind::Turning => {
                let paces = self
                    .habits
                    .iter()
                    .filter(|other| !other.usual.is_part)
                    .map(|other| other.gap_ms.value / other.usual.pace);
                habit.usual.pace * median_of(paces).unwrap_or(0.0)
            }
            FindingKind::Length | FindingKind::Case => habit.usual.turns_at(self.solve_ms),
        }
    }

    /// What the steps that are `others` suggest for this one, and the most that they allow. Each
    /// counts by what is usual in it, so a PLL may have a longer pause than a pair.
    fn suggested(
        &self,
        kind: FindingKind,
        habit: &Habit,
        is_other: impl Fn(&Habit) -> bool,
    ) -> Option<[f64; 2]> {
        let others = self
            .habits
            .iter()
            .filter(|other| is_other(other) && !other.usual.is_part);
        let values =
            Vec::from_iter(others.filter_map(|other| Some((other, kind.measure(other)?.value))));
        let scaled = values
            .iter()
            .map(|(other, value)| value / self.usual(kind, other).max(1.0));
        let scaled = median_of(scaled)? * self.usual(kind, habit);
        let plain = || values.iter().map(|&(_, value)| value);
        let fair = scaled.clamp(plain().reduce(f64::min)?, plain().reduce(f64::max)?);
        Some([fair, fair.max(scaled)])
    }

    fn finding(&self, kind: FindingKind, habit: &Habit) -> Option<Finding> {
        let (Typical { value, error }, usual) = (kind.measure(habit)?, self.usual(kind, habit));
        let group = habit.usual.group;
        // Hands are compared by their gaps, but it is whole strokes that take the time.
        let stretch = match kind {
            FindingKind::Turning => habit.stroke_ms / value.max(1.0),
            _ => 1.0,
        };
        let ms_of = |excess: f64| {
            habit.frequency
                * excess
                * match kind {
                    FindingKind::Look | FindingKind::Case => 1.0,
                    FindingKind::Turning => habit.strokes * stretch,
                    FindingKind::Length => habit.stroke_ms,
                }
        };
        let is_beyond = |fair: f64, allowed: f64| {
            value - allowed > (kind.margin() * allowed).max(ERRORS_BEYOND_LUCK * error)
                && ms_of(value - fair) >= LEAST_COST * self.solve_ms
        };
        let like = self.suggested(kind, habit, |other| {
            other.usual.group == group && other.step != habit.step
        });
        // The turns of one step say nothing of how many another needs.
        let unlike = self.suggested(kind, habit, |other| other.usual.group != group);
        let unlike = unlike.filter(|_| kind != FindingKind::Length);
        let is_unusual = match kind {
            FindingKind::Look => value > FAR_TOO_LONG * usual,
            FindingKind::Length => true,
            FindingKind::Turning | FindingKind::Case => false,
        };
        let least_allowed = if kind == FindingKind::Length {
            usual
        } else {
            0.0
        };
        let mut own = like.into_iter().chain(unlike);
        let elsewhere = own
            .find(|&[fair, allowed]| is_beyond(fair, allowed.max(least_allowed)))
            .map(|[fair, _]| fair);
        let fair = elsewhere.or((is_unusual && is_beyond(usual, usual)).then_some(usual))?;
        Some(Finding {
            kind,
            step: habit.step,
            cost_ms: ms_of(value - fair) as u32,
            practice: match (kind, habit.step) {
                // The way to lose this pause is to plan the pair in inspection.
                (FindingKind::Look, "Pair 1") => Practice::Step(Step::XCross),
                _ => habit.usual.practice.clone(),
            },
            figures: Figures {
                measured: value * stretch,
                elsewhere: elsewhere.map(|fair| fair * stretch),
                usual: usual * stretch,
            },
        })
    }

    fn findings(&self, kind: FindingKind) -> Vec<Finding> {
        let mut all = Vec::new();
        for alike in self.habits.chunk_by(|a, b| a.usual.group == b.usual.group) {
            let found = Vec::from_iter(alike.iter().filter_map(|habit| self.finding(kind, habit)));
            match &found[..] {
                [_, middle, ..] if found.len() >= FEWEST_FOR_A_GROUP => all.push(Finding {
                    step: alike[0].usual.group,
                    cost_ms: found.iter().map(|finding| finding.cost_ms).sum(),
                    ..middle.clone()
                }),
                _ => all.extend(found),
            }
        }
        all
    }

    /// A finding for each step whose weak cases cost enough together.
    fn slow_cases(&self, sheet: &[CaseSummary], solves: usize, habits: &[Finding]) -> Vec<Finding> {
        let mut all: Vec<Finding> = Vec::new();
        for case in sheet {
            // Extra turns that most of a step's cases get have been found as the step's fault.
            let is_explained = habits.iter().any(|found| {
                found.kind == FindingKind::Length && Usual::group_of(found.step) == case.step
            });
            if case.seen < FEWEST_SIGHTINGS {
                continue;
            }
            let is_clear = |&ms: &u32| f64::from(ms) >= LEAST_LOSS_OF_A_CASE * self.solve_ms;
            let Some(lost_ms) = case.lost_ms.filter(is_clear).filter(|_| !is_explained) else {
                continue;
            };
            let cost_ms = (f64::from(lost_ms) * case.seen as f64 / solves as f64) as u32;
            match all.iter_mut().find(|found| found.step == case.step) {
                Some(Finding {
                    cost_ms: sum,
                    practice: Practice::Cases(names),
                    ..
                }) => {
                    *sum += cost_ms;
                    names.push(case.name);
                }
                _ => all.push(Finding {
                    kind: FindingKind::Case,
                    step: case.step,
                    cost_ms,
                    practice: Practice::Cases(vec![case.name]),
                    figures: Figures::default(),
                }),
            }
        }
        all.retain(|found| f64::from(found.cost_ms) >= LEAST_COST_OF_CASES * self.solve_ms);
        all
    }
}

/// What costs the most in `solves` solves of one method, the costliest first. Of a step's later
/// `parts`, only the pauses are judged.
pub(super) fn findings(
    method: Method,
    [steps, parts]: [&[(&'static str, Vec<Sample>)]; 2],
    solves: usize,
    sheet: &[CaseSummary],
) -> Vec<Finding> {
    if solves < FEWEST_SOLVES {
        return Vec::new();
    }
    let samples = steps.iter().flat_map(|(_, samples)| samples);
    let habit = |(step, samples): &(&'static str, Vec<Sample>)| {
        Habit::of(method, step, samples, solves, FEWEST_SOLVES / 2)
    };
    let coach = Coach {
        habits: steps.iter().chain(parts).filter_map(habit).collect(),
        solve_ms: samples.map(|sample| f64::from(sample.ms)).sum::<f64>() / solves as f64,
    };
    let kinds = [FindingKind::Look, FindingKind::Turning, FindingKind::Length];
    let mut all = kinds.map(|kind| coach.findings(kind)).concat();
    all.extend(coach.slow_cases(sheet, solves, &all));
    all.sort_by_key(|finding| Reverse(finding.cost_ms));
    all.truncate(MOST_FINDINGS);
    all
}
