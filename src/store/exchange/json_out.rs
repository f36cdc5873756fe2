//! Writes an export that csTimer reads.

use std::io::{self, Write};

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use crate::store::{Archive, StoredSession};
use crate::timing::{Solve, Table, Time};

pub fn write_json(
    archive: &Archive,
    sessions: &[&StoredSession],
    out: &mut impl Write,
) -> Result<()> {
    let mut details = Map::new();
    out.write_all(b"{")?;
    for (session, rank) in sessions.iter().zip(1..) {
        write!(out, "\"session{rank}\":[")?;
        archive.each_solve(session, 0, |number, solve| -> Result<()> {
            out.write_all(if number > 1 { b"," } else { b"" })?;
            Ok(write_value(&solve_value(solve)?, out)?)
        })?;
        out.write_all(b"],")?;
        details.insert(
            rank.to_string(),
            detail(
                session,
                rank,
                &archive.table(session, crate::timing::Precision::Milliseconds)?,
            )?,
        );
    }
    if sessions.is_empty() {
        // csTimer always has one session.
        out.write_all(b"\"session1\":[],")?;
        details.insert("1".to_owned(), json!({"name": 1, "opt": {}, "rank": 1}));
    }
    out.write_all(b"\"properties\":")?;
    let count = details.len();
    write_value(
        &json!({"sessionData": Value::Object(details).to_string(), "sessionN": count}),
        out,
    )?;
    Ok(out.write_all(b"}\n")?)
}

/// Writes JSON with every control character escaped, and not only those that JSON asks for.
pub fn write_value(value: &Value, out: &mut impl Write) -> io::Result<()> {
    let json = value.to_string();
    let mut written = 0;
    for (at, control) in json
        .char_indices()
        .filter(|(_, symbol)| symbol.is_control())
    {
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(control))?;
        written = at + control.len_utf8();
    }
    out.write_all(&json.as_bytes()[written..])
}

fn solve_value(solve: Solve) -> Result<Value> {
    let mut times = vec![solve.penalty.code(), solve.ms.into()];
    times.extend(solve.phases.iter().rev().map(|&end| i64::from(end)));
    let mut extras: Vec<Value> = match &solve.extras {
        Some(extras) => serde_json::from_str(extras).context("a stored solve is damaged")?,
        None if solve.log.is_empty() => Vec::new(),
        None => vec![json!([super::PLAIN_EVENT])],
    };
    if let Some(Value::Array(extension)) = extras.first_mut()
        && !solve.log.is_empty()
    {
        extension.insert(0, solve.log.into());
    }
    let fields = [
        times.into(),
        solve.scramble.into(),
        solve.comment.into(),
        solve.date.into(),
    ];
    Ok(fields
        .into_iter()
        .chain(extras)
        .collect::<Vec<Value>>()
        .into())
}

fn detail(stored: &StoredSession, rank: usize, table: &Table) -> Result<Value> {
    let mut options: Map<String, Value> = match &stored.options {
        Some(options) => serde_json::from_str(options).context("a stored session is damaged")?,
        None => Map::new(),
    };
    if let Some(event) = &stored.session.event {
        options.insert("scrType".to_owned(), event.as_str().into());
    }
    let mut detail = json!({"name": stored.session.name, "opt": options, "rank": rank});
    if let (Some(first), Some(last)) = (table.rows().first(), table.rows().last()) {
        let stats = table.stats();
        let mean = match stats.mean() {
            Some(Time::Micros(micros)) => json!(micros as f64 / 1000.0),
            _ => json!(-1),
        };
        detail["stat"] = json!([stats.solves(), stats.dnfs(), mean]);
        detail["date"] = json!([first.date, last.date]);
    }
    Ok(detail)
}
