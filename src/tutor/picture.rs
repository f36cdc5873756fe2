//! What a picture on a stage's page shows, and from where.

use crate::language::tr;
use crate::puzzle::geometry::STICKERS;
use crate::puzzle::{Axis, Color, PuzzleId, StickerColor};

/// The colour of each sticker of a 3x3x3, or none for one that does not matter.
pub type Illustration = [Option<Color>; STICKERS];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StagePicture {
    pub puzzle: PuzzleId,
    /// A sticker that does not matter has none.
    pub colors: Vec<Option<StickerColor>>,
    pub angle: Angle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Angle {
    /// The top, the front and the right, as the puzzle is held.
    #[default]
    Right,
    Left,
    /// From behind, with the side that is held on the right.
    BackRight,
    BackLeft,
    Below,
    /// Straight down, with the sides of the top layer round it and the front nearest.
    Top,
    /// The same with all of the sides.
    Around,
    /// Straight up, with the sides round the bottom and the front furthest.
    Bottom,
}

impl Angle {
    /// From where the puzzle is seen, unless that is from the front.
    pub fn label(self) -> Option<String> {
        match self {
            Self::Right | Self::Left => None,
            Self::BackRight | Self::BackLeft => Some(tr!("from behind")),
            Self::Below | Self::Bottom => Some(tr!("from below")),
            Self::Top | Self::Around => Some(tr!("from above")),
        }
    }

    /// The angle that shows the mirror image of the same.
    pub(super) const fn mirrored(self, axis: &Axis) -> Self {
        match (self, axis) {
            (Self::Right, Axis::X) | (Self::BackLeft, Axis::Z) => Self::Left,
            (Self::Left, Axis::X) | (Self::BackRight, Axis::Z) => Self::Right,
            (Self::BackLeft, Axis::X) | (Self::Right, Axis::Z) => Self::BackRight,
            (Self::BackRight, Axis::X) | (Self::Left, Axis::Z) => Self::BackLeft,
            _ => self,
        }
    }
}

impl From<&Illustration> for StagePicture {
    fn from(colors: &Illustration) -> Self {
        Self {
            puzzle: PuzzleId::default(),
            colors: colors.map(|color| color.map(StickerColor::Cube)).into(),
            angle: Angle::Right,
        }
    }
}
