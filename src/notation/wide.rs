//! The two spellings of a wide move.
//!
//! Today `r` means `Rw`. Older algorithms for big cubes use `r` for the inner slice alone, and the
//! sign of that habit is that one text has both spellings.

use crate::language::tr;
use crate::puzzle::{Face, Size, Token};

/// Which spellings a text has used on a big cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WideSpellings {
    has_w: bool,
    /// The first face that was written as a small letter alone.
    small_letter: Option<Face>,
}

impl WideSpellings {
    pub fn of(token: Token, size: Size) -> Self {
        let is_big = size > Size::THREE;
        let is_small = token.letter.is_ascii_lowercase() && token.depth.is_none() && !token.has_w;
        Self {
            has_w: is_big && token.has_w,
            small_letter: Face::from_letter(token.letter.to_ascii_uppercase())
                .filter(|_| is_big && is_small),
        }
    }

    #[must_use]
    pub fn and(self, later: Self) -> Self {
        Self {
            has_w: self.has_w || later.has_w,
            small_letter: self.small_letter.or(later.small_letter),
        }
    }

    pub fn warning(self) -> Option<String> {
        let face = self.small_letter.filter(|_| self.has_w)?;
        Some(tr!(
            "{small} was read as {face}w. If it means only the inner slice, write 2{face}",
            small = face.letter().to_ascii_lowercase(),
            face
        ))
    }
}
