//! A position of the Square-1, and its moves.

use crate::solve::rng::SeededRng;
use crate::solve::space::members;

const SLOTS: u32 = 12;
const HALF: u64 = 0xFF_FFFF;
const EDGE_BITS: u64 = 0x1111_1111_1111;

/// The piece in each twelfth of a layer, at four bits each, clockwise from the cut. A corner has an
/// even number and fills two slots, and an edge has an odd one.
type Layer = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The top and the bottom.
    layers: [Layer; 2],
    is_middle_flipped: bool,
}

/// How many slots the top and the bottom turn clockwise.
pub type Rotation = [u32; 2];

const fn rotated(layer: Layer, slots: u32) -> Layer {
    (layer << (4 * slots) | layer >> (4 * (SLOTS - slots))) & (HALF << 24 | HALF)
}

const fn piece(layer: Layer, slot: u32) -> u64 {
    layer >> (4 * (slot % SLOTS)) & 15
}

/// Whether no corner lies across the cut.
const fn is_cut(layer: Layer) -> bool {
    piece(layer, 11) != piece(layer, 0) && piece(layer, 5) != piece(layer, 6)
}

impl State {
    pub const SOLVED: Self = Self {
        layers: [0x7665_4432_2100, 0xEEFC_CDAA_B889],
        is_middle_flipped: false,
    };

    /// Any state that can be twisted as it lies, each as likely as the next.
    pub fn random(rng: &mut SeededRng) -> Self {
        let shuffled = |rng: &mut SeededRng| -> Vec<u64> {
            let mut pieces: Vec<u64> = (0..16).collect();
            rng.shuffle(&mut pieces);
            let slots_of = |piece: u64| std::iter::repeat_n(piece, 2 - piece as usize % 2);
            pieces.into_iter().flat_map(slots_of).collect()
        };
        let slots = rng.sample_until(shuffled, |slots| {
            [6, 12, 18].iter().all(|&cut| slots[cut - 1] != slots[cut])
        });
        let layer = |first: usize| (0..12).map(|slot| slots[first + slot] << (4 * slot)).sum();
        Self {
            layers: [layer(0), layer(12)],
            is_middle_flipped: rng.below(2) == 1,
        }
    }

    pub const fn rotated(self, [top, bottom]: Rotation) -> Self {
        Self {
            layers: [
                rotated(self.layers[0], top),
                rotated(self.layers[1], bottom),
            ],
            ..self
        }
    }

    /// After `/`, which swaps the right halves of the layers.
    pub const fn twisted(self) -> Self {
        let [top, bottom] = self.layers;
        Self {
            layers: [
                top & HALF | (bottom & HALF) << 24,
                bottom & !HALF | top >> 24,
            ],
            is_middle_flipped: !self.is_middle_flipped,
        }
    }

    /// The rotations after which the puzzle can be twisted.
    pub fn rotations(self) -> impl Iterator<Item = Rotation> {
        let [tops, bottoms] = self.layers.map(|layer| {
            (0..SLOTS)
                .map(|slots| u32::from(is_cut(rotated(layer, slots))) << slots)
                .sum()
        });
        members(tops).flat_map(move |top| members(bottoms).map(move |it| [top as u32, it as u32]))
    }

    /// The same for all states that differ only by a rotation.
    pub fn unrotated(self) -> Self {
        let least =
            |layer| (1..SLOTS).fold(layer, |least: u64, slots| least.min(rotated(layer, slots)));
        Self {
            layers: self.layers.map(least),
            ..self
        }
    }

    /// Whether corners and edges take turns round both layers.
    pub fn is_cube_shaped(self) -> bool {
        let is_square = |edges: u64| edges != 0 && edges == rotated(edges, 3);
        self.layers.iter().all(|layer| is_square(layer & EDGE_BITS))
    }

    /// Which slots hold edges, and whether the pieces' order is odd.
    pub fn shape(self) -> (u64, bool) {
        let (mut seen, mut inversions) = (0_u32, 0);
        for layer in self.layers {
            for piece in (0..SLOTS).map(|slot| piece(layer, slot)) {
                // The second slot of a corner counts for nothing.
                inversions ^= (seen >> piece) * (!seen >> piece & 1);
                seen |= 1 << piece;
            }
        }
        let [top, bottom] = self.layers.map(|layer| layer & EDGE_BITS);
        (top << 1 | bottom, inversions.count_ones() % 2 == 1)
    }
}
