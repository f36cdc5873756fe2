//! What the app needs of a puzzle beyond its rules.

use crate::app::action::Amendment;
use crate::puzzle::{
    Amount, Cube, Face, FlatCube, FlatMove, Layer, Line, Move, Puzzle, PuzzleMove,
};

/// Why an action did nothing.
pub type Refusal = &'static str;

const ONLY_FACES_WIDEN: Refusal = "Only a face of the cube can be wide";

pub trait Playable: Puzzle {
    /// The faces whose keys the footer shows.
    const FACES: &[Face];

    /// The move that the key for the 3x3x3's `mv` makes on this puzzle.
    fn keyed(&self, mv: Move) -> Result<Self::Move, Refusal>;

    fn amended(&self, mv: Self::Move, amendment: Amendment) -> Result<Vec<Self::Move>, Refusal>;

    /// The one move, parallel to `like`, that leads to `other`.
    fn move_to(&self, other: &Self, like: Self::Move) -> Option<Self::Move>;
}

impl Playable for Cube {
    const FACES: &[Face] = &[Face::U, Face::D, Face::L, Face::R, Face::F, Face::B];

    fn keyed(&self, mv: Move) -> Result<Move, Refusal> {
        Ok(mv)
    }

    fn amended(&self, mv: Move, amendment: Amendment) -> Result<Vec<Move>, Refusal> {
        Ok(vec![match amendment {
            Amendment::Prime if mv.amount() == Amount::Clockwise => mv.inverse(),
            Amendment::Prime => mv,
            Amendment::Double => Move::new(mv.layer(), Amount::Half),
            Amendment::Wide => mv.widened().ok_or(ONLY_FACES_WIDEN)?,
        }])
    }

    fn move_to(&self, other: &Self, _: Move) -> Option<Move> {
        Move::all().find(|&mv| self.after([mv]) == *other && self != other)
    }
}

impl Playable for FlatCube {
    const FACES: &[Face] = &[Face::U, Face::R, Face::L, Face::B];

    fn keyed(&self, mv: Move) -> Result<FlatMove, Refusal> {
        let push = FlatMove::all().find(|&push| key_move(push) == mv);
        push.ok_or("The flat cube has only U, R, L and B")
    }

    fn amended(&self, mv: FlatMove, amendment: Amendment) -> Result<Vec<FlatMove>, Refusal> {
        match amendment {
            Amendment::Prime => Ok(vec![FlatMove::forward(mv.line()).inverse()]),
            Amendment::Double => Ok(vec![mv, mv]),
            Amendment::Wide => Err(ONLY_FACES_WIDEN),
        }
    }

    fn move_to(&self, other: &Self, like: FlatMove) -> Option<FlatMove> {
        let leads_there = |&mv: &FlatMove| self.after([mv]) == *other && self != other;
        [like, like.inverse()].into_iter().find(leads_there)
    }
}

/// The cube's move whose key makes `push`.
pub fn key_move(push: FlatMove) -> Move {
    let face = match push.line() {
        Line::U => Face::U,
        Line::R => Face::R,
        Line::L => Face::L,
        Line::B => Face::B,
    };
    let amount = if push.is_back() {
        Amount::Anticlockwise
    } else {
        Amount::Clockwise
    };
    Move::new(Layer::Face(face), amount)
}
