//! What a history and a game need of a position, whether or not its size is fixed.

use std::fmt::Debug;

use super::{Puzzle, PuzzleId, PuzzleMove};

/// A position of any puzzle: the two that are [`Puzzle`]s, the cube of any size, and the rest.
///
/// Its methods share their names with those of [`Puzzle`], so import only one of the two. They
/// cannot be one trait, since the public one promises `Copy` and most puzzles are too large for it.
pub trait Position: Clone + Eq + Debug + Send + 'static {
    /// The moves that this puzzle takes.
    type Move: PuzzleMove;

    /// The puzzle whose notation the moves are written in.
    fn puzzle_id(&self) -> PuzzleId;

    /// Why the puzzle's shape blocks `mv`, if it does.
    fn check(&self, _mv: Self::Move) -> Result<(), String> {
        Ok(())
    }

    /// The first of `moves` that is blocked when they are made from here, with the reason.
    fn first_blocked(&self, moves: &[Self::Move]) -> Option<(usize, String)> {
        let mut position = self.clone();
        moves.iter().enumerate().find_map(|(index, &mv)| {
            let reason = position.check(mv).err();
            position.apply(mv);
            Some((index, reason?))
        })
    }

    /// The solved position of this puzzle and size.
    #[must_use]
    fn to_solved(&self) -> Self;

    /// Makes one move.
    fn apply(&mut self, mv: Self::Move);

    /// Whether the puzzle is solved, however it is held.
    fn is_solved(&self) -> bool;

    /// The position as one letter a sticker.
    fn facelets(&self) -> String;

    /// The facelets, with anything else that a saved game needs.
    fn to_saved(&self) -> String {
        self.facelets()
    }

    /// The position of this puzzle and size whose facelets or saved form are `text`.
    fn with_exact_facelets(&self, text: &str) -> Option<Self>;

    /// Makes a move on anything that is kept for each sticker.
    fn permute<T: Copy>(mv: Self::Move, stickers: &mut [T]);

    /// The position that `moves` lead to from this one.
    #[must_use]
    fn after(mut self, moves: impl IntoIterator<Item = Self::Move>) -> Self {
        moves.into_iter().for_each(|mv| self.apply(mv));
        self
    }
}

impl<P: Puzzle> Position for P {
    type Move = <P as Puzzle>::Move;

    fn puzzle_id(&self) -> PuzzleId {
        PuzzleId::default()
    }

    fn to_solved(&self) -> Self {
        P::SOLVED
    }

    fn apply(&mut self, mv: Self::Move) {
        Puzzle::apply(self, mv);
    }

    fn is_solved(&self) -> bool {
        Puzzle::is_solved(self)
    }

    fn facelets(&self) -> String {
        Puzzle::facelets(self)
    }

    fn with_exact_facelets(&self, text: &str) -> Option<Self> {
        P::from_exact_facelets(text)
    }

    fn permute<T: Copy>(mv: Self::Move, stickers: &mut [T]) {
        <P as super::sealed::FixedSize>::permute(mv, stickers);
    }
}
