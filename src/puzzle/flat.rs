//! The flat cube: a 3x3 grid whose border lines slide.

use std::fmt;

use super::sealed::{self, Merge};
use super::{Color, NoSuchMove, Puzzle, PuzzleMove, Size, Token};
use crate::language::tr;

/// A position of the flat cube.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FlatCube([Color; 9]);

/// A border line of the flat cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// The top row, pushed left.
    U,
    /// The right column, pushed up.
    R,
    /// The left column, pushed down.
    L,
    /// The bottom row, pushed right.
    B,
}

/// A push of one line by one cell, wrapping round.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FlatMove {
    line: Line,
    back: bool,
}

impl Line {
    /// Every line.
    pub const ALL: [Self; 4] = [Self::U, Self::R, Self::L, Self::B];

    /// The line's letter in notation.
    pub const fn letter(self) -> char {
        match self {
            Self::U => 'U',
            Self::R => 'R',
            Self::L => 'L',
            Self::B => 'B',
        }
    }

    /// The line's cells, in the direction of a forward push.
    pub(crate) const fn cells(self) -> [usize; 3] {
        match self {
            Self::U => [2, 1, 0],
            Self::R => [8, 5, 2],
            Self::L => [0, 3, 6],
            Self::B => [6, 7, 8],
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        let capital = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|line| line.letter() == capital)
    }

    pub(crate) const fn is_row(self) -> bool {
        matches!(self, Self::U | Self::B)
    }
}

impl FlatMove {
    /// The push of `line` in its own direction. [`inverse`](PuzzleMove::inverse) pushes it back.
    pub const fn forward(line: Line) -> Self {
        Self { line, back: false }
    }

    /// The line that slides.
    pub const fn line(self) -> Line {
        self.line
    }

    /// Whether this is a push back, written with `'`.
    pub const fn is_back(self) -> bool {
        self.back
    }

    /// All eight moves.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Line::ALL
            .into_iter()
            .flat_map(|line| [false, true].map(|back| Self { line, back }))
    }
}

impl FlatCube {
    /// The nine cells, row by row.
    pub const fn cells(&self) -> &[Color; 9] {
        &self.0
    }
}

impl Puzzle for FlatCube {
    type Move = FlatMove;

    const SOLVED: Self = {
        use Color::{Blue, Cyan, Green, Red, White};
        Self([Red, Red, White, Green, Cyan, White, Green, Blue, Blue])
    };

    fn apply(&mut self, mv: FlatMove) {
        <Self as sealed::FixedSize>::permute(mv, &mut self.0);
    }

    fn is_solved(&self) -> bool {
        *self == Self::SOLVED
    }

    fn facelets(&self) -> String {
        self.0.iter().map(|color| color.initial()).collect()
    }
}

impl sealed::FixedSize for FlatCube {
    fn permute<T: Copy>(mv: FlatMove, cells: &mut [T]) {
        let [first, middle, last] = mv.line.cells();
        cells.swap(first, last);
        cells.swap(middle, if mv.back { first } else { last });
    }

    /// Any order of the eight border cells can be reached, so only the counts and centre matter.
    fn from_exact_facelets(text: &str) -> Option<Self> {
        let mut unused = Self::SOLVED.0.to_vec();
        let cells: Option<Vec<Color>> = text
            .chars()
            .map(|initial| {
                unused
                    .iter()
                    .position(|color| color.initial() == initial)
                    .map(|at| unused.swap_remove(at))
            })
            .collect();
        cells?
            .try_into()
            .ok()
            .map(Self)
            .filter(|flat| flat.0[4] == Color::Cyan)
    }
}

impl PuzzleMove for FlatMove {
    fn inverse(self) -> Self {
        Self {
            back: !self.back,
            ..self
        }
    }

    fn mirrored(self) -> Self {
        let line = match self.line {
            Line::R => Line::L,
            Line::L => Line::R,
            row => row,
        };
        Self {
            line,
            back: !self.back,
        }
    }

    fn half_turns(self) -> usize {
        1
    }

    fn quarter_turns(self) -> usize {
        1
    }
}

impl sealed::MoveRules for FlatMove {
    const HAS_LAYERS: bool = false;

    fn choices() -> String {
        tr!("the flat cube's moves are U, R, L and B")
    }

    fn is_letter(letter: char) -> bool {
        Line::from_letter(letter).is_some()
    }

    fn from_token(token: Token, _: Size) -> Result<Self, NoSuchMove> {
        let line = Line::from_letter(token.letter).filter(|_| token.depth.is_none());
        line.map(Self::forward).ok_or(NoSuchMove::TakesNoNumber)
    }

    fn is_parallel_to(&self, other: Self) -> bool {
        self.line.is_row() == other.line.is_row()
    }

    fn merge(self, other: Self) -> Merge<Self> {
        match (self.line == other.line, self.back == other.back) {
            (false, _) => Merge::Apart,
            (true, false) => Merge::Cancel,
            (true, true) => Merge::Into(self.inverse()),
        }
    }
}

impl Default for FlatCube {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl fmt::Debug for FlatCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FlatCube({})", self.facelets())
    }
}

impl fmt::Display for FlatMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.line.letter(),
            if self.back { "'" } else { "" }
        )
    }
}

impl fmt::Debug for FlatMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
