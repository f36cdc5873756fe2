//! A cube's size, and where each of its stickers sits in space.
//!
//! Coordinates are doubled, so that they are whole on even cubes too: along each axis the cubies
//! lie from `-reach` to `reach` in steps of 2. Axes and sticker order are those of [`geometry`].

use std::fmt;
use std::str::FromStr;

use super::Face;
use super::geometry::{self, Point};

/// How many cubies lie along a cube's edge. It displays as in `4x4x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSuchSize;

impl Size {
    pub const TWO: Self = Self(2);
    pub const THREE: Self = Self(3);
    pub const FOUR: Self = Self(4);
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

    /// The coordinate of the outer layers.
    pub const fn reach(self) -> i8 {
        self.0 as i8 - 1
    }

    pub const fn sticker(self, face: Face, row: usize, column: usize) -> usize {
        (face as usize * self.get() + row) * self.get() + column
    }

    pub const fn face_of(self, sticker: usize) -> Face {
        Face::ALL[sticker / self.stickers_per_face()]
    }

    pub const fn row_and_column(self, sticker: usize) -> (usize, usize) {
        (sticker / self.get() % self.get(), sticker % self.get())
    }

    /// The place of the cubie that carries `sticker`.
    pub fn cubie_of(self, sticker: usize) -> Point {
        let face = self.face_of(sticker);
        let (row, column) = self.row_and_column(sticker);
        let [out, right, up] =
            [face, geometry::right_of(face), geometry::above(face)].map(geometry::normal);
        let (across, high) = (
            2 * column as i8 - self.reach(),
            self.reach() - 2 * row as i8,
        );
        [0, 1, 2].map(|axis| out[axis] * self.reach() + right[axis] * across + up[axis] * high)
    }

    /// The sticker that `cubie` shows on `face`, which it must touch.
    pub const fn sticker_on(self, cubie: Point, face: Face) -> usize {
        let row = self.depth_of(cubie, geometry::above(face)) - 1;
        let column = self.get() - self.depth_of(cubie, geometry::right_of(face));
        self.sticker(face, row, column)
    }

    /// The layer that holds `cubie`, counted from 1 at `face`.
    pub const fn depth_of(self, cubie: Point, face: Face) -> usize {
        (self.reach() - geometry::dot(cubie, geometry::normal(face))) as usize / 2 + 1
    }

    /// The stickers of the cubie at `cubie`, in facelet order.
    pub fn stickers_of(self, cubie: Point) -> impl Iterator<Item = usize> {
        Face::ALL
            .into_iter()
            .filter(move |&face| self.depth_of(cubie, face) == 1)
            .map(move |face| self.sticker_on(cubie, face))
    }

    /// Where `sticker` goes when `motion` moves the whole of space about the cube's centre.
    pub fn carried(self, sticker: usize, motion: impl Fn(Point) -> Point) -> usize {
        let facing = motion(geometry::normal(self.face_of(sticker)));
        self.sticker_on(
            motion(self.cubie_of(sticker)),
            geometry::face_towards(facing),
        )
    }

    /// The sticker that is a corner, a middle edge or a centre as `sticker` is on the 3x3x3. On
    /// an even cube, only the corners have such a twin.
    pub const fn twin_of(self, sticker: usize) -> usize {
        let (row, column) = Self::THREE.row_and_column(sticker);
        let last = self.get() - 1;
        self.sticker(
            geometry::face_of(sticker),
            row * last / 2,
            column * last / 2,
        )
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
    fn a_sticker_is_found_again_from_its_place() {
        for size in Size::all() {
            for sticker in 0..size.sticker_count() {
                let cubie = size.cubie_of(sticker);
                assert_eq!(size.sticker_on(cubie, size.face_of(sticker)), sticker);
            }
        }
    }

    #[test]
    fn the_places_of_the_3x3x3_are_doubled() {
        for sticker in 0..geometry::STICKERS {
            let doubled = geometry::cubie_of(sticker).map(|it| it * 2);
            assert_eq!(Size::THREE.cubie_of(sticker), doubled);
        }
    }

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
