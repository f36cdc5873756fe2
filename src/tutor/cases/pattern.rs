//! What a learner sees: colours in places.

use anyhow::{Context, Result};

use crate::engine::{Model, Placement};

/// It is written as words, all of which must hold. `|` parts patterns of which any may.
///
/// | Word | Means |
/// |---|---|
/// | `DFR` | This piece is solved |
/// | `DFR:RUF` | It is at the top front right, with its `D` sticker on the right |
/// | `DFR:(UFR)` | It is there, however it is twisted |
/// | `DFR:@U` | It is anywhere in the top layer |
/// | `U:RUF` | The top's colour is on the right of that corner |
/// | `U/D:FU` | The top's or the bottom's colour is on the front of that edge |
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub stickers: Vec<Seen>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seen {
    pub place: usize,
    /// A bit for each colour that will do.
    colors: u16,
    /// The sticker of the solved puzzle that a picture shows there.
    pub example: usize,
    /// The number of its word, if that names a whole piece and not just a colour.
    pub piece: Option<usize>,
}

/// The colour at each place, as the face on which it belongs.
pub type Colors = Vec<u8>;

pub fn colors_of(model: &Model, placement: &Placement) -> Colors {
    let mut colors = vec![0; model.sticker_count()];
    for sticker in 0..colors.len() {
        colors[placement.place_of(sticker)] = model.face_of(sticker);
    }
    colors
}

impl Pattern {
    pub fn read_all(model: &Model, text: &str) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for alternative in text.split('|').filter(|text| !text.trim().is_empty()) {
            let mut patterns = vec![Vec::new()];
            for (number, word) in alternative.split_whitespace().enumerate() {
                let ways = read_word(model, word, number)
                    .with_context(|| format!("{word} is no piece in a place"))?;
                let with_each = |pattern: &Vec<Seen>| {
                    Vec::from_iter(ways.iter().map(|way| [&pattern[..], way].concat()))
                };
                patterns = patterns.iter().flat_map(with_each).collect();
            }
            all.extend(patterns.into_iter().map(|stickers| Self { stickers }));
        }
        Ok(all)
    }

    pub fn matches(&self, colors: &[u8]) -> bool {
        let is_seen = |seen: &Seen| seen.colors >> colors[seen.place] & 1 == 1;
        self.stickers.iter().all(is_seen)
    }

    /// Whether it will match after the moves that `undoing` takes back.
    pub fn matches_after(&self, colors: &[u8], undoing: &Placement) -> bool {
        let is_seen = |seen: &Seen| seen.colors >> colors[undoing.place_of(seen.place)] & 1 == 1;
        self.stickers.iter().all(is_seen)
    }

    /// The same stickers, where `placement` takes them.
    #[must_use]
    pub fn moved(&self, placement: &Placement) -> Self {
        let moved = |&seen: &Seen| Seen {
            place: placement.place_of(seen.place),
            ..seen
        };
        let stickers = self.stickers.iter().map(moved).collect();
        Self { stickers }
    }

    /// The same for the pieces that are the mirror images of its own.
    #[must_use]
    pub fn mirrored(&self, model: &Model, mirror: &Placement) -> Self {
        let recolored = |colors: u16| {
            let has_color = |&sticker: &usize| colors >> model.face_of(sticker) & 1 == 1;
            let stickers = (0..model.sticker_count()).filter(has_color);
            color_set(model, stickers.map(|sticker| mirror.place_of(sticker)))
        };
        let mut pattern = self.moved(mirror);
        for seen in &mut pattern.stickers {
            (seen.colors, seen.example) = (recolored(seen.colors), mirror.place_of(seen.example));
        }
        pattern
    }
}

fn color_set(model: &Model, stickers: impl Iterator<Item = usize>) -> u16 {
    stickers.fold(0, |set, sticker| set | 1 << model.face_of(sticker))
}

/// Each way in which the word can hold.
fn read_word(model: &Model, word: &str, number: usize) -> Option<Vec<Vec<Seen>>> {
    let (what, place) = word.split_once(':').unwrap_or((word, word));
    let places = match place.strip_prefix('@') {
        Some(layer) => {
            let face = model.face_named(layer.parse().ok()?)?;
            let is_in_layer = |piece: &&Vec<usize>| {
                piece.len() == what.len() && piece.iter().any(|&at| model.face_of(at) == face)
            };
            model.pieces.iter().filter(is_in_layer).cloned().collect()
        }
        None => model.pieces_named(place.trim_matches(['(', ')'])),
    };
    places.first()?;
    if what.len() == 1 || what.contains('/') {
        let on_face = |letter: &str| {
            let face = model.face_named(letter.parse().ok()?)?;
            (0..model.sticker_count()).find(|&sticker| model.face_of(sticker) == face)
        };
        let examples: Vec<usize> = what.split('/').map(on_face).collect::<Option<_>>()?;
        let seen = |place: &Vec<usize>| Seen {
            place: place[0],
            colors: color_set(model, examples.iter().copied()),
            example: examples[0],
            piece: (place.len() == 1).then_some(number),
        };
        return Some(vec![places.iter().map(seen).collect()]);
    }
    let (piece, is_twisted) = (model.piece_named(what)?, place.starts_with(['(', '@']));
    let seen = |(&example, &place): (&usize, &usize)| Seen {
        place,
        colors: match is_twisted {
            true => color_set(model, piece.iter().copied()),
            false => 1 << model.face_of(example),
        },
        example,
        piece: Some(number),
    };
    let ways = places
        .iter()
        .map(|place| Vec::from_iter(piece.iter().zip(place).map(seen)));
    Some(match place.starts_with('@') {
        true => ways.collect(),
        false => vec![ways.flatten().collect()],
    })
}
