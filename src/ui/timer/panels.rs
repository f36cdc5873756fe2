//! The list of sessions, and all that is known of one solve.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::solves::scrolled_to;
use crate::app::Action;
use crate::app::cube::pace_and_splits;
use crate::notation;
use crate::text::{counted, grouped};
use crate::timing::local_date;
use crate::timing::{Solve, SolveKey, count_turns};
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::{panel, words};

const HEAD_WIDTH: u16 = 10;

pub fn draw_sessions(screen: &mut Screen, room: Rect, selected: usize) {
    let logbook = &screen.context.logbook;
    let sessions = logbook.sessions();
    let title = format!("Session {} of {}", selected + 1, sessions.len());
    let mut area = panel::open(screen, room, 54, sessions.len(), &title);
    let first = scrolled_to(selected, area.height);
    for (index, session) in sessions
        .iter()
        .enumerate()
        .skip(first)
        .take(area.height.into())
    {
        let row = area.take_top(1);
        let event = words::shortened(session.event.as_deref().unwrap_or_default(), 8);
        let facts = format!(
            "{event} {:>7} {:>7}",
            session.kind.name(),
            grouped(session.solves)
        );
        let taken = screen.put_right(row, facts.dim());
        let mark = if logbook.in_use(session.kind).key == session.key {
            "•"
        } else {
            " "
        };
        let name = words::shortened(&session.name, row.width.saturating_sub(taken.width + 3));
        screen.put(row, format!("{mark} {name}"));
        if index == selected {
            screen.highlight(row);
        }
        screen.targets.add_button(row, Action::Select(index));
    }
}

pub fn draw_solve(screen: &mut Screen, room: Rect, key: SolveKey) {
    let logbook = &screen.context.logbook;
    let width = (room.width - 4).min(if room.width < 100 { 72 } else { 86 });
    let mut lines = Vec::new();
    for (head, text) in logbook.solve(key).map(facts).unwrap_or_default() {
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
fn facts(solve: &Solve) -> Vec<(&'static str, String)> {
    let mut facts = vec![
        ("Time", solve.show()),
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
