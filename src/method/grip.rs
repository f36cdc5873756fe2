//! The 24 ways to hold a cube, through which one pattern is matched on any colour and any side.

use std::array;
use std::sync::LazyLock;

use crate::puzzle::geometry::{self, STICKERS};
use crate::puzzle::{Amount, Cube, Face, Move, Puzzle};

/// A set of stickers, with a bit for each.
pub type Stickers = u64;

pub struct Grip {
    /// The shortest rotations that lead to it.
    pub rotations: Vec<Move>,
    /// For each sticker, the place from which they bring it.
    sources: [u8; STICKERS],
}

/// The first is the cube as it is.
pub static GRIPS: LazyLock<Vec<Grip>> = LazyLock::new(|| {
    let grip = |rotations: Vec<Move>| {
        let source = |at: usize| {
            (rotations.iter().rev()).fold(at as u8, |at, mv| mv.source_table()[usize::from(at)])
        };
        Grip {
            sources: array::from_fn(source),
            rotations,
        }
    };
    Cube::orientations().into_iter().map(grip).collect()
});

impl Grip {
    /// The face that this grip brings to `face`.
    pub const fn brings(&self, face: Face) -> Face {
        geometry::face_of(self.sources[geometry::centre(face)] as usize)
    }

    pub fn rotated(&self, cube: &Cube) -> Cube {
        Cube::from_stickers(self.sources.map(|at| cube.stickers()[usize::from(at)]))
    }

    /// The cube in this grip, with each sticker named after the face of its centre.
    pub fn view(&self, cube: &Cube) -> Cube {
        self.rotated(cube).named_by_centres()
    }

    /// The stickers that this grip brings to `stickers`.
    pub fn before(&self, stickers: Stickers) -> Stickers {
        (0..STICKERS)
            .map(|at| (stickers >> at & 1) << self.sources[at])
            .sum()
    }

    /// The first grip that brings the centre of colour `color` to the bottom.
    pub fn with_bottom(cube: &Cube, color: Face) -> &'static Self {
        let is_it = |grip: &&Self| cube.centre(grip.brings(Face::D)) == color;
        GRIPS.iter().find(is_it).unwrap_or(&GRIPS[0])
    }
}

/// The rotation, if one is needed, that brings the centre of colour `color` to the bottom.
pub fn rotation_to_bottom(cube: &Cube, color: Face) -> &'static [Move] {
    &Grip::with_bottom(cube, color).rotations
}

/// The cube held so that each centre is on the face where it began.
pub fn at_home(cube: &Cube) -> Cube {
    let is_it = |grip: &&Grip| {
        [Face::U, Face::F]
            .iter()
            .all(|&it| cube.centre(grip.brings(it)) == it)
    };
    GRIPS
        .iter()
        .find(is_it)
        .map_or(*cube, |grip| grip.rotated(cube))
}

/// No turn of the top and then each turn of it, the easiest first, with the cube after each.
pub fn top_turns(cube: &Cube) -> [(Option<Move>, Cube); 4] {
    let amounts = [
        None,
        Some(Amount::Clockwise),
        Some(Amount::Anticlockwise),
        Some(Amount::Half),
    ];
    amounts.map(|amount| {
        let turn = amount.map(|it| Move::face(Face::U, it));
        (turn, cube.after(turn))
    })
}
