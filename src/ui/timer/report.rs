//! Where a session's time goes: each step's share, and the cases that cost the most.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Widget};

use crate::app::timer::Report;
use crate::language::tr;
use crate::method::SessionReport;
use crate::text::grouped;
use crate::timing::format_ms;
use crate::ui::draw::list::{self, right};
use crate::ui::draw::panel;
use crate::ui::draw::screen::{RectExt, Screen};

const WIDTH: u16 = 60;
const LEAST_WIDTHS: [u16; 5] = [13, 6, 6, 6, 6];
const MOST_CASES: usize = 12;

pub fn draw(screen: &mut Screen, room: Rect, report: &Report) {
    let text = match report.outcome() {
        Some(Ok(outcome)) if outcome.solves() > 0 => {
            return draw_report(screen, room, outcome, report.selected());
        }
        Some(Ok(_)) => tr!(
            "A report needs 3x3x3 solves with their moves: race on the Cube tab, or import those \
             of a smart cube."
        ),
        Some(Err(cause)) => cause.clone(),
        None => tr!("Reviewing the solves"),
    };
    let area = panel::open(screen, room, WIDTH, 3, &tr!("Report"));
    screen.paragraph(area, &text, Style::new());
}

fn draw_report(screen: &mut Screen, room: Rect, report: &SessionReport, selected: usize) {
    let (steps, cases) = (report.steps(), report.costly_cases());
    let method = report.method().map(|it| it.label()).unwrap_or_default();
    let title = match report.left_out() {
        0 => tr!(
            "{n} {method} solve" | "{n} {method} solves" % report.solves(),
            method
        ),
        others => tr!(
            "{n} {method} solve, and {others} left out"
                | "{n} {method} solves, and {others} left out" % report.solves(),
            method,
            others = grouped(others)
        ),
    };
    let height = steps.len() + 3 + cases.len().clamp(1, MOST_CASES);
    let area = panel::open(screen, room, WIDTH, height, &title);
    let [above, mut below] =
        Layout::vertical([Length(steps.len() as u16 + 2), Fill(1)]).areas(area);

    // A name and four figures.
    let cells = |[name, figures @ ..]: [String; 5]| {
        [Line::from(name)].into_iter().chain(figures.map(right))
    };
    let largest = steps
        .iter()
        .map(|it| it.share)
        .fold(f64::MIN_POSITIVE, f64::max);
    let rows = steps.iter().map(|step| {
        let (turns, share) = (
            format!("{:.1}", step.turns),
            format!("{:.0}%", step.share * 100.0),
        );
        let bar = "▄".repeat((step.share / largest * 16.0).round() as usize);
        let bar = Span::styled(format!(" {bar}"), screen.theme.accent());
        Row::new(
            cells([
                step.label(),
                format_ms(step.mean_ms),
                format_ms(step.look_ms),
                turns,
                share,
            ])
            .chain([bar.into()]),
        )
    });
    let heads = [
        tr!("Step"),
        tr!("Mean"),
        tr!("Look"),
        tr!("Turns"),
        tr!("Share"),
    ];
    let widths = list::widths_for(&heads, &LEAST_WIDTHS)
        .into_iter()
        .map(Length);
    let table = list::columns(widths.chain([Fill(1)]), 1);
    table
        .header(Row::new(cells(heads)).dim())
        .rows(rows)
        .render(above, screen.buffer);

    let heads = [
        tr!("Case"),
        tr!("Mean"),
        tr!("Lost"),
        tr!("Seen"),
        tr!("Cost a solve"),
    ];
    let table = list::columns(list::widths_for(&heads, &LEAST_WIDTHS), 1);
    table
        .clone()
        .header(Row::new(cells(heads)).dim())
        .render(below.take_top(1), screen.buffer);
    if cases.is_empty() {
        screen.put(below, tr!("No case is slower than the others yet").dim());
    }
    list::draw(screen, below, table, (selected, cases.len()), |index| {
        let case = &cases[index];
        let [mean, lost, cost] = [case.mean_ms, case.lost_ms, case.cost_ms].map(format_ms);
        Row::new(cells([
            case.name.to_owned(),
            mean,
            lost,
            grouped(case.count),
            cost,
        ]))
    });
}
