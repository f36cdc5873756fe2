//! `times add` and `times set`.

use super::*;

#[test]
fn typed_times_go_into_the_session_of_their_name_or_event() {
    let home = Home::new();
    assert_eq!(home.times(&["add", "1234"]), "Added 12.34 to Real cube.\n");
    home.times(&["add", "14.34+", "--scramble", "R U"]);
    home.times(&["add", "10234", "--session", "Big", "--event", "555"]);
    home.times(&["add", "DNF(59.00)", "--event", "555"]);
    home.times(&["add", "4.5", "--event", "pyram"]);
    assert_eq!(
        home.counts(),
        json!([["Real cube", 2], ["Big", 2], ["Pyraminx", 1]])
    );
    let exported = home.json(&["export"]);
    let [first, second] = ["session1", "session2"].map(|key| &exported[key]);
    assert_eq!(
        [&first[1][0], &first[1][1]],
        [&json!([2000, 12_340]), &json!("R U")]
    );
    assert_eq!(
        [&second[0][0], &second[1][0]],
        [&json!([0, 62_340]), &json!([-1, 59_000])]
    );
    assert!(home.times(&["stats"]).contains("Big (id 2, real, 5x5x5)"));

    let error = failure(
        home.run(&["add", "1", "--session=Big", "--event=222"], ""),
        1,
    );
    assert!(error.contains("is for 5x5x5, and not 2x2x2"), "{error}");
    home.times(&[
        "set",
        "--session",
        "Big",
        "--event",
        "666",
        "--name",
        "Bigger",
    ]);
    assert_eq!(
        home.json(&["stats", "--format=json", "--session=Bigger"])[0]["event"],
        "666"
    );
}

#[test]
fn a_refusal_makes_no_file() {
    let home = Home::new();
    for (arguments, status, message) in [
        (&["add", "soon"][..], 1, "\"soon\" is not a time"),
        (&["add", "1234", "--session-id", "4"], 1, "the id 4"),
        (&["add", "1234", "--session", " "], 2, "cannot be empty"),
        (&["set", "--kind", "real"], 2, "--session"),
        (
            &["set", "--kind", "real", "--session", "A"],
            1,
            "no session",
        ),
    ] {
        let error = failure(home.run(arguments, ""), status);
        assert!(error.contains(message) && home.is_empty(), "{error}");
    }
}

#[test]
fn each_event_takes_and_ranks_its_own_results() {
    let home = Home::new();
    for (event, results) in [
        ("333fm", &["28", "31", "27"][..]),
        ("333mbf", &["2/2 4:00", "9/10 54:12", "1/2 3:00"]),
        ("777", &["10:00.99", "10:01.50", "10:01.00++"]),
    ] {
        for result in results {
            home.times(&["add", result, "--event", event]);
        }
    }
    let figures = |home: &Home| {
        let stats = home.json(&["stats", "--format=json"]);
        let of = |it: &Value| json!([it["best"], it["mo3"], it["best_ms"], it["dnfs"]]);
        stats.as_array().unwrap().iter().map(of).collect::<Value>()
    };
    let expected = json!([
        ["27", "28.67", 27_000, 0],
        ["9/10 54:12", null, 3_252_000, 1],
        ["10:00", "10:01", 600_000, 0]
    ]);
    assert_eq!(figures(&home), expected);
    let again = Home::new();
    again.import(&home.json(&["export"]));
    assert_eq!(figures(&again), expected);

    let sheet = Home::new();
    sheet.import_csv(home.times(&["export", "--format=csv", "--session=7x7x7"]));
    assert!(sheet.times(&["list", "--last=1"]).contains(" 10:01+4 "));

    let plain = home.run(&["add", "45:00.00", "--event=333mbf"], "");
    assert!(plain.status.success() && plain.stderr.ends_with(b"counts in no best or mean\n"));
    assert_eq!(figures(&home), expected);
}
