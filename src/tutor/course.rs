//! The methods that the tutor teaches, and how far a puzzle in someone's hands has come in each.

use std::sync::OnceLock;

use strum::{EnumCount, VariantArray};

use super::cases::Book;
use super::texts::{self, NotationPage};
use super::{reduced, white};
use crate::engine::{Mask, Method, Placement, Stage};
use crate::language::tr;
use crate::method::is_done_on;
use crate::puzzle::{AnyPuzzle, Cube, Hold, PuzzleId, Size};

/// A course is stored by its name in small letters.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumCount,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    #[default]
    Beginner,
    TwoLook,
    Cfop,
    Roux,
    Pocket,
    Four,
    Five,
    Pyraminx,
    Skewb,
    Megaminx,
}

impl Course {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn method(self) -> Method {
        match self {
            Self::Beginner => Method::Beginner,
            Self::TwoLook => Method::TwoLookCourse,
            Self::Cfop => Method::Cfop,
            Self::Roux => Method::RouxCourse,
            Self::Pocket => Method::PocketCourse,
            Self::Four => Method::FourCourse,
            Self::Five => Method::FiveCourse,
            Self::Pyraminx => Method::PyraminxCourse,
            Self::Skewb => Method::SkewbCourse,
            Self::Megaminx => Method::MegaminxCourse,
        }
    }

    pub fn puzzle(self) -> PuzzleId {
        match self {
            Self::Beginner | Self::TwoLook | Self::Cfop | Self::Roux => Size::THREE.into(),
            Self::Pocket => Size::TWO.into(),
            Self::Four => Size::FOUR.into(),
            Self::Five => Size::FIVE.into(),
            Self::Pyraminx => PuzzleId::Pyraminx,
            Self::Skewb => PuzzleId::Skewb,
            Self::Megaminx => PuzzleId::Megaminx,
        }
    }

    /// The courses of a puzzle, the easiest first.
    pub fn for_puzzle(puzzle: PuzzleId) -> impl Iterator<Item = Self> {
        let all = Self::ALL.iter().copied();
        all.filter(move |course| course.puzzle() == puzzle)
    }

    pub fn of(stage: Stage) -> Self {
        let mut all = Self::ALL.iter().copied();
        all.find(|course| course.method() == stage.method())
            .unwrap_or_default()
    }

    pub fn name(self) -> String {
        match self {
            Self::Beginner => tr!("Beginner"),
            Self::TwoLook => tr!("Two-look"),
            Self::Cfop => Method::Cfop.label(),
            Self::Roux => Method::Roux.label(),
            _ => self.puzzle().label(),
        }
    }

    /// What it teaches, as a phrase.
    pub fn summary(self) -> String {
        match self {
            Self::Beginner => tr!("Your first solve, layer by layer"),
            Self::TwoLook => tr!("The next step: pairs, and the top in four looks"),
            Self::Cfop => tr!("The speedcubers' method, with all its algorithms"),
            Self::Roux => tr!("Two blocks, the corners, and the last six edges"),
            Self::Pocket => tr!("A layer, and then the top"),
            Self::Four => tr!("Centres, edges, the 3x3x3 stage and two parities"),
            Self::Five => tr!("Centres in bars, edges, and the 3x3x3 stage"),
            Self::Pyraminx => tr!("Tips, centres, a layer and the last edges"),
            Self::Skewb => tr!("A layer, and the rest by the sledgehammer"),
            Self::Megaminx => tr!("The star, the layers piece by piece, and the top"),
        }
    }

    /// What to learn after it, the most natural first.
    pub const fn sequels(self) -> &'static [Self] {
        match self {
            Self::Beginner => &[Self::TwoLook, Self::Pocket, Self::Four],
            Self::TwoLook => &[Self::Cfop, Self::Roux],
            Self::Cfop => &[Self::Roux, Self::Four],
            Self::Roux => &[Self::Cfop, Self::Four],
            Self::Pocket => &[Self::Beginner, Self::Pyraminx],
            Self::Four => &[Self::Five, Self::TwoLook],
            Self::Five => &[Self::Megaminx, Self::TwoLook],
            Self::Pyraminx => &[Self::Skewb, Self::Pocket],
            Self::Skewb => &[Self::Pocket, Self::Beginner],
            Self::Megaminx => &[Self::Four, Self::TwoLook],
        }
    }

    /// A sentence on what to learn after it.
    pub fn sequel_in_words(self) -> String {
        tr!(
            "A good course to take next is {course}.",
            course = self.sequels()[0].name()
        )
    }

    /// The cases of its file. The beginner's course and CFOP are planned by code, and have none.
    pub(super) fn book(self) -> Option<&'static Book> {
        static BOOKS: [OnceLock<Book>; Course::COUNT] = [const { OnceLock::new() }; _];
        let read = || Book::read(self.method()).expect("the courses are compiled in and tested");
        let has_file = !matches!(self, Self::Beginner | Self::Cfop);
        has_file.then(|| BOOKS[self as usize].get_or_init(read))
    }

    /// The pages that come before its first lesson. Each goes on from the position that the one
    /// before it left.
    pub fn basics(self) -> &'static [NotationPage] {
        match self {
            // It makes the same kinds of move.
            Self::Cfop => Self::TwoLook.basics(),
            _ => self.book().map_or(&texts::TEXTS.pages, |book| &book.pages),
        }
    }

    /// The same after the beginner's first two, which name the faces, if it builds on those.
    pub fn all_basics(self) -> impl Iterator<Item = &'static NotationPage> {
        let is_sequel = self.puzzle().size() >= Some(Size::THREE) && self != Self::Beginner;
        let first = Self::Beginner.basics()[..2]
            .iter()
            .filter(move |_| is_sequel);
        first.chain(self.basics())
    }

    /// Whether `stage` is done, however the puzzle is held.
    pub fn has_done(stage: Stage, position: &AnyPuzzle, hold: Hold) -> bool {
        match Self::of(stage).book() {
            Some(book) => {
                let readings = book.read_position(position, hold);
                readings
                    .iter()
                    .any(|reading| reading.progress.stages >= stage.number())
            }
            None => (position.as_cube()).is_some_and(|cube| is_done_on(stage, &cube, white(hold))),
        }
    }

    /// Where the stickers of a finished stage are, with those of the stages before it.
    pub fn built(stage: Stage, position: &AnyPuzzle, hold: Hold) -> Vec<usize> {
        let Some(book) = Self::of(stage).book() else {
            let cube = position.as_cube().unwrap_or_default();
            let placement = Placement::of_cube(&cube.named_by_centres());
            let is_solved =
                |choice: &&Mask| placement.iter().any(|placement| choice.holds(placement));
            return stage.built_with(stage.choices().iter().filter(is_solved));
        };
        let readings = book.read_position(position, hold);
        let places = readings.first().map(|reading| {
            let held = reading.upright.then(&reading.rotation.inverse());
            let built = reduced::built(stage).unwrap_or_else(|| stage.built());
            built
                .into_iter()
                .map(|sticker| held.place_of(sticker))
                .collect()
        });
        places.unwrap_or_default()
    }

    /// The stage that a 3x3x3 held with its base down has reached, unless it is solved.
    pub(super) fn next_stage(self, cube: &Cube) -> Option<Stage> {
        self.method()
            .next_stage(&Placement::of_cube(&cube.named_by_centres())?)
    }
}
