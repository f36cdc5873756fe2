//! A session over time: its chart, its personal bests and its spread.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::{charts, solves};
use crate::app::Tone;
use crate::puzzle::Color;
use crate::text::grouped;
use crate::timing::{Progress, local_date};
use crate::ui::draw::list;
use crate::ui::draw::screen::{Screen, Slices};

const DAY: f64 = 86_400.0;

pub fn draw(screen: &mut Screen, mut area: Rect, selected: usize) {
    let mut below = area.take_bottom((area.height / 3).clamp(4, 14));
    match screen.app.timer().chart() {
        Some(progress) => draw_chart(screen, area, progress),
        None => {
            _ = screen.centre(
                area.middle(area.width, 1),
                "No solve has been finished yet".dim(),
            )
        }
    }
    draw_bests(
        screen,
        below.take_left(if below.width < 60 { below.width } else { 27 }),
        selected,
    );
    below.take_left(1);
    if below.width >= 80 {
        solves::draw_form(screen, &mut below.take_left(28));
        below.take_left(1);
    }
    if below.width >= 20 {
        charts::draw_histogram(screen, below);
    }
}

fn draw_chart(screen: &mut Screen, mut area: Rect, progress: &Progress) {
    let theme = screen.theme;
    let fine = if theme.ascii {
        Marker::Dot
    } else {
        Marker::Braille
    };
    let orange = Style {
        fg: theme.sticker(Some(Color::Orange)),
        ..Style::new()
    };
    // A few dots of Braille are easy to miss.
    let single = if progress.singles.len() < 60 {
        Marker::Custom('○')
    } else {
        fine
    };
    let series = [
        (
            "single",
            "·",
            &progress.singles,
            single,
            GraphType::Scatter,
            Style::new().dim(),
        ),
        (
            "ao12",
            "─",
            &progress.ao12,
            fine,
            GraphType::Line,
            theme.accent().not_dim(),
        ),
        (
            "ao100",
            "─",
            &progress.ao100,
            fine,
            GraphType::Line,
            orange.not_dim(),
        ),
        (
            "personal best",
            "●",
            &progress.bests,
            Marker::Custom('●'),
            GraphType::Scatter,
            theme.tone(Tone::Good).not_dim(),
        ),
    ];
    let series = series.into_iter().filter(|it| !it.2.is_empty());
    let legend = series
        .clone()
        .flat_map(|(name, symbol, _, marker, _, style)| {
            let symbol = if marker == Marker::Custom('○') {
                "○"
            } else {
                symbol
            };
            [Span::styled(format!("  {symbol} "), style), name.into()]
        });
    screen.put_right(area.take_top(1), Line::from_iter(legend));

    let datasets = series.map(|(_, _, points, marker, kind, style)| {
        Dataset::default()
            .data(points)
            .marker(marker)
            .graph_type(kind)
            .style(style)
    });
    let axis = |bounds: [f64; 2], label: &dyn Fn(f64) -> String| {
        let labels =
            [bounds[0], bounds[0].midpoint(bounds[1]), bounds[1]].map(|it| label(it).dim());
        Axis::default()
            .bounds(bounds)
            .labels(labels)
            .style(Style::new().dim())
    };
    let seconds = |seconds: f64| charts::round_time((seconds * 1000.0).round() as u32);
    Chart::new(datasets.collect())
        .x_axis(
            axis(progress.x_bounds, &|x| moment(x, progress)).labels_alignment(Alignment::Right),
        )
        .y_axis(axis(progress.y_bounds, &seconds))
        .render(area, screen.buffer);
}

/// A date, as finely as the chart's span calls for, or else the number of a solve.
fn moment(x: f64, progress: &Progress) -> String {
    let Some(date) = Timestamp::from_second(x as i64)
        .ok()
        .filter(|_| progress.is_dated)
    else {
        return if x.fract() == 0.0 {
            format!("solve {}", grouped(x as usize))
        } else {
            String::new()
        };
    };
    let format = match (progress.x_bounds[1] - progress.x_bounds[0]) / DAY {
        ..0.01 => "%H:%M:%S",
        ..3.0 => "%-d %b %H:%M",
        _ => "%-d %b %Y",
    };
    date.to_zoned_datetime(TimeZone::system())
        .strftime(format)
        .to_string()
}

fn draw_bests(screen: &mut Screen, mut area: Rect, selected: usize) {
    screen.rule(area.take_top(1), "Personal bests".dim(), "");
    let (bests, zone) = (
        screen.context.logbook.table().personal_bests(),
        TimeZone::system(),
    );
    list::draw(screen, area, bests.len(), selected, |screen, row, index| {
        let best = bests[index];
        let date = local_date(best.date, &zone);
        let day = date.split(' ').next().unwrap_or_default();
        screen.put(
            row,
            Line::from(vec![
                format!("{day:10}  ").dim(),
                best.measure.name().into(),
            ]),
        );
        screen.put_right(row, solves::figure(screen, Some(best.figure)).bold());
    });
}
