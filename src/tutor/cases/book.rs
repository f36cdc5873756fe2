//! The tutor's part of a file in `assets/courses/`, which has the cases of each stage.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::carry::Carry;
use super::measure::Measure;
use super::pattern::Pattern;
use super::way::{Algorithms, Way, read_moves, turns_like};
use crate::engine::{Mask, Method, Model, Placement, Stage};
use crate::puzzle::{AnyMove, Axis};
use crate::tutor::{Angle, NotationPage};

pub struct Book {
    pub method: Method,
    pub model: &'static Model,
    /// What must be in place for the puzzle to count as upright.
    pub anchor: Mask,
    /// The other ways to name the colours, in each of which the course is the same.
    pub frames: Vec<Placement>,
    algorithms: Algorithms,
    pub pages: Vec<NotationPage>,
    lessons: BTreeMap<String, StageLesson>,
}

#[derive(Clone)]
pub struct StageLesson {
    pub method: String,
    pub views: Views,
    pub measure: Option<Measure>,
    /// A solved piece for its pictures, where no centres show which place is whose.
    pub beside: Option<Mask>,
    /// The ways in which the stage's own algorithm leaves the earlier stages mixed for a while.
    pub unmixings: Vec<Way>,
    pub goal_angle: Angle,
    /// The axes along which its cases are the mirror images of those that were written.
    pub mirror: Vec<Axis>,
    /// The first that applies is taken.
    pub cases: Vec<Case>,
}

/// How the puzzle is held.
#[derive(Clone)]
pub enum Views {
    AsItIs,
    /// In one of these rotations from upright.
    Among(Vec<Placement>),
    /// In any way that does not have the stage's own top up.
    Aside,
}

#[derive(Clone)]
pub struct Case {
    pub title: Option<String>,
    pub rule: String,
    pub why: String,
    /// How to hold it, if that does not go by the slot that is being filled.
    pub views: Option<Views>,
    /// The turns that may bring the pieces to what is seen, or else to what the case gives.
    pub carry: Carry,
    pub see: Vec<Pattern>,
    /// What its moves achieve, the best first. With nothing here or in `see`, they must advance
    /// the stage.
    pub gives: Vec<Vec<Pattern>>,
    /// Whether it is of use only if one of the other cases then applies.
    pub prepares: bool,
    /// Whether it may undo the stage before its own, as a parity does.
    pub undoes: bool,
    /// The stage's measure from which it no longer applies.
    pub below: Option<usize>,
    pub ways: Vec<Way>,
    /// The moves from solved to its picture, if its patterns would not make a good one.
    pub picture: Option<Vec<AnyMove>>,
    pub angle: Angle,
}

#[derive(Deserialize)]
struct BookFile {
    course: CourseEntry,
    lessons: BTreeMap<String, LessonEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CourseEntry {
    anchor: String,
    frames: Vec<String>,
    algorithms: Algorithms,
    pages: Vec<NotationPage>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
struct LessonEntry {
    method: String,
    hold: Option<String>,
    like: Option<String>,
    mirror: String,
    measure: Option<Measure>,
    unmixed_by: Vec<String>,
    beside: Option<String>,
    gives: String,
    angle: Angle,
    goal_angle: Option<Angle>,
    cases: Vec<CaseEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CaseEntry {
    title: Option<String>,
    rule: String,
    why: String,
    hold: Option<String>,
    carry: String,
    see: String,
    gives: Option<String>,
    prepares: bool,
    undoes: bool,
    below: Option<usize>,
    moves: String,
    picture: Option<String>,
    angle: Option<Angle>,
}

impl Book {
    pub fn read(method: Method) -> Result<Self> {
        let (BookFile { course, lessons }, model) =
            (toml::from_str(method.file())?, method.model());
        let frames = course.frames.iter();
        let frames = frames.map(|rotation| Ok(model.after(&read_moves(model, rotation)?)));
        let mut book = Self {
            method,
            model,
            anchor: Mask::read(model, &course.anchor)
                .ok()
                .context("the anchor is no mask")?,
            frames: model.holds(&frames.collect::<Result<Vec<_>>>()?),
            algorithms: course.algorithms,
            pages: course.pages,
            lessons: BTreeMap::new(),
        };
        for (id, entry) in &lessons {
            let source = entry
                .like
                .as_ref()
                .map_or(Some(entry), |id| lessons.get(id));
            let source = source.with_context(|| format!("{id} is like no stage"))?;
            let lesson = book.read_lesson(entry, source).context(id.clone())?;
            book.lessons.insert(id.clone(), lesson);
        }
        Ok(book)
    }

    /// The stages that a big cube shares with the 3x3x3 have none, unless they have a parity.
    pub fn lesson(&self, stage: Stage) -> Option<&StageLesson> {
        self.lessons.get(stage.id())
    }

    /// `source` has the cases, and what `entry` leaves out.
    fn read_lesson(&self, entry: &LessonEntry, source: &LessonEntry) -> Result<StageLesson> {
        let axis = |letter| if letter == 'x' { Axis::X } else { Axis::Z };
        let mirror = Vec::from_iter(entry.mirror.chars().map(axis));
        let cases = source.cases.iter().map(|case| self.read_case(case, source));
        let mut cases = cases.collect::<Result<Vec<_>>>()?;
        for &axis in &mirror {
            self.mirror(&mut cases, axis);
        }
        let hold = entry.hold.as_ref().or(source.hold.as_ref());
        let goal_angle = source.goal_angle.unwrap_or(source.angle);
        let beside = source.beside.as_ref().map(|piece| {
            Mask::read(self.model, piece)
                .ok()
                .context("there is no such piece")
        });
        Ok(StageLesson {
            method: match &entry.method {
                own if own.is_empty() => source.method.clone(),
                own => own.clone(),
            },
            views: self.read_views(hold.context("it has no hold")?)?,
            measure: source.measure,
            beside: beside.transpose()?,
            unmixings: self.read_ways(&source.unmixed_by.join("|"))?,
            goal_angle: mirror.iter().fold(goal_angle, Angle::mirrored),
            mirror,
            cases,
        })
    }

    fn read_case(&self, case: &CaseEntry, stage: &LessonEntry) -> Result<Case> {
        let model = self.model;
        let gives = case.gives.as_ref().unwrap_or(&stage.gives).split(';');
        let gives = gives.map(|rank| Pattern::read_all(model, rank));
        let mut gives = gives.collect::<Result<Vec<_>>>()?;
        gives.retain(|rank| !rank.is_empty());
        let mut ways = self.read_ways(&case.moves)?;
        if ways.is_empty() {
            ways.push(Way::new(model, Vec::new()));
        }
        let layers = read_moves(model, &case.carry)?.into_iter();
        let picture = case.picture.as_ref().map(|text| read_moves(model, text));
        let views = case.hold.as_ref().map(|hold| self.read_views(hold));
        Ok(Case {
            title: case.title.clone(),
            rule: case.rule.clone(),
            why: case.why.clone(),
            views: views.transpose()?,
            carry: Carry::new(model, layers.flat_map(turns_like)),
            see: Pattern::read_all(model, &case.see)?,
            prepares: case.prepares,
            undoes: case.undoes,
            below: case.below,
            picture: picture.transpose()?,
            angle: case.angle.unwrap_or(stage.angle),
            gives,
            ways,
        })
    }

    fn read_ways(&self, text: &str) -> Result<Vec<Way>> {
        let texts = text.split('|').filter(|text| !text.trim().is_empty());
        let ways = texts.map(|text| Way::read_all(self.model, text, &self.algorithms));
        Ok(ways.collect::<Result<Vec<_>>>()?.concat())
    }

    /// `same`, `any`, `aside`, or words such as `U:D`, which has the top's colour on the bottom.
    fn read_views(&self, text: &str) -> Result<Views> {
        let model = self.model;
        let mut views = Vec::from_iter(model.rotations().iter().map(|view| &view.placement));
        for word in text.split_whitespace().filter(|&word| word != "any") {
            let face = |letter: &str| model.face_named(letter.parse().ok()?);
            let faces = word.split_once(':');
            let Some((color, place)) =
                faces.and_then(|(color, place)| face(color).zip(face(place)))
            else {
                return match word {
                    "same" => Ok(Views::AsItIs),
                    "aside" => Ok(Views::Aside),
                    _ => anyhow::bail!("{word} is no hold"),
                };
            };
            let sticker = (0..).find(|&at| model.face_of(at) == color).unwrap_or(0);
            views.retain(|view| model.face_of(view.place_of(sticker)) == place);
        }
        Ok(Views::Among(views.into_iter().cloned().collect()))
    }

    fn mirror(&self, cases: &mut [Case], axis: Axis) {
        let (model, mirror) = (self.model, Placement::of_mirror(axis));
        let moves = AnyMove::all(model.puzzle).into_iter();
        let moves = Vec::from_iter(moves.map(|mv| (mv, model.after(&[mv]))));
        let with_image = |(mv, placement): &(AnyMove, Placement)| {
            let image = placement.seen_in(&mirror);
            Some((*mv, moves.iter().find(|(_, other)| *other == image)?.0))
        };
        let images = Vec::from_iter(moves.iter().filter_map(with_image));
        for case in cases {
            for pattern in case.see.iter_mut().chain(case.gives.iter_mut().flatten()) {
                *pattern = pattern.mirrored(model, &mirror);
            }
            for way in &mut case.ways {
                *way = way.mirrored(model, &images);
            }
            case.angle = case.angle.mirrored(&axis);
        }
    }
}

impl Views {
    /// The view that a page shows.
    pub fn first(&self, model: &Model) -> Placement {
        match self {
            Self::AsItIs | Self::Aside => model.after(&[]),
            Self::Among(views) => views[0].clone(),
        }
    }
}
