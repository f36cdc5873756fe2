//! How much a file may hold. Every limit is far above real files, and together they keep an import
//! within 1 GB of memory.

use anyhow::{Result, ensure};

use crate::language::tr;
use crate::text::grouped;
use crate::timing::Solve;

const MB: usize = 1_000_000;

const MAX_SOLVES: usize = 5_000_000;
const MAX_SESSIONS: usize = 100_000;
const MAX_NAME_BYTES: usize = 1000;
const MAX_PHASES: usize = 1000;
/// For the text of a solve, and for a row of a CSV.
pub const MAX_SOLVE_BYTES: usize = 4 * MB;
/// Early csTimer wraps a whole session in one string, which is read before its first solve.
pub const MAX_BYTES_WITHOUT_SOLVE: usize = 64 * MB;
/// For one solve in JSON, and for the details of all sessions. A value takes up to 300 bytes.
pub const MAX_JSON_VALUES: usize = 500_000;

/// Checks a solve, which is the file's `number`th.
pub fn check_solve(solve: &Solve, number: usize) -> Result<()> {
    let extras = solve.extras.as_deref().unwrap_or_default();
    let texts = [&*solve.scramble, &solve.comment, &solve.log, extras];
    ensure!(
        texts.iter().map(|text| text.len()).sum::<usize>() <= MAX_SOLVE_BYTES,
        tr!(
            "the solve is over the limit of {limit} MB",
            limit = MAX_SOLVE_BYTES / MB
        )
    );
    ensure!(
        solve.phases.len() < MAX_PHASES,
        tr!(
            "the solve is over the limit of {limit} phases",
            limit = grouped(MAX_PHASES)
        )
    );
    ensure!(
        number <= MAX_SOLVES,
        tr!(
            "the file is over the limit of {limit} solves",
            limit = grouped(MAX_SOLVES)
        )
    );
    Ok(())
}

pub fn check_session_count(count: usize) -> Result<()> {
    ensure!(
        count <= MAX_SESSIONS,
        tr!(
            "the file is over the limit of {limit} sessions",
            limit = grouped(MAX_SESSIONS)
        )
    );
    Ok(())
}

/// Checks what a row says to name its session.
pub fn check_name(bytes: usize) -> Result<()> {
    ensure!(
        bytes <= MAX_NAME_BYTES,
        tr!(
            "the session's name is over the limit of {limit} bytes",
            limit = grouped(MAX_NAME_BYTES)
        )
    );
    Ok(())
}

pub fn check_row(bytes: usize, line: usize) -> Result<()> {
    ensure!(
        bytes <= MAX_SOLVE_BYTES,
        tr!(
            "line {line}: the row is over the limit of {limit} MB",
            line,
            limit = MAX_SOLVE_BYTES / MB
        )
    );
    Ok(())
}

pub fn check_bytes_without_solve(bytes: usize) -> Result<()> {
    ensure!(
        bytes <= MAX_BYTES_WITHOUT_SOLVE,
        tr!(
            "over {limit} MB of the file hold no solve",
            limit = MAX_BYTES_WITHOUT_SOLVE / MB
        )
    );
    Ok(())
}
