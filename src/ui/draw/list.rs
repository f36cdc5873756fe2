//! A list of which one row is chosen.

use ratatui::layout::Rect;

use super::screen::{Screen, Slices};
use crate::app::Action;

/// Draws the page of `count` rows that holds the chosen one. A click chooses another.
pub fn draw(
    screen: &mut Screen,
    mut area: Rect,
    count: usize,
    selected: usize,
    mut draw_row: impl FnMut(&mut Screen, Rect, usize),
) {
    let first = selected - selected % usize::from(area.height.max(1));
    for index in (first..count).take(area.height.into()) {
        let row = area.take_top(1);
        draw_row(screen, row, index);
        finish_row(screen, row, index, selected);
    }
}

/// Highlights a row that has been drawn if it is the chosen one, and lets a click choose it.
pub fn finish_row(screen: &mut Screen, row: Rect, index: usize, selected: usize) {
    if index == selected {
        screen.highlight(row);
    }
    screen.targets.add_button(row, Action::Select(index));
}
