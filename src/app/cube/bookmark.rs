//! What the Cube tab saves beside its histories, and how it takes that up again.

use super::course::LessonMark;
use super::sizes::Games;
use super::{Activity, CubeTab};
use crate::app::context::Context;
use crate::app::game::Game;
use crate::history::{Changes, History, JumpKind};
use crate::puzzle::{Hold, Position, Size, SizedCube};

#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Bookmark {
    size: usize,
    /// The position, to show while a long history is read.
    facelets: String,
    has_read_basics: bool,
    lesson: Option<LessonMark>,
}

impl Bookmark {
    /// Opens the cube at another size than it was left at, if `size` is one.
    pub fn open_at(&mut self, size: Option<Size>) {
        if let Some(size) = size.filter(|&size| size != self.size()) {
            (self.size, self.lesson) = (size.get(), None);
        }
    }

    /// A game with the position and no history.
    pub fn stand_in(&self) -> Option<(Size, Game<SizedCube>)> {
        let cube = SizedCube::solved(self.size()).with_exact_facelets(&self.facelets)?;
        Some((self.size(), Game::new(History::new(cube))))
    }

    fn size(&self) -> Size {
        Size::new(self.size).unwrap_or_default()
    }
}

impl CubeTab {
    pub(in crate::app) fn set_up(&mut self, game: Game<SizedCube>) {
        self.game = game;
    }

    /// `hold` is the one with which the games were saved.
    pub(in crate::app) fn resume(
        &mut self,
        mut games: Games,
        bookmark: Bookmark,
        hold: Option<Hold>,
        context: &mut Context,
    ) {
        self.game = games
            .remove(&bookmark.size())
            .unwrap_or_else(|| Game::of_size(bookmark.size()));
        (self.shelf, self.has_read_basics) = (games, bookmark.has_read_basics);
        (self.activity, self.preparation) = (Activity::default(), None);

        // Another hold would recolour a real cube that is still being solved.
        let history = self.game.history();
        let is_real = history.anchor().kind == JumpKind::Entered && !history.position().is_solved();
        if (is_real || bookmark.lesson.is_some()) && context.settings.hold.is_none() {
            self.hold = hold.unwrap_or(self.hold);
        }
        if let Some(mark) = bookmark.lesson.filter(|it| it.began_at <= history.cursor()) {
            self.plan_lesson(mark, None, context);
        }
    }

    pub(in crate::app) fn bookmark(&self) -> Bookmark {
        Bookmark {
            size: self.size().get(),
            facelets: self.game.position().facelets(),
            has_read_basics: self.has_read_basics,
            lesson: match &self.activity {
                Activity::Lesson(lesson) => Some(lesson.mark().clone()),
                Activity::Paint { lesson } | Activity::Stages { lesson, .. } => lesson.clone(),
                _ => None,
            },
        }
    }

    pub(in crate::app) fn take_changes(&mut self) -> impl Iterator<Item = (Size, Changes)> {
        let games = self.shelf.values_mut().chain([&mut self.game]);
        games.filter_map(|game| Some((game.position().size(), game.take_changes()?)))
    }
}
