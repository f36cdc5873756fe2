//! The trend of a session's times, and how they are spread.

use ratatui::layout::Rect;
use ratatui::style::{Color as Shade, Stylize};

use crate::text::counted;
use crate::timing::format_ms;
use crate::ui::draw::canvas::Canvas;
use crate::ui::draw::clock::tenths;
use crate::ui::draw::screen::{Screen, Slices};

pub fn draw_trend(screen: &mut Screen, mut area: Rect) {
    screen.rule(area.take_top(1), "Trend".dim(), "");
    let stats = screen.context.logbook.table().stats();
    let mut axis = area.take_left(7);
    let points = stats.trend(area.width.into());
    let times = || points.iter().flatten().copied();
    let Some((best, worst)) = times()
        .min()
        .zip(times().max())
        .filter(|_| !area.is_empty())
    else {
        return;
    };
    axis.take_right(1);
    screen.put_right(axis.take_top(1), tenths(worst).dim());
    screen.put_right(axis.take_bottom(1), tenths(best).dim());

    let lowest = f32::from(area.height * 2 - 1);
    let height_of =
        |ms: u32| ((worst - ms) as f32 / (worst - best).max(1) as f32 * lowest).round() as u16;
    let width = (area.width / points.len() as u16).min(4);
    let mut canvas = Canvas::new(area);
    let mut previous = None;
    for (point, x) in points.iter().zip((0..).step_by(width.into())) {
        let y = point.map(height_of);
        if let Some(y) = y {
            // Each point is joined to the one before, so that the eye follows a line.
            let from = previous.map_or(y, |it: u16| y.clamp(it.saturating_sub(1), it + 1));
            canvas.fill(
                Rect::new(x, y.min(from), 1, y.abs_diff(from) + 1),
                ink(screen),
            );
            canvas.fill(Rect::new(x, y, width, 1), ink(screen));
        }
        previous = y;
    }
    canvas.show(screen.buffer);
}

/// Bars with the times that they begin at, and the count of the tallest.
pub fn draw_histogram(screen: &mut Screen, mut area: Rect) {
    let (rule, labels) = (area.take_top(1), area.take_bottom(1));
    area = area.inset(1);
    let stats = screen.context.logbook.table().stats();
    let Some(histogram) = stats.histogram((area.width.saturating_sub(3) / 2).into()) else {
        return screen.rule(rule, "Spread".dim(), "");
    };
    let most = histogram.counts.iter().max().map_or(1, |&most| most.max(1));
    screen.rule(
        rule,
        "Spread".dim(),
        &format!("tallest: {}", counted(most, "solve")),
    );

    let bars = histogram.counts.len() as u16;
    let (width, full) = (((area.width - 3) / bars).min(6), area.height * 2);
    let area = area.middle(width * bars + 3, area.height);
    let mut canvas = Canvas::new(area);
    for (&count, bar) in histogram.counts.iter().zip(0..) {
        let height = (count * usize::from(full)).div_ceil(most) as u16;
        canvas.fill(
            Rect::new(bar * width, full - height, width - 1, height),
            ink(screen),
        );
    }
    canvas.show(screen.buffer);

    let edges =
        Vec::from_iter((0..=histogram.counts.len()).map(|it| round_time(histogram.edge_ms(it))));
    let longest = edges.iter().map(String::len).max().unwrap_or(0);
    for (edge, bar) in edges
        .iter()
        .zip(0..)
        .step_by((longest + 1).div_ceil(width.into()))
    {
        let place = Rect::new(
            area.x + bar * width,
            labels.y,
            edge.len() as u16,
            labels.height,
        );
        if place.right() <= labels.right() {
            screen.put(place, edge.as_str().dim());
        }
    }
}

/// A time without the zeros at its end.
pub fn round_time(ms: u32) -> String {
    format_ms(ms)
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

fn ink(screen: &Screen) -> Option<Shade> {
    Some(screen.theme.accent().fg.unwrap_or_default())
}
