//! The row for messages, hints and the line being typed. What needs more rows grows upwards.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_truncate::UnicodeTruncateStr;

use crate::app::game::{Standing, key_move};

use crate::app::{Action, Editor, Overlay, Purpose, Tab, Tone};

use crate::text::{counted, printable};
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::words;

const MOST_ROWS: u16 = 4;

pub fn draw(screen: &mut Screen, row: Rect) {
    let app = screen.app;
    let hint = hint(screen);
    let notice = app
        .context()
        .notice()
        .map(|notice| (notice.text.as_str(), notice.tone));
    match (app.overlay(), notice, hint) {
        (Some(Overlay::Line(line)), ..) => draw_line(screen, row, line),
        (Some(Overlay::ConfirmClear), ..) => {
            message(
                screen,
                row,
                "Forget this puzzle's whole history? Undo cannot bring it back (y/n)",
                Tone::Bad,
            );
        }
        (Some(_), ..) => {}
        // A remark is not worth covering a small cube for.
        (None, Some((text, tone @ (Tone::Quiet | Tone::Plain))), _) if row.y < 18 => {
            message(screen, row, &words::shortened(text, row.width), tone);
        }
        (None, Some((text, tone)), _) => message(screen, row, text, tone),
        (None, None, Some(hint)) => {
            screen.clear(row);
            screen.put(row, hint);
        }
        (None, None, None) => {
            if let Some(trouble) = app.trouble() {
                message(screen, row, trouble, Tone::Bad);
            }
        }
    }
}

/// Writes `text` so that it ends on `row`.
fn message(screen: &mut Screen, row: Rect, text: &str, tone: Tone) {
    let lines = words::wrap(text, row.width);
    let rows = (lines.len() as u16).clamp(1, MOST_ROWS);
    let mut area = Rect {
        y: row.bottom() - rows,
        height: rows,
        ..row
    };
    screen.clear(area);
    for line in lines {
        screen.put(
            area.take_top(1),
            Span::styled(line, screen.theme.tone(tone)),
        );
    }
}

fn hint(screen: &Screen) -> Option<Line<'static>> {
    let (app, context) = (screen.app, screen.context);
    let (mv, keys, standing, left) = match app.tab() {
        Tab::Flat => {
            let plan = app.flat().hint()?;
            let keys = context.keys.label(Action::Turn(key_move(plan.next()?)));
            (
                plan.next()?.to_string(),
                keys,
                plan.standing(),
                plan.remaining().len(),
            )
        }
        Tab::Cube if let Some(work) = app.cube().awaited() => return Some(work.dim().into()),
        Tab::Cube => {
            let plan = app.cube().hint()?;
            let keys = app.cube().keys_for(plan.next()?, " ", context);
            (
                plan.next()?.to_string(),
                keys,
                plan.standing(),
                plan.remaining().len(),
            )
        }
        _ => return None,
    };
    let (verb, presses) = match standing {
        Standing::Pending(amendment) => ("now press", app.cube().key_to_finish(amendment, context)),
        _ => ("press", keys),
    };
    Some(Line::from(vec![
        "Hint ".into(),
        format!(" {mv} ").bold().reversed(),
        format!("  {verb} ").dim(),
        Span::styled(presses, screen.theme.accent()),
        format!("  {} to go", counted(left, "move")).dim(),
    ]))
}

fn draw_line(screen: &mut Screen, mut row: Rect, line: &Editor) {
    let above = Rect {
        y: row.y - 1,
        ..row
    };
    let completions = line.completions(screen.app.front());
    if let Some(error) = line.error() {
        message(screen, above, error, Tone::Bad);
    } else if !completions.is_empty() {
        let offer = match completions[..] {
            [only] => format!("{}: {}", only.name, only.meaning),
            _ => completions
                .iter()
                .map(|entry| entry.name)
                .collect::<Vec<_>>()
                .join("  "),
        };
        let lead = if line.text().is_empty() {
            "Moves, or:  "
        } else {
            ""
        };
        message(
            screen,
            above,
            &words::shortened(&format!("{lead}{offer}"), row.width),
            Tone::Quiet,
        );
    }

    screen.clear(row);
    let prompt = match line.purpose() {
        Purpose::Command => ":",
        Purpose::Comment(_) => "Comment: ",
        Purpose::Algorithm => "Algorithm: ",
        Purpose::NewTime | Purpose::Time(_) => "Time: ",
        Purpose::NewSession(_) => "New session: ",
        Purpose::Rename(_) => "Session name: ",
    };
    screen.append(&mut row, Span::styled(prompt, screen.theme.accent()), None);

    let (before, after) = line.at_cursor();
    let room = usize::from(row.width)
        - if after.is_empty() {
            1
        } else {
            usize::from(row.width) / 4
        };
    let before =
        printable(&before[before.floor_char_boundary(before.len().saturating_sub(4000))..]);
    screen.append(&mut row, before.unicode_truncate_start(room).0, None);
    screen.cursor = Some(Position::new(row.x, row.y));

    let (faulty, rest) = after.split_at(after.ceil_char_boundary(1));
    let style = if line.error().is_some() {
        screen.theme.tone(Tone::Bad).reversed()
    } else {
        Style::new()
    };
    screen.append(&mut row, Span::styled(printable(faulty), style), None);
    screen.put(row, words::shortened(rest, row.width));
}
