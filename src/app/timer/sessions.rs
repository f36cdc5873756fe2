//! Choosing, making and arranging sessions.

use super::TimerTab;
use super::panel::{Cargo, Panel};
use crate::app::action::Action;
use crate::app::context::{Context, Tone};
use crate::app::effect::{Purpose, Request};
use crate::scramble::Event;
use crate::text::excerpt;
use crate::timing::{Kind, Session, SessionKey};

impl TimerTab {
    pub(super) fn open_sessions(&mut self, context: &mut Context) {
        context.logbook.fetch_bests();
        self.panel = Some(Panel::Sessions {
            selected: shown_row(context),
        });
    }

    pub(super) fn act_on_sessions(
        &mut self,
        mut selected: usize,
        action: Action,
        context: &mut Context,
    ) {
        let count = context.logbook.sessions().len();
        let Some(session) = context
            .logbook
            .sessions()
            .get(selected.min(count - 1))
            .cloned()
        else {
            return;
        };
        match action {
            Action::Cancel | Action::Sessions => return,
            Action::Accept => return self.select_session(selected, context),
            Action::Select(row) => return self.select_session(row, context),
            Action::Cursor(way) => selected = way.in_list(selected, count),
            Action::Reorder(by) => {
                selected = selected.saturating_add_signed(by).min(count - 1);
                context.logbook.reorder_session(session.key, selected);
            }
            Action::Delete => return self.panel = Some(Panel::ConfirmDelete { selected }),
            Action::Move => return self.choose_destination(Cargo::Session(session.key), context),
            Action::Undo | Action::Redo => self.undo(action, context),
            Action::NewSession
            | Action::RenameSession
            | Action::ChooseEvent
            | Action::SwitchKind => {
                self.panel = Some(Panel::Sessions { selected });
                return self.act_on_session(&session, action, context);
            }
            _ => {}
        }
        self.panel = Some(Panel::Sessions { selected });
    }

    pub(super) fn act_on_session(
        &mut self,
        session: &Session,
        action: Action,
        context: &mut Context,
    ) {
        match action {
            Action::NewSession => context.request(Request::Edit(
                Purpose::NewSession(session.kind),
                String::new(),
            )),
            Action::RenameSession => context.request(Request::Edit(
                Purpose::Rename(session.key),
                session.name.clone(),
            )),
            Action::SwitchKind => {
                let kind = session.kind.other();
                context.logbook.set_kind(session.key, kind);
                context.say(
                    Tone::Plain,
                    format!(
                        "{} now holds {} solves",
                        excerpt(&session.name),
                        kind.name()
                    ),
                );
            }
            _ if session.kind == Kind::Virtual => {
                context.refuse("A virtual session has its cube's size")
            }
            _ => self.choose_event(session.key, session.wca_event().unwrap_or_default()),
        }
    }

    pub(super) fn confirm_delete(
        &mut self,
        selected: usize,
        action: Action,
        context: &mut Context,
    ) {
        if let (Action::Accept, Some(session)) =
            (action, context.logbook.sessions().get(selected).cloned())
        {
            context.logbook.delete_session(session.key);
            say_with_undo(&format!("Deleted {}", excerpt(&session.name)), context);
        }
        let selected = selected.min(context.logbook.sessions().len() - 1);
        self.panel = Some(Panel::Sessions { selected });
    }

    pub(super) fn choose_destination(&mut self, cargo: Cargo, context: &mut Context) {
        context.logbook.fetch_bests();
        self.panel = Some(Panel::Destination {
            cargo,
            selected: shown_row(context),
        });
    }

    pub(super) fn act_on_destination(
        &mut self,
        cargo: Cargo,
        mut selected: usize,
        action: Action,
        context: &mut Context,
    ) {
        match action {
            Action::Cancel => return,
            Action::Cursor(way) => {
                selected = way.in_list(selected, context.logbook.sessions().len())
            }
            Action::Select(row) if row != selected => selected = row,
            Action::Accept | Action::Select(_)
                if let Some(to) = context.logbook.sessions().get(selected).cloned() =>
            {
                let outcome = match cargo {
                    Cargo::Solve(key) => context.logbook.move_solve(key, to.key),
                    Cargo::Session(key) => context.logbook.merge_session(key, to.key),
                };
                match outcome {
                    Ok(()) => {
                        return say_with_undo(
                            &format!("Moved into {}", excerpt(&to.name)),
                            context,
                        );
                    }
                    Err(mismatch) => context.say(Tone::Bad, mismatch.to_string()),
                }
            }
            _ => {}
        }
        self.panel = Some(Panel::Destination { cargo, selected });
    }

    pub(super) fn act_on_events(
        &mut self,
        session: SessionKey,
        mut selected: usize,
        action: Action,
        context: &mut Context,
    ) {
        match action {
            Action::Cancel => return,
            Action::Cursor(way) => selected = way.in_list(selected, Event::ALL.len()),
            Action::Accept | Action::Timer => {
                return set_event(session, Event::ALL[selected], context);
            }
            Action::Select(row) if let Some(&event) = Event::ALL.get(row) => {
                return set_event(session, event, context);
            }
            _ => {}
        }
        self.panel = Some(Panel::Events { session, selected });
    }

    pub(super) fn step_session(&mut self, is_onward: bool, context: &mut Context) {
        let count = context.logbook.sessions().len();
        let steps = if is_onward { 1 } else { count - 1 };
        self.select_session((shown_row(context) + steps) % count, context);
    }

    pub(super) fn name_session(
        &mut self,
        purpose: Purpose,
        name: &str,
        context: &mut Context,
    ) -> Result<(), String> {
        let logbook = &mut context.logbook;
        let mut sessions = logbook.sessions().iter();
        match purpose {
            _ if name.is_empty() => {}
            _ if sessions.any(|it| it.name == name && purpose != Purpose::Rename(it.key)) => {
                return Err("Another session has that name".to_owned());
            }
            Purpose::NewSession(Kind::Real) => {
                let event = event_named_in(name);
                self.choose_event(logbook.create_session_for(name, Kind::Real, event), event);
            }
            Purpose::NewSession(kind) => {
                logbook.create_session(name, kind);
                self.panel = None;
            }
            Purpose::Rename(key) => logbook.rename_session(key, name),
            _ => {}
        }
        Ok(())
    }

    fn choose_event(&mut self, session: SessionKey, event: Event) {
        let selected = Event::ALL.iter().position(|&it| it == event).unwrap_or(0);
        self.panel = Some(Panel::Events { session, selected });
    }

    fn select_session(&mut self, row: usize, context: &mut Context) {
        let Some(session) = context.logbook.sessions().get(row).cloned() else {
            return;
        };
        context.logbook.select(session.key);
        self.selected = 0;
        if session.kind == Kind::Virtual {
            context.refuse("Solves on the Cube tab go into this session");
        }
    }
}

/// The session comes into use, so that its scrambles are seen at once.
fn set_event(session: SessionKey, event: Event, context: &mut Context) {
    context.logbook.select(session);
    context.logbook.set_event(session, event);
}

pub fn say_with_undo(deed: &str, context: &mut Context) {
    let undo = context.keys.label(Action::Undo);
    context.say(Tone::Plain, format!("{deed}: {undo} brings it back"));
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
