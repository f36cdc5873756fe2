//! csTimer's CSV, in and out.

use super::*;

#[test]
fn a_csv_reads_the_same_however_it_was_saved() {
    let expected = json!([
        [[0, 12_340, 2000], "R U", "", 1_769_879_109],
        [[2000, 59_000], "F2", "slow; \"very\"", 1_769_879_220],
        [[-1, 9870], "D\nL", "é", 1_782_856_800],
    ]);
    let utf16 = "\u{feff}"
        .encode_utf16()
        .chain(CSV.encode_utf16())
        .flat_map(u16::to_le_bytes);
    let separated = |by: &str| CSV.replace(';', by).replace(&format!("slow{by}"), "slow;");
    for file in [
        CSV.into(),
        utf16.collect(),
        CSV.chars().map(|symbol| symbol as u8).collect(),
        format!("\u{feff}sep=;\nMy solves\n\n{CSV};;;;\n\n")
            .replace('\n', "\r\n")
            .into_bytes(),
        separated(",").into_bytes(),
        separated("\t").into_bytes(),
        CSV.replacen(';', "; ", 12).into_bytes(),
        CSV.replace('.', ",").replace("Time", " TIME ").into_bytes(),
        CSV.replace("2026-01-31", "31/01/2026")
            .replace("2026-07-01", "01/07/2026")
            .into_bytes(),
    ] {
        let home = Home::new();
        home.import_csv(file);
        assert_eq!(home.json(&["export"])["session1"], expected);
    }
    assert!(failure(Home::new().run(&["import", "-"], CSV), 2).contains("--session"));
}

#[test]
fn whole_seconds_as_a_spreadsheet_saves_them_are_seconds() {
    for (other, ms) in [("45", 45_000), ("3600", 3_600_000)] {
        let home = Home::new();
        let first = if ms > 60_000 { "2999.5" } else { "12" };
        home.import_csv(format!(
            "Time,Date\n{first},2026-01-31 18:05\n{other},2026-01-31 19:06"
        ));
        assert_eq!(home.json(&["export"])["session1"][1][0], json!([0, ms]));
    }
}

#[test]
fn a_comment_that_begins_with_a_quotation_mark_swallows_no_row() {
    let home = Home::new();
    home.import_csv(
        "No.;Time;Comment;Scramble;Date;P.1\n\
         1;1.00;\"oops;R;2026-01-31 18:00:00;1.00\n\
         2;2.00;\"fast\" one;U;2026-01-31 18:01:00;2.00\n\
         3;3.00;\"easy\";F;2026-01-31 18:02:00;3.00\n\
         4;4.00;\"resaved\";\"F\";2026-01-31 18:03:00;4.00\n",
    );
    let solves = &home.json(&["export"])["session1"];
    assert_eq!(
        [0, 1, 2, 3].map(|at| &solves[at][2]),
        ["\"oops", "\"fast\" one", "\"easy\"", "resaved"]
    );
}

#[test]
fn a_csv_in_hundredths_and_its_export_are_the_same_solves() {
    let exact = export(&[(
        "Sheet",
        vec![json!([[0, 12_347], "R U", "", 1_769_879_109])],
    )]);
    let (one, other) = (Home::new(), Home::new());
    one.import(&exact);
    one.import_csv(CSV);
    other.import_csv(CSV);
    other.import(&exact);
    assert_eq!(
        [one.counts(), other.counts()],
        [(); 2].map(|()| json!([["Sheet", 3]]))
    );
}

#[test]
fn a_csv_of_several_sessions_is_read_back() {
    let (home, other) = (Home::new(), Home::new());
    home.import(&every_kind_of_solve());
    let output = home.run(&["export", "--format", "csv"], "");
    assert!(output.stderr.starts_with(b"warning: csTimer would read"));
    let csv = success(output);
    assert!(
        csv.starts_with("No.;Time;Comment;Scramble;Date;P.1;P.2;P.3;Session;Session id;Event\n")
    );
    success(other.run(&["import", "-"], csv.clone()));
    assert_eq!(other.times(&["export", "--format", "csv"]), csv);
    assert_eq!(
        other.json(&["export"])["session1"][0],
        every_kind_of_solve()["session1"][0]
    );
}

#[test]
fn a_solve_of_the_hour_that_comes_twice_is_not_doubled() {
    // 02:30 in central Europe, before and after the clocks went back.
    for date in [1_698_539_400, 1_698_543_000] {
        let home = Home::new();
        home.import(&export(&[(
            "Sheet",
            vec![json!([[0, 12_340], "R", "", date])],
        )]));
        let csv = home.times(&["export", "--format", "csv"]);
        assert!(csv.contains("2023-10-29 02:30:00"));
        assert_eq!(
            home.import_csv(csv),
            "Added 0 solves; skipped 1 already known.\n"
        );
    }
}

#[test]
fn our_csv_is_known_again_in_another_zone_and_without_its_seconds() {
    let home = Home::new();
    home.import(&every_kind_of_solve());
    for time in ["1234", "1350"] {
        home.times(&["add", time, "--session", "No scrambles"]);
    }
    let csv = home.times(&["export", "--format", "csv"]);
    let without_seconds = csv.split(';').map(|cell| match cell.len() {
        19 if cell.starts_with("20") => &cell[..16],
        _ => cell,
    });
    let without_seconds = Vec::from_iter(without_seconds).join(";");
    assert_ne!(without_seconds, csv);
    for (file, zone) in [(&csv, "KST-9"), (&without_seconds, "NPT-5:45")] {
        let mut import = assert_cmd::Command::from_std(home.0.command(&["times", "import", "-"]));
        let output = import.env("TZ", zone).write_stdin(&**file).output();
        assert_eq!(
            success(output.unwrap()),
            "Added 0 solves; skipped 10 already known.\n"
        );
    }
}

#[test]
fn a_time_without_a_scramble_that_happens_to_come_again_is_new() {
    let home = Home::new();
    home.import_csv("Time,Date\n12.34,2026-01-31 18:00:00\n");
    let later = "Time,Date\n12.34,2026-01-31 19:00:00\n13.00,2026-01-31 19:01:00\n";
    assert_eq!(home.import_csv(later), "Added 2 solves.\n");
}

#[test]
fn columns_of_penalties_and_puzzles_count_and_others_are_named() {
    let home = Home::new();
    let file = "Puzzle,Time,Penalty,Date,Mood\n3x3,9.00,DNF,1700000001,\n3x3,15.00,+2,1700000002,ok\n\
                3x3,18.50+,+2,1700000003,\n2x2,4.00,,1700000004,\n";
    let output = home.run(&["import", "-", "--session", "Web"], file);
    let warnings = String::from_utf8_lossy(&output.stderr);
    assert!(warnings.contains("+2 was added") && warnings.contains("not read: Mood"));
    assert_eq!(
        home.counts(),
        json!([["Web (3x3x3)", 3], ["Web (2x2x2)", 1]])
    );
    let solves = &home.json(&["export"])["session1"];
    let expected = json!([[-1, 9000], [2000, 15_000], [2000, 16_500]]);
    assert_eq!(json!([0, 1, 2].map(|at| &solves[at][0])), expected);
}

#[test]
fn a_puzzle_and_an_event_are_read_together() {
    let home = Home::new();
    let file = "Puzzle,Event,Time,Date\n4x4,Blindfolded,5:00.00,1700000001\n4x4,4BLD,6:00.00,1700000002\n\
                4x4,Seoul Open,50.00,1700000003\n";
    home.run(&["import", "-", "--session", "Web"], file);
    assert_eq!(
        home.counts(),
        json!([["Web (4x4x4 Blindfolded)", 2], ["Web (4x4x4)", 1]])
    );
}

#[test]
fn a_dash_is_no_scramble_and_a_renamed_session_is_known_in_another_zone() {
    let home = Home::new();
    let file = |hour| {
        format!(
            "Time,Date,Scramble\n12.34,2026-01-31 {hour}:00:07,-\n13.00,2026-01-31 {hour}:01:09,-\n"
        )
    };
    home.run(&["import", "-", "--session", "One"], file(10));
    home.run(&["import", "-", "--session", "Two"], file(19));
    assert_eq!(home.counts(), json!([["One", 2]]));
    assert_eq!(
        home.import_csv("Time,Date,Scramble\n12.34,2026-03-01 10:02:00,-\n"),
        "Added 1 solve and 1 session.\n"
    );
}

#[test]
fn a_cell_that_leaves_the_result_in_doubt_is_refused() {
    for (column, rows, message) in [
        (
            "Flag",
            ["9.00,", "8.00,DNF"],
            "the column \"Flag\" holds DNF",
        ),
        (
            "Penalty",
            ["9.00,0", "8.00,2"],
            "the penalty 2 is a +2 in some",
        ),
        ("Penalty", ["9.00,OK", "8.00,pop"], "\"pop\" in the column"),
        ("Comment", ["12.50,", "1234,"], "the time 1234 may be"),
    ] {
        let file = format!(
            "Time,{column},Date\n{},1700000001\n{},1700000002\n",
            rows[0], rows[1]
        );
        let error = failure(Home::new().run(&["import", "-", "--session=A"], file), 1);
        assert!(error.contains(&format!("line 3: {message}")), "{error}");
    }
}
