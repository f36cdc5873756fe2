//! What the search asks about a position of the Square-1.

use std::hash::{BuildHasherDefault, Hasher};

use crate::puzzle::{Ring, Square1};
use crate::solve::bits::members;
use crate::solve::filter::mix;

const EDGE_BITS: u64 = 0x1111_1111_1111;

/// How many slots the top and the bottom turn clockwise.
pub type LayerTurns = [u32; 2];

/// The turns after which the puzzle can be sliced.
pub fn turns(position: Square1) -> impl Iterator<Item = LayerTurns> {
    let [tops, bottoms] = position.layers.map(|ring| {
        (0..Ring::SLOTS)
            .map(|slots| u32::from(ring.turned(slots).can_slice()) << slots)
            .sum()
    });
    members(tops).flat_map(move |top| members(bottoms).map(move |it| [top as u32, it as u32]))
}

/// Each turn that allows a slice, with the position after both.
pub fn successors(position: Square1) -> impl Iterator<Item = (LayerTurns, Square1)> {
    turns(position).map(move |it| (it, position.turned(it).sliced()))
}

/// The same for all positions that differ only by a turn.
pub fn unturned(position: Square1) -> Square1 {
    let least =
        |ring: Ring| (1..Ring::SLOTS).fold(ring, |least, slots| least.min(ring.turned(slots)));
    Square1 {
        layers: position.layers.map(least),
        ..position
    }
}

/// Whether corners and edges take turns round both layers.
pub fn is_cube_shaped(position: Square1) -> bool {
    let is_square = |edges: Ring| edges.0 != 0 && edges == edges.turned(3);
    position
        .layers
        .iter()
        .all(|ring| is_square(Ring(ring.0 & EDGE_BITS)))
}

/// Which slots hold edges.
pub fn shape(position: Square1) -> u64 {
    let [top, bottom] = position.layers.map(|ring| ring.0 & EDGE_BITS);
    top << 1 | bottom
}

/// 1 if the order of the pieces is odd, and otherwise 0.
pub fn parity(position: Square1) -> usize {
    let (mut seen, mut inversions) = (0_u32, 0);
    for ring in position.layers {
        for piece in (0..Ring::SLOTS).map(|slot| ring.piece(slot)) {
            // The second slot of a corner counts for nothing.
            inversions ^= (seen >> piece) * (!seen >> piece & 1);
            seen |= 1 << piece;
        }
    }
    inversions.count_ones() as usize % 2
}

/// The search spends most of its time in hash tables, for which the standard hasher is too slow.
pub type FastHash = BuildHasherDefault<MultiplyHasher>;

#[derive(Default)]
pub struct MultiplyHasher(u64);

impl Hasher for MultiplyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&it| self.write_u64(it.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = mix(self.0 ^ word);
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
