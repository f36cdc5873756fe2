//! A case as sheets of algorithms draw it: from above, with only the stickers that matter.

use super::Case;
use super::pattern::{Goal, Stickers, top_turns, upright, wrong};
use crate::puzzle::Face::{self, B, D, F, L, R, U};
use crate::puzzle::geometry::{self, STICKERS};
use crate::puzzle::{Color, Cube, Hold, Puzzle, Size, invert};

/// The top face with the sides folded out round it, and the front at the bottom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// How many stickers lie along a side of the top.
    pub top: usize,
    /// For the 3x3x3, five rows of five, with the top face in rows and columns 1 to 3. A case that reaches below
    /// the top layer has seven of seven, which shows all of the front and right faces.
    pub rows: Vec<Vec<Cell>>,
    pub arrows: Vec<Arrow>,
    /// For such a case, the cube to draw in 3D, unless a piece that matters would be out of sight.
    /// `None` is a grey sticker.
    pub cube: Option<[Option<Color>; STICKERS]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// No sticker is here.
    Empty,
    /// A sticker whose colour does not matter.
    Grey,
    /// A sticker that began on this face. [`case_hold`] gives its colour.
    Colored(Face),
}

/// Where a piece of the top goes, as rows and columns of the top face from 0 to 2. A swap is two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: (usize, usize),
    pub to: (usize, usize),
}

/// Yellow up and green in front, as cases are drawn and their scrambles are made.
pub fn case_hold() -> Hold {
    Hold::new(Color::Yellow, Color::Green).unwrap_or_default()
}

impl Diagram {
    /// The top of a cube with a row of each side, or unless it `is_shallow` with all of two sides.
    pub(super) fn folded_out(size: Size, is_shallow: bool, cell: impl Fn(usize) -> Cell) -> Self {
        let top = size.get();
        let side = if is_shallow { top + 2 } else { 2 * top + 1 };
        let is_inside = |index: usize| (1..=top).contains(&index);
        let sticker = |row: usize, column: usize| match (is_inside(row), is_inside(column)) {
            (true, true) => Some(size.sticker(U, row - 1, column - 1)),
            (false, true) if row == 0 => Some(size.sticker(B, 0, top - column)),
            (true, false) if column == 0 => Some(size.sticker(L, 0, row - 1)),
            (false, true) => Some(size.sticker(F, row - top - 1, column - 1)),
            (true, false) => Some(size.sticker(R, column - top - 1, top - row)),
            (false, false) => None,
        };
        let row = |row| {
            Vec::from_iter((0..side).map(|column| sticker(row, column).map_or(Cell::Empty, &cell)))
        };
        Self {
            top,
            rows: (0..side).map(row).collect(),
            arrows: Vec::new(),
            cube: None,
        }
    }

    /// Whether the row or the column at `index` is a side that is seen from above.
    pub const fn is_strip(&self, index: usize) -> bool {
        index == 0 || self.rows.len() == self.top + 2 && index == self.top + 1
    }

    /// The row and the column of each sticker, with its colour unless it is grey.
    pub fn stickers(&self) -> Vec<((usize, usize), Option<Color>)> {
        let side = self.rows.len();
        let sticker = |(row, column): (usize, usize)| match self.rows[row][column] {
            Cell::Empty => None,
            Cell::Grey => Some(((row, column), None)),
            Cell::Colored(face) => Some(((row, column), Some(case_hold().color(face)))),
        };
        let places = (0..side * side).map(|at| (at / side, at % side));
        places.filter_map(sticker).collect()
    }
}

impl Case {
    pub fn diagram(&self) -> Diagram {
        let cube = self.nearest_position();
        Diagram {
            arrows: self.arrows(&cube),
            ..self.diagram_of(&cube)
        }
    }

    /// The diagram of one position of this case, without arrows.
    pub(super) fn diagram_of(&self, cube: &Cube) -> Diagram {
        let is_of_slice = self.goal == Goal::SixEdgesOriented;
        let is_shallow = wrong(cube) & self.lower_stickers() == 0 && !is_of_slice;
        let cell = |at: usize| match self.is_relevant(cube, at) {
            true if is_of_slice => Cell::Colored(U),
            true => Cell::Colored(cube.stickers()[at]),
            false => Cell::Grey,
        };
        Diagram {
            cube: self
                .seen_from_corner(cube)
                .filter(|_| !is_shallow && !is_of_slice),
            ..Diagram::folded_out(Size::THREE, is_shallow, cell)
        }
    }

    /// The stickers that matter, and those of the two layers that are solved.
    fn seen_from_corner(&self, cube: &Cube) -> Option<[Option<Color>; STICKERS]> {
        let is_solved = |at: usize| piece_at(cube, at).eq(piece_at(&Cube::SOLVED, at));
        let is_in_sight =
            |at: usize| piece_at(&Cube::SOLVED, at).any(|face| [U, F, R].contains(&face));
        let is_lost = |at: usize| self.is_relevant(cube, at) && !is_solved(at) && !is_in_sight(at);
        let color = |at: usize| {
            let is_done = self.lower_stickers() >> at & 1 == 1 && is_solved(at);
            (is_done || self.is_relevant(cube, at)).then(|| case_hold().color(cube.stickers()[at]))
        };
        (!(0..STICKERS).any(is_lost)).then(|| std::array::from_fn(color))
    }

    /// The position, with its sides named so that the fewest pieces of the top must move.
    fn nearest_position(&self) -> Cube {
        let ends = top_turns(&Cube::SOLVED)
            .map(|(_, end)| end.after(invert(&self.moves)).named_by_centres());
        let permutations = ends.into_iter().filter(|it| self.is_permutation(it));
        permutations
            .min_by_key(|it| complexity(&self.arrows(it)))
            .unwrap_or(self.position)
    }

    fn is_permutation(&self, cube: &Cube) -> bool {
        matches!(self.goal, Goal::CornersPermuted | Goal::Solved)
            && wrong(cube) & Goal::Solved.prerequisites() == 0
    }

    /// The stickers below the top layer that the goal is about.
    fn lower_stickers(&self) -> Stickers {
        match self.goal {
            goal if goal.is_of_roux() => goal.prerequisites(),
            _ => upright().two_layers,
        }
    }

    fn is_relevant(&self, cube: &Cube, at: usize) -> bool {
        let is_relevant = self.goal.relevant_stickers() >> at & 1 == 1;
        let is_top_color = cube.stickers()[at] == U;
        let is_of_corner = upright().top_corners >> at & 1 == 1;
        // A case of the user's may begin with a piece of the lower layers out of its place.
        let is_misplaced = piece_at(cube, at).all(|color| color != U)
            && !piece_at(cube, at).eq(piece_at(&Cube::SOLVED, at));
        match self.goal {
            Goal::Pair => is_misplaced || piece_at(cube, at).all(|it| [D, F, R].contains(&it)),
            Goal::EdgesOriented | Goal::Oriented => is_misplaced || is_relevant && is_top_color,
            Goal::CornersPermuted | Goal::CornersSolved => {
                is_misplaced || is_of_corner || is_top_color
            }
            Goal::CornersAndBlocks => is_of_corner,
            Goal::CornersOriented => is_of_corner && is_top_color,
            Goal::SixEdgesOriented => {
                let is_in_blocks = self.goal.prerequisites() >> at & 1 == 1;
                !is_of_corner && !is_in_blocks && cube.stickers()[at].axis() == U.axis()
            }
            Goal::Solved => true,
            Goal::Cycle => !piece_at(cube, at).eq(piece_at(&Cube::SOLVED, at)),
        }
    }

    fn arrows(&self, cube: &Cube) -> Vec<Arrow> {
        let arrow = |home: usize| {
            let faces: Vec<Face> = piece_at(&Cube::SOLVED, home).collect();
            let at = cube.find_piece(&faces);
            (at != home).then_some(Arrow {
                from: (at / 3, at % 3),
                to: (home / 3, home % 3),
            })
        };
        let homes = (0..9)
            .filter(|at| self.is_permutation(cube) && self.goal.relevant_stickers() >> at & 1 == 1);
        homes.filter_map(arrow).collect()
    }
}

/// Fewer arrows are simpler, and swaps and three-cycles are simpler than a cycle of four.
fn complexity(arrows: &[Arrow]) -> (usize, bool) {
    let next = |at| {
        arrows
            .iter()
            .find(|it| it.from == at)
            .map_or(at, |it| it.to)
    };
    let is_of_four = |it: &Arrow| next(it.to) != it.from && next(next(it.to)) != it.from;
    (arrows.len(), arrows.iter().any(is_of_four))
}

/// The colours of the piece that has the sticker `at`.
fn piece_at(cube: &Cube, at: usize) -> impl Iterator<Item = Face> {
    geometry::stickers_of(geometry::cubie_of(at)).map(|it| cube.stickers()[it])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::method::Library;

    #[test]
    fn the_three_faces_in_sight_tell_every_case_of_f2l_apart() {
        let seen = |case: &Case| {
            let cube = case.diagram().cube.unwrap();
            [U, F, R].map(|face| cube[geometry::sticker(face, 0, 0)..][..9].to_vec())
        };
        let cases = Library::built_in().set("f2l").unwrap().cases.clone();
        assert_eq!(HashSet::<_>::from_iter(cases.iter().map(seen)).len(), 41);
    }
}
