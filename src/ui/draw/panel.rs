//! A box over the screen.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Block, BorderType, Widget};

use super::screen::{RectExt, Screen};
use crate::app::action::TabAction;
use crate::ui::targets::Target;

/// A box with a few sentences in it.
pub fn show(screen: &mut Screen, room: Rect, title: &str, text: &str) {
    let width = (room.width - 4).min(50);
    let area = open(
        screen,
        room,
        width,
        super::words::wrap(text, width).len(),
        title,
    );
    screen.paragraph(area, text, Style::new());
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
    screen.targets.clear();
    screen
        .targets
        .add_button(screen.buffer.area, TabAction::Cancel);
    screen.targets.add(area, Target::Cover);
    inside
}
