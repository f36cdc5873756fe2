//! A session over time: its chart, its personal bests and its spread.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Row, Widget};

use super::{charts, date_label, solves};
use crate::app::Tone;
use crate::language::{tr, translate};
use crate::text::grouped;
use crate::timing::{Logbook, Measure, Progress};
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words;

const DAY: f64 = 86_400.0;

pub fn draw(
    screen: &mut Screen,
    area: Rect,
    chart: Option<&Progress>,
    logbook: &Logbook,
    selected: usize,
) {
    let [above, below] =
        Layout::vertical([Fill(1), Length((area.height / 3).clamp(4, 14))]).areas(area);
    match chart {
        Some(progress) => draw_chart(screen, above, progress),
        None => {
            _ = screen.centre(
                above.middle(area.width, 1),
                tr!("No solve has been finished yet").dim(),
            )
        }
    }
    if area.width < 60 {
        return draw_bests(screen, below, logbook, selected);
    }
    let beside = |area, width| {
        Layout::horizontal([Length(width), Fill(1)])
            .spacing(1)
            .areas(area)
    };
    let [bests, mut rest] = beside(below, 27);
    draw_bests(screen, bests, logbook, selected);
    if rest.width >= 80 {
        let today;
        [today, rest] = beside(rest, 28);
        solves::draw_today(screen, today, logbook);
    }
    charts::draw_histogram(screen, rest, logbook.table().stats());
}

fn draw_chart(screen: &mut Screen, mut area: Rect, progress: &Progress) {
    use GraphType::Scatter;
    let (theme, fine) = (screen.theme, screen.theme.chart_marker());
    // A few dots of Braille are easy to miss.
    let single = match progress.singles.len() {
        ..60 => ("○", Marker::Custom('○'), Scatter),
        _ => ("·", fine, Scatter),
    };
    let (line, best) = (
        ("─", fine, GraphType::Line),
        ("●", Marker::Custom('●'), Scatter),
    );
    let series = [
        (
            Measure::Single.label(),
            &progress.singles,
            single,
            Style::new().dim(),
        ),
        (
            Measure::Ao12.label(),
            &progress.ao12,
            line,
            theme.accent().not_dim(),
        ),
        (
            Measure::Ao100.label(),
            &progress.ao100,
            line,
            theme.orange().not_dim(),
        ),
        (
            tr!("personal best"),
            &progress.bests,
            best,
            theme.tone(Tone::Good).not_dim(),
        ),
    ];
    let (mut legend, mut datasets) = (Line::default(), Vec::new());
    for (name, points, (symbol, marker, kind), style) in
        series.into_iter().filter(|it| !it.1.is_empty())
    {
        legend.extend([Span::styled(format!("  {symbol} "), style), name.into()]);
        datasets.push(
            Dataset::default()
                .data(points)
                .marker(marker)
                .graph_type(kind)
                .style(style),
        );
    }
    screen.put_right(area.take_top(1), legend);

    let axis = |bounds: [f64; 2], label: &dyn Fn(f64) -> String| {
        let labels =
            [bounds[0], bounds[0].midpoint(bounds[1]), bounds[1]].map(|it| label(it).dim());
        Axis::default()
            .bounds(bounds)
            .labels(labels)
            .style(Style::new().dim())
    };
    let seconds = |seconds: f64| charts::round_time((seconds * 1000.0).round() as u32);
    Chart::new(datasets)
        .x_axis(
            axis(progress.x_bounds, &|x| x_label(x, progress)).labels_alignment(Alignment::Right),
        )
        .y_axis(axis(progress.y_bounds, &seconds))
        .render(area, screen.buffer);
}

/// A date, as finely as the chart's span calls for, or else the number of a solve.
fn x_label(x: f64, progress: &Progress) -> String {
    let date = match Timestamp::from_second(x as i64) {
        Ok(date) if progress.is_dated => date.to_zoned_datetime(TimeZone::system()),
        _ if x.fract() == 0.0 => return tr!("solve {number}", number = grouped(x as usize)),
        _ => return String::new(),
    };
    let part = |format: &str| date.strftime(format).to_string();
    let (day, month) = (part("%-d"), translate(&part("%b")));
    match (progress.x_bounds[1] - progress.x_bounds[0]) / DAY {
        ..0.01 => part("%H:%M:%S"),
        ..3.0 => tr!("{day} {month} {time}", day, month, time = part("%H:%M")),
        _ => tr!("{day} {month} {year}", day, month, year = part("%Y")),
    }
}

fn draw_bests(screen: &mut Screen, mut area: Rect, logbook: &Logbook, selected: usize) {
    screen.rule(area.take_top(1), tr!("Personal bests").dim(), "");
    let bests = logbook.table().personal_bests();
    let name_width = words::widest(Measure::ALL.map(|it| it.label().into()));
    let table = list::columns([Length(12), Length(name_width), Fill(1)], 0);
    list::draw(screen, area, table, (selected, bests.len()), |index| {
        let (best, date) = (bests[index], date_label(bests[index].date));
        let day = date.split(' ').next().unwrap_or_default().to_owned();
        Row::new([
            day.dim().into(),
            best.measure.label().into(),
            right(solves::figure(logbook, Some(best.figure)).bold()),
        ])
    });
}
