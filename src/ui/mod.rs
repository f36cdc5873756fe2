//! Draws the app, and changes nothing. Each tab has its folder or file, as in `app`.

mod chrome;
mod cube;
mod draw;
mod flat;
mod picture;
mod pointer;
mod targets;
#[cfg(test)]
mod tests;
mod timer;
mod train;

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::app::{App, Tab};
use chrome::{confetti, footer, header, overlay, status};
#[cfg(test)]
pub use cube::solid::tests as solid_tests;
use draw::screen::{Screen, Slices};
use draw::{ascii, words};
pub use picture::{Bitmap, Image};
pub use pointer::Pointer;
pub use targets::Targets;

const SMALLEST: Size = Size::new(40, 16);

/// Draws one frame, and says what in it the mouse can use.
pub fn draw(frame: &mut Frame, app: &App) -> Targets {
    let area = frame.area();
    let mut screen = Screen::new(frame.buffer_mut(), app);
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        ask_for_room(&mut screen, area);
    } else {
        draw_app(&mut screen, area);
    }
    screen.targets.image = cube::solid::finish(&mut screen);
    let Screen {
        targets, cursor, ..
    } = screen;
    if app.context().settings.ascii {
        ascii::restrict(frame.buffer_mut());
    }
    if let Some(cursor) = cursor {
        frame.set_cursor_position(cursor);
    }
    targets
}

fn draw_app(screen: &mut Screen, whole: Rect) {
    let app = screen.app;
    let mut area = whole.inset(1);
    let header = area.take_top(1);
    let footer = area.take_bottom(1);

    // Where a row more makes the net a size larger, messages take the place of the history's rule.
    let is_playing = app.tab() == Tab::Flat || app.tab() == Tab::Cube && app.cube().is_playing();
    let is_tight = whole.height < if screen.theme.letters { 25 } else { 20 };
    let status = match is_playing && is_tight {
        true => Rect {
            y: area.bottom() - 2,
            height: 1,
            ..area
        },
        false => area.take_bottom(1),
    };
    let (facts, draw_tab): (_, fn(&mut Screen, Rect)) = match app.tab() {
        Tab::Cube => (cube::facts(screen), cube::draw),
        Tab::Flat => (flat::facts(screen), flat::draw),
        Tab::Timer => (timer::facts(screen), timer::draw),
        Tab::Train => (train::facts(screen), train::draw),
    };
    header::draw(screen, header, facts);
    draw_tab(screen, area);
    confetti::draw(screen, area);
    overlay::draw(
        screen,
        Rect {
            y: 1,
            height: whole.height - 2,
            ..whole
        },
    );
    status::draw(screen, status);
    footer::draw(screen, footer);
}

fn ask_for_room(screen: &mut Screen, area: Rect) {
    let text = format!("Needs {SMALLEST}: this window is {}", area.as_size());
    let lines = words::wrap(&text, area.width);
    let mut area = area.middle(area.width, lines.len() as u16);
    for line in lines {
        screen.centre(area.take_top(1), Line::from(line));
    }
}
