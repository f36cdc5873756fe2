//! The screen for entering a real cube.

use std::cmp::Ordering;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::views;
use crate::app::Tone;
use crate::app::action::{ListAction, PaintAction};
use crate::app::cube::{CubeState, Painter};
use crate::language::tr;
use crate::puzzle::{Color, Face, Hold, Size, geometry};
use crate::ui::draw::screen::Screen;
use crate::ui::draw::words::{self, SPAN};
use crate::ui::picture::{Mark, Picture};

pub fn draw(screen: &mut Screen, area: Rect, painter: &Painter, cube: &CubeState) {
    let grid = painter.grid();
    let colors = grid
        .stickers
        .iter()
        .map(|it| it.map(|face| cube.hold.color(face)));
    let mut picture = Picture::plain(grid.size(), colors.collect())
        .seen_by(&cube.camera, screen.context.now.instant);
    picture.named = Some(grid.face());
    picture.mark(&[grid.cursor], Mark::Cursor);
    picture.mark(painter.fault().map_or(&[], |it| &it.suspects), Mark::Piece);
    let is_roomy = area.height >= 17;
    let [above, _] = Layout::vertical([Fill(1), Length(2 + u16::from(is_roomy))]).areas(area);
    views::draw(screen, above, &picture);

    // The cube keeps its size whatever is said. So a long text goes on in the row for messages, and
    // then covers the foot of the cube.
    let (text, tone) = instruction(screen, painter, cube);
    let rows = words::wrap(&text, area.width).len().clamp(1, 4) as u16;
    let area = Rect {
        height: area.height + u16::from(rows > 1),
        ..area
    };
    let rows = if is_roomy || grid.cube().is_some() {
        rows
    } else {
        0
    };
    let [_, title, body, counts] =
        Layout::vertical([Fill(1), Length(1), Length(rows), Length(1)]).areas(area);
    screen.clear(title.union(counts));
    screen.rule(title, how_to_hold(painter, cube.hold, area.width >= 70), "");
    screen.paragraph(body, &text, screen.theme.tone(tone));
    draw_counts(screen, counts, painter, cube.hold);
}

fn instruction(screen: &Screen, painter: &Painter, cube: &CubeState) -> (String, Tone) {
    match (painter.fault(), painter.grid().cube()) {
        (Some(fault), _) => (
            tr!("No cube looks like this: {cause}", cause = fault.cause),
            Tone::Bad,
        ),
        (None, Some(position)) if painter.is_correcting() && position == *cube.game.position() => (
            tr!("Type over each colour that differs from your cube's, face by face"),
            Tone::Plain,
        ),
        (None, Some(_)) => {
            let key = screen.context.keys.label(ListAction::Accept);
            (
                tr!("That is a real cube: {key} accepts it", key),
                Tone::Good,
            )
        }
        (None, None) if painter.grid().size() == Size::TWO => (
            tr!("Type its four colours as you would read a page"),
            Tone::Plain,
        ),
        (None, None) => (
            tr!("Type its nine colours as you would read a page, centre too"),
            Tone::Plain,
        ),
    }
}

fn how_to_hold(painter: &Painter, hold: Hold, is_wide: bool) -> Line<'static> {
    let (grid, face) = (painter.grid(), painter.grid().face());
    let color = |face| Some(hold.color(grid.centre(face)?).label());
    let grip = match (color(face).zip(color(geometry::above(face))), face) {
        (Some((front, top)), _) if is_wide => {
            tr!("{front} centre facing you, {top} on top", front, top)
        }
        (Some((front, top)), _) => tr!("{front} facing you, {top} on top", front, top),
        (None, Face::F) => tr!("any face towards you: that is the front"),
        (None, Face::R | Face::B | Face::L) => tr!("turn the whole cube: right side to you"),
        (None, Face::U) => tr!("front to you again, then tip the top to you"),
        (None, Face::D) => tr!("front to you again, then tip the bottom to you"),
    };
    let number = grid.place() / grid.size().stickers_per_face() + 1;
    match is_wide {
        true => words::with_span(
            &tr!("Face {number} of 6: {grip}", number, grip = SPAN),
            Style::new().dim(),
            grip.bold(),
        ),
        false => grip.bold().into(),
    }
}

/// Each colour's key and count. A click picks that colour for the mouse.
fn draw_counts(screen: &mut Screen, mut row: Rect, painter: &Painter, hold: Hold) {
    let (is_wide, full) = (row.width >= 76, painter.grid().size().stickers_per_face());
    for color in Color::OF_CUBE {
        let count = hold.face(color).map_or(0, |it| painter.grid().count(it));
        let tone = match count.cmp(&full) {
            Ordering::Equal => Tone::Good,
            Ordering::Greater => Tone::Bad,
            Ordering::Less => Tone::Plain,
        };
        let key = screen.context.keys.label(PaintAction::Color(color));
        let swatch = match painter.brush() == hold.face(color) {
            true => format!("[{key}]"),
            false => format!(" {key} "),
        };
        let (count, gap) = match is_wide {
            true => (format!(" {count}/{full} "), "  "),
            false => (format!("{count} "), " "),
        };
        let line = Span::styled(swatch, screen.theme.on_sticker(Some(color)).bold())
            + Span::styled(count, screen.theme.tone(tone))
            + Span::raw(gap);
        screen.append(&mut row, line, Some(PaintAction::ChooseBrush(color).into()));
    }
    let note = Line::from(tr!("click for a brush").dim());
    if screen.context.settings.mouse && words::width(&note) <= row.width {
        screen.put_right(row, note);
    }
}
