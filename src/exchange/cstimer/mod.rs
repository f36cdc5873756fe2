//! csTimer's two formats, its JSON export and its CSV. CubeTime writes variants of both.

mod csv_in;
mod csv_out;
mod json_in;
mod json_out;

pub use csv_in::Header;
pub use csv_out::write_csv;
pub use json_in::{Export, solve};
pub use json_out::write_json;

/// A key of ours among a session's details, which csTimer passes over: `real` or `virtual`.
const KIND_KEY: &str = "cubetermKind";
