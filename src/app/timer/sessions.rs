//! Choosing, making and arranging sessions.

use super::panel::{Moving, Panel};
use super::{SessionList, SolveList, TimerTab};
use crate::app::action::{ListAction, SessionAction, TabAction, TimerAction};
use crate::app::clock::KeyTimer;
use crate::app::context::{Context, Tone};
use crate::app::effect::{Prompt, TimerPrompt};
use crate::app::selection::Selection;
use crate::language::tr;
use crate::scramble::{Event, Subset};
use crate::text::excerpt;
use crate::timing::{Kind, Session, SessionKey, event_code};

impl TimerTab {
    /// Acts on the chosen row of the list, or else on the session that is shown.
    pub(super) fn update_session(&mut self, action: SessionAction, context: &mut Context) {
        let mut list = match &self.panel {
            Some(Panel::Sessions(list)) => list.clone(),
            _ => SessionList::open(context),
        };
        let Some(session) = list.selected(&context.logbook).cloned() else {
            return;
        };
        let (key, name) = (session.key, excerpt(&session.name));
        match action {
            SessionAction::Search => match &mut self.panel {
                Some(Panel::Destination(_, list)) => list.start_search(),
                _ => {
                    list.start_search();
                    self.panel = Some(Panel::Sessions(list));
                }
            },
            SessionAction::New => {
                context.prompt(Prompt::Timer(TimerPrompt::NewSession(session.kind)), "")
            }
            SessionAction::Rename => {
                context.prompt(Prompt::Timer(TimerPrompt::Rename(key)), &session.name)
            }
            SessionAction::ChooseEvent if session.kind == Kind::Virtual => {
                context.refuse(tr!("You cannot change the puzzle of a virtual session"));
            }
            SessionAction::ChooseEvent => self.panel = Some(event_list(key, &session.event)),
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
                .reorder_session(key, list.row().saturating_add_signed(by)),
            SessionAction::Merge => {
                self.panel = Some(Panel::Destination(
                    Moving::Session(key),
                    SessionList::open(context),
                ))
            }
            SessionAction::Delete => self.panel = Some(Panel::ConfirmDelete(key, list)),
        }
    }

    pub(super) fn step_session(&mut self, is_onward: bool, context: &mut Context) {
        let count = context.logbook.sessions().len();
        let steps = if is_onward { 1 } else { count - 1 };
        let key = context.logbook.sessions()[(shown_row(context) + steps) % count].key;
        self.select_session(key, context);
    }

    pub(super) fn select_session(&mut self, key: SessionKey, context: &mut Context) {
        context.logbook.select(key);
        (self.list, self.panel) = (SolveList::default(), None);
    }

    /// The clock does not start, since the user has yet to see the scramble.
    pub(super) fn show_real_session(&mut self, context: &mut Context) {
        context.logbook.show(Kind::Real);
        (self.list, self.clock) = (
            SolveList::default(),
            KeyTimer::with_key_down(context.now.instant),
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
    /// Moves it into `session`, and says whether that was allowed.
    pub(super) fn move_to(self, session: &Session, context: &mut Context) -> bool {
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
                tr!(
                    "Moved into {name}. Press {undo} to bring it back",
                    name,
                    undo
                ),
            ),
            Err(mismatch) => context.say(Tone::Bad, mismatch.to_string()),
        }
        outcome.is_ok()
    }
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
        &event_code(event),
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
            tr!("Deleted {name}. Press {undo} to bring it back", name, undo),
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
    let mut choices = event_choices();
    let chosen = selection.update(action, choices.len());
    if let Some(row) = chosen {
        context.logbook.select(key);
        context.logbook.set_event(key, choices.swap_remove(row).1);
    }
    chosen.is_some()
}

/// What a session can be for: each choice's label, and what the session keeps of it.
pub fn event_choices() -> Vec<(String, Option<String>)> {
    let events = Event::ALL.iter().map(|&it| (it.label(), event_code(it)));
    let subsets = Subset::ALL
        .iter()
        .map(|it| (it.label(), Some(it.cstimer_code().to_owned())));
    events.chain(subsets).collect()
}

fn event_list(session: SessionKey, code: &Option<String>) -> Panel {
    let row = event_choices().iter().position(|it| it.1 == *code);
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

pub fn shown_row(context: &Context) -> usize {
    let (shown, sessions) = (context.logbook.shown().key, context.logbook.sessions());
    sessions.iter().position(|it| it.key == shown).unwrap_or(0)
}
