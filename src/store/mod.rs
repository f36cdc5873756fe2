//! The database of solves and the saved game.

pub mod bench {}
