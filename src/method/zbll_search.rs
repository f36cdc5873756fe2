//! Finds the algorithms of `assets/algorithms/coll.txt` and `zbll.txt`, and writes both files.
//!
//! Two ways from a solved cube that leave the lower layers and the flips of the edges alike make an
//! algorithm: the first, and then the second backwards. So a search to half the effort is enough.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::path::Path;

use super::Library;
use super::effort::{Effort, effort};
use super::pattern::{Goal, top_turns};
use super::search::{Problem, Search, Step};
use crate::notation;
use crate::puzzle::Face::{self, B, D, F, L, R, U};
use crate::puzzle::{Amount, Cube, Layer, Move, Puzzle, PuzzleMove, geometry, invert};

/// The layers that one algorithm may turn, and the effort that each of its halves stays below.
const SEARCHES: [(&str, Effort); 6] = [
    ("R U F", 135),
    ("R U D", 135),
    ("R U L", 125),
    ("R U F D", 120),
    ("R U F r", 115),
    ("R U D r", 115),
];

/// Each group's name, and its case of OLL.
const GROUPS: [(&str, &str); 7] = [
    ("T", "OLL 24"),
    ("U", "OLL 23"),
    ("L", "OLL 25"),
    ("H", "OLL 21"),
    ("Pi", "OLL 22"),
    ("S", "OLL 27"),
    ("AS", "OLL 26"),
];

const SWAPS: [&str; 3] = ["No swap", "Adjacent swap", "Diagonal swap"];

const SIDES: [[Face; 2]; 4] = [[F, R], [R, B], [B, L], [L, F]];

/// Where one sticker of each piece is: the bottom centre and the twelve pieces of the lower layers,
/// then the top edges, and then the top corners.
type Pieces = [u8; 21];

const LOWER: usize = 13;

struct WholeCube(Vec<Step>);

impl Problem for WholeCube {
    type State = Pieces;

    fn steps(&self) -> impl Iterator<Item = &[Move]> {
        self.0.iter().map(|it| it.moves.as_slice())
    }

    fn after(&self, pieces: Pieces, step: usize) -> Pieces {
        pieces.map(|at| self.0[step].moved(at))
    }

    /// There is no goal, so that the search reaches all that it can.
    fn estimate(&self, _: Pieces) -> Effort {
        1
    }
}

fn solved_pieces() -> Pieces {
    let lower = SIDES.map(|[a, b]| [vec![D, a], vec![a, b], vec![D, a, b]]);
    let (edges, corners) = (
        SIDES.map(|[a, _]| vec![U, a]),
        SIDES.map(|[a, b]| vec![U, a, b]),
    );
    let all = [&[vec![D]], lower.as_flattened(), &edges, &corners].concat();
    std::array::from_fn(|index| Cube::SOLVED.find_piece(&all[index]) as u8)
}

fn moves(text: &str) -> Vec<Move> {
    notation::read::<Cube>(text).unwrap().moves().to_vec()
}

/// The same number for all the positions of one case.
fn case_of(cube: &Cube, goal: Goal) -> u64 {
    let signatures = top_turns(cube).map(|(_, it)| goal.signature(&it));
    signatures.into_iter().min().unwrap()
}

/// Calls `visit` with each algorithm of the last layer that turns only `layers` and flips no edge.
fn for_each_algorithm(layers: &str, limit: Effort, mut visit: impl FnMut(&[Move])) {
    let turns = |it: Move| Amount::ALL.map(|amount| Step::new(vec![Move::new(it.layer(), amount)]));
    let problem = WholeCube(moves(layers).into_iter().flat_map(turns).collect());
    let mut search = Search::new(&problem, solved_pieces(), limit);
    let mut halves = Vec::from_iter(search.by_ref().map(|(node, mut pieces)| {
        pieces[LOWER..LOWER + 4].sort_unstable();
        pieces[LOWER + 4..].fill(0);
        (pieces, node)
    }));
    halves.sort_unstable();
    for alike in halves.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() > 1) {
        let mut halves = Vec::from_iter(alike.iter().map(|it| search.moves_to(it.1)));
        halves.retain(|it| it.first().is_some_and(|mv| mv.layer() != Layer::Face(U)));
        for second in halves.iter().map(|it| invert(it)) {
            for first in &halves {
                if first.last().map(|it| it.layer()) != Some(second[0].layer()) {
                    visit(&[first.as_slice(), &second].concat());
                }
            }
        }
    }
}

/// The effort, with more for what breaks the flow of an algorithm that is turned at full speed:
/// giving the cube to the left hand, a half turn of the front, `R` beside `r`, and both `F` and `D`.
fn rating(moves: &[Move]) -> Effort {
    let count = |face| {
        moves
            .iter()
            .filter(|it| it.layer() == Layer::Face(face))
            .count()
    };
    let front_halves = moves
        .iter()
        .filter(|&&it| it == Move::face(F, Amount::Half));
    let is_side = |mv: &Move| mv.layer().follows() == R;
    let beside = moves.windows(2).filter(|it| it.iter().all(is_side));
    let hitches = count(L) + 2 * (front_halves.count() + beside.count()) + count(F).min(count(D));
    effort(moves) + 5 * hitches as Effort
}

/// The easiest algorithm that was found for each position.
fn easiest_algorithms() -> HashMap<Cube, (Effort, String)> {
    let mut easiest: HashMap<Cube, (Effort, String)> = HashMap::new();
    for (layers, limit) in SEARCHES {
        for_each_algorithm(layers, limit, |moves| {
            let position = Cube::SOLVED.after(moves.iter().rev().map(|it| it.inverse()));
            let best = easiest
                .entry(position)
                .or_insert((Effort::MAX, String::new()));
            if rating(moves) < best.0 {
                *best = (rating(moves), with_triggers(moves));
            }
        });
    }
    easiest
}

/// The moves as a sheet writes them, with brackets round their triggers.
fn with_triggers(mut rest: &[Move]) -> String {
    let write = |moves: &[Move]| notation::write(moves).replace("Rw", "r");
    let mut parts = Vec::new();
    while !rest.is_empty() {
        let is_long = |four| {
            [
                "R U R' U'",
                "R U R' U",
                "R' U' R U'",
                "r U R' U'",
                "R' F R F'",
                "r' F R F'",
                "F R' F' R",
            ]
            .contains(&write(four).as_str())
        };
        let is_side =
            |mv: Move| mv.layer().follows().axis() == R.axis() && mv.amount() != Amount::Half;
        let length = match *rest {
            [_, _, _, _, ..] if is_long(&rest[..4]) => 4,
            [first, _, last, ..] if is_side(first) && last == first.inverse() => 3,
            _ => 1,
        };
        let part = write(&rest[..length]);
        parts.push(if length == 1 {
            part
        } else {
            format!("({part})")
        });
        rest = &rest[length..];
    }
    parts.join(" ")
}

/// Which of [`SWAPS`] puts the top corners in order, whatever their twists.
fn swap_of(cube: &Cube) -> usize {
    let place = |[a, b]: [Face; 2]| {
        let cubie = geometry::cubie_of(cube.find_piece(&[U, a, b]));
        let is_there = |&[a, b]: &[Face; 2]| geometry::cubie_between(&[U, a, b]) == cubie;
        SIDES.iter().position(is_there).unwrap()
    };
    let places = SIDES.map(place);
    let in_order = (0..4).filter(|&at| (places[at] + 1) % 4 == places[(at + 1) % 4]);
    match in_order.count() {
        4 => 0,
        0 => 2,
        _ => 1,
    }
}

#[test]
#[ignore = "it takes minutes, and rewrites two assets"]
fn write_coll_and_zbll() {
    // The keys number the cases, so that no name depends on which algorithm was found.
    let mut sets: BTreeMap<_, BTreeMap<u64, (Effort, String)>> = BTreeMap::new();
    for (position, algorithm) in easiest_algorithms() {
        let Some((oll, _)) = Library::built_in().oll().recognise(&position) else {
            continue;
        };
        let group = GROUPS.iter().position(|it| it.1 == oll.name).unwrap();
        let corners = (
            group,
            swap_of(&position),
            case_of(&position, Goal::CornersSolved),
        );
        let cases = sets.entry(corners).or_default();
        let best = cases
            .entry(case_of(&position, Goal::Solved))
            .or_insert(algorithm.clone());
        *best = algorithm.min(best.clone());
    }
    assert_eq!(
        (sets.len(), sets.values().map(BTreeMap::len).sum()),
        (40, 472)
    );

    let heading = "# Found by search, and written by src/method/zbll_search.rs.\n";
    let (mut coll, mut zbll) = (heading.to_owned(), heading.to_owned());
    let mut counts = [0; GROUPS.len()];
    for (&(group, swap, _), cases) in &sets {
        counts[group] += 1;
        let name = format!("{}{}", GROUPS[group].0, counts[group]);
        let (_, easiest) = cases.values().min().unwrap();
        writeln!(coll, "COLL {name}: {easiest} // {}", SWAPS[swap]).unwrap();
        for (number, (_, algorithm)) in (1..).zip(cases.values()) {
            writeln!(zbll, "ZBLL {name}-{number}: {algorithm}").unwrap();
        }
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/algorithms");
    std::fs::write(folder.join("coll.txt"), coll).unwrap();
    std::fs::write(folder.join("zbll.txt"), zbll).unwrap();
}
