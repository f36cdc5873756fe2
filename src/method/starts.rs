//! The shortest ways to begin a solve: Roux's blocks, the EOCross of ZZ, and a face of the 2x2x2.

use super::effort::{effort, on_3x3x3};
use super::{Effort, shortest_cross};
use crate::engine::{Method, Placement, Stage};
use crate::puzzle::Face::{D, F, L, R, U};
use crate::puzzle::{Amount, Cube, Face, Layer, Move, Orientation, Puzzle, count_turns, geometry};

/// No face of a 2x2x2 needs more turns.
const LONGEST_FACE: usize = 6;

/// One way to begin a solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub kind: StartKind,
    /// The colour on the bottom.
    pub base: Face,
    /// They begin with the rotations from how the cube was scrambled.
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartKind {
    Cross,
    /// With the colour on the left.
    FirstBlock(Face),
    Face,
}

/// A shortest way to finish `stage`, for the colours that belong on the faces of a solved cube.
pub(super) fn shortest(stage: Stage, cube: &Cube) -> Vec<Move> {
    let space = &stage.spaces()[0];
    let state = Placement::of_cube(cube).and_then(|placement| space.state(&placement));
    state.map_or_else(Vec::new, |state| {
        on_3x3x3(&space.moves_of(&space.shortest(state)))
    })
}

/// A shortest way to the block that has these colours on the left and on the bottom. It begins
/// with the rotations that bring its centre to the left, and a slice counts as one turn.
pub fn shortest_first_block(cube: &Cube, left: Face, base: Face) -> Vec<Move> {
    let holds = Orientation::all().iter();
    let Some(home) =
        (holds.clone()).find(|hold| [L, D].map(|face| hold.brings(face)) == [left, base])
    else {
        return Vec::new();
    };
    let names = Face::inverse(|face| home.brings(face));
    let renamed = Cube::from_stickers(cube.stickers().map(|color| names[color as usize]));
    let way = |hold: &Orientation| {
        let turns = shortest(Method::Roux.stage("first-block"), &hold.rotated(&renamed));
        (
            (turns.len(), effort(&turns)),
            [&hold.rotations[..], &turns].concat(),
        )
    };
    let ways = holds
        .filter(|hold| cube.centre(hold.brings(L)) == left)
        .map(way);
    ways.min_by_key(|(cost, _)| *cost)
        .map(|(_, moves)| moves)
        .unwrap_or_default()
}

/// A shortest cross of each colour, in the hold in which it is easiest to turn, the shortest first.
/// The shortest first block of any colours comes last.
pub fn best_starts(cube: &Cube) -> Vec<Start> {
    let cross = |base: Face| {
        let holds = Orientation::all().iter();
        let way = |hold: &Orientation| {
            let turns = shortest_cross(&hold.rotated(cube));
            (effort(&turns), [&hold.rotations[..], &turns].concat())
        };
        let ways = holds
            .filter(|hold| cube.centre(hold.brings(D)) == base)
            .map(way);
        let (_, moves) = ways.min_by_key(|(effort, _)| *effort)?;
        Some(Start {
            kind: StartKind::Cross,
            base,
            moves,
        })
    };
    let block = |hold: &Orientation| {
        let [left, base] = [L, D].map(|face| hold.brings(face));
        let moves = shortest_first_block(cube, left, base);
        Start {
            kind: StartKind::FirstBlock(left),
            base,
            moves,
        }
    };
    let mut starts = Vec::from_iter(Face::ALL.into_iter().filter_map(cross));
    starts.sort_by_key(Start::cost);
    starts.extend(Orientation::all().iter().map(block).min_by_key(Start::cost));
    starts
}

/// A shortest face of each colour on the corners of `cube`, the shortest first.
pub fn best_faces(cube: &Cube) -> Vec<Start> {
    let face = |base: Face| {
        // No turn moves the corner at down-back-left, so that one must show the colour below.
        let holds = Orientation::all()
            .iter()
            .map(|hold| (hold, hold.rotated(cube)));
        let holds = holds.filter(|(_, held)| held.stickers()[geometry::sticker(D, 2, 0)] == base);
        (0..=LONGEST_FACE).find_map(|depth| {
            let start = |(hold, held): (&Orientation, Cube)| {
                let mut moves = hold.rotations.clone();
                let is_found = extend_to_face(&held, depth, &mut moves);
                is_found.then_some(Start {
                    kind: StartKind::Face,
                    base,
                    moves,
                })
            };
            holds.clone().filter_map(start).min_by_key(Start::cost)
        })
    };
    let mut starts = Vec::from_iter(Face::ALL.into_iter().filter_map(face));
    starts.sort_by_key(Start::cost);
    starts
}

/// Adds `depth` turns to `moves` that give the bottom corners one colour, if there are any.
fn extend_to_face(cube: &Cube, depth: usize, moves: &mut Vec<Move>) -> bool {
    if depth == 0 {
        let bottom = &cube.stickers()[geometry::sticker(D, 0, 0)..];
        return [0, 2, 8].iter().all(|&corner| bottom[corner] == bottom[6]);
    }
    for face in [R, U, F] {
        if moves
            .last()
            .is_some_and(|last| last.layer() == Layer::Face(face))
        {
            continue;
        }
        for mv in Amount::ALL.map(|amount| Move::face(face, amount)) {
            moves.push(mv);
            if extend_to_face(&cube.after([mv]), depth - 1, moves) {
                return true;
            }
            moves.pop();
        }
    }
    false
}

impl Start {
    pub fn turns(&self) -> usize {
        count_turns(self.moves.iter().copied())
    }

    fn cost(&self) -> (usize, Effort) {
        let turns = self.turns();
        (turns, effort(&self.moves[self.moves.len() - turns..]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::pattern::{upright, wrong};
    use crate::method::review::Footing;
    use crate::method::tests::moves;
    use crate::method::{is_cross_solved, random_turns};
    use crate::solve::rng::SeededRng;

    #[test]
    fn each_start_builds_what_it_names_in_its_own_colours() {
        let cube = Cube::SOLVED.after(random_turns(40, &mut SeededRng::new(5)));
        let starts = best_starts(&cube);
        assert_eq!(starts.len(), 7);
        for start in starts {
            let end = cube.after(start.moves.clone());
            let StartKind::FirstBlock(left) = start.kind else {
                assert!(end.centre(D) == start.base && is_cross_solved(&end.named_by_centres()));
                continue;
            };
            let footing = Footing {
                left: Some(left),
                ..Footing::on(start.base)
            };
            let view = footing.with_centres_aligned(&end).named_by_centres();
            assert!(footing.is_upright(&end) && wrong(&view) & upright().blocks[0] == 0);
        }
        let faces = best_faces(&cube);
        assert_eq!(faces.len(), 6);
        for start in faces {
            let end = cube.after(start.moves);
            assert_eq!(
                [27, 29, 33, 35].map(|at| end.stickers()[at]),
                [start.base; 4]
            );
        }
    }

    #[test]
    fn a_block_may_use_a_slice() {
        let cube = Cube::SOLVED.after(moves("F M2 U B"));
        assert_eq!(count_turns(shortest_first_block(&cube, L, D)), 4);
    }
}
