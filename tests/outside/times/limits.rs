//! Files that would take more memory than an import may use.

use super::*;

/// On Linux the import may use 1 GB of address space, as on a shared server.
fn import_with_little_memory(home: &Home, file: String) -> Output {
    let arguments = ["times", "import", "-", "--session", "A"];
    let mut command = home.0.command(&arguments);
    if cfg!(target_os = "linux") {
        command = std::process::Command::new("sh");
        command.args([
            "-c",
            r#"ulimit -v 1000000; exec "$@""#,
            "sh",
            crate::common::PROGRAM,
        ]);
        home.0.isolate(command.args(arguments));
    }
    assert_cmd::Command::from_std(command)
        .write_stdin(file)
        .output()
        .unwrap()
}

#[test]
fn a_file_over_a_limit_is_refused_with_the_place_and_the_limit() {
    let with_phases = |count| {
        format!(
            r#"{{"session1": [[[0, 9{}], "", "", 1]]}}"#,
            ",1".repeat(count)
        )
    };
    let row = |rest: &str| format!("Time,Date,Session\n1.00,2026-01-31 18:05:09,{rest}");
    let session = |number| format!("1.00,1700000000,{number}\n");
    let cases: [(&dyn Fn() -> String, &str); 8] = [
        (
            &|| row(&",".repeat(50_000_000)),
            "line 2: the row is over the limit of 4 MB",
        ),
        (
            &|| row(&format!("\"{}", "a,a,a,a,a,\n".repeat(500_000))),
            "the row is over the limit of 4 MB",
        ),
        (
            &|| row(&"a".repeat(1001)),
            "line 2: the session's name is over the limit of 1,000 bytes",
        ),
        (
            &|| row("A\n") + &String::from_iter((0..100_000).map(session)),
            "over the limit of 100,000 sessions",
        ),
        (
            &|| with_phases(20_000_000),
            "solve 1: this is over the limit of 500,000 JSON values",
        ),
        (
            &|| with_phases(1000),
            "solve 1: the solve is over the limit of 1,000 phases",
        ),
        (
            &|| export(&[("A", vec![json!([[0, 1], "", "a".repeat(4_000_001)])])]).to_string(),
            "solve 1: the solve is over the limit of 4 MB",
        ),
        (
            &|| format!(r#"{{"properties": [{}0]}}"#, "[[[[0]]]],".repeat(1_000_000)),
            "properties: this is over the limit of 500,000 JSON values",
        ),
    ];
    let home = Home::new();
    for (file, message) in cases {
        let error = failure(import_with_little_memory(&home, file()), 1);
        assert!(error.contains(message) && home.is_empty(), "{error}");
    }
}

#[test]
fn the_limit_on_a_row_is_not_one_on_the_empty_rows_of_a_spreadsheet() {
    let file = CSV.to_owned() + &";;;;;;\n".repeat(1_000_000);
    let report = success(import_with_little_memory(&Home::new(), file));
    assert_eq!(report, "Added 3 solves and 1 session.\n");
}
