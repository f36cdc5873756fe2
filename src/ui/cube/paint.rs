//! The screen for entering a real puzzle.

use std::cmp::Ordering;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::views;
use crate::app::Tone;
use crate::app::action::{Direction, ListAction, PaintAction};
use crate::app::cube::{CubeState, PaintGrid, Painter};
use crate::language::tr;
use crate::puzzle::{AnyPuzzle, Color, Face, PuzzleId, Size, StickerColor, geometry};
use crate::ui::draw::screen::Screen;
use crate::ui::draw::words::{self, SPAN};
use crate::ui::picture::{Mark, Picture};
use crate::ui::puzzle::{self, PuzzlePicture};

pub fn draw(screen: &mut Screen, area: Rect, painter: &Painter, cube: &CubeState) {
    let grid = painter.grid();
    let is_roomy = area.height >= 17;
    let [above, _] = Layout::vertical([Fill(1), Length(2 + u16::from(is_roomy))]).areas(area);
    draw_grid(screen, above, painter, cube);

    // The puzzle keeps its size whatever is said. So a long text goes on in the row for messages,
    // and then covers the foot of the puzzle.
    let (text, tone) = instruction(screen, painter, cube);
    let rows = words::wrap(&text, area.width).len().clamp(1, 4) as u16;
    let area = Rect {
        height: area.height + u16::from(rows > 1),
        ..area
    };
    let rows = if is_roomy || grid.position().is_some() {
        rows
    } else {
        0
    };
    let [_, title, body, counts] =
        Layout::vertical([Fill(1), Length(1), Length(rows), Length(1)]).areas(area);
    screen.clear(title.union(counts));
    screen.rule(title, how_to_hold(grid, area.width >= 70), "");
    screen.paragraph(body, &text, screen.theme.tone(tone));
    draw_counts(screen, counts, painter);
}

fn draw_grid(screen: &mut Screen, area: Rect, painter: &Painter, cube: &CubeState) {
    let (grid, now) = (painter.grid(), screen.context.now.instant);
    let suspects = painter.fault().map_or(&[][..], |it| &it.suspects);
    if let Some(size) = grid.puzzle().size() {
        let mut picture = Picture::plain(size, grid.colors.clone()).seen_by(&cube.camera, now);
        picture.named = Some(grid.face());
        picture.mark(&[grid.cursor], Mark::Cursor);
        picture.mark(suspects, Mark::Piece);
        return views::draw(screen, area, &picture);
    }
    let mut picture = PuzzlePicture::of(&AnyPuzzle::solved(grid.puzzle()));
    picture.colors = grid
        .colors
        .iter()
        .map(|it| it.map(StickerColor::Cube))
        .collect();
    picture.named_face = Some(grid.cursor / grid.stickers_per_face());
    picture.mark(&[grid.cursor], Mark::Cursor);
    picture.mark(suspects, Mark::Piece);
    puzzle::draw(screen, area, &picture);
}

fn instruction(screen: &Screen, painter: &Painter, cube: &CubeState) -> (String, Tone) {
    let (grid, key) = (
        painter.grid(),
        screen.context.keys.label(ListAction::Accept),
    );
    let is_cube = grid.puzzle().size().is_some();
    match (painter.fault().map(|it| &it.cause), grid.position()) {
        _ if !painter.is_verdict_due() => {
            let keys = &screen.context.keys;
            let text = tr!(
                "Type over the colours that differ from yours. {keep} passes over a sticker that \
                 matches, and {face} over a whole face. Press {key} when you have finished.",
                keep = keys.label(PaintAction::Keep),
                face = keys.label(Direction::PageDown),
                key
            );
            (text, Tone::Plain)
        }
        (Some(cause), _) if is_cube => (tr!("No cube looks like this: {cause}", cause), Tone::Bad),
        (Some(cause), _) => (
            tr!(
                "No {puzzle} looks like this: {cause}",
                puzzle = grid.puzzle().label(),
                cause
            ),
            Tone::Bad,
        ),
        (None, Some(position)) if painter.is_correcting() && position == *cube.game.position() => (
            tr!("Your colours match the screen's. Press {key} to go on", key),
            Tone::Plain,
        ),
        (None, Some(_)) if is_cube => (
            tr!("This cube can be solved. Press {key} to accept it", key),
            Tone::Good,
        ),
        (None, Some(_)) => (
            tr!(
                "This {puzzle} can be solved. Press {key} to accept it",
                puzzle = grid.puzzle().label(),
                key
            ),
            Tone::Good,
        ),
        (None, None) => (reading_order(grid), Tone::Plain),
    }
}

fn reading_order(grid: &PaintGrid) -> String {
    match grid.puzzle() {
        PuzzleId::Cube(Size::THREE) => {
            tr!("Type its nine colours from left to right, top row first")
        }
        PuzzleId::Skewb => {
            tr!("Type its two top corners, its centre, and then its two bottom corners")
        }
        _ => tr!(
            "Type its {count} colours from left to right, top row first",
            count = grid.stickers_per_face()
        ),
    }
}

pub fn how_to_hold(grid: &PaintGrid, is_wide: bool) -> Line<'static> {
    let (face, color) = (grid.face(), |face| grid.centre(face).map(Color::label));
    let is_pyraminx = grid.puzzle() == PuzzleId::Pyraminx;
    let grip = match (color(face).zip(color(geometry::above(face))), face) {
        (Some((front, top)), _) if is_wide => {
            tr!("{front} centre facing you, {top} on top", front, top)
        }
        (Some((front, top)), _) => tr!("{front} facing you, {top} on top", front, top),
        (None, Face::F) if is_pyraminx => {
            tr!("hold a tip up, and choose any face as the front")
        }
        (None, Face::F) => tr!("choose any face as the front"),
        (None, Face::R | Face::B | Face::L) => tr!("turn the right side towards you"),
        (None, Face::U) => tr!("go back to the front, and tip the top towards you"),
        (None, Face::D) => tr!("go back to the front, and tip the bottom towards you"),
    };
    let (number, count) = (
        grid.place() / grid.stickers_per_face() + 1,
        grid.face_count(),
    );
    match is_wide {
        true => words::with_span(
            &tr!(
                "Face {number} of {count}: {grip}",
                number,
                count,
                grip = SPAN
            ),
            Style::new().dim(),
            grip.bold(),
        ),
        false => grip.bold().into(),
    }
}

/// Each colour's key and count. A click picks that colour for the mouse.
pub fn draw_counts(screen: &mut Screen, mut row: Rect, painter: &Painter) {
    let full = painter.grid().stickers_per_face();
    let is_wide = row.width >= if full < 100 { 76 } else { 84 };
    for color in painter.grid().palette() {
        let count = painter.grid().count(color);
        let tone = match count.cmp(&full) {
            _ if !painter.is_verdict_due() => Tone::Plain,
            Ordering::Equal => Tone::Good,
            Ordering::Greater => Tone::Bad,
            Ordering::Less => Tone::Plain,
        };
        let key = screen.context.keys.label(PaintAction::Color(color));
        let swatch = match painter.brush() == Some(color) {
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
    let note = Line::from(tr!("or click a colour").dim());
    if screen.context.settings.mouse && words::width(&note) <= row.width {
        screen.put_right(row, note);
    }
}
