//! The net that is being painted, and the cursor on it.

use crate::app::action::Direction;
use crate::language::tr;
use crate::puzzle::{Amount, Face, Hold, Size, SizedCube, SizedMove, geometry};
use crate::solve::check_sized;

/// The order in which the faces are entered: round the sides, then the top and the bottom.
const FACES: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

#[derive(Clone, PartialEq, Eq)]
pub struct PaintGrid {
    size: Size,
    /// As in a [`SizedCube`]. Fixed centres are never empty.
    pub stickers: Vec<Option<Face>>,
    pub cursor: usize,
}

/// Why a full grid is no real cube.
pub struct ColorFault {
    pub cause: String,
    /// The stickers to look at again.
    pub suspects: Vec<usize>,
}

impl PaintGrid {
    pub fn blank(size: Size) -> Self {
        let mut grid = Self {
            size,
            stickers: Vec::new(),
            cursor: 0,
        };
        let sticker = |at: usize| size.is_centre(at).then(|| size.face_of(at));
        grid.stickers = (0..size.sticker_count()).map(sticker).collect();
        grid.go_to(0);
        grid
    }

    /// Leaves only the fixed centres, which say how the cube is held.
    pub fn erase(&mut self) {
        let kept =
            |(at, &origin): (usize, &Option<Face>)| origin.filter(|_| self.size.is_centre(at));
        self.stickers = self.stickers.iter().enumerate().map(kept).collect();
        self.go_to(0);
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub fn is_blank(&self) -> bool {
        (0..self.stickers.len()).all(|at| self.size.is_centre(at) || self.stickers[at].is_none())
    }

    /// Where the fixed centre at `face` began, if this size has such centres.
    pub fn centre(&self, face: Face) -> Option<Face> {
        let middle = self.size.get() / 2;
        self.stickers[self.size.sticker(face, middle, middle)].filter(|_| self.size.has_centres())
    }

    /// The face that the cursor is on.
    pub const fn face(&self) -> Face {
        self.size.face_of(self.cursor)
    }

    pub fn count(&self, origin: Face) -> usize {
        self.stickers
            .iter()
            .filter(|&&it| it == Some(origin))
            .count()
    }

    pub fn cube(&self) -> Option<SizedCube> {
        let stickers: Vec<Face> = self.stickers.iter().copied().collect::<Option<_>>()?;
        Some(SizedCube::from_fn(self.size, |at| stickers[at]))
    }

    pub fn fault(&self, hold: Hold) -> Option<ColorFault> {
        let cube = self.cube()?;
        let impossible = check_sized(&cube).err()?;
        let (cause, suspects) = (impossible.describe(hold), impossible.suspects().to_vec());
        let Some(face) = misread_face(&cube) else {
            return Some(ColorFault { cause, suspects });
        };
        let color = |face| Some(hold.color(self.centre(face)?).label());
        let cause = match color(face).zip(color(geometry::above(face))) {
            Some((color, top)) => tr!(
                "{cause}. Was the {color} face read with {top} on top?",
                cause,
                color,
                top
            ),
            None => tr!(
                "{cause}. Was the {face} face read the right way up?",
                cause,
                face = face.label()
            ),
        };
        let is_suspect = |&at: &usize| self.size.face_of(at) == face && !self.size.is_centre(at);
        let suspects = (0..self.stickers.len()).filter(is_suspect).collect();
        Some(ColorFault { cause, suspects })
    }

    /// How many stickers come before the cursor in the order of painting.
    pub fn place(&self) -> usize {
        self.in_order()
            .position(|at| at == self.cursor)
            .unwrap_or(0)
    }

    pub fn unpainted(&self) -> Vec<usize> {
        self.in_order()
            .filter(|&at| self.stickers[at].is_none())
            .collect()
    }

    /// Puts the cursor at this place in the order of painting, or at the last.
    pub fn go_to(&mut self, place: usize) {
        self.cursor = self.in_order().take(place + 1).last().unwrap_or(0);
    }

    pub fn step(&mut self, direction: Direction) {
        let per_face = self.size.stickers_per_face();
        let face = self.place() / per_face;
        let (down, right) = match direction {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
            Direction::PageUp => return self.go_to((face + 5) % 6 * per_face),
            Direction::PageDown => return self.go_to((face + 1) % 6 * per_face),
            Direction::First => return self.go_to(0),
            Direction::Last => return self.go_to(self.stickers.len()),
        };
        let (row, column) = self.in_net(self.cursor);
        let wanted = (
            row + down,
            (column + right).rem_euclid(4 * self.size.get() as isize),
        );
        self.cursor = self
            .in_order()
            .find(|&at| self.in_net(at) == wanted)
            .unwrap_or(self.cursor);
    }

    fn in_order(&self) -> impl Iterator<Item = usize> + use<> {
        let size = self.size;
        FACES
            .into_iter()
            .flat_map(move |face| (size.sticker(face, 0, 0)..).take(size.stickers_per_face()))
    }

    /// A sticker's row and column in the whole net.
    fn in_net(&self, sticker: usize) -> (isize, isize) {
        let (down, across) = geometry::place_in_net(self.size.face_of(sticker));
        let ((row, column), side) = (self.size.row_and_column(sticker), self.size.get());
        (
            (down * side + row) as isize,
            (across * side + column) as isize,
        )
    }
}

/// The face that was read with the cube held the wrong way up, if that would explain everything.
fn misread_face(cube: &SizedCube) -> Option<Face> {
    let size = cube.size();
    let is_valid_turned = |face: Face, amount: Amount| {
        let turned = cube.clone().after([SizedMove::outer(size, face, amount)]);
        let source = |at| {
            if size.face_of(at) == face {
                &turned
            } else {
                cube
            }
        };
        check_sized(&SizedCube::from_fn(size, |at| source(at).stickers()[at])).is_ok()
    };
    let is_misread = |&face: &Face| Amount::ALL.into_iter().any(|it| is_valid_turned(face, it));
    Face::ALL.into_iter().find(is_misread)
}
