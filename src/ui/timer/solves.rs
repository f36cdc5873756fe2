//! The session's solves and its statistics.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::{Action, Tone};
use crate::timing::{Measure, Time};
use crate::ui::draw::screen::{Screen, Slices};

pub fn draw_list(screen: &mut Screen, mut area: Rect) {
    let app = screen.app;
    let (rows, stats) = (
        app.context().logbook.table().rows(),
        app.context().logbook.table().stats(),
    );
    let number_width = rows.len().to_string().len().max(2);
    let averages = &[Measure::Ao5, Measure::Ao12]
        [..((usize::from(area.width)).saturating_sub(number_width + 11) / 8).min(2)];
    let heads: Vec<_> = averages.iter().map(|it| it.name()).collect();
    screen.rule(area.take_top(1), "Solves".dim(), &heads.join("    "));
    if rows.is_empty() {
        screen.put(
            area.inset(1),
            if app.context().logbook.is_loading() {
                "Loading"
            } else {
                "None yet"
            }
            .dim(),
        );
    }

    let first = scrolled_to(app.timer().selected(), area.height);
    for (row, (index, solve)) in rows
        .iter()
        .enumerate()
        .rev()
        .enumerate()
        .skip(first)
        .take(area.height.into())
    {
        let mark = match solve.has_comment {
            _ if app.context().logbook.is_unsaved(solve.key) => "*",
            true => "\"",
            false => " ",
        };
        let time = solve.brief();
        let time = Span::raw(format!(" {time:>8}"));
        let time = match solve.time() {
            Time::Dnf => time.dim(),
            best if Some(best) == stats.best(Measure::Single) => {
                time.style(screen.theme.tone(Tone::Good))
            }
            _ => time,
        };
        let line = Line::from(vec![
            format!("{:>number_width$}", index + 1).dim(),
            time,
            mark.into(),
        ]);
        let figures: String = averages
            .iter()
            .map(|&it| format!("{:>8}", shown(it, stats.at(it, index))))
            .collect();
        let cells = area.take_top(1);
        screen.put_right(
            Rect {
                width: cells.width.saturating_sub(2),
                ..cells
            },
            figures.trim_start().dim(),
        );
        screen.put(cells, line);
        if row == app.timer().selected() {
            screen.highlight(cells);
        }
        screen.targets.add_button(cells, Action::Select(row));
    }
}

/// The first row to show of a list that turns a page when the selection leaves it.
pub fn scrolled_to(selected: usize, height: u16) -> usize {
    selected - selected % usize::from(height.max(1))
}

pub fn draw_stats(screen: &mut Screen, mut area: Rect) {
    let stats = screen.context.logbook.table().stats();
    screen.rule(area.take_top(1), Line::default(), "now    best");
    let is_short = area.height < 7;
    let measures = Measure::ALL
        .into_iter()
        .filter(|&it| it != Measure::Ao1000)
        .filter(|it| !is_short || [1, 5, 12].contains(&it.span()));
    let rows = measures.map(|it| {
        (
            it.name(),
            shown(it, stats.current(it)),
            shown(it, stats.best(it)),
        )
    });
    let mean = stats
        .mean()
        .map_or_else(|| "–".to_owned(), |mean| Measure::Mo3.show(mean));

    for (name, current, best) in rows.chain([("mean", mean, String::new())]) {
        let mut row = area.take_top(1);
        row.take_right(2);
        screen.put(row, name.dim());
        screen.put_right(
            row,
            Line::from(vec![current.bold(), format!(" {best:>7}").into()]),
        );
    }
}

fn shown(measure: Measure, time: Option<Time>) -> String {
    time.map_or_else(|| "–".to_owned(), |time| measure.show(time))
}
