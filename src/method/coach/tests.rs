//! One fault at a time is planted in the tutor's solves, and the coach must find just that.

use std::sync::LazyLock;

use super::*;
use crate::method::tests::moves;
use crate::method::{Library, ReportBuilder, Review, SessionReport, Solution, random_turns};
use crate::puzzle::{Amount, Cube, Hold, Move, Puzzle, PuzzleMove};
use crate::solve::rng::SeededRng;
use crate::tutor::{Course, plan_cfop, plan_lesson};

static SOLVES: LazyLock<Vec<(Cube, Vec<Move>, Review)>> = LazyLock::new(|| {
    let mut rng = SeededRng::new(7);
    let solve = |_| {
        let cube = Cube::SOLVED.after(random_turns(40, &mut rng));
        let lesson = plan_cfop(&cube, Hold::COMPETITION, Library::built_in()).unwrap();
        let moves = Vec::from_iter(lesson.moves());
        let review = Solution::new(cube, &moves).review();
        (cube, moves, review)
    };
    (0..60).map(solve).collect()
});

/// How one step is made.
struct Plan {
    look_ms: u32,
    turn_ms: u32,
    extra: &'static str,
}

/// The report on solves whose steps `plant` may change, given their names and their cases.
fn report(plant: impl Fn(usize, &str, &str, &mut Plan)) -> SessionReport {
    let (mut builder, mut rng) = (ReportBuilder::default(), SeededRng::new(1));
    for (number, (cube, all, review)) in SOLVES.iter().enumerate() {
        let (mut made, mut times, mut now) = (Vec::new(), Vec::new(), 0);
        for step in review.steps.iter().filter(|step| !step.moves.is_empty()) {
            let look_ms = if step.name.ends_with("LL") { 700 } else { 450 };
            let mut plan = Plan {
                look_ms,
                turn_ms: 160,
                extra: "",
            };
            plant(number, step.name, step.case.unwrap_or_default(), &mut plan);
            let mut varied = |ms: u32| ms * (70 + rng.below(60) as u32) / 100;
            now += varied(plan.look_ms) * u32::from(now > 0);
            for mv in [&moves(plan.extra), &all[step.moves.clone()]].concat() {
                made.push(mv);
                times.push(now);
                let halves = if mv.amount() == Amount::Half { 3 } else { 2 };
                now += varied(plan.turn_ms * halves / 2) * u32::from(!mv.is_rotation());
            }
        }
        builder.add(
            &Solution::new(*cube, &made).with_times(Some(&times)),
            number as i64,
        );
    }
    builder.finish(Library::built_in())
}

fn found(report: &SessionReport) -> Vec<(FindingKind, &str)> {
    report
        .findings
        .iter()
        .map(|finding| (finding.kind, finding.step))
        .collect()
}

#[test]
fn with_no_fault_it_invents_none() {
    assert_eq!(found(&report(|_, _, _, _| {})), []);
    let slow = |_, _: &str, _: &str, plan: &mut Plan| {
        (plan.look_ms, plan.turn_ms) = (3 * plan.look_ms, 3 * plan.turn_ms)
    };
    assert_eq!(found(&report(slow)), []);
}

#[test]
fn a_pause_is_found_with_its_cost_and_no_case_is_blamed() {
    for (planted, named, cost_ms) in [
        ("Pair 1", "Pair 1", 900),
        ("PLL", "PLL", 900),
        ("Pair", "F2L", 3600),
    ] {
        let report =
            report(|_, step, _, plan| plan.look_ms += 900 * u32::from(step.starts_with(planted)));
        assert_eq!(found(&report), [(FindingKind::Look, named)]);
        let finding = &report.findings[0];
        assert!(
            finding.cost_ms.abs_diff(cost_ms) < cost_ms * 2 / 5,
            "{finding:?}"
        );
        assert_eq!(report.weak_cases(), [""; 0], "{planted}");
    }
}

#[test]
fn slow_hands_and_extra_turns_are_told_apart() {
    for planted in ["Cross", "Pair 3", "OLL"] {
        let slow = report(|_, step, _, plan| plan.turn_ms *= 1 + u32::from(step == planted));
        assert_eq!(found(&slow), [(FindingKind::Turning, planted)]);
        let long = report(|_, step, _, plan| {
            plan.extra = if step == planted {
                "R U R' R U' R'"
            } else {
                ""
            }
        });
        assert_eq!(found(&long), [(FindingKind::Length, planted)]);
    }
}

#[test]
fn a_few_slow_cases_are_named() {
    let mut cases = report(|_, _, _, _| {}).cases;
    cases.retain(|case| case.step == "PLL");
    cases.sort_by_key(|case| Reverse(case.seen));
    let slow = [cases[0].name, cases[1].name];
    let report = report(|_, _, case, plan| plan.look_ms += 2000 * u32::from(slow.contains(&case)));
    assert_eq!(found(&report), [(FindingKind::Case, "PLL")]);
    let text = report.findings[0].text();
    assert!(slow.iter().all(|name| text.contains(name)), "{text}");
}

#[test]
fn a_pause_inside_the_last_six_edges_is_no_sign_of_slow_hands() {
    let (mut rng, mut builders) = (
        SeededRng::new(3),
        [0, 900].map(|ms| (ms, ReportBuilder::default())),
    );
    for number in 0..24 {
        let cube = Cube::SOLVED.after(random_turns(40, &mut rng));
        let lesson = plan_lesson(
            Course::Roux,
            &cube.into(),
            Hold::COMPETITION,
            Library::built_in(),
        );
        let made = Vec::from_iter(lesson.unwrap().moves().filter_map(|mv| mv.as_move()));
        let review = Solution::new(cube, &made).review();
        let parts = review.steps.iter().flat_map(|step| &step.parts);
        let sides = parts.filter(|part| part.name == "UL/UR" && !part.moves.is_empty());
        let start = sides
            .map(|part| part.moves.start)
            .next()
            .unwrap_or(usize::MAX);
        for (pause_ms, builder) in &mut builders {
            let time = |at: usize| 150 * at as u32 + if at >= start { *pause_ms } else { 0 };
            let times = Vec::from_iter((0..made.len()).map(time));
            builder.add(&Solution::new(cube, &made).with_times(Some(&times)), number);
        }
    }
    let [plain, paused] = builders.map(|(_, builder)| builder.finish(Library::built_in()));
    let (mut added, plain) = (found(&paused), found(&plain));
    added.retain(|finding| !plain.contains(finding));
    assert_eq!(added, [(FindingKind::Look, "UL/UR")]);
}

#[test]
fn many_extra_turns_in_one_pair_are_not_blamed_on_its_cases() {
    let detour = "R U R' U' R U R' U' R U R' U' R U R' U' R U R' U' R U R' U'";
    let report = report(|_, step, _, plan| plan.extra = if step == "Pair 2" { detour } else { "" });
    assert_eq!(found(&report), [(FindingKind::Length, "Pair 2")]);
}

#[test]
fn a_trend_shows_the_step_that_got_faster() {
    let report = report(|number, step, _, plan| {
        plan.look_ms += 2000 * u32::from(step == "OLL" && number < 30)
    });
    let changed = report
        .steps
        .iter()
        .filter(|step| step.change_ms().unwrap().abs() > 1200);
    assert_eq!(
        Vec::from_iter(changed.map(|step| (step.name, step.change_ms() < Some(0)))),
        [("OLL", true)]
    );
}
