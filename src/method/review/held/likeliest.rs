//! The cheapest way through a solve's strokes and the 24 holds, by the Viterbi algorithm.

use std::array;
use std::sync::LazyLock;

use super::Footing;
use super::habits::{Cost, Spelling, cost_of, known_at, rotation_of, spellings};
use super::strokes::Stroke;
use crate::method::WrittenMove;
use crate::puzzle::{Amount, Axis, Cube, Face, Layer, Move, Orientation, Puzzle, PuzzleMove};

const HOLDS: usize = 24;
const UNREACHED: Cost = Cost::MAX / 2;

/// What an `x` costs that brings the cube upright at the end of a step.
const CLOSING_ROTATION: Cost = 12;

/// Before a step's first strokes, a rotation costs so many hundredths of its usual cost.
const OPENING_PERCENT: Cost = 60;
const OPENING_STROKES: usize = 2;

/// A turn of the top at either end of a step is nearly always made as `U`.
const ODD_ADJUSTMENT: Cost = 15;

/// A hold that is so much dearer than the best never catches up.
const BEAM: Cost = 70;

/// One of [`Orientation::all`], from the centres at home.
struct Grip {
    /// The face at which each colour lies.
    faces: [Face; 6],
    /// The hold after each amount of rotation about each axis.
    rotated: [[usize; 3]; 3],
}

static GRIPS: LazyLock<[Grip; HOLDS]> = LazyLock::new(|| {
    array::from_fn(|hold| {
        let orientation = &Orientation::all()[hold];
        let cube = orientation.rotated(&Cube::SOLVED);
        let after = |axis, amount| hold_of(&cube.after([Move::new(Layer::Whole(axis), amount)]));
        Grip {
            faces: Face::inverse(|face| orientation.brings(face)),
            rotated: Axis::ALL.map(|axis| Amount::ALL.map(|amount| after(axis, amount))),
        }
    })
});

fn hold_of(held: &Cube) -> usize {
    let is_it = |hold: &Orientation| {
        hold.brings(Face::U) == held.centre(Face::U) && hold.brings(Face::F) == held.centre(Face::F)
    };
    Orientation::all().iter().position(is_it).unwrap_or(0)
}

fn hold_after<'a>(hold: usize, moves: impl IntoIterator<Item = &'a Move>) -> usize {
    let rotations = moves.into_iter().filter_map(|&mv| rotation_of(mv));
    rotations.fold(hold, |hold, rotation| {
        let axis = rotation.layer().follows().axis();
        GRIPS[hold].rotated[axis as usize][rotation.amount() as usize - 1]
    })
}

/// The fewest rotations from the hold `from` to one that `is_wanted`.
fn rotations_to(from: usize, is_wanted: impl Fn(usize) -> bool) -> &'static [Move] {
    let mut ways = Orientation::all().iter().map(|way| &way.rotations[..]);
    let found = ways.find(|&way| is_wanted(hold_after(from, way)));
    found.unwrap_or_default()
}

/// A step of a solve.
pub struct Stretch {
    pub strokes: Vec<Stroke>,
    /// The cube after it, held any way.
    pub end: Cube,
}

/// The cheapest way to a hold before some stroke.
#[derive(Clone, Copy)]
struct Node {
    cost: Cost,
    /// The hold before the last moves, and those moves: strokes, or a rotation before them.
    from: usize,
    rotation: Option<Move>,
    spelling: Option<&'static Spelling>,
}

impl Node {
    const fn costing(cost: Cost) -> Self {
        Self {
            cost,
            from: 0,
            rotation: None,
            spelling: None,
        }
    }
}

struct Trellis {
    /// A row before each stroke, and one after the last.
    rows: Vec<[Node; HOLDS]>,
    /// For each upright hold at the end, the hold from which it is reached.
    closed: [Node; HOLDS],
}

impl Trellis {
    fn new(stretch: &Stretch, starts: [Cost; HOLDS], footing: Footing) -> Self {
        let strokes = &stretch.strokes;
        let mut rows = vec![[Node::costing(UNREACHED); HOLDS]; strokes.len() + 1];
        rows[0] = starts.map(Node::costing);
        for (at, stroke) in strokes.iter().enumerate() {
            let row = Self::with_rotations(&rows[at], at, footing);
            let is_adjustment = (at == 0 || at + 1 == strokes.len())
                && (stroke.color, stroke.quarters[1], footing.left)
                    == (footing.base.opposite(), 0, None);
            let least = row.iter().map(|node| node.cost).min().unwrap_or(0);
            for (hold, before) in row.into_iter().enumerate() {
                if before.cost > least + BEAM {
                    continue;
                }
                let faces = &GRIPS[hold].faces;
                let plain = spellings(faces[stroke.color as usize], stroke.quarters);
                // An algorithm begins with its base on the bottom, as far as the centres tell.
                let is_level = footing.left.is_some() || faces[footing.base as usize] == Face::D;
                let known = known_at(&strokes[at..], faces).take_while(|_| is_level);
                for spelling in plain.iter().chain(known) {
                    let is_odd =
                        is_adjustment && spelling.moves[0][0].layer() != Layer::Face(Face::U);
                    let cost = before.cost + spelling.cost + ODD_ADJUSTMENT * Cost::from(is_odd);
                    let end = hold_after(hold, spelling.moves.iter().flatten());
                    let node = &mut rows[at + spelling.moves.len()][end];
                    if cost < node.cost {
                        *node = Node {
                            cost,
                            spelling: Some(spelling),
                            ..before
                        };
                    }
                }
            }
        }
        let upright = upright_holds(&stretch.end, footing);
        let mut closed = [Node::costing(UNREACHED); HOLDS];
        for (from, node) in rows[strokes.len()].iter().enumerate() {
            if node.cost >= UNREACHED {
                continue;
            }
            let rotations = rotations_to(from, |hold| upright[hold]);
            let cost_of_closing = |&mv: &Move| match mv.layer() {
                Layer::Whole(Axis::X) => CLOSING_ROTATION,
                _ => cost_of(mv),
            };
            let cost = node.cost + rotations.iter().map(cost_of_closing).sum::<Cost>();
            let end = &mut closed[hold_after(from, rotations)];
            if cost < end.cost {
                (end.cost, end.from) = (cost, from);
            }
        }
        Self { rows, closed }
    }

    /// The cheapest way to each hold before the stroke `at`, with at most one more rotation.
    fn with_rotations(row: &[Node; HOLDS], at: usize, footing: Footing) -> [Node; HOLDS] {
        let mut best: [Node; HOLDS] = array::from_fn(|from| Node {
            from,
            ..Node::costing(row[from].cost)
        });
        for (axis, amount) in (0..9).map(|index| (Axis::ALL[index / 3], Amount::ALL[index % 3])) {
            if footing.keeps_front && axis == Axis::Y {
                continue;
            }
            let rotation = Move::new(Layer::Whole(axis), amount);
            let extra = match at < OPENING_STROKES {
                true => cost_of(rotation) * OPENING_PERCENT / 100 + at as Cost,
                false => cost_of(rotation),
            };
            for (from, node) in row.iter().enumerate() {
                let to = &mut best[GRIPS[from].rotated[axis as usize][amount as usize - 1]];
                if node.cost + extra < to.cost {
                    (to.cost, to.from, to.rotation) = (node.cost + extra, from, Some(rotation));
                }
            }
        }
        best
    }

    /// The moves that lead to the upright hold `end`, and the hold in which they begin.
    fn way_to(&self, end: usize, strokes: &[Stroke]) -> (usize, Vec<WrittenMove>) {
        let (mut at, mut hold) = (strokes.len(), self.closed[end].from);
        let last = strokes.last().map_or(0, |stroke| stroke.moves.end - 1);
        let closing = rotations_to(hold, |hold| hold == end).iter().rev();
        let mut moves = Vec::from_iter(closing.map(|&mv| WrittenMove { mv, first: last }));
        while let node = self.rows[at][hold]
            && let Some(spelling) = node.spelling
        {
            for part in spelling.moves.iter().rev() {
                at -= 1;
                let first = strokes[at].moves.start;
                moves.extend(part.iter().rev().map(|&mv| WrittenMove { mv, first }));
            }
            let first = strokes[at].moves.start;
            moves.extend(node.rotation.map(|mv| WrittenMove { mv, first }));
            hold = node.from;
        }
        moves.reverse();
        (hold, moves)
    }
}

/// In which holds `cube` is upright. If it is in none, any will do.
fn upright_holds(cube: &Cube, footing: Footing) -> [bool; HOLDS] {
    let centred = Orientation::with_centres_home(cube).rotated(cube);
    let is_upright = |hold: usize| footing.is_upright(&Orientation::all()[hold].rotated(&centred));
    let upright: [bool; HOLDS] = array::from_fn(is_upright);
    match upright.contains(&true) {
        true => upright,
        false => [true; HOLDS],
    }
}

/// The likeliest moves of each stretch. The first begins with the rotations from how `start` is
/// held, and each ends upright.
pub fn likeliest(start: &Cube, stretches: &[Stretch], footing: Footing) -> Vec<Vec<WrittenMove>> {
    // Inspection is free. Of holds that are as good, the one that is nearest wins.
    let (given, upright) = (hold_of(start), upright_holds(start, footing));
    let mut costs = array::from_fn(|hold| {
        CLOSING_ROTATION * Cost::from(!upright[hold]) + Cost::from(hold != given)
    });
    let mut trellises = Vec::new();
    for stretch in stretches {
        let trellis = Trellis::new(stretch, costs, footing);
        costs = trellis.closed.map(|node| node.cost);
        trellises.push(trellis);
    }
    let mut hold = (0..HOLDS).min_by_key(|&hold| costs[hold]).unwrap_or(0);
    let mut steps = vec![Vec::new(); stretches.len()];
    for at in (0..stretches.len()).rev() {
        (hold, steps[at]) = trellises[at].way_to(hold, &stretches[at].strokes);
    }
    if let Some(first) = steps.first_mut() {
        let opening = first
            .iter()
            .take_while(|written| written.mv.is_rotation())
            .count();
        let hold = hold_after(hold, first[..opening].iter().map(|written| &written.mv));
        let rotations = rotations_to(given, |other| other == hold).iter();
        first.splice(..opening, rotations.map(|&mv| WrittenMove { mv, first: 0 }));
    }
    steps
}
