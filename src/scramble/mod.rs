//! Fair scrambles for every event of the World Cube Association.

mod event;

pub use event::Event;
