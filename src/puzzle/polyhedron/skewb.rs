//! The Skewb: a cube whose moves turn the half that lies towards one corner.

use std::sync::LazyLock;

use glam::{Vec2, Vec3, vec2, vec3};

use super::geometry::{Cut, FaceOutline, Geometry, LayerKind};
use super::profile::{Profile, Reading, upwards};
use crate::language::{message, tr};
use crate::puzzle::{Face, Hold, StickerColor};

/// The net is an isometric view on a grid of 8 by 12 of these.
const GRID: Vec2 = vec2(43.3, 25.0);

/// Each face is shrunk to leave a gap round it.
const FACE_SCALE: f32 = 0.93;

pub static PROFILE: Profile = Profile {
    geometry: LazyLock::new(geometry),
    view: (-45, 33),
    has_shortest_solutions: true,
    keys: &[],
    other_layers: None,
    moves_in_words: message("the moves are U L R B and x y z"),
    hold_in_words: |color| {
        tr!(
            "the {top}, {left} and {right} corner towards you, and {top} up",
            top = color(4),
            left = color(11),
            right = color(5)
        )
    },
    sides: &[
        (2, Some(message("choose any face as the front"))),
        (1, Some(message("turn the right side towards you"))),
        (5, Some(message("turn the right side towards you"))),
        (4, Some(message("turn the right side towards you"))),
        (
            0,
            Some(message("go back to the front, and tip the top towards you")),
        ),
        (
            3,
            Some(message(
                "go back to the front, and tip the bottom towards you",
            )),
        ),
    ],
    loose_half: None,
    reading: |geometry, face| Reading::in_order(geometry, face, upwards(geometry, face)),
    reading_in_words: message(
        "Type its two top corners, its centre, and then its two bottom corners",
    ),
    upright: &[],
};

fn geometry() -> Geometry {
    let (x, y, z) = (Vec3::X, Vec3::Y, Vec3::Z);
    let (falling, rising, down) = (vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(0.0, 2.0));
    #[rustfmt::skip]
    let faces = vec![
        face("U", Face::U, [y, x, z], [vec2(4.0, 2.0), falling, -rising]),
        face("R", Face::R, [x, -z, -y], [vec2(5.0, 5.0), rising, down]),
        face("F", Face::F, [z, x, -y], [vec2(3.0, 5.0), falling, down]),
        face("D", Face::D, [-y, x, -z], [vec2(3.0, 9.0), falling, down]),
        face("L", Face::L, [-x, z, -y], [vec2(1.0, 3.0), falling, down]),
        face("B", Face::B, [-z, -x, -y], [vec2(7.0, 3.0), rising, down]),
    ];
    // No half has the corner at up-right-front, which points at whoever holds the puzzle.
    let half = |name, corner| Cut::new(name, LayerKind::Plain, corner, 0.0, 3);
    let layers = vec![
        half("U", vec3(-1.0, 1.0, -1.0)),
        half("L", vec3(-1.0, -1.0, 1.0)),
        half("R", vec3(1.0, -1.0, -1.0)),
        half("B", vec3(-1.0, -1.0, -1.0)),
        Cut::rotation("x", x, 4),
        Cut::rotation("y", y, 4),
        Cut::rotation("z", z, 4),
    ];
    let mirror = (x - z).normalize();
    Geometry::new(faces, cut_face, layers, mirror, GRID * vec2(8.0, 12.0))
}

/// A face by its middle and the ways from there to its right and its bottom edge.
fn face(name: &'static str, face: Face, in_space: [Vec3; 3], in_net: [Vec2; 3]) -> FaceOutline {
    const CORNERS: [(f32, f32); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let corner_in_space = |(right, down)| in_space[0] + in_space[1] * right + in_space[2] * down;
    let corner_in_net = |(right, down): (f32, f32)| {
        GRID * (in_net[0] + (in_net[1] * right + in_net[2] * down) * FACE_SCALE)
    };
    FaceOutline {
        name,
        letter: face.letter(),
        color: StickerColor::Cube(Hold::COMPETITION.color(face)),
        in_space: CORNERS.map(corner_in_space).into(),
        in_net: CORNERS.map(corner_in_net).into(),
    }
}

/// The two top corners, the centre and the two bottom corners.
fn cut_face(_: usize, corners: &[Vec3]) -> Vec<Vec<Vec3>> {
    let middle_after = |at: usize| corners[at % 4].midpoint(corners[(at + 1) % 4]);
    let corner = |at: usize| vec![corners[at], middle_after(at), middle_after(at + 3)];
    let centre = (0..4).map(middle_after).collect();
    vec![corner(0), corner(1), centre, corner(3), corner(2)]
}
