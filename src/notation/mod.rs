//! Reads algorithms as people write them, and writes them in standard notation.
//!
//! ```
//! use cubeterm::notation;
//! use cubeterm::puzzle::Cube;
//!
//! let algorithm = notation::read::<Cube>("[F: R, U] // orient the edges")?;
//! assert_eq!(notation::write(algorithm.moves()), "F R U R' U' F'");
//! assert_eq!(algorithm.comment_at(0), Some("orient the edges"));
//!
//! let error = notation::read::<Cube>("R U K").unwrap_err();
//! assert_eq!((error.line(), error.column()), (1, 5));
//! # Ok::<(), notation::NotationError>(())
//! ```

mod comments;
mod error;
mod reader;
mod scanner;
mod skipped;

use std::fmt::Write;

use crate::puzzle::{Position, Puzzle, PuzzleMove};
use comments::Comments;
pub use error::NotationError;
use error::{Cause, Mistake};
pub(crate) use scanner::{is_line_end, plain};

/// The most text that one algorithm may have, in bytes.
pub(crate) const MAX_BYTES: usize = 16 << 20;
const MAX_MOVES: usize = 1_000_000;
const MAX_DEPTH: usize = 64;

/// Moves with their brackets expanded, and the comments written beside them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Algorithm<M> {
    moves: Vec<M>,
    comments: Comments,
}

impl<M> Algorithm<M> {
    /// The moves, in order.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The comment or label on the line of the move at `index`.
    pub fn comment_at(&self, index: usize) -> Option<&str> {
        self.comments.at(index)
    }

    pub(crate) fn commented(moves: Vec<M>, comment: &str) -> Self {
        let mut comments = Comments::default();
        comments.add(0..moves.len(), comment);
        Self { moves, comments }
    }
}

impl<M> From<Vec<M>> for Algorithm<M> {
    fn from(moves: Vec<M>) -> Self {
        Self {
            moves,
            comments: Comments::default(),
        }
    }
}

/// Reads an algorithm for the puzzle `P`.
///
/// It takes up to 16 MiB of text, 1,000,000 moves once expanded, and 64 levels of brackets.
pub fn read<P: Puzzle>(text: &str) -> Result<Algorithm<P::Move>, NotationError> {
    read_for(&P::SOLVED, text)
}

/// Does what [`read`] does, for the puzzle and size of which `position` is any position.
pub(crate) fn read_for<P: Position>(
    position: &P,
    text: &str,
) -> Result<Algorithm<P::Move>, NotationError> {
    let outcome = if text.len() > MAX_BYTES {
        Err(Mistake::new(
            text.floor_char_boundary(MAX_BYTES),
            Cause::TooMuchText,
        ))
    } else {
        reader::read(text, position.size())
    };
    outcome.map_err(|mistake| NotationError::new(text, mistake))
}

/// The moves in standard notation, with a space between them.
pub fn write<M: PuzzleMove>(moves: &[M]) -> String {
    let mut text = String::with_capacity(moves.len() * 3);
    for mv in moves {
        // Writing to a string cannot fail.
        let _ = write!(text, "{mv} ");
    }
    text.pop();
    text
}
