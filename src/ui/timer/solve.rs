//! All that is known of one solve.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::widgets::{Row, Widget};

use super::date_label;
use crate::app::cube::pace_and_splits;
use crate::language::tr;
use crate::notation;
use crate::text::grouped;
use crate::timing::{Logbook, Precision, Solve, count_turns};
use crate::ui::draw::screen::Screen;
use crate::ui::draw::{list, panel, words};

/// `selected` counts from the newest solve.
pub fn draw(screen: &mut Screen, room: Rect, logbook: &Logbook, selected: usize) {
    let solves = logbook.table().rows();
    let solve = solves
        .iter()
        .nth_back(selected)
        .and_then(|it| logbook.solve(it.key));
    let facts = solve
        .map(|it| facts(it, logbook.precision()))
        .unwrap_or_default();
    let width = (room.width - 4).min(if room.width < 100 { 72 } else { 86 });
    let head_width = words::widest(facts.iter().map(|it| it.0.as_str().into())) + 2;
    let mut rows = Vec::new();
    for (mut head, text) in facts {
        for line in words::wrap(&text, width - head_width) {
            rows.push(Row::new([std::mem::take(&mut head).dim(), line.into()]));
        }
    }
    let title = tr!("Solve {number}", number = grouped(solves.len() - selected));
    let area = panel::open(screen, room, width, rows.len(), &title);
    list::columns([Length(head_width), Fill(1)], 0)
        .rows(rows)
        .render(area, screen.buffer);
}

/// Those that are empty take no rows.
fn facts(solve: &Solve, precision: Precision) -> Vec<(String, String)> {
    let memo = solve.memo_ms().map(|ms| precision.reading(ms));
    let mut facts = vec![
        (tr!("Time"), precision.result(solve.ms, solve.penalty)),
        (tr!("Memo"), memo.unwrap_or_default()),
        (tr!("Date"), date_label(solve.date)),
        (tr!("Scramble"), solve.scramble.clone()),
        (tr!("Comment"), solve.comment.clone()),
    ];
    if let Some(log) = solve.sized_replay().map(|it| it.log) {
        let turns = tr!("{n} move" | "{n} moves" % count_turns(&log));
        facts.push((
            tr!("Pace"),
            format!("{turns}  {}", pace_and_splits(solve).join("  ")),
        ));
        facts.push((
            tr!("Moves"),
            notation::write(&Vec::from_iter(log.iter().map(|it| it.mv))),
        ));
    }
    facts
}
