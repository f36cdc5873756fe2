//! `show`, `solve` and `scramble` with the puzzles that are no cubes.

use crate::common::{Home, output, run};

fn report(puzzle: &str, moves: &str) -> serde_json::Value {
    serde_json::from_str(&output(
        &["show", "--puzzle", puzzle, "--format", "json"],
        moves,
    ))
    .unwrap()
}

#[test]
fn a_scramble_is_solved_from_its_moves_and_from_its_facelets() {
    for puzzle in ["pyraminx", "skewb", "square-1", "clock"] {
        let scramble = output(&["scramble", "--puzzle", puzzle, "--seed", "1"], "");
        let facelets = output(
            &["show", "--puzzle", puzzle, "--format", "facelets"],
            &scramble,
        );
        let solutions = output(
            &["solve", "--puzzle", puzzle, "--batch"],
            format!("{scramble}{facelets}"),
        );
        assert_eq!(solutions.lines().count(), 2);
        for solution in solutions.lines() {
            assert_eq!(
                report(puzzle, &format!("{scramble}{solution}"))["solved"],
                true
            );
        }
    }
}

#[test]
fn a_real_pyraminx_is_given_by_its_colours() {
    let colors = "bbbbggggg rrgggrrgr rrrbbrbbb yyyyyyyyy";
    assert_eq!(
        output(&["solve", "--puzzle", "pyram", "--facelets", colors], ""),
        "U'\n"
    );
}

#[test]
fn a_megaminx_near_solved_gets_its_turns_back_and_needs_no_tables() {
    let home = Home::new();
    let solve = |moves| home.output(&["solve", "--puzzle", "minx", moves], "");
    assert_eq!(solve("F FR2 D U U"), "U2' D' FR2' F'\n");
    assert_eq!(solve("D++"), "U2'\n");
    assert_eq!(home.run(&["tables"], "").1, "");
}

#[test]
fn tables_are_listed_and_cleared_without_harm_to_other_files() {
    let home = Home::new();
    let folder = home.path().join("tables");
    std::fs::create_dir(&folder).unwrap();
    for name in ["megaminx.cubeterm-tables", "notes.txt"] {
        std::fs::write(folder.join(name), [0; 2500]).unwrap();
    }
    let listed = folder.join("megaminx.cubeterm-tables");
    assert_eq!(
        home.output(&["tables"], ""),
        format!("2.50 kB  {}\n", listed.display())
    );
    assert_eq!(home.output(&["tables", "clear"], ""), "");
    assert!(!listed.exists() && folder.join("notes.txt").exists());
}

#[test]
fn moves_may_begin_with_a_minus() {
    assert_eq!(
        output(&["solve", "-3,0", "3,0", "--puzzle", "sq1"], ""),
        "(-3,0) / (3,0)\n"
    );
    let unquoted = output(
        &[
            "show", "--puzzle", "minx", "--format", "json", "++", "--", "U",
        ],
        "",
    );
    assert!(unquoted.contains("R++ D++ R-- D-- U"), "{unquoted}");
    assert_eq!(
        report("minx", "-- +- U"),
        report("minx", "R-- D-- R++ D-- U")
    );
}

#[test]
fn an_order_counts_dials_and_is_null_where_a_repeat_is_blocked() {
    assert_eq!(report("clock", "UR3+")["order"], 4);
    assert_eq!(report("skewb", "R L' R' L")["order"], 6);
    assert_eq!(report("sq1", "(1,0) / (-1,-1) / (0,1)")["order"], 2);
    assert!(report("sq1", "/ (1,1)")["order"].is_null());
}

#[test]
fn a_refusal_names_its_cause() {
    let cases: [(&[&str], &str); 6] = [
        (
            &["sq1", "(2, 0) /"],
            "across the slice, so it cannot turn, column 8",
        ),
        (
            &["skewb", "--facelets", "UUUUU"],
            "has 30 facelets, and this has 5",
        ),
        (&["clock", "00000000000000000C"], "facelet 18 is C"),
        (&["clock", "100000000000000000"], "must add up to 12"),
        (&["pyram", "--size", "4", "R"], "--size is only for cubes"),
        (&["skewb", "--max-moves", "1", "R U"], "it needs 2"),
    ];
    for (arguments, cause) in cases {
        let (_, printed, errors) = run(&[&["solve", "--puzzle"], arguments].concat(), "");
        assert!(printed.is_empty() && errors.contains(cause), "{}", errors);
    }
}
