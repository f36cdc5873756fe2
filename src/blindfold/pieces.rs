//! The 24 stickers of the edges or of the corners, numbered in Speffz order.

use std::array;
use std::sync::LazyLock;

use crate::puzzle::{Axis, Cube, Face, Puzzle, geometry};

pub const TARGETS: usize = 24;
const FACES: [Face; 6] = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];

/// A sticker's number: 0 is Speffz's A.
pub type LetterTarget = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pieces {
    Edges,
    Corners,
}

/// For each place, where the sticker that is on it belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    pub pieces: Pieces,
    homes: [LetterTarget; TARGETS],
}

impl Pieces {
    pub const ALL: [Self; 2] = [Self::Edges, Self::Corners];

    /// Speffz goes clockwise round each face, from its top left corner or its top edge.
    pub const fn sticker(self, target: LetterTarget) -> usize {
        let (row, column) = match self {
            Self::Edges => [(0, 1), (1, 2), (2, 1), (1, 0)][target % 4],
            Self::Corners => [(0, 0), (0, 2), (2, 2), (2, 0)][target % 4],
        };
        geometry::sticker(FACES[target / 4], row, column)
    }

    pub fn target_on(self, sticker: usize) -> LetterTarget {
        (0..TARGETS)
            .find(|&it| self.sticker(it) == sticker)
            .unwrap_or(0)
    }

    /// The stickers of the piece that has `target`, clockwise from that one.
    pub fn piece(self, target: LetterTarget) -> &'static [LetterTarget] {
        static PIECES: LazyLock<[[Vec<LetterTarget>; TARGETS]; 2]> = LazyLock::new(|| {
            let piece = |pieces: Pieces, target| {
                let stickers = geometry::clockwise_from(pieces.sticker(target));
                stickers
                    .into_iter()
                    .map(|it| pieces.target_on(it))
                    .collect()
            };
            Pieces::ALL.map(|pieces| array::from_fn(|target| piece(pieces, target)))
        });
        &PIECES[self as usize][target]
    }

    /// One sticker of each piece: the one by which the piece is named.
    pub fn references(self) -> impl Iterator<Item = LetterTarget> {
        (0..TARGETS).filter(move |&it| geometry::is_reference(self.sticker(it)))
    }

    /// A sticker as cubers name it, with its own face first: `UB`, `FR`, `UBL` or `LUB`.
    pub fn name_of(self, target: LetterTarget) -> String {
        let faces = self
            .piece(target)
            .iter()
            .map(|&it| geometry::face_of(self.sticker(it)));
        let mut faces = Vec::from_iter(faces);
        let order = [Axis::Y, Axis::Z, Axis::X];
        faces[1..].sort_by_key(|face| order.iter().position(|&axis| axis == face.axis()));
        faces.into_iter().map(Face::letter).collect()
    }

    /// The sticker of that name. A corner's other two faces may come in either order.
    pub fn named(self, name: &str) -> Option<LetterTarget> {
        let key = |name: &str| {
            let mut letters = name.to_ascii_uppercase().into_bytes();
            letters.get_mut(1..)?.sort_unstable();
            Some(letters)
        };
        (0..TARGETS).find(|&it| key(&self.name_of(it)) == key(name))
    }
}

impl Arrangement {
    /// `cube` must be possible, and named by its centres.
    pub fn of(cube: &Cube, pieces: Pieces) -> Self {
        let home = |place| {
            let colors = pieces
                .piece(place)
                .iter()
                .map(|&it| cube.stickers()[pieces.sticker(it)]);
            pieces.target_on(Cube::SOLVED.find_piece(&Vec::from_iter(colors)))
        };
        let homes = array::from_fn(home);
        Self { pieces, homes }
    }

    /// That of the only kind of pieces that `cube` has unsolved, if they are three in one cycle.
    pub fn of_three_cycle(cube: &Cube) -> Option<Self> {
        let all = Pieces::ALL.into_iter().map(|pieces| Self::of(cube, pieces));
        let unsolved = Vec::from_iter(all.filter(|kind| !kind.unsolved().is_empty()));
        let [only] = unsolved[..] else { return None };
        let places = only.unsolved();
        (places.len() == 3 && !places.iter().any(|&place| only.is_placed(place))).then_some(only)
    }

    /// The same pieces, if those that belong at these two places were to change their homes.
    pub fn with_homes_swapped(mut self, [first, second]: [LetterTarget; 2]) -> Self {
        let swapped = Self {
            homes: array::from_fn(|place| place),
            ..self
        }
        .after(first, &[second]);
        self.homes = self.homes.map(|home| swapped.home(home));
        self
    }

    pub const fn home(&self, place: LetterTarget) -> LetterTarget {
        self.homes[place]
    }

    /// Whether the piece at `place` belongs there, however it is turned.
    pub fn is_placed(&self, place: LetterTarget) -> bool {
        self.pieces.piece(place).contains(&self.home(place))
    }

    /// The pieces that are out of place or turned, each by its reference sticker.
    pub fn unsolved(&self) -> Vec<LetterTarget> {
        self.pieces
            .references()
            .filter(|&it| self.home(it) != it)
            .collect()
    }

    /// After the buffer's piece has been swapped with each target's in turn.
    pub fn after(mut self, buffer: LetterTarget, targets: &[LetterTarget]) -> Self {
        for &target in targets {
            for (&from, &to) in self
                .pieces
                .piece(buffer)
                .iter()
                .zip(self.pieces.piece(target))
            {
                self.homes.swap(from, to);
            }
        }
        self
    }
}
