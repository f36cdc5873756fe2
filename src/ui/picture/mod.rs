//! A cube as it is to be shown, and its image in pixels. Nothing here knows of cells or the screen.

pub mod decals;
mod glyphs;
mod image;
pub mod lens;
mod marks;
pub mod scene;

pub use image::{Bitmap, Image};
pub use marks::{Heading, Mark, Picture, UNPAINTED, arrow_symbol};
