//! The names of colours, faces, pieces and sizes in the user's language.
//!
//! They are kept apart because the build script compiles `face.rs` and `size.rs`, and has no
//! translations.

use std::fmt;

use super::size::NoSuchSize;
use super::{Color, Face, Size, StickerColor};
use crate::language::{tr, translate};

impl Color {
    pub(crate) fn label(self) -> String {
        translate(self.name())
    }
}

impl Face {
    pub(crate) fn label(self) -> String {
        // The context keeps these apart from keys and directions, such as "back" in a footer.
        match self {
            Self::U => tr!("face" => "up"),
            Self::R => tr!("face" => "right"),
            Self::F => tr!("face" => "front"),
            Self::D => tr!("face" => "down"),
            Self::L => tr!("face" => "left"),
            Self::B => tr!("face" => "back"),
        }
    }
}

/// A piece by its two or three colours, as in "white-red edge".
pub fn piece_label(colors: impl IntoIterator<Item = Color>) -> String {
    StickerColor::piece_label(&Vec::from_iter(colors.into_iter().map(StickerColor::Cube)))
}

/// A place by the faces that meet there, as in "up-front".
pub fn place_label(faces: &[Face]) -> String {
    Vec::from_iter(faces.iter().map(|face| face.label())).join("-")
}

impl Size {
    /// A cube of this size in a sentence, as in "a 4x4x4" and "an 8x8x8".
    pub fn with_article(self) -> String {
        match self.get() {
            8 | 11 => tr!("an {size}", size = self),
            _ => tr!("a {size}", size = self),
        }
    }

    /// The same, except that the 3x3x3 is just "a cube".
    pub fn cube_label(self) -> String {
        match self {
            Self::THREE => tr!("a cube"),
            _ => self.with_article(),
        }
    }
}

impl fmt::Display for NoSuchSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("a cube's size is a number from 2 to 11"))
    }
}

impl std::error::Error for NoSuchSize {}
