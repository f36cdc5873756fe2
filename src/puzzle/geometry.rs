//! Where each sticker sits in space. The move tables, the pieces, the 3D view and mouse picking
//! all derive from this.
//!
//! The cube's centre is the origin, x points right, y up and z at the viewer. A sticker is known
//! by its index: the faces come in the order U R F D L B, each row by row as it lies in the net.
//!
//! The methods of [`Size`] work for every cube. Their coordinates are doubled, so that they are
//! whole numbers on even cubes too: along each axis the cubies lie from `-reach` to `reach` in
//! steps of 2. The free functions of the same names are shorthands for the 3x3x3, with -1, 0 and 1.

use super::{Face, Size};

/// How many stickers the 3x3x3 has.
pub const STICKERS: usize = Size::THREE.sticker_count();

/// The faces as they lie in the net, row by row.
pub const NET: [[Option<Face>; 4]; 3] = [
    [None, Some(Face::U), None, None],
    [Some(Face::L), Some(Face::F), Some(Face::R), Some(Face::B)],
    [None, Some(Face::D), None, None],
];

/// A cubie's place, or a direction along an axis.
pub type Point = [i8; 3];

/// The direction out of a face.
pub const fn normal(face: Face) -> Point {
    match face {
        Face::U => [0, 1, 0],
        Face::R => [1, 0, 0],
        Face::F => [0, 0, 1],
        Face::D => [0, -1, 0],
        Face::L => [-1, 0, 0],
        Face::B => [0, 0, -1],
    }
}

/// The neighbour that touches the top row of `face` as it lies in the net.
pub const fn above(face: Face) -> Face {
    match face {
        Face::U => Face::B,
        Face::D => Face::F,
        _ => Face::U,
    }
}

/// The neighbour that touches the right column of `face` as it lies in the net.
pub const fn right_of(face: Face) -> Face {
    face_towards(cross(normal(above(face)), normal(face)))
}

/// The face that an axis direction points at.
pub const fn face_towards(direction: Point) -> Face {
    match direction {
        [0, 1, 0] => Face::U,
        [1, 0, 0] => Face::R,
        [0, 0, 1] => Face::F,
        [0, -1, 0] => Face::D,
        [-1, 0, 0] => Face::L,
        _ => Face::B,
    }
}

/// The row and the column of `face` in [`NET`].
pub fn place_in_net(face: Face) -> (usize, usize) {
    let slot = NET
        .as_flattened()
        .iter()
        .position(|&it| it == Some(face))
        .unwrap_or(0);
    (slot / 4, slot % 4)
}

impl Size {
    /// The coordinate of the outer layers.
    pub const fn reach(self) -> i8 {
        self.get() as i8 - 1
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
    pub const fn cubie_of(self, sticker: usize) -> Point {
        let (face, reach) = (self.face_of(sticker), self.reach());
        let (row, column) = self.row_and_column(sticker);
        let right = scale(normal(right_of(face)), 2 * column as i8 - reach);
        let up = scale(normal(above(face)), reach - 2 * row as i8);
        add(scale(normal(face), reach), add(right, up))
    }

    /// The sticker that `cubie` shows on `face`, which it must touch.
    pub const fn sticker_on(self, cubie: Point, face: Face) -> usize {
        let row = self.depth_of(cubie, above(face)) - 1;
        let column = self.get() - self.depth_of(cubie, right_of(face));
        self.sticker(face, row, column)
    }

    /// The layer that holds `cubie`, counted from 1 at `face`.
    pub const fn depth_of(self, cubie: Point, face: Face) -> usize {
        (self.reach() - dot(cubie, normal(face))) as usize / 2 + 1
    }

    /// The stickers of the cubie at `cubie`, in facelet order.
    pub fn stickers_of(self, cubie: Point) -> impl Iterator<Item = usize> {
        Face::ALL
            .into_iter()
            .filter(move |&face| self.depth_of(cubie, face) == 1)
            .map(move |face| self.sticker_on(cubie, face))
    }

    /// Where `sticker` goes when `motion` moves the whole of space about the cube's centre.
    pub fn moved(self, sticker: usize, motion: impl Fn(Point) -> Point) -> usize {
        let facing = motion(normal(self.face_of(sticker)));
        self.sticker_on(motion(self.cubie_of(sticker)), face_towards(facing))
    }

    /// The sticker that is a corner, a middle edge or a centre as `sticker` is on the 3x3x3. On
    /// an even cube, only the corners have such a twin.
    pub const fn sticker_from_3x3x3(self, sticker: usize) -> usize {
        let (row, column) = Self::THREE.row_and_column(sticker);
        let last = self.get() - 1;
        self.sticker(
            Self::THREE.face_of(sticker),
            row * last / 2,
            column * last / 2,
        )
    }
}

pub const fn sticker(face: Face, row: usize, column: usize) -> usize {
    Size::THREE.sticker(face, row, column)
}

pub const fn centre(face: Face) -> usize {
    sticker(face, 1, 1)
}

pub const fn face_of(sticker: usize) -> Face {
    Size::THREE.face_of(sticker)
}

pub const fn cubie_of(sticker: usize) -> Point {
    let [x, y, z] = Size::THREE.cubie_of(sticker);
    [x / 2, y / 2, z / 2]
}

pub const fn sticker_on(cubie: Point, face: Face) -> usize {
    Size::THREE.sticker_on(scale(cubie, 2), face)
}

/// The cubie where `faces` meet: two name an edge, three a corner.
pub fn cubie_between(faces: &[Face]) -> Point {
    faces
        .iter()
        .fold([0; 3], |sum, &face| add(sum, normal(face)))
}

pub fn stickers_of(cubie: Point) -> impl Iterator<Item = usize> {
    Size::THREE.stickers_of(scale(cubie, 2))
}

/// The stickers of the piece that has `first`, clockwise from that one.
pub fn clockwise_from(first: usize) -> Vec<usize> {
    let mut stickers = Vec::from_iter(stickers_of(cubie_of(first)));
    stickers.sort_by_key(|&it| it != first);
    if let [a, b, c] = stickers[..]
        && let [a, b, c] = [a, b, c].map(|it| normal(face_of(it)))
        && dot(cross(a, b), c) > 0
    {
        stickers.swap(1, 2);
    }
    stickers
}

/// Whether a piece's orientation goes by this sticker: the one on the top or the bottom, or else on
/// the front or the back.
pub fn is_reference(sticker: usize) -> bool {
    let is_in_equator = cubie_of(sticker)[1] == 0;
    normal(face_of(sticker))[if is_in_equator { 2 } else { 1 }] != 0
}

/// `point` after a quarter turn that is clockwise when seen from outside `face`.
pub const fn turn_about(face: Face, point: Point) -> Point {
    let axis = normal(face);
    add(scale(axis, dot(axis, point)), cross(point, axis))
}

pub const fn dot(a: Point, b: Point) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub const fn cross(a: Point, b: Point) -> Point {
    [
        a[1] * b[2] - a[2] * b[1],
        a[2] * b[0] - a[0] * b[2],
        a[0] * b[1] - a[1] * b[0],
    ]
}

const fn add(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

const fn scale(point: Point, by: i8) -> Point {
    [point[0] * by, point[1] * by, point[2] * by]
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
    fn the_up_right_front_corner_has_its_three_stickers() {
        let corner = cubie_between(&[Face::U, Face::R, Face::F]);
        assert_eq!(stickers_of(corner).collect::<Vec<_>>(), [8, 9, 20]);
        assert_eq!([9, 20].map(clockwise_from), [[9, 20, 8], [20, 8, 9]]);
    }
}
