//! Choosing, making and arranging sessions.

use super::panels::Next;
use super::panels::events::EventList;
use super::panels::sessions::{DeleteQuestion, Moving, SessionList};
use crate::app::action::{SessionAction, TimerAction};
use crate::app::context::{Context, Tone};
use crate::app::effect::{Prompt, TimerPrompt};
use crate::language::tr;
use crate::scramble::Event;
use crate::text::excerpt;
use crate::timing::{Kind, SessionKey, event_code};

/// Acts on the session in that row of the whole list.
pub fn update(action: SessionAction, row: usize, context: &mut Context) -> Next {
    let Some(session) = context.logbook.sessions().get(row).cloned() else {
        return Next::Stay;
    };
    let (key, name) = (session.key, excerpt(&session.name));
    match action {
        SessionAction::Search => {
            let mut list = SessionList::open(None, context);
            list.query = Some(Default::default());
            return list.into();
        }
        SessionAction::New => {
            context.prompt(Prompt::Timer(TimerPrompt::NewSession(session.kind)), "")
        }
        SessionAction::Rename => {
            context.prompt(Prompt::Timer(TimerPrompt::Rename(key)), &session.name)
        }
        SessionAction::ChooseEvent if session.kind == Kind::Virtual => {
            context.refuse(tr!("You cannot change the puzzle of a virtual session"));
        }
        SessionAction::ChooseEvent => return EventList::new(key, &session.event).into(),
        SessionAction::SwitchKind => {
            context.logbook.set_kind(key, session.kind.other());
            let text = match session.kind.other() {
                Kind::Real => tr!("{name} now holds real solves", name),
                Kind::Virtual => tr!("{name} now holds virtual solves", name),
            };
            context.say(Tone::Plain, text);
        }
        SessionAction::Reorder(by) => context
            .logbook
            .reorder_session(key, row.saturating_add_signed(by)),
        SessionAction::Merge => {
            return SessionList::open(Some(Moving::Session(key)), context).into();
        }
        SessionAction::Delete => return DeleteQuestion(key).into(),
    }
    Next::Stay
}

pub fn step(is_onward: bool, context: &mut Context) {
    let count = context.logbook.sessions().len();
    let steps = if is_onward { 1 } else { count - 1 };
    let key = context.logbook.sessions()[(shown_row(context) + steps) % count].key;
    context.logbook.select(key);
}

/// A time or a scramble must not go into a session that is not on the screen.
pub fn require_real(context: &Context) -> Result<(), String> {
    match context.logbook.shown().kind {
        Kind::Real => Ok(()),
        Kind::Virtual => Err(tr!(
            "{name} takes only solves on the Cube tab. Choose a session for a real cube with {key}",
            name = excerpt(&context.logbook.shown().name),
            key = context.keys.label(TimerAction::OpenSessions),
        )),
    }
}

/// Gives the panel in which to choose the new session's event, if it can have one.
pub fn create(name: &str, kind: Kind, context: &mut Context) -> Result<Next, String> {
    require_free_name(name, None, context)?;
    if kind == Kind::Virtual {
        context.logbook.create_session(name, kind);
        return Ok(Next::CloseAll);
    }
    let event = event_named_in(name);
    let key = context.logbook.create_session_for(name, kind, event);
    Ok(EventList::new(key, &event_code(event)).into())
}

pub fn rename(key: SessionKey, name: &str, context: &mut Context) -> Result<(), String> {
    require_free_name(name, Some(key), context)?;
    context
        .logbook
        .session(key)
        .ok_or_else(|| tr!("That session has been deleted"))?;
    context.logbook.rename_session(key, name);
    Ok(())
}

fn require_free_name(name: &str, own: Option<SessionKey>, context: &Context) -> Result<(), String> {
    let mut sessions = context.logbook.sessions().iter();
    match sessions.any(|other| other.name == name && Some(other.key) != own) {
        true => Err(tr!("Another session has that name")),
        false => Ok(()),
    }
}

/// The event to offer first for a session of this name.
fn event_named_in(name: &str) -> Event {
    let of_word = |word: &str| {
        let word = word.to_lowercase();
        let is_it = |event: &Event| {
            event.name().to_lowercase().starts_with(&word) || event.id().ends_with(&word)
        };
        Event::ALL
            .iter()
            .copied()
            .find(is_it)
            .filter(|_| word.len() > 2 || word == "oh")
    };
    name.split_whitespace()
        .rev()
        .find_map(of_word)
        .unwrap_or_default()
}

pub fn shown_row(context: &Context) -> usize {
    let (shown, sessions) = (context.logbook.shown().key, context.logbook.sessions());
    sessions
        .iter()
        .position(|session| session.key == shown)
        .unwrap_or(0)
}
