//! `times cases` and `times report`.

use super::*;

/// A solve with a cross of one move, one pair and `oll`, at a tenth of a second a move.
fn solve(date: i64, penalty: i64, scramble: &str, oll: &str) -> Value {
    let moves = format!("F F U R U' R' {oll}");
    let log = moves
        .split(' ')
        .zip(0..)
        .map(|(mv, at)| format!("{mv}@{}", 100 * at));
    let log = Vec::from_iter(log);
    json!([
        [penalty, 100 * (log.len() - 1)],
        format!("{scramble} R U R' U' F2"),
        "",
        date,
        [log.join(" "), "333"]
    ])
}

#[test]
fn cases_come_with_the_algorithm_that_is_really_used() {
    let home = Home::new();
    assert_eq!(home.json(&["cases", "--format", "json"]), json!([]));
    let own = |date, penalty| solve(date, penalty, "M' U' M U2 M' U' M", "M' U M U U M' U M");
    let other = solve(4, 0, "R U R' U' M' U R U' r'", "Rw U R' U' M U R U' R'");
    home.import(&json!({"session1": [own(1, 0), own(2, 0), own(3, -1), other], "session2": [[[0, 9000], "R", "", 5]]}));

    let cases = home.json(&["cases", "--format", "json"]);
    let facts = ["name", "seen", "median_ms", "algorithm"].map(|key| &cases[1][key]);
    assert_eq!(json!(facts), json!(["OLL 28", 3, 800, "M' U M U2 M' U M"]));
    assert_eq!(
        home.times(&["cases"]),
        "Case    Seen  Median  Looking  Turning  Wrong  Status  Algorithm\n\
         F2L 1      3    0.40     0.20     0.20      0  known   R U' R'\n\
         OLL 28     3    0.80     0.10     0.70      0  known   M' U M U2 M' U M\n"
    );
    assert_eq!(
        home.json(&["cases", "--format", "json", "--session", "2"]),
        json!([])
    );
}

#[test]
fn the_report_names_a_pause_and_blames_no_case_for_it() {
    let with_pause = |date, pause_ms: usize| {
        let moves = "F F U R U' R' M' U M U U M' U M".split(' ').zip(0..);
        let log = Vec::from_iter(
            moves.map(|(mv, at)| format!("{mv}@{}", 100 * at + usize::from(at >= 6) * pause_ms)),
        );
        let scramble = "M' U' M U2 M' U' M R U R' U' F2";
        json!([
            [0, 1300 + pause_ms],
            scramble,
            "",
            date,
            [log.join(" "), "333"]
        ])
    };
    let home = Home::new();
    let solves = Vec::from_iter((1..=20).map(|date| with_pause(date, 2000)));
    home.import(&json!({ "session1": solves }));
    let report = home.json(&["report", "--format", "json"]);
    let finding = ["kind", "step", "cases"].map(|key| &report["findings"][0][key]);
    assert_eq!(json!(finding), json!(["look", "OLL", []]));
    assert_eq!(report["findings"].as_array().unwrap().len(), 1);
}
