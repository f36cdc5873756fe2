//! The colours of every puzzle's stickers. The Megaminx has six more than a cube.

use super::Color;
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StickerColor {
    /// One that a cube has, which the user's palette may change.
    Cube(Color),
    Purple,
    Grey,
    LightGreen,
    LightBlue,
    Cream,
    Pink,
}

impl StickerColor {
    pub const WHITE: Self = Self::Cube(Color::White);
    pub const YELLOW: Self = Self::Cube(Color::Yellow);
    pub const RED: Self = Self::Cube(Color::Red);
    pub const ORANGE: Self = Self::Cube(Color::Orange);
    pub const GREEN: Self = Self::Cube(Color::Green);
    pub const BLUE: Self = Self::Cube(Color::Blue);

    /// A cube's colours, and then the others.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [
            Self::Purple,
            Self::Grey,
            Self::LightGreen,
            Self::LightBlue,
            Self::Cream,
            Self::Pink,
        ];
        Color::OF_CUBE.map(Self::Cube).into_iter().chain(others)
    }

    /// A piece by its colours, as in "white-red edge".
    pub fn piece_label(colors: &[Self]) -> String {
        let (count, colors) = (
            colors.len(),
            Vec::from_iter(colors.iter().map(|color| color.label())).join("-"),
        );
        match count {
            1 => tr!("{colors} centre", colors),
            2 => tr!("{colors} edge", colors),
            _ => tr!("{colors} corner", colors),
        }
    }

    /// A capital that no other colour of the same puzzle has.
    pub const fn initial(self) -> char {
        match self {
            Self::Cube(color) => color.initial(),
            Self::Purple => 'P',
            Self::Grey => 'E',
            Self::LightGreen => 'L',
            Self::LightBlue => 'S',
            Self::Cream => 'C',
            Self::Pink => 'K',
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Cube(color) => color.label(),
            Self::Purple => tr!("purple"),
            Self::Grey => tr!("grey"),
            Self::LightGreen => tr!("light green"),
            Self::LightBlue => tr!("light blue"),
            Self::Cream => tr!("cream"),
            Self::Pink => tr!("pink"),
        }
    }
}
