//! `times list` and `times stats`.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use unicode_width::UnicodeWidthStr;

use super::choice::kind_and_event;
use crate::exchange;
use crate::language::{for_stderr, tr};
use crate::store::{Snapshot, StoredSession};
use crate::text::{pad_left, pad_right, printable};
use crate::timing::{Measure, Precision, Table, Time, local_date};

pub fn list(
    snapshot: &Snapshot,
    sessions: &[&StoredSession],
    last: Option<usize>,
    precision: Precision,
    out: &mut impl Write,
) -> Result<()> {
    if sessions.iter().all(|it| it.session.solves == 0) {
        return say_no_solves();
    }
    let zone = TimeZone::system();
    let names = sessions
        .iter()
        .map(|it| printable(&it.session.name).width());
    let heading = [
        tr!("Session"),
        tr!("No."),
        tr!("Time"),
        tr!("Date"),
        tr!("Scramble"),
    ];
    // A script gets no heading, and its columns must be the same in every language.
    let has_heading = io::stdout().is_terminal();
    let least = if has_heading { heading[0].width() } else { 0 };
    let width = names.fold(least.max(7), usize::max).min(40);
    let mut write = |[name, number, time, date, rest]: [&str; 5]| {
        let (name, date) = (pad_right(name, width), pad_right(date, 19));
        let (number, time) = (pad_left(number, 6), pad_left(time, 13));
        let line = format!("{name}  {number}  {time}  {date}  {rest}");
        writeln!(out, "{}", line.trim_end())
    };
    if has_heading {
        write(heading.each_ref().map(String::as_str))?;
    }
    for stored in sessions {
        let (name, rules) = (
            printable(&stored.session.name),
            stored.session.rules(precision),
        );
        let skip = last.map_or(0, |last| stored.session.solves.saturating_sub(last));
        snapshot.each_solve(stored, skip, |number, solve| -> Result<()> {
            let date = local_date(solve.date, &zone);
            let (_, comment) = rules.split_comment(&solve.comment);
            let rest = match (solve.scramble.trim(), comment) {
                (scramble, "") => scramble.to_owned(),
                (scramble, comment) => format!("{scramble} // {comment}"),
            };
            let rest = printable(rest.trim_start());
            Ok(write([
                &name,
                &number.to_string(),
                &rules.result(solve.result()),
                &date,
                &rest,
            ])?)
        })?;
    }
    Ok(())
}

pub fn stats_text(
    snapshot: &Snapshot,
    sessions: &[&StoredSession],
    precision: Precision,
    out: &mut impl Write,
) -> Result<()> {
    if sessions.is_empty() {
        return say_no_solves();
    }
    for (index, stored) in sessions.iter().enumerate() {
        let table = snapshot.table(stored, precision)?;
        let (stats, rules) = (table.stats(), table.rules());
        let title = tr!(
            "{name} (id {id}, {kind})",
            name = printable(&stored.session.name),
            id = stored.id,
            kind = kind_and_event(stored)
        );
        writeln!(out, "{}{title}", if index > 0 { "\n" } else { "" })?;
        let Some(percent) = stats.success_percent() else {
            writeln!(out, "  {}", tr!("no solves"))?;
            continue;
        };
        let summary = tr!(
            "{solves}, {dnfs}, mean {mean}",
            solves = tr!("{n} solve" | "{n} solves" % stats.solves()),
            dnfs = tr!("{n} DNF" | "{n} DNFs" % stats.dnfs()),
            mean = stats
                .mean()
                .map_or("-".to_owned(), |it| rules.show_mean(it))
        );
        writeln!(out, "  {summary}")?;
        if rules.is_blindfold() {
            writeln!(
                out,
                "  {}",
                tr!("{percent}% of the attempts succeeded", percent)
            )?;
        }
        let mut write = |name: &str, [current, best]: [String; 2]| {
            writeln!(
                out,
                "  {} {} {}",
                pad_right(name, 6),
                pad_left(&current, 10),
                pad_left(&best, 10)
            )
        };
        write("", [tr!("current"), tr!("best")])?;
        for measure in Measure::ALL {
            let shown = |it: Option<Time>| it.map_or("-".to_owned(), |it| rules.show(measure, it));
            if let figures @ [_, Some(_)] = [stats.current(measure), stats.best(measure)] {
                write(&measure.label(), figures.map(shown))?;
            }
        }
    }
    Ok(())
}

pub fn stats_json(
    snapshot: &Snapshot,
    sessions: &[&StoredSession],
    precision: Precision,
    out: &mut impl Write,
) -> Result<()> {
    let object =
        |stored: &&StoredSession| Ok(stats_object(stored, &snapshot.table(stored, precision)?));
    exchange::write_value(
        &sessions.iter().map(object).collect::<Result<Value>>()?,
        out,
    )?;
    Ok(writeln!(out)?)
}

fn stats_object(stored: &StoredSession, table: &Table) -> Value {
    let (stats, rules) = (table.stats(), table.rules());
    let [best, mean] = table.best_and_mean_time();
    let ms = |time: Option<Time>| time.map(|time| time.ms().map_or(json!("DNF"), Value::from));
    json!({
        "session": stored.session.name,
        "id": stored.id,
        "solves": stats.solves(),
        "dnfs": stats.dnfs(),
        "best_ms": ms(best),
        "mean_ms": ms(mean),
        "ao5_ms": ms(stats.current(Measure::Ao5)),
        "ao12_ms": ms(stats.current(Measure::Ao12)),
        "ao100_ms": ms(stats.current(Measure::Ao100)),
        "event": stored.session.event_id(),
        "kind": stored.session.kind.name(),
        "best_ao5_ms": ms(stats.best(Measure::Ao5)),
        "best_ao12_ms": ms(stats.best(Measure::Ao12)),
        "best_ao100_ms": ms(stats.best(Measure::Ao100)),
        "best": stats.bests().show(Measure::Single),
        "mo3": stats.current(Measure::Mo3).map(|it| rules.show(Measure::Mo3, it)),
    })
}

fn say_no_solves() -> Result<()> {
    let note = for_stderr(|| {
        tr!(
            "There are no solves yet. Time some in the app, or bring them in with \
         `cubeterm times import FILE`."
        )
    });
    Ok(writeln!(io::stderr(), "{note}")?)
}
