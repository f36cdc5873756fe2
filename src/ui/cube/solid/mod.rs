//! The cube in perspective.

mod blocks;
mod scene;
mod shader;
#[cfg(test)]
mod tests;

use glam::Vec2;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::marks::Picture;

use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::words;
use crate::ui::targets::Target;
use scene::{Scene, middle_on_face};
use shader::Shader;

pub fn draw(screen: &mut Screen, room: Rect, picture: &Picture) {
    let side = room.width.min(room.height.saturating_mul(2));
    let area = room.middle(side, side.div_ceil(2));
    let size = Vec2::new(area.width.into(), f32::from(area.height) * 2.0);
    let view = screen
        .app
        .cube()
        .camera()
        .rotation(screen.context.now.instant);
    let scene = Scene::new(
        picture.size,
        size,
        view,
        picture.turning.as_ref().map(|it| (it.mv, it.share)),
    );

    let shader = Shader::new(&scene, picture, &screen.theme, is_large(area));
    for position in area.positions() {
        let middle = middle_of_cell(area, position);
        let quarters = blocks::QUARTERS.map(|offset| shader.at(middle + offset));
        if let Some(cell) = screen.buffer.cell_mut(position) {
            blocks::paint(cell, quarters, &screen.theme);
        }
    }
    write_on_stickers(screen, area, &shader, picture);
    let at_rest = Scene::new(picture.size, size, view, None);
    if screen.theme.letters {
        name_faces_outside(screen, area, &at_rest);
    }
    screen
        .targets
        .add_solid(move |cell| target_at(&at_rest, middle_of_cell(area, cell)));
}

fn target_at(scene: &Scene, pixel: Vec2) -> Target {
    let Some((sticker, facet)) = scene.sticker_at(pixel) else {
        return Target::Background;
    };
    let middle = middle_on_face(scene.cube, sticker);
    let ways = [Vec2::X, Vec2::Y].map(|way| facet.pixel(middle + way * 0.1) - facet.pixel(middle));
    Target::Sticker(sticker, ways)
}

/// The pixel in the middle of a cell, for a picture drawn in `area`.
pub fn middle_of_cell(area: Rect, cell: Position) -> Vec2 {
    let (column, row) = (
        f32::from(cell.x) - f32::from(area.x),
        f32::from(cell.y) - f32::from(area.y),
    );
    Vec2::new(column + 0.5, row * 2.0 + 1.0)
}

/// Names each face on its centre, and adds any letters and symbols.
fn write_on_stickers(screen: &mut Screen, area: Rect, shader: &Shader, picture: &Picture) {
    let (theme, scene) = (screen.theme, shader.scene);
    for at in 0..picture.stickers.len() {
        let arrow = shader::arrow_on(picture, at);
        let (is_centre, is_under_arrow) =
            (picture.is_centre(at), arrow.is_some() && is_large(area));
        let symbol = shader::symbol_on(picture, at).filter(|_| !is_large(area));
        if is_under_arrow || !(theme.letters || is_centre || arrow.is_some() || symbol.is_some()) {
            continue;
        }
        let Some(middle) = scene.middle_of(at) else {
            continue;
        };
        let cell = Position::new(area.x + middle.x as u16, area.y + (middle.y / 2.0) as u16);
        let seen = scene.sticker_at(middle_of_cell(area, cell));
        let Some((_, facet)) = seen.filter(|(seen, facet)| *seen == at && facet.normal.z > 0.3)
        else {
            continue;
        };
        let color = shader::shown(picture)[at];
        let fill = theme.nearest(shader.at(middle).unwrap_or_default());
        let on_sticker = theme.on_sticker(color).bg(fill);

        let mut text = Line::default();
        if let Some(color) = color.filter(|_| theme.letters) {
            text.push_span(Span::styled(color.initial().to_string(), on_sticker));
        }
        // A name belongs to a place, so it does not ride on a centre that is moving away.
        let is_leaving = picture
            .turning
            .as_ref()
            .is_some_and(|it| it.mv.destination(at) != at);
        if let Some((right, down)) = arrow {
            let ahead =
                facet.pixel(middle_on_face(scene.cube, at) + Vec2::new(right.into(), down.into()));
            text.push_span(Span::styled(arrow_along(ahead - middle), on_sticker.bold()));
        } else if let Some(symbol) = symbol {
            text.push_span(Span::styled(symbol, on_sticker));
        } else if is_centre && !is_leaving && !theme.letters {
            text.push_span(Span::styled(
                picture.size.face_of(at).to_string(),
                on_sticker.bold(),
            ));
        }
        screen.put(Rect::new(cell.x, cell.y, 2, 1), text);
    }
}

/// Beside a colour's initial, a face's letter would be misread: R is both red and right.
fn name_faces_outside(screen: &mut Screen, area: Rect, scene: &Scene) {
    let middle = Vec2::new(f32::from(area.width) / 2.0, area.height.into());
    for facet in scene.facets.iter().filter(|facet| facet.normal.z > 0.3) {
        // The corners of the area are the only room that the cube never takes.
        let way = Vec2::new(
            (facet.normal.x * 2.0).clamp(-1.0, 1.0),
            if facet.normal.y > 0.3 { -1.0 } else { 1.0 },
        );
        let place = middle + middle * way * 0.99;
        let name = Line::from(vec![
            facet.face.to_string().bold(),
            format!(" {}", facet.face.name()).dim(),
        ]);
        let width = words::columns(&name);
        let x = (place.x as u16)
            .saturating_sub(width / 2)
            .min(area.width - width);
        screen.put(
            Rect::new(area.x + x, area.y + (place.y / 2.0) as u16, width, 1),
            name,
        );
    }
}

/// On a smaller cube, an arrow or a frame of pixels is a blot, and a character is clearer.
const fn is_large(area: Rect) -> bool {
    area.width >= 60
}

fn arrow_along(way: Vec2) -> &'static str {
    let eighths = (way.to_angle() / std::f32::consts::FRAC_PI_4).round() as i32;
    ["→", "↘", "↓", "↙", "←", "↖", "↑", "↗"][eighths.rem_euclid(8) as usize]
}
