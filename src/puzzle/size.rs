//! A cube's size. [`geometry`](super::geometry) says where its stickers are.

use std::fmt;
use std::str::FromStr;

/// How many cubies lie along a cube's edge. It displays as in `4x4x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSuchSize;

impl Size {
    pub const TWO: Self = Self(2);
    pub const THREE: Self = Self(3);
    pub const FOUR: Self = Self(4);
    pub const FIVE: Self = Self(5);
    pub const LARGEST: Self = Self(11);
    pub const COUNT: usize = Self::LARGEST.index() + 1;

    pub const fn new(layers: usize) -> Option<Self> {
        match layers {
            2..=11 => Some(Self(layers as u8)),
            _ => None,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::TWO.0..=Self::LARGEST.0).map(Self)
    }

    /// The number of layers along each axis.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The size's place in [`all`](Self::all).
    pub const fn index(self) -> usize {
        self.get() - Self::TWO.get()
    }

    pub const fn larger(self) -> Option<Self> {
        Self::new(self.get() + 1)
    }

    pub const fn smaller(self) -> Option<Self> {
        Self::new(self.get() - 1)
    }

    /// Whether each face has a fixed centre, as on odd cubes.
    pub const fn has_centres(self) -> bool {
        self.0 % 2 == 1
    }

    /// Whether `sticker` is a fixed centre.
    pub const fn is_centre(self, sticker: usize) -> bool {
        let per_face = self.stickers_per_face();
        self.has_centres() && sticker % per_face == per_face / 2
    }

    pub const fn stickers_per_face(self) -> usize {
        self.get() * self.get()
    }

    pub const fn sticker_count(self) -> usize {
        6 * self.stickers_per_face()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::THREE
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}x{0}", self.0)
    }
}

impl FromStr for Size {
    type Err = NoSuchSize;

    /// Reads `4`, `4x4` or `4x4x4`.
    fn from_str(text: &str) -> Result<Self, NoSuchSize> {
        let sides: Vec<&str> = text.split(['x', 'X', '×']).map(str::trim).collect();
        let is_cube = sides.len() <= 3 && sides.iter().all(|side| *side == sides[0]);
        let layers = sides[0].parse().ok().filter(|_| is_cube);
        layers.and_then(Self::new).ok_or(NoSuchSize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_with_or_without_its_sides() {
        for text in ["4", "4x4", "4x4x4", " 4×4 "] {
            assert_eq!(text.parse(), Ok(Size::FOUR));
        }
        for text in ["", "1", "12", "4x5", "4x4x4x4", "four"] {
            assert_eq!(text.parse::<Size>(), Err(NoSuchSize));
        }
    }
}
