//! Sessions and solves, to and from their rows.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::timing::{Edit, Kind, Penalty, Session, SessionKey, Solve, SolveKey, Summary, Table};

/// A solve's place in its session follows its date, with this much room in each second.
const PLACES_A_SECOND: i64 = 1 << 16;
pub const SOLVE_COLUMNS: &str = "date, ms, penalty, comment, scramble, phases, log, extras";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredSession {
    /// The small number by which users and solves refer to it.
    pub id: i64,
    pub session: Session,
    pub is_in_use: bool,
    /// csTimer's settings for it, as a JSON object.
    pub options: Option<String>,
    /// Its name in the file that it came from.
    pub imported_name: Option<String>,
}

/// Every session, oldest first.
pub fn sessions(connection: &Connection) -> Result<Vec<StoredSession>> {
    connection
        .prepare_cached(
            "SELECT id, key, name, kind, event, in_use, options, imported_name,
                 (SELECT count(*) FROM solves WHERE session = id AND deleted = 0)
             FROM sessions ORDER BY id",
        )?
        .query_map([], |row| {
            Ok(StoredSession {
                id: row.get(0)?,
                session: Session {
                    key: SessionKey(row.get(1)?),
                    name: row.get(2)?,
                    kind: row.get(3)?,
                    event: row.get(4)?,
                    solves: row.get::<_, u32>(8)? as usize,
                },
                is_in_use: row.get(5)?,
                options: row.get(6)?,
                imported_name: row.get(7)?,
            })
        })?
        .collect()
}

/// A session's solves with their statistics.
pub fn table(connection: &Connection, session: SessionKey) -> Result<Table> {
    connection
        .prepare_cached(
            "SELECT key, date, ms, penalty, comment != '' FROM solves
             WHERE session = (SELECT id FROM sessions WHERE key = ?) AND deleted = 0
             ORDER BY place",
        )?
        .query_map([session.0], |row| {
            Ok(Summary {
                key: SolveKey(row.get(0)?),
                date: row.get(1)?,
                ms: row.get(2)?,
                penalty: row.get(3)?,
                has_comment: row.get(4)?,
            })
        })?
        .collect::<Result<_>>()
        .map(Table::new)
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

/// Makes an edit. Making it again changes nothing, so a write of unknown fate can be retried.
pub fn apply(connection: &Connection, edit: &Edit) -> Result<()> {
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
        connection.prepare_cached(sql)?.execute(values).map(drop)
    };
    match edit {
        Edit::CreateSession(session) => run(
            "INSERT INTO sessions (key, name, kind, event) VALUES (?, ?, ?, ?)
             ON CONFLICT DO NOTHING",
            params![
                session.key.0,
                session.name,
                session.kind.name(),
                session.event
            ],
        ),
        Edit::RenameSession(key, name) => run(
            "UPDATE sessions SET name = ? WHERE key = ?",
            params![name, key.0],
        ),
        Edit::UseSession(key) => run(
            "UPDATE sessions SET in_use = (key = ?1)
             WHERE kind = (SELECT kind FROM sessions WHERE key = ?1)",
            params![key.0],
        ),
        Edit::AddSolve {
            session,
            key,
            solve,
        } => {
            let (id, last_place) = connection
                .prepare_cached(
                    "SELECT id, (SELECT max(place) FROM solves WHERE session = id AND deleted = 0)
                     FROM sessions WHERE key = ?",
                )?
                .query_one([session.0], |row| row.try_into())?;
            insert(connection, *key, id, place_after(last_place, solve), solve)
        }
        Edit::SetPenalty(key, penalty) => run(
            "UPDATE solves SET penalty = ? WHERE key = ?",
            params![penalty.code(), key.0],
        ),
        Edit::SetComment(key, comment) => run(
            "UPDATE solves SET comment = ? WHERE key = ?",
            params![comment, key.0],
        ),
        // The row stays, for undo and so that an import does not bring the solve back.
        Edit::Delete(key) => run(
            "UPDATE solves SET deleted = 1 WHERE key = ?",
            params![key.0],
        ),
        Edit::Restore { row, .. } => run(
            "UPDATE solves SET deleted = 0 WHERE key = ?",
            params![row.key.0],
        ),
    }
}

/// The place of a solve that follows the one at `last`, even if the clock went back between them.
pub fn place_after(last: Option<i64>, solve: &Solve) -> i64 {
    let by_date = solve.date.saturating_mul(PLACES_A_SECOND);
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

impl FromSql for Kind {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        let kind = Self::ALL.into_iter().find(|kind| kind.name() == name);
        kind.ok_or(FromSqlError::InvalidType)
    }
}
