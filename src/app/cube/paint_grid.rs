//! The stickers that are being painted, and the cursor on them.

use glam::{Vec2, Vec3};

use crate::app::action::Direction;
use crate::language::tr;
use crate::puzzle::{
    Amount, AnyPuzzle, Color, Face, Hold, PuzzleId, Shape, SizedCube, SizedMove, StickerColor,
    geometry,
};
use crate::solve::{check_any, check_sized};

/// The order in which faces are entered: round the sides, then the top and the bottom.
const CUBE_FACES: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];
/// The same for a Pyraminx, by the faces' places among its facelets.
const PYRAMINX_FACES: [usize; 4] = [0, 2, 1, 3];

#[derive(Clone, PartialEq, Eq)]
pub struct PaintGrid {
    puzzle: PuzzleId,
    hold: Hold,
    /// In the order of the facelets. A cube's fixed centres are never empty.
    pub colors: Vec<Option<Color>>,
    pub cursor: usize,
}

/// Why a full grid is no real puzzle.
pub struct ColorFault {
    pub cause: String,
    /// The stickers to look at again.
    pub suspects: Vec<usize>,
}

impl PaintGrid {
    pub const fn can_enter(puzzle: PuzzleId) -> bool {
        matches!(
            puzzle,
            PuzzleId::Cube(_) | PuzzleId::Pyraminx | PuzzleId::Skewb
        )
    }

    pub fn blank(puzzle: PuzzleId, hold: Hold) -> Self {
        let mut grid = Self {
            puzzle,
            hold,
            colors: Vec::new(),
            cursor: 0,
        };
        grid.reset();
        grid
    }

    /// Erases the stickers, and puts the centres as they are on a solved cube.
    pub fn reset(&mut self) {
        self.fill(&AnyPuzzle::solved(self.puzzle));
        self.erase();
    }

    pub fn fill(&mut self, position: &AnyPuzzle) {
        let of_cube = |color| match color {
            StickerColor::Cube(color) => Some(color),
            _ => None,
        };
        self.colors = position
            .colors(self.hold)
            .into_iter()
            .map(of_cube)
            .collect();
    }

    /// Leaves only the fixed centres, which say how the cube is held.
    pub fn erase(&mut self) {
        let kept = |(at, color): (usize, &Option<Color>)| color.filter(|_| self.is_fixed(at));
        self.colors = self.colors.iter().enumerate().map(kept).collect();
        self.go_to(0);
    }

    pub const fn puzzle(&self) -> PuzzleId {
        self.puzzle
    }

    pub fn is_fixed(&self, sticker: usize) -> bool {
        self.puzzle.size().is_some_and(|it| it.is_centre(sticker))
    }

    pub fn is_blank(&self) -> bool {
        (0..self.colors.len()).all(|at| self.is_fixed(at) || self.colors[at].is_none())
    }

    /// The colours that the puzzle has.
    pub fn palette(&self) -> Vec<Color> {
        let solved = AnyPuzzle::solved(self.puzzle).colors(self.hold);
        let has = |&color: &Color| solved.contains(&StickerColor::Cube(color));
        Color::OF_CUBE.into_iter().filter(has).collect()
    }

    pub fn face_count(&self) -> usize {
        match self.puzzle {
            PuzzleId::Pyraminx => PYRAMINX_FACES.len(),
            _ => CUBE_FACES.len(),
        }
    }

    pub fn stickers_per_face(&self) -> usize {
        self.colors.len() / self.face_count()
    }

    /// The face that the cursor is on. A Pyraminx's are named as those of a cube that face that way.
    pub fn face(&self) -> Face {
        let index = self.cursor / self.stickers_per_face();
        match self.puzzle {
            PuzzleId::Pyraminx => [Face::F, Face::L, Face::R, Face::D][index],
            _ => Face::ALL[index],
        }
    }

    /// The colour of a face's fixed centre, if the puzzle has such centres.
    pub fn centre(&self, face: Face) -> Option<Color> {
        let size = self.puzzle.size().filter(|it| it.has_centres())?;
        self.colors[size.sticker(face, size.get() / 2, size.get() / 2)]
    }

    pub fn count(&self, color: Color) -> usize {
        self.colors.iter().filter(|&&it| it == Some(color)).count()
    }

    /// The position, once every sticker has a colour. Moves need not be able to reach it.
    pub fn position(&self) -> Option<AnyPuzzle> {
        let colors = self.colors.iter().map(|it| it.map(StickerColor::Cube));
        AnyPuzzle::from_colors(self.puzzle, &colors.collect::<Option<Vec<_>>>()?, self.hold)
    }

    pub fn fault(&self) -> Option<ColorFault> {
        let position = self.position()?;
        let impossible = check_any(&position).err()?;
        let (cause, suspects) = (
            impossible.describe(self.hold),
            impossible.suspects().to_vec(),
        );
        let Some(face) = position.as_sized().and_then(misread_face) else {
            return Some(ColorFault { cause, suspects });
        };
        let color = |face| self.centre(face).map(Color::label);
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
        let is_suspect =
            |&at: &usize| at / self.stickers_per_face() == face as usize && !self.is_fixed(at);
        let suspects = (0..self.colors.len()).filter(is_suspect).collect();
        Some(ColorFault { cause, suspects })
    }

    /// How many stickers come before the cursor in the order of painting.
    pub fn place(&self) -> usize {
        self.order()
            .iter()
            .position(|&at| at == self.cursor)
            .unwrap_or(0)
    }

    pub fn unpainted(&self) -> Vec<usize> {
        let mut stickers = self.order();
        stickers.retain(|&at| self.colors[at].is_none());
        stickers
    }

    /// Puts the cursor at this place in the order of painting, or at the last.
    pub fn go_to(&mut self, place: usize) {
        self.cursor = self.order()[place.min(self.colors.len() - 1)];
    }

    pub fn step(&mut self, direction: Direction) {
        let (per_face, faces) = (self.stickers_per_face(), self.face_count());
        let face = self.place() / per_face;
        let heading = match direction {
            Direction::Up => Vec2::NEG_Y,
            Direction::Down => Vec2::Y,
            Direction::Left => Vec2::NEG_X,
            Direction::Right => Vec2::X,
            Direction::PageUp => return self.go_to((face + faces - 1) % faces * per_face),
            Direction::PageDown => return self.go_to((face + 1) % faces * per_face),
            Direction::First => return self.go_to(0),
            Direction::Last => return self.go_to(usize::MAX),
        };
        let centres = self.centres_in_net();
        let from = centres[self.cursor];
        let found = match self.puzzle.size() {
            // A cube's rows go on round its back.
            Some(size) => {
                let (wanted, width) = (from + heading, 4.0 * size.get() as f32);
                centres
                    .iter()
                    .position(|&it| it == wanted.with_x(wanted.x.rem_euclid(width)))
            }
            None => {
                let offset = |&at: &usize| centres[at] - from;
                let cost = |at: &usize| offset(at).length() + offset(at).perp_dot(heading).abs();
                let ahead = (0..centres.len())
                    .filter(|at| offset(at).dot(heading) > 0.4 * offset(at).length());
                ahead.min_by(|a, b| cost(a).total_cmp(&cost(b)))
            }
        };
        self.cursor = found.unwrap_or(self.cursor);
    }

    /// The stickers face by face, each face row by row as it is held for reading.
    pub fn order(&self) -> Vec<usize> {
        let per_face = self.stickers_per_face();
        match self.puzzle {
            PuzzleId::Pyraminx => PYRAMINX_FACES.into_iter().flat_map(pyraminx_rows).collect(),
            _ => CUBE_FACES
                .into_iter()
                .flat_map(|it| (it as usize * per_face..).take(per_face))
                .collect(),
        }
    }

    fn centres_in_net(&self) -> Vec<Vec2> {
        if let Some(net) = AnyPuzzle::solved(self.puzzle).net() {
            return net.stickers.iter().map(|it| it.centre()).collect();
        }
        let size = self.puzzle.size().unwrap_or_default();
        let centre = |sticker| {
            let (down, across) = geometry::place_in_net(size.face_of(sticker));
            let (row, column) = size.row_and_column(sticker);
            Vec2::new(
                (across * size.get() + column) as f32,
                (down * size.get() + row) as f32,
            )
        };
        (0..self.colors.len()).map(centre).collect()
    }
}

/// A side is read with the top tip up, though the net shows two of them on their heads. The bottom
/// is read with its front edge up, as it lies in the net.
fn pyraminx_rows(face: usize) -> Vec<usize> {
    let centres = &Shape::Pyraminx.geometry().centres;
    let mut stickers = Vec::from_iter((face * 9..).take(9));
    if face != PYRAMINX_FACES[3] {
        let rightwards = Vec3::Y.cross(stickers.iter().map(|&it| centres[it]).sum());
        stickers.sort_by(|&a, &b| centres[b].y.total_cmp(&centres[a].y));
        for row in [1..4, 4..9] {
            stickers[row]
                .sort_by(|&a, &b| (centres[a] - centres[b]).dot(rightwards).total_cmp(&0.0));
        }
    }
    stickers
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
