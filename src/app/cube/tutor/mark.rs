//! Where a lesson began, from which its steps can be planned again.

use std::path::Path;
use std::time::Duration;

use crate::language::tr;
use crate::method::{Library, files};
use crate::notation;
use crate::puzzle::{Cube, Hold, Move, Puzzle, invert};
use crate::solve::{self, Impossible, Options};
use crate::tutor::{self, Course, LessonStep, Part, Stage};

/// A cube further than this from the lesson's has not slipped, and gets a lesson of its own.
const LONGEST_REPAIR: usize = 10;
const REPAIR_SEARCH: Duration = Duration::from_secs(2);

/// All that is needed to plan the same lesson again.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct LessonMark {
    /// The history's cursor when the lesson was planned.
    pub began_at: usize,
    pub is_cfop: bool,
    /// The number of the one stage that is being practised.
    pub practised: Option<usize>,
    /// Moves that come first, to take back a slip on a real cube.
    pub repair: String,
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
            .stages()
            .get(self.practised?.checked_sub(1)?)
            .copied()
    }

    /// The steps from `start`. CFOP uses the user's own algorithms in `folder`.
    pub fn plan(
        &self,
        start: &Cube,
        hold: Hold,
        folder: Option<&Path>,
    ) -> Result<Vec<LessonStep>, Impossible> {
        let repair = notation::read::<Cube>(&self.repair)
            .map(|it| it.moves().to_vec())
            .unwrap_or_default();
        let own = folder.filter(|_| self.is_cfop).map(|it| files::load(it).0);
        let library = own.as_ref().unwrap_or_else(|| Library::built_in());
        let repaired = start.after(repair.iter().copied());
        let mut steps = tutor::plan_course(self.course(), &repaired, hold, library)?.steps;
        if !repair.is_empty() {
            let stage = steps
                .first()
                .map_or(self.course().stages()[6], |it| it.stage);
            steps.insert(0, repair_step(repair, stage));
        }
        Ok(steps)
    }
}

fn repair_step(moves: Vec<Move>, stage: Stage) -> LessonStep {
    LessonStep {
        stage,
        title: tr!("Take back the slip"),
        text: tr!(
            "Your cube is only a few turns from where the lesson was. Keep your grip and make \
             {moves}, which undoes them. The lesson then goes on.",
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
pub fn repair(actual: &Cube, expected: &Cube) -> Option<Vec<Move>> {
    let solution = |cube: &Cube| solve::solve(cube, &Options::default().shortest_within(0)).ok();
    // What separates the two is a position like any other.
    let difference = Cube::SOLVED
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
