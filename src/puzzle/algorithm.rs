//! Operations on whole sequences of moves.

use super::sealed::Merge;
use super::{Puzzle, PuzzleMove};

/// The moves that take `moves` back.
pub fn invert<M: PuzzleMove>(moves: &[M]) -> Vec<M> {
    moves.iter().rev().map(|mv| mv.inverse()).collect()
}

/// The moves with left and right swapped.
pub fn mirror<M: PuzzleMove>(moves: &[M]) -> Vec<M> {
    moves.iter().map(|mv| mv.mirrored()).collect()
}

/// The moves with turns of one layer merged, also across parallel layers: `F B' F2` gives `F' B'`.
pub fn simplify<M: PuzzleMove>(moves: &[M]) -> Vec<M> {
    let mut kept: Vec<M> = Vec::new();
    for &mv in moves {
        // A parallel run holds each layer at most once, so this looks at few moves.
        let partner = (0..kept.len())
            .rev()
            .take_while(|&at| kept[at].is_parallel_to(mv))
            .map(|at| (at, kept[at].merge(mv)))
            .find(|(_, merge)| !matches!(merge, Merge::Apart));
        match partner {
            Some((at, Merge::Into(merged))) => kept[at] = merged,
            Some((at, _)) => drop(kept.remove(at)),
            None => kept.push(mv),
        }
    }
    kept
}

/// How many of `moves` are not rotations.
pub fn count_turns(moves: impl IntoIterator<Item: PuzzleMove>) -> usize {
    moves.into_iter().filter(|mv| !mv.is_rotation()).count()
}

/// How many times `moves` must be made to bring a solved puzzle back, held as it was.
pub fn order<P: Puzzle>(moves: &[P::Move]) -> usize {
    order_on(&P::SOLVED, moves) as usize
}

/// The [`order`] of `moves` on the puzzle of which `solved` is the solved position.
pub fn order_on<P: super::Position>(solved: &P, moves: &[P::Move]) -> u64 {
    let colors = solved.facelets().into_bytes();
    let mut sources: Vec<u16> = (0..colors.len() as u16).collect();
    moves.iter().for_each(|&mv| P::permute(mv, &mut sources));

    let mut is_seen = vec![false; colors.len()];
    (0..colors.len()).fold(1, |order, mut at| {
        let mut cycle = Vec::new();
        while !std::mem::replace(&mut is_seen[at], true) {
            cycle.push(colors[at]);
            at = sources[at].into();
        }
        // Stickers of one colour look alike, so a cycle may look solved before it has gone all the
        // way round.
        let repeats_after = |&shift: &usize| {
            cycle
                .iter()
                .cycle()
                .skip(shift)
                .zip(&cycle)
                .all(|(a, b)| a == b)
        };
        let period = (1..cycle.len())
            .find(repeats_after)
            .unwrap_or(cycle.len().max(1)) as u64;
        (1..period)
            .map(|times| order * times)
            .find(|it| it % period == 0)
            .unwrap_or(order * period)
    })
}
