//! A position of a cube of any size.

use std::sync::OnceLock;

use super::{Amount, Axis, Cube, Face, Position, Size, SizedMove};

/// A position of a cube of any size: for each sticker, the face on which it began.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SizedCube {
    size: Size,
    stickers: Box<[Face]>,
}

/// Four stickers, each of which a quarter turn takes to the place of the next.
type Cycle = [u16; 4];

/// For each axis, the cycles of each layer from the face that the axis points at.
fn cycles(size: Size) -> &'static [Vec<Vec<Cycle>>; 3] {
    static CYCLES: [OnceLock<[Vec<Vec<Cycle>>; 3]>; Size::COUNT] =
        [const { OnceLock::new() }; Size::COUNT];
    CYCLES[size.index()].get_or_init(|| {
        Axis::ALL.map(|axis| {
            let rotation = SizedMove::rotation(size, axis, Amount::Clockwise);
            let mut layers = vec![Vec::new(); size.get()];
            for first in 0..size.sticker_count() {
                let mut at = first;
                let cycle = [(); 4].map(|()| {
                    at = rotation.destination(at);
                    at as u16
                });
                if cycle[..3].iter().all(|&other| other > cycle[3]) {
                    layers[size.depth_of(size.cubie_of(first), axis.face()) - 1].push(cycle);
                }
            }
            layers
        })
    })
}

impl SizedMove {
    /// Makes the move on anything that is kept for each sticker.
    pub fn permute<T: Copy>(self, stickers: &mut [T]) {
        let axis = self.face().axis();
        let mv = self.seen_from(axis.face());
        let (first, last) = mv.layers().into_inner();
        for layer in &cycles(mv.size())[axis as usize][first - 1..last] {
            for cycle in layer {
                let [a, b, c, d] = cycle.map(usize::from);
                let (p, q, r, s) = (stickers[a], stickers[b], stickers[c], stickers[d]);
                (stickers[a], stickers[b], stickers[c], stickers[d]) = match mv.amount() {
                    Amount::Clockwise => (s, p, q, r),
                    Amount::Half => (r, s, p, q),
                    Amount::Anticlockwise => (q, r, s, p),
                };
            }
        }
    }
}

impl SizedCube {
    pub fn solved(size: Size) -> Self {
        Self::from_fn(size, |sticker| size.face_of(sticker))
    }

    /// The cube with these stickers, which need not be one that moves can reach.
    pub fn from_fn(size: Size, origin_of: impl FnMut(usize) -> Face) -> Self {
        let stickers = (0..size.sticker_count()).map(origin_of).collect();
        Self { size, stickers }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The faces in the order U R F D L B, each row by row as it lies in the net.
    pub const fn stickers(&self) -> &[Face] {
        &self.stickers
    }

    pub const fn stickers_mut(&mut self) -> &mut [Face] {
        &mut self.stickers
    }

    /// The same position as a [`Cube`], if this is a 3x3x3.
    pub fn as_cube(&self) -> Option<Cube> {
        let stickers = self.stickers().try_into().ok()?;
        Some(Cube::from_stickers(stickers))
    }

    /// Makes one move, which must be of this size.
    pub fn apply(&mut self, mv: SizedMove) {
        debug_assert_eq!(mv.size(), self.size);
        mv.permute(&mut self.stickers);
    }

    #[must_use]
    pub fn after(mut self, moves: impl IntoIterator<Item = SizedMove>) -> Self {
        moves.into_iter().for_each(|mv| self.apply(mv));
        self
    }

    /// Whether each face has one colour, however the cube is held.
    pub fn is_solved(&self) -> bool {
        self.stickers
            .chunks(self.size.stickers_per_face())
            .all(|face| face.iter().all(|&origin| origin == face[0]))
    }

    pub fn facelets(&self) -> String {
        self.stickers.iter().map(|origin| origin.letter()).collect()
    }
}

impl Position for SizedCube {
    type Move = SizedMove;

    fn puzzle_id(&self) -> super::PuzzleId {
        self.size.into()
    }

    fn to_solved(&self) -> Self {
        Self::solved(self.size)
    }

    fn apply(&mut self, mv: SizedMove) {
        self.apply(mv);
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn facelets(&self) -> String {
        self.facelets()
    }

    fn with_exact_facelets(&self, text: &str) -> Option<Self> {
        let stickers: Box<[Face]> = text.chars().map(Face::from_letter).collect::<Option<_>>()?;
        let size = self.size;
        (stickers.len() == size.sticker_count()).then_some(Self { size, stickers })
    }

    fn permute<T: Copy>(mv: SizedMove, stickers: &mut [T]) {
        mv.permute(stickers);
    }
}

impl From<Cube> for SizedCube {
    fn from(cube: Cube) -> Self {
        Self::from_fn(Size::THREE, |sticker| cube.stickers()[sticker])
    }
}

impl Default for SizedCube {
    fn default() -> Self {
        Self::solved(Size::default())
    }
}
