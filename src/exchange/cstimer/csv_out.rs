//! Writes csTimer's CSV, with three more columns where there are several sessions.

use std::io::{self, Write};

use anyhow::Result;
use csv::WriterBuilder;
use jiff::tz::TimeZone;

use crate::exchange::cells::escape_formulas;
use crate::store::{Snapshot, StoredSession};
use crate::timing::{Penalty, Precision, Solve, local_date};

pub fn write_csv(
    snapshot: &Snapshot,
    sessions: &[&StoredSession],
    zone: &TimeZone,
    out: &mut impl Write,
) -> Result<()> {
    let mut phases = 1;
    for session in sessions {
        snapshot.each_solve(session, 0, |_, solve| -> Result<()> {
            phases = phases.max(solve.phases.len() + 1);
            Ok(())
        })?;
    }
    let mut writer = WriterBuilder::new().delimiter(b';').from_writer(out);
    let mut write = |row: Vec<String>| writer.write_record(row).map_err(io_error);

    let mut header = ["No.", "Time", "Comment", "Scramble", "Date"]
        .map(String::from)
        .to_vec();
    header.extend((1..=phases).map(|phase| format!("P.{phase}")));
    let has_several = sessions.len() > 1;
    if has_several {
        header.extend(["Session", "Session id", "Event"].map(String::from));
    }
    write(header)?;

    for stored in sessions {
        snapshot.each_solve(stored, 0, |number, solve| -> Result<()> {
            let mut row = vec![
                number.to_string(),
                time_cell(&solve),
                escape_formulas(&solve.comment),
                escape_formulas(&solve.scramble),
                local_date(solve.date, zone),
            ];
            let lengths = solve.phase_lengths().into_iter();
            let mut lengths = lengths.map(|ms| Precision::Milliseconds.reading(ms));
            row.extend((0..phases).map(|_| lengths.next().unwrap_or_default()));
            if has_several {
                let [name, event] =
                    [&stored.session.name, stored.session.event_id()].map(escape_formulas);
                row.extend([name, stored.id.to_string(), event]);
            }
            Ok(write(row)?)
        })?;
    }
    Ok(writer.flush()?)
}

/// csTimer knows only one `+`. The phases tell an import how many penalties it stands for.
fn time_cell(solve: &Solve) -> String {
    match solve.penalty {
        Penalty::Plus(_) => Precision::Milliseconds.reading(solve.result().total_ms()) + "+",
        penalty => Precision::Milliseconds.result(solve.ms, penalty),
    }
}

/// The error underneath, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
