//! The boxes that open over a tab.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Block, BorderType, Widget};

use super::screen::{Screen, Slices};
use super::{Targets, help, timer, words};
use crate::app::{Action, Overlay};

pub fn draw(screen: &mut Screen, room: Rect) {
    match &screen.app.overlay {
        None => {}
        Some(Overlay::Help { scroll }) => help::draw(screen, room, *scroll),
        Some(Overlay::Copied(text)) => draw_copied(screen, room, text),
        Some(Overlay::Sessions { selected }) => timer::draw_sessions(screen, room, *selected),
        Some(Overlay::Solve(key)) => timer::draw_solve(screen, room, *key),
        Some(Overlay::Line(_) | Overlay::ConfirmClear) => screen.targets = Targets::default(),
    }
}

/// Draws an empty box for content of this size, and gives as much of that as fits. A click
/// anywhere else closes it.
pub fn open(screen: &mut Screen, room: Rect, width: u16, height: usize, title: &str) -> Rect {
    let height = u16::try_from(height + 2).unwrap_or(u16::MAX);
    let area = room.middle(width + 4, height);
    screen.clear(room.middle(area.width + 2, area.height));
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Style::new().dim());
    let block = block.title(format!(" {title} ").bold().not_dim());
    let inside = block.inner(area).inset(1);
    block.render(area, screen.buffer);
    screen.targets = Targets::default();
    screen
        .targets
        .add_button(screen.buffer.area, Action::Cancel);
    screen.targets.add_cover(area);
    inside
}

/// The text has no box round it, so that it can be selected by hand where copying is not allowed.
fn draw_copied(screen: &mut Screen, room: Rect, text: &str) {
    let lines = words::wrap(text, room.width);
    let mut area = room.middle(room.width, lines.len() as u16 + 4);
    screen.clear(room);
    let is_cut = lines.len() + 4 > area.height.into();
    screen.rule(area.take_top(2), "Copied to the clipboard".bold(), "");
    let note = if is_cut {
        "Only the start is shown"
    } else {
        "If it does not paste, select it here"
    };
    screen.rule(area.take_bottom(1), note.dim(), "");
    area.take_bottom(1);
    for line in lines {
        screen.put(area.take_top(1), line);
    }
}
