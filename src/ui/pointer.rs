//! From what the mouse does on the last frame to actions.

use glam::Vec2;
use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::flat;
use super::marks::{self, Heading};
use super::solid::{self, Scene};
use crate::app::keys::Context;
use crate::app::{Action, App, Overlay, Step, key_move};
use crate::puzzle::{Amount, FlatMove, Layer, Move, geometry};

/// How many pixels the mouse must go before a drag has a direction.
const LEAST_DRAG: f32 = 2.0;
const DEGREES_A_PIXEL: f32 = 4.0;

/// What a frame has where. Later things lie over earlier ones.
#[derive(Default)]
pub struct Targets {
    areas: Vec<(Rect, Target)>,
    solid: Option<(Rect, Scene)>,
    /// How far the help can be scrolled in this window.
    pub last_scroll: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Button(Action),
    /// A sticker, with the ways that lead right and down its face on the screen.
    Sticker(usize, [Vec2; 2]),
    FlatCell(usize),
    Background,
    Cover,
}

/// What the mouse has hold of, and where it took it.
#[derive(Default)]
pub struct Pointer(Option<(Target, Position)>);

impl Targets {
    pub(super) fn add_button(&mut self, area: Rect, action: Action) {
        self.areas.push((area, Target::Button(action)));
    }

    /// The gaps of the net belong to the stickers beside them.
    pub(super) fn add_net_sticker(&mut self, area: Rect, sticker: usize) {
        let target = Target::Sticker(sticker, [Vec2::X, Vec2::Y]);
        self.areas.insert(
            0,
            (
                Rect {
                    width: area.width + 1,
                    ..area
                },
                target,
            ),
        );
        self.areas.push((area, target));
    }

    pub(super) fn add_flat_cell(&mut self, area: Rect, cell: usize) {
        self.areas.push((area, Target::FlatCell(cell)));
    }

    pub(super) fn add_cover(&mut self, area: Rect) {
        self.areas.push((area, Target::Cover));
    }

    pub(super) fn add_solid(&mut self, area: Rect, scene: Scene) {
        self.solid = Some((area, scene));
    }

    fn at(&self, position: Position) -> Target {
        let on_solid = || {
            let (area, scene) = self.solid.as_ref()?;
            let Some((sticker, facet)) = scene.sticker_at(solid::middle_of_cell(*area, position))
            else {
                return Some(Target::Background);
            };
            let middle = solid::middle_on_face(sticker);
            let ways =
                [Vec2::X, Vec2::Y].map(|way| facet.pixel(middle + way * 0.1) - facet.pixel(middle));
            Some(Target::Sticker(sticker, ways))
        };
        let found = self.areas.iter().rfind(|(area, _)| area.contains(position));
        found
            .map(|&(_, target)| target)
            .or_else(on_solid)
            .unwrap_or(Target::Cover)
    }
}

impl Pointer {
    pub fn action(&mut self, event: MouseEvent, targets: &Targets, app: &App) -> Option<Action> {
        let position = Position::new(event.column, event.row);
        let is_painting = app.context() == Context::Paint;
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let target = targets.at(position);
                self.0 = Some((target, position));
                match target {
                    Target::Button(action) => Some(action),
                    Target::Sticker(sticker, _) if is_painting => Some(Action::Dab(sticker)),
                    _ => None,
                }
            }
            MouseEventKind::Drag(MouseButton::Left) => match (self.0?.0, targets.at(position)) {
                (Target::Sticker(..), Target::Sticker(sticker, _)) if is_painting => {
                    Some(Action::Dab(sticker))
                }
                (Target::Sticker(..), _) if is_painting => None,
                _ => self.drag_to(position),
            },
            MouseEventKind::Up(MouseButton::Left) => {
                let action = self.drag_to(position).filter(|_| !is_painting);
                self.0 = None;
                action
            }
            MouseEventKind::ScrollUp => {
                wheel(app, [Action::Back, Action::Cursor(Step::Up), Action::Undo])
            }
            MouseEventKind::ScrollDown => wheel(
                app,
                [Action::Forward, Action::Cursor(Step::Down), Action::Redo],
            ),
            _ => None,
        }
    }

    fn drag_to(&mut self, position: Position) -> Option<Action> {
        let (target, start) = self.0?;
        let drag =
            solid::middle_of_cell(Rect::ZERO, position) - solid::middle_of_cell(Rect::ZERO, start);
        let mv = match target {
            Target::Background if drag != Vec2::ZERO => {
                self.0 = Some((target, position));
                let degrees = drag * DEGREES_A_PIXEL;
                return Some(Action::Orbit(degrees.x as i16, degrees.y as i16));
            }
            _ if drag.length() < LEAST_DRAG => None,
            // On a tilted face, a shorter drag can fall between its two directions.
            Target::Sticker(_, ways)
                if ways != [Vec2::X, Vec2::Y] && drag.length() < 1.5 * LEAST_DRAG =>
            {
                None
            }
            Target::Sticker(sticker, ways) => cube_move(sticker, nearest_heading(drag, ways)),
            Target::FlatCell(cell) => flat_move(cell, nearest_heading(drag, [Vec2::X, Vec2::Y])),
            Target::Button(_) | Target::Background | Target::Cover => None,
        }?;
        // One drag is one move.
        self.0 = None;
        Some(Action::Turn(mv))
    }
}

fn wheel(app: &App, [in_history, in_list, in_painter]: [Action; 3]) -> Option<Action> {
    match app.context() {
        _ if matches!(app.overlay, Some(Overlay::Line(_) | Overlay::ConfirmClear)) => None,
        Context::Play => Some(in_history),
        Context::Timer | Context::Panel => Some(in_list),
        Context::Paint => Some(in_painter),
    }
}

fn nearest_heading(drag: Vec2, ways: [Vec2; 2]) -> Heading {
    let [right, down] = ways.map(|way| way.normalize_or_zero().dot(drag));
    match right.abs() > down.abs() {
        true => (right.signum() as i8, 0),
        false => (0, down.signum() as i8),
    }
}

/// The quarter turn of one layer that carries a sticker off its face in that direction.
fn cube_move(sticker: usize, heading: Heading) -> Option<Move> {
    Move::all().find(|&mv| {
        matches!(mv.layer(), Layer::Face(_) | Layer::Slice(_))
            && mv.amount() != Amount::Half
            && mv.layer().follows().axis() != geometry::face_of(sticker).axis()
            && marks::heading(mv, sticker) == Some(heading)
    })
}

fn flat_move(cell: usize, heading: Heading) -> Option<Move> {
    let pushes = |mv: &FlatMove| mv.line().cells().contains(&cell) && flat::heading(*mv) == heading;
    FlatMove::all().find(pushes).map(key_move)
}
