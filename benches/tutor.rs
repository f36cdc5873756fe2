//! The length of the tutor's lessons, and the time that planning takes.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cubeterm::internal::tutor::plan;
use cubeterm::puzzle::{Cube, Move, Puzzle, PuzzleMove};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

const CUBES: usize = 10_000;

fn main() {
    let all: Vec<Move> = Move::all().collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (mut turns, mut times, mut longest_step) = (Vec::new(), Vec::new(), 0);
    for _ in 0..CUBES {
        let cube = Cube::SOLVED.after((0..200).filter_map(|_| all.choose(&mut random).copied()));
        let steps = plan(&cube).expect("moves made this cube");
        // The best of three leaves out the moments when another process had the core.
        let time = |()| {
            let start = Instant::now();
            black_box(plan(&cube));
            start.elapsed()
        };
        times.extend([(); 3].map(time).into_iter().min());

        let moves = steps.concat();
        assert!(cube.after(moves.iter().copied()).is_solved());
        turns.push(moves.iter().filter(|mv| !mv.is_rotation()).count());
        longest_step = steps.iter().map(Vec::len).fold(longest_step, usize::max);
    }
    turns.sort_unstable();
    times.sort_unstable();

    let mean = turns.iter().sum::<usize>() as f64 / CUBES as f64;
    println!("{CUBES} random cubes, all solved");
    println!("mean turns       {mean:>8.1}  target 175");
    println!("worst turns      {:>8}  target 280", turns[CUBES - 1]);
    println!("longest step     {longest_step:>8}");
    let mean = times.iter().sum::<Duration>() / CUBES as u32;
    println!("planning, mean   {mean:>8.2?}  target 5ms");
    println!("planning, worst  {:>8.2?}  target 5ms", times[CUBES - 1]);
}
