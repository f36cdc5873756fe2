//! Choosing, making and arranging sessions.

use super::TimerTab;
use super::panel::{Moving, Panel};
use crate::app::action::{ListAction, SessionAction, TabAction, TimerAction};
use crate::app::clock::Clock;
use crate::app::context::{Context, Tone};
use crate::app::effect::{Prompt, TimerPrompt};
use crate::app::selection::Selection;
use crate::language::tr;
use crate::scramble::Event;
use crate::text::excerpt;
use crate::timing::{Kind, SessionKey};

impl TimerTab {
    /// Acts on the chosen row of the list, or else on the session that is shown.
    pub(super) fn update_session(&mut self, action: SessionAction, context: &mut Context) {
        let selection = match self.panel {
            Some(Panel::Sessions(selection)) => selection,
            _ => Selection::at(shown_row(context)),
        };
        let session = context.logbook.sessions()[selection.row()].clone();
        let (key, name) = (session.key, excerpt(&session.name));
        match action {
            SessionAction::New => {
                context.prompt(Prompt::Timer(TimerPrompt::NewSession(session.kind)), "")
            }
            SessionAction::Rename => {
                context.prompt(Prompt::Timer(TimerPrompt::Rename(key)), &session.name)
            }
            SessionAction::ChooseEvent if session.kind == Kind::Virtual => {
                context.refuse(tr!(
                    "A virtual session keeps the puzzle that it was made for"
                ));
            }
            SessionAction::ChooseEvent => {
                self.panel = Some(event_list(key, session.wca_event().unwrap_or_default()))
            }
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
                .reorder_session(key, selection.row().saturating_add_signed(by)),
            SessionAction::Merge => {
                self.panel = Some(Panel::Destination(Moving::Session(key), list(context)))
            }
            SessionAction::Delete => self.panel = Some(Panel::ConfirmDelete(key, selection)),
        }
    }

    pub(super) fn step_session(&mut self, is_onward: bool, context: &mut Context) {
        let count = context.logbook.sessions().len();
        let steps = if is_onward { 1 } else { count - 1 };
        self.select_session((shown_row(context) + steps) % count, context);
    }

    pub(super) fn select_session(&mut self, row: usize, context: &mut Context) {
        context.logbook.select(context.logbook.sessions()[row].key);
        (self.selection, self.panel) = (Selection::default(), None);
    }

    /// The clock does not start, since the user has yet to see the scramble.
    pub(super) fn show_real_session(&mut self, context: &mut Context) {
        context.logbook.show(Kind::Real);
        (self.selection, self.clock) = (
            Selection::default(),
            Clock::with_key_down(context.now.instant),
        );
        let name = excerpt(&context.logbook.shown().name);
        context.say(
            Tone::Plain,
            tr!(
                "Solves on a real cube go into {name}. Scramble, then start the clock",
                name
            ),
        );
    }
}

impl Moving {
    /// Moves it into the session at `row`, and says whether that was allowed.
    pub(super) fn move_to(self, row: usize, context: &mut Context) -> bool {
        let session = &context.logbook.sessions()[row];
        let (to, name, undo) = (
            session.key,
            excerpt(&session.name),
            context.keys.label(TabAction::Undo),
        );
        let outcome = match self {
            Self::Solve(key) => context.logbook.move_solve(key, to),
            Self::Session(key) => context.logbook.merge_session(key, to),
        };
        match outcome {
            Ok(()) => context.say(
                Tone::Plain,
                tr!("Moved into {name}: {undo} brings it back", name, undo),
            ),
            Err(mismatch) => context.say(Tone::Bad, mismatch.to_string()),
        }
        outcome.is_ok()
    }
}

/// Asks for what a list of the sessions shows, and gives the row that it opens at.
pub fn list(context: &Context) -> Selection {
    context.logbook.fetch_bests();
    Selection::at(shown_row(context))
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
pub fn create(name: &str, kind: Kind, context: &mut Context) -> Result<Option<Panel>, String> {
    require_free_name(name, None, context)?;
    if kind == Kind::Virtual {
        context.logbook.create_session(name, kind);
        return Ok(None);
    }
    let event = event_named_in(name);
    Ok(Some(event_list(
        context.logbook.create_session_for(name, kind, event),
        event,
    )))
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

pub fn delete(key: SessionKey, context: &mut Context) {
    if let Some(name) = context.logbook.session(key).map(|it| excerpt(&it.name)) {
        context.logbook.delete_session(key);
        let undo = context.keys.label(TabAction::Undo);
        context.say(
            Tone::Plain,
            tr!("Deleted {name}: {undo} brings it back", name, undo),
        );
    }
}

/// Says whether an event was chosen. The session then comes into use, so its scrambles show at once.
pub fn choose_event(
    key: SessionKey,
    selection: &mut Selection,
    action: ListAction,
    context: &mut Context,
) -> bool {
    let chosen = selection.update(action, Event::ALL.len());
    if let Some(row) = chosen {
        context.logbook.select(key);
        context.logbook.set_event(key, Event::ALL[row]);
    }
    chosen.is_some()
}

fn event_list(session: SessionKey, first: Event) -> Panel {
    let row = Event::ALL.iter().position(|&it| it == first);
    Panel::Events(session, Selection::at(row.unwrap_or(0)))
}

fn require_free_name(name: &str, own: Option<SessionKey>, context: &Context) -> Result<(), String> {
    let mut sessions = context.logbook.sessions().iter();
    match sessions.any(|it| it.name == name && Some(it.key) != own) {
        true => Err(tr!("Another session has that name")),
        false => Ok(()),
    }
}

/// The event to offer first for a session of this name.
fn event_named_in(name: &str) -> Event {
    let of_word = |word: &str| {
        let word = word.to_lowercase();
        let is_it =
            |it: &Event| it.name().to_lowercase().starts_with(&word) || it.id().ends_with(&word);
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

fn shown_row(context: &Context) -> usize {
    let (shown, sessions) = (context.logbook.shown().key, context.logbook.sessions());
    sessions.iter().position(|it| it.key == shown).unwrap_or(0)
}
