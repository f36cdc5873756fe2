//! A blindfold solve's moves, cut into its algorithms, and the first of them that went wrong.

use std::ops::Range;

use super::memo::{Memo, Trace};
use super::pieces::{Arrangement, LetterTarget, Pieces};
use crate::engine::Model;
use crate::language::tr;
use crate::puzzle::{Cube, Move, Orientation, Puzzle, invert};
use crate::smart_cube::grip::reported_for;

/// An algorithm moves at most so many pieces: three in a cycle, or two of each kind for parity.
const MOST_PIECES: usize = 4;

/// No algorithm has more moves, even in a smart cube's quarter turns.
const LONGEST_ALGORITHM: usize = 70;

pub struct Execution {
    pub algorithms: Vec<MadeAlgorithm>,
    /// The index of the first that did not fit the cube, if that ended unsolved.
    pub first_wrong: Option<usize>,
    is_solved: bool,
    /// The letters that the cube needed there.
    needed: Option<String>,
}

pub struct MadeAlgorithm {
    /// Its place among the solve's moves.
    pub moves: Range<usize>,
    /// The kind of pieces that it moved, unless that was both.
    pub pieces: Option<Pieces>,
    effect: Effect,
    /// Its letters, or the names of its pieces.
    pub name: String,
    /// The pause before it and the time of its turns, if the moves have times.
    pub timing: Option<[u32; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Pair([LetterTarget; 2]),
    /// A flip, a twist, parity, or a cycle without the buffer.
    Other,
    /// These turns moved too many pieces to be an algorithm.
    Stray,
}

/// The end of the first algorithm that begins with `turns`.
fn algorithm_length(turns: &[Move]) -> Option<usize> {
    let mut origins: [u8; 54] = std::array::from_fn(|sticker| sticker as u8);
    let is_algorithm = |&turn: &Move| {
        origins = turn
            .source_table()
            .map(|source| origins[usize::from(source)]);
        let pieces = Model::of_cube().pieces.iter();
        let moved = pieces.filter(|piece| usize::from(origins[piece[0]]) != piece[0]);
        (1..=MOST_PIECES).contains(&moved.count())
    };
    Some(
        turns
            .iter()
            .take(LONGEST_ALGORITHM)
            .position(is_algorithm)?
            + 1,
    )
}

/// Each of `moves` as turns of faces that are named by their centres, with its index.
fn face_turns(scrambled: &Cube, moves: &[Move]) -> Vec<(usize, Move)> {
    let mut held = *scrambled;
    let reported = |(at, &mv): (usize, &Move)| {
        let turns = reported_for(&held, mv);
        held.apply(mv);
        turns.into_iter().map(move |turn| (at, turn))
    };
    moves.iter().enumerate().flat_map(reported).collect()
}

impl Memo {
    /// Cuts up the `moves` that were made on `scrambled`, which is the cube of this memo.
    pub fn execution(&self, scrambled: &Cube, moves: &[Move], times: Option<&[u32]>) -> Execution {
        let (places, turns): (Vec<usize>, Vec<Move>) =
            face_turns(scrambled, moves).into_iter().unzip();
        let mut cube = Orientation::with_centres_home(scrambled).rotated(scrambled);
        let is_solved = cube.after(turns.iter().copied()).is_solved();
        let mut execution = Execution {
            algorithms: Vec::new(),
            first_wrong: None,
            is_solved,
            needed: None,
        };
        let (mut start, mut last_ms) = (0, None);
        while start < turns.len() {
            let length = algorithm_length(&turns[start..]);
            let next =
                || (start + 1..turns.len()).find(|&at| algorithm_length(&turns[at..]).is_some());
            let end = length
                .map(|length| start + length)
                .or_else(next)
                .unwrap_or(turns.len());
            let (made, span) = (&turns[start..end], places[start]..places[end - 1] + 1);
            start = end;
            let solves = self.scheme.held(&Cube::SOLVED.after(invert(made)));
            if solves.is_solved() {
                continue;
            }
            let mut algorithm = self.named(&solves, length.is_some(), span);
            algorithm.timing = times.map(|times| {
                let [first, last] =
                    [algorithm.moves.start, algorithm.moves.end - 1].map(|at| times[at]);
                [
                    first.saturating_sub(last_ms.replace(last).unwrap_or(first)),
                    last.saturating_sub(first),
                ]
            });
            let before = cube;
            cube = cube.after(made.iter().copied());
            let [before, after] = [before, cube].map(|cube| self.scheme.held(&cube));
            if !is_solved
                && execution.first_wrong.is_none()
                && !self.fits(&algorithm, &before, &after)
            {
                execution.first_wrong = Some(execution.algorithms.len());
                execution.needed = algorithm
                    .pieces
                    .and_then(|pieces| self.needed(&before, pieces));
            }
            execution.algorithms.push(algorithm);
        }
        execution
    }

    /// What an algorithm is that `solves` this cube.
    fn named(&self, solves: &Cube, is_algorithm: bool, moves: Range<usize>) -> MadeAlgorithm {
        let names = Pieces::ALL.map(|pieces| {
            let places = Arrangement::of(solves, pieces).unsolved().into_iter();
            Vec::from_iter(places.map(|place| pieces.name_of(place))).join(" ")
        });
        let (pieces, effect, name) = match (self.scheme.pair_in(solves), names) {
            _ if !is_algorithm => (None, Effect::Stray, "?".to_owned()),
            (Some((pieces, pair)), _) => (
                Some(pieces),
                Effect::Pair(pair),
                self.scheme.spell(pieces, &pair),
            ),
            (None, [edges, corners]) if corners.is_empty() => {
                (Some(Pieces::Edges), Effect::Other, edges)
            }
            (None, [edges, corners]) if edges.is_empty() => {
                (Some(Pieces::Corners), Effect::Other, corners)
            }
            (None, _) => (None, Effect::Other, tr!("Parity")),
        };
        MadeAlgorithm {
            moves,
            pieces,
            effect,
            name,
            timing: None,
        }
    }

    /// The pieces of `cube` as this memo means to solve them. Once the corners have lost their
    /// parity, the two edges have been swapped.
    fn arrangement(&self, cube: &Cube, pieces: Pieces) -> Arrangement {
        let arrangement = Arrangement::of(cube, pieces);
        let has_parity = || {
            Trace::new(Arrangement::of(cube, Pieces::Corners), &self.scheme)
                .targets
                .len()
                % 2
                == 1
        };
        let swap = self
            .swapped_edges()
            .filter(|_| pieces == Pieces::Edges && has_parity());
        swap.map_or(arrangement, |swap| arrangement.with_homes_swapped(swap))
    }

    fn needed(&self, cube: &Cube, pieces: Pieces) -> Option<String> {
        let trace = Trace::new(self.arrangement(cube, pieces), &self.scheme);
        // A new cycle may begin anywhere, so no one pair is the right one.
        let pair = trace
            .targets
            .get(..2)
            .filter(|_| trace.breaks.iter().all(|&at| at >= 2))?;
        Some(self.scheme.spell(pieces, pair))
    }

    /// Whether an algorithm was right for the cube `before` it. A cycle may be broken into anywhere.
    fn fits(&self, algorithm: &MadeAlgorithm, before: &Cube, after: &Cube) -> bool {
        let unsolved =
            |cube: &Cube| Pieces::ALL.map(|pieces| self.arrangement(cube, pieces).unsolved().len());
        match (algorithm.effect, algorithm.pieces) {
            (Effect::Pair(pair), Some(pieces)) => {
                let (buffer, mut now) =
                    (self.scheme.buffer(pieces), self.arrangement(before, pieces));
                pair.into_iter().all(|target| {
                    let is_right = match now.is_placed(buffer) {
                        true => now.home(target) != target,
                        false => now.home(buffer) == target,
                    };
                    now = now.after(buffer, &[target]);
                    is_right
                }) || {
                    // With parity, the last target may be paired with any piece that its algorithm swaps.
                    let trace = Trace::new(self.arrangement(before, pieces), &self.scheme);
                    trace.targets == pair[..1]
                }
            }
            (Effect::Stray, _) => false,
            _ => unsolved(after).iter().sum::<usize>() < unsolved(before).iter().sum(),
        }
    }
}

impl Execution {
    /// Where the solve went wrong, if it did.
    pub fn verdict(&self) -> Option<String> {
        let Some(index) = self.first_wrong else {
            return (!self.is_solved)
                .then(|| tr!("Each algorithm fitted the cube, but the solve stopped too soon."));
        };
        let (algorithm, number) = (&self.algorithms[index], index + 1);
        let made = &algorithm.name;
        Some(match (algorithm.effect, &self.needed) {
            (Effect::Stray, _) => tr!(
                "It went wrong at algorithm {number}, which had a wrong turn in it.",
                number
            ),
            (Effect::Pair(_), Some(needed)) => tr!(
                "It went wrong at algorithm {number}: you made {made}, and the cube needed {needed}.",
                number,
                made,
                needed
            ),
            _ => tr!(
                "It went wrong at algorithm {number}: {made} did not fit the cube.",
                number,
                made
            ),
        })
    }
}
