//! Where a session's time goes: in each step, and in each case.

use std::collections::BTreeMap;

use super::coach::{self, FEWEST_SOLVES, Finding, Sample};
use super::sheet::{Attempts, CaseSummary};
use super::{Library, Method, Solution};
use crate::language::{tr, translate};

/// A trend has at most so many points, each the mean of at least so many solves.
const TREND_POINTS: usize = 10;
const SOLVES_IN_A_POINT: usize = 5;

/// Takes in solves one at a time. Those with no method or no times are only counted.
#[derive(Default)]
pub struct ReportBuilder {
    offered: usize,
    methods: BTreeMap<Method, Totals>,
    attempts: Attempts,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SessionReport {
    /// The method of the most solves. The steps are of those solves alone.
    pub method: Option<Method>,
    pub solves: usize,
    /// How many solves were of another method, of none, or without times.
    pub left_out: usize,
    /// How many of those were of another method.
    pub of_other_methods: usize,
    /// What costs the most time, the costliest first.
    pub findings: Vec<Finding>,
    pub steps: Vec<StepSummary>,
    /// Every case that was met. The weak ones come first, and the costliest of them leads.
    pub cases: Vec<CaseSummary>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepSummary {
    pub name: &'static str,
    /// Means over the solves that have the step, in which a skip counts as no time.
    pub mean_ms: u32,
    pub look_ms: u32,
    pub turns: f64,
    /// Its part of all the time, from 0 to 1.
    pub share: f64,
    /// Its mean in equal runs of solves, the oldest first. There is none with few solves.
    pub trend_ms: Vec<u32>,
}

#[derive(Default)]
struct Totals {
    solves: usize,
    steps: Vec<(&'static str, Vec<Sample>)>,
    /// The parts of its steps after the first.
    parts: BTreeMap<&'static str, Vec<Sample>>,
}

/// What the user's own solves say of the built-in cases, by their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CasesInSolves {
    /// The costliest comes first.
    pub weak: Vec<&'static str>,
    pub known: Vec<&'static str>,
}

impl StepSummary {
    pub fn label(&self) -> String {
        translate(self.name)
    }

    /// By how much the last point of its trend lies above the first.
    pub fn change_ms(&self) -> Option<i64> {
        Some(i64::from(*self.trend_ms.last()?) - i64::from(self.trend_ms[0]))
    }

    /// That in seconds with its sign, or nothing.
    pub fn change(&self) -> String {
        let seconds = self
            .change_ms()
            .map(|ms| format!("{:+.2}", ms as f64 / 1e3));
        seconds.unwrap_or_default()
    }

    fn of(name: &'static str, samples: &[Sample], all_ms: u64) -> Self {
        let total = |samples: &[Sample]| {
            samples
                .iter()
                .map(|sample| u64::from(sample.ms))
                .sum::<u64>()
        };
        let mean = |samples: &[Sample]| (total(samples) / samples.len() as u64) as u32;
        let (count, points) = (
            samples.len(),
            TREND_POINTS.min(samples.len() / SOLVES_IN_A_POINT),
        );
        let point = |at: usize| mean(&samples[at * count / points..(at + 1) * count / points]);
        let look_ms: u64 = samples
            .iter()
            .map(|sample| u64::from(sample.pause_ms))
            .sum();
        Self {
            name,
            mean_ms: mean(samples),
            look_ms: (look_ms / count as u64) as u32,
            turns: samples
                .iter()
                .map(|sample| sample.turns as f64)
                .sum::<f64>()
                / count as f64,
            share: total(samples) as f64 / all_ms.max(1) as f64,
            trend_ms: (0..points).filter(|_| points > 1).map(point).collect(),
        }
    }
}

impl SessionReport {
    /// How many solves it is about.
    pub fn title(&self) -> String {
        let method = self.method.map(Method::label).unwrap_or_default();
        match self.left_out {
            0 => tr!(
                "{n} {method} solve" | "{n} {method} solves" % self.solves,
                method
            ),
            others => tr!(
                "{n} {method} solve, and {others} left out"
                    | "{n} {method} solves, and {others} left out" % self.solves,
                method,
                others = crate::text::grouped(others)
            ),
        }
    }

    /// What the findings rest on, or why there are none.
    pub fn basis(&self) -> String {
        let others = (self.of_other_methods >= FEWEST_SOLVES).then(|| {
            tr!("Solves by another method get a report once they have a session of their own.")
        });
        Vec::from_iter([self.basis_of_findings()].into_iter().chain(others)).join(" ")
    }

    fn basis_of_findings(&self) -> String {
        match self.findings.is_empty() {
            _ if self.solves < FEWEST_SOLVES => tr!(
                "It takes {count} solves to tell what costs you the most time.",
                count = FEWEST_SOLVES
            ),
            true => {
                tr!("No step stands out from your others, or from what is usual at your speed.")
            }
            false => tr!("Your figures are medians, and the usual ones are estimates."),
        }
    }

    /// The names of the weak cases, the costliest first.
    pub fn weak_cases(&self) -> Vec<&'static str> {
        let weak = self.cases.iter().filter(|it| it.lost_ms.is_some());
        weak.map(|it| it.name).collect()
    }

    pub fn cases_in_solves(&self) -> CasesInSolves {
        let known = self.cases.iter().filter(|it| it.is_known);
        CasesInSolves {
            weak: self.weak_cases(),
            known: known.map(|it| it.name).collect(),
        }
    }
}

impl ReportBuilder {
    /// `date` orders the solves of a trend. Those with the same one stay as they came.
    pub fn add(&mut self, solution: &Solution, date: i64) {
        self.offered += 1;
        let review = solution.review();
        let Some(method) = review.method.filter(|_| review.total_ms().is_some()) else {
            return;
        };
        let is_side_turn = solution.side_turns(&review);
        self.attempts.add(solution, &review, &is_side_turn);
        let totals = self.methods.entry(method).or_default();
        totals.solves += 1;
        let samples = Sample::of_steps(solution, &review, &is_side_turn, date);
        for (index, (step, sample)) in review.steps.iter().zip(samples).enumerate() {
            let known = totals.steps.iter().position(|(name, _)| *name == step.name);
            if known.is_none() {
                totals.steps.insert(index, (step.name, Vec::new()));
            }
            totals.steps[known.unwrap_or(index)].1.push(sample);
            for part in step
                .parts
                .iter()
                .filter(|part| part.moves.start > step.moves.start)
            {
                totals
                    .parts
                    .entry(part.name)
                    .or_default()
                    .extend(Sample::of_part(part, date));
            }
        }
    }

    /// `library` has the solver's own algorithms.
    pub fn finish(self, library: &Library) -> SessionReport {
        let reviewed: usize = self.methods.values().map(|totals| totals.solves).sum();
        let main = self
            .methods
            .into_iter()
            .max_by_key(|(_, totals)| totals.solves);
        let (method, totals) = main.unzip();
        let Totals {
            solves,
            mut steps,
            parts,
        } = totals.unwrap_or_default();
        for (_, samples) in &mut steps {
            samples.sort_by_key(|sample| sample.date);
        }
        let samples = steps.iter().flat_map(|(_, samples)| samples);
        let all_ms = samples.map(|sample| u64::from(sample.ms)).sum();
        let cases = self.attempts.sheet(library);
        let findings = method.map(|method| {
            coach::findings(method, [&steps, &Vec::from_iter(parts)], solves, &cases)
        });
        SessionReport {
            method,
            solves,
            left_out: self.offered - solves,
            of_other_methods: reviewed - solves,
            findings: findings.unwrap_or_default(),
            steps: (steps.iter())
                .map(|(name, samples)| StepSummary::of(name, samples, all_ms))
                .collect(),
            cases,
        }
    }
}
