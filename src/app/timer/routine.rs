//! Inspection and the memo split, which are remembered from run to run.

use crate::app::clock::Routine;
use crate::app::context::{Context, Tone};
use crate::scramble::Event;
use crate::timing::Kind;

/// How the next real solve is timed.
pub fn routine(context: &Context) -> Routine {
    let (extra, name, default) = choice(context);
    let is_on = context
        .logbook
        .preference(name)
        .map_or(default, |it| it == "on");
    if is_on { extra } else { Routine::Plain }
}

pub fn toggle(context: &mut Context) {
    let (extra, name, _) = choice(context);
    let state = if routine(context) == extra {
        "off"
    } else {
        "on"
    };
    context.logbook.set_preference(name, state);
    context.say(
        Tone::Plain,
        match extra {
            Routine::Memo => format!("Blindfold has no inspection. The memo split is {state}"),
            _ => format!("Inspection is {state}"),
        },
    );
}

pub fn is_blindfold(context: &Context) -> bool {
    let event = context.logbook.in_use(Kind::Real).wca_event();
    event.is_some_and(Event::is_blindfold)
}

/// What the event can add, the name under which that is remembered, and its default. Each value
/// of the setting has a name of its own, so that changing the setting takes effect.
fn choice(context: &Context) -> (Routine, &'static str, bool) {
    match context.settings.inspection {
        _ if is_blindfold(context) => (Routine::Memo, "memo", false),
        true => (Routine::Inspection, "inspection, set on", true),
        false => (Routine::Inspection, "inspection", false),
    }
}
