//! Operations on whole sequences of moves.

use super::sealed::{Merge, Turn};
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
        // A parallel run holds each layer at most once, so this looks at six moves or fewer.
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

/// How many times `moves` must be made to bring a solved puzzle back, held as it was.
pub fn order<P: Puzzle>(moves: &[P::Move]) -> usize {
    let gather = |from: &[u8], sources: &[u8]| -> Vec<u8> {
        sources.iter().map(|&at| from[usize::from(at)]).collect()
    };
    let solved = P::SOLVED.facelets().into_bytes();
    let identity: Vec<u8> = (0..solved.len() as u8).collect();
    let whole = moves
        .iter()
        .fold(identity, |so_far, mv| gather(&so_far, mv.sources()));

    let mut position = gather(&solved, &whole);
    let mut repeats = 1;
    while position != solved {
        position = gather(&position, &whole);
        repeats += 1;
    }
    repeats
}
