//! The pieces that a 3x3x3 lacks. They come in orbits: sets of 24 places that moves never leave.

use std::array;
use std::sync::OnceLock;

use crate::engine::explore;
use crate::puzzle::{Amount, Axis, Face, Size, SizedCube, SizedMove};

pub const PLACES: usize = 24;

/// Something small for each place of an orbit.
pub type Labels = [u8; PLACES];

/// An orbit of centre pieces, or of wings, which are the edge pieces off the middle.
pub struct Orbit {
    size: Size,
    /// A sticker of each place, in rising order. Centres so come four to a face.
    pub stickers: [usize; PLACES],
    /// The other sticker of each wing. No move swaps the two kinds, so a wing cannot be flipped.
    pub partners: Option<[usize; PLACES]>,
}

/// The orbits of a size, the wings first.
pub fn orbits(size: Size) -> &'static [Orbit] {
    static ORBITS: [OnceLock<Vec<Orbit>>; Size::COUNT] = [const { OnceLock::new() }; Size::COUNT];
    ORBITS[size.index()].get_or_init(|| {
        // A quarter of a face has one sticker of each orbit.
        let wings = (1..size.get() / 2).map(|column| (0, column));
        let centres = (1..size.get() / 2)
            .flat_map(|row| (1..size.get().div_ceil(2)).map(move |column| (row, column)));
        (wings.chain(centres))
            .map(|(row, column)| Orbit::of(size.sticker(Face::U, row, column), size))
            .collect()
    })
}

impl Orbit {
    fn of(sticker: usize, size: Size) -> Self {
        let rotations = Axis::ALL.map(|axis| SizedMove::rotation(size, axis, Amount::Clockwise));
        let rotated = |&at: &usize, axis: usize| rotations[axis].destination(at);
        let mut found = explore(sticker, rotations.len(), rotated).into_states();
        found.sort_unstable();
        let stickers = array::from_fn(|place| found[place]);
        let partner = |own| size.stickers_of(size.cubie_of(own)).find(|&it| it != own);
        let partners = partner(sticker).map(|_| stickers.map(|it| partner(it).unwrap_or(it)));
        Self {
            size,
            stickers,
            partners,
        }
    }

    /// The layers, counted from any face, that hold some of the orbit without being outer ones.
    pub fn inner_layers(&self) -> Vec<usize> {
        let depth = |&sticker| self.size.depth_of(self.size.cubie_of(sticker), Face::R);
        let holds = |layer: &usize| self.stickers.iter().map(depth).any(|it| it == *layer);
        (2..self.size.get()).filter(holds).collect()
    }

    /// For each place, the place to which `mv` takes its piece.
    pub fn destinations(&self, mv: SizedMove) -> Labels {
        let place_of = |sticker| self.stickers.partition_point(|&it| it < sticker) as u8;
        self.stickers.map(|it| place_of(mv.destination(it)))
    }

    /// The colours of the piece at `place`. A centre's two are the same.
    pub fn colors(&self, cube: &SizedCube, place: usize) -> [Face; 2] {
        self.both(place).map(|sticker| cube.stickers()[sticker])
    }

    /// The faces that `place` lies on.
    pub fn faces(&self, place: usize) -> [Face; 2] {
        self.both(place).map(|sticker| self.size.face_of(sticker))
    }

    pub fn both(&self, place: usize) -> [usize; 2] {
        [
            self.stickers[place],
            self.partners.as_ref().unwrap_or(&self.stickers)[place],
        ]
    }

    /// The first place where a piece of these colours belongs.
    pub fn home(&self, colors: [Face; 2]) -> Option<usize> {
        (0..PLACES).find(|&place| self.faces(place) == colors)
    }

    /// For each place, the [`home`](Self::home) of its piece. Every piece must exist.
    pub fn homes(&self, cube: &SizedCube) -> Labels {
        array::from_fn(|place| self.home(self.colors(cube, place)).unwrap_or(place) as u8)
    }
}

/// `labels` after the move that has these `destinations`.
pub fn moved(labels: &Labels, destinations: &Labels) -> Labels {
    let mut new = *labels;
    for (&label, &place) in labels.iter().zip(destinations) {
        new[usize::from(place)] = label;
    }
    new
}
