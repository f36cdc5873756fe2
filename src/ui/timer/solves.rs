//! A session's solves, and its figures.

use jiff::tz::TimeZone;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Widget};

use crate::app::Tone;
use crate::app::action::TimerAction;
use crate::language::tr;
use crate::timing::{Logbook, Measure, Time};
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words;

const FIGURE_WIDTH: u16 = 8;

pub fn draw_list(screen: &mut Screen, mut area: Rect, logbook: &Logbook, selected: usize) {
    let (rows, stats, theme) = (
        logbook.table().rows(),
        logbook.table().stats(),
        screen.theme,
    );
    let number_width = words::width(&rows.len().to_string().into()).max(2);
    let count = area.width.saturating_sub(number_width + 11) / FIGURE_WIDTH;
    let averages = &[Measure::Ao5, Measure::Ao12][..count.min(2).into()];
    let heads = Vec::from_iter(averages.iter().map(|it| it.label())).join("    ");
    screen.rule(area.take_top(1), tr!("Solves").dim(), &heads);
    if rows.is_empty() {
        let text = if logbook.is_loading() {
            tr!("Loading")
        } else {
            tr!("None yet")
        };
        screen.put(area.inset(1), text.dim());
    }

    let last_width = if averages.len() == 2 { FIGURE_WIDTH } else { 0 };
    let widths = [
        Length(number_width),
        Length(FIGURE_WIDTH + 1),
        Length(1),
        Fill(1),
        Length(last_width),
        Length(2),
    ];
    list::draw(
        screen,
        area,
        list::columns(widths, 0),
        (selected, rows.len()),
        |from_newest| {
            let index = rows.len() - 1 - from_newest;
            let solve = rows[index];
            let mark = match solve.has_comment {
                _ if logbook.is_unsaved(solve.key) => "*",
                true => "\"",
                false => "",
            };
            let style = match stats.at(Measure::Single, index) {
                Some(Time::Dnf) => Style::new().dim(),
                single if single == stats.best(Measure::Single) => theme.tone(Tone::Good),
                _ => Style::new(),
            };
            let time = Span::styled(logbook.precision().brief(solve.ms, solve.penalty), style);
            let figures = averages
                .iter()
                .map(|&it| right(figure(logbook, stats.at(it, index)).dim()));
            Row::new(
                [
                    right((index + 1).to_string().dim()),
                    right(time),
                    mark.into(),
                ]
                .into_iter()
                .chain(figures),
            )
        },
    );
}

/// A click on a figure opens it as its solves.
pub fn draw_stats(screen: &mut Screen, mut area: Rect, logbook: &Logbook) {
    let stats = logbook.table().stats();
    let heads = tr!("now") + &words::pad_left(&tr!("best"), FIGURE_WIDTH.into());
    screen.rule(area.take_top(1), Line::default(), &heads);
    let has_thousand = stats.solves() >= Measure::Ao1000.span();
    let is_shown = |it: &Measure| match it {
        Measure::Single | Measure::Ao5 | Measure::Ao12 => true,
        _ if area.height < 7 => false,
        Measure::Ao1000 => has_thousand,
        Measure::Mo3 => !has_thousand || area.height > 7,
        Measure::Ao50 | Measure::Ao100 => true,
    };
    let measures = Vec::from_iter(Measure::ALL.into_iter().filter(is_shown));
    let figures = measures.iter().map(|&it| {
        (
            it.label(),
            stats.current(it),
            figure(logbook, stats.best(it)),
        )
    });
    let figures = figures.chain([(tr!("mean"), stats.mean(), String::new())]);
    let name_width = words::widest(figures.clone().map(|it| it.0.into()));
    let widths = [Length(name_width), Fill(1), Length(FIGURE_WIDTH), Length(2)];
    let rows = figures.map(|(name, now, best)| {
        Row::new([
            name.dim().into(),
            right(figure(logbook, now).bold()),
            right(best),
        ])
    });
    list::columns(widths, 0)
        .rows(rows)
        .render(area, screen.buffer);
    for (&measure, row) in measures.iter().zip(area.rows()) {
        let [_, current, best, _] = Layout::horizontal(widths).areas(row);
        screen
            .targets
            .add_button(current, TimerAction::OpenFigure(measure, false));
        screen
            .targets
            .add_button(best, TimerAction::OpenFigure(measure, true));
    }
}

/// How the session is going today. Gives the number of rows that it took.
pub fn draw_today(screen: &mut Screen, mut area: Rect, logbook: &Logbook) -> u16 {
    let table = logbook.table();
    let today = table.today(screen.context.now.date, &TimeZone::system());
    let solves = today.map_or_else(
        || tr!("no solves"),
        |it| tr!("{n} solve" | "{n} solves" % it.solves),
    );
    screen.rule(area.take_top(1), tr!("Today").dim(), &solves);
    let shown = |time: Time| figure(logbook, Some(time));
    let range = |(best, worst): (Time, Time)| format!("{}–{}", shown(best), shown(worst));
    let rows = [
        today.map(|it| (tr!("today's mean"), shown(it.mean))),
        table
            .stats()
            .possible_ao5()
            .map(|it| (tr!("next ao5"), range(it))),
        table
            .stats()
            .deviation()
            .map(|it| (tr!("deviation"), shown(it))),
    ];
    let count = rows.iter().flatten().count() as u16;
    for (row, (name, value)) in area.inset(1).rows().zip(rows.into_iter().flatten()) {
        screen.put(row, name.dim());
        screen.put_right(row, value);
    }
    count + 1
}

pub fn figure(logbook: &Logbook, time: Option<Time>) -> String {
    time.map_or_else(|| "–".to_owned(), |it| logbook.precision().show(it))
}
