//! Draws the app, and changes nothing. Only this file sees the whole `App`: each widget is handed
//! what it draws. Each tab has its folder or file, as in `app`.

mod chrome;
mod cube;
mod draw;
mod flat;
mod picture;
mod pointer;
mod puzzle;
mod targets;
#[cfg(test)]
mod tests;
mod timer;
mod train;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::app::{App, Tab};
use crate::config::Palette;
use crate::drawing::Drawing;
use crate::language::tr;
use crate::puzzle::{AnyPuzzle, Hold};
use chrome::{confetti, footer, header, history, overlay, status};
pub use cube::illustration;
#[cfg(test)]
pub use cube::solid::tests as solid_tests;
use draw::screen::{RectExt, Screen};
use draw::{ascii, words};
use picture::Picture;
use picture::net::CubeNet;
pub use picture::{AnyImage, Bitmap};
pub use pointer::Pointer;
pub use puzzle::Purpose;
pub use puzzle::net::printed_net;
pub use targets::Targets;
pub use train::drawing::of_picture as case_drawing;

const SMALLEST: Size = Size::new(40, 16);

/// Draws one frame, and says what in it the mouse can use.
pub fn draw(frame: &mut Frame, app: &App) -> Targets {
    let area = frame.area();
    let mut screen = Screen::new(frame.buffer_mut(), app.context());
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        ask_for_room(&mut screen, area);
    } else {
        draw_app(&mut screen, area, app);
    }
    screen.targets.image = cube::solid::finish(&mut screen);
    screen.targets.flat_images = screen.take_images();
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

/// The net of any puzzle in the default colours, for paper. Only a cube heeds `hold`.
pub fn net_drawing(position: &AnyPuzzle, hold: Hold, purpose: Purpose) -> Drawing {
    let palette = Palette::default();
    match position.as_sized() {
        Some(cube) => {
            CubeNet::unnamed(cube.size()).drawing(&Picture::of_cube(cube, hold), &palette, false)
        }
        None => puzzle::PuzzlePicture::of(position, purpose).drawing(&palette, false),
    }
}

fn draw_app(screen: &mut Screen, whole: Rect, app: &App) {
    let has_history =
        app.tab() == Tab::Flat || app.tab() == Tab::Cube && app.cube().activity().is_playing();
    // Where one more row makes the net a size larger, messages cover the history's rule.
    let is_tight = has_history
        && whole.height
            < if screen.theme.letters && !screen.has_images() {
                25
            } else {
                20
            };
    let rows = [Length(1), Fill(1), Length((!is_tight).into()), Length(1)];
    let [header, area, status, footer] = Layout::vertical(rows).areas(whole.inset(1));
    let [_, strip] = history::split(area);
    let status = if is_tight { strip.first_row() } else { status };

    let (mut facts, hint) = match app.tab() {
        Tab::Cube => (
            cube::facts(screen, app.cube()),
            cube::hint(screen, app.cube()),
        ),
        Tab::Flat => (
            flat::facts(screen, app.flat()),
            flat::hint(screen, app.flat()),
        ),
        Tab::Timer => (
            timer::facts(screen, app.timer(), &app.context().logbook),
            None,
        ),
        Tab::Train => (train::facts(app.train()), train::hint(screen, app.train())),
    };
    facts.retain(|_| !app.is_loading());
    let header = header::draw_smart_cube(screen, header, &app.context().smart_cube);
    header::draw(screen, header, app.tab(), facts, app.trouble().is_some());
    match app.tab() {
        Tab::Cube => cube::draw(screen, area, app.cube()),
        Tab::Flat => flat::draw(screen, area, app.flat()),
        Tab::Timer => timer::draw(screen, area, app.timer(), &app.context().logbook),
        Tab::Train => train::draw(screen, area, app.train()),
    }
    if has_history && app.is_loading() {
        history::draw_loading(screen, strip);
    }
    confetti::draw(screen, area);
    match app.overlay() {
        Some(overlay) => overlay::draw(screen, status, overlay, app.tab_scope()),
        None => status::draw(screen, status, hint, app.trouble()),
    }
    let spare = if is_tight { Rect::ZERO } else { status };
    let spare = (has_history && app.overlay().is_none()).then_some(spare);
    footer::draw(screen, footer, spare, app.footer(), app.scope());
}

fn ask_for_room(screen: &mut Screen, area: Rect) {
    let text = tr!(
        "Needs {needed}: this window is {size}",
        needed = SMALLEST,
        size = area.as_size()
    );
    let lines = words::wrap(&text, area.width);
    for (row, line) in area
        .middle(area.width, lines.len() as u16)
        .rows()
        .zip(lines)
    {
        screen.centre(row, line);
    }
}
