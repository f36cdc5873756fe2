//! What the app needs of a puzzle beyond its rules.

use super::Amendment;
use crate::puzzle::{
    Amount, Cube, Face, FlatCube, FlatMove, Layer, Line, Move, Puzzle, PuzzleMove,
};

pub trait Playable: Puzzle {
    /// The move that the key for the cube's `mv` makes on this puzzle.
    fn keyed(mv: Move) -> Option<Self::Move>;

    /// What `mv` becomes, if the amendment suits it.
    fn amended(mv: Self::Move, amendment: Amendment) -> Option<Vec<Self::Move>>;

    fn all_moves() -> impl Iterator<Item = Self::Move>;
}

impl Playable for Cube {
    fn keyed(mv: Move) -> Option<Move> {
        Some(mv)
    }

    fn amended(mv: Move, amendment: Amendment) -> Option<Vec<Move>> {
        Some(vec![match amendment {
            Amendment::Prime if mv.amount() == Amount::Clockwise => mv.inverse(),
            Amendment::Prime => mv,
            Amendment::Double => Move::new(mv.layer(), Amount::Half),
            Amendment::Wide => mv.widened()?,
        }])
    }

    fn all_moves() -> impl Iterator<Item = Move> {
        Move::all()
    }
}

impl Playable for FlatCube {
    fn keyed(mv: Move) -> Option<FlatMove> {
        FlatMove::all().find(|&push| key_move(push) == mv)
    }

    fn amended(mv: FlatMove, amendment: Amendment) -> Option<Vec<FlatMove>> {
        match amendment {
            Amendment::Prime => Some(vec![FlatMove::forward(mv.line()).inverse()]),
            Amendment::Double => Some(vec![mv, mv]),
            Amendment::Wide => None,
        }
    }

    fn all_moves() -> impl Iterator<Item = FlatMove> {
        FlatMove::all()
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
