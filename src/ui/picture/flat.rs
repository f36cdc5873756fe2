//! A drawing in true pixels.

use std::ops::Range;

use glam::{Vec2, Vec3};
use ratatui::layout::Rect;

use super::glyphs::Glyph;
use super::image::{Bitmap, coverage, lay, middle, opaque};
use super::scene::span;
use crate::config::Rgb;
use crate::drawing::{Drawing, convex};

/// From one letter to the next, in their height.
const LETTER_PITCH: f32 = 0.98;

#[derive(Clone, Debug, PartialEq)]
pub struct FlatImage {
    /// The cells that it covers.
    pub area: Rect,
    pub drawing: Drawing,
}

impl FlatImage {
    pub fn draw(&self, width: usize, height: usize) -> Bitmap {
        let mut bitmap = Bitmap::clear(width, height);
        let room = Vec2::new(width as f32, height as f32);
        let (scale, offset) = self.drawing.placement(room);
        for figure in &self.drawing.figures {
            let corners = Vec::from_iter(figure.corners.iter().map(|at| at * scale + offset));
            paint_figure(&mut bitmap, &corners, figure.radius * scale, figure.color);
        }
        for label in &self.drawing.labels {
            let (centre, height) = (label.centre * scale + offset, label.height * scale);
            let last = label.text.chars().count() as f32 - 1.0;
            for (at, letter) in label.text.chars().enumerate() {
                let place = centre + Vec2::X * (at as f32 - last / 2.0) * LETTER_PITCH * height;
                paint_letter(&mut bitmap, letter, place, height, label.color);
            }
        }
        bitmap
    }
}

/// Only the pixels near the outline need their distance from it.
fn paint_figure(bitmap: &mut Bitmap, corners: &[Vec2], radius: f32, color: Rgb) {
    let (low, high) = convex::bounds(corners);
    let (lines, reach) = (convex::lines(corners), radius + 0.5);
    let columns = pixels_between(low.x - reach, high.x + reach, bitmap.width);
    for y in pixels_between(low.y - reach, high.y + reach, bitmap.height) {
        let row = &mut bitmap.pixels[y * bitmap.width..][..bitmap.width];
        let within = |by: f32| {
            span(
                lines.iter().map(|it: &Vec3| it.with_z(it.z + by)),
                y,
                bitmap.width,
            )
        };
        let (outer, inner) = match *corners {
            [centre] => [reach, reach - 1.0]
                .map(|radius| chord(centre, radius, y, bitmap.width))
                .into(),
            [_, _] => (columns.clone(), 0..0),
            _ => (within(reach), within((reach - 1.0).min(0.0))),
        };
        let inner = if inner.is_empty() {
            outer.end..outer.end
        } else {
            inner
        };
        row[inner.clone()].fill(opaque(color));
        for x in (outer.start.max(columns.start)..inner.start)
            .chain(inner.end..outer.end.min(columns.end))
        {
            let depth = convex::depth(corners, middle(x, y)) + radius;
            lay(&mut row[x], color, coverage(depth));
        }
    }
}

pub fn paint_letter(bitmap: &mut Bitmap, letter: char, place: Vec2, height: f32, color: Rgb) {
    let (glyph, width) = (Glyph::of(letter), bitmap.width);
    for y in pixels_between(place.y - height, place.y + height, bitmap.height) {
        for x in pixels_between(place.x - height, place.x + height, width) {
            let depth = glyph.depth((middle(x, y) - place) / height) * height;
            lay(&mut bitmap.pixels[y * width + x], color, coverage(depth));
        }
    }
}

/// The pixels of row `y` whose middles lie in a disc.
fn chord(centre: Vec2, radius: f32, y: usize, width: usize) -> Range<usize> {
    let half = (radius.max(0.0).powi(2) - (middle(0, y).y - centre.y).powi(2))
        .max(0.0)
        .sqrt();
    pixels_between(centre.x - half, centre.x + half, width)
}

/// Those of so many pixels whose middles lie between two places.
fn pixels_between(from: f32, to: f32, count: usize) -> Range<usize> {
    ((from + 0.5) as usize).min(count)..((to + 0.5) as usize).min(count)
}
