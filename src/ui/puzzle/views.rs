//! Shares the room between a puzzle's net and its 3D view.

use std::f32::consts::PI;

use glam::Quat;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Stylize;

use super::cells::{CellNet, NetKind};
use super::{Purpose, PuzzlePicture, net, solid};
use crate::config::View;
use crate::language::tr;
use crate::puzzle::PuzzleId;
use crate::ui::draw::images::pixels_of;
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::views::share;

/// With fewer half blocks across, the 3D view is shown only if it is asked for, or no net fits.
const LEAST_SOLID: u16 = 26;

pub fn draw(screen: &mut Screen, area: Rect, picture: &PuzzlePicture) {
    let view = match (picture.puzzle.id(), picture.purpose) {
        // A Square-1 has no shape until all of its pieces have been entered.
        (PuzzleId::Clock, _) | (PuzzleId::Square1, Purpose::Entry) => View::Net,
        _ => screen.context.view(),
    };
    let has_room = screen.has_images() || pixels_of(area).min_element() >= LEAST_SOLID.into();
    let fits = |kind| CellNet::fitting(kind, picture, area.as_size(), &screen.theme).is_some();
    let can_stand_in = picture.puzzle.id().shape().is_some() && screen.context.can_draw_solid();
    let is_solid_only =
        can_stand_in && !has_room && !fits(NetKind::Tiles) && !fits(NetKind::Shapes);
    let rooms = match view {
        _ if view == View::Solid || is_solid_only => {
            return solid::draw(screen, area, picture, picture.view);
        }
        View::Both if screen.has_images() => share(screen, area, picture.drawing_size()),
        View::Both if has_room => beside_in_cells(screen, area, picture),
        _ => None,
    };
    if let Some([net_room, solid_room]) = rooms {
        net::draw(screen, net_room, picture);
        return solid::draw(screen, solid_room, picture, picture.view);
    }
    // Tiles would not look like the puzzle, and two sides in 3D show as much.
    let is_in_blocks =
        screen.context.can_draw_solid() && !screen.has_images() && !screen.theme.letters;
    let has_two_rooms = has_room && area.width >= 2 * LEAST_SOLID;
    match is_in_blocks
        && (has_many_faces(picture) || picture.needs_solid && view == View::Both)
        && has_two_rooms
        && (view == View::Both || !fits(NetKind::Shapes))
    {
        true => draw_front_and_back(screen, area, picture),
        false => net::draw(screen, area, picture),
    }
}

fn has_many_faces(picture: &PuzzlePicture) -> bool {
    let shape = picture.puzzle.id().shape();
    shape.is_some_and(|shape| shape.geometry().faces.len() > 8)
}

/// The net takes what it needs of the width, if it has its true shapes and leaves enough.
fn beside_in_cells(screen: &Screen, area: Rect, picture: &PuzzlePicture) -> Option<[Rect; 2]> {
    let square = (f32::from(area.height) * 2.0 * screen.context.display.aspect()) as u16;
    let fitting = |solid: u16| {
        let room = Size::new(area.width.checked_sub(solid + 1)?, area.height);
        CellNet::fitting(NetKind::Shapes, picture, room, &screen.theme)
    };
    let wanted = square.min(area.width * 2 / 5).max(LEAST_SOLID);
    let net = fitting(wanted).or_else(|| fitting((wanted * 3 / 4).max(LEAST_SOLID)))?;
    if net.is_gapless && has_many_faces(picture) {
        return None;
    }
    let spare = (area.width - net.size.width).saturating_sub(square);
    let mut rest = area.inset(spare / 3);
    let left = rest.take_left(net.size.width);
    rest.take_left(1);
    Some([left, rest])
}

fn draw_front_and_back(screen: &mut Screen, area: Rect, picture: &PuzzlePicture) {
    let area = area.middle(area.height * 5, area.height);
    let [front, back] = Layout::horizontal([Fill(1), Fill(1)]).areas(area);
    solid::draw(screen, front, picture, picture.view);
    solid::draw(
        screen,
        back,
        picture,
        Quat::from_rotation_y(PI) * picture.view,
    );
    let last_row = Rect {
        y: back.bottom() - 1,
        ..back.first_row()
    };
    screen.put_right(last_row, tr!("face" => "back").dim());
}
