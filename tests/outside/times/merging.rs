//! What an import adds, and where it puts it.

use super::*;

#[test]
fn a_later_export_adds_only_what_is_new_and_local_changes_win() {
    let home = Home::new();
    let mut solves = vec![
        solve(1001, 1),
        solve(2001, 2),
        solve(2001, 2),
        solve(3001, 3),
    ];
    home.import(&export(&[("Old name", solves.clone()), ("Empty", vec![])]));
    home.edit(
        "UPDATE solves SET deleted = 1 WHERE ms = 1001;
         UPDATE solves SET penalty = -1, comment = 'mine' WHERE ms = 3001;
         UPDATE sessions SET name = 'My ' || id",
    );
    solves.extend([solve(2001, 2), solve(4001, 4)]);
    let later = export(&[("Empty", vec![]), ("New name", solves)]);
    assert_eq!(
        home.import(&later),
        "Added 2 solves; skipped 4 already known.\n"
    );
    assert_eq!(home.counts(), json!([["My 1", 5], ["My 2", 0]]));
    assert!(
        home.times(&["list"])
            .contains("DNF(3.00)  2023-11-14 23:13:23  R U // mine")
    );
}

#[test]
fn an_older_file_falls_into_place_by_date() {
    let home = Home::new();
    home.import(&export(&[("A", vec![solve(2000, 20), solve(4000, 40)])]));
    home.import(&export(&[("A", vec![solve(1000, 10), solve(3000, 30)])]));
    let expected = [1, 2, 3, 4].map(|n| solve(n * 1000, n * 10));
    assert_eq!(home.json(&["export"])["session1"], json!(expected));
}

#[test]
fn a_solve_copied_to_another_session_stays_in_both() {
    let home = Home::new();
    let (copied, other) = (solve(1000, 1), solve(2000, 2));
    home.import(&export(&[("B", vec![copied.clone(), other.clone()])]));
    home.import(&export(&[
        ("A", vec![copied.clone()]),
        ("B", vec![copied, other]),
    ]));
    assert_eq!(home.counts(), json!([["B", 2], ["A", 1]]));
}

#[test]
fn sessions_that_share_a_name_are_asked_for_by_id() {
    let home = Home::new();
    let twins = export(&[
        ("Sheet", vec![solve(1000, 1)]),
        ("Sheet", vec![]),
        ("Sheet", vec![]),
    ]);
    home.import(&twins);
    home.import(&twins);
    for arguments in [&["list"][..], &["import", "-"]] {
        let error = failure(
            home.run(&[arguments, &["--session", "Sheet"]].concat(), CSV),
            1,
        );
        assert!(
            error.contains("--session-id 1  (real, 1 solve)\n  --session-id 2"),
            "{error}"
        );
    }
    success(home.run(&["import", "-", "--session-id", "3"], CSV));
    assert_eq!(
        home.counts(),
        json!([["Sheet", 1], ["Sheet", 0], ["Sheet", 3]])
    );
    assert!(failure(home.run(&["list", "--session", "shet"], ""), 1).contains("\"Sheet\""));
    assert!(failure(home.run(&["list", "--session-id", "9"], ""), 1).contains("id 9"));
    failure(
        home.run(&["--session", "Sheet", "list", "--session-id", "1"], ""),
        2,
    );
}

#[test]
fn no_date_is_not_a_matching_date() {
    let undated = |ms: u32, scramble: &str| json!([[0, ms], scramble, ""]);
    for scrambles in [["R U", "F D"], ["", ""]] {
        let home = Home::new();
        let first = export(&[("1", vec![undated(12_340, scrambles[0])])]);
        let second = export(&[("OH", vec![undated(12_345, scrambles[1]), undated(9, "B")])]);
        for file in [&first, &second, &first, &second] {
            home.import(file);
        }
        assert_eq!(home.counts(), json!([["1", 1], ["OH", 2]]));
    }
}

#[test]
fn nothing_that_was_deleted_merged_or_edited_comes_back() {
    let home = Home::new();
    let file = |more: u32| {
        let solves = |first: u32| (first..=first + more).map(|it| solve(it, it)).collect();
        export(&[
            ("Gone", solves(100)),
            ("Merged", solves(200)),
            ("Kept", solves(300)),
            ("Empty", vec![]),
        ])
    };
    home.import(&file(0));
    home.edit(
        "UPDATE sessions SET deleted = 1 WHERE name != 'Kept';
         UPDATE sessions SET merged_into = 3 WHERE name = 'Merged';
         UPDATE solves SET session = 3 WHERE session = 2;
         UPDATE solves SET ms = 999, original_ms = ms WHERE ms = 300",
    );
    assert_eq!(
        home.import(&file(0)),
        "Added 0 solves; skipped 3 already known.\n"
    );
    assert_eq!(home.counts(), json!([["Kept", 2]]));
    home.import(&file(1));
    home.import(&file(2));
    assert_eq!(home.counts(), json!([["Kept", 6], ["Gone", 2]]));
}

#[test]
fn a_session_that_took_a_larger_ones_solves_is_still_continued() {
    let merge = "UPDATE solves SET session = 2; UPDATE sessions SET deleted = 1, merged_into = 2 WHERE id = 1";
    let move_most = "UPDATE solves SET session = 2 WHERE ms > 100";
    for (edit, names, expected) in [
        (merge, ["Large", "Small"], json!([["Small", 6]])),
        (merge, ["Renamed", "Also renamed"], json!([["Small", 6]])),
        (
            move_most,
            ["Large", "Small"],
            json!([["Large", 1], ["Small", 5]]),
        ),
    ] {
        let home = Home::new();
        let solves = |range: std::ops::Range<u32>| range.map(|it| solve(it, it)).collect();
        home.import(&export(&[
            ("Large", solves(100..104)),
            ("Small", solves(200..201)),
        ]));
        home.edit(edit);
        let later = export(&[(names[0], solves(100..104)), (names[1], solves(200..202))]);
        assert_eq!(
            home.import(&later),
            "Added 1 solve; skipped 5 already known.\n"
        );
        assert_eq!(home.counts(), expected);
    }
}

#[test]
fn many_sessions_of_one_name_each_find_their_own() {
    let home = Home::new();
    let file = export(&vec![("Same", vec![solve(1, 1)]); 300]);
    home.import(&file);
    assert_eq!(
        home.import(&file),
        "Added 0 solves; skipped 300 already known.\n"
    );
}

#[test]
fn names_are_html_in_cstimers_files_only() {
    let home = Home::new();
    home.import(&export(&[("OH &amp; &lt;feet&gt;", vec![])]));
    assert_eq!(home.counts(), json!([["OH & <feet>", 0]]));
    assert!(home.times(&["export"]).contains("OH &amp; &lt;feet&gt;"));
}

#[test]
fn a_name_that_version_1_kept_escaped_is_still_matched() {
    let home = Home::new();
    let version_1 = include_bytes!("../../fixtures/store/version-1.db");
    fs::write(home.0.path().join("cubeterm.db"), version_1).unwrap();
    home.edit(
        "INSERT INTO sessions (key, name, imported_name, kind, options)
         VALUES (1, 'OH &amp; feet', 'OH &amp; feet', 'real', '{}')",
    );
    assert_eq!(
        home.import(&export(&[("OH &amp; feet", vec![solve(1, 1)])])),
        "Added 1 solve.\n"
    );
    assert_eq!(
        home.json(&["stats", "--format", "json", "--session", "OH & feet"])[0]["solves"],
        1
    );
}

#[test]
fn a_smart_cubes_session_can_be_called_real_and_stays_so() {
    let file = every_kind_of_solve().to_string();
    let kind =
        |home: &Home| home.json(&["stats", "--format=json", "--session=Keys"])[0]["kind"].clone();
    let [set, flagged, copy] = [(); 3].map(|()| Home::new());
    success(set.run(&["import", "-"], &*file));
    assert_eq!(kind(&set), "virtual");
    set.times(&["set", "--session", "Keys", "--kind", "real"]);
    success(flagged.run(&["import", "-", "--kind", "real"], file));
    copy.import(&set.json(&["export"]));
    assert_eq!([&set, &flagged, &copy].map(kind), ["real"; 3]);
}
