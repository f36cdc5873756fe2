//! The Square-1. A search brings a position to the shape of a cube in ever more ways, until one of
//! them meets a table of the cube-shaped positions near solved.

pub mod state;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::puzzle::{AnyMove, Ring, Square1, Square1Move, simplify};
use state::{FastHash, LayerTurns, is_cube_shaped, parity, shape, successors, turns, unturned};

/// The table holds the positions within so many slices that never leave the shape of a cube.
const TABLE_SLICES: u8 = 4;

/// The search's last slices keep the shape of a cube too, so that far more of its positions can
/// meet the table.
const SLICES_AS_A_CUBE: u8 = 2;

/// Every way to the table in so many slices is tried first, so that a few moves get few back.
const THOROUGH_SLICES: u8 = 3;

/// Slices to solved, for positions without their last turn.
type Distances = HashMap<Square1, u8, FastHash>;

/// For each shape and parity, the slices that make it a cube's.
pub static SHAPES: LazyLock<HashMap<u64, [u8; 2], FastHash>> = LazyLock::new(|| {
    let mut shapes: HashMap<u64, [u8; 2], FastHash> = HashMap::default();
    explore(u8::MAX, |position, slices| {
        let is_new = shapes
            .get(&shape(position))
            .is_none_or(|it| it[parity(position)] == u8::MAX);
        for turned in turns(position)
            .filter(|_| is_new)
            .map(|it| position.turned(it))
        {
            shapes.entry(shape(turned)).or_insert([u8::MAX; 2])[parity(turned)] = slices;
        }
        is_new
    });
    shapes
});

static CUBES: LazyLock<Distances> = LazyLock::new(|| distances(TABLE_SLICES, is_cube_shaped));

/// All positions within three slices.
static NEAR: LazyLock<Distances> = LazyLock::new(|| distances(3, |_| true));

fn distances(reach: u8, is_wanted: fn(Square1) -> bool) -> Distances {
    let mut table = Distances::default();
    explore(reach, |position, slices| {
        let known = table.len();
        if is_wanted(position) {
            table.entry(unturned(position)).or_insert(slices);
        }
        table.len() > known
    });
    table
}

/// Goes outwards from solved for up to `reach` slices, through the positions that `is_new` takes.
fn explore(reach: u8, mut is_new: impl FnMut(Square1, u8) -> bool) {
    let mut newest = vec![Square1::SOLVED];
    is_new(Square1::SOLVED, 0);
    for slices in 1..=reach {
        let next = newest.into_iter().flat_map(successors).map(|it| it.1);
        newest = next.filter(|&position| is_new(position, slices)).collect();
    }
}

/// Whether so many slices can make a cube of `position`, which must allow a slice as it lies.
fn can_be_cube_within(position: Square1, slices: u8) -> bool {
    // The parity is slow to find, and seldom decides.
    match SHAPES[&shape(position)].map(|needed| needed <= slices) {
        [even, odd] if even == odd => even,
        by_parity => by_parity[parity(position)],
    }
}

/// Whether five slices solve `position`, which must allow a slice as it lies.
pub fn is_within_five_slices(position: Square1) -> bool {
    let is_near = |position: Square1| NEAR.contains_key(&unturned(position));
    let or_next = |position, test: &dyn Fn(Square1) -> bool| {
        test(position) || successors(position).any(|it| test(it.1))
    };
    can_be_cube_within(position, 5) && or_next(position, &|it| or_next(it, &is_near))
}

/// A short solution for any position.
pub fn solve(position: Square1) -> Vec<AnyMove> {
    let first = turns(position).next().unwrap_or_default();
    let position = position.turned(first);
    let with_total = |total: u8| {
        (total.saturating_sub(TABLE_SLICES)..=total.min(THOROUGH_SLICES))
            .find_map(|slices| ShapeSearch::new(0, total - slices).solve(position, slices))
    };
    let short = (0..=THOROUGH_SLICES + TABLE_SLICES).find_map(with_total);
    let moves = short.unwrap_or_else(|| solve_mixed(position));
    simplify(&Vec::from_iter(
        as_move(first).times(1).into_iter().chain(moves),
    ))
}

/// A solution for a well mixed position, which must allow a slice as it lies.
pub fn solve_mixed(position: Square1) -> Vec<AnyMove> {
    let with_slices =
        |slices| ShapeSearch::new(SLICES_AS_A_CUBE, TABLE_SLICES).solve(position, slices);
    (0..=u8::MAX).find_map(with_slices).unwrap_or_default()
}

fn as_move([top, bottom]: LayerTurns) -> AnyMove {
    Square1Move::turn(top.into(), bottom.into()).into()
}

struct ShapeSearch {
    /// How many of the last slices before the table must keep the shape of a cube.
    slices_as_a_cube: u8,
    /// How far from solved the position of the table may be.
    table_slices: u8,
    /// The turn before each slice.
    path: Vec<LayerTurns>,
    tried: HashSet<(Square1, u8), FastHash>,
}

impl ShapeSearch {
    fn new(slices_as_a_cube: u8, table_slices: u8) -> Self {
        Self {
            slices_as_a_cube,
            table_slices,
            path: Vec::new(),
            tried: HashSet::default(),
        }
    }

    /// The positions one slice on. Near solved the smallest turns come first, since `(6,6)` before
    /// and after some slices would do the same in more moves.
    fn choices(&self, position: Square1) -> Vec<(LayerTurns, Square1)> {
        let mut choices = Vec::from_iter(successors(position));
        if self.slices_as_a_cube == 0 {
            let size = |slots: u32| slots.min(Ring::SLOTS - slots);
            choices.sort_by_key(|&([top, bottom], _)| size(top) + size(bottom));
        }
        choices
    }

    /// A solution that meets the table after exactly so many slices.
    fn solve(mut self, position: Square1, slices: u8) -> Option<Vec<AnyMove>> {
        let mut position = self.meet(position, slices)?;
        let slices_of = |position: Square1| CUBES.get(&unturned(position)).copied();
        while let Some(fewer) = slices_of(position)?.checked_sub(1) {
            let (turn, next) = self
                .choices(position)
                .into_iter()
                .find(|it| slices_of(it.1) == Some(fewer))?;
            self.path.push(turn);
            position = next;
        }
        let last = turns(position).find(|&it| position.turned(it) == Square1::SOLVED)?;
        let moves = self
            .path
            .into_iter()
            .flat_map(|it| [as_move(it), Square1Move::Slice.into()]);
        Some(
            moves
                .chain([as_move(last)])
                .filter_map(|mv| mv.times(1))
                .collect(),
        )
    }

    /// A position of the table that lies exactly `slices` on, with the turns to it in the path.
    fn meet(&mut self, position: Square1, slices: u8) -> Option<Square1> {
        if slices == 0 {
            let is_met = is_cube_shaped(position)
                && CUBES
                    .get(&unturned(position))
                    .is_some_and(|&it| it <= self.table_slices);
            return is_met.then_some(position);
        }
        if !can_be_cube_within(position, slices.saturating_sub(self.slices_as_a_cube))
            || !self.tried.insert((unturned(position), slices))
        {
            return None;
        }
        self.choices(position).into_iter().find_map(|(turn, next)| {
            self.path.push(turn);
            let met = self.meet(next, slices - 1);
            self.path
                .truncate(self.path.len() - usize::from(met.is_none()));
            met
        })
    }
}
