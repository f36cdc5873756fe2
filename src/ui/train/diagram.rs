//! A case from above, with its sides folded out.

use glam::Vec2;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::{Widget, canvas};

use crate::method::{Arrow, Cell, Diagram, case_hold};
use crate::ui::draw::screen::Screen;

/// A sticker is two cells wide with one between, times the scale. The sides are thin strips.
pub fn size(diagram: &Diagram, scale: u16) -> Size {
    let last = diagram.rows.len().saturating_sub(1);
    let corner = place(diagram, (last, last), scale);
    Size::new(corner.right(), corner.bottom())
}

fn place(diagram: &Diagram, (row, column): (usize, usize), scale: u16) -> Rect {
    let width = |index: usize| {
        if diagram.is_strip(index) {
            1
        } else {
            2 * scale
        }
    };
    let height = |index: usize| if diagram.is_strip(index) { 1 } else { scale };
    let x = (0..column).map(|it| width(it) + 1).sum();
    Rect::new(x, (0..row).map(height).sum(), width(column), height(row))
}

pub fn draw(screen: &mut Screen, area: Rect, diagram: &Diagram, scale: u16) {
    let theme = screen.theme;
    let in_area = |cells: Rect| Rect {
        x: area.x + cells.x,
        y: area.y + cells.y,
        ..cells
    };
    // Under arrows the top is all one colour, and is clearer as one square.
    let is_solid = !diagram.arrows.is_empty();
    let has_room_for_lines = scale > 1 && !theme.letters;
    let square = in_area(place(diagram, (1, 1), scale).union(place(diagram, (3, 3), scale)));
    if let (true, Cell::Colored(top)) = (is_solid, diagram.rows[2][2]) {
        screen.buffer.set_style(
            square.intersection(area),
            theme.on_sticker(Some(case_hold().color(top))),
        );
    }
    for ((row, column), color) in diagram.stickers() {
        let cells = in_area(place(diagram, (row, column), scale));
        let is_top = (1..=3).contains(&row) && (1..=3).contains(&column);
        let arrow = diagram
            .arrows
            .iter()
            .find(|arrow| (arrow.from.0 + 1, arrow.from.1 + 1) == (row, column));
        let inscription = match (arrow, color) {
            (Some(arrow), _) if !has_room_for_lines => Some(symbol(arrow, theme.ascii)),
            (_, Some(color)) if theme.letters => Some(color.initial()),
            (None, None) if theme.letters => Some('.'),
            _ => None,
        };
        let fill = Style {
            fg: theme.without_plate().sticker(color),
            ..Style::new()
        };
        for (line, index) in cells.rows().zip(0..) {
            // A block that stops short of its cell's top leaves the gap between two rows.
            let (symbol, style) = match index {
                _ if theme.letters || is_solid && is_top => (" ", theme.on_sticker(color)),
                0 if is_solid && row == 0 => ("▀", fill),
                0 if diagram.is_strip(row) => ("▄", fill),
                0 => ("▆", fill),
                _ => (" ", theme.on_sticker(color)),
            };
            let block = Span::styled(symbol.repeat(line.width.into()), style);
            screen.put(line.intersection(area), block);
        }
        if let Some(inscription) = inscription {
            let line = Rect {
                y: cells.bottom() - 1,
                height: 1,
                ..cells
            };
            let text = format!("{inscription:^0$}", line.width.into());
            screen.put(
                line.intersection(area),
                Span::styled(text, theme.on_sticker(color)).bold(),
            );
        }
    }
    if let (true, Cell::Colored(top)) = (is_solid && has_room_for_lines, diagram.rows[2][2]) {
        let style = theme.on_sticker(Some(case_hold().color(top)));
        draw_arrows(screen, square.intersection(area), &diagram.arrows, style);
    }
}

/// Lines of Braille from each piece to its place, on a top face that fills `square`.
fn draw_arrows(screen: &mut Screen, square: Rect, arrows: &[Arrow], style: Style) {
    let middle = |(row, column): (usize, usize)| Vec2::new(column as f32, 2.0 - row as f32);
    let paint = |painter: &mut canvas::Context| {
        for arrow in arrows {
            let (from, to) = (middle(arrow.from), middle(arrow.to));
            let back = (from - to).normalize() * 0.3;
            for end in [
                from,
                to + back + back.perp() * 0.7,
                to + back - back.perp() * 0.7,
            ] {
                let [x1, y1, x2, y2] = [to.x, to.y, end.x, end.y].map(f64::from);
                painter.draw(&canvas::Line::new(
                    x1,
                    y1,
                    x2,
                    y2,
                    style.fg.unwrap_or_default(),
                ));
            }
        }
    };
    let sheet = canvas::Canvas::default()
        .x_bounds([-0.4, 2.4])
        .y_bounds([-0.4, 2.4]);
    sheet
        .background_color(style.bg.unwrap_or_default())
        .paint(paint)
        .render(square, screen.buffer);
}

/// Points from a piece towards its place.
fn symbol(arrow: &Arrow, is_ascii: bool) -> char {
    let way = |from: usize, to: usize| (to.cmp(&from) as isize + 1) as usize;
    let symbols = match is_ascii {
        true => [['\\', '^', '/'], ['<', ' ', '>'], ['/', 'v', '\\']],
        false => [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']],
    };
    symbols[way(arrow.from.0, arrow.to.0)][way(arrow.from.1, arrow.to.1)]
}
