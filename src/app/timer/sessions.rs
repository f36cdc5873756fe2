//! Choosing, adding and renaming sessions.

use super::{Panel, TimerTab};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::effect::{Purpose, Request};
use crate::app::footer::FooterItem;
use crate::timing::Kind;

pub fn footer() -> Vec<FooterItem> {
    use Action as A;
    FooterItem::up_down("choose").followed_by(&[
        (A::Accept, "open"),
        (A::Cancel, "close"),
        (A::NewSession, "add"),
        (A::RenameSession, "rename"),
    ])
}

impl TimerTab {
    pub(super) fn open_sessions(&mut self, action: Action, context: &mut Context) {
        let shown = context.logbook.shown();
        let request = match action {
            Action::NewSession => Request::Edit(Purpose::NewSession(shown.kind), String::new()),
            Action::RenameSession => Request::Edit(Purpose::Rename(shown.key), shown.name.clone()),
            _ => {
                return self.panel = Some(Panel::Sessions {
                    selected: shown_row(context),
                });
            }
        };
        context.request(request);
    }

    pub(super) fn act_on_sessions(
        &mut self,
        selected: usize,
        action: Action,
        context: &mut Context,
    ) {
        match action {
            Action::Cancel | Action::Sessions => {}
            Action::Cursor(way) => {
                let selected = way.in_list(selected, context.logbook.sessions().len());
                self.panel = Some(Panel::Sessions { selected });
            }
            Action::Accept => self.select_session(selected, context),
            Action::Select(row) => self.select_session(row, context),
            Action::NewSession | Action::RenameSession => {
                self.select_session(selected, context);
                self.open_sessions(action, context);
            }
            _ => self.panel = Some(Panel::Sessions { selected }),
        }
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
            Purpose::NewSession(kind) => _ = logbook.create_session(name, kind),
            Purpose::Rename(key) => logbook.rename_session(key, name),
            _ => {}
        }
        Ok(())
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

fn shown_row(context: &Context) -> usize {
    let (shown, sessions) = (context.logbook.shown().key, context.logbook.sessions());
    sessions.iter().position(|it| it.key == shown).unwrap_or(0)
}
