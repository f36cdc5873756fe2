//! Where a session's time goes: each step's share, and the cases that cost the most.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::method::SessionReport;
use crate::text::{counted, grouped};
use crate::timing::format_ms;
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::{list, panel};

const WIDTH: u16 = 60;
const MOST_CASES: usize = 12;

pub fn draw(screen: &mut Screen, room: Rect, selected: usize) {
    let text = match screen.app.timer().report() {
        Some(Ok(report)) if report.solves() > 0 => {
            return draw_report(screen, room, report, selected);
        }
        Some(Ok(_)) => {
            "A report needs 3x3x3 solves with their moves: race on the Cube tab, or import those of a smart cube."
        }
        Some(Err(cause)) => cause,
        None => "Reviewing the solves",
    };
    let mut area = panel::open(screen, room, WIDTH, 3, "Report");
    screen.paragraph(&mut area, text, Style::new());
}

fn draw_report(screen: &mut Screen, room: Rect, report: &SessionReport, selected: usize) {
    let (steps, cases) = (report.steps(), report.costly_cases());
    let method = report.method().map(|it| it.to_string()).unwrap_or_default();
    let mut title = counted(report.solves(), &format!("{method} solve"));
    if report.left_out() > 0 {
        title += &format!(", and {} left out", grouped(report.left_out()));
    }
    let height = steps.len() + 3 + cases.len().clamp(1, MOST_CASES);
    let mut area = panel::open(screen, room, WIDTH, height, &title);
    screen.put(
        area.take_top(1),
        "Step            Mean   Look  Turns  Share".dim(),
    );
    let largest = steps
        .iter()
        .map(|it| it.share)
        .fold(f64::MIN_POSITIVE, f64::max);
    for step in steps {
        let [mean, look] = [step.mean_ms, step.look_ms].map(format_ms);
        let figures = format!(
            "{:13} {mean:>6} {look:>6} {:>6.1} {:>5.0}%  ",
            step.name,
            step.turns,
            step.share * 100.0
        );
        let bar = "▄".repeat((step.share / largest * 16.0).round() as usize);
        screen.put(
            area.take_top(1),
            Line::from(vec![
                figures.into(),
                Span::styled(bar, screen.theme.accent()),
            ]),
        );
    }
    area.take_top(1);
    screen.put(
        area.take_top(1),
        "Case            Mean   Lost   Seen  Cost a solve".dim(),
    );
    if cases.is_empty() {
        screen.put(area, "No case is slower than the others yet".dim());
    }
    list::draw(screen, area, cases.len(), selected, |screen, row, index| {
        let case = &cases[index];
        let [mean, lost, cost] = [case.mean_ms, case.lost_ms, case.cost_ms].map(format_ms);
        screen.put(
            row,
            format!(
                "{:13} {mean:>6} {lost:>6} {:>6} {cost:>6}",
                case.name,
                grouped(case.count)
            ),
        );
    });
}
