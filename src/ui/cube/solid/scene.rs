//! The cube in space: the rectangles that face the viewer, and where a ray meets them.
//!
//! A cubie is one unit wide. On each face, a point is given by its distance from the left edge
//! and from the top edge as that face lies in the net, from 0 to the cube's size.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat3, Quat, Vec2, Vec3};

use crate::app::cube::direction;
use crate::puzzle::geometry::{above, right_of};
use crate::puzzle::{Amount, Face, Size, SizedMove};

/// For a cube that is three units wide, to which every size is scaled.
const EYE_DISTANCE: f32 = 15.0;

/// However the cube and its layers turn, they stay inside the sphere through its corners.
const RADIUS: f32 = 2.6;

#[derive(Clone, Debug)]
pub struct Scene {
    pub cube: Size,
    pub facets: Vec<Facet>,
    centre: Vec2,
    /// Pixels from the eye to the picture.
    focal_length: f32,
}

/// One side of a block of layers.
#[derive(Clone, Copy, Debug)]
pub struct Facet {
    cube: Size,
    pub face: Face,
    /// Whether this is a cut between layers, which has no stickers.
    pub is_inside: bool,

    pub normal: Vec3,
    /// The corners of the part of the face that it covers.
    pub from: Vec2,
    pub to: Vec2,
    /// From a point on the face, with a third part of 1, to the picture, and back.
    to_picture: Mat3,
    to_face: Mat3,
}

impl Scene {
    /// The cube as large as always fits in `size` pixels, with `share` of a move made.
    pub fn new(cube: Size, size: Vec2, view: Quat, turning: Option<(SizedMove, f32)>) -> Self {
        let side = cube.get() as f32;
        let mut scene = Self {
            cube,
            facets: Vec::new(),
            centre: size / 2.0,
            focal_length: size.min_element() / 2.0 * (EYE_DISTANCE.powi(2) - RADIUS.powi(2)).sqrt()
                / RADIUS,
        };
        let Some((mv, share)) = turning else {
            scene.add_block(view, Vec3::ZERO, Vec3::splat(side / 2.0));
            return scene;
        };
        let quarters = if mv.amount() == Amount::Anticlockwise {
            -1.0
        } else {
            f32::from(mv.amount() as u8)
        };
        let axis = direction(mv.face());
        let turn = Quat::from_axis_angle(axis, -quarters * share * FRAC_PI_2);
        let is_turning = |depth: usize| mv.layers().contains(&depth);
        for layers in
            Vec::from_iter(1..=cube.get()).chunk_by(|&a, &b| is_turning(a) == is_turning(b))
        {
            let thickness = layers.len() as f32;
            let middle = axis * ((side - thickness) / 2.0 + 1.0 - layers[0] as f32);
            let reach = Vec3::splat(side / 2.0) - axis.abs() * (side - thickness) / 2.0;
            let rotation = if is_turning(layers[0]) {
                view * turn
            } else {
                view
            };
            scene.add_block(rotation, middle, reach);
        }
        scene
    }

    fn add_block(&mut self, rotation: Quat, middle: Vec3, reach: Vec3) {
        let half_side = self.cube.get() as f32 / 2.0;
        let project = |point: Vec3| {
            (Vec2::new(point.x, -point.y) * self.focal_length - self.centre * point.z)
                .extend(-point.z)
        };
        for face in Face::ALL {
            let (out, right, down) = (
                direction(face),
                direction(right_of(face)),
                -direction(above(face)),
            );
            let height = middle.dot(out) + reach.dot(out.abs());
            let corner = rotation * (out * height - (right + down) * half_side)
                - Vec3::Z * EYE_DISTANCE * half_side / 1.5;
            let normal = rotation * out;
            if normal.dot(corner) > -0.05 {
                continue;
            }
            let to_picture = Mat3::from_cols(
                project(rotation * right),
                project(rotation * down),
                project(corner),
            );
            let centre = Vec2::new(middle.dot(right), middle.dot(down)) + half_side;
            let half = Vec2::new(reach.dot(right.abs()), reach.dot(down.abs()));
            self.facets.push(Facet {
                face,
                cube: self.cube,
                is_inside: height < half_side - 0.5,
                normal,
                from: centre - half,
                to: centre + half,
                to_picture,
                to_face: to_picture.inverse(),
            });
        }
    }

    /// The nearest facet at a pixel, and the point on its face.
    #[inline]
    pub fn at(&self, pixel: Vec2) -> Option<(usize, Vec2)> {
        let mut nearest = None;
        let mut greatest_nearness = 0.0;
        for (index, facet) in self.facets.iter().enumerate() {
            let scaled = facet.to_face * pixel.extend(1.0);
            let (point, nearness) = (scaled.truncate(), scaled.z);
            // The slack closes the seams that rounding would open along the edges.
            let is_within = point.cmpge((facet.from - 1e-3) * nearness).all()
                && point.cmple((facet.to + 1e-3) * nearness).all();
            if is_within && nearness > greatest_nearness {
                greatest_nearness = nearness;
                nearest = Some((index, point / nearness));
            }
        }
        nearest
    }

    /// The sticker at a pixel, with the facet that carries it.
    pub fn sticker_at(&self, pixel: Vec2) -> Option<(usize, &Facet)> {
        let (index, point) = self.at(pixel)?;
        let facet = &self.facets[index];
        (!facet.is_inside).then(|| (facet.sticker_at(point).0, facet))
    }

    /// Where the middle of a sticker is in the picture, if it can be seen.
    pub fn middle_of(&self, sticker: usize) -> Option<Vec2> {
        let on_face = self
            .facets
            .iter()
            .filter(|facet| facet.face == self.cube.face_of(sticker));
        let mut pixels = on_face.map(|facet| facet.pixel(middle_on_face(self.cube, sticker)));
        pixels.find(|&pixel| {
            self.sticker_at(pixel)
                .is_some_and(|(seen, _)| seen == sticker)
        })
    }
}

pub fn middle_on_face(cube: Size, sticker: usize) -> Vec2 {
    let (row, column) = cube.row_and_column(sticker);
    Vec2::new(column as f32, row as f32) + 0.5
}

impl Facet {
    pub fn pixel(&self, point: Vec2) -> Vec2 {
        let scaled = self.to_picture * point.extend(1.0);
        scaled.truncate() / scaled.z
    }

    /// The sticker at a point of the face, and where the point lies from that sticker's middle.
    #[inline]
    pub fn sticker_at(&self, point: Vec2) -> (usize, Vec2) {
        let place = point.clamp(self.from + 0.01, self.to - 0.01);
        let (column, row) = (place.x as u8, place.y as u8);
        let sticker = self.cube.sticker(self.face, row.into(), column.into());
        (sticker, point - Vec2::new(column.into(), row.into()) - 0.5)
    }

    /// How far across and down the face a step of one pixel can go, near its middle.
    pub fn footprint(&self) -> Vec2 {
        let middle = (self.from + self.to) / 2.0;
        let step = |by: Vec2| {
            let scaled = self.to_face * (self.pixel(middle) + by * 0.01).extend(1.0);
            (scaled.truncate() / scaled.z - middle) * 100.0
        };
        let (across, down) = (step(Vec2::X), step(Vec2::Y));
        Vec2::new(across.x.hypot(down.x), across.y.hypot(down.y))
    }
}
