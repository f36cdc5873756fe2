//! One average as the list of its times and scrambles.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::timer::Average;
use crate::text::{counted, grouped};
use crate::timing::{Measure, Window, local_date};
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::{panel, words};

const WIDEST: u16 = 100;

pub fn draw(screen: &mut Screen, room: Rect, average: Average) {
    let logbook = &screen.context.logbook;
    let (window, name) = (average.window(logbook.table()), average.measure.name());
    let width = (room.width - 4).min(WIDEST);
    let which = if average.end.is_some() {
        name.to_owned()
    } else {
        format!("Best {name}")
    };
    let (title, lines) = match &window {
        Some(window) => {
            let title = format!("{which}  {}", logbook.precision().show(window.figure));
            (
                title,
                solve_lines(screen, window, average.scroll, width, room.height),
            )
        }
        None => (
            which,
            vec![
                format!("It needs {}", counted(average.measure.span(), "solve"))
                    .dim()
                    .into(),
            ],
        ),
    };

    let mut area = panel::open(screen, room, width, lines.len() + 2, &title);
    let mut heads = area.take_top(2);
    for (place, measure) in Measure::ALL.into_iter().enumerate() {
        let head = Span::raw(format!(" {} ", measure.name()));
        let head = if measure == average.measure {
            head.bold().reversed()
        } else {
            head.dim()
        };
        screen.append(&mut heads, head, Some(Action::Select(place)));
    }
    if let Some(last) = window
        .as_ref()
        .and_then(|it| it.entries.last())
        .filter(|_| heads.width > 20)
    {
        screen.put_right(heads, local_date(last.row.date, &TimeZone::system()).dim());
    }
    for line in lines {
        screen.put(area.take_top(1), line);
    }
}

fn solve_lines(
    screen: &Screen,
    window: &Window,
    scroll: usize,
    width: u16,
    most: u16,
) -> Vec<Line<'static>> {
    let number_width = grouped(window.start + window.entries.len()).len();
    let time_width = window
        .entries
        .iter()
        .map(|it| it.shown.len())
        .max()
        .unwrap_or(0);
    let indent = number_width + time_width + 4;
    let first = scroll.min(window.entries.len().saturating_sub(usize::from(most) / 4));
    let mut lines = Vec::new();
    for (entry, number) in window
        .entries
        .iter()
        .zip(window.start + 1..)
        .skip(first)
        .take(most.into())
    {
        let scramble = screen
            .context
            .logbook
            .solve(entry.row.key)
            .map_or("", |it| &it.scramble);
        let mut rows = words::wrap(scramble, width.saturating_sub(indent as u16)).into_iter();
        let time = Span::raw(format!("{:>time_width$}  ", entry.shown));
        lines.push(Line::from(vec![
            format!("{:>number_width$}  ", grouped(number)).dim(),
            if entry.is_dropped {
                time.dim()
            } else {
                time.bold()
            },
            rows.next().unwrap_or_default().into(),
        ]));
        lines.extend(rows.map(|row| Line::from(format!("{:indent$}{row}", ""))));
    }
    lines
}
