//! The trend of a session's times, and how they are spread.

use ratatui::layout::Rect;
use ratatui::style::{Color as Shade, Stylize};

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

pub fn draw_histogram(screen: &mut Screen, mut area: Rect) {
    let stats = screen.context.logbook.table().stats();
    let rule = area.take_top(1);
    area = area.inset(1);
    let Some(histogram) = stats.histogram((area.width / 2).into()) else {
        return screen.rule(rule, "Spread".dim(), "");
    };
    let bars = histogram.counts.len() as u16;
    let end_ms = histogram
        .start_ms
        .saturating_add(histogram.step_ms.saturating_mul(bars.into()));
    screen.rule(
        rule,
        "Spread".dim(),
        &format!("{}–{}", tenths(histogram.start_ms), tenths(end_ms)),
    );

    let (width, full) = ((area.width / bars).min(6), area.height * 2);
    let most = histogram.counts.iter().max().map_or(1, |&most| most.max(1));
    let mut canvas = Canvas::new(area.middle(width * bars, area.height));
    for (&count, bar) in histogram.counts.iter().zip(0..) {
        let height = (count * usize::from(full)).div_ceil(most) as u16;
        canvas.fill(
            Rect::new(bar * width, full - height, width - 1, height),
            ink(screen),
        );
    }
    canvas.show(screen.buffer);
}

fn ink(screen: &Screen) -> Option<Shade> {
    Some(screen.theme.accent().fg.unwrap_or_default())
}
