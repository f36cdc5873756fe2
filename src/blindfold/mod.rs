//! The memo of a 3x3x3 blindfold solve, and the slips that would explain a DNF.

mod memo;
mod pieces;
mod scheme;
mod slips;
#[cfg(test)]
mod tests;

pub use memo::{Memo, Trace};
pub use scheme::{Buffers, Letters, Scheme};
pub use slips::{Slip, Verdict};
