//! A session's solves, and its figures.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::{Action, Tone};
use crate::text::counted;
use crate::timing::{Measure, Time};
use crate::ui::draw::list;
use crate::ui::draw::screen::{Screen, Slices};

pub fn draw_list(screen: &mut Screen, mut area: Rect) {
    let logbook = &screen.context.logbook;
    let (rows, stats) = (logbook.table().rows(), logbook.table().stats());
    let number_width = rows.len().to_string().len().max(2);
    let columns = usize::from(area.width).saturating_sub(number_width + 11) / 8;
    let averages = &[Measure::Ao5, Measure::Ao12][..columns.min(2)];
    let heads: Vec<_> = averages.iter().map(|it| it.name()).collect();
    screen.rule(area.take_top(1), "Solves".dim(), &heads.join("    "));
    if rows.is_empty() {
        let text = if logbook.is_loading() {
            "Loading"
        } else {
            "None yet"
        };
        screen.put(area.inset(1), text.dim());
    }

    list::draw(
        screen,
        area,
        rows.len(),
        screen.app.timer().selected(),
        |screen, row, from_newest| {
            let index = rows.len() - 1 - from_newest;
            let solve = rows[index];
            let mark = match solve.has_comment {
                _ if logbook.is_unsaved(solve.key) => "*",
                true => "\"",
                false => " ",
            };
            let time = Span::raw(format!(
                " {:>8}",
                logbook.precision().brief(solve.ms, solve.penalty)
            ));
            let time = match stats.at(Measure::Single, index) {
                Some(Time::Dnf) => time.dim(),
                best if best == stats.best(Measure::Single) => {
                    time.style(screen.theme.tone(Tone::Good))
                }
                _ => time,
            };
            let figures = averages
                .iter()
                .map(|&it| format!("{:>8}", figure(screen, stats.at(it, index))));
            let figures: String = figures.collect();
            screen.put_right(
                Rect {
                    width: row.width.saturating_sub(2),
                    ..row
                },
                figures.trim_start().dim(),
            );
            screen.put(
                row,
                Line::from(vec![
                    format!("{:>number_width$}", index + 1).dim(),
                    time,
                    mark.into(),
                ]),
            );
        },
    );
}

/// Each figure opens as its solves.
pub fn draw_stats(screen: &mut Screen, mut area: Rect) {
    let stats = screen.context.logbook.table().stats();
    screen.rule(area.take_top(1), Line::default(), "now    best");
    let has_thousand = stats.solves() >= Measure::Ao1000.span();
    let is_shown = |it: &Measure| match it {
        Measure::Single | Measure::Ao5 | Measure::Ao12 => true,
        _ if area.height < 7 => false,
        Measure::Ao1000 => has_thousand,
        Measure::Mo3 => !has_thousand || area.height > 7,
        _ => true,
    };
    for measure in Vec::from_iter(Measure::ALL.into_iter().filter(is_shown)) {
        let mut row = area.take_top(1);
        row.take_right(2);
        screen.put(row, measure.name().dim());
        let best = screen.put_right(row.take_right(8), figure(screen, stats.best(measure)));
        let current = screen.put_right(row, figure(screen, stats.current(measure)).bold());
        screen
            .targets
            .add_button(best, Action::OpenAverage(measure, true));
        screen
            .targets
            .add_button(current, Action::OpenAverage(measure, false));
    }
    area.take_right(10);
    screen.put(area, "mean".dim());
    screen.put_right(area, figure(screen, stats.mean()).bold());
}

/// How the session is going. Moves the top of `area` past it.
pub fn draw_form(screen: &mut Screen, area: &mut Rect) {
    let table = screen.context.logbook.table();
    let today = table.today(screen.context.now.date, &TimeZone::system());
    let solves = today.map_or("no solves".to_owned(), |it| counted(it.solves, "solve"));
    screen.rule(area.take_top(1), "Today".dim(), &solves);
    let shown = |time: Time| figure(screen, Some(time));
    let range = |(best, worst): (Time, Time)| format!("{}–{}", shown(best), shown(worst));
    let rows = [
        ("today's mean", today.map(|it| shown(it.mean))),
        ("next ao5", table.stats().possible_ao5().map(range)),
        ("deviation", table.stats().deviation().map(shown)),
    ];
    for (name, value) in rows {
        if let Some(value) = value {
            let row = area.take_top(1).inset(1);
            screen.put(row, name.dim());
            screen.put_right(row, value);
        }
    }
}

pub fn figure(screen: &Screen, time: Option<Time>) -> String {
    time.map_or_else(
        || "–".to_owned(),
        |time| screen.context.logbook.precision().show(time),
    )
}
