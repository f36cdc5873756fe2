//! Settings, and where they and the data live.

mod folders;

pub use folders::data_file;
