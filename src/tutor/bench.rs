//! What the benchmarks need.

use std::time::{Duration, Instant};

use super::{Course, plan_lesson, practice};
use crate::method::Library;
use crate::puzzle::{Cube, Hold, Move, Position, count_turns};
use crate::solve::rng::SeededRng;

/// The moves of the lesson in CFOP for `cube`, unless the cube is impossible.
pub fn plan_cfop(cube: &Cube) -> Option<Vec<Move>> {
    let lesson = super::plan_cfop(cube, Hold::default(), Library::built_in());
    Some(lesson.ok()?.moves().collect())
}

/// The turns of a random lesson and the time that planning it took, if it solves its puzzle.
pub type Outcome = Option<(usize, Duration)>;

/// The name of each course, with any number of its lessons.
pub fn courses(seed: u64) -> impl Iterator<Item = (String, impl Iterator<Item = Outcome>)> {
    let all = Course::ALL.iter();
    all.map(move |&course| (course.name(), lessons(course, seed)))
}

fn lessons(course: Course, seed: u64) -> impl Iterator<Item = Outcome> {
    let mut rng = SeededRng::new(seed);
    std::iter::repeat_with(move || {
        let position = practice::random_position(course.puzzle(), &mut rng);
        let start = Instant::now();
        let lesson = plan_lesson(course, &position, Hold::default(), Library::built_in()).ok()?;
        let (time, end) = (start.elapsed(), position.after(lesson.moves()));
        end.is_solved().then(|| (count_turns(lesson.moves()), time))
    })
}
