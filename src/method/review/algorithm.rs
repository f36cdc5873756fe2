//! What moves do with the centres held still. It is the same for `r U R'`, for `L F R'` as a smart
//! cube logs that, and for either with any rotations.

use super::held::{Footing, respelled, shows_grip};
use super::written::merged;
use super::{Purpose, ReviewStep, Solution};
use crate::method::effort;
use crate::method::pattern::patterns_with_bottom;
use crate::puzzle::{Axis, Cube, Face, Layer, Move, Orientation, Puzzle, PuzzleMove};

/// A turn of the two faces on one axis, which are named by their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct AxialTurn {
    /// `U`, `R` or `F`.
    face: Face,
    /// The clockwise quarter turns of that face and of the opposite one.
    quarters: [u8; 2],
}

/// Moves as turns about one axis after another, without what cancels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AxialTurns(Vec<AxialTurn>);

/// It is the same for two algorithms that differ only in their spelling, and in turns of the top
/// at their ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AlgorithmKey(AxialTurns);

impl AxialTurns {
    pub fn of(mut held: Cube, moves: &[Move]) -> Self {
        let mut turns = Self::default();
        for &mv in moves {
            turns.push(&held, mv);
            if !matches!(mv.layer(), Layer::Face(_)) {
                held.apply(mv);
            }
        }
        turns
    }

    pub const fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds `mv`, as it is made on the cube `held`.
    pub fn push(&mut self, held: &Cube, mv: Move) {
        let (near, quarters) = (held.centre(mv.layer().follows()), mv.amount() as u8);
        match mv.layer() {
            Layer::Face(_) => self.turn(near, quarters),
            Layer::Wide(_) => self.turn(near.opposite(), quarters),
            Layer::Slice(_) => {
                self.turn(near, 4 - quarters);
                self.turn(near.opposite(), quarters);
            }
            Layer::Whole(_) => {}
        }
    }

    fn turn(&mut self, color: Face, quarters: u8) {
        let face = color.axis().face();
        let last = self.0.pop_if(|it| it.face == face);
        let mut sums = last.map_or([0; 2], |it| it.quarters);
        let sum = &mut sums[usize::from(color != face)];
        *sum = (*sum + quarters) % 4;
        if sums != [0; 2] {
            self.0.push(AxialTurn {
                face,
                quarters: sums,
            });
        }
    }

    /// The same turns with each colour named after the face that `orientation` brings it to.
    fn seen_in(&self, orientation: &Orientation) -> Self {
        let names = Face::inverse(|face| orientation.brings(face));
        let mut seen = Self(Vec::with_capacity(self.len()));
        for turn in &self.0 {
            let face = names[turn.face as usize];
            seen.turn(face, turn.quarters[0]);
            seen.turn(face.opposite(), turn.quarters[1]);
        }
        seen
    }

    fn without_top_turns_at_the_ends(mut self) -> Self {
        for end in [0, self.len().saturating_sub(1)] {
            if let Some(turn) = self.0.get_mut(end).filter(|it| it.face == Face::U) {
                turn.quarters[0] = 0;
            }
        }
        self.0.retain(|it| it.quarters != [0; 2]);
        self
    }
}

impl AlgorithmKey {
    /// The key of an algorithm for the last layer, which may be begun from any side.
    pub fn of_algorithm(moves: &[Move]) -> Self {
        Self::from_any_side(&AxialTurns::of(Cube::SOLVED, moves), Face::D)
    }

    /// The key of an algorithm for the slot at front right.
    pub fn of_pair(moves: &[Move]) -> Self {
        Self(AxialTurns::of(Cube::SOLVED, moves).without_top_turns_at_the_ends())
    }

    pub(super) fn from_any_side(turns: &AxialTurns, base: Face) -> Self {
        let seen = patterns_with_bottom(base).map(|it| turns.seen_in(it.orientation));
        let least = seen.map(AxialTurns::without_top_turns_at_the_ends).min();
        Self(least.unwrap_or_default())
    }

    /// How long the algorithm takes, in quarter turns. A half turn takes one and a half, and both
    /// faces of an axis turn at once.
    pub fn length(&self) -> f64 {
        let time = |turn: &AxialTurn| if turn.quarters.contains(&2) { 1.5 } else { 1.0 };
        self.0.0.iter().map(time).sum()
    }
}

/// Whether `mv` only turns the top or the whole cube about it, if the cross is on the bottom.
pub fn is_adjustment(mv: Move) -> bool {
    matches!(mv.layer(), Layer::Face(Face::U) | Layer::Whole(Axis::Y))
}

/// The moves of one step, with the cube as it was held before them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepMoves {
    held: Cube,
    moves: Vec<Move>,
    footing: Footing,
    /// The colours at the front and the right, if the step is for the slot between them.
    slot: Option<[Face; 2]>,
}

impl Solution<'_> {
    pub(in crate::method) fn moves_of(&self, step: &ReviewStep, footing: Footing) -> StepMoves {
        StepMoves {
            held: footing.with_centres_aligned(&self.position(step.moves.start)),
            moves: step.written_moves(),
            footing,
            slot: match step.purpose {
                Purpose::Pair { slot, .. } => Some(slot),
                _ => None,
            },
        }
    }
}

impl StepMoves {
    /// The hold with the cross on the bottom and any slot at front right, from the centres at home.
    fn usual_hold(&self) -> &'static Orientation {
        let base = self.footing.base;
        let front = |slot: [Face; 2]| Orientation::with_up_and_front(base.opposite(), slot[0]);
        let for_slot = self.slot.and_then(front);
        for_slot.unwrap_or_else(|| self.footing.upright(&self.centred()))
    }

    fn centred(&self) -> Cube {
        Orientation::with_centres_home(&self.held).rotated(&self.held)
    }

    fn turns(&self) -> AxialTurns {
        AxialTurns::of(self.held, &self.moves)
    }

    pub fn key(&self) -> AlgorithmKey {
        match self.slot {
            Some(_) => {
                let seen = self.turns().seen_in(self.usual_hold());
                AlgorithmKey(seen.without_top_turns_at_the_ends())
            }
            None => AlgorithmKey::from_any_side(&self.turns(), self.footing.base),
        }
    }

    /// `logged` are the step's moves for the cube `held`. They stay if they can be a person's, who
    /// would hold the cube upright and not take a far harder way.
    fn likeliest(&self, held: &Cube, logged: Vec<Move>) -> Vec<Move> {
        if shows_grip(&self.moves) {
            return logged;
        }
        let spelled = respelled(held, &logged, self.footing);
        let turning = |moves: &[Move]| {
            effort(&moves[moves.iter().take_while(|mv| mv.is_rotation()).count()..])
        };
        let is_by_hand =
            self.footing.is_upright(&self.held) && 4 * turning(&logged) <= 5 * turning(&spelled);
        if is_by_hand { logged } else { spelled }
    }

    /// The moves as the hands most likely made them, without the rotations before the first turn.
    pub fn as_turned(&self) -> Vec<Move> {
        let moves = self.likeliest(&self.held, self.moves.clone());
        moves
            .into_iter()
            .skip_while(|mv| mv.is_rotation())
            .collect()
    }

    /// The algorithm as a sheet has it: with the cross on the bottom, any slot at front right, and
    /// no turn of the top at either end.
    pub fn algorithm(&self) -> Vec<Move> {
        let usual = self.usual_hold().rotated(&self.centred());
        let to_hold = &Orientation::with_centres_as_in(&usual, &self.held).rotations[..];
        let mut moves = self.likeliest(&usual, merged(&[to_hold, &self.moves].concat()));
        let upright = |moves: &[Move]| self.footing.upright(&usual.after(moves.iter().copied()));
        while let Some((&last, before)) = moves.split_last() {
            let turns_top = last.layer() == Layer::Face(upright(before).brings(Face::U));
            if !turns_top && !last.is_rotation() {
                break;
            }
            moves.pop();
        }
        moves.extend(&upright(&moves).rotations);
        // A pair keeps the rotation to its slot.
        let start = moves.iter().take_while(|&&mv| is_adjustment(mv)).count();
        let before = moves.drain(..start).filter(|mv| mv.is_rotation());
        let rotation = Vec::from_iter(before.filter(|_| self.slot.is_some()));
        merged(&[rotation, moves].concat())
    }
}
