//! The solver of the 4x4x4. Three phases reduce it to a 3x3x3: they gather the centres of two
//! opposite colours, sort the other centres and part each pair of wings, then solve the centres
//! while pairing the wings. docs/internals/solvers.md has the method.

mod centres;
mod edges;
mod moves;
mod pairing;

use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

use super::check::position_of;
use super::orbit::{Labels, PLACES, moved};
use super::space::{Space, is_odd, members};
use super::two_phase::meet::search;
use super::two_phase::search::Outcome;
use crate::puzzle::geometry::Point;
use crate::puzzle::{Cube, Face, Size, SizedCube, SizedMove, simplify};
use centres::{Centres, Gathering};
use edges::Edges;
use moves::{Moves, Places};

/// How many ways through phase one are tried in phase two, and through that in phase three.
const GATHERED: usize = 1000;
const SORTED: usize = 10;

/// The most moves for the 3x3x3.
const LONGEST_FINISH: usize = 20;

struct Tables {
    moves: &'static Moves,
    gathering: Gathering,
    sorting: Centres,
    finishing: Centres,
    edges: Edges,
}

static MOVES: LazyLock<Moves> = LazyLock::new(Moves::new);

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let moves = &*MOVES;
    let finishing = centres::finishing(moves);
    Tables {
        moves,
        gathering: Gathering::new(moves),
        sorting: centres::sorting(moves, &finishing),
        finishing,
        edges: Edges::new(moves),
    }
});

/// The cube with its axes and its colours each cycled. Any pair of colours may so be gathered on
/// any axis.
struct View {
    cube: SizedCube,
    axis_cycles: usize,
    centres: Labels,
    wings: Labels,
}

/// A way through phase one, and where it leaves phase two.
struct Gathered<'a> {
    view: &'a View,
    path: Vec<u8>,
    centres: (u16, u16),
    edge_bits: [u16; PLACES],
    high_wings: Places,
}

/// U to R to F to U, and their opposites likewise.
fn cycled(face: Face, times: usize) -> Face {
    Face::ALL[face as usize / 3 * 3 + (face as usize + times) % 3]
}

impl View {
    fn new(original: &SizedCube, axis_cycles: usize, color_cycles: usize) -> Self {
        let back = |mut point: Point| {
            point.rotate_right(axis_cycles);
            point
        };
        let cube = SizedCube::from_fn(Size::FOUR, |sticker| {
            cycled(
                original.stickers()[Size::FOUR.carried(sticker, back)],
                color_cycles,
            )
        });
        Self {
            axis_cycles,
            centres: moves::centres().homes(&cube),
            wings: moves::wings().homes(&cube),
            cube,
        }
    }

    fn after(&self, path: &[u8]) -> SizedCube {
        self.cube
            .clone()
            .after(path.iter().map(|&mv| MOVES.list[usize::from(mv)]))
    }

    /// The move that does to the original cube what `mv` does here.
    fn original(&self, mv: SizedMove) -> SizedMove {
        let face = cycled(mv.face(), 3 - self.axis_cycles);
        SizedMove::new(Size::FOUR, face, mv.layers(), mv.amount())
    }
}

/// Face and wide moves that solve `cube`, whose stickers are named after the faces where they
/// belong in some orientation. The same cube always gets the same moves.
pub fn solve(cube: &SizedCube, should_stop: &dyn Fn() -> bool) -> Option<Vec<SizedMove>> {
    let tables = &*TABLES;
    let views: Vec<View> = (0..9).map(|it| View::new(cube, it / 3, it % 3)).collect();
    let sorted = tables.sorted(&tables.gathered(&views), should_stop)?;
    let (view, path) = tables.paired(&sorted, should_stop)?;

    let Outcome::Found(finish) = search(
        position_of(&reduced(&view.after(&path))).ok()?,
        LONGEST_FINISH,
        should_stop,
    ) else {
        return None;
    };
    let reduction = path.iter().map(|&mv| MOVES.list[usize::from(mv)]);
    let finish = finish
        .iter()
        .filter_map(|&mv| SizedMove::like(mv, Size::FOUR));
    Some(simplify(&Vec::from_iter(
        reduction.chain(finish).map(|mv| view.original(mv)),
    )))
}

/// The 3x3x3 that a cube with solved centres and paired wings stands for.
fn reduced(cube: &SizedCube) -> Cube {
    Cube::from_stickers(std::array::from_fn(|at| {
        cube.stickers()[Size::FOUR.twin_of(at)]
    }))
}

/// Whether a phase that ends in `path` is no longer than it need be. Moves of the next phase, which
/// are the first `later` ones, are better left to that.
fn is_tight(path: &[u8], before: usize, later: usize) -> bool {
    path[before..]
        .last()
        .is_none_or(|&mv| usize::from(mv) >= later)
}

impl Tables {
    /// The shortest ways through phase one, in order of length.
    fn gathered<'a>(&self, views: &'a [View]) -> Vec<Gathered<'a>> {
        let mut found = Vec::with_capacity(GATHERED);
        for (length, view) in (0..).flat_map(|length| views.iter().map(move |it| (length, it))) {
            let mut keep = |path: &[u8]| {
                if is_tight(path, 0, moves::SORTING) {
                    found.extend(self.gathered_by(path, view));
                }
                if found.len() < GATHERED {
                    Continue(())
                } else {
                    Break(())
                }
            };
            let start = Gathering::state(&view.centres);
            if self
                .gathering
                .walk(start, length, &mut Vec::new(), &mut keep)
                .is_break()
            {
                break;
            }
        }
        found
    }

    fn gathered_by<'a>(&self, path: &[u8], view: &'a View) -> Option<Gathered<'a>> {
        let (mut centres, mut wings) = (view.centres, view.wings);
        for mv in path.iter().map(|&mv| usize::from(mv)) {
            centres = moved(&centres, &self.moves.centres.destinations[mv]);
            wings = moved(&wings, &self.moves.wings.destinations[mv]);
        }
        Some(Gathered {
            view,
            path: path.to_vec(),
            centres: centres::sorting_state(&self.sorting, &centres, is_odd(&wings))?,
            edge_bits: self.edges.edge_bits(&wings),
            high_wings: self.edges.high_wings(&wings),
        })
    }

    /// The shortest ways through both of the first two phases.
    fn sorted<'a>(
        &self,
        gathered: &[Gathered<'a>],
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Vec<(&'a View, Vec<u8>)>> {
        let mut found = Vec::new();
        for total in 0.. {
            for start in gathered.iter().take_while(|it| it.path.len() <= total) {
                let before = start.path.len();
                if self.sorting.distance(start.centres) > total - before {
                    continue;
                }
                let mut keep = |path: &[u8]| {
                    if is_tight(path, before, moves::PAIRING)
                        && self.parts_the_wings(start, &path[before..])
                    {
                        found.push((start.view, path.to_vec()));
                    }
                    if found.len() < SORTED {
                        Continue(())
                    } else {
                        Break(())
                    }
                };
                let mut path = start.path.clone();
                if self
                    .sorting
                    .walk(start.centres, total - before, &mut path, &mut keep)
                    .is_break()
                {
                    return Some(found);
                } else if should_stop() {
                    return None;
                }
            }
        }
        None
    }

    /// Whether `path` leaves one wing of each pair at a high place, with an even number of the
    /// pairs the other way round. One way in 1,320 does.
    fn parts_the_wings(&self, start: &Gathered, path: &[u8]) -> bool {
        let before = |places, &mv: &u8| self.moves.wings.before(places, mv.into());
        let high = path.iter().rev().fold(self.edges.high, before);
        (high & start.high_wings).count_ones().is_multiple_of(2)
            && members(high).fold(0, |all, place| all | start.edge_bits[place]) == 0xFFF
    }
}
