//! Courses that are data: each stage is a list of cases, and a step makes the first that applies.
//!
//! The page of a stage shows the same list, so whoever has the pages has all that the tutor knows.

mod book;
mod carry;
mod choice;
mod measure;
mod page;
mod pattern;
mod reading;
mod step;
#[cfg(test)]
mod tests;
mod way;

use super::LessonStep;
use crate::engine::{Placement, Stage};
use crate::puzzle::{AnyPuzzle, Color, Hold, StickerColor};
pub use book::Book;
use choice::Chooser;
pub use reading::Reading;

impl Book {
    /// From each sticker as the course names it to the same one of a puzzle in `hold`. On a cube
    /// the course has white on the bottom and red in front. Other puzzles have only one hold.
    pub fn naming(&self, hold: Hold) -> &'static Placement {
        let rotations = self.model.rotations();
        let colors = AnyPuzzle::solved(self.model.puzzle).colors(hold);
        let merit = |naming: &Placement| {
            let color_on = |letter: char| {
                let is_on_face =
                    |&at: &usize| Some(self.model.face_of(at)) == self.model.face_named(letter);
                (0..colors.len())
                    .find(is_on_face)
                    .map(|at| colors[naming.place_of(at)])
            };
            [('D', Color::White), ('F', Color::Red)]
                .map(|(face, color)| color_on(face) == Some(StickerColor::Cube(color)))
        };
        let namings = rotations.iter().map(|rotation| &rotation.placement);
        let on_cube = namings.filter(|_| self.model.puzzle.size().is_some());
        (on_cube.max_by_key(|naming| merit(naming))).unwrap_or(&rotations[0].placement)
    }

    /// The ways to see `position` in which it has come furthest.
    pub fn read_position(&self, position: &AnyPuzzle, hold: Hold) -> Vec<Reading> {
        let placement = Placement::of(position);
        placement.map_or_else(Vec::new, |placement| {
            self.readings(&placement, self.naming(hold))
        })
    }

    /// The first case of `stage` that applies, as a step.
    pub fn step(
        &self,
        stage: Stage,
        readings: &[Reading],
        position: &AnyPuzzle,
        hold: Hold,
    ) -> Option<LessonStep> {
        let (book, lesson) = (self, self.lesson(stage)?);
        let chooser = Chooser {
            book,
            stage,
            lesson,
        };
        Some(chooser.step(&chooser.choose(readings)?, position, hold))
    }
}
