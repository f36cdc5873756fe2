//! Square pixels, two to a cell.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color as Shade, Modifier};

/// Pixels are counted from the top left of the area. One that is `None` shows the background.
pub struct Canvas {
    area: Rect,
    pixels: Vec<Option<Shade>>,
}

impl Canvas {
    pub fn new(area: Rect) -> Self {
        let pixels = vec![None; area.area() as usize * 2];
        Self { area, pixels }
    }

    pub fn fill(&mut self, pixels: Rect, shade: Option<Shade>) {
        let width = self.area.width;
        let pixels =
            pixels.intersection(Rect::new(0, 0, width, self.area.height.saturating_mul(2)));
        for y in (pixels.top()..pixels.bottom()).filter(|_| pixels.width > 0) {
            let start = usize::from(y) * usize::from(width) + usize::from(pixels.x);
            self.pixels[start..][..pixels.width.into()].fill(shade);
        }
    }

    pub fn show(&self, buffer: &mut Buffer) {
        let width = usize::from(self.area.width);
        for (index, position) in self.area.positions().enumerate() {
            let upper = index + index / width * width;
            if let Some(cell) = buffer.cell_mut(position) {
                paint(cell, self.pixels[upper], self.pixels[upper + width]);
            }
        }
    }

    /// The cell nearest the middle of `pixels` that lies wholly inside them, if any does.
    pub fn middle_cell(&self, pixels: Rect) -> Option<Rect> {
        let row = (pixels.y + (pixels.height.checked_sub(1)?) / 2) / 2;
        let row = row.max(pixels.y.div_ceil(2));
        let column = pixels.x + pixels.width.checked_sub(1)? / 2;
        let cell = Rect::new(self.area.x + column, self.area.y + row, 1, 1);
        (row * 2 + 2 <= pixels.bottom()).then_some(cell)
    }

    /// The cells that `pixels` touch.
    pub fn cells(&self, pixels: Rect) -> Rect {
        let rows = pixels.bottom().div_ceil(2) - pixels.y / 2;
        Rect::new(
            self.area.x + pixels.x,
            self.area.y + pixels.y / 2,
            pixels.width,
            rows,
        )
    }
}

/// Gives a cell its two pixels.
///
/// Many fonts stop short of the top of the cell, so that `▀` and `█` leave a seam there. A
/// background has none, so the upper pixel is always the background.
pub fn paint(cell: &mut Cell, upper: Option<Shade>, lower: Option<Shade>) {
    let (symbol, fg, bg) = match (upper, lower) {
        (None, None) => return,
        // The colour of text cannot be named as a background.
        (Some(Shade::Reset), Some(Shade::Reset)) => ("█", Shade::Reset, Shade::Reset),
        (Some(Shade::Reset), lower) => ("▀", Shade::Reset, lower.unwrap_or_default()),
        (Some(upper), Some(lower)) if upper == lower => (" ", Shade::Reset, lower),
        (upper, Some(lower)) => ("▄", lower, upper.unwrap_or_default()),
        (Some(upper), None) => {
            cell.modifier = Modifier::REVERSED;
            ("▄", upper, Shade::Reset)
        }
    };
    cell.set_symbol(symbol).set_fg(fg).set_bg(bg);
}
