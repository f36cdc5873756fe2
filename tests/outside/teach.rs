//! `cubeterm teach`, as a user runs it.

use crate::common::Home;
use assert_cmd::assert::Assert;
use cubeterm::notation;
use cubeterm::puzzle::{Cube, Move, Puzzle};

const SCRAMBLE: &str = "R U2 F' L D B2 R' F U' L2 B D' R2 F2 U L' B' D2 M x";

fn teach(arguments: &[&str], input: &str) -> Assert {
    let home = Home::new();
    assert_cmd::Command::from_std(home.command(&["teach"]))
        .args(arguments)
        .write_stdin(input)
        .assert()
}

fn lesson(arguments: &[&str], input: &str) -> String {
    String::from_utf8(
        teach(arguments, input)
            .success()
            .get_output()
            .stdout
            .clone(),
    )
    .unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    notation::read::<Cube>(text).unwrap().moves().to_vec()
}

#[test]
fn a_lesson_reads_back_as_a_solution_with_its_comments() {
    let text = lesson(&[SCRAMBLE], "");
    let algorithm = notation::read::<Cube>(&text).unwrap();
    assert!(
        Cube::SOLVED
            .after(moves(SCRAMBLE))
            .after(moves(&text))
            .is_solved()
    );

    let mut index = 0;
    for line in text.lines() {
        let (step, comment) = line.split_once(" // ").unwrap();
        assert_eq!(algorithm.comment_at(index), Some(comment));
        index += moves(step).len();
    }
}

#[test]
fn moves_facelets_and_standard_input_give_one_lesson() {
    let facelets = Cube::SOLVED.after(moves(SCRAMBLE)).facelets();
    let text = lesson(&[SCRAMBLE], "");
    assert_eq!(lesson(&["--facelets", &facelets], ""), text);
    assert_eq!(lesson(&[], SCRAMBLE), text);
}

#[test]
fn the_hold_gives_the_colours_and_finished_stages_are_skipped() {
    let text = lesson(&["--hold", "yellow-green", "R U' R' U"], "");
    assert!(text.starts_with("U'  R U R' // White corners: "), "{text}");
    assert!(
        text.contains("(U') until the white-orange-green corner"),
        "{text}"
    );
    assert_eq!(text.lines().count(), 1);
}

#[test]
fn the_guide_adds_only_comments() {
    let guided = lesson(&["--guide", SCRAMBLE], "");
    assert!(guided.contains("// Start with the white centre on top and the red centre in front."));
    assert!(guided.contains("anticlockwise") && guided.contains("\n\n// Middle edges: Put "));
    assert_eq!(moves(&guided), moves(&lesson(&[SCRAMBLE], "")));
}

#[test]
fn a_solved_cube_gets_no_step_and_an_impossible_one_its_cause() {
    teach(&["x y"], "")
        .success()
        .stdout("")
        .stderr("This cube is already solved.\n");

    let mut stickers = *Cube::SOLVED.stickers();
    stickers.swap(7, 19);
    let refusal = teach(
        &["--facelets", &Cube::from_stickers(stickers).facelets()],
        "",
    );
    let refusal = refusal.code(1).stdout("");
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("flipped"));
}

#[test]
fn a_case_is_scrambled_taught_with_the_users_algorithm_and_reviewed() {
    let home = Home::new();
    let run = |arguments: &[&str], input: &str| home.run(arguments, input);
    let (status, _, refusal) = run(&["cases", "Ua", "--use", "M2 U' M U2 M' U' M2"], "");
    assert!(status == 1 && refusal.contains("do not solve PLL Ua"));
    assert!(
        run(&["cases", "Ua", "--use", "R2 U' S' U2 S U' R2"], "")
            .1
            .contains("your algorithm")
    );
    let listed = run(&["cases", "pll", "--format", "json"], "").1;
    assert!(listed.contains(
        r#"{"set":"pll","name":"PLL Ua","algorithm":"R2 U' S' U2 S U' R2","puzzle":"3x3x3"}"#
    ));

    let scramble = run(&["scramble", "--case", "PLL Ua", "--seed", "1"], "").1;
    let lesson = run(&["teach", "--method", "cfop"], &scramble).1;
    assert!(
        lesson.contains("R2 U' S' U2 S U' R2") && lesson.contains("This is PLL Ua"),
        "{lesson}"
    );

    let review = run(
        &["review", "--format", "json"],
        &format!("Scramble: {scramble}{lesson}"),
    )
    .1;
    let review: serde_json::Value = serde_json::from_str(&review).unwrap();
    assert_eq!(
        (&review["method"], &review["steps"][6]["case"]),
        (&"CFOP".into(), &"PLL Ua".into())
    );
    assert_eq!(
        review["steps"][0].to_string(),
        r#"{"name":"Cross","moves":"","turns":0,"case":null,"end_ms":null,"look_ms":null,"as_held":"","parts":[]}"#
    );
    assert_eq!(
        run(&["review", "--setup", &scramble, "R"], "").1,
        "These moves do not solve the scramble.\n"
    );
    assert!(run(&["review", "R"], "").2.contains("there is no scramble"));
}
