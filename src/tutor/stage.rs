//! The stages of both courses, and when each of the beginner's is finished.

use super::piece::{self, BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, TOP_CORNERS, TOP_EDGES};
use super::texts;
use crate::language::translate;
use crate::method::{self, Goal};
use crate::puzzle::{Cube, Face, Orientation, Puzzle, geometry};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize, serde::Serialize,
)]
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

    pub fn previous(self) -> Option<Self> {
        let index = self.number().checked_sub(2)?;
        Some(self.course().stages()[index])
    }

    pub fn name(self) -> String {
        translate(&texts::stage(self).name)
    }

    /// What the stage achieves, as a sentence.
    pub fn goal(self) -> String {
        translate(&texts::stage(self).goal)
    }

    /// Whether `cube`, however it is held, has this stage and those before it on the colour `base`.
    pub fn is_reached(self, cube: &Cube, base: Face) -> bool {
        let cube = Orientation::with_bottom(cube, base).view(cube);
        let has_cross = piece::count_solved(&cube, BOTTOM_EDGES) == 4;
        match self {
            Self::Cross => has_cross,
            Self::FirstPair | Self::SecondPair | Self::ThirdPair | Self::FourthPair => {
                has_cross && method::solved_pairs(&cube) >= self.number() - 1
            }
            Self::Oll => Goal::Oriented.is_reached(&cube),
            Self::Pll => cube.is_solved(),
            _ => Self::first_unfinished(&cube).is_none_or(|next| next > self),
        }
    }

    /// Whether this sticker of a solved cube, with its base down, is right once the stage is done.
    pub fn builds(self, sticker: usize) -> bool {
        let cubie @ [x, y, z] = geometry::cubie_of(sticker);
        let is_edge = geometry::stickers_of(cubie).count() == 2;
        let is_on_top = geometry::face_of(sticker) == Face::U;
        let is_in_slot = |slot: [i8; 2]| y < 1 && [x, z] == slot;
        let is_new = match self {
            Self::WhiteCross | Self::Cross => y < 0 && x * z == 0,
            Self::WhiteCorners => y < 0,
            Self::MiddleEdges | Self::FourthPair => y < 1,
            Self::YellowCross => is_edge && is_on_top,
            Self::YellowEdges => is_edge,
            Self::FirstPair => is_in_slot([1, 1]),
            Self::SecondPair => is_in_slot([-1, 1]),
            Self::ThirdPair => is_in_slot([1, -1]),
            Self::Oll => is_on_top,
            Self::PlaceCorners | Self::TwistCorners | Self::Pll => true,
        };
        is_new || self.previous().is_some_and(|it| it.builds(sticker))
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
