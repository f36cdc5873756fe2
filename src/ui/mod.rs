//! Draws the app. Each widget has a file, and none of them changes anything.

mod ascii;
mod canvas;
mod confetti;
mod flat;
mod footer;
mod header;
mod help;
mod history;
mod marks;
mod net;
mod paint;
mod panels;
mod pointer;
mod screen;
mod solid;
mod stage;
mod status;
#[cfg(test)]
mod tests;
mod theme;
mod timer;
mod tutor;
mod words;

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::app::{App, Mode, Tab};
use marks::Picture;
pub use pointer::{Pointer, Targets};
use screen::{Screen, Slices};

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
    let Screen {
        targets, cursor, ..
    } = screen;
    if app.settings.ascii {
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
    header::draw(screen, area.take_top(1));
    let footer = area.take_bottom(1);

    // Where a row more makes the net a size larger, messages take the place of the history's rule.
    let is_playing = app.tab == Tab::Flat || app.tab == Tab::Cube && matches!(app.mode, Mode::Play);
    let is_tight = whole.height < if screen.theme.letters { 25 } else { 20 };
    let status = match is_playing && is_tight {
        true => Rect {
            y: area.bottom() - 2,
            height: 1,
            ..area
        },
        false => area.take_bottom(1),
    };
    match (app.tab, &app.mode) {
        (Tab::Timer, _) => timer::draw(screen, area),
        (Tab::Flat, _) => {
            history::draw(screen, area.take_bottom(2), &app.flat);
            flat::draw(screen, area);
        }
        (Tab::Cube, Mode::Play) => {
            history::draw(screen, area.take_bottom(2), &app.cube);
            stage::draw(screen, area, &Picture::of_game(&app.cube, app));
        }
        (Tab::Cube, Mode::Paint) => paint::draw(screen, area),
        (Tab::Cube, Mode::Basics(basics)) => tutor::draw_basics(screen, area, basics),
        (Tab::Cube, Mode::Lesson(lesson)) => tutor::draw_lesson(screen, area, lesson),
    }
    confetti::draw(screen, area);
    panels::draw(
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
