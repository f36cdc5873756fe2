//! What an algorithm is for, on any puzzle.

use super::pattern::Goal;
use super::puzzle_case::PuzzleGoal;
use crate::language::tr;
use crate::puzzle::{AnyPuzzle, PuzzleId, Size};
use crate::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyGoal {
    /// On the 3x3x3.
    Cube(Goal),
    Other(PuzzleId, PuzzleGoal),
}

impl AnyGoal {
    pub fn solved(puzzle: PuzzleId) -> Self {
        match puzzle == PuzzleId::default() {
            true => Self::Cube(Goal::Solved),
            false => Self::Other(puzzle, PuzzleGoal::Solved),
        }
    }

    pub fn puzzle(self) -> PuzzleId {
        match self {
            Self::Cube(_) => PuzzleId::default(),
            Self::Other(puzzle, _) => puzzle,
        }
    }

    /// What a line such as `goal: COLL` can ask for on `puzzle`.
    fn named(puzzle: PuzzleId) -> Vec<(&'static str, Self)> {
        use PuzzleGoal::{CubeShape, EdgesOriented, EdgesPermuted, Oriented};
        let others: &[_] = match puzzle {
            PuzzleId::Cube(Size::THREE) => {
                let goals = [
                    ("F2L", Goal::Pair),
                    ("EO", Goal::EdgesOriented),
                    ("OLL", Goal::Oriented),
                    ("COLL", Goal::CornersSolved),
                    ("CMLL", Goal::CornersAndBlocks),
                    ("CO", Goal::CornersOriented),
                    ("LSE-EO", Goal::SixEdgesOriented),
                    ("solved", Goal::Solved),
                ];
                return goals.map(|(name, goal)| (name, Self::Cube(goal))).into();
            }
            PuzzleId::Cube(Size::TWO) => &[("OLL", Oriented)],
            PuzzleId::Cube(_) => &[("EO", EdgesOriented), ("OLL", Oriented)],
            PuzzleId::Megaminx => &[
                ("EO", EdgesOriented),
                ("OLL", Oriented),
                ("EP", EdgesPermuted),
            ],
            PuzzleId::Square1 => &[("shape", CubeShape)],
            _ => &[],
        };
        let others = others
            .iter()
            .map(|&(name, goal)| (name, Self::Other(puzzle, goal)));
        others.chain([("solved", Self::solved(puzzle))]).collect()
    }

    pub(super) fn called(word: &str, puzzle: PuzzleId) -> Result<Self, String> {
        let (names, goals): (Vec<_>, Vec<_>) = Self::named(puzzle).into_iter().unzip();
        let found = names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(word));
        found.map(|index| goals[index]).ok_or_else(|| {
            tr!(
                "there is no goal called {goal}: the goals are {goals}",
                goal = excerpt(word),
                goals = names.join(", ")
            )
        })
    }

    pub fn is_reached(self, position: &AnyPuzzle) -> bool {
        match self {
            Self::Cube(goal) => position
                .as_cube()
                .is_some_and(|cube| goal.is_reached(&cube)),
            Self::Other(_, goal) => goal.is_reached(position),
        }
    }

    /// Whether every position that is at this goal is at `other` too.
    pub fn includes(self, other: Self) -> bool {
        use Goal::*;
        let rank = |goal| match goal {
            Pair => 1,
            EdgesOriented => 2,
            Oriented | CornersOriented => 3,
            CornersPermuted | CornersSolved | CornersAndBlocks => 4,
            SixEdgesOriented => 5,
            Solved | Cycle => 6,
        };
        match (self, other) {
            (Self::Cube(own), Self::Cube(other)) => {
                rank(own) >= rank(other) && (other.is_of_roux() || !own.is_of_roux())
            }
            (Self::Other(puzzle, own), Self::Other(same, other)) => puzzle == same && own >= other,
            _ => false,
        }
    }

    /// What is to be solved, in words that do not give a case away.
    pub fn instruction(self) -> String {
        match self {
            Self::Cube(Goal::Pair) => tr!("Solve the pair at front right"),
            Self::Cube(Goal::EdgesOriented) => tr!("Make the yellow cross on top"),
            Self::Cube(Goal::Oriented) | Self::Other(PuzzleId::Cube(_), PuzzleGoal::Oriented) => {
                tr!("Make the whole top yellow")
            }
            Self::Cube(Goal::CornersPermuted) => tr!("Put the top corners in order"),
            Self::Cube(Goal::CornersSolved | Goal::CornersAndBlocks) => {
                tr!("Solve the top corners")
            }
            Self::Cube(Goal::CornersOriented) | Self::Other(_, PuzzleGoal::Oriented) => {
                tr!("Turn the top corners face up")
            }
            Self::Cube(Goal::SixEdgesOriented) => tr!("Orient the last six edges"),
            Self::Other(_, PuzzleGoal::EdgesOriented) => tr!("Turn the top edges face up"),
            Self::Other(_, PuzzleGoal::EdgesPermuted) => tr!("Put the top edges in order"),
            Self::Other(_, PuzzleGoal::CubeShape) => tr!("Make it a cube"),
            Self::Cube(Goal::Solved | Goal::Cycle) | Self::Other(PuzzleId::Cube(_), _) => {
                tr!("Solve the cube")
            }
            Self::Other(_, PuzzleGoal::Solved) => tr!("Solve the puzzle"),
        }
    }
}
