//! What the terminal has said of its screen.

use super::Rgb;

/// How the 3D cube is to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Graphics {
    /// In true pixels if the terminal says that it has them
    #[default]
    Auto,
    /// In true pixels, by kitty's protocol
    Kitty,
    /// In true pixels, by sixel
    Sixel,
    /// In half blocks
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Display {
    /// A cell's width and height in pixels.
    pub cell: Option<(u16, u16)>,
    pub background: Option<Rgb>,
    /// The most pixels across that an image may have, unless there are to be no images.
    pub largest_image: Option<u16>,
}

impl Display {
    /// A cell's size, which is a guess where it is not known.
    pub fn cell_or_usual(&self) -> (u16, u16) {
        self.cell.unwrap_or((10, 20))
    }

    /// How much taller than wide half a cell is.
    pub fn aspect(&self) -> f32 {
        let (width, height) = self.cell_or_usual();
        (f32::from(height) / 2.0 / f32::from(width)).clamp(0.5, 2.0)
    }
}
