//! The memo of a 3x3x3 blindfold solve, and the slips that would explain a DNF.

mod execution;
mod memo;
mod pieces;
mod scheme;
mod slips;
#[cfg(test)]
mod tests;

pub use execution::Execution;
pub use memo::{Memo, Trace};
pub use pieces::{Arrangement, LetterTarget, Pieces};
pub use scheme::{Buffers, Letters, ParitySwap, Scheme};
pub use slips::{Slip, Verdict};
