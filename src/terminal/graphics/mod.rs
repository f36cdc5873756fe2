//! True pixels, by kitty's protocol or by sixel.

mod kitty;
mod probe;
mod sixel;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fmt::Write;

use ratatui::layout::Position;

use crate::config::Display;
use crate::ui::AnyImage;
pub use probe::{ImageProtocol, Probe};

/// A frame in motion with more pixels than this is drawn coarser, to keep up.
const MOST_MOVING_PIXELS: usize = 130_000;
const MOST_RESTING_PIXELS: usize = 2_000_000;

/// An image, with what is needed to send it.
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedImage {
    pub image: AnyImage,
    pub protocol: ImageProtocol,
    pub display: Display,
}

/// Draws and encodes the images of one run.
#[derive(Default)]
pub struct Encoder {
    /// Two of kitty's ids take turns at each cell where an image has begun. The last used is first.
    places: HashMap<Position, [usize; 2]>,
}

impl ImageProtocol {
    /// What takes an image away. After sixel's, the whole screen has to be drawn again.
    pub const fn eraser(self) -> &'static str {
        match self {
            Self::Kitty => kitty::DELETE_ALL,
            Self::Sixel => "\x1b[2J",
        }
    }
}

impl Encoder {
    /// The id for the next image at a cell, and that of the last.
    fn ids_at(&mut self, cell: Position) -> [usize; 2] {
        let first = 2 * self.places.len() + 1;
        let ids = self.places.entry(cell).or_insert([first, first + 1]);
        ids.reverse();
        *ids
    }

    /// The bytes that put the image in place of the last, and leave the cursor where it was.
    pub fn encode(
        &mut self,
        PlacedImage {
            image,
            protocol,
            display,
        }: &PlacedImage,
    ) -> String {
        let (area, cell) = (image.area(), display.cell_or_usual());
        let width = usize::from(area.width) * usize::from(cell.0);
        let height = usize::from(area.height) * usize::from(cell.1);
        let most = if image.is_moving() {
            MOST_MOVING_PIXELS
        } else {
            MOST_RESTING_PIXELS
        };
        let zoom = ((width * height) as f32 / most as f32).sqrt().max(1.0);

        let mut out = String::from("\x1b[?2026h\x1b7");
        if *protocol == ImageProtocol::Sixel && display.background.is_none() {
            // The last image would show through this one.
            for row in area.top()..area.bottom() {
                let _ = write!(out, "\x1b[{};{}H\x1b[{}X", row + 1, area.x + 1, area.width);
            }
        }
        let _ = write!(out, "\x1b[{};{}H", area.y + 1, area.x + 1);
        match protocol {
            ImageProtocol::Kitty => {
                let [width, height] = [width, height].map(|it| (it as f32 / zoom).ceil() as usize);
                let ids = self.ids_at(area.as_position());
                kitty::write(
                    &mut out,
                    &image.draw(width, height, true),
                    area.as_size(),
                    ids,
                );
            }
            ImageProtocol::Sixel => {
                // Sixel cannot scale, and a last band that is not whole may spill into the next row.
                let (zoom, height) = (zoom.round() as usize, height - height % 6);
                let bitmap = image.draw(width / zoom, height / zoom, false);
                sixel::write(&mut out, &bitmap, zoom, display.background);
            }
        }
        out + "\x1b8\x1b[?2026l"
    }
}
