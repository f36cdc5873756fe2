//! The Timer tab.

mod charts;
mod digits;
mod panels;
mod solves;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::app::timer::Panel;
use crate::app::{Action, Phase, Tone};
use crate::notation;
use crate::puzzle::{Cube, Hold, Puzzle};
use crate::text::counted;
use crate::timing::{Summary, format_ms, whole_ms};
use crate::ui::cube::marks::Picture;
use crate::ui::cube::net::Net;
use crate::ui::draw::clock::{countdown, tenths};
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::words;

pub fn draw(screen: &mut Screen, area: Rect) {
    draw_timer(screen, area);
    let room = Rect {
        x: 0,
        width: screen.buffer.area.width,
        ..area
    };
    match screen.app.timer().panel() {
        None => {}
        Some(&Panel::Sessions { selected }) => panels::draw_sessions(screen, room, selected),
        Some(&Panel::Solve(key)) => panels::draw_solve(screen, room, key),
    }
}

pub fn facts(screen: &Screen) -> Vec<Span<'static>> {
    let logbook = &screen.context.logbook;
    let session = logbook.shown();
    let solves = counted(session.solves, &format!("{} solve", session.kind.name()));
    let dnfs = Some(logbook.table().stats().dnfs()).filter(|&count| count > 0);
    let width = (screen.buffer.area.width / 2).saturating_sub(5).min(40);
    [words::shortened(&session.name, width).bold(), solves.dim()]
        .into_iter()
        .chain(dnfs.map(|it| counted(it, "DNF").dim()))
        .collect()
}

fn draw_timer(screen: &mut Screen, mut area: Rect) {
    let app = screen.app;
    if app.timer().clock().is_busy() {
        return draw_clock(
            screen,
            area.middle(area.width, area.height.min(area.height / 2 + 6)),
        );
    }
    area.take_top(u16::from(area.height > 21));
    let scramble = app.timer().scramble(app.context());
    let heading = match scramble {
        [] => "This session is for another puzzle: scramble it yourself".to_owned(),
        _ => notation::write(scramble),
    };
    for line in words::wrap(&heading, area.width) {
        screen.centre(area.take_top(1), line.bold());
    }
    let records = area.take_bottom(if area.height < 16 {
        5
    } else {
        (area.height * 2 / 5).max(8)
    });
    draw_records(screen, records);
    if area.height > 20 {
        area = area.middle(area.width, area.height - 3);
    }

    let room = Size::new(
        (area.width / 2).min(area.width.saturating_sub(34)),
        area.height,
    );
    if let Some(net) = Net::fitting(crate::puzzle::Size::THREE, room, &screen.theme)
        .filter(|_| !scramble.is_empty())
    {
        let scrambled = Cube::SOLVED.after(scramble.iter().copied());
        let margin = (area.width / 2 - net.size().width).min(area.width / 8);
        let picture = Picture::of_cube(&scrambled.into(), Hold::COMPETITION);
        net.draw(screen, area.take_right(net.size().width + margin), &picture);
    }
    draw_clock(screen, area);
}

fn draw_records(screen: &mut Screen, mut area: Rect) {
    let is_wide = area.width >= 110;
    let [list, stats] = match area.width {
        ..60 => [area.width - 24, 23],
        _ if is_wide => [34, 28],
        _ => [25, 25],
    };
    solves::draw_list(screen, area.take_left(list));
    area.take_left(1 + u16::from(is_wide));
    solves::draw_stats(screen, area.take_left(stats));
    area.take_left(1 + u16::from(is_wide));
    if area.width >= 80 {
        charts::draw_trend(screen, area.take_left(area.width * 3 / 5));
        area.take_left(2);
    } else if area.width >= 20 && area.height >= 8 {
        charts::draw_trend(screen, area.take_top(area.height / 2));
    } else {
        return;
    }
    charts::draw_histogram(screen, area);
}

fn draw_clock(screen: &mut Screen, area: Rect) {
    let (app, theme) = (screen.app, screen.theme);
    let (clock, now) = (app.timer().clock(), app.context().now.instant);
    let key = app.context().keys.label(Action::Timer);
    let to_start = match clock.hears_releases() {
        true => format!("Hold {key}, and let go to start"),
        false => format!("Tap {key} to start"),
    };
    let (time, style, caption) = match clock.phase() {
        Phase::Idle => {
            let last = app.context().logbook.table().rows().last();
            let time = last.map_or_else(|| format_ms(0), Summary::brief);
            let caption = match last {
                Some(solve) if app.context().logbook.is_unsaved(solve.key) => {
                    "* not yet saved".to_owned()
                }
                _ if app.context().settings.inspection => format!("Tap {key} to inspect"),
                _ => to_start,
            };
            (time, Style::new(), caption)
        }
        Phase::Inspecting { since } => (
            countdown(now - since),
            theme.accent(),
            format!("Inspecting. {to_start}"),
        ),
        Phase::Ready { inspecting_since } => {
            let time =
                inspecting_since.map_or_else(|| format_ms(0), |since| countdown(now - since));
            (
                time,
                theme.tone(Tone::Good),
                "Ready: let go to start".to_owned(),
            )
        }
        Phase::Running { since, .. } => (
            tenths(whole_ms(now - since)),
            Style::new(),
            "Running: any key stops it".to_owned(),
        ),
    };
    let mut room = area.inset(2);
    room.take_bottom(2);
    let taken = digits::draw(screen, room, &time, style.fg.unwrap_or_default());
    let below = Rect {
        y: taken.bottom() + 1,
        height: 1,
        ..area
    }
    .intersection(area);
    screen.centre(below, caption.dim());
}
