//! Pieces as a person finds them: by their colours, against the centres.

use crate::puzzle::Cube;
use crate::puzzle::Face::{self, B, D, F, L, R, U};
use crate::puzzle::geometry;

/// A place on the cube, as the faces that meet there.
pub type CubiePlace = &'static [Face];

pub const BOTTOM_EDGES: [CubiePlace; 4] = [&[D, F], &[D, R], &[D, L], &[D, B]];
pub const BOTTOM_CORNERS: [CubiePlace; 4] = [&[D, F, R], &[D, F, L], &[D, B, R], &[D, B, L]];
pub const MIDDLE_EDGES: [CubiePlace; 4] = [&[F, R], &[F, L], &[B, R], &[B, L]];
pub const TOP_EDGES: [CubiePlace; 4] = [&[U, F], &[U, R], &[U, L], &[U, B]];
pub const TOP_CORNERS: [CubiePlace; 4] = [&[U, F, R], &[U, B, R], &[U, F, L], &[U, B, L]];

/// A piece, as a set of colours. A colour is the face on which its stickers began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(u8);

impl Piece {
    /// The piece that is now at `place`.
    pub fn at(cube: &Cube, place: &[Face]) -> Self {
        Self::with(place.iter().map(|&face| color_at(cube, place, face)))
    }

    /// The piece that belongs at `place`.
    pub fn belonging(cube: &Cube, place: &[Face]) -> Self {
        Self::with(place.iter().map(|&face| cube.centre(face)))
    }

    fn with(colors: impl Iterator<Item = Face>) -> Self {
        Self(colors.fold(0, |set, color| set | 1 << color as u8))
    }

    pub fn has(self, color: Face) -> bool {
        self.0 & 1 << color as u8 != 0
    }

    pub fn colors(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&color| self.has(color))
    }

    pub fn is_at(self, cube: &Cube, place: &[Face]) -> bool {
        self == Self::at(cube, place)
    }

    pub fn belongs_at(self, cube: &Cube, place: &[Face]) -> bool {
        self == Self::belonging(cube, place)
    }

    /// The stickers that show the piece now.
    pub fn stickers(self, cube: &Cube) -> Vec<usize> {
        let sticker = cube.find_piece(&Vec::from_iter(self.colors()));
        geometry::stickers_of(geometry::cubie_of(sticker)).collect()
    }

    /// The stickers of the place between its centres.
    pub fn home(self, cube: &Cube) -> Vec<usize> {
        let mut faces = Face::ALL.to_vec();
        faces.retain(|&face| self.has(cube.centre(face)));
        geometry::stickers_of(geometry::cubie_between(&faces)).collect()
    }

    /// Whether the piece is in the layer at `face`.
    pub fn touches(self, cube: &Cube, face: Face) -> bool {
        (self.stickers(cube).into_iter()).any(|at| geometry::face_of(at) == face)
    }

    /// Whether its sticker of the colour of the centre at `centre` looks towards `face`.
    pub fn shows(self, cube: &Cube, centre: Face, face: Face) -> bool {
        self.stickers(cube)
            .into_iter()
            .any(|at| geometry::face_of(at) == face && cube.stickers()[at] == cube.centre(centre))
    }
}

/// The colour that the piece at `place` shows on `face`.
pub fn color_at(cube: &Cube, place: &[Face], face: Face) -> Face {
    cube.stickers()[geometry::sticker_on(geometry::cubie_between(place), face)]
}

/// Whether the sticker of `place` on `face` is the colour of that face's centre.
pub fn matches(cube: &Cube, place: &[Face], face: Face) -> bool {
    color_at(cube, place, face) == cube.centre(face)
}

/// Whether `place` has its own piece, the right way round.
pub fn is_solved(cube: &Cube, place: &[Face]) -> bool {
    place.iter().all(|&face| matches(cube, place, face))
}

/// Whether `place` has its own piece, twisted or not.
pub fn is_placed(cube: &Cube, place: &[Face]) -> bool {
    Piece::belonging(cube, place).is_at(cube, place)
}

pub fn count_solved(cube: &Cube, places: [CubiePlace; 4]) -> usize {
    places.iter().filter(|place| is_solved(cube, place)).count()
}

/// The pieces that belong at `places` and are not yet solved.
pub fn unsolved(cube: &Cube, places: [CubiePlace; 4]) -> impl Iterator<Item = Piece> {
    places
        .into_iter()
        .filter(|place| !is_solved(cube, place))
        .map(|place| Piece::belonging(cube, place))
}
