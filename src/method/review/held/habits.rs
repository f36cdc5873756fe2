//! How people like to turn: what each move costs them, and the algorithms that they know.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::strokes::{Stroke, strokes};
use crate::method::Library;
use crate::method::review::algorithm::is_adjustment;
use crate::notation;
use crate::puzzle::{Amount, Axis, Cube, Face, Layer, Move, Puzzle, PuzzleMove, mirror};

/// How unlikely a move is. `R` and `U` cost 10.
pub type Cost = u32;

/// A stroke of a known algorithm costs less than any other.
const KNOWN_STROKE: Cost = 7;

/// Fewer people use an algorithm's mirror image, so each of its strokes costs so much more.
const MIRRORED: Cost = 2;

/// Shorter runs of moves turn up by chance.
const FEWEST_STROKES: usize = 5;

pub fn cost_of(mv: Move) -> Cost {
    match mv.layer() {
        Layer::Face(Face::R | Face::U) => 10,
        Layer::Face(Face::L) => 14,
        Layer::Wide(Face::R) | Layer::Slice(Axis::X) => 15,
        Layer::Face(Face::F) => 17,
        Layer::Face(Face::D) => 18,
        Layer::Wide(Face::L) | Layer::Whole(Axis::X) => 20,
        Layer::Wide(Face::U) => 23,
        Layer::Whole(Axis::Y) if mv.amount() == Amount::Half => 30,
        Layer::Whole(Axis::Y) => 24,
        Layer::Wide(Face::D | Face::F) => 27,
        Layer::Face(Face::B) => 32,
        Layer::Slice(_) | Layer::Whole(Axis::Z) => 34,
        Layer::Wide(Face::B) => 50,
    }
}

/// One way to make some strokes.
pub struct Spelling {
    /// The moves of each stroke, with any rotation before it.
    pub moves: Vec<Vec<Move>>,
    pub cost: Cost,
}

/// Every way to make a stroke whose first face lies at `near`, with faces, wide moves or a slice.
pub fn spellings(near: Face, quarters: [u8; 2]) -> &'static [Spelling] {
    static ALL: LazyLock<Vec<Vec<Spelling>>> = LazyLock::new(|| {
        let of = |index: usize| spell(Face::ALL[index / 16], [index / 4 % 4, index % 4]);
        (0..6 * 16).map(of).collect()
    });
    &ALL[near as usize * 16 + usize::from(quarters[0] * 4 + quarters[1])]
}

fn spell(near: Face, quarters: [usize; 2]) -> Vec<Spelling> {
    let amounts = quarters.map(|quarters| Amount::from_quarters(quarters as i64));
    let ways = |face: Face, amount: Option<Amount>| {
        let layers = [Layer::Face(face), Layer::Wide(face.opposite())];
        layers.map(|layer| Some(Move::new(layer, amount?)))
    };
    let mut all = Vec::new();
    for first in ways(near, amounts[0]) {
        for second in ways(near.opposite(), amounts[1]) {
            all.push(Vec::from_iter(first.into_iter().chain(second)));
        }
    }
    if let [Some(first), Some(second)] = amounts
        && first == second.reversed()
    {
        let slice = Layer::Slice(near.axis());
        let amount = if slice.follows() == near {
            second
        } else {
            first
        };
        all.push(vec![Move::new(slice, amount)]);
    }
    all.dedup();
    let spelling = |moves: Vec<Move>| Spelling {
        cost: moves.iter().copied().map(cost_of).sum(),
        moves: vec![moves],
    };
    all.into_iter().map(spelling).collect()
}

/// The known algorithms, as a tree of their strokes.
#[derive(Default)]
struct Known {
    next: HashMap<(Face, [u8; 2]), Known, foldhash::fast::FixedState>,
    ending_here: Vec<Spelling>,
}

static KNOWN: LazyLock<Known> = LazyLock::new(|| {
    let library = Library::built_in();
    let sets = [library.oll(), library.pll(), library.cmll()];
    let built_in = sets.into_iter().flat_map(|set| &set.cases);
    let others = include_str!("../../../../assets/algorithms/spellings.txt").lines();
    let others =
        others.filter_map(|line| Some(notation::read::<Cube>(line).ok()?.moves().to_vec()));
    let mut known = Known::default();
    for moves in others.chain(built_in.map(|case| case.moves.clone())) {
        known.add(&moves, 0);
        known.add(&mirror(&moves), MIRRORED);
    }
    known
});

impl Known {
    fn add(&mut self, mut moves: &[Move], rarity: Cost) {
        while let [first, rest @ ..] = moves
            && is_adjustment(*first)
        {
            moves = rest;
        }
        while let [rest @ .., last] = moves
            && (is_adjustment(*last) || last.is_rotation())
        {
            moves = rest;
        }
        let strokes = strokes(&Cube::SOLVED, moves, 0..moves.len());
        if strokes.len() < FEWEST_STROKES {
            return;
        }
        let (mut node, mut start, mut parts) = (self, 0, Vec::new());
        for stroke in &strokes {
            node = node.next.entry(stroke.seen_in(&Face::ALL)).or_default();
            parts.push(moves[start..stroke.moves.end].to_vec());
            start = stroke.moves.end;
        }
        // Of two spellings of one algorithm, the one that is listed first is the more common.
        let rank = node.ending_here.len() as Cost;
        node.ending_here.push(Spelling {
            moves: parts,
            cost: (KNOWN_STROKE + rarity) * strokes.len() as Cost + rank,
        });
    }
}

/// The known algorithms with which `strokes` begin. `hold` has the face at which each colour lies.
pub fn known_at<'a>(
    strokes: &'a [Stroke],
    hold: &'a [Face; 6],
) -> impl Iterator<Item = &'static Spelling> + 'a {
    let nodes = strokes.iter().scan(&*KNOWN, |node, stroke| {
        *node = node.next.get(&stroke.seen_in(hold))?;
        Some(*node)
    });
    nodes.flat_map(|node| &node.ending_here)
}

/// The rotation that `mv` gives the centres, if any.
pub fn rotation_of(mv: Move) -> Option<Move> {
    let face = mv.layer().follows();
    let whole = Move::new(Layer::Whole(face.axis()), mv.amount());
    match mv.layer() {
        Layer::Face(_) => None,
        _ if face == face.axis().face() => Some(whole),
        _ => Some(whole.inverse()),
    }
}
