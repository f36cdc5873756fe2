//! The solver of the 4x4x4. Three phases reduce it to a 3x3x3: the first brings the centres of
//! two opposite colours to two faces, the second sorts the other centres and separates the wings of
//! each pair, and the third solves the centres while it pairs the wings.
//! docs/internals/solvers.md has the method.

mod centres;
mod edges;
mod moves;
mod pairing;
mod space;

use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

use super::bits::{is_odd, members};
use super::check::position_of;
use super::orbit::{Labels, PLACES, moved};
use super::two_phase::meet_in_middle::search;
use super::two_phase::search::Outcome;
use crate::puzzle::geometry::Point;
use crate::puzzle::{Cube, Face, Size, SizedCube, SizedMove, simplify};
use centres::{Centres, PhaseOne};
use edges::Edges;
use moves::{Moves, Places};
use space::SearchSpace;

/// How many solutions of phase one are tried in phase two, and how many of those in phase three.
const PHASE_ONE_SOLUTIONS: usize = 1000;
const PHASE_TWO_SOLUTIONS: usize = 10;

/// The most moves for the 3x3x3.
const LONGEST_FINISH: usize = 20;

struct ReductionTables {
    moves: &'static Moves,
    phase_one: PhaseOne,
    phase_two: Centres,
    phase_three: Centres,
    edges: Edges,
}

static MOVES: LazyLock<Moves> = LazyLock::new(Moves::new);

static TABLES: LazyLock<ReductionTables> = LazyLock::new(|| {
    let moves = &*MOVES;
    let phase_three = centres::phase_three(moves);
    ReductionTables {
        moves,
        phase_one: PhaseOne::new(moves),
        phase_two: centres::phase_two(moves, &phase_three),
        phase_three,
        edges: Edges::new(moves),
    }
});

/// The cube with its axes and its colours each cycled. Any pair of colours may so be gathered on
/// any axis.
struct CycledCube {
    cube: SizedCube,
    axis_cycles: usize,
    centres: Labels,
    wings: Labels,
}

/// A solution of phase one, with the state from which phase two then starts.
struct PhaseOneSolution<'a> {
    view: &'a CycledCube,
    path: Vec<u8>,
    centres: (u32, u32),
    edge_bits: [u16; PLACES],
    high_wings: Places,
}

/// U to R to F to U, and their opposites likewise.
fn cycled(face: Face, times: usize) -> Face {
    Face::ALL[face as usize / 3 * 3 + (face as usize + times) % 3]
}

impl CycledCube {
    fn new(original: &SizedCube, axis_cycles: usize, color_cycles: usize) -> Self {
        let back = |mut point: Point| {
            point.rotate_right(axis_cycles);
            point
        };
        let cube = SizedCube::from_fn(Size::FOUR, |sticker| {
            cycled(
                original.stickers()[Size::FOUR.moved(sticker, back)],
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
    let views: Vec<CycledCube> = (0..9)
        .map(|variant| CycledCube::new(cube, variant / 3, variant % 3))
        .collect();
    let sorted = tables.solve_phase_two(&tables.solve_phase_one(&views), should_stop)?;
    let (view, path) = tables.solve_phase_three(&sorted, should_stop)?;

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
        cube.stickers()[Size::FOUR.sticker_from_3x3x3(at)]
    }))
}

/// Whether a phase that ends in `path` is no longer than it need be. Moves of the next phase, which
/// are the first `later` ones, are better left to that.
fn is_tight(path: &[u8], before: usize, later: usize) -> bool {
    path[before..]
        .last()
        .is_none_or(|&mv| usize::from(mv) >= later)
}

impl ReductionTables {
    /// The shortest solutions of phase one, in order of length.
    fn solve_phase_one<'a>(&self, views: &'a [CycledCube]) -> Vec<PhaseOneSolution<'a>> {
        let mut found = Vec::with_capacity(PHASE_ONE_SOLUTIONS);
        for (length, view) in (0..).flat_map(|length| views.iter().map(move |it| (length, it))) {
            let mut keep = |path: &[u8]| {
                if is_tight(path, 0, moves::PHASE_TWO_MOVES) {
                    found.extend(self.phase_one_solution(path, view));
                }
                if found.len() < PHASE_ONE_SOLUTIONS {
                    Continue(())
                } else {
                    Break(())
                }
            };
            let start = PhaseOne::state(&view.centres);
            if self
                .phase_one
                .for_each_path(start, length, &mut Vec::new(), &mut keep)
                .is_break()
            {
                break;
            }
        }
        found
    }

    fn phase_one_solution<'a>(
        &self,
        path: &[u8],
        view: &'a CycledCube,
    ) -> Option<PhaseOneSolution<'a>> {
        let (mut centres, mut wings) = (view.centres, view.wings);
        for mv in path.iter().map(|&mv| usize::from(mv)) {
            centres = moved(&centres, &self.moves.centres.destinations[mv]);
            wings = moved(&wings, &self.moves.wings.destinations[mv]);
        }
        Some(PhaseOneSolution {
            view,
            path: path.to_vec(),
            centres: centres::phase_two_state(&self.phase_two, &centres, is_odd(&wings))?,
            edge_bits: self.edges.edge_bits(&wings),
            high_wings: self.edges.high_wings(&wings),
        })
    }

    /// The shortest solutions of both of the first two phases.
    fn solve_phase_two<'a>(
        &self,
        gathered: &[PhaseOneSolution<'a>],
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Vec<(&'a CycledCube, Vec<u8>)>> {
        let mut found = Vec::new();
        for total in 0.. {
            for start in gathered.iter().take_while(|it| it.path.len() <= total) {
                let before = start.path.len();
                if self.phase_two.distance(start.centres) > total - before {
                    continue;
                }
                let mut keep = |path: &[u8]| {
                    if is_tight(path, before, moves::PHASE_THREE_MOVES)
                        && self.separates_wings(start, &path[before..])
                    {
                        found.push((start.view, path.to_vec()));
                    }
                    if found.len() < PHASE_TWO_SOLUTIONS {
                        Continue(())
                    } else {
                        Break(())
                    }
                };
                let mut path = start.path.clone();
                if self
                    .phase_two
                    .for_each_path(start.centres, total - before, &mut path, &mut keep)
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
    /// pairs the other way round. One path in 1,320 does.
    fn separates_wings(&self, start: &PhaseOneSolution, path: &[u8]) -> bool {
        let before = |places, &mv: &u8| self.moves.wings.before(places, mv.into());
        let high = path.iter().rev().fold(self.edges.high, before);
        (high & start.high_wings).count_ones().is_multiple_of(2)
            && members(high).fold(0, |all, place| all | start.edge_bits[place]) == 0xFFF
    }
}
