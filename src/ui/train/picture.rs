//! The picture of any case, in cells and in true pixels.

use glam::vec2;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;

use super::{diagram, drawing};
use crate::config::{Depth, Rgb};
use crate::drawing::convex;
use crate::method::{CasePicture, Sketch, SketchSticker};
use crate::ui::cube::illustration;
use crate::ui::draw::canvas::Canvas;
use crate::ui::draw::screen::Screen;
use crate::ui::picture::UNPAINTED;

/// The half blocks down a sketch, at the scale of 1. One that is far wider than high gets fewer.
const SKETCH_HEIGHT: f32 = 16.0;
const WIDEST_SKETCH: f32 = 36.0;

/// How bright a shaded sticker is, in hundredths.
const SHADED: u16 = 76;

/// Letters in cells need stickers that lie straight.
fn is_in_3d(screen: &Screen, picture: &CasePicture) -> bool {
    matches!(picture, CasePicture::Diagram(diagram) if diagram.cube.is_some())
        && (screen.has_images() || !screen.theme.letters)
}

pub fn size(screen: &Screen, picture: &CasePicture, scale: u16) -> Size {
    match (picture, is_in_3d(screen, picture)) {
        (_, true) if screen.has_images() => Size::new(7 + 9 * scale, 3 + 5 * scale),
        (_, true) => Size::new(
            illustration::SIZE.width * scale,
            illustration::SIZE.height * scale,
        ),
        (CasePicture::Diagram(diagram), _) => diagram::size(diagram, scale),
        (CasePicture::Sketch(sketch), _) => {
            let growth = 0.5 + 0.5 * f32::from(scale);
            let pixels = sketch.size * (SKETCH_HEIGHT / sketch.size.y).min(WIDEST_SKETCH) * growth;
            Size::new(pixels.x.round() as u16, (pixels.y / 2.0).round() as u16)
        }
    }
}

/// Draws at the top left of `room`, and no larger than that.
pub fn draw(screen: &mut Screen, room: Rect, picture: &CasePicture, scale: u16) {
    match picture {
        CasePicture::Diagram(flat) => {
            match flat.cube.as_ref().filter(|_| is_in_3d(screen, picture)) {
                Some(cube) if screen.has_images() => {
                    illustration::draw_cells(screen, room, cube, 1)
                }
                Some(cube) => illustration::draw_cells(screen, room, cube, scale),
                None => diagram::draw(screen, room, flat, scale),
            }
        }
        CasePicture::Sketch(sketch) if screen.theme.letters => draw_letters(screen, room, sketch),
        CasePicture::Sketch(sketch) => draw_blocks(screen, room, sketch),
    }
    if screen.has_images() {
        let drawing = drawing::of_picture(picture, &screen.theme.palette, screen.theme.letters);
        screen.offer_image(room, drawing);
    }
}

fn draw_blocks(screen: &mut Screen, room: Rect, sketch: &Sketch) {
    let pixels = vec2(room.width.into(), 2.0 * f32::from(room.height));
    let (scale, mut canvas) = ((pixels / sketch.size).min_element(), Canvas::new(room));
    for SketchSticker {
        outline,
        color,
        is_odd,
    } in &sketch.stickers
    {
        let outline = Vec::from_iter(outline.iter().map(|&point| point * scale));
        let (least, most) = convex::bounds(&outline);
        let bounds = Rect::new(
            least.x as u16,
            least.y as u16,
            (most - least).x as u16 + 2,
            (most - least).y as u16 + 2,
        );
        let theme = screen.theme.without_plate();
        let Rgb(rgb) = color.map_or(UNPAINTED, |color| theme.palette.any_rgb(color));
        let shade = match *is_odd && theme.depth == Depth::True {
            true => {
                Some(theme.nearest(Rgb(rgb.map(|part| (u16::from(part) * SHADED / 100) as u8))))
            }
            false => theme.on_any_sticker(*color).bg,
        };
        for Position { x, y } in bounds.positions() {
            if convex::depth(&outline, vec2(x.into(), y.into()) + 0.5) >= -0.01 {
                canvas.fill(Rect::new(x, y, 1, 1), shade);
            }
        }
    }
    canvas.show(screen.buffer);
}

fn draw_letters(screen: &mut Screen, room: Rect, sketch: &Sketch) {
    for (row, cells) in room.rows().zip(sketch.on_grid(room.width.into())) {
        for (cell, sticker) in row.columns().zip(cells) {
            if let Some(color) = sticker {
                let letter = color.map_or('.', |color| color.initial());
                screen.put(
                    cell,
                    Span::styled(letter.to_string(), screen.theme.on_any_sticker(color)),
                );
            }
        }
    }
}
