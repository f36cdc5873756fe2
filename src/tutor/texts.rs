//! The lesson texts, read from `assets/lessons.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::{Mask, Model};
use crate::language::{choose_particles, translate};
use crate::notation;
use crate::puzzle::{AnyMove, AnyPuzzle, PuzzleId};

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

/// A page of a course's introduction, with the moves that show it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NotationPage {
    pub text: String,
    #[serde(default)]
    moves: String,
    /// The pieces that it is about, each kind with its name.
    #[serde(default)]
    marks: Vec<MarkedPieces>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct MarkedPieces {
    name: String,
    pieces: String,
}

impl NotationPage {
    /// The text in the user's language.
    pub fn text(&self) -> String {
        translate(&self.text)
    }

    pub fn moves(&self, puzzle: PuzzleId) -> Vec<AnyMove> {
        let algorithm = notation::read_for(&AnyPuzzle::solved(puzzle), &self.moves);
        let algorithm = algorithm.expect("the pages are compiled in and tested");
        algorithm.moves().to_vec()
    }

    /// The name and the stickers of each kind of piece that it marks.
    pub fn marks(&self, puzzle: PuzzleId) -> Vec<(String, Vec<usize>)> {
        let marked = |marked: &MarkedPieces| {
            let mask = Mask::read(Model::of_puzzle(puzzle)?, &marked.pieces).ok()?;
            Some((translate(&marked.name), mask.shown))
        };
        self.marks.iter().filter_map(marked).collect()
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
    pub pages: Vec<NotationPage>,
    pub steps: BTreeMap<Situation, StepText>,
}

pub static TEXTS: LazyLock<Texts> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/lessons.toml"))
        .expect("the lesson texts are compiled in and tested")
});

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
