//! Times as a running clock shows them.

use crate::timing::{INSPECTION, Penalty, format_ms, inspection_penalty};

/// A time cut to a tenth of a second.
pub fn tenths(ms: u32) -> String {
    let mut text = format_ms(ms);
    text.pop();
    text
}

/// The seconds of inspection that are left, and then the penalty.
pub fn countdown(inspected: std::time::Duration) -> String {
    match inspection_penalty(inspected) {
        Penalty::None => (INSPECTION.as_secs() - inspected.as_secs()).to_string(),
        Penalty::PlusTwo => "+2".to_owned(),
        Penalty::Dnf => "DNF".to_owned(),
    }
}
