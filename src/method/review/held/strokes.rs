//! Moves cut into what one motion of the hands makes, with the faces named by their centres.

use std::ops::Range;

use crate::puzzle::{Amount, Cube, Face, Layer, Move, Orientation, Puzzle};

/// Turns about one axis, none of which takes another back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// The colour of the face that turned first.
    pub color: Face,
    /// The clockwise quarter turns of that face and of the opposite one.
    pub quarters: [u8; 2],
    /// The moves that make it.
    pub moves: Range<usize>,
}

impl Stroke {
    /// Whether one turn of a face or of a slice makes it.
    const fn is_one_turn(&self) -> bool {
        let [near, far] = self.quarters;
        near == 0 || far == 0 || near + far == 4
    }

    pub const fn turns(&self) -> usize {
        if self.is_one_turn() { 1 } else { 2 }
    }

    /// The same for every stroke that looks like this one to someone who holds the cube in `hold`.
    pub(super) fn seen_in(&self, hold: &[Face; 6]) -> (Face, [u8; 2]) {
        let (face, [near, far]) = (hold[self.color as usize], self.quarters);
        match face == face.axis().face() {
            true => (face, [near, far]),
            false => (face.opposite(), [far, near]),
        }
    }
}

/// The strokes of `moves[range]`, which begin on the cube `held`.
pub fn strokes(held: &Cube, moves: &[Move], range: Range<usize>) -> Vec<Stroke> {
    // Only the centres matter, and no face turn moves them.
    let mut held = Orientation::with_centres_as_in(&Cube::SOLVED, held).rotated(&Cube::SOLVED);
    let mut all: Vec<Stroke> = Vec::with_capacity(range.len());
    let mut last_amounts: [Option<Amount>; 2] = [None; 2];
    for at in range {
        let mv = moves[at];
        let (near, amount) = (held.centre(mv.layer().follows()), mv.amount());
        let turns = match mv.layer() {
            Layer::Face(_) => [Some((near, amount)), None],
            Layer::Wide(_) => [Some((near.opposite(), amount)), None],
            Layer::Slice(_) => [
                Some((near, amount.reversed())),
                Some((near.opposite(), amount)),
            ],
            Layer::Whole(_) => [None; 2],
        };
        if !matches!(mv.layer(), Layer::Face(_)) {
            held.apply(mv);
        }
        let goes_on = all.last().is_some_and(|stroke| {
            let fits = |&(color, amount): &(Face, Amount)| {
                let last = last_amounts[usize::from(color != stroke.color)];
                color.axis() == stroke.color.axis()
                    && last.is_none_or(|last| last == amount && amount != Amount::Half)
            };
            turns.iter().flatten().all(fits)
        });
        if let Some((color, _)) = turns[0].filter(|_| !goes_on) {
            last_amounts = [None; 2];
            all.push(Stroke {
                color,
                quarters: [0; 2],
                moves: at..at,
            });
        }
        for (color, amount) in turns.into_iter().flatten() {
            let Some(stroke) = all.last_mut() else { break };
            let side = usize::from(color != stroke.color);
            stroke.quarters[side] = (stroke.quarters[side] + amount as u8) % 4;
            (last_amounts[side], stroke.moves.end) = (Some(amount), at + 1);
        }
    }
    all.retain(|stroke| stroke.quarters != [0; 2]);
    all
}
