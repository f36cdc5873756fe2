//! Reads a cube from 54 symbols.

use std::array;

use super::geometry::{self, STICKERS};
use super::{Color, Cube, Face, Hold, Puzzle};

/// Why some text does not spell out a cube. Whether moves can reach the cube is a separate
/// question, for [`solve::check`](crate::solve::check).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaceletError {
    /// There are not 54 symbols.
    #[error("a cube has 54 stickers, but there are {0} here")]
    Length(usize),
    /// Two faces have the same symbol at their centres.
    #[error("the {} and {} faces both have {symbol:?} at the centre", .faces[0].name(), .faces[1].name())]
    SameCentres {
        /// The two faces.
        faces: [Face; 2],
        /// What both have.
        symbol: char,
    },
    /// A symbol is on no centre.
    #[error(
        "sticker {} is {symbol:?}, which is on no centre ({} face, row {}, column {})",
        .sticker + 1, geometry::face_of(*.sticker).name(), .sticker % 9 / 3 + 1, .sticker % 3 + 1
    )]
    SeventhSymbol {
        /// The sticker's index, from 0.
        sticker: usize,
        /// What it has.
        symbol: char,
    },
}

impl Cube {
    /// Reads 54 facelets in any six symbols, in either case, with any spacing.
    ///
    /// The centres say which symbol is which. `U R F D L B` together name faces, as in output.
    /// Otherwise `W Y R O G B` keep their colours, and other symbols take those of `hold`.
    pub fn from_facelets(text: &str, hold: Hold) -> Result<Self, FaceletError> {
        let symbols: Vec<char> = symbols(text).take(STICKERS + 1).collect();
        if symbols.len() != STICKERS {
            return Err(FaceletError::Length(self::symbols(text).count()));
        }
        let centres = Face::ALL.map(|face| symbols[geometry::centre(face)]);
        let place_of = |symbol: char| centres.iter().position(|&centre| centre == symbol);
        for (later, symbol) in centres.into_iter().enumerate() {
            if let Some(first) = place_of(symbol).filter(|&first| first != later) {
                let faces = [Face::ALL[first], Face::ALL[later]];
                return Err(FaceletError::SameCentres { faces, symbol });
            }
        }

        let origins = origins_of(centres, hold);
        let mut stickers = [Face::U; STICKERS];
        for (sticker, symbol) in symbols.into_iter().enumerate() {
            let place = place_of(symbol).ok_or(FaceletError::SeventhSymbol { sticker, symbol })?;
            stickers[sticker] = origins[place];
        }
        Ok(Self::from_stickers(stickers))
    }
}

/// Whether text that may be either is facelets and not an algorithm: 45 or more letters of at most
/// six kinds, with no amounts. Digits alone cannot be an algorithm, so they are facelets too.
pub(crate) fn looks_like_facelets(text: &str) -> bool {
    let mut kinds = Vec::new();
    let mut count = 0;
    for symbol in symbols(text) {
        if !kinds.contains(&symbol) {
            kinds.push(symbol);
        }
        if kinds.len() > 6 {
            return false;
        }
        count += 1;
    }
    // `i` and `w` after a face are an amount and a width, as in `Ri` and `Rw`.
    let has_suffixes = text
        .as_bytes()
        .windows(2)
        .any(|pair| b"UDLRFB".contains(&pair[0]) && b"iw".contains(&pair[1]));
    let all_letters = kinds.iter().all(|kind| kind.is_alphabetic()) && !has_suffixes;
    count >= 45 && (all_letters || kinds.iter().all(char::is_ascii_digit))
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|&symbol| !crate::text::is_blank(symbol))
        .map(crate::text::narrow)
        .map(|symbol| symbol.to_uppercase().next().unwrap_or(symbol))
}

/// For each centre's symbol, the face on which its stickers began.
fn origins_of(centres: [char; 6], hold: Hold) -> [Face; 6] {
    let as_faces = centres.map(Face::from_letter);
    if as_faces.iter().all(Option::is_some) {
        return array::from_fn(|place| as_faces[place].unwrap_or(Face::ALL[place]));
    }

    let fixed =
        centres.map(|symbol| Color::from_initial(symbol).and_then(|color| hold.face(color)));
    let agrees = |way: &[Face; 6]| {
        fixed
            .iter()
            .zip(way)
            .all(|(fixed, &face)| fixed.is_none_or(|it| it == face))
    };
    if fixed.iter().any(Option::is_none) {
        let ways = Cube::orientations()
            .into_iter()
            .map(|rotations| Cube::SOLVED.after(rotations));
        if let Some(way) = ways
            .map(|cube| Face::ALL.map(|face| cube.centre(face)))
            .find(agrees)
        {
            return way;
        }
    }
    // Either every colour is named, or they lie in a scheme of the cube's own.
    let mut spare = Face::ALL
        .into_iter()
        .filter(|&face| !fixed.contains(&Some(face)));
    fixed.map(|face| face.or_else(|| spare.next()).unwrap_or(Face::U))
}
