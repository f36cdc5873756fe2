//! What can open over any tab.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::help;
use crate::app::Overlay;
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::words;

pub fn draw(screen: &mut Screen, room: Rect) {
    match screen.app.overlay() {
        None => {}
        Some(Overlay::Help { scroll }) => help::draw(screen, room, *scroll),
        Some(Overlay::Copied(text)) => draw_copied(screen, room, text),
        Some(Overlay::Line(_) | Overlay::ConfirmClear) => screen.targets.clear(),
    }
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
