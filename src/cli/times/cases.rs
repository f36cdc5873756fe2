//! `cubeterm times cases`: the solver's own sheet.

use std::io::Write;

use anyhow::Result;

use unicode_width::UnicodeWidthStr;

use crate::cli::warn;
use crate::language::{for_stdout, tr};
use crate::method::{CaseSummary, ReportBuilder, SessionReport, files};
use crate::store::{Snapshot, StoredSession};
use crate::text::{grouped, pad_left, pad_right};
use crate::timing::format_ms;
use crate::{config, notation};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// A line for each case, the weak ones first
    Text,
    /// An array with an object for each case
    Json,
}

/// Reviews every solve of `sessions` that has its moves.
pub fn report_on(snapshot: &Snapshot, sessions: &[&StoredSession]) -> Result<SessionReport> {
    let mut builder = ReportBuilder::default();
    for session in sessions {
        snapshot.each_solve(session, 0, |_, solve| {
            solve.add_to(&mut builder);
            anyhow::Ok(())
        })?;
    }
    let folder = config::settings_file().map(|it| files::folder_beside(&it));
    Ok(builder.finish(&files::load_quietly(folder.ok().as_deref())))
}

pub fn print(
    snapshot: &Snapshot,
    sessions: &[&StoredSession],
    format: Format,
    out: &mut impl Write,
) -> Result<()> {
    let cases = report_on(snapshot, sessions)?.cases;
    match format {
        Format::Json => writeln!(
            out,
            "{}",
            serde_json::Value::from_iter(cases.iter().map(json))
        )?,
        Format::Text if cases.is_empty() => warn(tr!(
            "no case was found: only 3x3x3 solves with their moves have cases, such as races in the app or the solves of a smart cube"
        )),
        Format::Text => for_stdout(|| write_table(&cases, out))?,
    }
    Ok(())
}

fn json(case: &CaseSummary) -> serde_json::Value {
    serde_json::json!({
        "name": case.name,
        "seen": case.seen,
        "median_ms": case.median_ms,
        "recognition_ms": case.recognition_ms,
        "turning_ms": case.turning_ms,
        "went_wrong": case.went_wrong,
        "lost_ms": case.lost_ms,
        "known": case.is_known,
        "algorithm": case.algorithm.as_deref().map(notation::write),
    })
}

fn write_table(cases: &[CaseSummary], out: &mut impl Write) -> Result<()> {
    let heads = [
        tr!("Case"),
        tr!("Seen"),
        tr!("Median"),
        tr!("Looking"),
        tr!("Turning"),
        tr!("Wrong"),
        tr!("Status"),
        tr!("Algorithm"),
    ];
    let cells = |case: &CaseSummary| {
        [
            case.name.to_owned(),
            grouped(case.seen),
            format_ms(case.median_ms),
            format_ms(case.recognition_ms),
            format_ms(case.turning_ms),
            grouped(case.went_wrong),
            case.status(),
            notation::write(case.algorithm.as_deref().unwrap_or_default()),
        ]
    };
    let rows = Vec::from_iter([heads].into_iter().chain(cases.iter().map(cells)));
    let width = |column: usize| rows.iter().map(|it| it[column].width()).max().unwrap_or(0);
    let widths: [usize; 8] = std::array::from_fn(width);
    for row in &rows {
        let padded = (0..row.len()).map(|column| match column {
            1..=5 => pad_left(&row[column], widths[column]),
            _ => pad_right(&row[column], widths[column]),
        });
        writeln!(out, "{}", Vec::from_iter(padded).join("  ").trim_end())?;
    }
    Ok(())
}
