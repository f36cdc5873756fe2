//! Where each sticker of a small picture lies, for any puzzle and from any angle.

use glam::{Vec2, Vec3, vec2};

use crate::app::cube::Viewpoint;
use crate::drawing::convex;
use crate::puzzle::geometry::Point;
use crate::puzzle::{Face, Geometry, PuzzleId, Size};
use crate::tutor::Angle;

/// How much wider a puzzle's far end is drawn than its near one, so that its sides show.
const FLARE: f32 = 0.5;

pub struct Tile {
    pub sticker: usize,
    pub corners: Vec<Vec2>,
    /// How brightly its face is lit, from 0 to 1.
    pub light: f32,
}

/// What a picture is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// Half blocks, in which a cube's front is square so that its lines are straight.
    Blocks,
    Pixels,
}

/// The side of the smallest picture whose stickers can be told apart, in half blocks.
pub fn least_side(puzzle: PuzzleId) -> u16 {
    match puzzle {
        PuzzleId::Cube(size) if size <= Size::THREE => 15,
        PuzzleId::Megaminx => 26,
        PuzzleId::Skewb | PuzzleId::Pyraminx => 19,
        _ => 20,
    }
}

/// The stickers that can be seen, in a square of [`least_side`].
pub fn tiles(puzzle: PuzzleId, angle: Angle, medium: Medium) -> Vec<Tile> {
    let (size, side) = (
        puzzle.size().unwrap_or_default(),
        f32::from(least_side(puzzle)),
    );
    let mut tiles = match (puzzle.shape(), angle) {
        (Some(shape), _) => of_polyhedron(puzzle, shape.geometry(), angle),
        (None, Angle::Top | Angle::Around) => of_top(size, side, angle == Angle::Around),
        (None, _) => of_three_faces(size, side, angle, medium),
    };
    let corners = Vec::from_iter(tiles.iter().flat_map(|tile| &tile.corners).copied());
    let (least, most) = convex::bounds(&corners);
    let scale = match (puzzle.size(), medium) {
        (Some(_), Medium::Blocks) => 1.0,
        _ => side / (most - least).max_element(),
    };
    let mut start = (Vec2::splat(side) - (most - least) * scale) / 2.0;
    if medium == Medium::Blocks {
        start = start.floor();
    }
    for corner in tiles.iter_mut().flat_map(|tile| &mut tile.corners) {
        *corner = start + (*corner - least) * scale;
    }
    tiles
}

/// The top, the front and the right. Any other three are those in a mirror.
fn of_three_faces(size: Size, side: f32, angle: Angle, medium: Medium) -> Vec<Tile> {
    let count = size.get() as f32;
    let width = (0.6 * side / count + 0.01).round();
    let [across, back, down] = match medium {
        Medium::Blocks => {
            let depth = side / count - width;
            [vec2(width, 0.0), vec2(depth, -depth), vec2(0.0, width)]
        }
        Medium::Pixels => [vec2(0.93, 0.36), vec2(0.74, -0.52), vec2(0.0, 1.0)],
    };
    let (mirror, flip): (Point, Vec2) = match angle {
        Angle::Left => ([-1, 1, 1], vec2(-1.0, 1.0)),
        Angle::BackRight => ([1, 1, -1], vec2(-1.0, 1.0)),
        Angle::BackLeft => ([-1, 1, -1], Vec2::ONE),
        Angle::Below | Angle::Bottom => ([1, -1, 1], vec2(1.0, -1.0)),
        _ => ([1; 3], Vec2::ONE),
    };
    // Each face's first corner, the ways along its rows and its columns, and its light.
    let faces = [
        (Face::U, back * count, across, -back, 1.0),
        (Face::F, Vec2::ZERO, across, down, 0.45),
        (Face::R, across * count, back, down, 0.0),
    ];
    let mut tiles = Vec::new();
    for (face, start, along_row, along_column, light) in faces {
        for (row, column) in cells(size.get(), size.get()) {
            let square = convex::rectangle(vec2(column as f32, row as f32), Vec2::ONE);
            let place =
                |corner: Vec2| flip * (start + corner.x * along_row + corner.y * along_column);
            let mirrored = |point: Point| std::array::from_fn(|axis| point[axis] * mirror[axis]);
            tiles.push(Tile {
                sticker: size.moved(size.sticker(face, row, column), mirrored),
                corners: square.map(place).into(),
                light,
            });
        }
    }
    tiles
}

fn cells(rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

/// The top, with the sides folded up round it: all their rows, or only the first.
fn of_top(size: Size, side: f32, has_all_rows: bool) -> Vec<Tile> {
    let count = size.get() as f32;
    let width = (0.6 * side / count + 0.01).floor();
    let corner = Vec2::splat(-count * width / 2.0);
    let mut tiles = Vec::from_iter(cells(size.get(), size.get()).map(|(row, column)| {
        Tile {
            sticker: size.sticker(Face::U, row, column),
            corners: convex::rectangle(
                corner + vec2(column as f32, row as f32) * width,
                Vec2::splat(width),
            )
            .into(),
            light: 0.7,
        }
    }));
    let (rows, gap, height) = match has_all_rows {
        true => (size.get(), 0.0, 1.0),
        false => (1, 1.0, 2.0),
    };
    let sides = [
        (Face::F, Vec2::X),
        (Face::R, Vec2::NEG_Y),
        (Face::B, Vec2::NEG_X),
        (Face::L, Vec2::Y),
    ];
    for (face, turn) in sides {
        for (row, column) in cells(rows, size.get()) {
            let first = vec2(
                corner.x + column as f32 * width,
                gap - corner.y + row as f32 * height,
            );
            let corners = convex::rectangle(first, vec2(width, height));
            tiles.push(Tile {
                sticker: size.sticker(face, row, column),
                corners: corners.map(|corner| turn.rotate(corner)).into(),
                light: 0.1,
            });
        }
    }
    tiles
}

fn of_polyhedron(puzzle: PuzzleId, geometry: &Geometry, angle: Angle) -> Vec<Tile> {
    let home = Viewpoint::home(puzzle);
    let (view, flare) = match angle {
        Angle::Top | Angle::Around => (Viewpoint::straight_at(Vec3::Y, Vec3::NEG_Z), FLARE),
        Angle::Bottom => (Viewpoint::straight_at(Vec3::NEG_Y, Vec3::Z), FLARE),
        Angle::Below => (
            Viewpoint {
                pitch: -home.pitch - 10,
                ..home
            },
            0.0,
        ),
        Angle::Left => (
            Viewpoint {
                yaw: -home.yaw,
                ..home
            },
            0.0,
        ),
        _ => (home, 0.0),
    };
    let seen = |point: &Vec3| view.rotation() * *point;
    let heights = geometry
        .outlines
        .iter()
        .flatten()
        .map(|point| seen(point).z);
    let nearest = heights.fold(f32::MIN, f32::max);
    let project = |point: Vec3| vec2(point.x, -point.y) * (1.0 + flare * (nearest - point.z));
    let tile = |(sticker, outline): (usize, &Vec<Vec3>)| {
        let normal = seen(&geometry.normal(geometry.face_of(sticker)));
        (normal.z > 0.05 - flare / 2.0).then(|| Tile {
            sticker,
            corners: outline.iter().map(seen).map(project).collect(),
            light: (0.2 + 0.5 * normal.z + 0.45 * normal.y - 0.3 * normal.x).clamp(0.0, 1.0),
        })
    };
    geometry
        .outlines
        .iter()
        .enumerate()
        .filter_map(tile)
        .collect()
}
