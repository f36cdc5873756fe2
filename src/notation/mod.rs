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

mod cause;
mod comments;
mod dialect;
mod error;
mod karnaukh;
mod link;
mod reader;
mod scanner;
mod skipped;
#[cfg(test)]
mod tests;
mod wide;
mod words;

use std::fmt::Write;

use crate::puzzle::{AnyMove, Position, Puzzle, PuzzleId, PuzzleMove, Size, SizedMove, invert};
use cause::Cause;
use comments::Comments;
pub(crate) use dialect::Notation;
pub use error::NotationError;
use error::ParseError;
pub(crate) use link::{find as find_link, viewer_link};
use reader::Parsed;
pub(crate) use scanner::{is_line_end, plain};
#[cfg(test)]
pub(crate) use tests::english_word_in;
use wide::WideSpellings;

/// The most text that one algorithm may have, in bytes.
pub(crate) const MAX_BYTES: usize = 16 << 20;
const MAX_MOVES: usize = 1_000_000;
const MAX_DEPTH: usize = 64;

/// Moves with their brackets expanded, and the comments written beside them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Algorithm<M> {
    moves: Vec<M>,
    comments: Comments,
    spellings: WideSpellings,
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

    /// A sentence for the user, if the text may mean something other than what was read.
    pub(crate) fn warning(&self) -> Option<String> {
        self.spellings.warning()
    }

    /// The same algorithm, with each move as another type.
    pub(crate) fn map<N>(self, convert: impl FnMut(M) -> N) -> Algorithm<N> {
        Algorithm {
            moves: self.moves.into_iter().map(convert).collect(),
            comments: self.comments,
            spellings: self.spellings,
        }
    }

    pub(crate) fn commented(moves: Vec<M>, comment: &str) -> Self {
        let mut comments = Comments::default();
        comments.add(0..moves.len(), comment);
        Self {
            comments,
            ..moves.into()
        }
    }
}

impl<M> From<Vec<M>> for Algorithm<M> {
    fn from(moves: Vec<M>) -> Self {
        Self {
            moves,
            comments: Comments::default(),
            spellings: WideSpellings::default(),
        }
    }
}

/// A solve as people share it, with its scramble kept apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reconstruction {
    /// The size that a link names, or else the one that was expected.
    pub size: Size,
    /// The moves of a `Scramble:` line, or a link's set-up.
    pub setup: Vec<SizedMove>,
    pub solve: Algorithm<SizedMove>,
    /// The milliseconds at each move of the solve, if every one has a time, as in `R@152`.
    pub times: Option<Vec<u32>>,
}

/// Reads an algorithm for the puzzle `P`. A link of Twizzle gives its set-up and then its moves.
///
/// It takes up to 16 MiB of text, 1,000,000 moves once expanded, and 64 levels of brackets.
pub fn read<P: Puzzle>(text: &str) -> Result<Algorithm<P::Move>, NotationError> {
    read_for(&P::SOLVED, text)
}

/// Does what [`read`] does, for the puzzle of `position`. A move that would be blocked when the moves
/// are made from there is refused.
pub(crate) fn read_for<P: Position>(
    position: &P,
    text: &str,
) -> Result<Algorithm<P::Move>, NotationError> {
    read_in(Notation::Wca, position, text)
}

/// The same in `notation`, if the puzzle has it.
pub(crate) fn read_in<P: Position>(
    notation: Notation,
    position: &P,
    text: &str,
) -> Result<Algorithm<P::Move>, NotationError> {
    let Parsed {
        algorithm, places, ..
    } = read_any(text, position.puzzle_id(), notation)?;
    if !places.is_empty()
        && let Some((index, reason)) = position.first_blocked(algorithm.moves())
    {
        let offset = places.iter().rfind(|it| it.0 <= index).map_or(0, |it| it.1);
        let error = ParseError::new(offset, Cause::Blocked(reason.into()));
        return Err(NotationError::new(text, error));
    }
    Ok(algorithm)
}

/// Reads moves whose position is not known yet, so that none of them is blocked.
pub(crate) fn read_moves(
    notation: Notation,
    puzzle: PuzzleId,
    text: &str,
) -> Result<Vec<AnyMove>, NotationError> {
    Ok(read_any(text, puzzle, notation)?.algorithm.moves)
}

/// Reads a solve for a cube of `size`, or of the size that a link names.
pub(crate) fn read_reconstruction(text: &str, size: Size) -> Result<Reconstruction, NotationError> {
    let size = link::find(text)
        .and_then(|link| link.size())
        .unwrap_or(size);
    let Parsed {
        algorithm,
        setup,
        mut times,
        ..
    } = read_any(text, size.into(), Notation::Wca)?;
    let Algorithm {
        moves: mut scramble,
        comments,
        spellings,
    } = algorithm;
    let moves = scramble.split_off(setup);
    times.retain(|&(count, _)| count as usize > setup);
    let is_timed = times
        .iter()
        .map(|it| it.0 as usize)
        .eq(setup + 1..=setup + moves.len());
    Ok(Reconstruction {
        size,
        setup: scramble,
        times: (is_timed && !times.is_empty()).then(|| times.iter().map(|it| it.1).collect()),
        solve: Algorithm {
            moves,
            comments: comments.skipping(setup),
            spellings,
        },
    })
}

fn read_any<M: PuzzleMove>(
    text: &str,
    puzzle: PuzzleId,
    notation: Notation,
) -> Result<Parsed<M>, NotationError> {
    let refusal = |offset, cause| NotationError::new(text, ParseError::new(offset, cause));
    if text.len() > MAX_BYTES {
        return Err(refusal(
            text.floor_char_boundary(MAX_BYTES),
            Cause::TooMuchText,
        ));
    }
    let read_in = |notation: Notation, text: &str| {
        let parsed = match notation.on(puzzle) {
            Notation::Karnaukh => karnaukh::read::<M>(text),
            notation => reader::read(text, puzzle, notation),
        };
        parsed.map_err(|error| NotationError::new(text, error))
    };
    let Some(link) = link::find(text) else {
        let dialect = Notation::dialect_of(puzzle);
        let fits_dialect = || notation.on(puzzle) != dialect && read_in(dialect, text).is_ok();
        return read_in(notation, text)
            .map_err(|error| error.suggesting(fits_dialect().then_some(dialect)));
    };
    let read = |text| read_in(Notation::Wca, text);
    let linked = link
        .size()
        .map(PuzzleId::Cube)
        .or_else(|| link.puzzle.parse().ok());
    if linked != Some(puzzle) {
        let named = crate::text::excerpt(&link.puzzle).into();
        return Err(refusal(0, Cause::OtherPuzzle { named, linked }));
    }
    let read_part = |part| read(part).map_err(|error| error.in_link(link.offset));
    let scramble = read_part(&link.setup)?.algorithm;
    let solve = read_part(&link.moves)?;
    let Algorithm {
        moves,
        comments,
        spellings,
    } = solve.algorithm;
    let mut setup = scramble.moves;
    if link.ends_at_setup {
        setup.extend(invert(&moves));
    }
    if setup.len() + moves.len() > MAX_MOVES {
        return Err(refusal(0, Cause::TooManyMoves));
    }
    let before = setup.len();
    Ok(Parsed {
        setup: before + solve.setup,
        places: Vec::from_iter((puzzle == PuzzleId::Square1).then_some((0, link.offset))),
        times: solve
            .times
            .iter()
            .map(|&(count, ms)| (count + before as u32, ms))
            .collect(),
        algorithm: Algorithm {
            moves: [setup, moves].concat(),
            comments: comments.delayed(before),
            spellings: scramble.spellings.and(spellings),
        },
    })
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
