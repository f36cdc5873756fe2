//! What the comments of a reconstruction say about its lines.

use std::ops::Range;

/// A comment, with the moves that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub(super) moves: Range<usize>,
    /// The first step that it names.
    pub(super) topic: Option<Topic>,
    pub(super) says_two_looks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Cross,
    /// The first step of ZZ.
    EdgeOrientation,
    Pair,
    Oll,
    Coll,
    Zbll,
    Pll,
    /// A step that only Roux has.
    Roux,
}

impl Comment {
    /// The comments of a solve, from the text beside each of its moves.
    pub fn of_moves<'a>(texts: impl IntoIterator<Item = Option<&'a str>>) -> Vec<Self> {
        let texts = Vec::from_iter(texts);
        let mut start = 0;
        let of_line = |line: &[Option<&str>]| {
            start += line.len();
            Some(Self::new(start - line.len()..start, line[0]?))
        };
        texts.chunk_by(|a, b| a == b).filter_map(of_line).collect()
    }

    fn new(moves: Range<usize>, text: &str) -> Self {
        let text = text.to_lowercase();
        let words = text.split(|it: char| !it.is_alphanumeric());
        let joined: String = words.clone().collect();
        Self {
            moves,
            topic: words.into_iter().find_map(topic_of),
            says_two_looks: joined.contains("2look") || joined.contains("twolook"),
        }
    }
}

fn topic_of(word: &str) -> Option<Topic> {
    Some(match word.trim_start_matches('x') {
        "cross" => Topic::Cross,
        "eo" | "eoline" | "eocross" | "eoxcross" | "eoarrow" => Topic::EdgeOrientation,
        "pair" | "pairs" | "f2l" | "slot" | "keyhole" | "1st" | "2nd" | "3rd" | "4th" => {
            Topic::Pair
        }
        "ols" | "zbls" | "eols" | "vls" | "cls" | "wv" => Topic::Pair,
        "oll" | "ocll" | "ollcp" => Topic::Oll,
        "coll" => Topic::Coll,
        "zbll" | "1lll" => Topic::Zbll,
        "pll" | "epll" | "perm" => Topic::Pll,
        "cmll" | "lse" | "l6e" | "eolr" | "fb" | "sb" => Topic::Roux,
        _ => return None,
    })
}
