//! Sessions whose every step has a chosen algorithm and a chosen pause before it.

use super::*;
use crate::method::review::tests::{CFOP, as_smart_cube, cfop_with, with_solution};
use crate::method::tests::moves;
use crate::method::{ReportBuilder, SessionReport};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const NIKLAS: &str = "U R U' L' U R' U' L";

#[derive(Default)]
struct Session(ReportBuilder);

impl Session {
    /// Adds solves with 0.1 s a move and 0.4 s before each step, and `pause_ms` more before OLL.
    fn solve(&mut self, count: usize, steps: &[impl AsRef<str>], pause_ms: u32) -> &mut Self {
        let steps = Vec::from_iter(steps.iter().map(AsRef::as_ref));
        let (mut times, mut ms) = (Vec::new(), 0);
        for (index, step) in steps.iter().enumerate() {
            ms += 400 + if index == 5 { pause_ms } else { 0 };
            for _ in moves(step) {
                ms += 100;
                times.push(ms);
            }
        }
        for _ in 0..count {
            with_solution(&steps, &[], Some(&times), |it| self.0.add(it, 0));
        }
        self
    }

    fn report(&mut self) -> SessionReport {
        std::mem::take(&mut self.0).finish(Library::built_in())
    }
}

fn case<'a>(report: &'a SessionReport, name: &str) -> &'a CaseSummary {
    let found = report.cases.iter().find(|it| it.name == name);
    found.unwrap_or_else(|| panic!("{name} is not in {:#?}", report.cases))
}

#[test]
fn a_case_is_weak_if_it_is_mostly_slow_for_its_length() {
    let long = cfop_with(5, "U R U R' U R U' R' U R U2 R' U' F sexy F'");
    let report = Session::default()
        .solve(9, &cfop_with(5, "U r U R' U R U2 r'"), 0)
        .solve(2, &cfop_with(5, "U r U R' U R U2 r'"), 9000)
        .solve(4, &long, 0)
        .solve(2, &cfop_with(5, "U F U R U' R' F'"), 3000)
        .solve(3, &CFOP, 1500)
        .report();
    assert_eq!(report.weak_cases(), ["OLL 45"]);
    let slow = &report.cases[0];
    assert_eq!(
        (
            slow.seen,
            slow.recognition_ms,
            slow.turning_ms,
            slow.median_ms
        ),
        (3, 2100, 500, 2600)
    );
    assert!((1400..1600).contains(&slow.lost_ms.unwrap()), "{slow:?}");
    let is_known = |name| report.cases_in_solves().known.contains(&name);
    assert_eq!(
        ["OLL 7", "PLL Ua", "OLL 44", "OLL 45"].map(is_known),
        [true, true, false, false]
    );
    assert_eq!((report.solves, report.steps[5].name), (20, "OLL"));
    assert!((report.steps.iter().map(|it| it.share).sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn an_algorithm_is_shown_from_the_side_that_it_is_mostly_made_from() {
    let report = Session::default()
        .solve(3, &cfop_with(5, "U F U R U' R' F'"), 0)
        .solve(1, &cfop_with(5, "U y2 B U L U' L' B' y2"), 0)
        .report();
    let oll = case(&report, "OLL 44");
    assert_eq!(oll.seen, 4);
    assert_eq!(oll.algorithm, Some(moves("F U R U' R' F'")));
}

#[test]
fn a_slow_algorithm_that_leaves_an_easier_last_layer_is_not_weak() {
    let mut usual = cfop_with(5, "U r U R' U R U2 r'");
    usual[6] = T_PERM;
    let mut skipping = CFOP;
    skipping[6] = "";
    let report = Session::default()
        .solve(9, &usual, 0)
        .solve(3, &skipping, 1500)
        .report();
    assert!(case(&report, "OLL 45").is_known);
}

#[test]
fn the_algorithm_is_the_most_used_however_it_was_held_and_logged() {
    let own = cfop_with(5, "y U2 M' U M U2 M' U M y'");
    // A smart cube cannot tell an algorithm from the same one made from behind.
    for (steps, oll, pll) in [
        (
            own.map(String::from).to_vec(),
            "M' U M U2 M' U M",
            "M2 U M U2 M' U M2",
        ),
        (as_smart_cube(&own), "M U M' U2 M U M'", "M2 U M U2 M' U M2"),
    ] {
        let report = Session::default()
            .solve(1, &cfop_with(5, "r U R' U' M U R U' R'"), 0)
            .solve(2, &steps, 0)
            .report();
        let algorithm = |name| notation::write(case(&report, name).algorithm.as_ref().unwrap());
        assert_eq!(algorithm("OLL 28"), oll);
        assert_eq!(algorithm("PLL Ua"), pll);
        assert_eq!(algorithm("F2L 4"), "R U R'");
        let adoptions = ["OLL 28", "PLL Ua"].map(|it| case(&report, it).adoption);
        assert_eq!(adoptions, [Adoption::Possible, Adoption::Done]);
    }
}

#[test]
fn many_solves_tell_coll_from_a_lucky_oll() {
    let names = |oll: &str, [edges, corners]: [usize; 2]| {
        let [easy, mut hard] = [cfop_with(5, oll); 2];
        hard[6] = T_PERM;
        let report = Session::default()
            .solve(edges, &easy, 0)
            .solve(corners, &hard, 0)
            .report();
        let sets = report.cases.iter().filter(|it| it.name.contains("OLL"));
        Vec::from_iter(sets.map(|it| format!("{} {}", &it.name[..3], it.seen)))
    };
    assert_eq!(names(NIKLAS, [4, 0]), ["COL 4"]);
    assert_eq!(names(NIKLAS, [1, 4]), ["OLL 5"]);
    assert_eq!(names("U sune", [4, 0]), ["COL 4"]);
    assert_eq!(names("U sune", [1, 0]), ["OLL 1"]);
}

#[test]
fn a_pair_in_another_slot_is_written_with_its_rotation() {
    let report = Session::default()
        .solve(1, &cfop_with(4, "y2 U L' U' L"), 0)
        .report();
    assert_eq!(case(&report, "F2L 3").algorithm, Some(moves("y L' U' L")));
    assert_eq!(case(&report, "F2L 3").adoption, Adoption::Done);
}

#[test]
fn a_fumble_or_a_detour_goes_wrong() {
    let report = Session::default()
        .solve(4, &CFOP, 0)
        .solve(1, &cfop_with(5, "U U' U F R U R' U' F'"), 0)
        .solve(1, &cfop_with(5, "U F R U R R' R' U' F'"), 0)
        .solve(1, &cfop_with(5, "U M2 U M2 U2 M2 U M2 F sexy F'"), 0)
        .report();
    let case = case(&report, "OLL 45");
    assert_eq!((case.seen, case.went_wrong, case.is_known), (7, 2, false));
}

#[test]
fn solves_without_times_or_of_another_method_are_left_out() {
    let mut session = Session::default();
    with_solution(&CFOP, &[], None, |it| session.0.add(it, 0));
    let report = session
        .solve(1, &CFOP, 0)
        .solve(1, &["F B R L F B R"], 0)
        .report();
    assert_eq!(
        (report.solves, report.left_out, report.cases.len()),
        (1, 2, 6)
    );
}
