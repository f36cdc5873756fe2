//! The top and the front alone, for where a whole net does not fit. They are what people check.

use glam::{Vec2, vec2};
use ratatui::layout::Size;

use super::{CellNet, Dot, shapes, tiles};
use crate::puzzle::{self, Face, PuzzleId};
use crate::ui::draw::theme::Theme;

pub fn fitting(id: PuzzleId, room: Size, theme: &Theme) -> Option<CellNet> {
    let has_blocks = theme.has_half_blocks() && !theme.letters;
    let layouts = match id {
        PuzzleId::Megaminx if has_blocks => [vec2(0.0, 14.0), vec2(16.0, 0.0)]
            .map(|front| shapes::pentagons(&[Vec2::ZERO, front]))
            .into(),
        PuzzleId::Megaminx => vec![tiles::two_pentagons()],
        PuzzleId::Cube(size) if has_blocks => [(2, 1, false), (2, 0, true), (1, 0, false)]
            .map(|it| cube(size, it))
            .into(),
        PuzzleId::Cube(size) => vec![cube(size, (2, 0, true))],
        _ => Vec::new(),
    };
    layouts.into_iter().find(|net| net.fits(room))
}

/// The two faces side by side, with stickers and gaps of so many pixels.
fn cube(size: puzzle::Size, (side, gap, is_tiled): (usize, usize, bool)) -> CellNet {
    let pitch = side + gap;
    let across = size.get() * pitch + gap;
    let mut net = CellNet::new(2 * across + 2, across + 2, is_tiled);
    for (face, left) in [(Face::U, 0), (Face::F, across + 2)] {
        for (x, y) in (0..across * across).map(|it| (it % across, it / across)) {
            let dot = match x % pitch < gap || y % pitch < gap {
                true => Dot::Plate,
                false => Dot::Sticker(size.sticker(face, y / pitch, x / pitch) as u16),
            };
            net.set_pixel(left + x, 2 + y, dot);
        }
        net.add_name(
            face as usize,
            face.letter(),
            vec2((left + across / 2) as f32, 0.0),
        );
    }
    net
}
