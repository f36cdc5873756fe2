//! Shortest solutions for the Pyraminx: six edges, four centres that only twist, and four tips.

use std::sync::LazyLock;

use super::Impossible;
use super::check::polyhedron::{Placement, swapped_or_turned};
use super::polyhedron::{SOLVER_REACH, layer_turns, space_of};
use super::space::{Product, SearchSpace};
use crate::language::tr;
use crate::puzzle::{LayerKind, Polyhedron, PolyhedronMove, Shape};

/// One sticker of each edge, and of each centre.
const EDGES: [u8; 6] = [1, 3, 6, 11, 14, 25];
const CENTRES: [u8; 4] = [2, 5, 7, 10];

/// No position needs more turns, apart from its tips.
const MOST_TURNS: usize = 11;

pub type PyraminxSpace = Product<[u8; 6], [u8; 4]>;

pub fn space(reach: u8) -> PyraminxSpace {
    space_of(Shape::Pyraminx, EDGES, CENTRES, reach)
}

static SPACE: LazyLock<PyraminxSpace> = LazyLock::new(|| space(SOLVER_REACH));

pub(super) fn state_of(pyraminx: &Polyhedron) -> Result<(u16, u16), Impossible> {
    let placement = Placement::of(pyraminx)?;
    let edges = placement.places_of(EDGES);
    SPACE
        .state(&edges, &placement.places_of(CENTRES))
        .ok_or_else(|| {
            let swapped = tr!("two edges are swapped, and no turns can swap two edges alone");
            let flipped = tr!("an edge is flipped, and no turns can flip one edge alone");
            swapped_or_turned(Shape::Pyraminx, &SPACE.first, edges, [swapped, flipped])
        })
}

/// The layers first, and then the tips, which no turn of a layer moves against their centres.
pub(super) fn solve(pyraminx: &Polyhedron) -> Result<Vec<PolyhedronMove>, Impossible> {
    let path = SPACE
        .shortest(state_of(pyraminx)?, MOST_TURNS)
        .unwrap_or_default();
    let turns = layer_turns(Shape::Pyraminx);
    let mut moves: Vec<_> = path.iter().map(|&it| turns[usize::from(it)]).collect();

    let mut position = pyraminx.clone();
    moves.iter().for_each(|&mv| position.apply(mv));
    let (stickers, geometry) = (position.stickers(), Shape::Pyraminx.geometry());
    let lines_up = |mv: &PolyhedronMove| {
        // The fourth sticker of every face is no tip, so by now it has the colour of the face.
        let color_of = |face: usize| stickers[face * geometry.stickers_per_face() + 3];
        (0..stickers.len())
            .filter(|&it| mv.carries(it))
            .all(|from| {
                stickers[from] == color_of(geometry.face_of(mv.destinations()[from].into()))
            })
    };
    let tips = PolyhedronMove::all(Shape::Pyraminx).filter(|mv| mv.layer().kind == LayerKind::Tip);
    moves.extend(tips.filter(lines_up));
    Ok(moves)
}
