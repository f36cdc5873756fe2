//! What every screen draws with.

pub mod ascii;
pub mod canvas;
pub mod clock;
pub mod panel;
pub mod screen;
pub mod theme;
pub mod words;
