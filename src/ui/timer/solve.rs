//! All that is known of one solve.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::app::cube::pace_and_splits;
use crate::notation;
use crate::text::{counted, grouped};

use crate::timing::{Precision, Solve, SolveKey, count_turns, local_date};
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::{panel, words};

const HEAD_WIDTH: u16 = 10;

pub fn draw(screen: &mut Screen, room: Rect, key: SolveKey) {
    let logbook = &screen.context.logbook;
    let width = (room.width - 4).min(if room.width < 100 { 72 } else { 86 });
    let mut lines = Vec::new();
    for (head, text) in logbook
        .solve(key)
        .map(|it| facts(it, logbook.precision()))
        .unwrap_or_default()
    {
        for (index, line) in words::wrap(&text, width - HEAD_WIDTH)
            .into_iter()
            .enumerate()
        {
            let head = format!(
                "{:1$}",
                if index == 0 { head } else { "" },
                HEAD_WIDTH.into()
            );
            lines.push(Line::from(vec![head.dim(), line.into()]));
        }
    }
    let number = logbook.table().position(key).map_or(0, |index| index + 1);
    let mut area = panel::open(
        screen,
        room,
        width,
        lines.len(),
        &format!("Solve {}", grouped(number)),
    );
    for line in lines {
        screen.put(area.take_top(1), line);
    }
}

/// Those that are empty take no rows.
fn facts(solve: &Solve, precision: Precision) -> Vec<(&'static str, String)> {
    let mut facts = vec![
        ("Time", precision.result(solve.ms, solve.penalty)),
        (
            "Memo",
            solve
                .memo_ms()
                .map(|ms| precision.reading(ms))
                .unwrap_or_default(),
        ),
        ("Date", local_date(solve.date, &TimeZone::system())),
        ("Scramble", solve.scramble.clone()),
        ("Comment", solve.comment.clone()),
    ];
    if let Some((_, log)) = solve.sized_replay().map(|it| (it.scramble, it.log)) {
        let moves: Vec<_> = log.iter().map(|timed| timed.mv).collect();
        let figures = pace_and_splits(solve).join("  ");
        facts.push((
            "Pace",
            format!("{}  {figures}", counted(count_turns(&log), "move")),
        ));
        facts.push(("Moves", notation::write(&moves)));
    }
    facts
}
