//! `cubeterm times`.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jiff::tz::TimeZone;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::usage_error;
use crate::config::data_file;
use crate::store::exchange::{self, Contents, Incoming};
use crate::store::{Archive, StoredSession};
use crate::text::{self, counted, printable};
use crate::timing::{Measure, Precision, Stats, Time};

/// List, import and export your recorded solves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm times import cstimer_20260131.txt
  cubeterm times stats
  cubeterm times list --session 3x3x3 --last 12
  cubeterm times export > backup.txt")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    choice: Choice,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print the solves, one a line, oldest first
    #[command(after_help = "Example:\n  cubeterm times list --session 3x3x3 --last 12")]
    List {
        /// Only the newest COUNT solves of each session
        #[arg(long, value_name = "COUNT")]
        last: Option<usize>,
    },
    /// Print each session's mean, bests and averages
    #[command(after_help = "Example:\n  cubeterm times stats --session 3x3x3 --format json")]
    Stats {
        /// How to print them
        #[arg(long, value_enum, default_value = "text")]
        format: StatsFormat,
    },
    /// Add the solves of a csTimer export or CSV that are not here yet
    #[command(after_help = "\
A CSV goes into --session, which is made if need be. From an export, --session takes only the
sessions of that name.

Examples:
  cubeterm times import cstimer_20260131.txt
  cubeterm times import csTimerExport.csv --session One-handed")]
    Import {
        /// The file, or - for standard input
        file: PathBuf,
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
struct Choice {
    /// The session of this name [default: every session]
    #[arg(long, global = true, value_name = "NAME")]
    session: Option<String>,
    /// The session with this id, which `times stats` shows
    #[arg(long, global = true, value_name = "ID")]
    session_id: Option<i64>,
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
        return Err(usage_error("give --session or --session-id, but not both"));
    }
    let path = data_file()?;
    let archive = Archive::open(&path)?;
    let sessions = || args.choice.among(archive.sessions());
    let mut out = BufWriter::new(io::stdout().lock());
    match args.action {
        Action::List { last } => list(&archive, &sessions()?, last, &mut out)?,
        Action::Stats {
            format: StatsFormat::Text,
        } => stats_text(&archive, &sessions()?, &mut out)?,
        Action::Stats {
            format: StatsFormat::Json,
        } => stats_json(&archive, &sessions()?, &mut out)?,
        Action::Export {
            format: ExportFormat::Cstimer,
        } => {
            exchange::write_json(&archive, &sessions()?, &mut out)?;
        }
        Action::Export {
            format: ExportFormat::Csv,
        } => {
            exchange::write_csv(&archive, &sessions()?, &TimeZone::system(), &mut out)?;
        }
        Action::Import { file } => {
            let contents =
                read(&file).with_context(|| format!("cannot import {}", file.display()))?;
            let incoming = args.choice.place(contents, archive.sessions())?;
            drop(archive);
            report_import(exchange::merge(&path, &incoming)?, &mut out)?;
        }
    }
    Ok(out.flush()?)
}

impl Choice {
    fn among<'a>(&self, all: &'a [StoredSession]) -> Result<Vec<&'a StoredSession>> {
        match (self.find(all)?, &self.session) {
            (Some(session), _) => Ok(vec![session]),
            (None, None) => Ok(all.iter().collect()),
            (None, Some(name)) => Err(unknown(name, all.iter().map(|it| &*it.session.name))),
        }
    }

    /// The session that was asked for, unless none was or no session has that name.
    fn find<'a>(&self, all: &'a [StoredSession]) -> Result<Option<&'a StoredSession>> {
        if let Some(id) = self.session_id {
            let found = all.iter().find(|session| session.id == id);
            return found.map(Some).with_context(|| {
                format!("no session has the id {id}: `cubeterm times stats` shows the ids")
            });
        }
        let Some(name) = &self.session else {
            return Ok(None);
        };
        let named: Vec<_> = all.iter().filter(|it| it.session.name == *name).collect();
        if named.len() > 1 {
            let option = |it: &&StoredSession| {
                let solves = counted(it.session.solves, "solve");
                format!("\n  --session-id {}  ({}, {solves})", it.id, sort_of(it))
            };
            let options: String = named.iter().map(option).collect();
            bail!(
                "{} sessions are called \"{name}\": choose one by its id{options}",
                named.len()
            );
        }
        Ok(named.first().copied())
    }

    /// The sessions of a file that are to be imported, each with where it goes.
    fn place(&self, contents: Contents, stored: &[StoredSession]) -> Result<Vec<Incoming>> {
        match (contents, &self.session, self.session_id) {
            (Contents::Solves(_), None, None) => Err(usage_error(
                "a CSV does not name its session: say where it goes with --session NAME",
            )),
            (Contents::Solves(solves), name, _) => Ok(vec![Incoming {
                name: name.clone().unwrap_or_default(),
                setup: None,
                target: self.find(stored)?.map(|session| session.id),
                solves,
            }]),
            (Contents::Sessions(_), _, Some(_)) => Err(usage_error(
                "this file has sessions of its own, so --session-id does not apply",
            )),
            (Contents::Sessions(sessions), None, None) => Ok(sessions),
            (Contents::Sessions(mut sessions), Some(name), None) => {
                if sessions.iter().all(|it| it.name != *name) {
                    let error = unknown(name, sessions.iter().map(|it| &*it.name));
                    return Err(error.context("the file has sessions of its own"));
                }
                sessions.retain(|it| it.name == *name);
                Ok(sessions)
            }
        }
    }
}

fn unknown<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> anyhow::Error {
    let hint =
        text::nearest(name, names).map(|it| format!("; the nearest is \"{}\"", printable(it)));
    anyhow::anyhow!(
        "no session is called \"{name}\"{}",
        hint.unwrap_or_default()
    )
}

fn read(path: &Path) -> Result<Contents> {
    let zone = TimeZone::system();
    if path.as_os_str() == "-" {
        return exchange::read(io::stdin().lock(), None, &zone);
    }
    let file = File::open(path)?;
    exchange::read(&file, Some(file.metadata()?.len()), &zone)
}

fn report_import(merged: exchange::Merged, out: &mut impl Write) -> io::Result<()> {
    write!(out, "Added {}", counted(merged.added, "solve"))?;
    if merged.new_sessions > 0 {
        write!(out, " and {}", counted(merged.new_sessions, "session"))?;
    }
    if merged.known > 0 {
        write!(
            out,
            "; skipped {} already known",
            text::grouped(merged.known)
        )?;
    }
    writeln!(out, ".")
}

fn list(
    archive: &Archive,
    sessions: &[&StoredSession],
    last: Option<usize>,
    out: &mut impl Write,
) -> Result<()> {
    if sessions.iter().all(|it| it.session.solves == 0) {
        return say_none();
    }
    let zone = TimeZone::system();
    let names = sessions
        .iter()
        .map(|it| printable(&it.session.name).width());
    let width = names.fold("Session".len(), usize::max).min(40);
    let mut write = |[name, number, time, date, rest]: [&str; 5]| {
        let gap = width.saturating_sub(name.width());
        let line = format!(
            "{name}{:gap$}  {number:>6}  {time:>13}  {date:19}  {rest}",
            ""
        );
        writeln!(out, "{}", line.trim_end())
    };
    if io::stdout().is_terminal() {
        write(["Session", "No.", "Time", "Date", "Scramble"])?;
    }
    for stored in sessions {
        let name = printable(&stored.session.name);
        let skip = last.map_or(0, |last| stored.session.solves.saturating_sub(last));
        archive.each_solve(stored, skip, |number, solve| -> Result<()> {
            let date = exchange::local_date(solve.date, &zone);
            let rest = match (solve.scramble.trim(), &*solve.comment) {
                (scramble, "") => scramble.to_owned(),
                (scramble, comment) => format!("{scramble} // {comment}"),
            };
            let rest = printable(rest.trim_start());
            Ok(write([
                &name,
                &number.to_string(),
                &solve.show(),
                &date,
                &rest,
            ])?)
        })?;
    }
    Ok(())
}

fn stats_text(archive: &Archive, sessions: &[&StoredSession], out: &mut impl Write) -> Result<()> {
    if sessions.is_empty() {
        return say_none();
    }
    for (index, stored) in sessions.iter().enumerate() {
        let table = archive.table(stored, Precision::Hundredths)?;
        let stats = table.stats();
        let (gap, name) = (
            if index > 0 { "\n" } else { "" },
            printable(&stored.session.name),
        );
        writeln!(out, "{gap}{name} (id {}, {})", stored.id, sort_of(stored))?;
        let Some(mean) = stats.mean() else {
            writeln!(out, "  no solves")?;
            continue;
        };
        let (solves, dnfs) = (
            counted(stats.solves(), "solve"),
            counted(stats.dnfs(), "DNF"),
        );
        writeln!(
            out,
            "  {solves}, {dnfs}, mean {}",
            Precision::Hundredths.show(mean)
        )?;
        writeln!(out, "  {:6} {:>10} {:>10}", "", "current", "best")?;
        for measure in Measure::ALL {
            if let (Some(current), Some(best)) = (stats.current(measure), stats.best(measure)) {
                let [current, best] = [current, best].map(|time| measure.show(time));
                writeln!(out, "  {:6} {current:>10} {best:>10}", measure.name())?;
            }
        }
    }
    Ok(())
}

fn stats_json(archive: &Archive, sessions: &[&StoredSession], out: &mut impl Write) -> Result<()> {
    let object = |stored: &&StoredSession| {
        Ok(figures(
            stored,
            archive.table(stored, Precision::Hundredths)?.stats(),
        ))
    };
    exchange::write_value(
        &sessions.iter().map(object).collect::<Result<Value>>()?,
        out,
    )?;
    Ok(writeln!(out)?)
}

fn figures(stored: &StoredSession, stats: &Stats) -> Value {
    let ms = |time: Option<Time>| time.map(|time| time.ms().map_or(json!("DNF"), Value::from));
    json!({
        "session": stored.session.name,
        "id": stored.id,
        "solves": stats.solves(),
        "dnfs": stats.dnfs(),
        "best_ms": ms(stats.best(Measure::Single)),
        "mean_ms": ms(stats.mean()),
        "ao5_ms": ms(stats.current(Measure::Ao5)),
        "ao12_ms": ms(stats.current(Measure::Ao12)),
        "ao100_ms": ms(stats.current(Measure::Ao100)),
    })
}

/// What a session is solved on, with its event unless that is the plain 3x3x3.
fn sort_of(stored: &StoredSession) -> String {
    let kind = stored.session.kind.name();
    match &stored.session.event {
        Some(event) => format!("{kind}, {}", printable(event)),
        None => kind.to_owned(),
    }
}

fn say_none() -> Result<()> {
    let advice = "Time some in the app, or bring them in with `cubeterm times import FILE`.";
    Ok(writeln!(io::stderr(), "There are no solves yet. {advice}")?)
}
