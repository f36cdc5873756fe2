//! What moves do with the centres held still. It is the same for `r U R'`, for `L F R'` as a smart
//! cube logs that, and for either with any rotations.

use super::written::merged;
use super::{Purpose, ReviewStep, Solution};
use crate::method::pattern::patterns_with_bottom;
use crate::method::{Effort, effort};
use crate::puzzle::{Amount, Axis, Cube, Face, Layer, Move, Orientation, Puzzle, PuzzleMove};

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

    /// The easiest way to make these turns on a cube with its centres at home, in any of the four
    /// holds that keep its bottom. It begins with that hold's rotation, which counts as no effort.
    fn easiest_spelling(&self) -> Vec<Move> {
        let tilts = Layer::Whole(Axis::X).turns();
        let mut ways = Vec::new();
        for hold in Layer::Whole(Axis::Y).turns() {
            let start = Spelling::default().then(hold.as_slice());
            let start = Spelling { effort: 0, ..start };
            ways.extend(tilts.map(|tilt| start.then(tilt.as_slice())));
        }
        for turn in &self.0 {
            let mut next: Vec<Spelling> = Vec::new();
            for way in &ways {
                for longer in turn.spellings(&way.held).iter().map(|it| way.then(it)) {
                    match next.iter_mut().find(|it| it.held == longer.held) {
                        Some(rival) if rival.effort > longer.effort => *rival = longer,
                        Some(_) => {}
                        None => next.push(longer),
                    }
                }
            }
            ways = next;
        }
        let upright =
            |way: &Spelling| way.then(&Orientation::with_bottom(&way.held, Face::D).rotations);
        let best = ways.iter().map(upright).min_by_key(|it| it.effort);
        best.map(|it| it.moves).unwrap_or_default()
    }
}

impl AxialTurn {
    /// Every way to make it with faces, wide moves or a slice, on a cube that is held so.
    fn spellings(self, held: &Cube) -> Vec<Vec<Move>> {
        let near = held.face_with(self.face).unwrap_or(self.face);
        let amounts = self.quarters.map(|it| Amount::from_quarters(it.into()));
        let ways = |face: Face, amount: Option<Amount>| {
            [Layer::Face(face), Layer::Wide(face.opposite())].map(|it| Some(Move::new(it, amount?)))
        };
        let mut all = Vec::new();
        for first in ways(near, amounts[0]) {
            for second in ways(near.opposite(), amounts[1]) {
                all.push(Vec::from_iter(first.into_iter().chain(second)));
            }
        }
        if let [Some(first), Some(second)] = amounts
            && first == second.reversed()
        {
            let slice = Layer::Slice(near.axis());
            let amount = if slice.follows() == near {
                second
            } else {
                first
            };
            all.push(vec![Move::new(slice, amount)]);
        }
        all.sort_by_key(|it| effort(it));
        all.dedup();
        all
    }
}

#[derive(Clone, Default)]
struct Spelling {
    /// A solved cube that has had the rotations of the moves.
    held: Cube,
    moves: Vec<Move>,
    effort: Effort,
}

impl Spelling {
    fn then(&self, moves: &[Move]) -> Self {
        let rotation = |mv: &Move| {
            let (face, is_outer) = (mv.layer().follows(), matches!(mv.layer(), Layer::Face(_)));
            let whole = Move::new(Layer::Whole(face.axis()), mv.amount());
            (!is_outer).then(|| {
                if face == face.axis().face() {
                    whole
                } else {
                    whole.inverse()
                }
            })
        };
        Self {
            held: self.held.after(moves.iter().filter_map(rotation)),
            moves: [&self.moves, moves].concat(),
            effort: self.effort + moves.iter().map(|&mv| effort(&[mv])).sum::<Effort>(),
        }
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
    base: Face,
    /// The colours at the front and the right, if the step is for the slot between them.
    slot: Option<[Face; 2]>,
}

impl Solution<'_> {
    pub(in crate::method) fn moves_of(&self, step: &ReviewStep, base: Face) -> StepMoves {
        StepMoves {
            held: self.position(step.moves.start),
            moves: step.written_moves(),
            base,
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
        let front = |slot: [Face; 2]| Orientation::with_up_and_front(self.base.opposite(), slot[0]);
        let for_slot = self.slot.and_then(front);
        for_slot.unwrap_or_else(|| Orientation::with_bottom(&Cube::SOLVED, self.base))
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
            None => AlgorithmKey::from_any_side(&self.turns(), self.base),
        }
    }

    /// The moves as the hands most likely made them, without the rotations before the first turn.
    /// A smart cube logs only faces, named as it was scrambled, so those are spelled afresh.
    pub fn as_turned(&self) -> Vec<Move> {
        let without_hold = |moves: &[Move]| {
            Vec::from_iter(moves.iter().copied().skip_while(|mv| mv.is_rotation()))
        };
        let logged = without_hold(&self.moves);
        let spelled = without_hold(&self.turns().seen_in(self.usual_hold()).easiest_spelling());
        match self.is_spelled_by_hand(effort(&logged), effort(&spelled)) {
            true => logged,
            false => spelled,
        }
    }

    /// Whether the logged moves are those of a person, who would not take a far harder way.
    fn is_spelled_by_hand(&self, logged: Effort, easiest: Effort) -> bool {
        let has_only_faces = (self.moves.iter()).all(|mv| matches!(mv.layer(), Layer::Face(_)));
        !has_only_faces || self.held.centre(Face::D) == self.base && 4 * logged <= 5 * easiest
    }

    /// The algorithm as a sheet has it: with the cross on the bottom, any slot at front right, and
    /// no turn of the top at either end.
    pub fn algorithm(&self) -> Vec<Move> {
        let usual = self.usual_hold().rotated(&Cube::SOLVED);
        let to_hold = &Orientation::with_centres_as_in(&usual, &self.held).rotations[..];
        let logged = self.trimmed(merged(&[to_hold, &self.moves].concat()));
        let turns = self.turns().seen_in(self.usual_hold());
        let spelled = self.trimmed(turns.without_top_turns_at_the_ends().easiest_spelling());
        let turning = |moves: &[Move]| {
            effort(&moves[usize::from(moves.first().is_some_and(|it| it.is_rotation()))..])
        };
        match self.is_spelled_by_hand(turning(&logged), turning(&spelled)) {
            true => logged,
            false => spelled,
        }
    }

    /// Takes off the turns of the top at both ends. A pair keeps the rotation to its slot.
    fn trimmed(&self, mut moves: Vec<Move>) -> Vec<Move> {
        let start = moves.iter().take_while(|&&mv| is_adjustment(mv)).count();
        let before = moves.drain(..start).filter(|mv| mv.is_rotation());
        let rotation = Vec::from_iter(before.filter(|_| self.slot.is_some()));
        let mut moves = merged(&[rotation, moves].concat());
        while let Some(&last) = moves.last() {
            let turns_top = matches!(last.layer(), Layer::Face(face)
                if Cube::SOLVED.after(moves.iter().copied()).centre(face) == Face::U);
            if !turns_top && !last.is_rotation() {
                break;
            }
            moves.pop();
        }
        let held = Cube::SOLVED.after(moves.iter().copied());
        moves.extend(&Orientation::with_bottom(&held, Face::D).rotations);
        moves
    }
}
