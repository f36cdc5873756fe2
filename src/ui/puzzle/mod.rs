//! The puzzles that are not cubes, as nets and in 3D.

mod cells;
mod drawing;
mod gestures;
mod headings;
mod names;
pub mod net;
mod solid;
mod views;

use std::time::Instant;

use glam::Quat;

use super::picture::Mark;
use crate::app::cube::{Camera, Viewpoint};
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, StickerColor};
pub use cells::{CellNet, NetKind};
pub use gestures::Gestures;
pub use views::draw;

#[derive(Clone)]
pub struct PuzzlePicture {
    pub puzzle: AnyPuzzle,
    pub purpose: Purpose,
    /// `None` is a sticker not yet painted.
    pub colors: Vec<Option<StickerColor>>,
    pub marks: Vec<Mark>,
    /// The move to make next, which gets arrows.
    pub hint: Option<AnyMove>,
    /// The face whose name stands out.
    pub named_face: Option<usize>,
    /// The position from which the 3D view shows a move, and the share of it that is made.
    pub turning: Option<(AnyPuzzle, AnyMove, f32)>,
    /// How the 3D puzzle is turned towards the viewer.
    pub view: Quat,
    pub is_view_moving: bool,
    /// Whether even a small 3D view is worth its room.
    pub needs_solid: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// What the keys turn is named.
    Play,
    /// The faces are named, and lie as they are held while their colours are typed.
    Entry,
    /// The faces are named, and lie as in the facelets.
    Print,
    /// Nothing is named.
    Sheet,
}

impl PuzzlePicture {
    pub fn of(puzzle: &AnyPuzzle, purpose: Purpose) -> Self {
        let colors = Vec::from_iter(puzzle.colors(Hold::COMPETITION).into_iter().map(Some));
        Self {
            puzzle: puzzle.clone(),
            purpose,
            marks: vec![Mark::None; colors.len()],
            colors,
            hint: None,
            named_face: None,
            turning: None,
            view: Viewpoint::home(puzzle.id()).rotation(),
            is_view_moving: false,
            needs_solid: false,
        }
    }

    pub fn seen_by(mut self, camera: &Camera, now: Instant) -> Self {
        (self.view, self.is_view_moving) = (camera.rotation(now), camera.is_moving());
        self
    }

    pub fn mark(&mut self, stickers: &[usize], mark: Mark) {
        for &at in stickers {
            self.marks[at] = self.marks[at].max(mark);
        }
    }
}
