//! The row for messages and hints. A message that needs more rows grows upwards.

use std::fmt::Display;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::app::Tone;
use crate::app::game::{Plan, PlanStatus, Playable};
use crate::language::tr;
use crate::ui::draw::screen::Screen;
use crate::ui::draw::words::{self, SPAN};

const MOST_ROWS: u16 = 8;

/// `trouble` says why nothing is being saved, and shows when there is nothing else to say.
pub fn draw(screen: &mut Screen, row: Rect, hint: Option<Line>, trouble: Option<&str>) {
    match (screen.context.notice(), hint, trouble) {
        (Some(notice), ..) => draw_message(screen, row, &notice.text, notice.tone),
        (None, Some(hint), _) => {
            screen.clear(row);
            screen.put(row, hint);
        }
        (None, None, Some(trouble)) => draw_message(screen, row, trouble, Tone::Bad),
        (None, None, None) => {}
    }
}

/// Writes `text` so that it ends on `row`.
pub fn draw_message(screen: &mut Screen, row: Rect, text: &str, tone: Tone) {
    draw_styled(screen, row, text, screen.theme.tone(tone));
}

pub fn draw_styled(screen: &mut Screen, row: Rect, text: &str, style: Style) {
    let most = row.y.clamp(1, MOST_ROWS);
    let height = (words::wrap(text, row.width).len() as u16).clamp(1, most);
    let area = Rect::new(row.x, row.bottom() - height, row.width, height);
    screen.clear(area);
    screen.paragraph(area, text, style);
}

/// The line that shows the next move of `plan`, and the `keys` that make or finish it.
pub fn hint<P: Playable>(
    screen: &Screen,
    plan: &Plan<P>,
    mv: impl Display,
    keys: Option<String>,
) -> Line<'static> {
    let instruction = match plan.status() {
        PlanStatus::Pending(_) => tr!("now press {keys}", keys = SPAN),
        PlanStatus::Following | PlanStatus::Strayed => tr!("press {keys}", keys = SPAN),
    };
    let left = tr!("{n} move to go" | "{n} moves to go" % plan.remaining().len());
    let mut line = Span::raw(tr!("Hint") + " ") + format!(" {mv} ").bold().reversed();
    if let Some(keys) = keys.map(|it| Span::styled(it, screen.theme.accent())) {
        line += Span::raw("  ");
        line.extend(words::with_span(&instruction, Style::new().dim(), keys));
    }
    line + format!("  {left}").dim()
}
