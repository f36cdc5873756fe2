//! How long a new process takes to solve each puzzle that is no cube: `cargo bench --bench puzzles`.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

const POSITIONS: usize = 40;

/// Each puzzle with the milliseconds that its slowest position may take.
const TARGETS: [(&str, f64); 5] = [
    ("pyram", 100.0),
    ("skewb", 100.0),
    ("sq1", 300.0),
    ("clock", 100.0),
    ("minx", 3000.0),
];

/// The Megaminx's targets: the mean moves and milliseconds, the set-up's, and its megabytes.
const MEGAMINX: [f64; 4] = [85.0, 700.0, 3000.0, 150.0];

fn tables() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables")
}

/// The output of a new process, and its milliseconds.
fn run(arguments: &[&str]) -> (String, f64) {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_cubeterm"))
        .args(arguments)
        .env("CUBETERM_TABLES", tables())
        .output()
        .unwrap();
    let ms = start.elapsed().as_secs_f64() * 1e3;
    assert!(output.status.success(), "{arguments:?}");
    (String::from_utf8(output.stdout).unwrap(), ms)
}

/// Builds the tables and solves the scrambles on one thread, in one process. Gives the milliseconds
/// to the first answer, the mean for each later one, and the peak megabytes where Linux says them.
fn batch(scrambles: &str) -> [f64; 3] {
    let start = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_cubeterm"))
        .args(["solve", "--puzzle", "minx", "--batch", "--threads", "1"])
        .env("CUBETERM_TABLES", tables())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let times = Vec::from_iter(scrambles.lines().map(|scramble| {
        writeln!(child.stdin.as_ref().unwrap(), "{scramble}").unwrap();
        assert!(!answers.next().unwrap().unwrap().starts_with("error"));
        start.elapsed().as_secs_f64() * 1e3
    }));
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    });
    assert!(child.wait().unwrap().success());
    let later = (times[times.len() - 1] - times[0]) / (times.len() - 1) as f64;
    [times[0], later, peak.unwrap_or(0.0) / 1e3]
}

fn main() -> ExitCode {
    let count = POSITIONS.to_string();
    let scrambles = |puzzle| run(&["scramble", "--puzzle", puzzle, "--seed", "1", "-n", &count]).0;
    run(&["tables", "clear"]);
    let (_, set_up) = run(&["tables", "build"]);
    run(&["tables", "clear"]);
    let [first, later, megabytes] = batch(&scrambles("minx"));
    println!(
        "Megaminx: tables {set_up:.0} ms, first solution with them {first:.0} ms, each later {later:.0} ms, peak {megabytes:.0} MB"
    );
    let [most_moves, longest_mean, longest_set_up, most_megabytes] = MEGAMINX;
    let mut is_met =
        set_up <= longest_set_up && later <= longest_mean && megabytes <= most_megabytes;
    println!("puzzle  mean ms  worst ms  target ms  mean moves");
    for (puzzle, target) in TARGETS {
        let scrambles = scrambles(puzzle);
        let (mut total, mut worst, mut moves) = (0.0, 0.0_f64, 0);
        for scramble in scrambles.lines() {
            let [(solution, first), (_, second)] =
                [(); 2].map(|()| run(&["solve", "--puzzle", puzzle, scramble]));
            let (report, _) = run(&[
                "show", "--puzzle", puzzle, "--format", "json", scramble, &solution,
            ]);
            assert!(report.contains("\"solved\":true"), "{scramble}");
            total += first.min(second);
            worst = worst.max(first.min(second));
            moves += solution.split_whitespace().count();
        }
        let (mean, moves) = (total / POSITIONS as f64, moves as f64 / POSITIONS as f64);
        println!("{puzzle:6} {mean:8.1} {worst:9.1} {target:10.0} {moves:11.1}");
        is_met &= worst < target && moves <= most_moves && mean <= longest_mean;
    }
    if is_met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
