//! What the Cube tab saves beside its histories, and how it resumes from that.

use super::activity::Transition;
use super::paint::{Painter, SavedColors};
use super::state::{Games, solved_game};
use super::tutor::{LessonMark, LessonRequest};
use super::{Activity, CubeTab};
use crate::app::context::Context;
use crate::app::game::Game;
use crate::history::{Changes, History, JumpKind};
use crate::puzzle::{Hold, Position, Size, SizedCube};
use crate::store::{self, PuzzleName};

#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Bookmark {
    size: usize,
    /// The position, to show while a long history is read.
    facelets: String,
    has_read_basics: bool,
    lesson: Option<LessonMark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colors: Option<SavedColors>,
}

pub struct Restored {
    bookmark: Bookmark,
    games: Games,
    /// The hold with which the games were saved.
    hold: Option<Hold>,
}

impl Bookmark {
    /// Reads the histories, to open at `size` if that is given.
    pub fn restore(
        mut self,
        saved: &store::Game,
        size: Option<Size>,
        faults: &mut Vec<String>,
    ) -> Restored {
        if let Some(size) = size.filter(|&size| size != self.size()) {
            (self.size, self.lesson) = (size.get(), None);
        }
        let mut games = Games::new();
        for (&puzzle, records) in &saved.histories {
            if let PuzzleName::Cube(size) = puzzle {
                match History::restore(records, SizedCube::solved(size)) {
                    Ok(history) => _ = games.insert(size, Game::new(history)),
                    Err(fault) => faults.push(fault.to_string()),
                }
            }
        }
        if saved.is_partial
            && let Some(position) =
                SizedCube::solved(self.size()).with_exact_facelets(&self.facelets)
        {
            games.insert(self.size(), Game::new(History::new(position)));
        }
        Restored {
            bookmark: self,
            games,
            hold: saved.hold,
        }
    }

    fn size(&self) -> Size {
        Size::new(self.size).unwrap_or_default()
    }
}

impl CubeTab {
    pub(in crate::app) fn set_up(&mut self, game: Game<SizedCube>) {
        self.cube.game = game;
    }

    pub(in crate::app) fn resume(&mut self, restored: Restored, context: &mut Context) {
        let Restored {
            bookmark,
            mut games,
            hold,
        } = restored;
        self.set_activity(Activity::default(), context);
        let (size, cube) = (bookmark.size(), &mut self.cube);
        cube.game = games.remove(&size).unwrap_or_else(|| solved_game(size));
        (cube.other_games, cube.tutor.has_read_basics) = (games, bookmark.has_read_basics);

        // Another hold would recolour a real cube that is still being solved.
        let history = cube.game.history();
        let is_real = history.anchor().kind == JumpKind::Entered && !history.position().is_solved();
        if (is_real || bookmark.lesson.is_some()) && context.settings.hold.is_none() {
            cube.hold = hold.unwrap_or(cube.hold);
        }
        let lesson = bookmark.lesson.filter(|it| it.began_at <= history.cursor());
        let was_painting = bookmark.colors.as_ref().is_some_and(|it| it.is_open);
        self.idle_painter = bookmark
            .colors
            .and_then(|it| Painter::restore(&it, cube.hold));
        let next = match self
            .idle_painter
            .take_if(|it| was_painting && it.grid().size() == size)
        {
            Some(painter) => Transition::to(Activity::Paint(painter.returning_to(lesson))),
            None => lesson.map_or(Transition::Stay, |it| {
                Transition::PlanLesson(LessonRequest::Resume(it))
            }),
        };
        self.apply(next, context);
    }

    pub(in crate::app) fn bookmark(&self) -> Bookmark {
        let hold = self.cube.hold;
        Bookmark {
            size: self.cube.size().get(),
            facelets: self.game().position().facelets(),
            has_read_basics: self.cube.tutor.has_read_basics,
            lesson: self.activity.state().lesson_mark().cloned(),
            colors: match &self.activity {
                Activity::Paint(painter) => painter.save(hold, true),
                _ => self
                    .idle_painter
                    .as_ref()
                    .and_then(|it| it.save(hold, false)),
            },
        }
    }

    pub(in crate::app) fn take_changes(&mut self) -> impl Iterator<Item = (PuzzleName, Changes)> {
        let games = self
            .cube
            .other_games
            .values_mut()
            .chain([&mut self.cube.game]);
        games.filter_map(|it| Some((PuzzleName::Cube(it.position().size()), it.take_changes()?)))
    }
}
