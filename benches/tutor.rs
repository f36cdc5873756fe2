//! The length of each course's lessons, and the time that planning one takes.

use std::time::Duration;

use cubeterm::internal::tutor::courses;

const LESSONS: usize = 1000;

/// The most turns that a course's lessons may take on average.
fn target(course: &str) -> usize {
    match course {
        "Beginner" => 175,
        "Two-look" => 100,
        "Roux" => 90,
        "2x2x2" => 75,
        "4x4x4" => 300,
        "5x5x5" => 450,
        "Pyraminx" => 40,
        "Megaminx" => 520,
        _ => 60,
    }
}

fn main() {
    println!("{LESSONS} random lessons of each course, all solved. Planning may take 500 ms.");
    println!("course      mean turns  target  worst   planning     worst");
    for (course, lessons) in courses(1) {
        let lessons = lessons.take(LESSONS);
        let solved = lessons.map(|lesson| lesson.expect("every lesson solves its puzzle"));
        let (turns, times): (Vec<usize>, Vec<Duration>) = solved.unzip();
        println!(
            "{:<12}{:>10.1}{:>8}{:>7}{:>11.2?}{:>10.2?}",
            course,
            turns.iter().sum::<usize>() as f64 / LESSONS as f64,
            target(&course),
            turns.iter().max().unwrap_or(&0),
            times.iter().sum::<Duration>() / LESSONS as u32,
            times.iter().max().unwrap_or(&Duration::ZERO),
        );
    }
}
