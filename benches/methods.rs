//! Crosses, reviews, a session's report, drills and the lesson in CFOP: `cargo bench --bench methods`.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use cubeterm::internal::{method, tutor};
use cubeterm::puzzle::{Amount, Cube, Move, Puzzle, PuzzleMove};
use cubeterm::solve::Scrambler;

const CUBES: usize = 1000;
const DRILLS: usize = 60;
const SESSION: usize = 10_000;

/// The mean and the worst milliseconds. The best of three leaves out the first use of a table, and
/// the moments when another process had the core.
fn timed<T, U>(items: &[T], work: impl Fn(&T) -> U) -> [f64; 2] {
    let time = |item: &T| {
        let once = |()| {
            let start = Instant::now();
            black_box(work(item));
            start.elapsed().as_secs_f64() * 1e3
        };
        [(); 3].map(once).into_iter().fold(f64::MAX, f64::min)
    };
    let times: Vec<f64> = items.iter().map(time).collect();
    [
        times.iter().sum::<f64>() / times.len() as f64,
        times.into_iter().fold(0.0, f64::max),
    ]
}

fn main() -> ExitCode {
    let mut scrambler = Scrambler::new(1);
    let solve = |()| {
        let cube = Cube::SOLVED.after(scrambler.cube());
        let moves = tutor::plan_cfop(&cube).expect("moves made this cube");
        assert!(cube.after(moves.iter().copied()).is_solved());
        let times = (0..moves.len() as u32)
            .map(|at| at * 150 + at / 7 * 600)
            .collect();
        (cube, moves, times)
    };
    let solves: Vec<(Cube, Vec<Move>, Vec<u32>)> = [(); CUBES].map(solve).into();
    let turns = solves
        .iter()
        .flat_map(|it| &it.1)
        .filter(|mv| !mv.is_rotation())
        .count();

    let after_hold = solves
        .iter()
        .flat_map(|it| it.1.iter().skip_while(|mv| mv.is_rotation()));
    let quarters: usize = (after_hold.filter(|mv| mv.is_rotation()))
        .map(|mv| 1 + usize::from(mv.amount() == Amount::Half))
        .sum();

    let cross = timed(&solves, |it| method::shortest_cross(&it.0));
    let xcross = timed(&solves, |it| method::shortest_xcross(&it.0));
    let review = timed(&solves, |it| method::review_with_advice(it.0, &it.1, &it.2));
    let report = timed(&[()], |()| {
        let session = solves.iter().cycle().take(SESSION);
        let reported = method::report(session.map(|it| (it.0, &it.1[..], &it.2[..])));
        assert!(reported * 10 > SESSION * 9);
    });
    let rows = [
        (
            "lesson in CFOP, mean turns",
            turns as f64 / CUBES as f64,
            60.0,
        ),
        (
            "its quarter rotations, mean",
            quarters as f64 / CUBES as f64,
            2.0,
        ),
        ("shortest cross, mean, ms", cross[0], 1.0),
        ("shortest cross, worst, ms", cross[1], 1.0),
        ("x-cross, mean, ms", xcross[0], 50.0),
        ("x-cross, worst, ms", xcross[1], 50.0),
        ("review and advice, mean, ms", review[0], 20.0),
        ("review and advice, worst, ms", review[1], 20.0),
        ("report from 10,000 solves, ms", report[0], 2000.0),
    ];
    let mut rows = Vec::from(rows.map(|(name, figure, most)| (name.to_owned(), figure, most)));
    // The drills are seeded, so three copies make the same ones.
    let copies = method::drills()
        .into_iter()
        .zip(method::drills())
        .zip(method::drills());
    for (((name, one), (_, two)), (_, three)) in copies {
        let mut copies = [one, two, three];
        let mut time = || {
            copies.each_mut().map(|next| {
                let start = Instant::now();
                (next(), start.elapsed().as_secs_f64() * 1e3)
            })
        };
        // The first drill also builds its tables.
        let [(_, first), ..] = time();
        let best = |[one, two, three]: [(usize, f64); 3]| (one.0, one.1.min(two.1).min(three.1));
        let (lengths, times): (Vec<usize>, Vec<f64>) = (0..DRILLS).map(|_| best(time())).unzip();
        let length = lengths.iter().sum::<usize>() as f64 / DRILLS as f64;
        let label = format!("{name}: {length:.1} moves, first {first:.0} ms, worst ms");
        rows.push((label, times.into_iter().fold(0.0, f64::max), 50.0));
    }
    for (name, figure, most) in &rows {
        println!(
            "{name:58}{figure:10.3}  at most {most:<5} {}",
            if figure <= most { "met" } else { "MISSED" }
        );
    }
    if rows.iter().all(|row| row.1 <= row.2) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
