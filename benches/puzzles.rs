//! How long a new process takes to solve each puzzle that is no cube: `cargo bench --bench puzzles`.

use std::process::{Command, ExitCode};
use std::time::Instant;

const POSITIONS: usize = 40;

/// Each puzzle with the milliseconds that its slowest position may take.
const TARGETS: [(&str, f64); 4] = [
    ("pyram", 100.0),
    ("skewb", 100.0),
    ("sq1", 300.0),
    ("clock", 100.0),
];

/// The output of a new process, and its milliseconds.
fn run(arguments: &[&str]) -> (String, f64) {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_cubeterm"))
        .args(arguments)
        .output()
        .unwrap();
    let ms = start.elapsed().as_secs_f64() * 1e3;
    assert!(output.status.success(), "{arguments:?}");
    (String::from_utf8(output.stdout).unwrap(), ms)
}

fn main() -> ExitCode {
    let mut is_met = true;
    println!("puzzle  mean ms  worst ms  target ms  mean moves");
    for (puzzle, target) in TARGETS {
        let count = POSITIONS.to_string();
        let (scrambles, _) = run(&["scramble", "--puzzle", puzzle, "--seed", "1", "-n", &count]);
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
        is_met &= worst < target;
    }
    if is_met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
