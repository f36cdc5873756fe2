//! Finds the algorithms of `assets/algorithms/coll.txt` and `zbll.txt`, and writes both files:
//! `cargo run --release --example zbll`, which takes minutes.
//!
//! Two ways from a solved cube that leave the lower layers and the flips of the edges alike make an
//! algorithm: the first, and then the second backwards. So a search to half the effort is enough.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use std::fmt::Write;
use std::path::Path;

use cubeterm::internal::method::{Effort, Grip, case_numbers, effort, oll_of};
use cubeterm::notation;
use cubeterm::puzzle::Face::{D, F, L, R, U};
use cubeterm::puzzle::{Amount, Cube, Layer, Move, Puzzle, PuzzleMove, invert};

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

/// The stickers of the top corners, each from its top, clockwise round the top face.
const TOP_CORNERS: [[usize; 3]; 4] = [[0, 36, 47], [2, 45, 11], [8, 9, 20], [6, 18, 38]];

fn moves(text: &str) -> Vec<Move> {
    notation::read::<Cube>(text).unwrap().moves().to_vec()
}

/// The easiest way to each position and grip that takes less effort than `limit`.
fn halves(turns: &[Move], limit: Effort) -> Vec<Vec<Move>> {
    let mut ways = vec![(Cube::SOLVED, Grip::HOME, Vec::<Move>::new())];
    let mut least_efforts = HashMap::from([((Cube::SOLVED, Grip::HOME), 0)]);
    let (mut queue, mut easiest) = (BinaryHeap::from([Reverse((0, 0))]), Vec::new());
    while let Some(Reverse((so_far, index))) = queue.pop() {
        let (cube, grip) = (ways[index].0, ways[index].1);
        let way = std::mem::take(&mut ways[index].2);
        if least_efforts[&(cube, grip)] < so_far {
            continue;
        }
        for &mv in turns
            .iter()
            .filter(|mv| way.last().is_none_or(|last| last.layer() != mv.layer()))
        {
            let ((added, grip), cube) = (grip.after(&[mv]), cube.after([mv]));
            if so_far + added < *least_efforts.get(&(cube, grip)).unwrap_or(&limit) {
                least_efforts.insert((cube, grip), so_far + added);
                queue.push(Reverse((so_far + added, ways.len())));
                ways.push((cube, grip, [&way[..], &[mv]].concat()));
            }
        }
        easiest.push(way);
    }
    easiest
}

/// Calls `visit` with each algorithm of the last layer that turns only `layers` and flips no edge.
fn for_each_algorithm(layers: &str, limit: Effort, mut visit: impl FnMut(&[Move])) {
    let amounts = [Amount::Clockwise, Amount::Half, Amount::Anticlockwise];
    let turns = moves(layers)
        .into_iter()
        .flat_map(|mv| amounts.map(|amount| Move::new(mv.layer(), amount)));
    // The top's corners become all alike, and its edges show only where they face.
    let mut marked = *Cube::SOLVED.stickers();
    [10, 19, 37, 46]
        .iter()
        .chain(TOP_CORNERS.as_flattened())
        .for_each(|&sticker| marked[sticker] = U);
    [10, 19, 37, 46]
        .iter()
        .for_each(|&sticker| marked[sticker] = D);
    let mut alike: HashMap<Cube, Vec<Vec<Move>>> = HashMap::new();
    for way in halves(&Vec::from_iter(turns), limit) {
        if way.first().is_some_and(|mv| mv.layer() != Layer::Face(U)) {
            alike
                .entry(Cube::from_stickers(marked).after(way.clone()))
                .or_default()
                .push(way);
        }
    }
    for halves in alike.values() {
        for second in halves.iter().map(|half| invert(half)) {
            for first in halves {
                if first.last().map(|mv| mv.layer()) != Some(second[0].layer()) {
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
            .filter(|mv| mv.layer() == Layer::Face(face))
            .count()
    };
    let front_halves = moves
        .iter()
        .filter(|&&mv| mv == Move::face(F, Amount::Half));
    let is_side = |mv: &Move| matches!(mv.layer(), Layer::Face(R) | Layer::Wide(R));
    let beside = moves.windows(2).filter(|pair| pair.iter().all(is_side));
    let hitches = count(L) + 2 * (front_halves.count() + beside.count()) + count(F).min(count(D));
    effort(moves) + 5 * hitches as Effort
}

/// The easiest algorithm that was found for each position.
fn easiest_algorithms() -> HashMap<Cube, (Effort, String)> {
    let mut easiest: HashMap<Cube, (Effort, String)> = HashMap::new();
    for (layers, limit) in SEARCHES {
        for_each_algorithm(layers, limit, |moves| {
            let position = Cube::SOLVED.after(moves.iter().rev().map(|mv| mv.inverse()));
            let best = easiest
                .entry(position)
                .or_insert((Effort::MAX, String::new()));
            if rating(moves) <= best.0 {
                *best = (rating(moves), with_triggers(moves)).min(best.clone());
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
        let is_side = |mv: Move| {
            matches!(mv.layer(), Layer::Face(R | L) | Layer::Wide(R)) && mv.amount() != Amount::Half
        };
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
    let colors = |cube: &Cube, place: [usize; 3]| {
        place
            .map(|sticker| 1 << cube.stickers()[sticker] as u8)
            .iter()
            .sum::<u8>()
    };
    let home = |place| {
        TOP_CORNERS
            .iter()
            .position(|&home| colors(&Cube::SOLVED, home) == colors(cube, place))
            .unwrap()
    };
    let places = TOP_CORNERS.map(home);
    let in_order = (0..4).filter(|&at| (places[at] + 1) % 4 == places[(at + 1) % 4]);
    match in_order.count() {
        4 => 0,
        0 => 2,
        _ => 1,
    }
}

fn main() {
    // The keys number the cases, so that no name depends on which algorithm was found.
    let mut sets: BTreeMap<_, BTreeMap<_, (Effort, String)>> = BTreeMap::new();
    for (position, algorithm) in easiest_algorithms() {
        let Some(oll) = oll_of(&position) else {
            continue;
        };
        let group = GROUPS.iter().position(|&(_, name)| name == oll).unwrap();
        let [coll, zbll] = case_numbers(&position);
        let corners = (group, swap_of(&position), coll);
        let cases = sets.entry(corners).or_default();
        let best = cases.entry(zbll).or_insert(algorithm.clone());
        *best = algorithm.min(best.clone());
    }
    assert_eq!(
        (sets.len(), sets.values().map(BTreeMap::len).sum()),
        (40, 472)
    );

    let heading = "# Found by search, and written by examples/zbll.rs.\n";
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
