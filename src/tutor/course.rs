//! The methods that the tutor teaches, and how their stages are judged on a cube in someone's hands.

use crate::engine::{Method, Placement, Stage};
use crate::puzzle::Cube;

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
    pub const fn method(self) -> Method {
        match self {
            Self::Beginner => Method::Beginner,
            Self::Cfop => Method::Cfop,
        }
    }

    pub const fn of(stage: Stage) -> Self {
        match stage.method() {
            Method::Cfop => Self::Cfop,
            _ => Self::Beginner,
        }
    }

    /// The stage that a cube held with its base down has reached, unless it is solved.
    pub(super) fn next_stage(self, cube: &Cube) -> Option<Stage> {
        self.method()
            .next_stage(&Placement::of_cube(&cube.named_by_centres())?)
    }
}
