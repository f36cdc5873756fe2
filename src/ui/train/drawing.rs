//! A case's diagram as a drawing, for true pixels and SVG.

use glam::{Vec2, vec2};

use crate::config::{Depth, Palette};
use crate::drawing::{BODY, Drawing, convex, ink_on};
use crate::method::{Arrow, CasePicture, Diagram, Sketch, SketchSticker, case_hold};
use crate::puzzle::Face;
use crate::ui::cube::illustration;
use crate::ui::picture::UNPAINTED;

const STICKER: f32 = 40.0;
/// How much of a side's sticker shows from above.
const STRIP: f32 = 16.0;
const HALF_GAP: f32 = 1.7;

/// The longer side of a sketch.
const SKETCH: f32 = 160.0;

pub fn of_picture(picture: &CasePicture, palette: &Palette, has_letters: bool) -> Drawing {
    match picture {
        CasePicture::Diagram(diagram) => of_diagram(diagram, palette, has_letters),
        CasePicture::Sketch(sketch) => of_sketch(sketch, palette, has_letters),
    }
}

fn of_sketch(sketch: &Sketch, palette: &Palette, has_letters: bool) -> Drawing {
    let scaled = |outline: &[Vec2]| Vec::from_iter(outline.iter().map(|&point| point * SKETCH));
    let mut drawing = Drawing::new(sketch.size * SKETCH);
    for SketchSticker { outline, .. } in &sketch.stickers {
        drawing.fill(&scaled(outline), HALF_GAP, BODY);
    }
    for SketchSticker { outline, color, .. } in &sketch.stickers {
        let (corners, rgb) = (
            scaled(outline),
            color.map_or(UNPAINTED, |color| palette.any_rgb(color)),
        );
        let room = convex::inradius(&corners);
        let gap = (room / 5.0).min(HALF_GAP / 1.5);
        drawing.fill_inside(&corners, gap, gap, rgb);
        if let Some(color) = color.filter(|_| has_letters) {
            drawing.label(
                color.initial(),
                convex::centre(&corners),
                room.min(14.0),
                ink_on(rgb),
            );
        }
    }
    drawing.with_margin(Vec2::splat(2.0))
}

fn of_diagram(diagram: &Diagram, palette: &Palette, has_letters: bool) -> Drawing {
    if let Some(cube) = &diagram.cube {
        return illustration::drawing(cube, palette, has_letters);
    }
    let extent = |index: usize| {
        if diagram.is_strip(index) {
            STRIP
        } else {
            STICKER
        }
    };
    let start = |index: usize| (0..index).map(extent).sum::<f32>();
    let outline = |row: usize, column: usize| {
        convex::rectangle(
            vec2(start(column), start(row)),
            vec2(extent(column), extent(row)),
        )
    };
    let outlined = |((row, column), color)| (outline(row, column), color);
    let stickers = Vec::from_iter(diagram.stickers().into_iter().map(outlined));
    let mut drawing = Drawing::new(Vec2::splat(start(diagram.rows.len())));
    for (corners, _) in &stickers {
        drawing.fill(corners, HALF_GAP, BODY);
    }
    for (corners, color) in &stickers {
        let rgb = color.map_or(UNPAINTED, |it| palette.rgb(it, Depth::True));
        drawing.fill_inside(corners, HALF_GAP, 3.5, rgb);
        let (centre, height) = (
            convex::centre(corners),
            (corners[2] - corners[0]).min_element(),
        );
        // Under arrows the top is all one colour, and needs no letters.
        if let Some(color) =
            color.filter(|_| has_letters && (diagram.arrows.is_empty() || height < STICKER))
        {
            drawing.label(
                color.initial(),
                centre,
                (0.62 * height).min(16.0),
                ink_on(rgb),
            );
        }
    }
    let middle = |(row, column): (usize, usize)| convex::centre(&outline(row + 1, column + 1));
    let path = |arrow: &Arrow| {
        let (from, to) = (middle(arrow.from), middle(arrow.to));
        let is_swap = diagram
            .arrows
            .iter()
            .any(|it| (it.to, it.from) == (arrow.from, arrow.to));
        // In a cycle, one arrow ends short of where the next begins.
        let short = (to - from).normalize_or_zero() * 5.0;
        match is_swap {
            true => vec![from.midpoint(to), to + short / 2.0],
            false => vec![from + short, to - short],
        }
    };
    let top = palette.rgb(case_hold().color(Face::U), Depth::True);
    drawing.arrows(
        &Vec::from_iter(diagram.arrows.iter().map(path)),
        4.2,
        [ink_on(top), top],
    );
    drawing.with_margin(Vec2::splat(2.0))
}
