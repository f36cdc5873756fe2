//! The stages of the method, and when each is finished.

use super::piece::{self, BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, TOP_CORNERS, TOP_EDGES};
use super::wording;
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
}

impl Stage {
    /// Every stage, in the order in which they are done.
    pub const ALL: [Self; 7] = [
        Self::WhiteCross,
        Self::WhiteCorners,
        Self::MiddleEdges,
        Self::YellowCross,
        Self::YellowEdges,
        Self::PlaceCorners,
        Self::TwistCorners,
    ];

    pub fn name(self) -> &'static str {
        &wording::stage(self).name
    }

    /// What the stage achieves, as a sentence.
    pub fn goal(self) -> &'static str {
        &wording::stage(self).goal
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
            Self::TwistCorners => solved(TOP_CORNERS),
        }
    }
}
