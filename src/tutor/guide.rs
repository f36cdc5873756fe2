//! The page of each stage: its goal and its cases as pictures. Those of the courses that are planned
//! by code are read from `assets/guide.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Course, Illustration, Stage, StagePicture, reduced};
use crate::engine::{Mask, Model};
use crate::language::translate;
use crate::notation;
use crate::puzzle::geometry::{self, STICKERS};
use crate::puzzle::{Cube, Face, Hold, Move, Orientation, Puzzle, Size, invert};

pub struct StagePage {
    pub goal: StagePicture,
    pub method: String,
    pub cases: Vec<StageCase>,
}

pub struct StageCase {
    pub picture: StagePicture,
    pub text: String,
    /// Why its moves work, if the page has that.
    pub why: String,
    /// As they are written, with any brackets.
    pub moves: String,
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
        let book = Course::of(self).book();
        let own = book.and_then(|book| Some(book.page(self, book.lesson(self)?)));
        let size = self.method().model().puzzle.size();
        let Some((beginners, size)) = reduced::as_beginners(self).zip(size) else {
            return own.unwrap_or_else(|| self.page_from_guide(Size::THREE));
        };
        // A parity comes first, since the other cases cannot go on until it is gone.
        let mut page = beginners.page_from_guide(size);
        page.cases
            .splice(..0, own.into_iter().flat_map(|own| own.cases));
        page
    }

    /// With its pictures on a cube of `size`.
    fn page_from_guide(self, size: Size) -> StagePage {
        let picture = |set_up: &[Move], shown: &[usize]| {
            let small = StagePicture::from(&illustration(set_up, shown));
            let color = |sticker| small.colors[reduced::on_3x3x3(size, sticker)];
            StagePicture {
                puzzle: size.into(),
                colors: (0..size.sticker_count()).map(color).collect(),
                angle: small.angle,
            }
        };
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
        let case = |case: &CaseSource| StageCase {
            picture: picture(&case.set_up(), &shown(case)),
            text: translate(&case.text),
            why: String::new(),
            moves: case.moves.clone(),
        };
        StagePage {
            goal: picture(&moves(&source.set_up), &built),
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
    use crate::puzzle::StickerColor;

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
            Method::Beginner.stage(id).page().cases[case].picture.colors[sticker]
        };
        use Face::{B, D, F, L, R, U};
        let (white, yellow) = (Some(StickerColor::WHITE), Some(StickerColor::YELLOW));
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
