//! The nets of the Pyraminx, the Skewb, the Megaminx, the Square-1 and the Clock.

mod cells;
mod drawing;
mod gestures;
mod headings;

use glam::{Vec2, vec2};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::cube::solid::middle_of_cell;
use super::draw::screen::{RectExt, Screen};
use super::draw::theme::Theme;
use super::picture::Mark;
use super::targets::Target;
use crate::config::{Depth, Palette};
use crate::drawing::convex;
use crate::language::tr;
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, NetSticker, StickerColor};
pub use cells::{CellNet, NetKind};
pub use gestures::Gestures;

pub struct PuzzlePicture {
    pub puzzle: AnyPuzzle,
    /// `None` is a sticker not yet painted.
    pub colors: Vec<Option<StickerColor>>,
    pub marks: Vec<Mark>,
    /// The move to make next, which gets arrows.
    pub hint: Option<AnyMove>,
    /// The face whose name stands out.
    pub named_face: Option<usize>,
}

impl PuzzlePicture {
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        let colors = Vec::from_iter(puzzle.colors(Hold::COMPETITION).into_iter().map(Some));
        Self {
            puzzle: puzzle.clone(),
            marks: vec![Mark::None; colors.len()],
            colors,
            hint: None,
            named_face: None,
        }
    }

    pub fn mark(&mut self, stickers: &[usize], mark: Mark) {
        for &at in stickers {
            self.marks[at] = self.marks[at].max(mark);
        }
    }
}

/// Draws the largest net that fits, and lets the mouse turn it.
pub fn draw(screen: &mut Screen, area: Rect, picture: &PuzzlePicture) {
    let area = area.intersection(screen.buffer.area);
    let fitting = |kind| CellNet::fitting(kind, &picture.puzzle, area.as_size(), &screen.theme);
    let Some(net) = fitting(NetKind::Shapes).or_else(|| fitting(NetKind::Tiles)) else {
        screen.centre(
            area.middle(area.width, 1),
            tr!("The net needs a larger window"),
        );
        return;
    };
    let cells = draw_cells(screen, area, &net, picture);
    let places = match offer_image(screen, area, picture) {
        Some(image) => add_image_targets(screen, image, picture),
        None => {
            let corner = vec2(cells.x.into(), 2.0 * f32::from(cells.y));
            let places = net
                .places(picture.colors.len())
                .iter()
                .map(|it| it + corner)
                .collect();
            screen.targets.add_solid(move |cell| {
                let in_net = || {
                    net.sticker_at(Position::new(
                        cell.x.checked_sub(cells.x)?,
                        cell.y.checked_sub(cells.y)?,
                    ))
                };
                in_net().map_or(Target::Cover, Target::PuzzleSticker)
            });
            places
        }
    };
    screen.targets.gestures = Some(Gestures {
        puzzle: picture.puzzle.id(),
        places,
    });
}

/// Draws a net in the middle of a room that it fits, and gives its cells.
pub fn draw_cells(screen: &mut Screen, room: Rect, net: &CellNet, picture: &PuzzlePicture) -> Rect {
    let cells = room.middle(net.size.width, net.size.height);
    net.paint(screen.buffer, cells, picture, &screen.theme);
    cells
}

/// Has the whole net in true pixels replace the cells of `room`, where there are images.
pub fn offer_image(screen: &mut Screen, room: Rect, picture: &PuzzlePicture) -> Option<Rect> {
    if !screen.has_images() {
        return None;
    }
    let drawing = picture.drawing(&screen.theme.palette, screen.theme.letters);
    let captions = match picture.puzzle {
        AnyPuzzle::Square1(_) | AnyPuzzle::Clock(_) => {
            cells::names_of_halves(&picture.puzzle).into()
        }
        _ => Vec::new(),
    };
    screen.offer_image(room, drawing, captions)
}

/// Gives the middle of each sticker on the screen.
fn add_image_targets(screen: &mut Screen, area: Rect, picture: &PuzzlePicture) -> Vec<Vec2> {
    let net = drawing::net_of(&picture.puzzle);
    let stretch = vec2(1.0, screen.context.display.aspect());
    let pixels = vec2(area.width.into(), 2.0 * f32::from(area.height));
    let scale = (pixels * stretch / (net.size + 2.0 * drawing::MARGIN)).min_element() / stretch;
    let corner = vec2(area.x.into(), 2.0 * f32::from(area.y)) + (pixels - net.size * scale) / 2.0;
    let places = net.places(picture.colors.len());
    screen.targets.add_solid(move |cell| {
        let point = (middle_of_cell(Rect::ZERO, cell) - corner) / scale;
        let is_hit = |it: &&NetSticker| convex::depth(&it.polygon, point) >= 0.0;
        net.stickers
            .iter()
            .rfind(is_hit)
            .map_or(Target::Cover, |it| Target::PuzzleSticker(it.index))
    });
    places.iter().map(|it| it * scale + corner).collect()
}

/// The net in letters, as a command prints it.
pub fn printed_net(puzzle: &AnyPuzzle, palette: Palette, depth: Depth) -> Buffer {
    let theme = Theme::lettered(palette, depth);
    let Some(net) = CellNet::fitting(NetKind::Tiles, puzzle, Size::new(80, 24), &theme) else {
        return Buffer::default();
    };
    let mut buffer = Buffer::empty(net.size.into());
    net.paint(
        &mut buffer,
        net.size.into(),
        &PuzzlePicture::of(puzzle),
        &theme,
    );
    buffer
}
