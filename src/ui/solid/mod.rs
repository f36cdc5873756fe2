//! The cube in perspective.

mod blocks;
mod scene;
mod shader;
#[cfg(test)]
mod tests;

use glam::Vec2;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::marks::Picture;
use super::screen::{Screen, Slices};
use crate::config::Rgb;
use crate::puzzle::geometry::{self, STICKERS};
pub use scene::{Scene, middle_on_face};
use shader::Shader;

pub fn draw(screen: &mut Screen, room: Rect, picture: &Picture) {
    let side = room.width.min(room.height.saturating_mul(2));
    let area = room.middle(side, side.div_ceil(2));
    let size = Vec2::new(area.width.into(), f32::from(area.height) * 2.0);
    let view = screen.app.camera.rotation(screen.app.now.instant);
    let scene = Scene::new(
        size,
        view,
        picture.turning.as_ref().map(|it| (it.mv, it.share)),
    );

    let shader = Shader::new(&scene, picture, &screen.theme);
    for position in area.positions() {
        let middle = middle_of_cell(area, position);
        let quarters = blocks::QUARTERS.map(|offset| shader.at(middle + offset));
        if let Some(cell) = screen.buffer.cell_mut(position) {
            blocks::paint(cell, quarters, &screen.theme);
        }
    }
    write_on_stickers(screen, area, &shader, picture);
    screen.targets.add_solid(area, Scene::new(size, view, None));
}

/// The pixel in the middle of a cell, for a picture drawn in `area`.
pub fn middle_of_cell(area: Rect, cell: Position) -> Vec2 {
    let (column, row) = (
        f32::from(cell.x) - f32::from(area.x),
        f32::from(cell.y) - f32::from(area.y),
    );
    Vec2::new(column + 0.5, row * 2.0 + 1.0)
}

/// Names each face on its centre, and with letters on, each sticker's colour.
fn write_on_stickers(screen: &mut Screen, area: Rect, shader: &Shader, picture: &Picture) {
    let (theme, scene) = (screen.theme, shader.scene);
    for at in
        (0..STICKERS).filter(|at| theme.letters || at % 9 == 4 && picture.arrow(*at).is_none())
    {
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
        let on_sticker = theme
            .on_sticker(color)
            .bg(theme.nearest(shader.at(middle).unwrap_or_default()));
        let mut text = Line::default();
        if let Some(color) = color.filter(|_| theme.letters) {
            text.push_span(Span::styled(color.initial().to_string(), on_sticker));
        }
        // A name belongs to a place, so it does not ride on a centre that is moving away.
        let is_leaving = picture
            .turning
            .as_ref()
            .is_some_and(|it| facet.is_turning && it.mv.destination(at) != at);
        if at % 9 == 4 && !is_leaving {
            let badge = Style::new()
                .fg(theme.nearest(Rgb([255; 3])))
                .bg(theme.nearest(Rgb::BLACK));
            let style = if theme.letters { badge } else { on_sticker };
            text.push_span(Span::styled(
                geometry::face_of(at).to_string(),
                style.bold(),
            ));
        }
        screen.put(Rect::new(cell.x, cell.y, 2, 1), text);
    }
}
