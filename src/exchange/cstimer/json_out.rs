//! Writes an export that csTimer reads.

use std::io::Write;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use super::KIND_KEY;
use crate::exchange::values::write_value;
use crate::language::tr;
use crate::puzzle::Size;
use crate::store::{Snapshot, StoredSession};
use crate::timing::{Kind, Precision, Solve, Table, Time, puzzle_code};

pub fn write_json(
    snapshot: &Snapshot,
    sessions: &[&StoredSession],
    out: &mut impl Write,
) -> Result<()> {
    let mut details = Map::new();
    out.write_all(b"{")?;
    for (session, rank) in sessions.iter().zip(1..) {
        write!(out, "\"session{rank}\":[")?;
        let mut is_logged = session.session.solves > 0;
        snapshot.each_solve(session, 0, |number, solve| -> Result<()> {
            is_logged &= !solve.log.is_empty();
            out.write_all(if number > 1 { b"," } else { b"" })?;
            Ok(write_value(&solve_value(solve)?, out)?)
        })?;
        out.write_all(b"],")?;
        let mut detail = detail(
            session,
            rank,
            &snapshot.table(session, Precision::Milliseconds)?,
        )?;
        // An import would otherwise go by the logs.
        if is_logged != (session.session.kind == Kind::Virtual) {
            detail[KIND_KEY] = session.session.kind.name().into();
        }
        details.insert(rank.to_string(), detail);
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

fn solve_value(solve: Solve) -> Result<Value> {
    let mut times = vec![solve.penalty.code(), solve.ms.into()];
    times.extend(solve.phases.iter().rev().map(|&end| i64::from(end)));
    let mut extras: Vec<Value> = match &solve.extras {
        Some(extras) => {
            serde_json::from_str(extras).with_context(|| tr!("a stored solve is damaged"))?
        }
        None if solve.log.is_empty() => Vec::new(),
        None => vec![json!([puzzle_code(Size::THREE.into())])],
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
        Some(options) => {
            serde_json::from_str(options).with_context(|| tr!("a stored session is damaged"))?
        }
        None => Map::new(),
    };
    // Without it, csTimer would give the session the event of whichever is open.
    options.insert("scrType".to_owned(), stored.session.code().into());
    // csTimer shows a name as HTML.
    let name = html_escape::encode_text(&stored.session.name);
    let mut detail = json!({"name": name, "opt": options, "rank": rank});
    if let (Some(first), Some(last)) = (table.rows().first(), table.rows().last()) {
        let stats = table.stats();
        let mean = match table.best_and_mean_time()[1] {
            Some(Time::Micros(micros)) => json!(micros as f64 / 1000.0),
            _ => json!(-1),
        };
        detail["stat"] = json!([stats.solves(), stats.dnfs(), mean]);
        detail["date"] = json!([first.date, last.date]);
    }
    Ok(detail)
}
