//! Where a session's time goes: each step's share, and the user's own sheet of cases.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::app::timer::panels::report::ReportPanel;
use crate::language::tr;
use crate::method::{CaseSummary, SessionReport};
use crate::notation;
use crate::text::grouped;
use crate::timing::format_ms;
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::{panel, words};

const WIDEST: u16 = 110;
const LONGEST_BAR: f64 = 24.0;

/// Both tables begin with a name and four figures.
const LEAST_WIDTHS: [u16; 5] = [10, 5, 5, 5, 5];

/// The chosen case's algorithm, and a sentence about it.
const DETAIL_ROWS: u16 = 2;

pub fn draw(screen: &mut Screen, room: Rect, report: &ReportPanel) {
    let text = match report.outcome() {
        Some(Ok(outcome)) if outcome.solves > 0 => {
            return draw_report(screen, room, outcome, report.selected());
        }
        Some(Ok(_)) => tr!(
            "A report needs 3x3x3 solves with their moves. Solve on the Cube tab or with a \
                 smart cube, or import such solves."
        ),
        Some(Err(cause)) => cause.clone(),
        None => tr!("Reviewing the solves"),
    };
    panel::show(screen, room, &tr!("Report"), &text);
}

fn draw_report(screen: &mut Screen, room: Rect, report: &SessionReport, selected: usize) {
    let method = report.method.map(|it| it.label()).unwrap_or_default();
    let title = match report.left_out {
        0 => tr!(
            "{n} {method} solve" | "{n} {method} solves" % report.solves,
            method
        ),
        others => tr!(
            "{n} {method} solve, and {others} left out"
                | "{n} {method} solves, and {others} left out" % report.solves,
            method,
            others = grouped(others)
        ),
    };
    let chosen = report.cases.get(selected);
    let sheet_rows = chosen.map_or(0, |_| report.cases.len() + 3 + usize::from(DETAIL_ROWS));
    let width = WIDEST.min(room.width.saturating_sub(4));
    let mut area = panel::open(
        screen,
        room,
        width,
        report.steps.len() + 1 + sheet_rows,
        &title,
    );
    draw_steps(screen, area.take_top(report.steps.len() as u16 + 1), report);
    if let Some(case) = chosen {
        let rows = [Length(1), Fill(1), Length(1), Length(DETAIL_ROWS)];
        let [_, cases, rule, details] = Layout::vertical(rows).areas(area);
        draw_cases(screen, cases, &report.cases, selected);
        let weak = report.weak_cases().len();
        let count = tr!("{n} weak case" | "{n} weak cases" % weak);
        screen.rule(rule, case.name.bold(), &count);
        draw_details(screen, details, case);
    }
}

/// A name and four figures.
fn cells([name, figures @ ..]: [String; 5]) -> impl Iterator<Item = Line<'static>> {
    [Line::from(name)].into_iter().chain(figures.map(right))
}

/// A table that has those, then columns of the `other` widths, and one that takes the rest.
fn table(heads: &[String; 5], other: &[u16]) -> Table<'static> {
    let widths = list::widths_for(heads, &LEAST_WIDTHS);
    let widths = widths.iter().chain(other).copied().map(Length);
    list::columns(widths.chain([Fill(1)]), 1)
}

fn draw_steps(screen: &mut Screen, area: Rect, report: &SessionReport) {
    let shares = report.steps.iter().map(|it| it.share);
    let largest = shares.fold(f64::MIN_POSITIVE, f64::max);
    let rows = report.steps.iter().map(|step| {
        let bar = "▄".repeat((step.share / largest * LONGEST_BAR).round() as usize);
        let figures = cells([
            step.label(),
            format_ms(step.mean_ms),
            format_ms(step.look_ms),
            format!("{:.1}", step.turns),
            format!("{:.0}%", step.share * 100.0),
        ]);
        Row::new(figures.chain([Span::styled(format!(" {bar}"), screen.theme.accent()).into()]))
    });
    let heads = [
        tr!("Step"),
        tr!("Mean"),
        tr!("Look"),
        tr!("Turns"),
        tr!("Share"),
    ];
    let table = table(&heads, &[]).header(Row::new(cells(heads)).dim());
    table.rows(rows).render(area, screen.buffer);
}

fn draw_cases(screen: &mut Screen, mut area: Rect, cases: &[CaseSummary], selected: usize) {
    let heads = [
        tr!("Case"),
        tr!("Seen"),
        tr!("Look"),
        tr!("Turn"),
        tr!("Wrong"),
    ];
    let status_width = words::widest(cases.iter().map(|it| it.status().into())) + 2;
    let taken: u16 = list::widths_for(&heads, &LEAST_WIDTHS)
        .iter()
        .map(|it| it + 1)
        .sum();
    let room = area.width.saturating_sub(taken + status_width + 1);
    let table = table(&heads, &[status_width]);
    let heads = cells(heads).chain([Line::default(), tr!("Your algorithm").into()]);
    let header = table.clone().header(Row::new(heads).dim());
    header.render(area.take_top(1), screen.buffer);
    let (weak, known) = (screen.theme.orange(), Style::new().dim());
    list::draw(screen, area, table, (selected, cases.len()), |index| {
        let case = &cases[index];
        let figures = cells([
            case.name.to_owned(),
            grouped(case.seen),
            format_ms(case.recognition_ms),
            format_ms(case.turning_ms),
            format!("{:.0}%", 100.0 * case.went_wrong as f64 / case.seen as f64),
        ]);
        let style = if case.lost_ms.is_some() { weak } else { known };
        let status = Span::styled(format!(" {}", case.status()), style);
        Row::new(figures.chain([
            status.into(),
            words::shortened(&algorithm(case), room).into(),
        ]))
    });
}

fn algorithm(case: &CaseSummary) -> String {
    notation::write(case.algorithm.as_deref().unwrap_or_default())
}

fn draw_details(screen: &mut Screen, area: Rect, case: &CaseSummary) {
    let verdict = match case.lost_ms.map(format_ms) {
        Some(seconds) if case.takes_two_looks => tr!(
            "One look would save you about {seconds} s each time.",
            seconds
        ),
        Some(seconds) => tr!(
            "It takes you {seconds} s longer than other algorithms of its length.",
            seconds
        ),
        None => match case.algorithm_to_adopt() {
            Ok(_) => tr!("The Train tab has another algorithm for this case."),
            Err(reason) => tr!("{reason}.", reason),
        },
    };
    let lines = [
        (algorithm(case), Style::new()),
        (verdict, Style::new().dim()),
    ];
    for (row, (text, style)) in area.rows().zip(lines) {
        screen.put(row, Span::styled(words::shortened(&text, row.width), style));
    }
}
