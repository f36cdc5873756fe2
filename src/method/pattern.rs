//! The goals of the stages as sets of stickers, with which a review can try every colour at once,
//! and the goals of sets of cases.

use std::sync::LazyLock;

use crate::engine::{Method, Placement, Stage};
use crate::puzzle::Face::{self, B, D, F, L, R, U};
use crate::puzzle::geometry::STICKERS;
use crate::puzzle::{Cube, Layer, Move, Orientation, Puzzle};

/// A set of stickers, with a bit for each.
pub type Stickers = u64;

/// The patterns as they lie in one orientation.
pub struct Patterns {
    pub orientation: &'static Orientation,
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

/// For each of the 24 orientations, so that a pattern is matched on any colour and any side.
pub static PATTERNS: LazyLock<Vec<Patterns>> = LazyLock::new(|| {
    let patterns = |orientation: &'static Orientation| {
        let of = |stickers: &[usize]| {
            stickers
                .iter()
                .fold(0, |set, &at| set | 1 << orientation.sources[at])
        };
        let added = |method: Method, id| of(&method.stage(id).added().shown);
        let last_pair = Method::Cfop.stage("fourth-pair");
        Patterns {
            orientation,
            line: added(Method::Zz, "line"),
            cross: added(Method::Cfop, "cross"),
            pair: of(&last_pair.choices()[0].shown),
            two_layers: of(&last_pair.built()),
            top_face: added(Method::Cfop, "oll"),
            top_corners: added(Method::Roux, "cmll"),
            blocks: ["first-block", "second-block"].map(|id| added(Method::Roux, id)),
        }
    };
    Orientation::all().iter().map(patterns).collect()
});

pub fn upright() -> &'static Patterns {
    &PATTERNS[0]
}

/// The patterns of the four orientations that bring `face` to the bottom.
pub fn patterns_with_bottom(face: Face) -> impl Iterator<Item = &'static Patterns> + Clone {
    PATTERNS
        .iter()
        .filter(move |it| it.orientation.brings(D) == face)
}

/// The stickers that are not on the face after which they are named.
pub fn wrong(cube: &Cube) -> Stickers {
    let is_wrong = |at: usize| cube.stickers()[at] != Cube::SOLVED.stickers()[at];
    (0..STICKERS)
        .map(|at| Stickers::from(is_wrong(at)) << at)
        .sum()
}

/// No turn of the top and then each turn of it, the easiest first, with the cube after each.
pub fn top_turns(cube: &Cube) -> [(Option<Move>, Cube); 4] {
    Layer::Face(U).turns().map(|turn| (turn, cube.after(turn)))
}

/// Whether `stage` is done with each sticker of `view` at home on the face after which it is named.
pub fn is_done_in(stage: Stage, view: &Cube) -> bool {
    Placement::of_cube(view).is_some_and(|placement| stage.is_done(&placement))
}

/// Whether `stage` is done on the colour `base`, however `cube` is held.
pub fn is_done_on(stage: Stage, cube: &Cube, base: Face) -> bool {
    is_done_in(stage, &Orientation::with_bottom(cube, base).view(cube))
}

/// Whether each edge on the top and in the middle slice of `held` shows `base` or its opposite
/// above or below, as the centres there do.
pub fn has_oriented_edges(held: &Cube, base: Face) -> bool {
    let edges = (0..STICKERS).filter(|at| (TOP_EDGES | SLICE_BOTTOM_EDGES) >> at & 1 == 1);
    let mut colors = edges.map(|at| held.stickers()[at]).chain([held.centre(U)]);
    colors.all(|color| color.axis() == base.axis())
}

/// What an algorithm is for. Each goal but Roux's includes the bottom two layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The pair at front right.
    Pair,
    /// The top edges face up.
    EdgesOriented,
    /// All the top pieces face up.
    Oriented,
    /// That, with the top corners in order.
    CornersPermuted,
    /// The same from twisted corners, as in COLL.
    CornersSolved,
    /// The top corners and the two blocks of Roux, as in CMLL.
    CornersAndBlocks,
    /// Those blocks, with the top corners facing up.
    CornersOriented,
    /// The goal of CMLL, with the last six edges oriented.
    SixEdgesOriented,
    Solved,
    /// The same for a pair of 3-style, which takes no turn of the top.
    Cycle,
}

/// The top face's edge stickers.
pub const TOP_EDGES: Stickers = 0b0_1010_1010;

/// The bottom face's edge stickers at the front and the back.
const SLICE_BOTTOM_EDGES: Stickers = 0b0_1000_0010 << 27;

impl Goal {
    /// Whether `cube`, however it is held, is at the goal. Its cross is of the colour that began
    /// on the bottom.
    pub fn is_reached(self, cube: &Cube) -> bool {
        let last_layer = |id| is_done_on(Method::TwoLook.stage(id), cube, D);
        match self {
            Self::Pair => last_layer("two-layers"),
            Self::EdgesOriented => last_layer("orient-edges"),
            Self::Oriented => last_layer("orient-corners"),
            Self::CornersPermuted | Self::CornersSolved => last_layer("permute-corners"),
            Self::Solved | Self::Cycle => cube.is_solved(),
            // The centres between the blocks may be anywhere, so they cannot tell the bottom.
            Self::CornersAndBlocks | Self::CornersOriented | Self::SixEdgesOriented => {
                let holds = Orientation::all().iter().map(|hold| hold.rotated(cube));
                let mut with_blocks = holds.filter(|held| wrong(held) & self.prerequisites() == 0);
                with_blocks.any(|held| match self {
                    Self::CornersOriented => {
                        wrong(&held) & upright().top_face & upright().top_corners == 0
                    }
                    Self::SixEdgesOriented if !has_oriented_edges(&held, D) => false,
                    _ => is_done_in(Method::Roux.stage("cmll"), &held),
                })
            }
        }
    }

    /// Whether the slice between the two blocks is free.
    pub const fn is_of_roux(self) -> bool {
        matches!(
            self,
            Self::CornersAndBlocks | Self::CornersOriented | Self::SixEdgesOriented
        )
    }

    /// What is solved before the goal's algorithms, and which they must leave so.
    pub(super) fn prerequisites(self) -> Stickers {
        let at = upright();
        match self {
            Self::Pair => at.two_layers & !at.pair,
            Self::EdgesOriented | Self::Oriented => at.two_layers,
            Self::CornersSolved => at.two_layers | TOP_EDGES,
            Self::CornersAndBlocks | Self::CornersOriented | Self::SixEdgesOriented => {
                at.blocks[0] | at.blocks[1]
            }
            Self::Cycle => 0,
            Self::CornersPermuted | Self::Solved => at.two_layers | at.top_face,
        }
    }

    /// The stickers of the top layer that tell this goal's cases apart.
    pub(super) fn relevant_stickers(self) -> Stickers {
        let at = upright();
        match self {
            Self::EdgesOriented => !at.two_layers & !at.top_corners,
            Self::CornersPermuted | Self::CornersAndBlocks | Self::CornersOriented => {
                at.top_corners
            }
            Self::SixEdgesOriented => TOP_EDGES | SLICE_BOTTOM_EDGES,
            Self::CornersSolved => at.top_corners | TOP_EDGES,
            Self::Pair | Self::Oriented | Self::Solved | Self::Cycle => !at.two_layers,
        }
    }

    /// A number that identifies a case. Two views have the same one exactly when the same moves
    /// reach the goal from both, apart from a last turn of the top.
    pub(super) fn signature(self, view: &Cube) -> u64 {
        let relevant_stickers = self.relevant_stickers();
        let shown = (0..STICKERS)
            .filter(|at| relevant_stickers >> at & 1 == 1)
            .map(|at| view.stickers()[at]);
        match self {
            Self::Pair => (view.find_piece(&[D, F, R]) << 8 | view.find_piece(&[F, R])) as u64,
            Self::EdgesOriented
            | Self::Oriented
            | Self::CornersOriented
            | Self::SixEdgesOriented => shown.fold(0, |all, color| {
                all << 1 | u64::from(color.axis() == U.axis())
            }),
            Self::CornersPermuted
            | Self::CornersSolved
            | Self::CornersAndBlocks
            | Self::Solved
            | Self::Cycle => {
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
