//! What the Cube tab saves beside its histories, and how it resumes from that.

use std::collections::BTreeSet;

use super::activity::Transition;
use super::camera::Camera;
use super::paint::{Correcting, Painter, SavedColors};
use super::state::{Games, solved_game};
use super::tutor::{LessonMark, Passes};
use super::{Activity, CubeTab};
use crate::app::context::Context;
use crate::app::game::Game;
use crate::history::{Changes, History, JumpKind};
use crate::puzzle::{AnyPuzzle, Hold, Position, PuzzleId, Size};
use crate::store::{self, PuzzleName};
use crate::tutor::Course;

#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct CubeBookmark {
    size: usize,
    /// The name of the puzzle, if it is no cube.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    /// The position, to show while a long history is read.
    facelets: String,
    /// Whether the beginner's pages on notation have been shown, and the other courses whose have.
    has_read_basics: bool,
    introduced: BTreeSet<Course>,
    course: Course,
    passes: Passes,
    lesson: Option<LessonMark>,
    /// The history's cursor before the solution that is being followed.
    #[serde(skip_serializing_if = "Option::is_none")]
    followed_from: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colors: Option<SavedColors>,
}

/// What the command line asks the tab to open on.
#[derive(Clone, Copy)]
pub enum Wanted {
    Puzzle(PuzzleId),
    /// The cube of the size that was saved.
    AnyCube,
}

pub struct RestoredCube {
    bookmark: CubeBookmark,
    games: Games,
    /// The hold with which the games were saved.
    hold: Option<Hold>,
}

impl CubeBookmark {
    /// Reads the histories, to open on the `wanted` puzzle if there is one.
    pub fn restore(
        mut self,
        saved: &store::SavedGame,
        wanted: Option<Wanted>,
        faults: &mut Vec<String>,
    ) -> RestoredCube {
        let puzzle = wanted.map(|wanted| match wanted {
            Wanted::Puzzle(puzzle) => puzzle,
            Wanted::AnyCube => Size::new(self.size).unwrap_or_default().into(),
        });
        if let Some(puzzle) = puzzle.filter(|&it| it != self.puzzle()) {
            (self.puzzle, self.lesson, self.followed_from) = (Some(puzzle.name()), None, None);
        }
        let mut games = Games::new();
        for (&name, records) in &saved.histories {
            if let PuzzleName::Wca(puzzle) = name {
                match History::restore(records, AnyPuzzle::solved(puzzle)) {
                    Ok(history) => _ = games.insert(puzzle, Game::new(history)),
                    Err(fault) => faults.push(fault.to_string()),
                }
            }
        }
        if saved.is_partial
            && let Some(position) =
                AnyPuzzle::solved(self.puzzle()).with_exact_facelets(&self.facelets)
        {
            games.insert(self.puzzle(), Game::new(History::new(position)));
        }
        RestoredCube {
            bookmark: self,
            games,
            hold: saved.hold,
        }
    }

    fn puzzle(&self) -> PuzzleId {
        let named = self.puzzle.as_ref().and_then(|it| it.parse().ok());
        named.unwrap_or_else(|| Size::new(self.size).unwrap_or_default().into())
    }
}

impl CubeTab {
    pub(in crate::app) fn set_up(&mut self, game: Game<AnyPuzzle>) {
        self.cube.camera = Camera::at_home(game.position().id());
        self.cube.game = game;
    }

    pub(in crate::app) fn resume(&mut self, restored: RestoredCube, context: &mut Context) {
        let RestoredCube {
            bookmark,
            mut games,
            hold,
        } = restored;
        self.set_activity(Activity::default(), context);
        let (puzzle, cube) = (bookmark.puzzle(), &mut self.cube);
        cube.game = games.remove(&puzzle).unwrap_or_else(|| solved_game(puzzle));
        cube.camera = Camera::at_home(puzzle);
        (cube.other_games, cube.tutor.passes) = (games, bookmark.passes);
        (cube.tutor.course, cube.tutor.introduced) = (bookmark.course, bookmark.introduced);
        (cube.tutor.introduced).extend(bookmark.has_read_basics.then_some(Course::Beginner));

        // Another hold would recolour a real cube that is still being solved.
        let history = cube.game.history();
        let is_real = history.anchor().kind == JumpKind::Entered && !history.position().is_solved();
        if (is_real || bookmark.lesson.is_some()) && context.settings.hold.is_none() {
            cube.hold = hold.unwrap_or(cube.hold);
        }
        let lesson = bookmark.lesson.filter(|it| it.began_at <= history.cursor());
        let resumed = lesson
            .map(Correcting::Lesson)
            .or(bookmark.followed_from.map(Correcting::Solution));
        let was_painting = bookmark.colors.as_ref().is_some_and(|it| it.is_open);
        self.idle_painter = bookmark
            .colors
            .and_then(|it| Painter::restore(&it, cube.hold));
        let next = match self
            .idle_painter
            .take_if(|it| was_painting && it.grid().puzzle() == puzzle)
        {
            Some(painter) => Transition::to(Activity::Paint(painter.returning_to(resumed))),
            None => resumed.map_or(Transition::Stay, |it| it.resume(&self.cube)),
        };
        self.apply(next, context);
    }

    pub(in crate::app) fn bookmark(&self) -> CubeBookmark {
        let (puzzle, size) = (self.cube.puzzle(), self.cube.size());
        let mut introduced = self.cube.tutor.introduced.clone();
        CubeBookmark {
            size: size.unwrap_or_default().get(),
            puzzle: size.is_none().then(|| puzzle.name()),
            followed_from: self.activity.state().followed_from(),
            facelets: self.game().position().to_saved(),
            has_read_basics: introduced.remove(&Course::Beginner),
            introduced,
            course: self.cube.tutor.course,
            passes: self.cube.tutor.passes.clone(),
            lesson: self.activity.state().lesson_mark().cloned(),
            colors: match &self.activity {
                Activity::Paint(painter) => painter.save(true),
                _ => self.idle_painter.as_ref().and_then(|it| it.save(false)),
            },
        }
    }

    pub(in crate::app) fn take_changes(&mut self) -> impl Iterator<Item = (PuzzleName, Changes)> {
        let games = self
            .cube
            .other_games
            .values_mut()
            .chain([&mut self.cube.game]);
        games.filter_map(|it| Some((PuzzleName::Wca(it.position().id()), it.take_changes()?)))
    }
}
