use glam::{Quat, Vec2};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color as Shade;

use super::{Scene, middle_on_face};
use crate::app::cube::Viewpoint;
use crate::app::tests::{Player, cube_after};
use crate::app::{Action, Input};
use crate::config::{Palette, Rgb, View};
use crate::puzzle::geometry::{self, STICKERS};
use crate::puzzle::{Amount, Color, Cube, Face, Layer, Move, Puzzle, Size};
use crate::ui::tests::{drag, render};

/// In a window of 100x45, the 3D cube alone has this area.
const AREA: Rect = Rect::new(10, 1, 80, 40);
const SIZE: Vec2 = Vec2::splat(80.0);

/// Between them, these views show every face.
const ORBITS: [(i16, i16); 4] = [(0, 0), (180, -66), (75, 10), (-100, -70)];

fn orbited((rightwards, downwards): (i16, i16)) -> (Player, Scene) {
    let mut player = Player::with(|it| it.view = View::Solid);
    player
        .send(Input::Action(Action::Orbit(rightwards, downwards)))
        .settle();
    let scene = Scene::new(
        Size::THREE,
        SIZE,
        player.cube().camera().rotation(player.now()),
        None,
    );
    (player, scene)
}

fn cell_at(pixel: Vec2) -> (u16, u16) {
    (AREA.x + pixel.x as u16, AREA.y + (pixel.y / 2.0) as u16)
}

/// The palette's colour that a cell shows, however it is shaded.
fn color_in(buffer: &Buffer, pixel: Vec2) -> Color {
    let Shade::Rgb(red, green, blue) = buffer[cell_at(pixel)].bg else {
        panic!("nothing is drawn at {pixel}");
    };
    let hue = |rgb: Rgb| glam::Vec3::from_array(rgb.0.map(f32::from)).normalize();
    let likeness = |color| {
        hue(Palette::default().rgb(color, crate::config::Depth::True))
            .dot(hue(Rgb([red, green, blue])))
    };
    Color::OF_CUBE
        .into_iter()
        .max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)))
        .unwrap()
}

#[test]
fn at_rest_each_visible_sticker_has_the_colour_of_the_net() {
    let mut seen = [false; STICKERS];
    for orbit in ORBITS {
        let (mut player, scene) = orbited(orbit);
        let (buffer, _) = render(player.press("n m y").settle(), 100, 45);
        for (at, seen) in seen.iter_mut().enumerate() {
            if let Some(pixel) = scene.middle_of(at) {
                *seen = true;
                let expected = player.cube().hold().color(player.position().stickers()[at]);
                assert_eq!(
                    color_in(&buffer, pixel),
                    expected,
                    "sticker {at} from {orbit:?}"
                );
            }
        }
    }
    assert_eq!(seen, [true; STICKERS]);
}

#[test]
fn from_home_the_faces_lie_as_on_a_real_cube() {
    let scene = Scene::new(Size::THREE, SIZE, Viewpoint::HOME.rotation(), None);
    let [up, right, front] = [4, 13, 22].map(|at| scene.middle_of(at).unwrap());
    assert!(up.y < front.y && front.x < right.x);
    // The three stickers of the nearest corner are the three nearest the middle.
    let mut stickers: Vec<_> = (0..STICKERS)
        .filter_map(|at| Some((scene.middle_of(at)?.distance(SIZE / 2.0) as u32, at)))
        .collect();
    stickers.sort_unstable();
    assert_eq!(stickers.len(), 27);
    assert!(
        [8, 9, 20]
            .iter()
            .all(|at| stickers[..3].iter().any(|it| it.1 == *at))
    );
}

#[test]
fn the_end_of_each_animation_is_the_position_after_the_move() {
    let before = cube_after("R U2 F' L D B2 M y");
    for (mv, (rightwards, downwards)) in Move::all().flat_map(|mv| ORBITS.map(|orbit| (mv, orbit)))
    {
        let view = Viewpoint::HOME.orbited(rightwards, downwards).rotation();
        let (ended, at_rest) = (
            Scene::new(Size::THREE, SIZE, view, Some((mv.into(), 1.0))),
            Scene::new(Size::THREE, SIZE, view, None),
        );
        for (at, pixel) in (0..STICKERS).filter_map(|at| Some((at, at_rest.middle_of(at)?))) {
            let shown = before.stickers()[ended.sticker_at(pixel).unwrap().0];
            assert_eq!(
                shown,
                before.after([mv]).stickers()[at],
                "{mv} at sticker {at}"
            );
        }
    }
}

#[test]
fn the_cube_is_never_clipped() {
    let frame = Vec2::new(35.0, 38.0);
    for (mv, step) in Move::all().flat_map(|mv| (0..40).map(move |step| (mv, step as f32))) {
        let view = Quat::from_rotation_x(step * 0.7) * Quat::from_rotation_y(step * 0.31);
        for facet in Scene::new(Size::THREE, frame, view, Some((mv.into(), step / 39.0))).facets {
            for corner in [
                facet.from,
                facet.to,
                facet.from.with_x(facet.to.x),
                facet.from.with_y(facet.to.y),
            ] {
                let pixel = facet.pixel(corner);
                assert!(
                    pixel.cmpge(Vec2::ZERO).all() && pixel.cmple(frame).all(),
                    "{mv} reaches {pixel}"
                );
            }
        }
    }
}

#[test]
fn each_drag_on_each_face_carries_the_sticker_that_way() {
    for (face, sticker) in Face::ALL
        .into_iter()
        .flat_map(|face| (0..9).map(move |at| (face, face as usize * 9 + at)))
    {
        let (right, above) = (geometry::right_of(face), geometry::above(face));
        let ways = [
            (Vec2::X, right),
            (-Vec2::X, right.opposite()),
            (-Vec2::Y, above),
            (Vec2::Y, above.opposite()),
        ];
        let views = ORBITS
            .into_iter()
            .filter(|&orbit| orbited(orbit).1.middle_of(sticker).is_some());
        let orbit = views.min().unwrap();
        let (mut player, scene) = orbited(orbit);
        let (_, targets) = render(&player, 100, 45);
        let facet = *scene
            .sticker_at(scene.middle_of(sticker).unwrap())
            .unwrap()
            .1;
        for (way, neighbour) in ways {
            let [from, to] = [Vec2::ZERO, way * 0.8]
                .map(|by| cell_at(facet.pixel(middle_on_face(Size::THREE, sticker) + by)));
            drag(&mut player, &targets, from, to);
            let mv = player.game().last_move().unwrap().as_move().unwrap();
            assert!(
                matches!(mv.layer(), Layer::Face(_) | Layer::Slice(_))
                    && mv.amount() != Amount::Half
            );
            assert_eq!(
                geometry::face_of(mv.destination(sticker)),
                neighbour,
                "sticker {sticker} along {way}"
            );
            assert_eq!(player.press("backspace").position(), Cube::SOLVED);
        }
    }
}

#[test]
fn dragging_the_background_orbits_and_one_key_comes_home() {
    let (mut player, _) = orbited((0, 0));
    let (_, targets) = render(&player, 100, 45);
    drag(&mut player, &targets, (2, 5), (7, 6));
    assert_eq!(
        player.cube().camera().viewpoint(),
        Viewpoint::HOME.orbited(20, 8)
    );
    assert_eq!(
        (
            player.press("o").cube().camera().viewpoint(),
            player.made().as_str()
        ),
        (Viewpoint::HOME, "")
    );
}
