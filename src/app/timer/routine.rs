//! Inspection and the memo split, which are remembered from run to run.

use crate::app::clock::Routine;
use crate::app::context::{Context, Tone};
use crate::language::tr;
use crate::scramble::Event;
use crate::timing::{Kind, Preferences};

/// How the next real solve is timed.
pub fn current(preferences: &Preferences, context: &Context) -> Routine {
    let (routine, key, default) = option(context);
    let is_on = preferences.get(key).map_or(default, |it| it == "on");
    if is_on { routine } else { Routine::Plain }
}

pub fn toggle(preferences: &mut Preferences, context: &mut Context) {
    let (routine, key, _) = option(context);
    let is_on = current(preferences, context) != routine;
    preferences.set(
        key,
        if is_on { "on" } else { "off" },
        context.logbook.outbox(),
    );
    let text = match (routine == Routine::Memo, is_on) {
        (true, true) => tr!("Blindfold has no inspection. The memo split is on"),
        (true, false) => tr!("Blindfold has no inspection. The memo split is off"),
        (false, true) => tr!("Inspection is on"),
        (false, false) => tr!("Inspection is off"),
    };
    context.say(Tone::Plain, text);
}

pub fn is_blindfold(context: &Context) -> bool {
    let event = context.logbook.in_use(Kind::Real).wca_event();
    event.is_some_and(Event::is_blindfold)
}

/// The routine that this event can turn on, its key among the preferences, and its default. Each
/// value of the setting `inspection` has its own key, so that changing the setting takes effect.
fn option(context: &Context) -> (Routine, &'static str, bool) {
    match context.settings.inspection {
        _ if is_blindfold(context) => (Routine::Memo, "memo", false),
        true => (Routine::Inspection, "inspection, set on", true),
        false => (Routine::Inspection, "inspection", false),
    }
}
