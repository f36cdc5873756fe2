//! The few sequences that the method uses, under the names that a learner sees.

use crate::language::{Message, message};
use crate::puzzle::{Amount, Face, Move};

pub struct NamedMoves {
    pub name: Message,
    pub moves: &'static [Move],
}

pub const DROP_FRONT: NamedMoves = named(message("take it down"), &[F2]);
pub const DROP_RIGHT: NamedMoves = named(message("take it down"), &[RI]);
pub const DROP_LEFT: NamedMoves = named(message("take it down"), &[L]);
pub const DROP_FLIPPED: NamedMoves = named(message("flip it into place"), &[UI, RI, F, R]);
pub const LIFT_FRONT: NamedMoves = named(message("lift it"), &[F2]);
pub const LIFT_RIGHT: NamedMoves = named(message("lift it"), &[R, U, RI]);
pub const LIFT_LEFT: NamedMoves = named(message("lift it"), &[LI, UI, L]);
pub const LIFT_FLIPPED: NamedMoves = named(message("lift it"), &[FI, R, U, RI]);
pub const CORNER_RIGHT: NamedMoves = named(message("corner insert"), &[R, U, RI]);
pub const CORNER_FRONT: NamedMoves = named(message("corner insert"), &[FI, UI, F]);
pub const RIGHTY: NamedMoves = named(message("righty"), &[R, U, RI, UI]);
pub const RIGHT_INSERT: NamedMoves = named(message("right insert"), &[U, R, UI, RI, UI, FI, U, F]);
pub const LEFT_INSERT: NamedMoves = named(message("left insert"), &[UI, LI, U, L, U, F, UI, FI]);
pub const EDGE_FLIP: NamedMoves = named(message("edge flip"), &[F, R, U, RI, UI, FI]);
pub const SUNE: NamedMoves = named(message("Sune"), &[R, U, RI, U, R, U2, RI]);
pub const NIKLAS: NamedMoves = named(message("Niklas"), &[U, R, UI, LI, U, RI, UI, L]);
pub const TWIST: NamedMoves = named(message("twist"), &[RI, DI, R, D]);

const U: Move = Move::face(Face::U, Amount::Clockwise);
const U2: Move = Move::face(Face::U, Amount::Half);
const UI: Move = Move::face(Face::U, Amount::Anticlockwise);
const D: Move = Move::face(Face::D, Amount::Clockwise);
const DI: Move = Move::face(Face::D, Amount::Anticlockwise);
const R: Move = Move::face(Face::R, Amount::Clockwise);
const RI: Move = Move::face(Face::R, Amount::Anticlockwise);
const L: Move = Move::face(Face::L, Amount::Clockwise);
const LI: Move = Move::face(Face::L, Amount::Anticlockwise);
const F: Move = Move::face(Face::F, Amount::Clockwise);
const F2: Move = Move::face(Face::F, Amount::Half);
const FI: Move = Move::face(Face::F, Amount::Anticlockwise);

const fn named(name: Message, moves: &'static [Move]) -> NamedMoves {
    NamedMoves { name, moves }
}
