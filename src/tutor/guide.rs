//! The page of each stage, read from `assets/guide.toml`: its goal and its cases as pictures.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Stage;
use crate::engine::{Mask, Model};
use crate::language::translate;
use crate::notation;
use crate::puzzle::geometry::{self, STICKERS};
use crate::puzzle::{Color, Cube, Face, Hold, Move, Orientation, Puzzle, invert};

/// The colour of each sticker, or none for one that does not matter.
pub type Illustration = [Option<Color>; STICKERS];

pub struct StagePage {
    pub goal: Illustration,
    pub method: String,
    pub cases: Vec<StageCase>,
}

pub struct StageCase {
    pub picture: Illustration,
    pub text: String,
    /// As they are written, with any brackets.
    pub moves: &'static str,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct PageSource {
    method: String,
    #[serde(default)]
    set_up: String,
    #[serde(default)]
    cases: Vec<CaseSource>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct CaseSource {
    text: String,
    moves: String,
    set_up: Option<String>,
    pieces: Option<String>,
}

static PAGES: LazyLock<BTreeMap<String, PageSource>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/guide.toml"))
        .expect("the guide is compiled in and tested")
});

impl Stage {
    pub fn page(self) -> StagePage {
        let source = &PAGES[self.id()];
        let (built, kept) = (
            self.built(),
            self.previous().map(Self::built).unwrap_or_default(),
        );
        let shown = |case: &CaseSource| match &case.pieces {
            Some(pieces) => {
                let mask = Mask::read(Model::of_cube(), pieces);
                [
                    &mask.expect("the guide is compiled in and tested").shown[..],
                    &kept,
                ]
                .concat()
            }
            None => built.clone(),
        };
        let case = |case: &'static CaseSource| StageCase {
            picture: illustration(&case.set_up(), &shown(case)),
            text: translate(&case.text),
            moves: &case.moves,
        };
        StagePage {
            goal: illustration(&moves(&source.set_up), &built),
            method: translate(&source.method),
            cases: source.cases.iter().map(case).collect(),
        }
    }
}

impl CaseSource {
    fn set_up(&self) -> Vec<Move> {
        match &self.set_up {
            Some(set_up) => moves(set_up),
            None => invert(&moves(&self.moves)),
        }
    }
}

fn moves(text: &str) -> Vec<Move> {
    let algorithm = notation::read::<Cube>(text).expect("the guide is compiled in and tested");
    algorithm.moves().to_vec()
}

/// The cube after `set_up`, with its centres and the stickers that began at `shown`.
fn illustration(set_up: &[Move], shown: &[usize]) -> Illustration {
    let upside_down = Orientation::with_bottom(&Cube::SOLVED, Face::U).rotated(&Cube::SOLVED);
    let mut picture = [None; STICKERS];
    for (at, &color) in upside_down.stickers().iter().enumerate() {
        let place = set_up.iter().fold(at, |at, mv| mv.destination(at));
        let is_centre = at == geometry::centre(geometry::face_of(at));
        picture[place] = (is_centre || shown.contains(&at)).then(|| Hold::COMPETITION.color(color));
    }
    picture
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::{Method, is_done_on};

    #[test]
    fn each_case_is_one_of_its_stage_and_its_moves_keep_what_was_built() {
        for stage in [Method::Beginner, Method::Cfop]
            .into_iter()
            .flat_map(Method::stages)
        {
            for case in &PAGES[stage.id()].cases {
                let before = Cube::SOLVED.after(case.set_up());
                let after = before.after(moves(&case.moves));
                // The pages of all four pairs show the last one.
                let is_pair = stage.id().ends_with("pair");
                let goal = if is_pair {
                    Method::Cfop.stage("fourth-pair")
                } else {
                    stage
                };
                assert!(!is_done_on(goal, &before, Face::D), "{}", case.text);
                // The lower layers are mixed while corners are twisted, which is the point of its page.
                let kept = stage.previous().filter(|_| stage.id() != "twist-corners");
                for cube in [before, after] {
                    let is_kept = kept.is_none_or(|kept| is_done_on(kept, &cube, Face::D));
                    assert!(is_kept, "{}", case.text);
                }
            }
        }
    }

    #[test]
    fn a_case_shows_the_colour_where_its_text_says() {
        let shows = |id: &str, case: usize, faces: &[Face]| {
            let sticker = geometry::sticker_on(geometry::cubie_between(faces), faces[0]);
            Method::Beginner.stage(id).page().cases[case].picture[sticker]
        };
        use Face::{B, D, F, L, R, U};
        let (white, yellow) = (Some(Color::White), Some(Color::Yellow));
        assert_eq!(shows("white-cross", 0, &[U, F]), white);
        assert_eq!(shows("white-cross", 1, &[F, U]), white);
        assert_eq!(shows("white-cross", 2, &[R, F]), white);
        assert_eq!(shows("white-cross", 3, &[F, D]), white);
        assert_eq!(shows("white-corners", 0, &[R, U, F]), white);
        assert_eq!(shows("white-corners", 1, &[F, U, R]), white);
        assert_eq!(shows("white-corners", 2, &[U, F, R]), white);
        assert_eq!(shows("twist-corners", 0, &[R, U, F]), yellow);
        assert_eq!(shows("twist-corners", 1, &[F, U, R]), yellow);
        let up = |case| [F, R, B, L].map(|side| shows("yellow-cross", case, &[U, side]) == yellow);
        assert_eq!(up(0), [false; 4]);
        assert_eq!(up(1), [false, false, true, true]);
        assert_eq!(up(2), [false, true, false, true]);
    }
}
