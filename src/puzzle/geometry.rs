//! Where each sticker sits in space. The move tables, the pieces, the 3D view and mouse picking
//! all derive from this.
//!
//! The cube's centre is the origin, x points right, y up and z at the viewer. A sticker is known
//! by its index: nine to a face in the order U R F D L B, row by row as the face lies in the net.

use super::Face;

pub const STICKERS: usize = 54;

/// The faces as they lie in the net, row by row.
pub const NET: [[Option<Face>; 4]; 3] = [
    [None, Some(Face::U), None, None],
    [Some(Face::L), Some(Face::F), Some(Face::R), Some(Face::B)],
    [None, Some(Face::D), None, None],
];

/// A cubie's place (each part -1, 0 or 1), or a direction along an axis.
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

pub const fn sticker(face: Face, row: usize, column: usize) -> usize {
    face as usize * 9 + row * 3 + column
}

pub const fn centre(face: Face) -> usize {
    sticker(face, 1, 1)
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

pub const fn face_of(sticker: usize) -> Face {
    Face::ALL[sticker / 9]
}

/// The place of the cubie that carries `sticker`.
pub const fn cubie_of(sticker: usize) -> Point {
    let face = face_of(sticker);
    let right = scale(normal(right_of(face)), (sticker % 3) as i8 - 1);
    let up = scale(normal(above(face)), 1 - (sticker % 9 / 3) as i8);
    add(normal(face), add(right, up))
}

/// The sticker that `cubie` shows on `face`, which it must touch.
pub const fn sticker_on(cubie: Point, face: Face) -> usize {
    let row = 1 - dot(cubie, normal(above(face)));
    let column = 1 + dot(cubie, normal(right_of(face)));
    sticker(face, row as usize, column as usize)
}

/// The cubie where `faces` meet: two name an edge, three a corner.
pub fn cubie_between(faces: &[Face]) -> Point {
    faces
        .iter()
        .fold([0; 3], |sum, &face| add(sum, normal(face)))
}

/// The stickers of the cubie at `cubie`, in facelet order.
pub fn stickers_of(cubie: Point) -> impl Iterator<Item = usize> {
    Face::ALL
        .into_iter()
        .filter(move |&face| dot(cubie, normal(face)) == 1)
        .map(move |face| sticker_on(cubie, face))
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
        for index in 0..STICKERS {
            assert_eq!(sticker_on(cubie_of(index), face_of(index)), index);
        }
    }

    #[test]
    fn the_up_right_front_corner_has_its_three_stickers() {
        let corner = cubie_between(&[Face::U, Face::R, Face::F]);
        assert_eq!(stickers_of(corner).collect::<Vec<_>>(), [8, 9, 20]);
    }
}
