//! Sticker colours, and the way the cube is held.

use std::fmt;
use std::str::FromStr;

use super::{Face, Orientation};
use crate::language::tr;

/// A sticker's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Color {
    /// `W`.
    White,
    /// `Y`.
    Yellow,
    /// `R`.
    Red,
    /// `O`.
    Orange,
    /// `G`.
    Green,
    /// `B`.
    Blue,
    /// `C`, on the flat cube only.
    Cyan,
}

impl Color {
    pub(crate) const ALL: [Self; 7] = {
        let [white, yellow, red, orange, green, blue] = Self::OF_CUBE;
        [white, yellow, red, orange, green, blue, Self::Cyan]
    };

    pub(crate) const OF_CUBE: [Self; 6] = [
        Self::White,
        Self::Yellow,
        Self::Red,
        Self::Orange,
        Self::Green,
        Self::Blue,
    ];

    /// The colour's capital initial.
    pub const fn initial(self) -> char {
        self.name().as_bytes()[0].to_ascii_uppercase() as char
    }

    /// The colour's name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Yellow => "yellow",
            Self::Red => "red",
            Self::Orange => "orange",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Cyan => "cyan",
        }
    }

    /// The cube's colour with this initial, in either case.
    pub(crate) fn from_initial(initial: char) -> Option<Self> {
        Self::OF_CUBE
            .into_iter()
            .find(|color| color.initial() == initial.to_ascii_uppercase())
    }
}

/// Which colour is on each face of the solved cube. The default is white up and red front.
///
/// ```
/// use cubeterm::puzzle::{Color, Face, Hold};
///
/// let hold: Hold = "white-green".parse()?;
/// assert_eq!(hold.color(Face::R), Color::Red);
/// # Ok::<(), cubeterm::puzzle::HoldError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold([Color; 6]);

/// Why two colours name no way to hold the cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HoldError {
    /// The text is not two colours joined by a hyphen.
    #[error("{}", tr!("name the colours up and in front, as in white-green"))]
    NotTwoColors,
    /// The word is none of the cube's colours.
    #[error("{}", tr!(
        "{word} is not a colour of the cube: choose white, yellow, red, orange, green or blue",
        word = format!("{:?}", .0)
    ))]
    UnknownColor(String),
    /// The two colours are the same or opposite.
    #[error("{}", tr!(
        "{up} and {front} are not on neighbouring faces, so they cannot be up and in front",
        up = .0.label(),
        front = .1.label()
    ))]
    NotNeighbours(Color, Color),
}

impl Hold {
    /// White up and green front, as competitions scramble.
    pub const COMPETITION: Self = Self([
        Color::White,
        Color::Red,
        Color::Green,
        Color::Yellow,
        Color::Orange,
        Color::Blue,
    ]);

    /// The hold with these colours up and in front.
    pub fn new(up: Color, front: Color) -> Result<Self, HoldError> {
        let faces = Self::COMPETITION
            .face(up)
            .zip(Self::COMPETITION.face(front));
        faces
            .and_then(|(up, front)| Orientation::with_up_and_front(up, front))
            .map(|it| Self(Face::ALL.map(|face| Self::COMPETITION.color(it.brings(face)))))
            .ok_or(HoldError::NotNeighbours(up, front))
    }

    /// The colour of the stickers that began on `face`.
    pub const fn color(self, face: Face) -> Color {
        self.0[face as usize]
    }

    /// The face on which `color` began, if the cube has that colour.
    pub fn face(self, color: Color) -> Option<Face> {
        Face::ALL
            .into_iter()
            .find(|&face| self.color(face) == color)
    }
}

impl Default for Hold {
    fn default() -> Self {
        Self([
            Color::White,
            Color::Blue,
            Color::Red,
            Color::Yellow,
            Color::Green,
            Color::Orange,
        ])
    }
}

impl FromStr for Hold {
    type Err = HoldError;

    fn from_str(text: &str) -> Result<Self, HoldError> {
        let named = |word: &str| {
            let word = word.trim();
            let is_it = |color: &Color| {
                word.eq_ignore_ascii_case(color.name())
                    || word.eq_ignore_ascii_case(&color.name()[..1])
            };
            Color::OF_CUBE
                .into_iter()
                .find(is_it)
                .ok_or_else(|| HoldError::UnknownColor(word.to_owned()))
        };
        let (up, front) = text.split_once('-').ok_or(HoldError::NotTwoColors)?;
        Self::new(named(up)?, named(front)?)
    }
}

impl fmt::Display for Hold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.color(Face::U), self.color(Face::F))
    }
}
