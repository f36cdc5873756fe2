//! Shares the room between the net and the 3D cube.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;

use super::marks::Picture;
use super::net::Net;
use super::solid;
use crate::config::View;
use crate::puzzle;
use crate::ui::draw::screen::{Screen, Slices};

/// With fewer pixels across, the stickers of the 3D cube run together.
const SMALLEST_SOLID: u16 = 22;

pub fn draw(screen: &mut Screen, area: Rect, picture: &Picture) {
    let view = if screen.context.can_draw_solid() {
        screen.context.settings.view
    } else {
        View::Net
    };
    if view == View::Solid && diameter(area) >= SMALLEST_SOLID {
        return solid::draw(screen, area, picture);
    }
    let arrangements = [
        side_by_side(screen, picture.size, area),
        stacked(screen, picture.size, area),
    ];
    let best = arrangements
        .into_iter()
        .flatten()
        .max_by_key(|&(.., solid)| diameter(solid));
    match best {
        Some((net, net_area, solid)) if view == View::Both && diameter(solid) >= SMALLEST_SOLID => {
            net.draw(screen, net_area, picture);
            solid::draw(screen, solid, picture);
        }
        _ => match Net::fitting(picture.size, area.as_size(), &screen.theme) {
            Some(net) => net.draw(screen, area, picture),
            None => {
                _ = screen.centre(
                    area.middle(area.width, 1),
                    "A window of 61x16 shows the cube too".dim(),
                )
            }
        },
    }
}

fn diameter(area: Rect) -> u16 {
    area.width.min(area.height.saturating_mul(2))
}

fn side_by_side(screen: &Screen, cube: puzzle::Size, mut area: Rect) -> Option<(Net, Rect, Rect)> {
    let share = (u32::from(area.width) * 57 / 100) as u16;
    let net = Net::fitting(cube, Size::new(share, area.height), &screen.theme)?;
    // The cube never fills its square, so the net gets a like margin of its own.
    area.take_left(area.width.saturating_sub(80) / 24);
    let rest = Rect {
        width: area.width - net.size().width,
        ..area
    };
    let side = diameter(rest);
    let margin = (rest.width - side) / 3;
    area = area.inset(margin);
    Some((net, area.take_left(net.size().width), area.take_right(side)))
}

fn stacked(screen: &Screen, cube: puzzle::Size, mut area: Rect) -> Option<(Net, Rect, Rect)> {
    let net = Net::fitting(cube, Size::new(area.width, area.height / 2), &screen.theme)?;
    Some((net, area.take_bottom(net.size().height + 2), area))
}
