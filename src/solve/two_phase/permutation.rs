//! Positions, turns and symmetries, all as permutations of the 48 stickers that are no centre.
//!
//! Here a sticker's *place* is numbered by piece: three for each corner, then two for each edge.
//! The first place of a piece is the one that its twist or flip is measured from.

use std::array;
use std::ops::Range;
use std::sync::LazyLock;

use crate::puzzle::Face;
use crate::puzzle::geometry::{self, Point};

pub const PLACES: usize = 48;

/// The corners or the edges, as a run of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceKind {
    first_place: usize,
    pub count: usize,
    pub stickers: usize,
}

pub const CORNERS: PieceKind = PieceKind {
    first_place: 0,
    count: 8,
    stickers: 3,
};

/// Four on the up face, four on the down face, and four in the slice between them.
pub const EDGES: PieceKind = PieceKind {
    first_place: 24,
    count: 12,
    stickers: 2,
};

impl PieceKind {
    pub const fn places(self, slot: usize) -> Range<usize> {
        let first = self.first_place + slot * self.stickers;
        first..first + self.stickers
    }
}

/// The facelet index of each place. A corner's places run clockwise.
pub static FACELETS: LazyLock<[usize; PLACES]> = LazyLock::new(|| {
    let mut corners = Vec::new();
    let mut edges = Vec::new();
    for face in [Face::U, Face::D] {
        let mut side = Face::F;
        for _ in 0..4 {
            let next = geometry::face_towards(geometry::turn_about(face, geometry::normal(side)));
            corners.extend(facelets_between([face, side, next]));
            edges.extend(facelets_between([face, side]));
            side = next;
        }
    }
    for face in [Face::F, Face::B] {
        edges.extend(
            [Face::R, Face::L]
                .into_iter()
                .flat_map(|side| facelets_between([face, side])),
        );
    }
    let facelets = [corners, edges].concat();
    array::from_fn(|place| facelets[place])
});

fn facelets_between<const N: usize>(faces: [Face; N]) -> [usize; N] {
    faces.map(|face| geometry::sticker_on(geometry::cubie_between(&faces), face))
}

/// A face turn: three times the face's index, and one less than its clockwise quarters.
pub type FaceTurn = u8;

pub const TURN_COUNT: usize = 18;

pub static TURNS: LazyLock<[Permutation; TURN_COUNT]> = LazyLock::new(|| {
    array::from_fn(|turn| {
        let face = Face::ALL[turn / 3];
        Permutation::of_motion(
            |cubie| geometry::dot(cubie, geometry::normal(face)) == 1,
            |point| (0..=turn % 3).fold(point, |point, _| geometry::turn_about(face, point)),
        )
    })
});

/// [`TURNS`] with room for any byte as an index, which spares the bounds checks.
static PADDED_TURNS: LazyLock<[[u8; 256]; TURN_COUNT]> =
    LazyLock::new(|| TURNS.map(|turn| array::from_fn(|place| turn.0[place % PLACES])));

pub const SYMMETRY_COUNT: usize = 16;

/// The rotations and reflections that keep the up-down axis upright. The first changes nothing.
pub static SYMMETRIES: LazyLock<[Permutation; SYMMETRY_COUNT]> = LazyLock::new(|| {
    array::from_fn(|symmetry| {
        let has = |bit: usize| symmetry >> bit & 1 == 1;
        Permutation::of_motion(
            |_| true,
            |[x, y, z]| {
                let point = if has(3) { [z, y, x] } else { [x, y, z] };
                array::from_fn(|axis| if has(axis) { -point[axis] } else { point[axis] })
            },
        )
    })
});

/// For the sticker that belongs at each place, the place where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permutation([u8; PLACES]);

impl Permutation {
    pub const IDENTITY: Self = {
        let mut places = [0; PLACES];
        let mut place = 0;
        while place < PLACES {
            places[place] = place as u8;
            place += 1;
        }
        Self(places)
    };

    /// What becomes of the stickers when the cubies that `moves` picks go through `motion`.
    pub fn of_motion(moves: impl Fn(Point) -> bool, motion: impl Fn(Point) -> Point) -> Self {
        let mut place_of = [0; geometry::STICKERS];
        for (place, &facelet) in FACELETS.iter().enumerate() {
            place_of[facelet] = place as u8;
        }
        Self(FACELETS.map(|facelet| {
            let cubie = geometry::cubie_of(facelet);
            if !moves(cubie) {
                return place_of[facelet];
            }
            let facing = motion(geometry::normal(geometry::face_of(facelet)));
            place_of[geometry::sticker_on(motion(cubie), geometry::face_towards(facing))]
        }))
    }

    pub const fn places(&self) -> &[u8; PLACES] {
        &self.0
    }

    /// Puts `piece` in `slot`, with its first sticker `twist` places past the slot's first.
    pub fn put(&mut self, kind: PieceKind, piece: usize, slot: usize, twist: usize) {
        for (sticker, home) in kind.places(piece).enumerate() {
            self.0[home] = (kind.places(slot).start + (sticker + twist) % kind.stickers) as u8;
        }
    }

    /// The slot that holds `piece`, and its twist or flip there.
    #[inline]
    pub fn find(&self, kind: PieceKind, piece: usize) -> (usize, usize) {
        let place = usize::from(self.0[kind.places(piece).start] - kind.first_place as u8);
        (place / kind.stickers, place % kind.stickers)
    }

    /// The twists of all corners or the flips of all edges, added up. No turn changes it from 0.
    pub fn total_twist(&self, kind: PieceKind) -> usize {
        let twists = (0..kind.count).map(|piece| self.find(kind, piece).1);
        twists.sum::<usize>() % kind.stickers
    }

    /// Whether an odd number of swaps brings the pieces home, which no turns can cause.
    pub fn is_odd(&self) -> bool {
        let inversions = |kind: PieceKind| {
            (0..kind.count)
                .flat_map(|later| (0..later).map(move |piece| (piece, later)))
                .filter(|&(piece, later)| self.find(kind, piece).0 > self.find(kind, later).0)
                .count()
        };
        (inversions(CORNERS) + inversions(EDGES)) % 2 == 1
    }

    #[inline]
    pub fn then(&self, next: &Self) -> Self {
        let mut result = *self;
        for place in &mut result.0 {
            *place = next.0[usize::from(*place)];
        }
        result
    }

    /// Makes `turns`, following as many stickers at a time as fit in the processor's registers.
    pub fn turn(&mut self, turns: &[FaceTurn]) {
        let tables = &*PADDED_TURNS;
        for group in self.0.as_chunks_mut::<8>().0 {
            let mut places = *group;
            for &turn in turns {
                for place in &mut places {
                    *place = tables[usize::from(turn)][usize::from(*place)];
                }
            }
            *group = places;
        }
    }

    pub fn inverse(&self) -> Self {
        let mut homes = [0; PLACES];
        for (home, &place) in self.0.iter().enumerate() {
            homes[usize::from(place)] = home as u8;
        }
        Self(homes)
    }

    /// The same pattern on a cube that has been rotated or reflected by `symmetry`.
    pub fn seen_through(&self, symmetry: &Self) -> Self {
        symmetry.inverse().then(self).then(symmetry)
    }

    /// Whether [`seen_through`](Self::seen_through) would give `other`, with an early way out.
    pub fn looks_like(&self, other: &Self, symmetry: &Self) -> bool {
        (self.0.iter().zip(symmetry.0))
            .all(|(&place, image)| symmetry.0[usize::from(place)] == other.0[usize::from(image)])
    }
}
