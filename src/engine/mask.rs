//! What must hold of some pieces, while the rest are free.

use super::{Model, Placement};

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
        let is_home = |group: &Vec<usize>| {
            (group.iter()).all(|&sticker| group.contains(&placement.place_of(sticker)))
        };
        self.groups.iter().all(is_home)
    }

    /// The places of its stickers in a solved puzzle, as [`moved`](Self::moved) takes them.
    pub(super) fn home(&self) -> Box<[u8]> {
        let mut groups = self.groups.clone();
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.concat().into_iter().map(|at| at as u8).collect()
    }

    /// Where `placement` takes the stickers at `places`, with those of each group in one order.
    pub(super) fn moved(&self, places: &[u8], placement: &Placement) -> Box<[u8]> {
        let moved = places.iter().map(|&at| placement.place_of(at.into()) as u8);
        let (mut places, mut start) = (Box::from_iter(moved), 0);
        for group in &self.groups {
            places[start..start + group.len()].sort_unstable();
            start += group.len();
        }
        places
    }
}
