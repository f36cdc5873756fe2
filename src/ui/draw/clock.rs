//! A running clock, in large digits.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};

use super::digits;
use super::screen::{RectExt, Screen};
use crate::app::Tone;
use crate::app::action::TabAction;
use crate::app::clock::{CALLS, Clock, Phase, Routine};
use crate::language::tr;
use crate::timing::{INSPECTION, Penalty, format_ms, inspection_penalty, whole_ms};

/// Shows `last` and `note` while the clock is not in use.
pub fn draw(screen: &mut Screen, area: Rect, clock: &Clock, last: &str, note: Option<String>) {
    let (theme, now) = (screen.theme, screen.context.now.instant);
    let key = screen.context.keys.label(TabAction::Stopwatch);
    let to_start = match clock.has_releases() {
        true => tr!("Hold {key}, and let go to start", key),
        false => tr!("Tap {key} to start", key),
    };
    let (time, style, caption) = match clock.phase() {
        Phase::Idle => {
            let how = match clock.routine() {
                Routine::Inspection => tr!("Tap {key} to inspect", key),
                Routine::Plain | Routine::Memo => to_start,
            };
            (last.to_owned(), Style::new(), note.unwrap_or(how))
        }
        Phase::Inspecting { since } => {
            let call = CALLS.into_iter().rfind(|&call| now - since >= call);
            let style = match call {
                None => theme.accent(),
                Some(call) if call == CALLS[0] => theme.orange(),
                Some(_) => theme.tone(Tone::Bad),
            };
            let state = match call {
                Some(call) => tr!("{count} seconds.", count = call.as_secs()),
                None => tr!("Inspecting."),
            };
            (countdown(now - since), style, format!("{state} {to_start}"))
        }
        Phase::Ready { inspecting_since } => {
            let time =
                inspecting_since.map_or_else(|| format_ms(0), |since| countdown(now - since));
            (time, theme.tone(Tone::Good), tr!("Ready: let go to start"))
        }
        Phase::Running {
            since, memo_end, ..
        } => {
            let caption = match memo_end.map(|end| format_ms(whole_ms(end - since))) {
                Some(time) => tr!("Memo {time}: any key stops it", time),
                None if clock.routine() == Routine::Memo => {
                    tr!("Memorising: any key ends the memo")
                }
                None => tr!("Running: any key stops it"),
            };
            (tenths(whole_ms(now - since)), Style::new(), caption)
        }
    };
    let rows = [Length((area.height > 7).into()), Fill(1), Length(2)];
    let [_, room, _] = Layout::vertical(rows).areas(area.inset(2));
    let taken = digits::draw(screen, room, &time, style.fg.unwrap_or_default());
    let below = Rect::new(area.x, taken.bottom() + 1, area.width, 1);
    screen.centre(below.intersection(area), caption.dim());
}

/// A time cut to a tenth of a second.
pub fn tenths(ms: u32) -> String {
    let mut text = format_ms(ms);
    text.pop();
    text
}

/// The seconds of inspection that are left, and then the penalty.
pub fn countdown(inspected: Duration) -> String {
    match inspection_penalty(inspected) {
        Penalty::None => (INSPECTION.as_secs() - inspected.as_secs()).to_string(),
        Penalty::PlusTwo => "+2".to_owned(),
        Penalty::Dnf => "DNF".to_owned(),
    }
}
