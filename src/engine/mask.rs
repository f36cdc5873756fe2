//! What must hold of some pieces, while the rest are free.

use super::{Model, Placement};

const MOST_STICKERS: usize = 32;

/// A byte for the place of each sticker of a mask, with those of each group in one order.
pub(super) type StickerPlaces = [u128; MOST_STICKERS / 16];

/// It is written as words, each of which names a piece by its faces.
///
/// | Word | Means |
/// |---|---|
/// | `UFR` | This piece is solved |
/// | `(UFR)` | It is in its place, however it is twisted |
/// | `UF+UR+UB` | These pieces are oriented: the stickers named first are in each other's places |
/// | `(UF+UR+UB)` | They are among their like, however they are twisted |
/// | `UF>UR>UB` | They are oriented, and follow each other in this order round those places |
/// | `[UF]` | These pieces are joined as they are in the solved puzzle, wherever they lie |
///
/// A name stands for all the pieces that look the same.
#[derive(Clone, Debug, Default)]
pub struct Mask {
    groups: Vec<Group>,
    blocks: Vec<Block>,
    /// The stickers that a picture of the goal colours.
    pub shown: Vec<usize>,
}

/// Stickers that must fill their own places.
#[derive(Clone, Debug)]
struct Group {
    stickers: Vec<usize>,
    /// Whether they must keep their order round a ring. Otherwise any order will do.
    is_ring: bool,
}

/// Pieces that keep together. It has the places of their stickers in each way to hold the puzzle.
#[derive(Clone, Debug)]
struct Block(Vec<Vec<usize>>);

impl Block {
    fn new(model: &Model, stickers: &[usize]) -> Self {
        let places = |hold: &Placement| stickers.iter().map(|&at| hold.place_of(at)).collect();
        let holds = model.rotations().iter();
        Self(holds.map(|hold| places(&hold.placement)).collect())
    }

    fn is_whole(&self, placement: &Placement) -> bool {
        let places = || self.0[0].iter().map(|&sticker| placement.place_of(sticker));
        self.0.iter().any(|way| places().eq(way.iter().copied()))
    }
}

impl Group {
    /// Puts its stickers' places in the one order that stands for all those that are as good.
    #[inline]
    fn normalize(&self, places: &mut [u8]) {
        if self.is_ring {
            let lowest = (0..places.len()).min_by_key(|&index| places[index]);
            places.rotate_left(lowest.unwrap_or(0));
        } else {
            places.sort_unstable();
        }
    }

    fn is_home(&self, placement: &Placement) -> bool {
        let stickers = &self.stickers;
        let mut places = stickers.iter().map(|&sticker| placement.place_of(sticker));
        match stickers[..] {
            [sticker] => placement.place_of(sticker) == sticker,
            [first, ..] if self.is_ring => {
                let ring = stickers.iter().copied().cycle().take(2 * stickers.len());
                let from_first = ring.skip_while(|&place| place != placement.place_of(first));
                places.eq(from_first.take(stickers.len()))
            }
            _ => places.all(|place| stickers.contains(&place)),
        }
    }
}

impl Mask {
    /// Fails with the first name that is no piece of the puzzle.
    pub fn read<'a>(model: &Model, text: &'a str) -> Result<Self, &'a str> {
        let mut mask = Self::default();
        for word in text.split_whitespace() {
            let names = word.trim_matches(['(', ')', '[', ']']).split(['+', '>']);
            let mut pieces = Vec::new();
            for name in names {
                let named = model.pieces_named(name);
                named.first().ok_or(name)?;
                pieces.extend(named);
            }
            if word.starts_with('[') {
                mask.shown.extend(pieces.concat());
                mask.blocks.push(Block::new(model, &pieces.concat()));
                continue;
            }
            let group = match word.starts_with('(') {
                true => pieces.concat(),
                false => pieces.iter().map(|piece| piece[0]).collect(),
            };
            mask.shown.extend(match word.contains(['+', '>']) {
                true => group.clone(),
                false => pieces.concat(),
            });
            mask.groups.push(Group {
                stickers: group,
                is_ring: word.contains('>'),
            });
        }
        Ok(mask)
    }

    pub fn extend(&mut self, other: &Self) {
        self.groups.extend_from_slice(&other.groups);
        self.blocks.extend_from_slice(&other.blocks);
        self.shown.extend(&other.shown);
    }

    pub fn holds(&self, placement: &Placement) -> bool {
        self.groups.iter().all(|group| group.is_home(placement))
            && self.blocks.iter().all(|block| block.is_whole(placement))
    }

    /// The places of its stickers in a solved puzzle.
    pub(super) fn home(&self) -> StickerPlaces {
        assert!(self.blocks.is_empty(), "a table cannot follow a block");
        let own = |group: &Group| {
            let mut places = Vec::from_iter(group.stickers.iter().map(|&sticker| sticker as u8));
            group.normalize(&mut places);
            places
        };
        let stickers = Vec::from_iter(self.groups.iter().flat_map(own));
        assert!(
            stickers.len() <= MOST_STICKERS,
            "a table's mask has too many stickers for `Places`"
        );
        let mut places = [0; MOST_STICKERS];
        places[..stickers.len()].copy_from_slice(&stickers);
        bytemuck::cast(places)
    }

    /// Where `placement` takes its stickers from `places`.
    #[inline]
    pub(super) fn moved(&self, mut places: StickerPlaces, placement: &Placement) -> StickerPlaces {
        let mut rest: &mut [u8] = bytemuck::cast_slice_mut(&mut places);
        for group in &self.groups {
            let own;
            (own, rest) = rest.split_at_mut(group.stickers.len());
            own.iter_mut()
                .for_each(|at| *at = placement.place_of((*at).into()) as u8);
            group.normalize(own);
        }
        places
    }
}
