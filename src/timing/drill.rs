//! Practice on one case, which counts in no session.

use super::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The set that was being drilled, such as `pll`.
    pub set: String,
    /// The case's name, such as `PLL Aa`.
    pub case: String,
    pub kind: Kind,
    /// Seconds since 1970.
    pub date: i64,
    /// The whole time, with the recognition.
    pub ms: u32,
    /// The time before the first turn, where that can be seen.
    pub recognition_ms: Option<u32>,
    pub is_failed: bool,
}
