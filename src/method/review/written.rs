//! Moves as a person writes them. A keyboard or a smart cube gives `R R` for `R2`.

use std::ops::Range;

use super::{Review, Solution};
use crate::puzzle::{Amount, Cube, Layer, Move, Orientation, Puzzle, PuzzleMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub mv: Move,
    /// The index of the first of the solve's moves that it stands for.
    pub first: usize,
}

/// How many quarters a turn or a rotation has.
pub fn quarters(mv: Move) -> usize {
    if mv.amount() == Amount::Half { 2 } else { 1 }
}

/// The moves in `range`, with turns of one layer merged and with the fewest rotations.
pub fn merge(moves: &[Move], range: Range<usize>) -> Vec<WrittenMove> {
    let mut kept: Vec<WrittenMove> = Vec::with_capacity(range.len());
    for first in range {
        let mv = moves[first];
        let axis = |mv: Move| mv.layer().follows().axis();
        let partner = (0..kept.len())
            .rev()
            .take_while(|&at| axis(kept[at].mv) == axis(mv))
            .find(|&at| kept[at].mv.layer() == mv.layer());
        match partner {
            Some(at) => {
                let quarters = kept[at].mv.amount() as i64 + mv.amount() as i64;
                match Amount::from_quarters(quarters) {
                    Some(amount) => kept[at].mv = Move::new(mv.layer(), amount),
                    None => drop(kept.remove(at)),
                }
            }
            None => kept.push(WrittenMove { mv, first }),
        }
        if mv.is_rotation() {
            shorten_last_rotations(&mut kept);
        }
    }
    kept
}

/// [`merge`] for all of `moves`.
pub fn merged(moves: &[Move]) -> Vec<Move> {
    let written = merge(moves, 0..moves.len());
    written.into_iter().map(|it| it.mv).collect()
}

fn shorten_last_rotations(kept: &mut Vec<WrittenMove>) {
    let count = kept.iter().rev().take_while(|it| it.mv.is_rotation());
    let start = kept.len() - count.count();
    if kept.len() - start < 2 {
        return;
    }
    let held = Cube::SOLVED.after(kept[start..].iter().map(|it| it.mv));
    let fewest = Orientation::with_centres_as_in(&Cube::SOLVED, &held);
    if fewest.rotations.len() < kept.len() - start {
        let first = kept[start].first;
        kept.truncate(start);
        kept.extend(
            (fewest.rotations.iter().zip(first..)).map(|(&mv, first)| WrittenMove { mv, first }),
        );
    }
}

impl Solution<'_> {
    /// For each move, whether it turns anything but the top. Turning the top to and fro is how a
    /// solver looks, so it is no mistake and no part of an algorithm's start.
    pub(in crate::method) fn side_turns(&self, review: &Review) -> Vec<bool> {
        let Some(footing) = review.footing() else {
            return vec![true; self.moves.len()];
        };
        let (mut held, mut all) = (self.scrambled, Vec::with_capacity(self.moves.len()));
        for step in &review.steps {
            if footing.left.is_some() {
                held = footing.with_centres_aligned(&self.position(step.moves.start));
            }
            let is_side_turn = |&mv: &Move| match mv.layer() {
                Layer::Face(face) => held.centre(face) != footing.base.opposite(),
                _ => {
                    held.apply(mv);
                    !mv.is_rotation()
                }
            };
            all.extend(self.moves[step.moves.clone()].iter().map(is_side_turn));
        }
        all
    }

    /// How many quarter turns of the sides cancel among these of the solve's moves.
    pub(in crate::method) fn taken_back(
        &self,
        moves: Range<usize>,
        is_side_turn: &[bool],
    ) -> usize {
        let made = moves
            .clone()
            .filter(|&at| is_side_turn[at])
            .map(|at| quarters(self.moves[at]));
        let kept = merge(self.moves, moves)
            .into_iter()
            .filter(|it| is_side_turn[it.first]);
        made.sum::<usize>()
            .saturating_sub(kept.map(|it| quarters(it.mv)).sum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::tests::moves;

    #[test]
    fn turns_and_rotations_are_merged() {
        for (logged, written) in [
            ("R R U' U' U' B' B B", "R2 U B"),
            ("y y R y' y R", "y2 R2"),
            ("x y x' U", "z U"),
            ("x2 y2 F x y", "z2 F x y"),
            ("R L R U F F' U'", "R2 L"),
        ] {
            assert_eq!(merged(&moves(logged)), moves(written), "{logged}");
        }
        let firsts = merge(&moves("F R R U"), 1..4)
            .into_iter()
            .map(|it| it.first);
        assert_eq!(Vec::from_iter(firsts), [1, 3]);
    }
}
