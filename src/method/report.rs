//! Where a session's time goes.

use std::collections::BTreeMap;

use super::{Method, Review};
use crate::language::translate;

/// Sums up reviews, one at a time. Those with no method or no times are only counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SessionReport {
    offered: usize,
    methods: BTreeMap<Method, Totals>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Totals {
    solves: usize,
    steps: Vec<(&'static str, Sums)>,
    cases: BTreeMap<&'static str, Sums>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sums {
    count: u64,
    ms: u64,
    look_ms: u64,
    turns: u64,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CaseCost {
    pub name: &'static str,
    pub count: usize,
    pub mean_ms: u32,
    /// How much longer that is than the mean of all the cases met of its set.
    pub lost_ms: u32,
    /// That loss times how often the case comes: what it costs in an average solve.
    pub cost_ms: u32,
}

impl StepSummary {
    pub fn label(&self) -> String {
        translate(self.name)
    }
}

impl Sums {
    const fn add(&mut self, other: Self) {
        self.count += other.count;
        self.ms += other.ms;
        self.look_ms += other.look_ms;
        self.turns += other.turns;
    }

    fn mean(&self, total: u64) -> u32 {
        (total / self.count.max(1)) as u32
    }
}

impl SessionReport {
    pub fn add(&mut self, review: &Review) {
        self.offered += 1;
        let is_timed = review.steps.iter().all(|it| it.timing.is_some());
        let Some(method) = review.method.filter(|_| is_timed) else {
            return;
        };
        let totals = self.methods.entry(method).or_default();
        totals.solves += 1;
        for (index, step) in review.steps.iter().enumerate() {
            let timing = step.timing.unwrap_or_default();
            let sums = Sums {
                count: 1,
                ms: timing.ms().into(),
                look_ms: timing.look_ms.into(),
                turns: step.turns as u64,
            };
            match totals.steps.iter_mut().find(|(name, _)| *name == step.name) {
                Some((_, total)) => total.add(sums),
                None => totals.steps.insert(index, (step.name, sums)),
            }
            if let Some(case) = step.case {
                totals.cases.entry(case).or_default().add(sums);
            }
        }
    }

    fn main(&self) -> Option<(&Method, &Totals)> {
        self.methods.iter().max_by_key(|(_, it)| it.solves)
    }

    /// The method of the most solves. The steps and cases are of those solves alone.
    pub fn method(&self) -> Option<Method> {
        self.main().map(|(&method, _)| method)
    }

    pub fn solves(&self) -> usize {
        self.main().map_or(0, |(_, it)| it.solves)
    }

    /// How many solves were of another method, of none, or without times.
    pub fn left_out(&self) -> usize {
        self.offered - self.solves()
    }

    pub fn steps(&self) -> Vec<StepSummary> {
        let steps = self.main().map_or(&[][..], |(_, it)| &it.steps);
        let all_ms: u64 = steps.iter().map(|(_, it)| it.ms).sum();
        let summary = |&(name, sums): &(_, Sums)| StepSummary {
            name,
            mean_ms: sums.mean(sums.ms),
            look_ms: sums.mean(sums.look_ms),
            turns: sums.turns as f64 / sums.count as f64,
            share: sums.ms as f64 / all_ms.max(1) as f64,
        };
        steps.iter().map(summary).collect()
    }

    /// The cases that are slower than their set's mean, the costliest first.
    pub fn costly_cases(&self) -> Vec<CaseCost> {
        let Some((_, totals)) = self.main() else {
            return Vec::new();
        };
        let set_of = |name: &'static str| name.split(' ').next();
        let cost = |(&name, sums): (&&'static str, &Sums)| {
            let mut set = Sums::default();
            totals
                .cases
                .iter()
                .filter(|(it, _)| set_of(it) == set_of(name))
                .for_each(|(_, it)| set.add(*it));
            let mean_ms = sums.mean(sums.ms);
            let lost_ms = mean_ms.checked_sub(set.mean(set.ms)).filter(|&it| it > 0)?;
            let cost_ms = (u64::from(lost_ms) * sums.count / totals.solves as u64) as u32;
            Some(CaseCost {
                name,
                count: sums.count as usize,
                mean_ms,
                lost_ms,
                cost_ms,
            })
        };
        let mut costs: Vec<CaseCost> = totals.cases.iter().filter_map(cost).collect();
        costs.sort_by_key(|it| std::cmp::Reverse(u64::from(it.lost_ms) * it.count as u64));
        costs
    }
}
