//! What stands round or over every tab.

pub mod confetti;
pub mod footer;
pub mod header;
pub mod help;
pub mod history;
mod introduction;
pub mod overlay;
pub mod status;
