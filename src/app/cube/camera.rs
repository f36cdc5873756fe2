//! From where the 3D cube is seen.

use std::time::{Duration, Instant};

use glam::{Mat3, Quat, Vec3};

use crate::app::context::Pace;
use crate::app::game::ease;
use crate::puzzle::Face;
use crate::puzzle::geometry::{above, normal, right_of};

/// Angles in degrees, about the cube as it is with `facing` in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    pub facing: Face,
    pub yaw: i16,
    pub pitch: i16,
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    viewpoint: Viewpoint,
    /// Where the picture was, and the time over which it swings from there.
    swing: Option<(Quat, Instant, Duration)>,
}

/// The direction in which a face points, in the cube's space.
pub fn direction(face: Face) -> Vec3 {
    Vec3::from_array(normal(face).map(f32::from))
}

impl Viewpoint {
    pub const HOME: Self = Self {
        facing: Face::F,
        yaw: -37,
        pitch: 33,
    };

    /// Looking almost straight at a face, which lies as it does in the net.
    pub const fn towards(facing: Face) -> Self {
        Self {
            facing,
            yaw: -17,
            pitch: 19,
        }
    }

    /// The rotation from the cube's space to the viewer's.
    pub fn rotation(self) -> Quat {
        let [x, y, z] = [right_of(self.facing), above(self.facing), self.facing].map(direction);
        Quat::from_rotation_x(f32::from(self.pitch).to_radians())
            * Quat::from_rotation_y(f32::from(self.yaw).to_radians())
            * Quat::from_mat3(&Mat3::from_cols(x, y, z).transpose())
    }

    pub fn orbited(self, rightwards: i16, downwards: i16) -> Self {
        Self {
            yaw: (self.yaw + rightwards % 360) % 360,
            pitch: self.pitch.saturating_add(downwards).clamp(-89, 89),
            ..self
        }
    }
}

impl Camera {
    pub const HOME: Self = Self {
        viewpoint: Viewpoint::HOME,
        swing: None,
    };

    pub const fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    pub(super) fn swing_to(&mut self, viewpoint: Viewpoint, pace: Pace) {
        self.swing(viewpoint, pace.now, pace.turn * 3);
    }

    pub(super) fn orbit(&mut self, rightwards: i16, downwards: i16, pace: Pace) {
        let viewpoint = self.viewpoint.orbited(rightwards, downwards);
        self.swing(viewpoint, pace.now, pace.turn / 2);
    }

    fn swing(&mut self, viewpoint: Viewpoint, now: Instant, time: Duration) {
        if viewpoint != self.viewpoint {
            self.swing = (!time.is_zero()).then(|| (self.rotation(now), now, time));
            self.viewpoint = viewpoint;
        }
    }

    pub fn advance(&mut self, now: Instant) {
        self.swing
            .take_if(|&mut (_, start, time)| now >= start + time);
    }

    pub const fn is_moving(&self) -> bool {
        self.swing.is_some()
    }

    pub fn rotation(&self, now: Instant) -> Quat {
        let target = self.viewpoint.rotation();
        self.swing.map_or(target, |(from, start, time)| {
            let share = now
                .saturating_duration_since(start)
                .div_duration_f32(time)
                .min(1.0);
            // A drag starts a swing each frame, so it must set off at full speed.
            from.slerp(target, 2.0 * ease(0.5 + share / 2.0) - 1.0)
        })
    }
}
