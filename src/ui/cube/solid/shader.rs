//! The colour of each point of the 3D cube.
//!
//! A sticker's edge is smoothed from its distance to the point, so one ray a pixel is enough.

use glam::{Vec2, Vec3};

use super::scene::{Facet, Scene};
use crate::config::{Depth, Rgb};

use crate::puzzle::{Color, PuzzleMove};
use crate::ui::cube::marks::{Heading, Mark, Picture};
use crate::ui::draw::theme::{Theme, UNPAINTED};

const BODY: Rgb = Rgb([8, 8, 11]);
const LIGHT: Vec3 = Vec3::new(-0.24, 0.50, 0.83);

/// Fewer shades along an edge mean fewer colours to send, and five look no worse than fifty.
const EDGE_STEPS: f32 = 4.0;

pub struct Shader<'a> {
    pub scene: &'a Scene,
    lighting: Vec<Lighting>,
    stickers: Vec<Sticker>,
    edge_steps: f32,
}

struct Lighting {
    darkness: f32,
    body: Rgb,
    /// Pixels to a cubie, across and down the face.
    sharpness: Vec2,
    /// From a sticker's middle to its sides.
    reach: Vec2,
}

#[derive(Clone, Copy)]
struct Sticker {
    color: Rgb,
    ring: Option<Rgb>,
    arrow: Option<Heading>,
    /// Whether the ring is thick enough to find at a glance.
    is_singled_out: bool,
}

/// The stickers that the 3D view shows, which lag behind the net's during a turn.
pub fn shown(picture: &Picture) -> &[Option<Color>] {
    picture
        .turning
        .as_ref()
        .map_or(&picture.stickers, |turning| &turning.stickers)
}

pub fn arrow_on(picture: &Picture, sticker: usize) -> Option<Heading> {
    picture.arrow(sticker).filter(|_| picture.turning.is_none())
}

/// The character that marks a sticker of a small cube.
pub fn symbol_on(picture: &Picture, sticker: usize) -> Option<&'static str> {
    let mark = mark_at(picture, sticker);
    matches!(mark, Mark::Piece | Mark::Destination | Mark::Hand).then(|| mark.symbol())
}

impl<'a> Shader<'a> {
    pub fn new(scene: &'a Scene, picture: &Picture, theme: &Theme, is_large: bool) -> Self {
        let color = |at: usize| {
            shown(picture)[at].map_or(UNPAINTED, |it| theme.palette.rgb(it, theme.depth))
        };
        // On a small cube a frame hides the colour that it frames, so the rest is dimmed instead.
        let has_spotlight =
            !is_large && picture.marks.contains(&Mark::Destination) && theme.depth == Depth::True;
        let is_in_shadow = |at: usize| {
            has_spotlight && !picture.is_centre(at) && mark_at(picture, at) != Mark::Piece
        };
        let sticker = |at: usize| Sticker {
            color: color(at).towards(Rgb::BLACK, if is_in_shadow(at) { 0.26 } else { 0.0 }),
            ring: mark_at(picture, at)
                .color()
                .map(|(rgb, _)| rgb)
                .filter(|_| is_large || symbol_on(picture, at).is_none()),
            arrow: arrow_on(picture, at).filter(|_| is_large && !picture.is_on_hinted_face(at)),
            is_singled_out: is_large && mark_at(picture, at) > Mark::Hint,
        };
        Self {
            scene,
            lighting: scene.facets.iter().map(Lighting::of).collect(),
            stickers: (0..picture.stickers.len()).map(sticker).collect(),
            // The indexed colours are too few to blend without changing hue.
            edge_steps: if theme.depth == Depth::True {
                EDGE_STEPS
            } else {
                1.0
            },
        }
    }

    #[inline]
    pub fn at(&self, pixel: Vec2) -> Option<Rgb> {
        let (index, point) = self.scene.at(pixel)?;
        let (facet, lighting) = (&self.scene.facets[index], &self.lighting[index]);
        if facet.is_inside {
            return Some(lighting.body);
        }
        // Drawing the stickers in a little leaves the body a rim, which outlines each face.
        let middle = self.scene.cube.get() as f32 / 2.0;
        let point = middle + (point - middle) * 1.025;
        let (at, offset) = facet.sticker_at(point);
        let sticker = &self.stickers[at];

        let reach = lighting.reach - if sticker.is_singled_out { 0.07 } else { 0.0 };
        let inside = reach - offset.abs();
        let mut depth = (inside * lighting.sharpness).min_element();
        const ROUNDING: f32 = 0.14;
        if inside.max_element() < ROUNDING {
            depth = depth
                .min((ROUNDING - (ROUNDING - inside).length()) * lighting.sharpness.max_element());
        }
        let color = sticker.color.towards(Rgb::BLACK, lighting.darkness);
        let color = sticker
            .ring
            .unwrap_or(lighting.body)
            .towards(color, self.coverage(depth));
        Some(sticker.arrow.map_or(color, |heading| {
            let depth = depth_in_arrow(
                (point - middle) * 1.5 / middle,
                offset,
                heading,
                lighting.sharpness,
            );
            color.towards(BODY, self.coverage(depth))
        }))
    }

    /// How much of a pixel a shape covers, from how many pixels inside the shape its middle is.
    fn coverage(&self, depth: f32) -> f32 {
        let share = (depth * 1.3 + 0.5).clamp(0.0, 1.0);
        f32::from((share * self.edge_steps + 0.5) as u8) / self.edge_steps
    }
}

impl Lighting {
    fn of(facet: &Facet) -> Self {
        let light = ((facet.normal.dot(LIGHT) - 0.1) / 0.68).clamp(0.0, 1.0);
        let footprint = facet.footprint();
        // However small the cube, a line between stickers must be wide enough to be seen.
        let margin = (footprint * 0.44).clamp(Vec2::splat(0.05), Vec2::splat(0.17));
        Self {
            darkness: 0.24 * (1.0 - light),
            body: BODY.towards(Rgb([30, 31, 38]), if facet.is_inside { light } else { 0.0 }),
            sharpness: footprint.recip(),
            reach: 0.5 - margin,
        }
    }
}

/// How many pixels inside the arrow that runs along a row of stickers a point is. The point is
/// measured from the middle of a face that is three units wide.
fn depth_in_arrow(point: Vec2, offset: Vec2, (right, down): Heading, sharpness: Vec2) -> f32 {
    let way = Vec2::new(right.into(), down.into());
    let (along, aside) = (point.dot(way), offset.perp_dot(way).abs());
    let (lengthwise, sideways) = (sharpness.dot(way.abs()), sharpness.dot(way.perp().abs()));
    let shaft = ((0.08 - aside) * sideways + 0.2).min((0.8 - (along + 0.3).abs()) * lengthwise);
    let head = (((1.25 - along) * 0.45 - aside) * sideways).min((along - 0.45) * lengthwise);
    shaft.max(head)
}

/// Marks belong to the position after the turn, so during it they are traced back.
fn mark_at(picture: &Picture, at: usize) -> Mark {
    let Some(turning) = &picture.turning else {
        return Some(picture.marks[at])
            .filter(|&mark| mark != Mark::Touched)
            .unwrap_or(Mark::None);
    };
    let end = if turning.stickers == picture.stickers {
        at
    } else {
        turning.mv.destination(at)
    };
    match picture.marks[end] {
        Mark::Piece => Mark::Piece,
        Mark::Destination if end == at || turning.mv.is_rotation() => Mark::Destination,
        _ => Mark::None,
    }
}
