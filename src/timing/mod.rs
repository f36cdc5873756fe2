//! Solve times, their rules and their statistics. Nothing here reads a clock or a file.

mod charts;
mod edit;
mod log;
mod logbook;
mod solve;
mod splits;
mod stats;
mod table;
mod time;

pub use edit::{Edit, Reply, Request, Ticket};
pub use log::{TimedMove, count_turns, read_log, turns_per_second, write_log};
pub use logbook::Logbook;
pub use solve::{Kind, Session, SessionKey, Solve, SolveKey, Summary};
pub use splits::{Splits, splits};
pub use stats::{Measure, Stats};
pub use table::Table;
pub use time::{INSPECTION, MAX_MS, Penalty, Time, format_ms, inspection_penalty, whole_ms};
