//! What the app needs of a puzzle beyond its rules.

use crate::app::action::Amendment;
use crate::language::{Message, message};
use crate::puzzle::{
    Amount, Face, FlatCube, FlatMove, Layer, Line, Move, Position, PuzzleMove, SizedCube, SizedMove,
};

const ONLY_FACES_WIDEN: Message = message("Only a face of the cube can be wide");

pub trait Playable: Position {
    /// The faces whose keys the footer shows.
    const FACES: &[Face];

    /// Whether a scramble is so short that it would give the solution away.
    const HIDES_SCRAMBLE: bool = false;

    /// The move that the key for the 3x3x3's `mv` makes on this puzzle.
    fn move_for_key(&self, mv: Move) -> Result<Self::Move, Message>;

    /// The move that a drag on a cube's sticker makes, unless that cube was another puzzle.
    fn move_for_layers(&self, _: SizedMove) -> Option<Self::Move> {
        None
    }

    fn amended(&self, mv: Self::Move, amendment: Amendment) -> Result<Vec<Self::Move>, Message>;

    /// The one move, parallel to `like`, that leads to `other`.
    fn move_to(&self, other: &Self, like: Self::Move) -> Option<Self::Move>;

    /// Which of `starts` becomes `wanted` with the fewest amendments, and those amendments.
    fn amendments(
        &self,
        starts: &[Self::Move],
        wanted: Self::Move,
        has_key: &dyn Fn(Amendment) -> bool,
    ) -> Option<(usize, Vec<Amendment>)> {
        let mut ways: Vec<_> = starts
            .iter()
            .zip(0..)
            .map(|(&mv, start)| (mv, start, Vec::new()))
            .collect();
        let mut next = 0;
        while let Some((mv, start, way)) = ways.get(next).cloned() {
            if mv == wanted {
                return Some((start, way));
            }
            for amendment in Amendment::ALL.into_iter().filter(|&it| has_key(it)) {
                if let Ok(&[mv]) = self.amended(mv, amendment).as_deref()
                    && ways.iter().all(|known| known.0 != mv)
                {
                    ways.push((mv, start, [&way[..], &[amendment]].concat()));
                }
            }
            next += 1;
        }
        None
    }
}

impl Playable for SizedCube {
    const FACES: &[Face] = &[Face::U, Face::D, Face::L, Face::R, Face::F, Face::B];

    fn move_for_key(&self, mv: Move) -> Result<SizedMove, Message> {
        SizedMove::like(mv, self.size()).ok_or(message("The 2x2x2 has no inner layers"))
    }

    fn move_for_layers(&self, mv: SizedMove) -> Option<SizedMove> {
        (mv.size() == self.size()).then_some(mv)
    }

    fn amended(&self, mv: SizedMove, amendment: Amendment) -> Result<Vec<SizedMove>, Message> {
        let is_outer = *mv.layers().start() == 1 && !mv.is_rotation();
        Ok(vec![match amendment {
            Amendment::Prime if mv.amount() == Amount::Clockwise => mv.inverse(),
            Amendment::Prime => mv,
            Amendment::Double => mv.with_amount(Amount::Half),
            Amendment::Wide if !is_outer => return Err(ONLY_FACES_WIDEN),
            Amendment::Wide => mv
                .widened()
                .ok_or(message("Any wider would turn the whole cube"))?,
            Amendment::Innermost => mv.innermost().ok_or(message("That is for a wide move"))?,
        }])
    }

    fn move_to(&self, other: &Self, like: SizedMove) -> Option<SizedMove> {
        let (deepest, last) = (*like.layers().end(), self.size().get());
        let runs = [
            like.layers(),
            deepest..=deepest,
            1..=deepest - 1,
            deepest + 1..=last,
        ];
        let moves = runs.map(|run| {
            Amount::ALL.map(|it| SizedMove::new(self.size(), like.face(), run.clone(), it))
        });
        let leads_there = |&mv: &SizedMove| self.clone().after([mv]) == *other && self != other;
        moves.into_iter().flatten().find(leads_there)
    }
}

impl Playable for FlatCube {
    const FACES: &[Face] = &[Face::U, Face::R, Face::L, Face::B];
    const HIDES_SCRAMBLE: bool = true;

    fn move_for_key(&self, mv: Move) -> Result<FlatMove, Message> {
        flat_move(mv).ok_or(message("The flat cube has only U, R, L and B"))
    }

    fn amended(&self, mv: FlatMove, amendment: Amendment) -> Result<Vec<FlatMove>, Message> {
        match amendment {
            Amendment::Prime => Ok(vec![FlatMove::forward(mv.line()).inverse()]),
            Amendment::Double => Ok(vec![mv, mv]),
            Amendment::Wide | Amendment::Innermost => Err(ONLY_FACES_WIDEN),
        }
    }

    fn move_to(&self, other: &Self, like: FlatMove) -> Option<FlatMove> {
        let leads_there = |&mv: &FlatMove| self.after([mv]) == *other && self != other;
        [like, like.inverse()].into_iter().find(leads_there)
    }
}

/// The push that the key for the cube's `mv` makes.
pub fn flat_move(mv: Move) -> Option<FlatMove> {
    FlatMove::all().find(|&push| key_move(push) == mv)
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
