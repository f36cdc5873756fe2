//! The easiest cross, and the shortest ones, alone and with a pair.

use std::array;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::effort::{Effort, effort};
use super::pattern::{patterns_with_bottom, solved_pairs, upright, wrong};
use super::search::{Problem, Search};
use crate::puzzle::Face::{self, B, D, F, L, R};
use crate::puzzle::geometry::STICKERS;
use crate::puzzle::{Amount, Axis, Cube, Layer, Move, Orientation, Puzzle};
use crate::solve::rng::SeededRng;
use crate::solve::space::{Coordinate, MoveSet, Product, SearchSpace, followers};

/// How many face turns an unsolved cross can need.
pub const CROSS_LENGTHS: RangeInclusive<usize> = 1..=8;

const LONGEST_XCROSS: usize = 11;
const MOVES: usize = 18;

/// A little below the mean effort of a turn in a good cross.
const USUAL_TURN: Effort = 13;

/// Two pieces, each as the faces between which it belongs.
type Pieces = [&'static [Face]; 2];

const NEAR_EDGES: Pieces = [&[D, F], &[D, R]];
const FAR_EDGES: Pieces = [&[D, B], &[D, L]];
const PAIR: Pieces = [&[D, F, R], &[F, R]];

/// The distances of four pieces, each known by where one of its stickers is.
struct Table {
    pieces: [Pieces; 2],
    space: Product<[u8; 2], [u8; 2]>,
}

static CROSS: LazyLock<Table> = LazyLock::new(|| Table::new([NEAR_EDGES, FAR_EDGES]));

/// The pair with each half of the cross.
static WITH_PAIR: LazyLock<[Table; 2]> =
    LazyLock::new(|| [NEAR_EDGES, FAR_EDGES].map(|edges| Table::new([edges, PAIR])));

const fn face_turn(number: usize) -> Move {
    Move::face(Face::ALL[number / 3], Amount::ALL[number % 3])
}

impl Table {
    fn new(pieces: [Pieces; 2]) -> Self {
        let destinations: [[u8; STICKERS]; MOVES] =
            array::from_fn(|mv| array::from_fn(|at| face_turn(mv).destination(at) as u8));
        let [first, second] = pieces.map(|two| two.map(|it| Cube::SOLVED.find_piece(it) as u8));
        let explore = |home: [u8; 2]| {
            Coordinate::explore(home, MOVES, |two, mv| {
                two.map(|at| destinations[mv][usize::from(at)])
            })
        };
        let followers = followers(MOVES, |mv| (mv / 3 % 3, mv / 3));
        let space = Product::new(
            (explore(first), explore(second)),
            &[(first, second)],
            10,
            followers,
        );
        Self { pieces, space }
    }

    fn state(&self, view: &Cube) -> Option<(u16, u16)> {
        let [first, second] = self
            .pieces
            .map(|two| two.map(|it| view.find_piece(it) as u8));
        self.space.state(&first, &second)
    }
}

impl Problem for Table {
    type State = (u16, u16);

    fn steps(&self) -> impl Iterator<Item = &[Move]> {
        static TURNS: LazyLock<[Move; MOVES]> = LazyLock::new(|| array::from_fn(face_turn));
        TURNS.chunks(1)
    }

    fn after(&self, state: (u16, u16), step: usize) -> (u16, u16) {
        self.space.after(state, step)
    }

    fn estimate(&self, state: (u16, u16)) -> Effort {
        self.space.distance(state) as Effort * USUAL_TURN
    }
}

/// The cross and the pair at front right. They need at least as many moves as any four of their
/// pieces, so three tables give a lower bound.
struct CrossAndPair<'a>(&'a Table, &'a [Table; 2]);

impl SearchSpace for CrossAndPair<'_> {
    /// The near edges, the far edges and the pair.
    type State = [u16; 3];

    fn after(&self, [near, far, pair]: [u16; 3], mv: usize) -> [u16; 3] {
        let (near, far) = self.0.space.after((near, far), mv);
        [near, far, self.1[0].space.second.neighbours(pair)[mv]]
    }

    fn distance(&self, [near, far, pair]: [u16; 3]) -> usize {
        let [with_near, with_far] = self.1;
        (self.0.space.distance((near, far)))
            .max(with_near.space.distance((near, pair)))
            .max(with_far.space.distance((far, pair)))
    }

    fn followers(&self, mv: Option<u8>) -> MoveSet {
        self.0.space.followers(mv)
    }
}

/// The face turns that do to a cube what `path` does to it in `orientation`.
fn moves_of(path: &[u8], orientation: &Orientation) -> Vec<Move> {
    let of = |mv: usize| Move::face(orientation.brings(Face::ALL[mv / 3]), Amount::ALL[mv % 3]);
    path.iter().map(|&mv| of(mv.into())).collect()
}

/// The fewest face turns that solve the cross on the bottom of a possible cube.
pub fn shortest_cross(cube: &Cube) -> Vec<Move> {
    let state = CROSS.state(&cube.named_by_centres());
    let path = state.and_then(|it| CROSS.space.shortest(it, *CROSS_LENGTHS.end()));
    moves_of(&path.unwrap_or_default(), upright().orientation)
}

/// The easiest face turns that solve the cross on the bottom, if any take less effort than `limit`.
/// They may follow a rotation about `y`, which counts as no effort since it is made in inspection.
pub fn easiest_cross(cube: &Cube, limit: Effort) -> Option<Vec<Move>> {
    let holds = Layer::Whole(Axis::Y).turns().map(|it| (it, cube.after(it)));
    let shortest = holds.iter().map(|(it, held)| (*it, shortest_cross(held)));
    let mut best = (shortest.min_by_key(|it| effort(&it.1))).filter(|it| effort(&it.1) < limit);
    for (rotation, held) in holds {
        let start = CROSS.state(&held.named_by_centres())?;
        let limit = best.as_ref().map_or(limit, |it| effort(&it.1));
        if let Some(turns) = Search::new(&*CROSS, start, limit).easiest() {
            best = Some((rotation, turns));
        }
    }
    best.map(|(rotation, turns)| [rotation.as_slice(), &turns].concat())
}

/// The fewest face turns that solve the cross on the bottom together with any one of its pairs.
pub fn shortest_xcross(cube: &Cube) -> Vec<Move> {
    let space = CrossAndPair(&CROSS, &WITH_PAIR);
    let start = |orientation: &'static Orientation| {
        let view = orientation.view(cube);
        let ((near, far), (_, pair)) = (CROSS.state(&view)?, WITH_PAIR[0].state(&view)?);
        Some((orientation, [near, far, pair]))
    };
    let starts: Vec<_> = patterns_with_bottom(D)
        .filter_map(|it| start(it.orientation))
        .collect();
    let of_length = |length| {
        starts
            .iter()
            .find_map(|&(orientation, at)| Some(moves_of(&space.path(at, length)?, orientation)))
    };
    (0..=LONGEST_XCROSS).find_map(of_length).unwrap_or_default()
}

/// Whether the cross of the colour that began on the bottom is solved, however the cube is held.
pub fn is_cross_solved(cube: &Cube) -> bool {
    wrong(&Orientation::with_bottom(cube, D).view(cube)) & upright().cross == 0
}

/// The same with at least one pair.
pub fn is_xcross_solved(cube: &Cube) -> bool {
    is_cross_solved(cube) && solved_pairs(&Orientation::with_bottom(cube, D).rotated(cube)) > 0
}

/// The solution of a random one of the crosses that need `length` moves.
pub(super) fn random_cross(length: usize, rng: &mut SeededRng) -> Vec<Move> {
    let count = CROSS.space.first.states().len() as u16;
    let all = (0..count).flat_map(|near| (0..count).map(move |far| (near, far)));
    let length = length.clamp(*CROSS_LENGTHS.start(), *CROSS_LENGTHS.end());
    let fitting: Vec<_> = all
        .filter(|&it| CROSS.space.distance(it) == length)
        .collect();
    let path = CROSS.space.path(fitting[rng.below(fitting.len())], length);
    moves_of(&path.unwrap_or_default(), upright().orientation)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::random_turns;

    #[test]
    fn the_easiest_cross_is_never_harder_than_a_shortest() {
        let mut rng = SeededRng::new(3);
        let mut easier = 0;
        for _ in 0..20 {
            let cube = Cube::SOLVED.after(random_turns(40, &mut rng));
            let mut moves = easiest_cross(&cube, Effort::MAX).unwrap();
            assert!(is_cross_solved(&cube.after(moves.clone())));
            moves.retain(|it| matches!(it.layer(), Layer::Face(_)));
            assert!(effort(&moves) <= effort(&shortest_cross(&cube)));
            easier += usize::from(effort(&moves) < effort(&shortest_cross(&cube)));
            assert_eq!(easiest_cross(&cube, effort(&moves)), None);
        }
        assert!(easier >= 15, "{easier}");
    }

    #[test]
    fn as_many_crosses_need_each_length_as_is_known() {
        let mut counts = [0; 12];
        for near in 0..528 {
            (0..528).for_each(|far| counts[CROSS.space.distance((near, far))] += 1);
        }
        assert_eq!(
            counts[..10],
            [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102, 0]
        );
    }
}
