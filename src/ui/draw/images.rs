//! Drawings in true pixels, each in place of the cells that show the same thing.

use glam::vec2;
use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::screen::{RectExt, Screen};
use crate::drawing::Drawing;
use crate::ui::picture::FlatImage;

/// A larger image would take too long to compress.
const MOST_PIXELS: f32 = 480_000.0;

/// An image, and what its room held when it was offered.
pub struct OfferedImage {
    image: FlatImage,
    room: Rect,
    cells: Vec<Cell>,
    captions: Vec<String>,
}

impl Screen<'_> {
    pub fn has_images(&self) -> bool {
        self.context.display.largest_image.is_some()
    }

    /// Has a drawing replace what is now in `room`, and gives the cells that it will cover. The
    /// captions share the row above it.
    pub fn offer_image(
        &mut self,
        room: Rect,
        drawing: Drawing,
        captions: Vec<String>,
    ) -> Option<Rect> {
        let (room, display) = (room.intersection(self.buffer.area), self.context.display);
        let (width, height) = display.cell_or_usual();
        let cell = vec2(width.into(), height.into());
        let mut below = room;
        below.take_top((!captions.is_empty()).into());
        let pixels = vec2(below.width.into(), below.height.into()) * cell;
        let largest = (f32::from(display.largest_image?) - cell).max(cell);
        let scale = drawing.placement(pixels.min(largest)).0;
        let scale = scale.min((MOST_PIXELS / drawing.size.element_product()).sqrt());
        let size = (drawing.size * scale / cell).ceil();
        let area = Some(below.middle(size.x as u16, size.y as u16)).filter(|it| !it.is_empty())?;
        let cells = room.positions().map(|it| self.buffer[it].clone()).collect();
        self.offers.push(OfferedImage {
            image: FlatImage { area, drawing },
            room,
            cells,
            captions,
        });
        Some(area)
    }

    /// The images that nothing was drawn over. The others leave their cells as they are, since
    /// terminals disagree on whether text or an image lies on top.
    pub fn take_images(&mut self) -> Vec<FlatImage> {
        let mut images = Vec::new();
        for offer in std::mem::take(&mut self.offers) {
            if offer
                .room
                .positions()
                .map(|it| &self.buffer[it])
                .eq(&offer.cells)
            {
                self.clear(offer.room);
                let area = offer.image.area;
                let mut above = Rect {
                    y: area.y.saturating_sub(1),
                    height: 1,
                    ..area
                };
                for caption in &offer.captions {
                    self.centre(
                        above.take_left(area.width / offer.captions.len() as u16),
                        caption.as_str().bold(),
                    );
                }
                images.push(offer.image);
            }
        }
        images
    }
}
