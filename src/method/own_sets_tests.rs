//! The user's files: CSV, goals, warnings, and lines for COLL and ZBLL.

use std::fs;

use super::files_tests::loaded;
use super::practice::case_scramble;
use super::tests::moves;
use super::*;
use crate::puzzle::{Cube, Puzzle};
use crate::solve::rng::SeededRng;

const SUNE: &str = "R U R' U R U2 R'";
const NIKLAS: &str = "R U' L' U R' U' L";

fn names_and_notes(library: &Library) -> Vec<String> {
    let cases = &library.set("mine").unwrap().cases;
    Vec::from_iter(cases.iter().map(|it| format!("{}/{}", it.name, it.note)))
}

#[test]
fn a_csv_is_read_however_a_spreadsheet_saved_it() {
    for text in [
        format!("Sune,{SUNE}\nSwap,\"[R, U]\""),
        format!("Name,Algorithm\r\n\r\nSune,{SUNE},\r\n,,\r\nSwap,\"[R, U]\"\r\n"),
        format!("sep=;\rSune;{SUNE}\rSwap;[R, U]\r"),
        format!("My cases\t\t\n#\tAlg 1\tCase\n1\t{SUNE}\tSune\n2\t[R, U]\tSwap"),
        format!("# mine\n\"Sune\",\"{SUNE}\nL U L' U L U2 L'\"\n Swap , sexy"),
    ] {
        let (_, own, warnings) = loaded(&[("Mine.CSV", &text)]);
        assert_eq!(warnings, [""; 0], "{text:?}");
        assert_eq!(names_and_notes(&own), ["Sune/", "Swap/"], "{text:?}");
        assert_eq!(own.case("mine Sune").unwrap().1.moves, moves(SUNE));
    }
}

#[test]
fn a_commutator_needs_no_quotation_marks() {
    let (_, own, _) = loaded(&[(
        "mine.csv",
        "Name,Algorithm\nA,R' D R, U2\nB,[L' D L, U],easy\nC,R D R' U,hard",
    )]);
    let algorithms = own
        .set("mine")
        .unwrap()
        .cases
        .iter()
        .map(|case| &case.algorithm);
    assert_eq!(
        Vec::from_iter(algorithms),
        ["R' D R, U2", "[L' D L, U]", "R D R' U"]
    );
}

#[test]
fn a_bad_row_is_named_by_its_line_and_a_saved_algorithm_changes_only_its_cell() {
    let text = format!("Case;Group;Alg\nSune;é;\"{SUNE}\nsune\"\n\nBad;;R K\nEmpty\n;;R U\n");
    let (folder, mut own, warnings) = loaded(&[("mine.csv", &text)]);
    let causes = ["line 5: unknown move K", "line 6: ", "line 7: "];
    assert_eq!(warnings.len(), causes.len(), "{warnings:?}");
    for (warning, cause) in warnings.iter().zip(causes) {
        assert!(warning.contains(cause), "{warning}");
    }
    assert_eq!(names_and_notes(&own), ["Sune/é"]);

    let case = own.replace("mine", "Sune", "U sune").unwrap();
    let path = files::save(folder.path(), own.set("mine").unwrap(), &case).unwrap();
    let expected = text.replace(SUNE, "U sune");
    assert_eq!(fs::read_to_string(path).unwrap(), expected);
}

#[test]
fn a_goal_decides_what_a_drill_mixes_and_when_it_ends() {
    let mut rng = SeededRng::new(1);
    for (goal, algorithm, is_enough) in [
        ("COLL", NIKLAS, "M2 U M U2 M' U M2"),
        ("cmll", "R U R' U R U2 r'", "M' U2 M'"),
        ("OLL", "U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'"),
        ("EO", "F R' F' R", SUNE),
        ("F2L", "L' U' L", "F sexy F'"),
    ] {
        let (_, own, warnings) = loaded(&[("mine.txt", &format!("Goal: {goal}\nIt: {algorithm}"))]);
        assert_eq!(warnings, [""; 0]);
        let case = own.case("mine it").unwrap().1;
        assert!(case.goal.is_reached(&Cube::SOLVED.after(moves(is_enough))));
        let mut ends = (0..8).map(|_| {
            let cube = Cube::SOLVED.after(case_scramble(case, &mut rng));
            assert!(!case.goal.is_reached(&cube), "{goal}");
            cube.after(case.turn_before(&cube).unwrap())
                .after(case.moves.clone())
        });
        let is_solved = |end: Cube| {
            ["", "U", "U2", "U'"]
                .iter()
                .any(|it| end.after(moves(it)).is_solved())
        };
        assert!(!ends.all(is_solved), "{goal}");
    }
    let (_, own, warnings) = loaded(&[("mine.txt", "goal: everything\ngoal: sune")]);
    assert!(warnings[0].contains("line 1: there is no goal called everything"));
    assert_eq!(names_and_notes(&own), ["goal/"]);
}

#[test]
fn a_line_that_breaks_what_its_set_keeps_is_named_and_still_loads() {
    let good = format!("A: {SUNE}\nB: {NIKLAS}\nC: antisune\nD: (sune)2\n");
    let pairs = "A: R U R'\nB: F' U F\nC: R U2 R'\n";
    for (file, text, cause) in [
        (
            "mine.txt",
            format!("{good}It: R U R' U R U2 R"),
            "line 5: It breaks the first two layers",
        ),
        (
            "mine.txt",
            format!("{good}It: F sexy F'"),
            "line 5: It flips edges",
        ),
        (
            "mine.txt",
            format!("{pairs}It: R' U R"),
            "line 4: It breaks the cross or another pair",
        ),
        (
            "zbll.txt",
            "It: R U R'".to_owned(),
            "line 1: It breaks the first two layers",
        ),
    ] {
        let (_, own, warnings) = loaded(&[(file, &text)]);
        assert!(
            warnings.len() == 1 && warnings[0].contains(cause),
            "{warnings:?}"
        );
        assert!(own.case("It").is_some());
    }
    let mixed = format!("{pairs}D: sune\nE: M2 E2 S2\nF: [R U R', D]\nG: M' U2 M");
    assert_eq!(loaded(&[("mine.txt", &mixed)]).2, [""; 0]);
}

#[test]
fn lines_for_zbll_take_the_place_of_the_cases_that_they_solve() {
    let built_in = Library::built_in();
    let sune = &built_in.case("OLL 27").unwrap().1.position;
    let old_name = &built_in.zbll().recognise(sune).unwrap().0.name;
    let text =
        format!("Mine: U sune // best\nAgain: sune\nZBLL T1-1: {NIKLAS}\nH: M2 U M2 U2 M2 U M2");
    let (folder, mut own, warnings) = loaded(&[("ZBLL.txt", &text), ("coll.csv", "Mine,antisune")]);
    assert_eq!(warnings, [""; 0]);
    assert_eq!((own.zbll().cases.len(), own.coll().cases.len()), (474, 40));
    assert_eq!(own.case(old_name).unwrap().1.name, "Mine");
    assert_eq!(own.case("zbll t1-1").unwrap().1.algorithm, NIKLAS);
    assert_eq!(own.case("coll mine").unwrap().1.goal, Goal::CornersSolved);

    let other = built_in.case("ZBLL U2-3").unwrap().1;
    for (name, algorithm) in [
        (old_name, "U2 sune".to_owned()),
        (&other.name, format!("U {}", other.algorithm)),
    ] {
        let case = own.replace("zbll", name, &algorithm).unwrap();
        files::save(folder.path(), own.zbll(), &case).unwrap();
    }
    assert_eq!(
        files::load(folder.path(), Library::built_in().clone()),
        (own, Vec::new())
    );
}
