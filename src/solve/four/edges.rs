//! Which wings lie side by side, in phase three.
//!
//! Its moves keep twelve of the wings' places, the *high* ones, apart from the twelve *low* ones.
//! Each edge has one of each. A [`Pairing`] says, for the wing at each high place, at which edge
//! its mate is.

use std::array;

use super::moves::{self, Moves, PHASE_THREE_MOVES, Places, places_where};
use crate::solve::bits::members;
use crate::solve::filter::{Filter, FilterBuilder};
use crate::solve::orbit::{Labels, PLACES};

const EDGES: usize = 12;

/// Four bits for each edge.
pub type Pairing = u64;

pub const PAIRED: Pairing = 0xBA98_7654_3210;

/// The size in KiB of the filter for 0, 1, 2... moves from paired, and the bits that a key sets.
const FILTERS: [(usize, u32); 9] = [
    (1, 6),
    (1, 6),
    (1, 6),
    (2, 6),
    (8, 6),
    (40, 6),
    (200, 6),
    (1200, 6),
    (5000, 5),
];

pub struct Edges {
    pub high: Places,
    /// The edge that each place is part of.
    edge_of: Labels,
    /// For each byte of a pairing and its value, what that adds to the pairing after each move.
    parts: Vec<[Pairing; PHASE_THREE_MOVES]>,
    near: Vec<FilterBuilder>,
}

impl Edges {
    pub fn new(moves: &Moves) -> Self {
        let mut high: Places = 1;
        for _ in 0..EDGES {
            high = (0..PHASE_THREE_MOVES).fold(high, |high, mv| high | moves.wings.after(high, mv));
        }
        let wings = moves::wings();
        let mate_of = |place: usize| {
            let [first, second] = wings.faces(place);
            wings.home([second, first]).unwrap_or(place)
        };
        let mut edge_of = [0; PLACES];
        let highs: Vec<usize> = members(high).collect();
        for (edge, &place) in highs.iter().enumerate() {
            (edge_of[place], edge_of[mate_of(place)]) = (edge as u8, edge as u8);
        }

        let part = |edge: usize, mate_at: usize, mv: usize| {
            let edge_after =
                |place: usize| edge_of[usize::from(moves.wings.destinations[mv][place])];
            Pairing::from(edge_after(mate_of(highs[mate_at % EDGES])))
                << (4 * edge_after(highs[edge]))
        };
        let parts = (0..EDGES / 2 * 256).map(|cell| {
            let (edge, value) = (cell / 256 * 2, cell % 256);
            array::from_fn(|mv| part(edge, value % 16, mv) | part(edge + 1, value / 16, mv))
        });
        let mut edges = Self {
            high,
            edge_of,
            parts: parts.collect(),
            near: Vec::new(),
        };
        edges.near = edges.filters();
        edges
    }

    fn filters(&self) -> Vec<FilterBuilder> {
        let mut filters = FILTERS.map(FilterBuilder::new);
        let [exact @ .., last] = &mut filters;
        let mut within = vec![PAIRED];
        for (distance, filter) in exact.iter_mut().enumerate() {
            if distance > 0 {
                within = within.iter().flat_map(|&it| self.neighbours(it)).collect();
                within.sort_unstable();
                within.dedup();
            }
            within.iter().for_each(|&it| filter.insert(it));
        }
        // A face turn leaves paired edges paired, so each set of neighbours holds the set before.
        for pairing in within {
            self.neighbours(pairing)
                .into_iter()
                .for_each(|it| last.insert(it));
        }
        filters.into()
    }

    #[inline(always)]
    pub fn neighbours(&self, pairing: Pairing) -> [Pairing; PHASE_THREE_MOVES] {
        let mut all = [0; PHASE_THREE_MOVES];
        for (index, byte) in pairing
            .to_le_bytes()
            .into_iter()
            .take(EDGES / 2)
            .enumerate()
        {
            let parts = &self.parts[index * 256 + usize::from(byte)];
            all.iter_mut()
                .zip(parts)
                .for_each(|(sum, part)| *sum |= part);
        }
        all
    }

    /// The pairings that may be within so many moves of [`PAIRED`], if that is known.
    #[inline(always)]
    pub fn within(&self, moves: usize) -> Option<Filter<'_>> {
        self.near.get(moves).map(FilterBuilder::filter)
    }

    /// For each place, a bit for the edge where its wing belongs.
    pub fn edge_bits(&self, homes: &Labels) -> [u16; PLACES] {
        homes.map(|home| 1 << self.edge_of[usize::from(home)])
    }

    /// The places of the wings that belong at high places.
    pub fn high_wings(&self, homes: &Labels) -> Places {
        places_where(|place| self.high >> homes[place] & 1 == 1)
    }

    /// For each edge, where the wing at its place among `places` belongs.
    pub fn order(&self, homes: &Labels, places: Places) -> [u8; EDGES] {
        let mut order = [0; EDGES];
        for place in members(places & ((1 << PLACES) - 1)) {
            order[usize::from(self.edge_of[place])] = self.edge_of[usize::from(homes[place])];
        }
        order
    }

    /// The pairing of wings of which each pair has one at a high place.
    pub fn pairing(&self, homes: &Labels) -> Pairing {
        let low = self.order(homes, !self.high);
        let mate_at = |piece| low.iter().position(|it| it == piece).unwrap_or(0) as Pairing;
        (self.order(homes, self.high).iter().rev()).fold(0, |all, piece| all << 4 | mate_at(piece))
    }
}
