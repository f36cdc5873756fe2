//! The solver beside the `min2phase` crate, on one thread: `cargo bench --bench solver`.
//!
//! Words after `--` pick rows, as in `cargo bench --bench solver -- mean`.

use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, hint};

use cubeterm::notation;
use cubeterm::puzzle::{Cube, Move, Puzzle};
use cubeterm::solve::{Options, Scrambler, solve};

const STATES: usize = 1000;
const PROCESSES: usize = 25;
const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

/// Makes this program a new process that solves one cube with the crate.
const AS_PEER: &str = "--as-peer";

/// Our time and the crate's.
type Times = [Duration; 2];

fn main() -> ExitCode {
    let words: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    if let [flag, facelets] = &words[..]
        && flag == AS_PEER
    {
        println!("{}", min2phase::solve(facelets, 21));
        return ExitCode::SUCCESS;
    }

    let mut scrambler = Scrambler::new(1);
    let cubes = [(); STATES].map(|()| Cube::SOLVED.after(scrambler.cube()));
    let superflip = [Cube::SOLVED.after(read(SUPERFLIP))];
    // Both have their tables ready before anything is timed.
    mean(&cubes[..50], 21);

    let rows: [(&str, f64, &dyn Fn() -> Times); 4] = [
        ("mean at 21 moves", 2.0, &|| mean(&cubes, 21)),
        ("mean at 20 moves", 2.0, &|| mean(&cubes, 20)),
        ("superflip in 20", 20.0, &|| mean(&superflip, 20)),
        ("new process", 1.0, &|| new_process(&cubes[..PROCESSES])),
    ];
    println!("{:18}{:>14}{:>14}  speed", "", "cubeterm", "min2phase");
    let mut status = ExitCode::SUCCESS;
    for (name, target, measure) in rows {
        if !words.is_empty() && !words.iter().any(|word| name.contains(word)) {
            continue;
        }
        let [ours, theirs] = measure().map(|time| time.as_secs_f64() * 1e3);
        let ratio = theirs / ours;
        let verdict = if ratio >= target { "met" } else { "MISSED" };
        println!("{name:18}{ours:11.3} ms{theirs:11.3} ms  {ratio:.1}x ({target}x {verdict})");
        if ratio < target {
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn read(moves: &str) -> Vec<Move> {
    notation::read::<Cube>(moves).unwrap().moves().to_vec()
}

/// The two take turns, a hundred cubes at a time, so that a busy machine slows both alike.
fn mean(cubes: &[Cube], limit: u8) -> Times {
    let options = Options::default()
        .max_moves(limit.into())
        .time(Duration::MAX)
        .shortest_within(0);
    let ours = |cube: &Cube| notation::write(&solve(cube, &options).unwrap());
    let theirs = |cube: &Cube| min2phase::solve(&cube.facelets(), limit);
    let solvers: [&dyn Fn(&Cube) -> String; 2] = [&ours, &theirs];

    let mut totals = Times::default();
    for cubes in cubes.chunks(100) {
        for (total, solver) in totals.iter_mut().zip(solvers) {
            let start = Instant::now();
            let solutions: Vec<String> = hint::black_box(cubes).iter().map(solver).collect();
            *total += start.elapsed();
            for (cube, solution) in cubes.iter().zip(solutions) {
                let moves = read(&solution);
                assert!(moves.len() <= limit.into() && cube.after(moves).is_solved());
            }
        }
    }
    totals.map(|total| total / cubes.len() as u32)
}

/// The median time from starting a process to its exit, for one cube each.
fn new_process(cubes: &[Cube]) -> Times {
    let programs = [
        (env!("CARGO_BIN_EXE_cubeterm").into(), "solve"),
        (env::current_exe().unwrap(), AS_PEER),
    ];
    programs.map(|(program, word)| {
        let time = |cube: &Cube| {
            let mut command = Command::new(&program);
            command.args([word, &cube.facelets()]).stdout(Stdio::null());
            let start = Instant::now();
            assert!(command.status().unwrap().success());
            start.elapsed()
        };
        let mut times: Vec<Duration> = cubes.iter().map(time).collect();
        times.sort();
        times[times.len() / 2]
    })
}
