//! Reads a cube from a symbol for each sticker.

use std::array;

use super::{Color, Cube, Face, Hold, Orientation, Size, SizedCube};
use crate::language::tr;

/// Why some text does not spell out a cube. Whether moves can reach the cube is a separate
/// question, for [`solve::check`](crate::solve::check).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Size::THREE))]
#[non_exhaustive]
pub enum FaceletError {
    /// There are not 54 symbols.
    Length(usize),
    /// Two faces have the same symbol at their centres.
    SameCentres {
        /// The two faces.
        faces: [Face; 2],
        /// What both have.
        symbol: char,
    },
    /// A symbol is on no centre.
    SeventhSymbol {
        /// The sticker's index, from 0.
        sticker: usize,
        /// What it has.
        symbol: char,
    },
}

/// Why some text does not spell out a cube of some size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .1.explain(*.0))]
pub struct SizedFaceletError(Size, FaceletError);

impl Cube {
    /// Reads 54 facelets in any six symbols, in either case, with any spacing.
    ///
    /// The centres say which symbol is which. `U R F D L B` together name faces, as in output.
    /// Otherwise `W Y R O G B` keep their colours, and other symbols take those of `hold`.
    pub fn from_facelets(text: &str, hold: Hold) -> Result<Self, FaceletError> {
        let origins = origins_in(text, Size::THREE, hold)?;
        Ok(Self::from_stickers(array::from_fn(|at| origins[at])))
    }
}

impl SizedCube {
    /// Does what [`Cube::from_facelets`] does. On an even cube the corners say which symbol is
    /// which.
    pub fn from_facelets(text: &str, size: Size, hold: Hold) -> Result<Self, SizedFaceletError> {
        let origins = origins_in(text, size, hold).map_err(|it| SizedFaceletError(size, it))?;
        Ok(Self::from_fn(size, |at| origins[at]))
    }
}

fn origins_in(text: &str, size: Size, hold: Hold) -> Result<Vec<Face>, FaceletError> {
    let symbols: Vec<char> = symbols(text).take(size.sticker_count() + 1).collect();
    if symbols.len() != size.sticker_count() {
        return Err(FaceletError::Length(self::symbols(text).count()));
    }
    let centres = match size.has_centres() {
        true => Face::ALL.map(|face| symbols[size.sticker(face, size.get() / 2, size.get() / 2)]),
        false => centres_by_corners(&symbols, size),
    };
    let place_of = |symbol: char| centres.iter().position(|&centre| centre == symbol);
    for (later, symbol) in centres.into_iter().enumerate() {
        if let Some(first) = place_of(symbol).filter(|&first| first != later) {
            let faces = [Face::ALL[first], Face::ALL[later]];
            return Err(FaceletError::SameCentres { faces, symbol });
        }
    }

    let origins = origins_of(centres, hold);
    let origin = |(sticker, symbol)| {
        let place = place_of(symbol).ok_or(FaceletError::SeventhSymbol { sticker, symbol })?;
        Ok(origins[place])
    };
    symbols.iter().copied().enumerate().map(origin).collect()
}

/// The six commonest symbols, each at the face where an even cube would have it as a centre.
fn centres_by_corners(symbols: &[char], size: Size) -> [char; 6] {
    let are_faces = symbols.iter().all(|&it| Face::from_letter(it).is_some());
    let spare = if are_faces { "URFDLB" } else { "WYROGB" };
    let mut kinds: Vec<char> = symbols.iter().copied().chain(spare.chars()).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let rarity = |&kind: &char| symbols.iter().filter(|&&it| it != kind).count();
    kinds.sort_by_cached_key(rarity);

    let kind_of = |symbol| kinds.iter().take(6).position(|&kind| kind == symbol);
    let cube = SizedCube::from_fn(size, |at| Face::ALL[kind_of(symbols[at]).unwrap_or(0)]);
    cube.scheme().map(|kind| kinds[kind as usize])
}

/// The size of cube that has a sticker for each symbol of `text`, if that looks like facelets.
pub(crate) fn size_of_facelets(text: &str) -> Option<Size> {
    let count = symbols(text)
        .take(Size::LARGEST.sticker_count() + 1)
        .count();
    Size::all().find(|&size| size.sticker_count() == count && looks_like_facelets_of(text, size))
}

/// Whether text that may be either is facelets and not an algorithm: 45 or more letters (20 for a
/// 2x2x2) of at most six kinds, with no amounts. Digits alone cannot be an algorithm, so they are
/// facelets too.
pub(crate) fn looks_like_facelets_of(text: &str, size: Size) -> bool {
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
    let fewest = if size == Size::TWO { 20 } else { 45 };
    count >= fewest && (all_letters || kinds.iter().all(char::is_ascii_digit))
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
    let agrees = |origins: &[Face; 6]| {
        (fixed.iter().zip(origins)).all(|(fixed, &face)| fixed.is_none_or(|it| it == face))
    };
    let mut usual = (Orientation::all().iter()).map(|it| Face::ALL.map(|face| it.brings(face)));
    if let Some(origins) = usual.find(agrees) {
        return origins;
    }
    // The colours are arranged differently from those of a usual cube.
    let mut spare = Face::ALL
        .into_iter()
        .filter(|&face| !fixed.contains(&Some(face)));
    fixed.map(|face| face.or_else(|| spare.next()).unwrap_or(Face::U))
}

impl FaceletError {
    fn explain(&self, size: Size) -> String {
        match *self {
            Self::Length(count) => {
                let (cube, wanted) = (size.cube_label(), size.sticker_count());
                match Size::all().find(|it| it.sticker_count() == count) {
                    Some(other) => tr!(
                        "{cube} has {wanted} stickers, but there are {count} here, as on {other}: try --size {size}",
                        cube,
                        wanted,
                        count,
                        other = other.with_article(),
                        size = other.get()
                    ),
                    None => tr!(
                        "{cube} has {wanted} stickers, but there are {count} here",
                        cube,
                        wanted,
                        count
                    ),
                }
            }
            Self::SameCentres { faces, symbol } => tr!(
                "the {first} and {second} faces both have {symbol} at the centre",
                first = faces[0].label(),
                second = faces[1].label(),
                symbol = format!("{symbol:?}")
            ),
            Self::SeventhSymbol { sticker, symbol } => {
                let (row, column) = size.row_and_column(sticker);
                let place = tr!(
                    "{face} face, row {row}, column {column}",
                    face = size.face_of(sticker).label(),
                    row = row + 1,
                    column = column + 1
                );
                let (number, symbol) = (sticker + 1, format!("{symbol:?}"));
                match size.has_centres() {
                    true => tr!(
                        "sticker {number} is {symbol}, which is on no centre ({place})",
                        number,
                        symbol,
                        place
                    ),
                    false => tr!(
                        "sticker {number} is {symbol}, which is a seventh colour ({place})",
                        number,
                        symbol,
                        place
                    ),
                }
            }
        }
    }
}
