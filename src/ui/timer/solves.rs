//! A session's solves, and its figures.

use jiff::tz::TimeZone;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Widget};

use crate::app::Tone;
use crate::app::action::TimerAction;
use crate::app::timer::SolveList;
use crate::language::tr;
use crate::timing::{Logbook, Measure, Rules, Scoring, Time};
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words;

const FIGURE_WIDTH: u16 = 8;
pub const NO_FIGURE: &str = "–";
/// In place of a figure that needs solves which are still being read.
const PENDING_FIGURE: &str = "…";

pub fn draw_list(screen: &mut Screen, mut area: Rect, logbook: &Logbook, solves: &SolveList) {
    let (table, theme, missing) = (logbook.table(), screen.theme, logbook.missing_solves());
    let (rows, stats, rules) = (table.rows(), table.stats(), table.rules());
    let number_width = words::width(&(missing + rows.len()).to_string().into()).max(2);
    // Most blindfold attempts are DNFs, so their times matter too.
    let time_width = match rules.scoring() {
        Scoring::Points => area.width.saturating_sub(number_width + 3),
        _ if rules.is_blindfold() => 13,
        _ => FIGURE_WIDTH + 1,
    };
    let count = area.width.saturating_sub(number_width + time_width + 1) / FIGURE_WIDTH;
    let averages = &rules.averages()[..rules.averages().len().min(count.into())];
    let heads = Vec::from_iter(averages.iter().map(|it| it.label())).join("    ");
    let title = if solves.is_ranked() {
        tr!("Best first")
    } else {
        tr!("Solves")
    };
    screen.rule(area.take_top(1), title.dim(), &heads);
    if rows.is_empty() {
        let text = if logbook.is_loading() {
            tr!("Loading")
        } else {
            tr!("None yet")
        };
        screen.put(area.inset(1), text.dim());
    }

    let last_width = if averages.len() == 2 { FIGURE_WIDTH } else { 0 };
    let margin = if rules.is_blindfold() && area.width < 30 {
        0
    } else {
        2
    };
    let widths = [
        Length(number_width),
        Length(time_width),
        Length(1),
        Fill(1),
        Length(last_width),
        Length(margin),
    ];
    let best = stats.best(Measure::Single).filter(|_| missing == 0);
    list::draw(
        screen,
        area,
        list::columns(widths, 0),
        (solves.row(), rows.len()),
        |row| {
            let Some(index) = solves.index_at(row, logbook) else {
                return Row::default();
            };
            let solve = rows[index];
            let has_comment =
                solve.has_comment || solve.score.is_some() && rules.scoring() != Scoring::Points;
            let mark = match has_comment {
                _ if logbook.is_unsaved(solve.key) => "*",
                true => "\"",
                false => "",
            };
            let style = match stats.at(Measure::Single, index) {
                Some(Time::Dnf) => Style::new().dim(),
                single @ Some(_) if single == best => theme.tone(Tone::Good),
                _ => Style::new(),
            };
            let time = match rules.is_blindfold() {
                true => rules.result(solve.result()),
                false => rules.brief(solve.result()),
            };
            let figures = averages
                .iter()
                .map(|&it| right(figure(rules, it, stats.at(it, index)).dim()));
            let number = (missing + index + 1).to_string();
            let cells = [
                right(number.dim()),
                right(Span::styled(time, style)),
                mark.into(),
            ];
            Row::new(cells.into_iter().chain(figures))
        },
    );
}

/// A click on a figure opens it as its solves.
pub fn draw_stats(screen: &mut Screen, mut area: Rect, logbook: &Logbook) {
    let (stats, rules) = (logbook.table().stats(), logbook.rules());
    let width = if rules.scoring() == Scoring::Points {
        13
    } else {
        FIGURE_WIDTH
    };
    let heads = tr!("now") + &words::pad_left(&tr!("best"), width.into());
    screen.rule(area.take_top(1), Line::default(), &heads);

    let of_all = |text: String| {
        if logbook.is_loading() {
            PENDING_FIGURE.to_owned()
        } else {
            text
        }
    };
    let mean = stats
        .mean()
        .map_or(NO_FIGURE.to_owned(), |it| rules.show_mean(it));
    let unit = match rules.scoring() {
        Scoring::Points => tr!("points"),
        Scoring::Time | Scoring::Moves => String::new(),
    };
    let mut totals = vec![(tr!("mean"), mean, unit)];
    if let Some(percent) = stats.success_percent().filter(|_| rules.is_blindfold()) {
        let count = format!("{}/{}", stats.solves() - stats.dnfs(), stats.solves());
        totals.push((tr!("success"), format!("{percent}%"), of_all(count)));
    }

    // Those that matter least give way first.
    let mut measures = rules.measures().to_vec();
    measures.retain(|&it| it != Measure::Ao1000 || logbook.shown().solves >= it.span());
    let spare = [
        Measure::Mo3,
        Measure::Ao1000,
        Measure::Ao50,
        Measure::Ao100,
        Measure::Ao12,
    ];
    for unwanted in spare.iter().filter(|it| !rules.averages().contains(it)) {
        if measures.len() + totals.len() > area.height.into() {
            measures.retain(|it| it != unwanted);
        }
    }
    let figures = measures.iter().map(|&it| {
        let [now, best] = [stats.current(it), stats.best(it)].map(|time| figure(rules, it, time));
        (it.label(), now, of_all(best))
    });
    let totals = totals
        .into_iter()
        .map(|(name, value, note)| (name, of_all(value), note));
    let figures = Vec::from_iter(figures.chain(totals));
    let name_width = words::widest(figures.iter().map(|it| it.0.as_str().into()));
    let widths = [Length(name_width), Fill(1), Length(width), Length(2)];
    let row = |(name, now, best): (String, String, String)| {
        Row::new([
            name.dim().into(),
            right(now.bold()),
            right(words::shortened(&best, width)),
        ])
    };
    list::columns(widths, 0)
        .rows(figures.into_iter().map(row))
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
    let shown = |time: Time| table.rules().show_mean(time);
    let range = |(best, worst): (Time, Time)| format!("{}–{}", shown(best), shown(worst));
    let rows = [
        today.and_then(|it| Some((tr!("today's mean"), shown(it.mean?)))),
        table
            .stats()
            .possible_ao5()
            .map(|it| (tr!("next ao5"), range(it))),
        today.and_then(|today| Some((tr!("deviation"), shown(today.deviation?)))),
    ];
    let count = rows.iter().flatten().count() as u16;
    for (row, (name, value)) in area.inset(1).rows().zip(rows.into_iter().flatten()) {
        screen.put(row, name.dim());
        screen.put_right(row, value);
    }
    count + 1
}

pub fn figure(rules: Rules, measure: Measure, time: Option<Time>) -> String {
    time.map_or_else(|| NO_FIGURE.to_owned(), |it| rules.show(measure, it))
}
