//! Reads a Windows console, which sends a paste as keys.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use super::{loop_event, paste};
use crate::app::{Input, Now};
use crate::terminal::console::{self, ConsoleRecord};
use crate::terminal::{ExitReason, LoopEvent, now};

/// Keys that come closer together than this form a burst. A held key repeats every 30 ms at most.
const BURST_GAP: Duration = Duration::from_millis(5);
/// A long paste comes in parts, so a burst that looks like one waits this long for more.
const PASTE_GAP: Duration = Duration::from_millis(50);

pub fn start(events: Sender<LoopEvent>) {
    thread::spawn(move || {
        let mut last_modifier = None;
        while forward_burst(&events, &mut last_modifier).is_ok() {}
        let _ = events.send(LoopEvent::End(ExitReason::TerminalGone));
    });
}

/// Reads until the keys pause, and sends them on as they are or as one paste.
fn forward_burst(events: &Sender<LoopEvent>, last_modifier: &mut Option<u16>) -> io::Result<()> {
    let mut burst: Vec<(Input, Now)> = Vec::new();
    let mut text = None;
    for gap in [BURST_GAP, PASTE_GAP] {
        loop {
            let deadline = burst.last().map(|(_, at)| at.instant + gap);
            let timeout = deadline.map(|it| it.saturating_duration_since(Instant::now()));
            let Some(record) = console::peek(timeout)? else {
                break;
            };
            match take(record, last_modifier)? {
                Some(LoopEvent::Input(input, at)) => burst.push((input, at)),
                Some(other) => _ = events.send(other),
                None => {}
            }
        }
        text = paste::pasted_text(burst.iter().map(|(input, _)| input));
        if text.is_none() {
            break;
        }
    }
    if let Some((text, &(_, at))) = text.zip(burst.first()) {
        burst = vec![(Input::Paste(text), at)];
    }
    for (input, at) in burst {
        let _ = events.send(LoopEvent::Input(input, at));
    }
    Ok(())
}

/// Takes the record that was peeked at from the console.
fn take(record: ConsoleRecord, last_modifier: &mut Option<u16>) -> io::Result<Option<LoopEvent>> {
    let at = now();
    // With no time to wait, crossterm reads exactly one record.
    let is_known = crossterm::event::poll(Duration::ZERO)?;
    let event = is_known.then(crossterm::event::read).transpose()?;
    Ok(match record {
        ConsoleRecord::Modifier { key, is_down: true } => {
            // A modifier that is held repeats, and only its first press counts.
            let is_first = last_modifier.replace(key) != Some(key);
            is_first.then_some(LoopEvent::Input(Input::OtherKey, at))
        }
        _ => {
            *last_modifier = None;
            event.and_then(|event| loop_event(event, at))
        }
    })
}
