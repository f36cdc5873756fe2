//! `cubeterm times report`: what costs a solver the most time.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};

use super::cases::report_on;
use crate::cli::warn;
use crate::language::{for_stdout, tr};
use crate::method::{Finding, Practice, SessionReport, StepSummary};
use crate::store::{Snapshot, StoredSession};
use crate::text::{pad_left, pad_right};
use crate::timing::format_ms;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// The findings in words, and a line for each step
    Text,
    /// An object with the findings and the steps
    Json,
}

pub fn print(
    snapshot: &Snapshot,
    sessions: &[&StoredSession],
    format: Format,
    out: &mut impl Write,
) -> Result<()> {
    let report = report_on(snapshot, sessions)?;
    match format {
        Format::Json => writeln!(out, "{}", for_stdout(|| json(&report)))?,
        Format::Text if report.solves == 0 => warn(tr!(
            "there is nothing to report: it takes 3x3x3 solves with their moves, such as races in the app or the solves of a smart cube"
        )),
        Format::Text => for_stdout(|| write_text(&report, out))?,
    }
    Ok(())
}

fn json(report: &SessionReport) -> Value {
    let finding = |finding: &Finding| {
        json!({
            "kind": finding.kind.to_string(),
            "step": finding.step,
            "cost_ms": finding.cost_ms,
            "text": finding.text(),
            "cases": match &finding.practice {
                Practice::Cases(names) => &names[..],
                Practice::Set(_) | Practice::Step(_) => &[],
            },
        })
    };
    let step = |step: &StepSummary| {
        json!({
            "name": step.name,
            "mean_ms": step.mean_ms,
            "look_ms": step.look_ms,
            "turns": (step.turns * 10.0).round() / 10.0,
            "trend_ms": step.trend_ms,
        })
    };
    json!({
        "method": report.method.map(|method| method.to_string()),
        "solves": report.solves,
        "left_out": report.left_out,
        "findings": Value::from_iter(report.findings.iter().map(finding)),
        "basis": report.basis(),
        "steps": Value::from_iter(report.steps.iter().map(step)),
    })
}

fn write_text(report: &SessionReport, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{}\n", report.title())?;
    for (number, finding) in (1..).zip(&report.findings) {
        writeln!(out, "{number}. {} {}", finding.cost(), finding.text())?;
    }
    writeln!(out, "{}\n", report.basis())?;
    let mut write_row = |name: String, figures: [String; 5], trend: String| {
        let figures = String::from_iter(figures.map(|figure| pad_left(&figure, 8)));
        writeln!(
            out,
            "{}",
            format!("{}{figures}  {trend}", pad_right(&name, 8)).trim_end()
        )
    };
    let heads = [
        tr!("Mean"),
        tr!("Look"),
        tr!("Turns"),
        tr!("Share"),
        tr!("Change"),
    ];
    write_row(tr!("Step"), heads, tr!("Trend"))?;
    for step in &report.steps {
        let figures = [
            format_ms(step.mean_ms),
            format_ms(step.look_ms),
            format!("{:.1}", step.turns),
            format!("{:.0}%", step.share * 100.0),
            step.change(),
        ];
        let trend = Vec::from_iter(step.trend_ms.iter().map(|&ms| format_ms(ms)));
        write_row(step.label(), figures, trend.join(" "))?;
    }
    Ok(())
}
