//! Tables, and lists of which one row is chosen.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::screen::Screen;
use super::words;
use crate::app::action::ListAction;

/// A table with no rows yet, and so many cells between its columns.
pub fn columns<'a>(widths: impl IntoIterator<Item: Into<Constraint>>, spacing: u16) -> Table<'a> {
    Table::default().widths(widths).column_spacing(spacing)
}

/// The widths of columns that are at least as wide as `least`, and as their heads.
pub fn widths_for(heads: &[String], least: &[u16]) -> Vec<u16> {
    let widths = heads.iter().map(|it| words::width(&it.as_str().into()));
    widths
        .zip(least)
        .map(|(head, &least)| head.max(least))
        .collect()
}

/// A cell's text, at the right edge of its column.
pub fn right<'a>(text: impl Into<Line<'a>>) -> Line<'a> {
    text.into().right_aligned()
}

/// Draws the page of `count` rows that holds the chosen one. Only that page's rows are made, so a
/// long list costs no more than a short one.
pub fn draw<'a>(
    screen: &mut Screen,
    area: Rect,
    table: Table<'a>,
    (selected, count): (usize, usize),
    row: impl Fn(usize) -> Row<'a>,
) {
    let first = selected - selected % usize::from(area.height.max(1));
    let page = (first..count).take(area.height.into());
    table
        .rows(page.clone().map(row))
        .render(area, screen.buffer);
    for (index, row) in page.zip(area.rows()) {
        make_selectable(screen, row, index, selected);
    }
}

/// Highlights a row that has been drawn if it is the chosen one, and lets a click choose it.
pub fn make_selectable(screen: &mut Screen, row: Rect, index: usize, selected: usize) {
    if index == selected {
        screen.highlight(row);
    }
    screen.targets.add_button(row, ListAction::Click(index));
}
