//! `times list` and `times stats`.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use jiff::tz::TimeZone;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::choice::sort_of;
use crate::exchange;
use crate::store::{Archive, StoredSession};
use crate::text::{counted, printable};
use crate::timing::{Measure, Precision, Stats, Time, local_date};

pub fn list(
    archive: &Archive,
    sessions: &[&StoredSession],
    last: Option<usize>,
    precision: Precision,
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
            let date = local_date(solve.date, &zone);
            let rest = match (solve.scramble.trim(), &*solve.comment) {
                (scramble, "") => scramble.to_owned(),
                (scramble, comment) => format!("{scramble} // {comment}"),
            };
            let rest = printable(rest.trim_start());
            Ok(write([
                &name,
                &number.to_string(),
                &precision.result(solve.ms, solve.penalty),
                &date,
                &rest,
            ])?)
        })?;
    }
    Ok(())
}

pub fn stats_text(
    archive: &Archive,
    sessions: &[&StoredSession],
    precision: Precision,
    out: &mut impl Write,
) -> Result<()> {
    if sessions.is_empty() {
        return say_none();
    }
    for (index, stored) in sessions.iter().enumerate() {
        let table = archive.table(stored, precision)?;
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
        writeln!(out, "  {solves}, {dnfs}, mean {}", precision.show(mean))?;
        writeln!(out, "  {:6} {:>10} {:>10}", "", "current", "best")?;
        for measure in Measure::ALL {
            if let (Some(current), Some(best)) = (stats.current(measure), stats.best(measure)) {
                let [current, best] = [current, best].map(|time| precision.show(time));
                writeln!(out, "  {:6} {current:>10} {best:>10}", measure.name())?;
            }
        }
    }
    Ok(())
}

pub fn stats_json(
    archive: &Archive,
    sessions: &[&StoredSession],
    precision: Precision,
    out: &mut impl Write,
) -> Result<()> {
    let object =
        |stored: &&StoredSession| Ok(figures(stored, archive.table(stored, precision)?.stats()));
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
        "event": stored.session.event_id(),
        "kind": stored.session.kind.name(),
        "best_ao5_ms": ms(stats.best(Measure::Ao5)),
        "best_ao12_ms": ms(stats.best(Measure::Ao12)),
        "best_ao100_ms": ms(stats.best(Measure::Ao100)),
    })
}

fn say_none() -> Result<()> {
    let advice = "Time some in the app, or bring them in with `cubeterm times import FILE`.";
    Ok(writeln!(io::stderr(), "There are no solves yet. {advice}")?)
}
