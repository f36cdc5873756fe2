//! Where a session's time goes: in each step, and in each case.

use std::collections::BTreeMap;

use super::sheet::{Attempts, CaseSummary};
use super::{Library, Method, Solution};
use crate::language::translate;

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
    pub steps: Vec<StepSummary>,
    /// Every case that was met. The weak ones come first, and the costliest of them leads.
    pub cases: Vec<CaseSummary>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepSummary {
    pub name: &'static str,
    /// Means over the solves that have the step, in which a skip counts as no time.
    pub mean_ms: u32,
    pub look_ms: u32,
    pub turns: f64,
    /// Its part of all the time, from 0 to 1.
    pub share: f64,
}

#[derive(Default)]
struct Totals {
    solves: usize,
    steps: Vec<(&'static str, Sums)>,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    count: u64,
    ms: u64,
    look_ms: u64,
    turns: u64,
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
}

impl SessionReport {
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
    pub fn add(&mut self, solution: &Solution) {
        self.offered += 1;
        let review = solution.review();
        let Some(method) = review.method.filter(|_| review.total_ms().is_some()) else {
            return;
        };
        self.attempts.add(solution, &review);
        let totals = self.methods.entry(method).or_default();
        totals.solves += 1;
        for (index, step) in review.steps.iter().enumerate() {
            let known = totals.steps.iter().position(|it| it.0 == step.name);
            if known.is_none() {
                totals.steps.insert(index, (step.name, Sums::default()));
            }
            let (_, sums) = &mut totals.steps[known.unwrap_or(index)];
            let timing = step.timing.unwrap_or_default();
            sums.count += 1;
            sums.ms += u64::from(timing.ms());
            sums.look_ms += u64::from(timing.look_ms);
            sums.turns += step.turns() as u64;
        }
    }

    /// `library` has the solver's own algorithms.
    pub fn finish(self, library: &Library) -> SessionReport {
        let main = self.methods.into_iter().max_by_key(|(_, it)| it.solves);
        let (method, totals) = main.unzip();
        let Totals { solves, steps } = totals.unwrap_or_default();
        let all_ms: u64 = steps.iter().map(|(_, it)| it.ms).sum();
        let summary = |(name, sums): (_, Sums)| StepSummary {
            name,
            mean_ms: (sums.ms / sums.count) as u32,
            look_ms: (sums.look_ms / sums.count) as u32,
            turns: sums.turns as f64 / sums.count as f64,
            share: sums.ms as f64 / all_ms.max(1) as f64,
        };
        SessionReport {
            method,
            solves,
            left_out: self.offered - solves,
            steps: steps.into_iter().map(summary).collect(),
            cases: self.attempts.sheet(library),
        }
    }
}
