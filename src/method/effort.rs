//! How hard moves are to turn.

use crate::engine::{Effort, Space};
use crate::puzzle::{Amount, AnyMove, Axis, Face, Layer, Move};

/// The effort of `R` or `U`. No move takes less.
pub const EASY_TURN: Effort = 10;

const HALF_TURN_EXTRA: Effort = 5;
const REGRIP: Effort = 8;

/// The effort of `moves` as they are written, from the usual grip.
pub fn effort(moves: &[Move]) -> Effort {
    Grip::HOME.after(moves).0
}

pub(super) fn on_3x3x3(moves: &[AnyMove]) -> Vec<Move> {
    moves.iter().filter_map(|mv| mv.as_move()).collect()
}

/// The steps of `space` that take the least effort from `start`, if that is under `limit`. A step
/// that may not be made has no `moves`.
pub(super) fn easiest(
    space: &Space,
    start: &[u32],
    moves: &[Option<Vec<Move>>],
    limit: Effort,
    estimate: impl Fn(usize) -> Effort,
) -> Option<Vec<Move>> {
    let turn = |grip: Grip, step: usize| Some(grip.after(moves[step].as_ref()?));
    let steps = space.nicest((start, Grip::HOME), limit, turn, estimate)?;
    Some(on_3x3x3(&space.moves_of(&steps)))
}

fn effort_of_layer(layer: Layer) -> Effort {
    match layer {
        Layer::Face(Face::R | Face::U) => EASY_TURN,
        Layer::Face(Face::L) => 13,
        Layer::Wide(Face::R) => 14,
        Layer::Whole(Axis::X | Axis::Y) | Layer::Slice(Axis::X) => 16,
        Layer::Face(Face::D) | Layer::Wide(Face::L) => 17,
        Layer::Face(Face::F) | Layer::Wide(Face::U | Face::D) | Layer::Whole(Axis::Z) => 22,
        Layer::Wide(Face::F) | Layer::Slice(_) => 26,
        Layer::Face(Face::B) => 30,
        Layer::Wide(Face::B) => 34,
    }
}

/// The hand that last turned its side, and where its thumb can be without a regrip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grip {
    is_left: bool,
    thumb: u8,
}

const BELOW: u8 = 0b001;
const IN_FRONT: u8 = 0b010;
const ON_TOP: u8 = 0b100;
const ANYWHERE: u8 = BELOW | IN_FRONT | ON_TOP;

impl Grip {
    /// The right hand, with its thumb in front.
    pub const HOME: Self = Self {
        is_left: false,
        thumb: IN_FRONT,
    };

    /// The effort of `moves` from this grip, and the grip that they leave.
    pub fn after(mut self, moves: &[Move]) -> (Effort, Self) {
        let efforts = moves.iter().map(|&mv| {
            let extra = HALF_TURN_EXTRA * Effort::from(mv.amount() == Amount::Half);
            effort_of_layer(mv.layer()) + extra + self.follow(mv)
        });
        (efforts.sum(), self)
    }

    /// Gives the effort of any regrip that `mv` needs.
    fn follow(&mut self, mv: Move) -> Effort {
        match mv.layer() {
            Layer::Face(side @ (Face::R | Face::L)) | Layer::Wide(side @ (Face::R | Face::L)) => {
                self.turn_wrist(side == Face::L, mv.amount())
            }
            Layer::Face(Face::U | Face::D) | Layer::Wide(Face::U) | Layer::Slice(Axis::X) => 0,
            Layer::Face(Face::F) => self.require(BELOW | IN_FRONT),
            Layer::Face(Face::B) => self.require(ON_TOP),
            Layer::Wide(_) | Layer::Slice(_) => self.require(IN_FRONT),
            // A rotation is a regrip already.
            Layer::Whole(axis) => {
                self.thumb = if axis == Axis::X { ANYWHERE } else { IN_FRONT };
                0
            }
        }
    }

    fn turn_wrist(&mut self, is_left: bool, amount: Amount) -> Effort {
        let change_of_hands = match std::mem::replace(&mut self.is_left, is_left) == is_left {
            true => 0,
            false => self.require(IN_FRONT),
        };
        let is_upwards = (amount == Amount::Clockwise) != is_left;
        let regrip = self.require(match amount {
            Amount::Half => BELOW | ON_TOP,
            _ if is_upwards => BELOW | IN_FRONT,
            _ => IN_FRONT | ON_TOP,
        });
        self.thumb = match amount {
            Amount::Half => (self.thumb << 2 | self.thumb >> 2) & ANYWHERE,
            _ if is_upwards => self.thumb << 1,
            _ => self.thumb >> 1,
        };
        change_of_hands + regrip
    }

    fn require(&mut self, places: u8) -> Effort {
        let (thumb, effort) = match self.thumb & places {
            0 => (places, REGRIP),
            shared => (shared, 0),
        };
        self.thumb = thumb;
        effort
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation;
    use crate::puzzle::Cube;

    fn of(text: &str) -> Effort {
        effort(notation::read::<Cube>(text).unwrap().moves())
    }

    #[test]
    fn a_trigger_is_easier_than_as_many_turns_of_far_faces() {
        assert_eq!(of("R U R'"), 3 * EASY_TURN);
        assert!(of("R U R' U' R U' R'") < of("B2 D' F"));
        assert!(of("R U R'") < of("L' U' L") && of("L' U' L") < of("F' U' F"));
        assert!(of("y R U R'") < of("B U B'"));
        assert!(Move::all().all(|mv| effort(&[mv]) >= EASY_TURN));
    }

    #[test]
    fn a_wrist_cannot_turn_on_and_on() {
        assert_eq!(of("R U R U R") - of("R U R' U R"), REGRIP);
        assert_eq!(of("L' U L' U L'") - of("L' U L U L'"), REGRIP);
        assert_eq!(of("R F R'") - of("R' F R"), REGRIP);
        assert_eq!(of("R' U R2 U R'"), 5 * EASY_TURN + HALF_TURN_EXTRA);
    }
}
