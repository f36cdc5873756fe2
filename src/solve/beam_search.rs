//! Takes back a few turns of a big cube, which its solver would answer with hundreds.
//!
//! A turn separates neighbouring stickers of one colour, and taking it back joins them again. A
//! beam search follows the moves that join the most.

use crate::puzzle::{PuzzleMove, SizedCube, SizedMove, simplify};

const BEAM_WIDTH: usize = 16;
const LONGEST: usize = 12;

/// How many pairs of neighbouring stickers on one face differ.
fn seams(cube: &SizedCube) -> usize {
    let side = cube.size().get();
    let differing = |a: &[_], b: &[_]| a.iter().zip(b).filter(|(a, b)| a != b).count();
    let across = cube
        .stickers()
        .chunks(side)
        .map(|row| differing(row, &row[1..]));
    let down = cube
        .stickers()
        .chunks(side * side)
        .map(|face| differing(face, &face[side..]));
    across.chain(down).sum()
}

pub fn solve(cube: &SizedCube, should_stop: &dyn Fn() -> bool) -> Option<Vec<SizedMove>> {
    let size = cube.size();
    // Of the pairs on a well-mixed cube, five in six differ.
    let pairs = 12 * size.get() * (size.get() - 1);
    let mut fewest = seams(cube);
    if fewest * 3 > pairs * 2 {
        return None;
    }
    // A block of more than half the layers does what the rest would do the other way.
    let mut moves = SizedMove::all(size);
    moves.retain(|mv| mv.layers().end() * 2 <= size.get() + mv.half_turns() / 2);

    let mut beam = vec![(cube.clone(), Vec::new())];
    for _ in 0..LONGEST {
        let mut options = Vec::new();
        for (index, (cube, _)) in beam.iter_mut().enumerate() {
            for &mv in &moves {
                cube.apply(mv);
                options.push((seams(cube), index, mv));
                cube.apply(mv.inverse());
            }
        }
        options.sort_by_key(|&(seams, ..)| seams);
        let least = options.first()?.0;
        if least >= fewest + size.get() || should_stop() {
            return None;
        }
        fewest = least;

        let mut next: Vec<(SizedCube, Vec<SizedMove>)> = Vec::new();
        for (_, index, mv) in options {
            let (cube, path) = &beam[index];
            let cube = cube.clone().after([mv]);
            if next.len() == BEAM_WIDTH {
                break;
            } else if next.iter().all(|(known, _)| *known != cube) {
                next.push((cube, [path, &[mv][..]].concat()));
            }
        }
        beam = next;
        if fewest == 0 {
            return beam.first().map(|(_, path)| simplify(path));
        }
    }
    None
}
