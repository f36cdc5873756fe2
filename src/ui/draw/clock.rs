//! A running clock, in large digits.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use super::digits;
use super::screen::{Screen, Slices};
use crate::app::{Action, CALLS, Clock, Phase, Routine, Tone};
use crate::puzzle::Color;
use crate::timing::{INSPECTION, Penalty, format_ms, inspection_penalty, whole_ms};

/// Shows `last` and `note` while the clock is not in use.
pub fn draw(screen: &mut Screen, area: Rect, clock: &Clock, last: &str, note: Option<String>) {
    let (theme, now) = (screen.theme, screen.context.now.instant);
    let key = screen.context.keys.label(Action::Timer);
    let to_start = match clock.hears_releases() {
        true => format!("Hold {key}, and let go to start"),
        false => format!("Tap {key} to start"),
    };
    let (time, style, caption) = match clock.phase() {
        Phase::Idle => {
            let how = match clock.routine() {
                Routine::Inspection => format!("Tap {key} to inspect"),
                _ => to_start,
            };
            (last.to_owned(), Style::new(), note.unwrap_or(how))
        }
        Phase::Inspecting { since } => {
            let call = CALLS.into_iter().rfind(|&call| now - since >= call);
            let style = match call {
                None => theme.accent(),
                Some(call) if call == CALLS[0] => Style {
                    fg: theme.sticker(Some(Color::Orange)),
                    ..Style::new()
                },
                Some(_) => theme.tone(Tone::Bad),
            };
            let words = call.map_or("Inspecting".to_owned(), |it| {
                format!("{} seconds", it.as_secs())
            });
            (
                countdown(now - since),
                style,
                format!("{words}. {to_start}"),
            )
        }
        Phase::Ready { inspecting_since } => {
            let time =
                inspecting_since.map_or_else(|| format_ms(0), |since| countdown(now - since));
            (
                time,
                theme.tone(Tone::Good),
                "Ready: let go to start".to_owned(),
            )
        }
        Phase::Running {
            since, memo_end, ..
        } => {
            let caption = match memo_end {
                Some(end) => format!(
                    "Memo {}: any key stops it",
                    format_ms(whole_ms(end - since))
                ),
                None if clock.routine() == Routine::Memo => {
                    "Memorising: any key ends the memo".to_owned()
                }
                None => "Running: any key stops it".to_owned(),
            };
            (tenths(whole_ms(now - since)), Style::new(), caption)
        }
    };
    let mut room = area.inset(2);
    room.take_bottom(2);
    room.take_top(u16::from(room.height > 5));
    let taken = digits::draw(screen, room, &time, style.fg.unwrap_or_default());
    let below = Rect {
        y: taken.bottom() + 1,
        height: 1,
        ..area
    };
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
