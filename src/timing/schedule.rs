//! Which case to drill next. It follows from the drills and solves so far, and nothing else is stored.

use std::collections::HashMap;

use super::Drill;
use crate::method::{CasesInSolves, SetCase, SetKind};
use crate::solve::rng::SeededRng;

/// A case is known after so many drills in a row without a failure, and its time is their mean.
const STREAK: usize = 3;

/// No new case comes while so many are being learnt.
const LEARNT_AT_ONCE: usize = 4;

const SECONDS_IN_A_DAY: f64 = 86_400.0;
const MOST_DAYS_COUNTED: f64 = 14.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mastery {
    #[default]
    New,
    Learning,
    Known,
}

/// How the drills of one case have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CaseRecord {
    pub drills: usize,
    pub mastery: Mastery,
    /// The mean of the last three that did not fail.
    pub recent_ms: Option<u32>,
    /// The mean recognition of those of them that measured it.
    pub recognition_ms: Option<u32>,
    pub best_ms: Option<u32>,
    pub has_just_failed: bool,
    last_date: i64,
    /// How many drills of the other cases came after its last.
    waited: usize,
}

/// Where a case stands among `names`. The user may have renamed it.
fn place_in(names: &[&str], (set, case): SetCase) -> Option<usize> {
    let name = case.built_in_name.as_ref().unwrap_or(&case.name);
    (names.iter().position(|it| it == name)).filter(|_| set.kind != SetKind::Own)
}

/// A record for each of `cases`, from all the `drills` there are, oldest first.
pub fn records(cases: &[SetCase], drills: &[Drill], solves: &CasesInSolves) -> Vec<CaseRecord> {
    let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
    for (place, (_, case)) in cases.iter().enumerate() {
        places.entry(&case.name).or_default().push(place);
    }
    let place_of = |drill: &Drill| {
        let mut namesakes = places.get(drill.case.as_str())?.iter().copied();
        namesakes.find(|&it| cases[it].0.shares_cases_with(&drill.set))
    };
    let mut of_case: Vec<Vec<(usize, &Drill)>> = vec![Vec::new(); cases.len()];
    let placed = (drills.iter().rev()).filter_map(|it| Some((place_of(it)?, it)));
    for (waited, (place, drill)) in placed.enumerate() {
        of_case[place].push((waited, drill));
    }
    let with_solves = |(newest_first, &case): (&Vec<_>, &SetCase)| {
        let mut record = record(newest_first);
        if !record.has_just_failed && place_in(&solves.known, case).is_some() {
            record.mastery = Mastery::Known;
        }
        record
    };
    of_case.iter().zip(cases).map(with_solves).collect()
}

fn record(newest_first: &[(usize, &Drill)]) -> CaseRecord {
    let Some(&(waited, last)) = newest_first.first() else {
        return CaseRecord::default();
    };
    let drills = || newest_first.iter().map(|&(_, drill)| drill);
    let passed = || drills().filter(|it| !it.is_failed);
    let mean = |of: fn(&Drill) -> Option<u32>| {
        let times: Vec<u64> = passed()
            .take(STREAK)
            .filter_map(of)
            .map(u64::from)
            .collect();
        times
            .iter()
            .sum::<u64>()
            .checked_div(times.len() as u64)
            .map(|it| it as u32)
    };
    let streak = drills().take_while(|it| !it.is_failed).count();
    CaseRecord {
        drills: newest_first.len(),
        mastery: if streak >= STREAK {
            Mastery::Known
        } else {
            Mastery::Learning
        },
        recent_ms: mean(|it| Some(it.ms)),
        recognition_ms: mean(|it| it.recognition_ms),
        best_ms: passed().map(|it| it.ms).min(),
        has_just_failed: last.is_failed,
        last_date: last.date,
        waited,
    }
}

/// The case to drill at `now`, in seconds since 1970. docs/training.md states the rule.
pub fn next_case<'a>(
    cases: &[SetCase<'a>],
    drills: &[Drill],
    solves: &CasesInSolves,
    now: i64,
    rng: &mut SeededRng,
) -> Option<SetCase<'a>> {
    let records = records(cases, drills, solves);
    let all = || cases.iter().copied().zip(&records);
    let weakness = |case: SetCase| place_in(&solves.weak, case);
    let learning = records
        .iter()
        .filter(|it| it.mastery == Mastery::Learning)
        .count();
    let new = all().filter(|(_, it)| it.drills == 0);
    let order = |&(case, record): &(SetCase, &CaseRecord)| {
        (
            weakness(case).unwrap_or(usize::MAX),
            record.mastery == Mastery::Known,
        )
    };
    if learning < LEARNT_AT_ONCE
        && let Some((case, _)) = new.min_by_key(order)
    {
        return Some(case);
    }

    let mut times: Vec<u32> = records.iter().filter_map(|it| it.recent_ms).collect();
    times.sort_unstable();
    let usual_ms = times
        .get(times.len() / 2)
        .map_or(1.0, |&it| f64::from(it.max(1)));
    let mut urgency = |case: SetCase, record: &CaseRecord| {
        let slowness = record
            .recent_ms
            .map_or(1.0, |it| f64::from(it) / usual_ms)
            .clamp(0.5, 3.0);
        let days = (now.saturating_sub(record.last_date) as f64 / SECONDS_IN_A_DAY)
            .clamp(0.0, MOST_DAYS_COUNTED);
        let doublings = [
            record.has_just_failed,
            record.mastery == Mastery::Learning,
            weakness(case).is_some(),
        ];
        let emphasis: f64 = doublings
            .iter()
            .map(|&it| if it { 2.0 } else { 1.0 })
            .product();
        // Without a little chance, the order could be learnt in place of the cases.
        let chance = 1.0 + rng.below(50) as f64 / 100.0;
        record.waited as f64 * slowness.powi(2) * (1.0 + days) * emphasis * chance
    };
    let seen = all().filter(|(_, it)| it.drills > 0);
    let ranked = seen.map(|(case, record)| (urgency(case, record), case));
    ranked
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, case)| case)
}
