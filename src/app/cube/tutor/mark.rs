//! Where a lesson began, from which its steps can be planned again.

use std::path::Path;

use serde::{Deserialize, Deserializer};

use crate::language::tr;
use crate::method::files;
use crate::notation;
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, Position};
use crate::solve::Impossible;
use crate::tutor::{self, Course, LessonStep, Part, Stage, hold_in_words, practice, slips};

/// All that is needed to plan the same lesson again.
#[derive(Clone, Default, serde::Serialize, Deserialize)]
#[serde(default)]
pub struct LessonMark {
    /// The history's cursor when the lesson was planned, or taken up again after a slip.
    pub began_at: usize,
    #[serde(alias = "is_cfop", deserialize_with = "stored_course")]
    pub course: Course,
    /// The number of the one stage that is being practised.
    pub practised: Option<usize>,
    pub practice: Practice,
    /// Whether reaching that stage's goal counts as a pass, as it does once and without help.
    pub can_pass: bool,
    /// Moves that come first, to set a real puzzle up or to take back a slip on it.
    pub repair: String,
    /// After a slip, the facelets from which the steps were first planned.
    pub origin: Option<String>,
    /// After a slip, how many of their moves had been made.
    pub made_before: usize,
    /// While colours are being corrected, how many have been made by now.
    pub made_now: usize,
}

/// What a stage is practised on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Practice {
    #[default]
    Screen,
    /// A real puzzle, for which the tutor takes the learner's word.
    ByHand,
    SmartCube,
}

/// The steps of a lesson, and the one that comes before they begin or go on.
pub struct Steps {
    pub lesson: Vec<LessonStep>,
    pub repair: Option<LessonStep>,
    /// The stickers that a real puzzle must share with the screen's at the start, unless it is all.
    pub shared: Option<Vec<usize>>,
}

/// Stores of version 3 and before may say only whether the course is CFOP.
fn stored_course<'de, D: Deserializer<'de>>(from: D) -> Result<Course, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        IsCfop(bool),
        Named(Course),
    }
    Ok(match Stored::deserialize(from)? {
        Stored::IsCfop(true) => Course::Cfop,
        Stored::IsCfop(false) => Course::Beginner,
        Stored::Named(course) => course,
    })
}

impl LessonMark {
    pub fn practised(&self) -> Option<Stage> {
        let mut stages = self.course.method().stages();
        stages.nth(self.practised?.checked_sub(1)?)
    }

    /// Whether the moves that come first are a set-up.
    pub const fn has_set_up(&self) -> bool {
        !matches!(self.practice, Practice::Screen) && self.origin.is_none()
    }

    fn repair_moves(&self, start: &AnyPuzzle) -> Vec<AnyMove> {
        let moves = notation::read_for(start, &self.repair);
        moves.map_or_else(|_| Vec::new(), |moves| moves.moves().to_vec())
    }

    /// The position before the first step. `start` is the one at `began_at`.
    fn origin(&self, start: &AnyPuzzle) -> AnyPuzzle {
        let saved = self.origin.as_ref();
        let saved = saved.and_then(|facelets| start.with_exact_facelets(facelets));
        saved.unwrap_or_else(|| start.clone().after(self.repair_moves(start)))
    }

    /// CFOP uses the user's own algorithms in `folder`.
    pub fn plan(
        &self,
        start: &AnyPuzzle,
        hold: Hold,
        folder: Option<&Path>,
    ) -> Result<Steps, Impossible> {
        let library = files::load_quietly(folder.filter(|_| self.course == Course::Cfop));
        let lesson = tutor::plan_lesson(self.course, &self.origin(start), hold, &library)?.steps;
        let stages = lesson
            .iter()
            .flat_map(|step| step.moves().map(|_| step.stage));
        let stage = { stages }.nth(self.made_before);
        let stage = stage.or_else(|| self.course.method().stages().next_back());
        let by_hand = self
            .practised()
            .filter(|_| self.has_set_up() && self.practice == Practice::ByHand);
        let shared = by_hand.and_then(|stage| practice::stickers_that_matter(stage, start, hold));
        let repair = |(moves, stage): (Vec<AnyMove>, Stage)| {
            let (title, text) = match self.has_set_up() {
                true => (tr!("Set it up"), self.set_up_text(&moves, shared.is_some())),
                false => (
                    tr!("Undo the slip"),
                    repair_text(&moves, &hold_in_words(start, hold)),
                ),
            };
            LessonStep {
                parts: vec![Part {
                    name: String::new(),
                    moves,
                }],
                piece: Vec::new(),
                destination: Vec::new(),
                stage,
                title,
                text,
            }
        };
        let moves = Some(self.repair_moves(start)).filter(|moves| !moves.is_empty());
        Ok(Steps {
            repair: moves.zip(stage).map(repair),
            lesson,
            shared,
        })
    }

    fn set_up_text(&self, moves: &[AnyMove], has_free_stickers: bool) -> String {
        let start = match self.practice {
            Practice::ByHand if has_free_stickers => Some(tr!(
                "Start with this stage done, as it is on a solved puzzle or after your last try. \
                 Dark stickers do not matter."
            )),
            Practice::ByHand => Some(tr!("Start with a solved puzzle.")),
            Practice::Screen | Practice::SmartCube => None,
        };
        let slice = has_free_stickers && self.course == Course::Roux;
        let sentences = [
            start,
            Some(tr!("Hold it as you see it here.")),
            slice.then(|| tr!("Turn the slice until the centres match too.")),
            Some(tr!("Then make {moves}.", moves = notation::write(moves))),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    /// The same lesson, taken up where it was interrupted, if `actual` has only slipped from there.
    pub fn after_slip(&self, start: &AnyPuzzle, steps: &Steps, actual: &AnyPuzzle) -> Option<Self> {
        let made = steps.lesson.iter().flat_map(LessonStep::moves);
        let origin = self.origin(start);
        let repair = slips::repair(&origin, &Vec::from_iter(made.take(self.made_now)), actual)?;
        Some(Self {
            repair: notation::write(&repair.moves),
            origin: Some(origin.facelets()),
            made_before: repair.made,
            can_pass: self.can_pass && self.made_now == 0,
            ..self.clone()
        })
    }
}

fn repair_text(moves: &[AnyMove], grip: &str) -> String {
    tr!(
        "Your puzzle is only a few turns away from the lesson. Hold it with {grip}, and make \
         {moves}. The lesson then goes on from there.",
        grip,
        moves = notation::write(moves)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_that_a_release_stored_keeps_its_course() {
        for (stored, course) in [
            (r#"{"began_at":3,"is_cfop":true}"#, Course::Cfop),
            (r#"{"began_at":3,"is_cfop":false}"#, Course::Beginner),
            (r#"{"began_at":3}"#, Course::Beginner),
            (r#"{"began_at":3,"course":"two-look"}"#, Course::TwoLook),
        ] {
            let mark: LessonMark = serde_json::from_str(stored).unwrap();
            assert_eq!((mark.began_at, mark.course), (3, course));
        }
    }
}
