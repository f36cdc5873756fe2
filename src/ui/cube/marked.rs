//! Any puzzle as the tutor shows it: with marks, an arrow, and grey for what does not matter.

use ratatui::layout::Rect;

use super::views;
use crate::app::cube::Camera;
use crate::app::game::Game;
use crate::puzzle::{AnyMove, AnyPuzzle, Hold};
use crate::ui::draw::screen::Screen;
use crate::ui::picture::{Mark, Picture};
use crate::ui::puzzle::{self, Purpose, PuzzlePicture};

#[derive(Default)]
pub struct Highlights {
    pub marks: Vec<(Vec<usize>, Mark)>,
    pub hint: Option<AnyMove>,
    /// The stickers that have their colours, unless all do.
    pub shown: Option<Vec<usize>>,
    /// Whether the words go by places in space, so that even a small 3D view is worth its room.
    pub needs_solid: bool,
}

impl Highlights {
    /// Says whether it greyed any sticker. A turn is then not animated, since that would show them.
    fn grey<T>(&self, colors: &mut [Option<T>]) -> bool {
        for (sticker, color) in colors.iter_mut().enumerate() {
            color.take_if(|_| self.shown.iter().any(|shown| !shown.contains(&sticker)));
        }
        colors.iter().any(Option::is_none)
    }

    pub fn draw(
        &self,
        screen: &mut Screen,
        area: Rect,
        game: &Game<AnyPuzzle>,
        hold: Hold,
        camera: &Camera,
    ) {
        let now = screen.context.now.instant;
        if game.position().as_sized().is_some() {
            let mut picture = Picture::of_moving(game, hold, now).seen_by(camera, now);
            if self.grey(&mut picture.stickers) {
                picture.turning = None;
            }
            (picture.hint, picture.needs_solid) =
                (self.hint.and_then(AnyMove::as_sized), self.needs_solid);
            for (stickers, mark) in &self.marks {
                picture.mark(stickers, *mark);
            }
            return views::draw(screen, area, &picture);
        }
        let mut picture = PuzzlePicture::of(game.position(), Purpose::Play).seen_by(camera, now);
        if !self.grey(&mut picture.colors) {
            let turning = game.motion().at(now);
            picture.turning = turning.map(|(base, mv, share)| (base.clone(), mv, share));
        }
        (picture.hint, picture.needs_solid) = (self.hint, self.needs_solid);
        for (stickers, mark) in &self.marks {
            picture.mark(stickers, *mark);
        }
        puzzle::draw(screen, area, &picture);
    }
}

/// The stickers that a move carries.
pub fn touched_by(mv: Option<AnyMove>) -> Vec<usize> {
    let carried = mv.into_iter().flat_map(AnyMove::carried);
    carried.map(|(_, to)| to).collect()
}
