//! The Timer tab.

mod average;
mod charts;
mod progress;
mod report;
mod sessions;
mod solve;
mod solves;

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::cube::net::Net;
use super::draw::screen::{Screen, Slices};
use super::draw::{clock, scramble, words};
use super::picture::Picture;
use crate::app::timer::Panel;
use crate::puzzle::Hold;
use crate::scramble::Event;
use crate::text::counted;
use crate::timing::Kind;

/// The clock keeps so many rows, however long the scramble.
const LEAST_CLOCK: u16 = 5;

pub fn draw(screen: &mut Screen, area: Rect) {
    let panel = screen.app.timer().panel();
    if let Some(Panel::Progress { selected }) = panel {
        return progress::draw(screen, area, selected);
    }
    draw_timer(screen, area);
    let room = Rect {
        x: 0,
        width: screen.buffer.area.width,
        ..area
    };
    match panel {
        None | Some(Panel::Progress { .. }) => {}
        Some(Panel::Sessions { selected }) => sessions::draw_list(screen, room, selected),
        Some(Panel::ConfirmDelete { selected }) => sessions::draw_question(screen, room, selected),
        Some(Panel::Destination { cargo, selected }) => {
            sessions::draw_destinations(screen, room, cargo, selected)
        }
        Some(Panel::Events { selected, .. }) => sessions::draw_events(screen, room, selected),
        Some(Panel::Report { selected }) => report::draw(screen, room, selected),
        Some(Panel::Solve(key)) => solve::draw(screen, room, key),
        Some(Panel::Average(average)) => average::draw(screen, room, average),
    }
}

pub fn facts(screen: &Screen) -> Vec<Span<'static>> {
    let logbook = &screen.context.logbook;
    let session = logbook.shown();
    let solves = counted(session.solves, &format!("{} solve", session.kind.name()));
    let dnfs = Some(logbook.table().stats().dnfs()).filter(|&count| count > 0);
    let width = (screen.buffer.area.width / 2).saturating_sub(9).min(40);
    [words::shortened(&session.name, width).bold(), solves.dim()]
        .into_iter()
        .chain(dnfs.map(|it| counted(it, "DNF").dim()))
        .collect()
}

fn draw_timer(screen: &mut Screen, mut area: Rect) {
    let timer = screen.app.timer();
    if timer.clock().is_busy() {
        return draw_clock(screen, area.middle(area.width, area.height / 2 + 6));
    }
    area.take_top(u16::from(area.height > 21));
    let is_small = area.height < 16;
    let usual = if is_small {
        5
    } else {
        (area.height * 2 / 5).max(8)
    };
    draw_scramble(screen, &mut area);
    let cube = timer.scrambles().cube(screen.context);
    let fitting = |width: u16, height: u16| {
        Net::fitting(
            cube.as_ref()?.size(),
            Size::new(width, height),
            &screen.theme,
        )
    };
    let rows = usual.min(
        area.height
            .saturating_sub(if is_small { LEAST_CLOCK } else { 11 })
            .max(5),
    );
    let width = (area.width * 3 / 5).min(area.width.saturating_sub(32));
    let height = area
        .height
        .saturating_sub(rows + if area.height > rows + 20 { 2 } else { 0 });
    // The net stands beside the clock, or else beside the records too.
    let (net, records) = match (
        fitting(width, height),
        fitting(area.width.saturating_sub(40), area.height),
    ) {
        (None, Some(net)) => (
            Some((net, area.take_right(net.size().width + 1))),
            area.take_bottom(rows),
        ),
        (net, _) => {
            let records = area.take_bottom(rows);
            area = area.middle(area.width, height);
            let margin = |net: Net| {
                (area.width / 2)
                    .saturating_sub(net.size().width)
                    .min(area.width / 8)
            };
            let width = net.map_or(0, |net| net.size().width + margin(net));
            (net.map(|net| (net, area.take_right(width))), records)
        }
    };
    draw_records(screen, records);
    if let Some(((net, room), cube)) = net.zip(cube) {
        net.draw(screen, room, &Picture::of_cube(&cube, Hold::COMPETITION));
    }
    draw_clock(screen, area);
}

fn draw_scramble(screen: &mut Screen, area: &mut Rect) {
    let scrambles = screen.app.timer().scrambles();
    let session = screen.context.logbook.in_use(Kind::Real);
    let most_rows = area.height.saturating_sub(LEAST_CLOCK + 6).max(2);
    let event = words::shortened(&session.event_name(), 24);
    match scrambles.current() {
        Some(text) => scramble::draw(screen, area, text, most_rows),
        None if scrambles.are_unknown() => {
            let text = format!(
                "There is no scrambler for {event} here: paste a scramble, or use your own"
            );
            return screen.paragraph(area, &text, ratatui::style::Style::new().dim());
        }
        None => _ = screen.centre(area.take_top(1), "Scrambling".dim()),
    }
    let hold = session.wca_event().unwrap_or(Event::Cube3).how_to_hold();
    let text = words::shortened(&format!("{event} · {hold}"), area.width);
    screen.centre(area.take_top(1), text.dim());
}

fn draw_records(screen: &mut Screen, mut area: Rect) {
    let gap = 1 + u16::from(area.width >= 110);
    let [list, stats] = match area.width {
        ..60 => [area.width - 24, 23],
        60..110 => [25, 25],
        _ => [34, 28],
    };
    solves::draw_list(screen, area.take_left(list));
    area.take_left(gap);
    solves::draw_stats(screen, area.take_left(stats));
    area.take_left(gap);
    if area.width < 20 || screen.context.logbook.table().rows().is_empty() {
        return;
    }
    if area.width >= 80 {
        charts::draw_histogram(screen, area.take_right(area.width * 2 / 5));
        area.take_right(gap);
    }
    solves::draw_form(screen, &mut area);
    if area.height >= 3 {
        charts::draw_trend(screen, area);
    }
}

fn draw_clock(screen: &mut Screen, area: Rect) {
    let logbook = &screen.context.logbook;
    let (precision, last) = (logbook.precision(), logbook.table().rows().last());
    let time = last.map_or_else(
        || precision.reading(0),
        |it| precision.brief(it.ms, it.penalty),
    );
    let note = last.and_then(|solve| match logbook.is_unsaved(solve.key) {
        true => Some("* not yet saved".to_owned()),
        false => Some(format!(
            "Memo {}",
            precision.reading(logbook.solve(solve.key)?.memo_ms()?)
        )),
    });
    clock::draw(screen, area, screen.app.timer().clock(), &time, note);
}
