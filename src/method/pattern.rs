//! Sets of pieces that methods solve together, for a cube with its cross on the bottom.

use std::sync::LazyLock;

use super::grip::{GRIPS, Grip, Stickers, top_turns};
use crate::puzzle::Face::{self, B, D, F, L, R, U};
use crate::puzzle::geometry::{self, Point, STICKERS};
use crate::puzzle::{Cube, Puzzle};

/// The patterns as they lie in one grip.
pub struct Patterns {
    pub grip: &'static Grip,
    /// The bottom edges at the front and back.
    pub line: Stickers,
    pub cross: Stickers,
    /// The corner and the edge at front right.
    pub pair: Stickers,
    pub two_layers: Stickers,
    pub top_face: Stickers,
    pub top_corners: Stickers,
    /// The lower two thirds of the left layer, and of the right.
    pub blocks: [Stickers; 2],
}

/// For each of [`GRIPS`].
pub static PATTERNS: LazyLock<Vec<Patterns>> = LazyLock::new(|| {
    let patterns = |grip: &'static Grip| {
        let of = |is_in: &dyn Fn(Point) -> bool| {
            grip.before(stickers_where(|at| is_in(geometry::cubie_of(at))))
        };
        Patterns {
            grip,
            line: of(&|[x, y, _]| y == -1 && x == 0),
            cross: of(&|[x, y, z]| y == -1 && x * z == 0),
            pair: of(&|[x, y, z]| y < 1 && x == 1 && z == 1),
            two_layers: of(&|[_, y, _]| y < 1),
            top_face: grip.before(stickers_where(|at| geometry::face_of(at) == U)),
            top_corners: of(&|[x, y, z]| y == 1 && x * z != 0),
            blocks: [-1, 1].map(|side| of(&|[x, y, _]| y < 1 && x == side)),
        }
    };
    GRIPS.iter().map(patterns).collect()
});

pub fn upright() -> &'static Patterns {
    &PATTERNS[0]
}

/// The patterns of the four grips that bring `face` to the bottom.
pub fn standing_on(face: Face) -> impl Iterator<Item = &'static Patterns> + Clone {
    PATTERNS.iter().filter(move |it| it.grip.brings(D) == face)
}

pub fn stickers_where(is_in: impl Fn(usize) -> bool) -> Stickers {
    (0..STICKERS)
        .map(|at| Stickers::from(is_in(at)) << at)
        .sum()
}

/// The stickers that are not on the face after which they are named.
pub fn wrong(cube: &Cube) -> Stickers {
    stickers_where(|at| cube.stickers()[at] != Cube::SOLVED.stickers()[at])
}

/// How many pairs of the bottom two layers are solved.
pub fn solved_pairs(cube: &Cube) -> usize {
    let wrong = wrong(&cube.named_by_centres());
    standing_on(D).filter(|it| wrong & it.pair == 0).count()
}

/// Where the piece that belongs between `faces` shows its sticker of the first of them.
pub fn find(cube: &Cube, faces: &[Face]) -> u8 {
    /// For each sticker, the others of its piece.
    static NEIGHBOURS: LazyLock<[Vec<usize>; STICKERS]> = LazyLock::new(|| {
        std::array::from_fn(|at| {
            geometry::stickers_of(geometry::cubie_of(at))
                .filter(|&it| it != at)
                .collect()
        })
    });
    let is_it = |&at: &usize| {
        cube.stickers()[at] == faces[0]
            && NEIGHBOURS[at].len() == faces.len() - 1
            && NEIGHBOURS[at]
                .iter()
                .all(|&it| faces[1..].contains(&cube.stickers()[it]))
    };
    (0..STICKERS).find(is_it).unwrap_or(0) as u8
}

/// Whether the edges can be solved with no quarter turn of the faces at the front and back of
/// `grip`.
pub fn are_edges_oriented(cube: &Cube, grip: &Grip) -> bool {
    let view = grip.view(cube);
    let rank = |face: Face| [U, F, R].iter().position(|it| it.axis() == face.axis());
    let edges = [U, D]
        .into_iter()
        .flat_map(|it| [F, R, B, L].map(|side| [it, side]));
    edges.chain([[F, R], [F, L], [B, R], [B, L]]).all(|faces| {
        let cubie = geometry::cubie_between(&faces);
        let [first, second] =
            faces.map(|it| rank(view.stickers()[geometry::sticker_on(cubie, it)]));
        first < second
    })
}

/// What an algorithm is for. Each goal includes the bottom two layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The pair at front right.
    Pair,
    /// The top edges face up.
    EdgesOriented,
    /// All the top pieces face up.
    Oriented,
    /// That, with the top corners in order.
    CornersPermuted,
    Solved,
}

/// The top face's edge stickers.
const TOP_EDGES: Stickers = 0b0_1010_1010;

impl Goal {
    /// Whether `cube`, however it is held, is at the goal. Its cross is of the colour that began
    /// on the bottom.
    pub fn is_reached(self, cube: &Cube) -> bool {
        let (view, at) = (Grip::with_bottom(cube, D).view(cube), upright());
        let needed = match self {
            Self::Pair => 0,
            Self::EdgesOriented => TOP_EDGES,
            Self::Oriented => at.top_face,
            Self::CornersPermuted => at.top_face | at.top_corners,
            Self::Solved => return cube.is_solved(),
        };
        top_turns(&view)
            .iter()
            .any(|(_, it)| wrong(it) & (at.two_layers | needed) == 0)
    }

    /// What is solved before the goal's algorithms, and which they must leave so.
    pub(super) fn groundwork(self) -> Stickers {
        let at = upright();
        match self {
            Self::Pair => at.two_layers & !at.pair,
            Self::EdgesOriented | Self::Oriented => at.two_layers,
            Self::CornersPermuted | Self::Solved => at.two_layers | at.top_face,
        }
    }

    /// The stickers of the top layer that tell this goal's cases apart.
    pub(super) fn telling(self) -> Stickers {
        let at = upright();
        match self {
            Self::EdgesOriented => !at.two_layers & !at.top_corners,
            Self::CornersPermuted => at.top_corners,
            Self::Pair | Self::Oriented | Self::Solved => !at.two_layers,
        }
    }

    /// The same for two views exactly when the same moves reach the goal from both, but for a
    /// last turn of the top.
    pub(super) fn signature(self, view: &Cube) -> u64 {
        let telling = self.telling();
        let shown = (0..STICKERS)
            .filter(|at| telling >> at & 1 == 1)
            .map(|at| view.stickers()[at]);
        match self {
            Self::Pair => u64::from(find(view, &[D, F, R])) << 8 | u64::from(find(view, &[F, R])),
            Self::EdgesOriented | Self::Oriented => {
                shown.fold(0, |all, it| all << 1 | u64::from(it == U))
            }
            Self::CornersPermuted | Self::Solved => {
                let mut first = None;
                shown.fold(0, |all, color| {
                    let side = [F, R, B, L].iter().position(|&it| it == color);
                    let digit = side.map_or(4, |side| (4 + side - *first.get_or_insert(side)) % 4);
                    all * 5 + digit as u64
                })
            }
        }
    }
}
