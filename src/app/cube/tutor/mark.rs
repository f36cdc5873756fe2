//! Where a lesson began, from which its steps can be planned again.

use std::path::Path;
use std::time::Duration;

use crate::language::tr;
use crate::method::files;
use crate::notation;
use crate::puzzle::{Cube, Hold, Move, Position, invert};
use crate::solve::{self, Impossible, Options};
use crate::tutor::{self, Course, LessonStep, Part, Stage, grip_in_words};

/// A cube further than this from the lesson's has not slipped, and gets a lesson of its own.
const LONGEST_REPAIR: usize = 10;
const REPAIR_SEARCH: Duration = Duration::from_secs(2);

/// All that is needed to plan the same lesson again.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct LessonMark {
    /// The history's cursor when the lesson was planned, or taken up again after a slip.
    pub began_at: usize,
    pub is_cfop: bool,
    /// The number of the one stage that is being practised.
    pub practised: Option<usize>,
    /// Whether reaching that stage's goal counts as a pass, as it does once and without help.
    pub can_pass: bool,
    /// Moves that come first, to take back a slip on a real cube.
    pub repair: String,
    /// After a slip, the facelets from which the steps were first planned.
    pub origin: Option<String>,
    /// After a slip, how many of their moves had been made.
    pub made_before: usize,
    /// While colours are being corrected, how many have been made by now.
    pub made_now: usize,
}

/// The steps of a lesson, and the one that takes back a slip before the lesson goes on.
pub struct Steps {
    pub lesson: Vec<LessonStep>,
    pub repair: Option<LessonStep>,
}

impl LessonMark {
    pub const fn course(&self) -> Course {
        if self.is_cfop {
            Course::Cfop
        } else {
            Course::Beginner
        }
    }

    pub fn practised(&self) -> Option<Stage> {
        self.course()
            .method()
            .stages()
            .nth(self.practised?.checked_sub(1)?)
    }

    fn repair_moves(&self) -> Vec<Move> {
        notation::read::<Cube>(&self.repair).map_or_else(|_| Vec::new(), |it| it.moves().to_vec())
    }

    /// The position before the first step. `start` is the one at `began_at`.
    fn origin(&self, start: &Cube) -> Cube {
        let saved = self
            .origin
            .as_ref()
            .and_then(|it| start.with_exact_facelets(it));
        saved.unwrap_or_else(|| start.after(self.repair_moves()))
    }

    /// CFOP uses the user's own algorithms in `folder`.
    pub fn plan(
        &self,
        start: &Cube,
        hold: Hold,
        folder: Option<&Path>,
    ) -> Result<Steps, Impossible> {
        let library = files::load_quietly(folder.filter(|_| self.is_cfop));
        let lesson = tutor::plan_course(self.course(), &self.origin(start), hold, &library)?.steps;
        let stages = lesson
            .iter()
            .flat_map(|step| step.moves().map(|_| step.stage));
        let stage = { stages }.nth(self.made_before);
        let stage = stage.or_else(|| self.course().method().stages().next_back());
        let repair = Some(self.repair_moves())
            .filter(|moves| !moves.is_empty())
            .zip(stage);
        Ok(Steps {
            repair: repair
                .map(|(moves, stage)| repair_step(moves, stage, &grip_in_words(start, hold))),
            lesson,
        })
    }

    /// The same lesson, taken up where it was interrupted, if `actual` is only a few turns from there.
    pub fn after_slip(&self, start: &Cube, steps: &Steps, actual: &Cube) -> Option<Self> {
        let made = steps
            .lesson
            .iter()
            .flat_map(LessonStep::moves)
            .take(self.made_now);
        let origin = self.origin(start);
        Some(Self {
            repair: notation::write(&repair(actual, &origin.after(made))?),
            origin: Some(origin.facelets()),
            made_before: self.made_now,
            can_pass: false,
            ..self.clone()
        })
    }
}

fn repair_step(moves: Vec<Move>, stage: Stage, grip: &str) -> LessonStep {
    LessonStep {
        stage,
        title: tr!("Undo the slip"),
        text: tr!(
            "Your cube is only a few turns away from the lesson. Hold it with {grip} again, and \
             make {moves}. The lesson then goes on from the move where you stopped.",
            grip,
            moves = notation::write(&moves)
        ),
        parts: vec![Part {
            name: tr!("undo the slip"),
            moves,
        }],
        piece: Vec::new(),
        destination: Vec::new(),
    }
}

/// The fewest face turns from `actual` to `expected`, which is held alike, if they are few.
fn repair(actual: &Cube, expected: &Cube) -> Option<Vec<Move>> {
    let solution = |cube: &Cube| solve::solve(cube, &Options::default().shortest_within(0)).ok();
    // What separates the two is a position like any other.
    let difference = Cube::default()
        .after(solution(expected)?)
        .after(invert(&solution(actual)?));
    let moves = solve::solve(
        &difference,
        &Options::default()
            .max_moves(LONGEST_REPAIR)
            .time(REPAIR_SEARCH),
    )
    .ok()?;
    (actual.after(moves.iter().copied()) == *expected).then_some(moves)
}
