//! A position of the 3x3x3 cube.

use std::sync::LazyLock;
use std::{array, fmt};

use super::geometry::{self, STICKERS};
use super::{Face, Move, Puzzle, sealed};

/// A position of the 3x3x3 cube: for each sticker, the face on which it began.
///
/// Colours are not part of it. A [`Hold`](super::Hold) says which colour began on each face.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cube([Face; STICKERS]);

impl Cube {
    /// The cube with these stickers, which need not be one that moves can reach.
    pub const fn from_stickers(stickers: [Face; 54]) -> Self {
        Self(stickers)
    }

    /// The faces in the order U R F D L B, each row by row as it lies in the net.
    pub const fn stickers(&self) -> &[Face; 54] {
        &self.0
    }

    /// The face on which the centre now at `face` began.
    pub(crate) const fn centre(&self, face: Face) -> Face {
        self.0[geometry::centre(face)]
    }

    /// The face whose centre has `color` now.
    pub(crate) fn face_with(&self, color: Face) -> Option<Face> {
        Face::ALL
            .into_iter()
            .find(|&face| self.centre(face) == color)
    }

    /// The same cube with each sticker named after the face where its centre is now, so that
    /// face turns alone bring it to [`Puzzle::SOLVED`]. The six centres must differ.
    pub(crate) fn named_by_centres(&self) -> Self {
        let names = Face::inverse(|face| self.centre(face));
        Self(self.0.map(|origin| names[origin as usize]))
    }

    /// Where the piece that has `colors` shows the first of them. The cube must have that piece.
    pub(crate) fn find_piece(&self, colors: &[Face]) -> usize {
        /// For each sticker, all the stickers of its piece.
        static PIECES: LazyLock<[Vec<usize>; STICKERS]> = LazyLock::new(|| {
            array::from_fn(|at| geometry::stickers_of(geometry::cubie_of(at)).collect())
        });
        let is_it = |&at: &usize| {
            Some(&self.0[at]) == colors.first()
                && PIECES[at].len() == colors.len()
                && PIECES[at].iter().all(|&it| colors.contains(&self.0[it]))
        };
        (0..STICKERS).find(is_it).unwrap_or(0)
    }
}

impl Puzzle for Cube {
    type Move = Move;

    const SOLVED: Self = {
        let mut stickers = [Face::U; STICKERS];
        let mut index = 0;
        while index < STICKERS {
            stickers[index] = geometry::face_of(index);
            index += 1;
        }
        Self(stickers)
    };

    fn apply(&mut self, mv: Move) {
        let sources = mv.source_table();
        self.0 = array::from_fn(|index| self.0[usize::from(sources[index])]);
    }

    fn is_solved(&self) -> bool {
        self.0
            .chunks(9)
            .all(|face| face.iter().all(|&origin| origin == face[0]))
    }

    fn facelets(&self) -> String {
        self.0.iter().map(|origin| origin.letter()).collect()
    }
}

impl sealed::FixedSize for Cube {
    fn permute<T: Copy>(mv: Move, stickers: &mut [T]) {
        let after = mv
            .source_table()
            .map(|source| stickers[usize::from(source)]);
        stickers.copy_from_slice(&after);
    }

    fn from_exact_facelets(text: &str) -> Option<Self> {
        let stickers: Option<Vec<Face>> = text.chars().map(Face::from_letter).collect();
        stickers?.try_into().ok().map(Self)
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({})", self.facelets())
    }
}
