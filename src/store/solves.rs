//! Solves, to and from their rows.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::timing::{Penalty, SessionKey, Solve, SolveKey, Summary};

/// Solves are ordered by `place`, which is the date times this, so that many fit in one second.
const PLACES_A_SECOND: i64 = 1 << 16;
pub const SOLVE_COLUMNS: &str = "date, ms, penalty, comment, scramble, phases, log, extras";

/// The start of a comment is enough for a score and the sign of more. Without a comment, the index
/// has all the columns.
const SUMMARIES: &str = "
    SELECT key, date, ms, penalty, CASE WHEN comment != '' THEN substr(comment, 1, 12) END FROM solves
    WHERE session = (SELECT id FROM sessions WHERE key = ?) AND deleted = 0";

/// The solves of a session, in order.
pub fn rows(connection: &Connection, session: SessionKey) -> Result<Vec<Summary>> {
    connection
        .prepare_cached(&format!("{SUMMARIES} ORDER BY place"))?
        .query_map([session.0], read_summary)?
        .collect()
}

/// The last `count` solves of a session, in order.
pub fn newest_rows(
    connection: &Connection,
    session: SessionKey,
    count: i64,
) -> Result<Vec<Summary>> {
    let mut rows = connection
        .prepare_cached(&format!("{SUMMARIES} ORDER BY place DESC LIMIT ?"))?
        .query_map([session.0, count], read_summary)?
        .collect::<Result<Vec<_>>>()?;
    rows.reverse();
    Ok(rows)
}

fn read_summary(row: &Row) -> Result<Summary> {
    let comment = row.get_ref(4)?.as_str_or_null()?.unwrap_or_default();
    let (key, date) = (SolveKey(row.get(0)?), row.get(1)?);
    Ok(Summary::new(key, date, row.get(2)?, row.get(3)?, comment))
}

/// The solves of a session that have a move log, in order.
pub fn keys_with_logs(connection: &Connection, session: SessionKey) -> Result<Vec<SolveKey>> {
    connection
        .prepare(
            "SELECT key FROM solves
             WHERE session = (SELECT id FROM sessions WHERE key = ?) AND deleted = 0 AND log != ''
             ORDER BY place",
        )?
        .query_map([session.0], |row| row.get(0).map(SolveKey))?
        .collect()
}

pub fn solve(connection: &Connection, key: SolveKey) -> Result<Option<Solve>> {
    connection
        .prepare_cached(&format!("SELECT {SOLVE_COLUMNS} FROM solves WHERE key = ?"))?
        .query_one([key.0], read_solve)
        .optional()
}

/// Reads a row of [`SOLVE_COLUMNS`].
pub fn read_solve(row: &Row) -> Result<Solve> {
    Ok(Solve {
        date: row.get(0)?,
        ms: row.get(1)?,
        penalty: row.get(2)?,
        comment: row.get(3)?,
        scramble: row.get(4)?,
        phases: row.get::<_, Phases>(5)?.0,
        log: row.get(6)?,
        extras: row.get(7)?,
    })
}

/// The place of a solve that follows the one at `last`, even if the clock went back between them.
pub fn place_after(last: Option<i64>, date: i64) -> i64 {
    let by_date = date.saturating_mul(PLACES_A_SECOND);
    last.map_or(by_date, |last| by_date.max(last.saturating_add(1)))
}

/// Adds a solve to the session with the id `session`.
pub fn insert(
    connection: &Connection,
    key: SolveKey,
    session: i64,
    place: i64,
    solve: &Solve,
) -> Result<()> {
    let phases: Vec<String> = solve.phases.iter().map(u32::to_string).collect();
    connection
        .prepare_cached(
            "INSERT INTO solves
                 (key, session, place, date, ms, penalty, comment, scramble, phases, log, extras)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        )?
        .execute(params![
            key.0,
            session,
            place,
            solve.date,
            solve.ms,
            solve.penalty.code(),
            solve.comment,
            solve.scramble,
            phases.join(" "),
            solve.log,
            solve.extras,
        ])
        .map(drop)
}

struct Phases(Vec<u32>);

impl FromSql for Phases {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let ends: Result<_, _> = value.as_str()?.split_whitespace().map(str::parse).collect();
        ends.map(Self).map_err(FromSqlError::other)
    }
}

impl FromSql for Penalty {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let code = value.as_i64()?;
        Self::from_code(code).ok_or(FromSqlError::OutOfRange(code))
    }
}
