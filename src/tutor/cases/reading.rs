//! How far a puzzle has come in a course, whichever way it is held.

use super::book::{Book, StageLesson, Views};
use super::pattern::colors_of;
use crate::engine::{Placement, Rotation, Stage};
use crate::puzzle::Face;

/// One way to see a position: with some names for its colours, and rotated to be upright.
#[derive(Clone)]
pub struct Reading {
    /// From each sticker as the course names it to the same sticker as the position does.
    pub frame: Placement,
    /// From the way that it is held to upright.
    pub rotation: Placement,
    pub upright: Placement,
    pub progress: Progress,
    /// The only views in which the earlier stages come back, while an algorithm has them mixed.
    pub mixed_views: Option<Vec<Placement>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    pub stages: usize,
    pub pieces: usize,
    pub measure: usize,
}

impl Book {
    /// The stage that comes after so much, unless that is all.
    pub fn stage_after(&self, progress: Progress) -> Option<Stage> {
        self.method.stages().nth(progress.stages)
    }

    pub fn progress(&self, upright: &Placement) -> Progress {
        let next = self.method.next_stage(upright);
        let measured = next.and_then(|stage| {
            let (measure, size) = (self.lesson(stage)?.measure?, self.model.puzzle.size()?);
            let target = stage.added().shown.first();
            let target = target.map_or(Face::U, |&sticker| size.face_of(sticker));
            Some(measure.of(size, &colors_of(self.model, upright), target))
        });
        let choices = next.map_or(&[][..], Stage::choices).iter();
        Progress {
            stages: next.map_or(self.method.stages().len(), |stage| stage.number() - 1),
            pieces: match measured {
                Some(_) => 0,
                None => choices.filter(|choice| choice.holds(upright)).count(),
            },
            measure: measured.unwrap_or(0),
        }
    }

    /// Those in which the puzzle has come furthest, and of them those that need least rotating.
    /// `colors` gives the course's names to the colours of `placement`.
    pub fn readings(&self, placement: &Placement, colors: &Placement) -> Vec<Reading> {
        let mut readings = Vec::new();
        for frame in &self.frames {
            let frame = frame.then(colors);
            let named = frame.then(placement);
            for rotation in self.model.rotations() {
                let upright = named.then(&rotation.placement);
                if self.anchor.holds(&upright) {
                    readings.push(self.unmixed(Reading {
                        frame: frame.clone(),
                        rotation: rotation.placement.clone(),
                        progress: self.progress(&upright),
                        mixed_views: None,
                        upright,
                    }));
                }
            }
        }
        let furthest = readings.iter().map(|reading| reading.progress).max();
        readings.retain(|reading| Some(reading.progress) == furthest);
        let rotations = |reading: &Reading| {
            let lesson = self.lesson(self.stage_after(reading.progress)?)?;
            let views = self.views(&lesson.views, reading).into_iter();
            let counts = views.map(|view| self.rotation_to(&view, reading).moves.len());
            counts.min()
        };
        if readings.len() > 1 {
            let counts = Vec::from_iter(readings.iter().map(rotations));
            let (fewest, mut counts) = (counts.iter().min().copied(), counts.into_iter());
            readings.retain(|_| counts.next() == fewest);
        }
        readings
    }

    pub fn views(&self, views: &Views, reading: &Reading) -> Vec<Placement> {
        match (&reading.mixed_views, views) {
            (Some(views), _) | (None, Views::Among(views)) => views.clone(),
            (None, Views::AsItIs) => vec![reading.rotation.inverse()],
            (None, Views::Aside) => {
                let lesson = self
                    .stage_after(reading.progress)
                    .and_then(|stage| self.lesson(stage));
                let own = lesson.map(|lesson| self.views(&lesson.views, reading));
                let all = self
                    .model
                    .rotations()
                    .iter()
                    .map(|view| view.placement.clone());
                all.filter(|view| !own.iter().flatten().any(|own| own == view))
                    .collect()
            }
        }
    }

    /// What takes the puzzle from the way that it is held to `view`.
    pub fn rotation_to(&self, view: &Placement, reading: &Reading) -> &'static Rotation {
        let (wanted, rotations) = (reading.rotation.then(view), self.model.rotations());
        let found = rotations.iter().find(|other| other.placement == wanted);
        found.unwrap_or(&rotations[0])
    }

    /// Puts the reading in the last stage, if only that stage's algorithm has mixed the others.
    fn unmixed(&self, mut reading: Reading) -> Reading {
        let last = self.method.stages().next_back();
        let lesson = last.and_then(|stage| self.lesson(stage));
        let (
            Some(StageLesson {
                unmixings, views, ..
            }),
            Some(before),
        ) = (lesson, last.and_then(Stage::previous))
        else {
            return reading;
        };
        if unmixings.is_empty() || reading.progress.stages > before.number() {
            return reading;
        }
        let mut views = self.views(views, &reading);
        views.retain(|view| {
            let (held, back) = (reading.upright.then(view), view.inverse());
            let mut ways = unmixings.iter();
            ways.any(|way| before.is_done(&held.then(&way.placement).then(&back)))
        });
        if !views.is_empty() {
            (reading.progress.stages, reading.mixed_views) = (before.number(), Some(views));
        }
        reading
    }
}
