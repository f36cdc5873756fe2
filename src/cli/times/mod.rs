//! `cubeterm times`.

mod cases;
mod change;
mod choice;
mod coach;
mod report;

use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::tz::TimeZone;
use tempfile::SpooledTempFile;

use super::{usage_error, warn};
use crate::config::{self, Settings};
use crate::exchange;
use crate::language::{for_stdout, tr};
use crate::store::{Merged, Snapshot, Staging};
use crate::stream::TextStream;
use crate::text::grouped;
use crate::timing::{Kind, Precision};
use choice::SessionChoice;

/// A longer report waits in a temporary file.
const MAX_REPORT_IN_MEMORY: usize = 16 << 20;

/// List, add, import and export your recorded solves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm times import cstimer_20260131.txt
  cubeterm times stats
  cubeterm times list --session 3x3x3 --last 12
  cubeterm times export > backup.txt")]
pub struct Args {
    #[command(subcommand)]
    action: TimesCommand,
    #[command(flatten)]
    choice: SessionChoice,
}

#[derive(clap::Subcommand)]
enum TimesCommand {
    /// Print the solves, one a line, oldest first
    #[command(after_help = "Example:\n  cubeterm times list --session 3x3x3 --last 12")]
    List {
        /// Only the newest COUNT solves of each session
        #[arg(long, value_name = "COUNT")]
        last: Option<usize>,
        #[command(flatten)]
        precision: PrecisionArg,
    },
    /// Print each session's mean, bests and averages
    #[command(after_help = "Example:\n  cubeterm times stats --session 3x3x3 --format json")]
    Stats {
        /// How to print them
        #[arg(long, value_enum, default_value = "text")]
        format: StatsFormat,
        #[command(flatten)]
        precision: PrecisionArg,
    },
    /// Print the cases that you met, with your own algorithms and times
    #[command(after_help = "\
Only solves of the 3x3x3 whose moves were recorded have cases.

Example:
  cubeterm times cases --session \"Smart cube\" --format json")]
    Cases {
        /// How to print them
        #[arg(long, value_enum, default_value = "text")]
        format: cases::Format,
    },
    /// Print what costs you the most time, and each step's trend
    #[command(after_help = "Example:\n  cubeterm times report --session \"Smart cube\"")]
    Report {
        /// How to print it
        #[arg(long, value_enum, default_value = "text")]
        format: coach::Format,
    },
    /// Record a solve that was timed elsewhere
    #[command(after_help = "\
The solve goes into --session, which is made if need be, or else into the session that the app
used last for that event.

Examples:
  cubeterm times add 1234
  cubeterm times add 31.07+ --session OH --event 333oh
  cubeterm times add 28 --event 333fm
  cubeterm times add \"9/10 54:12\" --event 333mbf")]
    Add(change::AddArgs),
    /// Change a session's kind, event or name
    #[command(after_help = "Example:\n  cubeterm times set --session \"Smart cube\" --kind real")]
    Set(change::SetArgs),
    /// Add the solves of another timer's file that are not here yet
    #[command(after_help = "\
It reads the files of csTimer, Twisty Timer, Cubic Timer, CubeDesk, CubeTime, Cubeast, Nano Timer and
Block Keeper, and any CSV with the columns Time and Date. One that names no session goes into
--session, which is made if need be. From any other, --session takes only the sessions of that name.

Examples:
  cubeterm times import cstimer_20260131.txt
  cubeterm times import csTimerExport.csv --session One-handed")]
    Import {
        /// The file, or - for standard input
        file: PathBuf,
        /// What new sessions were solved on [default: virtual if every solve has its moves]
        #[arg(long)]
        kind: Option<Kind>,
    },
    /// Write the solves for csTimer or a spreadsheet
    #[command(after_help = "\
Examples:
  cubeterm times export > backup.txt
  cubeterm times export --format csv --session 3x3x3 > solves.csv")]
    Export {
        /// The kind of file
        #[arg(long, value_enum, default_value = "cstimer")]
        format: ExportFormat,
    },
}

#[derive(clap::Args)]
struct PrecisionArg {
    /// Show and average whole milliseconds, where each time is otherwise cut to hundredths
    #[arg(long)]
    milliseconds: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StatsFormat {
    /// A table for each session
    Text,
    /// An array with an object for each session
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ExportFormat {
    /// csTimer's export, with everything that is kept of a solve
    Cstimer,
    /// csTimer's CSV, with semicolons and local dates
    Csv,
}

pub fn run(args: Args) -> Result<()> {
    // The parser misses this when one stands before the action and the other after it.
    if args.choice.session.is_some() && args.choice.session_id.is_some() {
        return Err(usage_error(tr!(
            "give --session or --session-id, but not both"
        )));
    }
    let (path, choice) = (config::data_file()?, args.choice);
    let mut out = BufWriter::new(io::stdout().lock());
    match args.action {
        TimesCommand::Add(args) => change::add(&args, &choice, &path, &mut out)?,
        TimesCommand::Set(args) => change::set(&args, &choice, &path)?,
        TimesCommand::Import { file, kind } => {
            let merged = import(&file, kind, &choice, &path)?;
            writeln!(out, "{}", for_stdout(|| import_summary(merged)))?;
        }
        TimesCommand::List { last, precision } => {
            print_report(&path, &mut out, |snapshot, out| {
                let (sessions, precision) = (choice.among(snapshot.sessions())?, precision.get());
                for_stdout(|| report::list(snapshot, &sessions, last, precision, out))
            })?
        }
        TimesCommand::Stats { format, precision } => {
            print_report(&path, &mut out, |snapshot, out| {
                let write = match format {
                    StatsFormat::Text => report::stats_text,
                    StatsFormat::Json => report::stats_json,
                };
                let (sessions, precision) = (choice.among(snapshot.sessions())?, precision.get());
                for_stdout(|| write(snapshot, &sessions, precision, out))
            })?
        }
        TimesCommand::Cases { format } => print_report(&path, &mut out, |snapshot, out| {
            cases::print(snapshot, &choice.among(snapshot.sessions())?, format, out)
        })?,
        TimesCommand::Report { format } => print_report(&path, &mut out, |snapshot, out| {
            coach::print(snapshot, &choice.among(snapshot.sessions())?, format, out)
        })?,
        TimesCommand::Export { format } => print_report(&path, &mut out, |snapshot, out| {
            export(format, &choice, snapshot, out)
        })?,
    }
    Ok(out.flush()?)
}

/// Makes the whole report, and closes the data file before printing it. Printing can wait for a
/// pager for hours, and being interrupted with the file open would leave its `-wal` file behind.
fn print_report(
    path: &Path,
    out: &mut impl Write,
    write: impl FnOnce(&Snapshot, &mut BufWriter<SpooledTempFile>) -> Result<()>,
) -> Result<()> {
    let mut report = BufWriter::new(SpooledTempFile::new(MAX_REPORT_IN_MEMORY));
    let outcome = write(&Snapshot::open(path)?, &mut report);
    // What could be read of a damaged file is still printed.
    report
        .rewind()
        .with_context(|| tr!("cannot write the report to a temporary file"))?;
    io::copy(report.get_mut(), out)?;
    outcome
}

impl PrecisionArg {
    /// A mistake elsewhere in the settings must not keep anyone from their times.
    fn get(&self) -> Precision {
        let is_set = || {
            let settings = config::settings_file()
                .ok()
                .map(|path| Settings::load(&path));
            let settings = settings.transpose().inspect_err(|error| {
                warn(tr!(
                    "the settings are not used: {error}",
                    error = format!("{error:#}")
                ));
            });
            settings.ok().flatten().is_some_and(|it| it.milliseconds)
        };
        Precision::new(self.milliseconds || is_set())
    }
}

fn export(
    format: ExportFormat,
    choice: &SessionChoice,
    snapshot: &Snapshot,
    out: &mut impl Write,
) -> Result<()> {
    let sessions = choice.among(snapshot.sessions())?;
    match format {
        ExportFormat::Cstimer => exchange::write_json(snapshot, &sessions, out),
        ExportFormat::Csv => {
            if sessions.len() > 1 {
                warn(tr!(
                    "csTimer would read this file's Session columns as phases, and change every \
                     time. For csTimer, export one session with --session, or leave out --format csv."
                ));
            }
            exchange::write_csv(snapshot, &sessions, &TimeZone::system(), out)
        }
    }
}

fn import(file: &Path, kind: Option<Kind>, choice: &SessionChoice, path: &Path) -> Result<Merged> {
    let stored = Snapshot::open(path)?.sessions().to_vec();
    let mut staging = Staging::new()?;
    let (contents, warnings) = TextStream::open(Some(file).filter(|file| file.as_os_str() != "-"))
        .map_err(anyhow::Error::from)
        .and_then(|text| exchange::read(text, &TimeZone::system(), &mut staging))
        .with_context(|| tr!("cannot import {file}", file = file.display()))?;
    let mut incoming = choice.place(contents, &stored)?;
    for session in &mut incoming {
        session.kind = kind.or(session.kind);
    }
    let merged = staging.merge(path, &incoming)?;
    warnings.into_iter().for_each(warn);
    Ok(merged)
}

fn import_summary(merged: Merged) -> String {
    let solves = tr!("{n} solve" | "{n} solves" % merged.added);
    let sessions = tr!("{n} session" | "{n} sessions" % merged.new_sessions);
    let known = grouped(merged.known);
    match (merged.new_sessions, merged.known) {
        (0, 0) => tr!("Added {solves}.", solves),
        (_, 0) => tr!("Added {solves} and {sessions}.", solves, sessions),
        (0, _) => tr!(
            "Added {solves}; skipped {known} already known.",
            solves,
            known
        ),
        (_, _) => tr!(
            "Added {solves} and {sessions}; skipped {known} already known.",
            solves,
            sessions,
            known
        ),
    }
}
