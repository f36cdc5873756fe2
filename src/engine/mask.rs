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
#[derive(Clone, Debug, Default)]
pub struct Mask {
    /// Each group of stickers must fill its own places, in any order.
    groups: Vec<Vec<usize>>,
    /// The stickers that a picture of the goal colours.
    pub shown: Vec<usize>,
}

impl Mask {
    /// Fails with the first name that is no piece of the puzzle.
    pub fn read<'a>(model: &Model, text: &'a str) -> Result<Self, &'a str> {
        let mut mask = Self::default();
        for word in text.split_whitespace() {
            let names = word.trim_matches(['(', ')']).split('+');
            let pieces = names.map(|name| model.piece_named(name).ok_or(name));
            let pieces = pieces.collect::<Result<Vec<_>, _>>()?;
            let group = match word.starts_with('(') {
                true => pieces.concat(),
                false => pieces.iter().map(|piece| piece[0]).collect(),
            };
            mask.shown.extend(if let [piece] = &pieces[..] {
                piece
            } else {
                &group
            });
            mask.groups.push(group);
        }
        Ok(mask)
    }

    pub fn extend(&mut self, other: &Self) {
        self.groups.extend_from_slice(&other.groups);
        self.shown.extend(&other.shown);
    }

    pub fn holds(&self, placement: &Placement) -> bool {
        let is_home = |group: &Vec<usize>| match group[..] {
            [sticker] => placement.place_of(sticker) == sticker,
            _ => (group.iter()).all(|&sticker| group.contains(&placement.place_of(sticker))),
        };
        self.groups.iter().all(is_home)
    }

    /// The places of its stickers in a solved puzzle.
    pub(super) fn home(&self) -> StickerPlaces {
        let (mut groups, mut places) = (self.groups.clone(), [0; MOST_STICKERS]);
        groups.iter_mut().for_each(|group| group.sort_unstable());
        let stickers = groups.concat();
        assert!(
            stickers.len() <= MOST_STICKERS,
            "a table's mask has too many stickers for `Places`"
        );
        (places.iter_mut().zip(stickers)).for_each(|(place, sticker)| *place = sticker as u8);
        bytemuck::cast(places)
    }

    /// Where `placement` takes its stickers from `places`.
    #[inline]
    pub(super) fn moved(&self, mut places: StickerPlaces, placement: &Placement) -> StickerPlaces {
        let mut rest: &mut [u8] = bytemuck::cast_slice_mut(&mut places);
        for group in &self.groups {
            let own;
            (own, rest) = rest.split_at_mut(group.len());
            own.iter_mut()
                .for_each(|at| *at = placement.place_of((*at).into()) as u8);
            own.sort_unstable();
        }
        places
    }
}
