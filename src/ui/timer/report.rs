//! Where a session's time goes: the findings, each step's share and trend, and the user's own sheet of cases.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::app::action::ListAction;
use crate::app::timer::panels::report::ReportPanel;
use crate::language::tr;
use crate::method::{CaseSummary, Finding, SessionReport, StepSummary};
use crate::notation;
use crate::text::grouped;
use crate::timing::format_ms;
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::{panel, words};

const WIDEST: u16 = 110;
const WIDEST_SUMMARY: u16 = 84;
const LONGEST_BAR: f64 = 12.0;

/// A trend's bars span at least this share of its mean, so that noise looks flat.
const LEAST_SPAN: f64 = 0.5;

/// Both tables begin with a name and four figures.
const LEAST_WIDTHS: [u16; 5] = [10, 5, 5, 5, 5];

/// The chosen case's algorithm, and a sentence about it.
const DETAIL_ROWS: u16 = 2;

pub fn draw(screen: &mut Screen, room: Rect, report: &ReportPanel) {
    let text = match report.outcome() {
        Some(Ok(outcome)) if report.shows_cases() => {
            return draw_sheet(screen, room, outcome, report.selected());
        }
        Some(Ok(outcome)) if outcome.solves > 0 => return draw_summary(screen, room, outcome),
        Some(Ok(_)) => tr!(
            "A report needs 3x3x3 solves with their moves. Solve on the Cube tab or with a \
                 smart cube, or import such solves."
        ),
        Some(Err(cause)) => cause.clone(),
        None => tr!("Reviewing the solves"),
    };
    panel::show(screen, room, &tr!("Report"), &text);
}

/// The conclusion, and below it the steps that it rests on.
fn draw_summary(screen: &mut Screen, room: Rect, report: &SessionReport) {
    let width = WIDEST_SUMMARY.min(room.width.saturating_sub(4));
    let sentences = |finding: &Finding| format!("{} {}", finding.cost(), finding.text());
    let findings = report
        .findings
        .iter()
        .map(|finding| words::wrap(&sentences(finding), width.saturating_sub(4)));
    let findings = Vec::from_iter(findings);
    let basis = words::wrap(&report.basis(), width);
    let needed =
        findings.iter().map(Vec::len).sum::<usize>() + basis.len() + report.steps.len() + 2;
    let gap = u16::from(needed + findings.len() + 2 <= room.height.into());
    let height = needed + findings.len() * usize::from(gap);
    let mut area = panel::open(screen, room, width, height, &report.title());
    for (index, (lines, finding)) in findings.into_iter().zip(&report.findings).enumerate() {
        let mut rows = area.take_top(lines.len() as u16);
        screen.targets.add_button(rows, ListAction::Click(index));
        let key = Span::styled(format!(" {} ", index + 1), screen.theme.accent().reversed());
        screen.put(rows.take_left(4), key);
        let cost = finding.cost();
        for (row, line) in rows.rows().zip(&lines) {
            match line.strip_prefix(&cost) {
                Some(rest) => screen.put(row, cost.as_str().bold() + rest.into()),
                None => screen.put(row, line.as_str()),
            };
        }
        area.take_top(gap);
    }
    let style = if report.findings.is_empty() {
        Style::new()
    } else {
        Style::new().dim()
    };
    for line in basis {
        screen.put(area.take_top(1), Span::styled(line, style));
    }
    area.take_top(u16::from(usize::from(area.height) > report.steps.len() + 1));
    draw_steps(screen, area, report);
}

fn draw_sheet(screen: &mut Screen, room: Rect, report: &SessionReport, selected: usize) {
    let height = report.cases.len() + 2 + usize::from(DETAIL_ROWS);
    let width = WIDEST.min(room.width.saturating_sub(4));
    let area = panel::open(screen, room, width, height, &report.title());
    let [cases, rule, details] =
        Layout::vertical([Fill(1), Length(1), Length(DETAIL_ROWS)]).areas(area);
    draw_cases(screen, cases, &report.cases, selected);
    if let Some(case) = report.cases.get(selected) {
        let weak = report.weak_cases().len();
        screen.rule(
            rule,
            case.name.bold(),
            &tr!("{n} weak case" | "{n} weak cases" % weak),
        );
        draw_details(screen, details, case);
    }
}

/// A name and four figures.
fn cells([name, figures @ ..]: [String; 5]) -> impl Iterator<Item = Line<'static>> {
    [Line::from(name)].into_iter().chain(figures.map(right))
}

/// A table that has those, then columns of the `other` widths, and one that takes the rest.
fn table(heads: &[String; 5], name_width: u16, other: &[u16]) -> Table<'static> {
    let mut widths = list::widths_for(heads, &LEAST_WIDTHS);
    widths[0] = widths[0].max(name_width);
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
        Row::new(figures.chain([
            Span::styled(format!(" {bar}"), screen.theme.accent()).into(),
            Span::raw(trend(step, screen.theme.ascii)) + format!(" {}", step.change()).dim(),
        ]))
    });
    let heads = [
        tr!("Step"),
        tr!("Mean"),
        tr!("Look"),
        tr!("Turns"),
        tr!("Share"),
    ];
    let has_trends = report.steps.iter().any(|step| !step.trend_ms.is_empty());
    let last_heads = [
        Line::default(),
        if has_trends {
            tr!("Trend").into()
        } else {
            Line::default()
        },
    ];
    let table = table(&heads, LEAST_WIDTHS[0], &[LONGEST_BAR as u16 + 2]);
    let table = table.header(Row::new(cells(heads).chain(last_heads)).dim());
    table.rows(rows).render(area, screen.buffer);
}

/// A bar for each run of solves, the oldest first.
fn trend(step: &StepSummary, is_ascii: bool) -> String {
    let bars = match is_ascii {
        true => ['_', '_', '.', '-', '-', '=', '^'],
        false => ['▁', '▂', '▃', '▄', '▅', '▆', '▇'],
    };
    let points = || step.trend_ms.iter().map(|&ms| f64::from(ms));
    let (least, most) = (
        points().fold(f64::MAX, f64::min),
        points().fold(0.0, f64::max),
    );
    let span = (most - least)
        .max(LEAST_SPAN * f64::from(step.mean_ms))
        .max(1.0);
    let bar = |ms: f64| bars[(3.0 + 6.0 * (ms - least.midpoint(most)) / span).round() as usize];
    points().map(bar).collect()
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
    let name_width = words::widest(cases.iter().map(|case| case.name.into())).max(LEAST_WIDTHS[0]);
    let room = (area.width + LEAST_WIDTHS[0]).saturating_sub(taken + name_width + status_width + 1);
    let table = table(&heads, name_width, &[status_width]);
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
