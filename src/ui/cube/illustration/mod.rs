//! A small picture of a puzzle, for the tutor's stages and for cases of F2L.

mod tiles;

use glam::{Vec2, vec2};
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;

use crate::config::{Depth, Palette, Rgb};
use crate::drawing::{BODY, Drawing, WHITE, convex, ink_on};
use crate::puzzle::{Face, PuzzleId, StickerColor, geometry};
use crate::tutor::{Angle, StagePicture};
use crate::ui::draw::canvas::Canvas;
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::theme::Theme;
use crate::ui::picture::UNPAINTED;
use tiles::{Medium, Tile, least_side, tiles};

/// That of a 3x3x3 in cells, at the scale of 1.
pub const SIZE: Size = Size::new(15, 8);

/// The width and the height of a drawing, without its margin.
const DRAWING_SIDE: f32 = 132.0;
const MARGIN: f32 = 4.0;

/// In cells, at the scale of 1.
pub fn size_of(puzzle: PuzzleId) -> Size {
    Size::new(least_side(puzzle), least_side(puzzle).div_ceil(2))
}

pub fn draw_cells(screen: &mut Screen, room: Rect, picture: impl Into<StagePicture>, scale: u16) {
    let picture = picture.into();
    let is_plain = picture.puzzle == PuzzleId::default() && picture.angle == Angle::Right;
    match screen.theme.letters && is_plain {
        true => draw_unfolded(screen, room.middle(13, 7), &picture),
        false => draw_blocks(screen, room, &picture, scale),
    }
}

pub fn draw(screen: &mut Screen, room: Rect, picture: &StagePicture, scale: u16) {
    draw_cells(screen, room, picture.clone(), scale);
    if screen.has_images() {
        let (palette, has_letters) = (&screen.theme.palette, screen.context.settings.letters);
        let drawing = drawing(picture.clone(), palette, has_letters);
        screen.offer_image(room, drawing);
    }
}

pub fn drawing(picture: impl Into<StagePicture>, palette: &Palette, has_letters: bool) -> Drawing {
    let picture = picture.into();
    let mut drawing = Drawing::new(Vec2::splat(DRAWING_SIDE));
    let scale = DRAWING_SIDE / f32::from(least_side(picture.puzzle));
    let mut tiles = tiles(picture.puzzle, picture.angle, Medium::Pixels);
    let ignored = UNPAINTED.towards(BODY, dimming(picture.puzzle));
    for tile in &mut tiles {
        tile.corners.iter_mut().for_each(|corner| *corner *= scale);
        drawing.fill(&tile.corners, 1.5, BODY);
    }
    for Tile {
        sticker, corners, ..
    } in tiles
    {
        let (color, room) = (picture.colors[sticker], convex::inradius(&corners));
        let rgb = color.map_or(ignored, |color| palette.any_rgb(color));
        drawing.fill_inside(&corners, (0.18 * room).min(1.1), 2.0, rgb);
        if let Some(color) = color.filter(|_| has_letters) {
            let height = (1.1 * room).min(8.0);
            drawing.label(
                color.initial(),
                convex::centre(&corners),
                height,
                ink_on(rgb),
            );
        }
    }
    drawing.with_margin(Vec2::splat(MARGIN))
}

/// Each face has a grey of its own, as if lit from above, so that the puzzle has a shape even where
/// there is no room for gaps.
fn draw_blocks(screen: &mut Screen, room: Rect, picture: &StagePicture, scale: u16) {
    let (tiles, side) = (
        tiles(picture.puzzle, picture.angle, Medium::Blocks),
        least_side(picture.puzzle) * scale,
    );
    let tile_at = |Position { x, y }| {
        // A little off the middle, which lies on a cube's slanted lines.
        let point = (vec2(x.into(), y.into()) + vec2(0.52, 0.53)) / f32::from(scale);
        tiles
            .iter()
            .position(|tile| convex::depth(&tile.corners, point) >= 0.0)
    };
    let pixels = Rect::new(0, 0, side + 1, side + 1);
    let owners = Vec::from_iter(pixels.positions().map(tile_at));
    let owner = |x: u16, y: u16| owners[usize::from(y * pixels.width + x)];
    let (mut canvas, theme) = (Canvas::new(room), screen.theme);
    let (has_gaps, is_odd) = (
        scale > 1 && picture.angle != Angle::Around,
        chequer(picture),
    );
    let dimming = dimming(picture.puzzle);
    for Position { x, y } in Rect::new(0, 0, side, side).positions() {
        let Some(own) = owner(x, y) else {
            continue;
        };
        let (sticker, light) = (
            tiles[own].sticker,
            tiles[own].light - dimming * (0.4 + tiles[own].light),
        );
        let is_border = [owner(x + 1, y), owner(x, y + 1)]
            .into_iter()
            .flatten()
            .any(|next| next != own);
        let shade = match has_gaps && is_border {
            true => theme.plate(),
            false => shade(
                &theme,
                picture.colors[sticker],
                light,
                !has_gaps && is_odd[sticker],
            ),
        };
        canvas.fill(Rect::new(x, y, 1, 1), shade);
    }
    if theme.has_half_blocks() {
        canvas.show(screen.buffer);
    }
    for tile in tiles.iter().filter(|_| theme.letters) {
        let (middle, color) = (
            convex::centre(&tile.corners) * f32::from(scale),
            picture.colors[tile.sticker],
        );
        let cell = Rect::new(room.x + middle.x as u16, room.y + middle.y as u16 / 2, 1, 1);
        let is_taken = screen
            .buffer
            .cell(cell)
            .is_some_and(|cell| cell.symbol().starts_with(char::is_alphabetic));
        if color.is_some() || !theme.has_half_blocks() && !is_taken {
            let letter = color.map_or('.', StickerColor::initial).to_string();
            screen.put(
                cell.intersection(room),
                Span::styled(letter, theme.on_any_sticker(color)),
            );
        }
    }
}

/// A Megaminx has a grey face, from which the stickers that do not matter must differ.
fn dimming(puzzle: PuzzleId) -> f32 {
    if puzzle == PuzzleId::Megaminx {
        0.8
    } else {
        0.0
    }
}

/// Which stickers are shaded apart from a neighbour of their colour, where no gap parts them.
fn chequer(picture: &StagePicture) -> Vec<bool> {
    let size = picture.puzzle.size().unwrap_or_default();
    let neighbours = |sticker: usize| match picture.puzzle.shape() {
        Some(shape) => shape.geometry().neighbours[sticker].clone(),
        None => {
            let (face, (row, column)) = (size.face_of(sticker), size.row_and_column(sticker));
            let before = [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1))];
            let on_face = before
                .into_iter()
                .filter(|&(row, column)| row.max(column) < size.get());
            on_face
                .map(|(row, column)| size.sticker(face, row, column))
                .collect()
        }
    };
    let mut is_odd: Vec<bool> = Vec::new();
    for sticker in 0..picture.colors.len() {
        let is_alike =
            |&other: &usize| other < sticker && picture.colors[other] == picture.colors[sticker];
        let alike = neighbours(sticker).into_iter().find(is_alike);
        is_odd.push(alike.is_some_and(|other| !is_odd[other]));
    }
    is_odd
}

fn shade(
    theme: &Theme,
    color: Option<StickerColor>,
    light: f32,
    is_odd: bool,
) -> Option<ratatui::style::Color> {
    match color {
        None => {
            let grey = (70.0 + 70.0 * light) as u8 + 16 * u8::from(is_odd);
            Some(theme.nearest(Rgb([0, 2, 10].map(|tint| grey + tint))))
        }
        Some(StickerColor::Cube(color)) => theme.without_plate().chequered(Some(color), is_odd),
        Some(color) if is_odd && theme.depth >= Depth::Indexed => {
            Some(theme.nearest(theme.palette.any_rgb(color).towards(WHITE, 0.2)))
        }
        Some(color) => theme.palette.sticker(color, theme.depth),
    }
}

/// Letters need stickers that lie straight, so a 3x3x3's three faces lie as they do in the net.
fn draw_unfolded(screen: &mut Screen, area: Rect, picture: &StagePicture) {
    for (face, left, top) in [(Face::U, 0, 0), (Face::F, 0, 4), (Face::R, 7, 4)] {
        for place in Rect::new(0, 0, 3, 3).positions() {
            let color = picture.colors[geometry::sticker(face, place.y.into(), place.x.into())];
            let letter = format!("{} ", color.map_or('.', StickerColor::initial));
            let cell = Rect::new(area.x + left + 2 * place.x, area.y + top + place.y, 2, 1);
            let style = screen.theme.on_any_sticker(color);
            screen.put(cell.intersection(area), Span::styled(letter, style));
        }
    }
}

/// The goal and the numbered cases of a page in a row, for the manual.
#[cfg(test)]
pub fn row_of(page: &crate::tutor::StagePage) -> Drawing {
    const STEP: f32 = DRAWING_SIDE + 4.0 * MARGIN;
    let pictures = page.cases.iter().map(|case| &case.picture);
    let mut row = Drawing::new(vec2((page.cases.len() + 1) as f32 * STEP, STEP + 20.0));
    for (index, picture) in [&page.goal].into_iter().chain(pictures).enumerate() {
        let start = vec2(index as f32 * STEP + MARGIN, 0.0);
        let own = drawing(picture.clone(), &Palette::default(), false);
        row.figures.extend(own.with_margin(start).figures);
        if index > 0 {
            row.label(
                index,
                start + vec2(STEP / 2.0 - MARGIN, STEP + 6.0),
                13.0,
                Rgb([128; 3]),
            );
        }
    }
    row
}
