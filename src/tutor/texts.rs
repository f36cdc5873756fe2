//! The lesson texts, read from `assets/lessons.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de};

use crate::language::{choose_particles, translate};
use crate::notation;
use crate::puzzle::{Cube, Move};

/// A situation that has a text of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Situation {
    Hold,
    CrossTurnBottom,
    CrossDrop,
    CrossWhiteUp,
    CrossWhiteSideways,
    CrossMiddle,
    CrossWrongPlace,
    CrossFlipped,
    CornerWhiteRight,
    CornerWhiteFront,
    CornerWhiteUp,
    CornerStuck,
    MiddleRight,
    MiddleLeft,
    MiddleStuck,
    Dot,
    Hook,
    Line,
    EdgesInOrder,
    EdgesNeighbours,
    EdgesOpposite,
    NoCornerPlaced,
    CornersTwice,
    CornersOnce,
    TwistFirst,
    TwistNext,
    TwistPause,
    TwistLast,
    TwistResume,
    TwistTurnBack,
    ShortestCross,
    Pair,
    PairFromSlot,
    Orient,
    Permute,
    LastTurn,
}

/// A page of the introduction to notation, with the moves that show it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct NotationPage {
    pub text: String,
    #[serde(deserialize_with = "read_moves")]
    pub moves: Vec<Move>,
}

impl NotationPage {
    /// The text in the user's language.
    pub fn text(&self) -> String {
        translate(&self.text)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct StepText {
    pub title: String,
    pub text: String,
    /// Replaces `text` where the top layer is already lined up.
    pub text_without_turn: Option<String>,
}

#[derive(Deserialize)]
pub struct Texts {
    pages: Vec<NotationPage>,
    pub steps: BTreeMap<Situation, StepText>,
}

pub static TEXTS: LazyLock<Texts> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/lessons.toml"))
        .expect("the lesson texts are compiled in and tested")
});

/// The introduction to notation. Each page goes on from the position that the one before it
/// left, and the last ends where the first began.
pub fn notation_pages() -> &'static [NotationPage] {
    &TEXTS.pages
}

pub fn step(situation: Situation) -> &'static StepText {
    &TEXTS.steps[&situation]
}

/// Translates `template`, and fills each `{placeholder}` with its `value`.
pub fn fill(template: &str, value: impl Fn(&str) -> String) -> String {
    let template = translate(template);
    let filled = template
        .split('{')
        .map(|chunk| match chunk.split_once('}') {
            Some((placeholder, rest)) => value(placeholder) + rest,
            None => chunk.to_owned(),
        });
    choose_particles(filled.collect())
}

fn read_moves<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Move>, D::Error> {
    let algorithm = notation::read::<Cube>(&String::deserialize(from)?);
    Ok(algorithm.map_err(de::Error::custom)?.moves().to_vec())
}
