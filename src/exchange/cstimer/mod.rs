//! csTimer's formats: its JSON export, its time lists, and the CSV that we write for it.

mod csv_out;
mod json_in;
mod json_out;
mod list_in;

pub use csv_out::write_csv;
pub use json_in::{CsTimerExport, solve};
pub use json_out::write_json;
pub use list_in::{begins_list, read_list};

/// A key of ours among a session's details, which csTimer passes over: `real` or `virtual`.
const KIND_KEY: &str = "cubetermKind";
