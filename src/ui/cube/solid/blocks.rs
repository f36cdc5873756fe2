//! Fits a half block to the four quarters of a cell.
//!
//! A cell has two colours, so it is split whichever way loses less: into top and bottom, or into
//! left and right, which keeps upright edges crisp.

use glam::Vec2;
use ratatui::buffer::Cell;
use ratatui::style::Color as Shade;

use crate::config::{Depth, Rgb};
use crate::ui::draw::theme::Theme;

/// From a cell's middle to those of its quarters, row by row.
pub const QUARTERS: [Vec2; 4] = [
    Vec2::new(-0.25, -0.5),
    Vec2::new(0.25, -0.5),
    Vec2::new(-0.25, 0.5),
    Vec2::new(0.25, 0.5),
];

/// The loss in treating the cube and the background as one.
const OUTLINE_LOSS: u32 = 30_000;

type Half = [Option<Rgb>; 2];

pub fn paint(cell: &mut Cell, [a, b, c, d]: [Option<Rgb>; 4], theme: &Theme) {
    let (across, upright) = ([[a, b], [c, d]], [[a, c], [b, d]]);
    let loss = |halves: [Half; 2]| halves.map(loss_in).into_iter().sum::<u32>();
    let (halves, [first_block, second_block]) =
        match [b, c, d] == [a; 3] || loss(across) <= loss(upright) {
            true => (across, ["▀", "▄"]),
            false => (upright, ["▌", "▐"]),
        };
    let [first, second] =
        halves.map(|half| merged(half, theme.depth).map(|rgb| theme.nearest(rgb)));
    match (first, second) {
        (None, None) => cell,
        (Some(first), Some(second)) if first == second => cell.set_bg(first),
        (Some(first), second) => cell
            .set_symbol(first_block)
            .set_fg(first)
            .set_bg(second.unwrap_or(Shade::Reset)),
        (None, Some(second)) => cell.set_symbol(second_block).set_fg(second),
    };
}

fn loss_in(half: Half) -> u32 {
    match half {
        [Some(one), Some(other)] => one.distance(other),
        [None, None] => 0,
        _ => OUTLINE_LOSS,
    }
}

fn merged(half: Half, depth: Depth) -> Option<Rgb> {
    match half {
        [Some(one), Some(other)] if depth == Depth::True => Some(one.towards(other, 0.5)),
        [one, other] => one.or(other),
    }
}
