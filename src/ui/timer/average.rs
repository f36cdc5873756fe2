//! One average as the list of its times and scrambles.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::{Row, Table, Widget};

use super::date_label;
use crate::app::action::TimerAction;
use crate::app::timer::panels::average::Average;
use crate::language::tr;
use crate::text::grouped;
use crate::timing::{Logbook, Stretch};
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::Screen;
use crate::ui::draw::{panel, words};

const WIDEST: u16 = 100;

pub fn draw(screen: &mut Screen, room: Rect, average: &Average, logbook: &Logbook) {
    let (window, width) = (
        average.window(logbook.table()),
        (room.width - 4).min(WIDEST),
    );
    let mut title = match average.is_best() {
        true => tr!("Best {measure}", measure = average.measure.label()),
        false => average.measure.label(),
    };
    let (table, height) = match &window {
        Some(window) => {
            title = format!(
                "{title}  {}",
                logbook.rules().show(window.measure, window.figure)
            );
            solve_table(
                window,
                logbook,
                average.scroll.row(),
                width,
                room.height.into(),
            )
        }
        None => {
            let text = tr!("It needs {n} solve" | "It needs {n} solves" % average.measure.span());
            (Table::new([Row::new([text.dim()])], [Fill(1)]), 1)
        }
    };
    let area = panel::open(screen, room, width, height + 2, &title);
    let [mut heads, body] = Layout::vertical([Length(2), Fill(1)]).areas(area);
    for &measure in logbook.rules().measures() {
        let head = Span::raw(format!(" {} ", measure.label()));
        let head = if measure == average.measure {
            head.bold().reversed()
        } else {
            head.dim()
        };
        screen.append(
            &mut heads,
            head,
            Some(TimerAction::OpenFigure(measure, average.is_best()).into()),
        );
    }
    if let Some(last) = window
        .as_ref()
        .and_then(|it| it.entries.last())
        .filter(|_| heads.width > 20)
    {
        screen.put_right(heads, date_label(last.row.date).dim());
    }
    table.render(body, screen.buffer);
}

/// At most so many solves from `scroll` on, and how many rows they take.
fn solve_table(
    window: &Stretch,
    logbook: &Logbook,
    scroll: usize,
    width: u16,
    most: usize,
) -> (Table<'static>, usize) {
    let number_width = words::width(&grouped(window.start + window.entries.len()).into());
    let time_width = words::widest(window.entries.iter().map(|it| it.shown.as_str().into()));
    let scramble_width = width.saturating_sub(number_width + time_width + 4);
    let first = scroll.min(window.entries.len().saturating_sub(most / 4));
    let mut rows = Vec::new();
    for (entry, number) in window
        .entries
        .iter()
        .zip(window.start + 1..)
        .skip(first)
        .take(most)
    {
        let scramble = logbook.solve(entry.row.key).map_or("", |it| &it.scramble);
        let mut lines = words::wrap(scramble, scramble_width).into_iter();
        let style = if entry.is_dropped {
            Style::new().dim()
        } else {
            Style::new().bold()
        };
        let time = Span::styled(entry.shown.clone(), style);
        rows.push(Row::new([
            right(grouped(number).dim()),
            right(time),
            lines.next().unwrap_or_default().into(),
        ]));
        rows.extend(lines.map(|line| Row::new([String::new(), String::new(), line])));
    }
    let height = rows.len();
    (
        list::columns([Length(number_width), Length(time_width), Fill(1)], 2).rows(rows),
        height,
    )
}
