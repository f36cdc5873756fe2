//! How far a big cube's centre or its edges have come, where whole pieces are too coarse a count.

use crate::puzzle::geometry;
use crate::puzzle::{Face, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    /// The bars of one centre, on its own face and elsewhere.
    Bars,
    /// The pieces of each edge that are joined.
    Joins,
}

impl Measure {
    /// `colors` are those of a 4x4x4 or a 5x5x5, and `target` is the face of the centre in hand.
    pub fn of(self, size: Size, colors: &[u8], target: Face) -> usize {
        let has_color = |face: Face, (row, column): (usize, usize)| {
            colors[size.sticker(face, row, column)] == target as u8
        };
        match self {
            Self::Bars if size.has_centres() => bars_of_three(&has_color, target),
            Self::Bars => bars_of_two(&has_color, target),
            Self::Joins => joins(size, colors),
        }
    }
}

/// Whether a face has the centre's colour at a row and a column.
type HasColor<'a> = &'a dyn Fn(Face, (usize, usize)) -> bool;

fn other_faces(target: Face) -> impl Iterator<Item = Face> {
    Face::ALL.into_iter().filter(move |&face| face != target)
}

fn bars_of_two(has_color: HasColor, target: Face) -> usize {
    const RING: [(usize, usize); 4] = [(1, 1), (1, 2), (2, 2), (2, 1)];
    let has_bar = |face: Face| {
        (0..4).any(|at| has_color(face, RING[at]) && has_color(face, RING[(at + 1) % 4]))
    };
    let elsewhere = usize::from(other_faces(target).any(has_bar));
    match RING.iter().filter(|&&at| has_color(target, at)).count() {
        _ if !has_bar(target) => elsewhere,
        2 => 2 + elsewhere,
        count => count + 1,
    }
}

fn bars_of_three(has_color: HasColor, target: Face) -> usize {
    /// The outer bars, each opposite the next but one, with their middles first.
    const BARS: [[(usize, usize); 3]; 4] = [
        [(1, 2), (1, 1), (1, 3)],
        [(2, 3), (1, 3), (3, 3)],
        [(3, 2), (3, 1), (3, 3)],
        [(2, 1), (1, 1), (3, 1)],
    ];
    let length = |face: Face, bar: usize| match BARS[bar].map(|at| has_color(face, at)) {
        [true, first, last] => 1 + usize::from(first) + usize::from(last),
        _ => 0,
    };
    let lengths = other_faces(target).flat_map(|face| (0..4).map(move |bar| length(face, bar)));
    let elsewhere = lengths.max().unwrap_or(0);
    let own = [0, 1, 2, 3].map(|bar| length(target, bar));
    let with_middle_bar = |first: usize| match (own[first + 1], own[(first + 3) % 4]) {
        _ if own[first] == 0 || own[first + 2] == 0 => usize::from(own != [0; 4]),
        (3, 3) => 12,
        // One last piece is swapped in.
        (3, 2) | (2, 3) => 11,
        (3, _) | (_, 3) => 6 + elsewhere,
        _ => 2 + elsewhere,
    };
    with_middle_bar(0).max(with_middle_bar(1))
}

fn joins(size: Size, colors: &[u8]) -> usize {
    let last = size.get() - 1;
    let on_side = |face: Face, side: usize| {
        let piece = |along: usize| {
            let (row, column) = [(0, along), (along, last), (last, along), (along, 0)][side];
            let (sticker, neighbour) = (
                size.sticker(face, row, column),
                match side % 2 {
                    0 => geometry::above(face),
                    _ => geometry::right_of(face),
                },
            );
            let neighbour = if side < 2 {
                neighbour
            } else {
                neighbour.opposite()
            };
            [sticker, size.sticker_on(size.cubie_of(sticker), neighbour)].map(|at| colors[at])
        };
        let middle = piece(last / 2);
        let joined = (1..last).filter(|&along| piece(along) == middle).count() - 1;
        // A whole edge counts for more, so that finishing one is worth breaking into another.
        joined + usize::from(joined + 2 == last)
    };
    let sides = Face::ALL
        .into_iter()
        .flat_map(|face| (0..4).map(move |side| on_side(face, side)));
    sides.sum()
}
