//! What the net and the 3D view both show: the stickers, and the marks on them.

use std::array;

use crate::app::App;
use crate::app::game::{Game, Plan, Standing};
use crate::config::Rgb;
use crate::puzzle::geometry::{self, STICKERS};
use crate::puzzle::{Amount, Color, Cube, Face, Hold, Move, PuzzleMove};

/// Where two apply, the later wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    None,
    Touched,
    Hint,
    Destination,
    Piece,
    Cursor,
}

/// A direction on a face as it lies in the net: rightwards and downwards.
pub type Heading = (i8, i8);

pub struct Picture {
    /// `None` is a sticker not yet painted.
    pub stickers: [Option<Color>; STICKERS],
    pub marks: [Mark; STICKERS],
    /// The move to make next, which gets arrows.
    pub hint: Option<Move>,
    /// The face whose name stands out.
    pub named: Option<Face>,
    pub turning: Option<Turning>,
}

/// What the 3D view shows in place of the stickers while it catches up.
pub struct Turning {
    pub stickers: [Option<Color>; STICKERS],
    pub mv: Move,
    /// How much of the move is made, from 0 to 1.
    pub share: f32,
}

impl Mark {
    /// In true colour, and among the 16.
    pub const fn color(self) -> Option<(Rgb, u8)> {
        match self {
            Self::None => None,
            Self::Touched => Some((Rgb([84, 90, 110]), 8)),
            Self::Hint => Some((Rgb([112, 78, 190]), 5)),
            Self::Piece => Some((Rgb([255, 72, 232]), 5)),
            Self::Destination | Self::Cursor => Some((Rgb([64, 236, 255]), 14)),
        }
    }

    /// What stands for the mark where there is no room for a frame.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Touched | Self::Hint => "·",
            Self::Destination => "○",
            Self::Piece => "●",
            Self::Cursor => "‹",
        }
    }
}

impl Picture {
    pub const fn plain(stickers: [Option<Color>; STICKERS]) -> Self {
        Self {
            stickers,
            marks: [Mark::None; STICKERS],
            hint: None,
            named: None,
            turning: None,
        }
    }

    pub fn of_cube(cube: &Cube, hold: Hold) -> Self {
        Self::plain(cube.stickers().map(|origin| Some(hold.color(origin))))
    }

    /// The game's cube with its hint, or else with what the last move touched.
    pub fn of_game(game: &Game<Cube>, app: &App) -> Self {
        let mut picture = Self::of_cube(game.position(), app.cube().hold());
        picture.turning = game
            .motion()
            .at(app.context().now.instant)
            .map(|(base, mv, share)| Turning {
                stickers: Self::of_cube(&base, app.cube().hold()).stickers,
                mv,
                share,
            });
        let hint = app
            .cube()
            .hint()
            .filter(|hint| hint.standing() == Standing::Following);
        picture.hint = hint.and_then(Plan::next);
        let mark = if picture.hint.is_some() {
            Mark::Hint
        } else {
            Mark::Touched
        };
        if let Some(mv) = picture.hint.or(game.last_move()) {
            picture.marks =
                array::from_fn(|at| match mv.layer().contains(geometry::cubie_of(at)) {
                    true => mark,
                    false => Mark::None,
                });
            picture.named = Some(mv.layer().follows());
        }
        picture
    }

    pub fn mark(&mut self, stickers: &[usize], mark: Mark) {
        stickers
            .iter()
            .for_each(|&at| self.marks[at] = self.marks[at].max(mark));
    }

    /// Whether the hint spins the sticker's face, and does not carry the sticker off it.
    pub fn is_on_hinted_face(&self, sticker: usize) -> bool {
        self.hint
            .is_some_and(|mv| mv.layer().follows().axis() == geometry::face_of(sticker).axis())
    }

    /// The way that the hint sends a sticker, for those that get an arrow.
    pub fn arrow(&self, sticker: usize) -> Option<Heading> {
        let hint = self.hint?;
        let is_edge = sticker % 9 % 2 == 1;

        // A rotation moves every sticker, and arrows round its middle say enough.
        let is_shown = match hint.is_rotation() {
            true => {
                geometry::dot(
                    geometry::cubie_of(sticker),
                    geometry::normal(hint.layer().follows()),
                ) == 0
            }
            false => is_edge || !self.is_on_hinted_face(sticker),
        };
        heading(hint, sticker).filter(|_| is_shown)
    }
}

/// The way in which `mv` sets a sticker off across its face, if it turns that sticker.
pub fn heading(mv: Move, sticker: usize) -> Option<Heading> {
    let (face, cubie) = (geometry::face_of(sticker), geometry::cubie_of(sticker));
    let axis = geometry::normal(mv.layer().follows());
    let lever = match face.axis() == mv.layer().follows().axis() {
        true => cubie,
        false => geometry::normal(face),
    };
    let way = geometry::cross(lever, axis);
    let sign = if mv.amount() == Amount::Anticlockwise {
        -1
    } else {
        1
    };
    let along = |side: Face| sign * geometry::dot(way, geometry::normal(side));
    let heading = (
        along(geometry::right_of(face)),
        -along(geometry::above(face)),
    );
    mv.layer().contains(cubie).then_some(heading)
}

pub const fn arrow_symbol(heading: Heading) -> &'static str {
    match heading {
        (1, _) => "→",
        (-1, _) => "←",
        (_, 1) => "↓",
        _ => "↑",
    }
}
