//! The stages of both courses, and when each of the beginner's is finished.

use super::piece::{self, BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, TOP_CORNERS, TOP_EDGES};
use super::texts;
use crate::language::translate;
use crate::puzzle::{Cube, Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    WhiteCross,
    WhiteCorners,
    MiddleEdges,
    YellowCross,
    YellowEdges,
    PlaceCorners,
    TwistCorners,
    Cross,
    FirstPair,
    SecondPair,
    ThirdPair,
    FourthPair,
    Oll,
    Pll,
}

/// A method that the tutor teaches.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Course {
    /// Layer by layer, one piece at a time
    #[default]
    Beginner,
    /// The speedcubers' method: a shortest cross, four pairs, OLL and PLL
    Cfop,
}

impl Course {
    /// The stages, in the order in which they are done.
    pub const fn stages(self) -> [Stage; 7] {
        use Stage::{Cross, FirstPair, FourthPair, Oll, Pll, SecondPair, ThirdPair};
        match self {
            Self::Beginner => Stage::ALL,
            Self::Cfop => [
                Cross, FirstPair, SecondPair, ThirdPair, FourthPair, Oll, Pll,
            ],
        }
    }
}

impl Stage {
    /// The beginner's stages, in the order in which they are done.
    pub const ALL: [Self; 7] = [
        Self::WhiteCross,
        Self::WhiteCorners,
        Self::MiddleEdges,
        Self::YellowCross,
        Self::YellowEdges,
        Self::PlaceCorners,
        Self::TwistCorners,
    ];

    pub fn course(self) -> Course {
        if Self::ALL.contains(&self) {
            Course::Beginner
        } else {
            Course::Cfop
        }
    }

    /// Its place in its course, from 1.
    pub fn number(self) -> usize {
        self.course()
            .stages()
            .iter()
            .filter(|&&it| it <= self)
            .count()
    }

    /// What to remember of the stage, in one line of at most 62 characters.
    pub fn reminder(self) -> String {
        translate(&texts::stage(self).reminder)
    }

    pub fn name(self) -> String {
        translate(&texts::stage(self).name)
    }

    /// What the stage achieves, as a sentence.
    pub fn goal(self) -> String {
        translate(&texts::stage(self).goal)
    }

    /// The stage that a cube held with white down has reached, unless it is solved.
    pub(super) fn first_unfinished(cube: &Cube) -> Option<Self> {
        Self::ALL.into_iter().find(|stage| !stage.is_finished(cube))
    }

    fn is_finished(self, cube: &Cube) -> bool {
        let solved = |places| piece::count_solved(cube, places) == 4;
        match self {
            Self::WhiteCross => solved(BOTTOM_EDGES),
            Self::WhiteCorners => solved(BOTTOM_CORNERS),
            Self::MiddleEdges => solved(MIDDLE_EDGES),
            Self::YellowCross => TOP_EDGES.iter().all(|at| piece::matches(cube, at, Face::U)),
            Self::YellowEdges => solved(TOP_EDGES),
            Self::PlaceCorners => TOP_CORNERS.iter().all(|at| piece::is_placed(cube, at)),
            _ => solved(TOP_CORNERS),
        }
    }
}
