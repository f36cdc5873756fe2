//! From the cube's space to the picture: in perspective, or along the grid of half blocks.

use glam::{Mat3, Quat, Vec2, Vec3};

use crate::puzzle::Size;

/// In lengths of the cube's edge.
const EYE_DISTANCE: f32 = 4.6;
/// However the cube and its layers turn, they stay inside the sphere through its corners.
const RADIUS: f32 = 0.875;
/// How far the copies of the hidden faces reach.
const RADIUS_WITH_COPIES: f32 = 1.5;

/// How many edges wide the cube's room is on the grid. The tips of a turning face may be cut.
const GRID_SPAN: f32 = 1.66;
const GRID_SPAN_WITH_COPIES: f32 = 3.7;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub view: Quat,
    /// Where the eye is in the cube's space, in which a cubie is one unit wide.
    pub eye: Vec3,
    /// Pixels to a cubie that faces the viewer.
    pub scale: f32,
    /// How large the hidden faces' copies are beside the faces, if there are any.
    pub copy_scale: Option<f32>,
    /// To pixels rightwards and downwards, and units towards the viewer.
    linear: Mat3,
    centre: Vec2,
    /// How much larger a thing is for each unit that it is nearer.
    convergence: f32,
}

impl Lens {
    /// The cube in perspective, as large as always fits in `room` pixels.
    pub fn perspective(cube: Size, room: Vec2, view: Quat, has_copies: bool) -> Self {
        let side = cube.get() as f32;
        let radius = match has_copies {
            true => RADIUS_WITH_COPIES,
            false => RADIUS * EYE_DISTANCE / (EYE_DISTANCE.powi(2) - RADIUS.powi(2)).sqrt(),
        };
        let scale = room.min_element() / (2.0 * radius * side);
        Self {
            view,
            eye: view.inverse() * Vec3::Z * EYE_DISTANCE * side,
            scale,
            copy_scale: has_copies.then_some(0.62),
            linear: Mat3::from_diagonal(Vec3::new(scale, -scale, 1.0)) * Mat3::from_quat(view),
            centre: room / 2.0,
            convergence: (EYE_DISTANCE * side).recip(),
        }
    }

    /// The cube with every corner of a sticker in the middle of a pixel, so that all the stickers of
    /// a face have one shape. A pixel is `aspect` times as tall as it is wide.
    pub fn on_grid(cube: Size, room: Vec2, aspect: f32, view: Quat, has_copies: bool) -> Self {
        let side = cube.get() as f32;
        let span = if has_copies {
            GRID_SPAN_WITH_COPIES
        } else {
            GRID_SPAN
        };
        let scale = (room.x.min(room.y * aspect) / span / side).floor().max(1.0);
        let mut axes = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| view * axis);
        let mut stretches = [Vec2::new(scale, -scale / aspect); 3];
        if let Some((depth, share)) = square_up(&mut axes) {
            // Only a slope of one in one gives a straight line of pixels.
            let even = Vec2::new(1.0, -1.0) * scale / aspect.max(1.0).sqrt();
            stretches[depth] = stretches[depth].lerp(even, share);
        }
        let [x, y, z] = [0, 1, 2].map(|it| {
            (axes[it].truncate() * stretches[it])
                .round()
                .extend(axes[it].z)
        });
        let linear = Mat3::from_cols(x, y, z);
        let corner = (linear * Vec3::splat(side / 2.0)).truncate();
        Self {
            view,
            eye: linear.row(1).cross(linear.row(0)).normalize_or_zero() * 1e4,
            scale,
            copy_scale: has_copies.then_some(1.0),
            linear,
            centre: (room / 2.0 + corner + 0.01).floor() + 0.5 - corner,
            convergence: 0.0,
        }
    }

    /// The same without perspective.
    pub const fn parallel(self) -> Self {
        Self {
            convergence: 0.0,
            ..self
        }
    }

    pub fn pixel(&self, point: Vec3) -> Vec2 {
        let scaled = self.project(point, 1.0);
        scaled.truncate() / scaled.z
    }

    /// A point, with a `weight` of 1, or a direction, with 0, in homogeneous coordinates.
    pub fn project(&self, vector: Vec3, weight: f32) -> Vec3 {
        let seen = self.linear * vector;
        let divisor = weight - self.convergence * seen.z;
        (seen.truncate() + self.centre * divisor).extend(divisor)
    }
}

/// Shears the view, so that the front face is a square and the others recede diagonally. Gives the
/// receding axis and how fully that was done, which falls to nothing between one face and the next.
fn square_up(axes: &mut [Vec3; 3]) -> Option<(usize, f32)> {
    let depth = (0..3).max_by(|&a, &b| axes[a].z.abs().total_cmp(&axes[b].z.abs()))?;
    let mut others = [(depth + 1) % 3, (depth + 2) % 3];
    others.sort_by(|&a, &b| axes[a].x.abs().total_cmp(&axes[b].x.abs()));
    let [upright, level] = others;
    let lead = axes[depth].z.abs() - axes[upright].z.abs().max(axes[level].z.abs());
    let share = (lead / 0.1)
        .min(1.2 - axes[upright].x.abs() / 0.1)
        .clamp(0.0, 1.0);

    let receding = (axes[depth].truncate() / 0.25).clamp(-Vec2::ONE, Vec2::ONE) * 0.52;
    for (axis, square) in [
        (depth, receding),
        (level, Vec2::X * axes[level].x.signum()),
        (upright, Vec2::Y * axes[upright].y.signum()),
    ] {
        axes[axis] = axes[axis].lerp(square.extend(axes[axis].z), share);
    }
    Some((depth, share))
}
