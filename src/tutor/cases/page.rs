//! A stage's page, whose pictures are the very patterns by which the lessons go.

use super::book::{Book, Case, StageLesson};
use super::measure::Measure;
use super::step::value_of;
use crate::engine::{Placement, Stage};
use crate::language::{tr, translate};
use crate::puzzle::{AnyPuzzle, Hold, StickerColor};
use crate::tutor::{Angle, StageCase, StagePage, StagePicture, texts};

impl Book {
    pub fn page(&self, stage: Stage, lesson: &StageLesson) -> StagePage {
        let view = lesson.views.first(self.model);
        let built = self.with_anchor(Some(stage));
        let stickers = built
            .iter()
            .map(|&sticker| (view.place_of(sticker), sticker));
        let cases = Vec::from_iter(
            lesson
                .cases
                .iter()
                .map(|case| self.case(stage, lesson, case)),
        );
        let note = cases.iter().any(|case| case.moves.contains('*'));
        let note = note.then(|| tr!("A * means whichever turn is needed."));
        let method = Some(&lesson.method).filter(|method| !method.is_empty());
        StagePage {
            goal: self.picture(stickers, lesson.goal_angle),
            method: Vec::from_iter(
                method
                    .map(|method| translate(method))
                    .into_iter()
                    .chain(note),
            )
            .join(" "),
            cases,
        }
    }

    /// The stickers that are right once `stage` is done.
    fn with_anchor(&self, stage: Option<Stage>) -> Vec<usize> {
        [
            stage.map(Stage::built).unwrap_or_default(),
            self.anchor.shown.clone(),
        ]
        .concat()
    }

    fn case(&self, stage: Stage, lesson: &StageLesson, case: &Case) -> StageCase {
        let (frame, way) = (lesson.views.first(self.model), &case.ways[0]);
        let given = case.gives.first().map(|rank| rank[0].moved(&way.undoing));
        let pattern = case.see.first().cloned().or(given);
        let view = case
            .views
            .as_ref()
            .map_or(frame.clone(), |views| views.first(self.model));
        let moved = |stickers: Vec<usize>, moves: &Placement| {
            let place = |sticker| (moves.place_of(view.place_of(sticker)), sticker);
            Vec::from_iter(stickers.into_iter().map(place))
        };
        let stickers = match (&case.picture, pattern) {
            (Some(moves), _) => moved(self.with_anchor(Some(stage)), &self.model.after(moves)),
            (None, None) => moved(self.with_anchor(Some(stage)), &way.undoing),
            (None, Some(pattern)) => {
                let (home, seen) = (frame.inverse(), pattern.stickers.iter());
                let seen = seen.map(|seen| (seen.place, home.place_of(seen.example)));
                // Held another way, what was built lies elsewhere.
                let is_apart = case.views.is_some() && lesson.measure == Some(Measure::Bars);
                let beside = lesson.beside.clone().unwrap_or_default().shown;
                let kept = match is_apart {
                    true => Vec::new(),
                    false => [self.with_anchor(stage.previous()), beside].concat(),
                };
                moved(kept, &self.model.after(&[]))
                    .into_iter()
                    .chain(seen)
                    .collect()
            }
        };
        let fill = |text: &str| texts::fill(text, |name| value_of(name, lesson, way));
        StageCase {
            picture: self.picture(stickers.into_iter(), case.angle),
            text: fill(&case.rule),
            why: fill(&case.why),
            moves: way.written(&case.ways),
        }
    }

    /// `stickers` are places, each with the sticker of the upright puzzle that lies there.
    fn picture(
        &self,
        stickers: impl Iterator<Item = (usize, usize)>,
        angle: Angle,
    ) -> StagePicture {
        let puzzle = self.model.puzzle;
        let solved = AnyPuzzle::solved(puzzle).colors(Hold::COMPETITION);
        let names = self.naming(Hold::COMPETITION);
        let mut colors: Vec<Option<StickerColor>> = vec![None; solved.len()];
        for (place, sticker) in stickers {
            colors[place] = Some(solved[names.place_of(sticker)]);
        }
        StagePicture {
            puzzle,
            colors,
            angle,
        }
    }
}
