//! Which case a drill picks next.

use std::collections::BTreeSet;

use super::*;
use crate::method::{CaseSet, CasesInSolves, Library};
use crate::solve::rng::SeededRng;

/// Drills `count` cases as the schedule picks them, each with the time that `outcome` gives it.
fn drill(
    drills: &mut Vec<Drill>,
    count: usize,
    weak: &[&'static str],
    outcome: impl Fn(&str) -> Option<u32>,
) {
    let mut rng = SeededRng::new(drills.len() as u64);
    let solves = CasesInSolves {
        weak: weak.into(),
        known: vec![],
    };
    for _ in 0..count {
        let case = &next_case(
            &Library::built_in().pll().members(),
            drills,
            &solves,
            0,
            &mut rng,
        )
        .unwrap()
        .1
        .name;
        drills.push(Drill {
            set: "pll".into(),
            case: case.clone(),
            kind: Kind::Real,
            date: 0,
            ms: outcome(case).unwrap_or(0),
            recognition_ms: None,
            is_failed: outcome(case).is_none(),
        });
    }
}

#[test]
fn new_cases_come_a_few_at_a_time_and_weak_ones_first() {
    let mut drills = Vec::new();
    drill(&mut drills, 40, &["OLL 1", "PLL V"], |_| None);
    let met: BTreeSet<&str> = drills.iter().map(|it| it.case.as_str()).collect();
    assert_eq!((&*drills[0].case, met.len()), ("PLL V", 4));
    assert!(drills.windows(2).all(|it| it[0].case != it[1].case));

    drill(&mut drills, 300, &[], |_| Some(2000));
    let known = |it: &CaseRecord| it.mastery == Mastery::Known && it.recent_ms == Some(2000);
    let records =
        |set: &CaseSet, drills| records(&set.members(), drills, &CasesInSolves::default());
    assert!(
        records(Library::built_in().pll(), &drills)
            .iter()
            .all(known)
    );
    assert!(
        records(Library::built_in().set("two-look-pll").unwrap(), &drills)[2..]
            .iter()
            .all(known)
    );
}

#[test]
fn a_case_that_goes_well_in_solves_is_known_until_a_drill_fails() {
    let solves = CasesInSolves {
        weak: vec![],
        known: vec!["PLL Aa"],
    };
    let cases = Library::built_in().pll().members();
    assert_eq!(cases[0].1.name, "PLL Aa");
    let mastery = |drills: &[Drill]| records(&cases, drills, &solves)[0].mastery;
    let first = next_case(&cases, &[], &solves, 0, &mut SeededRng::new(1)).unwrap();
    assert_eq!((mastery(&[]), &*first.1.name), (Mastery::Known, "PLL Ab"));
    let mut drills = Vec::new();
    drill(&mut drills, 1, &[], |_| None);
    assert_eq!(mastery(&drills), Mastery::Learning);
}

#[test]
fn slow_failed_weak_and_long_unseen_cases_come_more_often() {
    let mut drills = Vec::new();
    drill(&mut drills, 300, &[], |_| Some(2000));
    let outcome =
        |case: &str| (case != "PLL F").then_some(if case == "PLL E" { 4000 } else { 2000 });
    drill(&mut drills, 500, &["PLL V"], outcome);
    let count = |case: &str| drills[300..].iter().filter(|it| it.case == case).count();
    assert!(
        ["PLL E", "PLL F", "PLL V"]
            .iter()
            .all(|it| 2 * count(it) > 3 * count("PLL T"))
    );

    drills
        .iter_mut()
        .for_each(|it| it.date = if it.case == "PLL T" { -14 * 86_400 } else { 0 });
    while drills[drills.len() - 5].case != "PLL T" {
        drills.pop();
    }
    assert_eq!(
        next_case(
            &Library::built_in().pll().members(),
            &drills,
            &CasesInSolves::default(),
            0,
            &mut SeededRng::new(1)
        )
        .unwrap()
        .1
        .name,
        "PLL T"
    );
}
