//! A move as it is written, which knows no size, and what it means on a cube of each size.

use std::ops::RangeInclusive;

use super::{Amount, Axis, Face, Layer, Size, SizedMove};

/// A move without its amount, such as `R`, `3r` or `2-3Rw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// The number before a hyphen.
    pub from: Option<u32>,
    /// The number straight before the letter.
    pub depth: Option<u32>,
    pub letter: char,
    pub has_w: bool,
}

/// Why a token is no move of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSuchMove {
    /// Only a face of a cube takes a number before it.
    TakesNoNumber,
    NoInnerLayers,
    NoSuchLayer(u32),
    /// It is a wide move of every layer, and so this rotation.
    WholeCube(SizedMove),
    /// It is a wide move of one layer.
    NotWide,
    /// The deeper layer is named first, and this is what was meant.
    Backwards(SizedMove),
}

/// What `M`, `E` and `S` turn.
pub fn middle_layers(size: Size) -> RangeInclusive<usize> {
    let middle = size.get().div_ceil(2);
    match size.has_centres() {
        true => middle..=middle,
        false => 2..=size.get() - 1,
    }
}

impl Token {
    /// The clockwise move that this names. The letter must be one that names a move of a cube.
    pub(super) fn resolve(self, size: Size) -> Result<SizedMove, NoSuchMove> {
        let capital = self.letter.to_ascii_uppercase();
        if let Some(face) = Face::from_letter(capital) {
            return self.of_face(face, size);
        }
        if self.depth.is_some() {
            return Err(NoSuchMove::TakesNoNumber);
        }
        let axis = match capital {
            'M' | 'X' => Axis::X,
            'E' | 'Y' => Axis::Y,
            _ => Axis::Z,
        };
        let layers = match self.letter {
            _ if capital >= 'X' => return Ok(SizedMove::rotation(size, axis, Amount::Clockwise)),
            _ if size == Size::TWO => return Err(NoSuchMove::NoInnerLayers),
            'M' | 'E' | 'S' => middle_layers(size),
            _ => 2..=size.get() - 1,
        };
        let face = Layer::Slice(axis).follows();
        Ok(SizedMove::new(size, face, layers, Amount::Clockwise))
    }

    fn of_face(self, face: Face, size: Size) -> Result<SizedMove, NoSuchMove> {
        let is_wide = self.has_w || self.letter.is_ascii_lowercase();
        let (first, last) = match (self.from, self.depth) {
            (Some(first), Some(last)) => (first, last),
            (_, Some(1)) if is_wide => return Err(NoSuchMove::NotWide),
            (_, depth) if is_wide => (1, depth.unwrap_or(2)),
            (_, depth) => (depth.unwrap_or(1), depth.unwrap_or(1)),
        };
        let is_missing = |&layer: &u32| layer == 0 || layer as usize > size.get();
        if let Some(layer) = [last, first].into_iter().find(is_missing) {
            return Err(NoSuchMove::NoSuchLayer(layer));
        }
        let (outer, inner) = (first.min(last) as usize, first.max(last) as usize);
        let mv = SizedMove::new(size, face, outer..=inner, Amount::Clockwise);
        match (outer, inner) {
            (1, inner) if inner == size.get() => Err(NoSuchMove::WholeCube(mv)),
            _ if first > last => Err(NoSuchMove::Backwards(mv)),
            _ => Ok(mv),
        }
    }
}
