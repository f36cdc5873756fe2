//! Choosing, adding and renaming sessions.

use super::{Action, App, Line, Overlay, Purpose, Tone};
use crate::timing::Kind;

impl App {
    pub(super) fn open_sessions(&mut self, action: Action) {
        let shown = self.logbook.shown();
        self.overlay = Some(match action {
            Action::NewSession => Overlay::Line(Line::new(Purpose::NewSession(shown.kind), "")),
            Action::RenameSession => {
                Overlay::Line(Line::new(Purpose::Rename(shown.key), &shown.name))
            }
            _ => Overlay::Sessions {
                selected: self.shown_session_row(),
            },
        });
    }

    /// Says whether the list of sessions used the action.
    pub(super) fn act_on_sessions(&mut self, selected: usize, action: Action) -> bool {
        match action {
            Action::Cursor(step) => {
                let selected = step.in_list(selected, self.logbook.sessions().len());
                self.overlay = Some(Overlay::Sessions { selected });
            }
            Action::Accept => self.select_session(selected),
            Action::Select(row) => self.select_session(row),
            Action::NewSession | Action::RenameSession => {
                self.select_session(selected);
                self.open_sessions(action);
            }
            Action::Quit
            | Action::Help
            | Action::NextTab
            | Action::PreviousTab
            | Action::ShowTab(_) => {
                return false;
            }
            _ => {}
        }
        true
    }

    pub(super) fn step_session(&mut self, is_onward: bool) {
        let count = self.logbook.sessions().len();
        let steps = if is_onward { 1 } else { count - 1 };
        self.select_session((self.shown_session_row() + steps) % count);
    }

    pub(super) fn add_session(&mut self, name: &str, kind: Kind) {
        self.logbook.create_session(name, kind);
        self.timer.selected = 0;
    }

    fn select_session(&mut self, row: usize) {
        let Some(session) = self.logbook.sessions().get(row).cloned() else {
            return;
        };
        self.logbook.select(session.key);
        self.timer.selected = 0;
        if session.kind == Kind::Virtual {
            self.say(Tone::Quiet, "Solves on the Cube tab go into this session");
        }
    }

    pub(super) fn is_name_taken(&self, name: &str, purpose: Purpose) -> bool {
        let mut sessions = self.logbook.sessions().iter();
        sessions.any(|it| it.name == name && purpose != Purpose::Rename(it.key))
    }

    fn shown_session_row(&self) -> usize {
        let shown = self.logbook.shown().key;
        self.logbook
            .sessions()
            .iter()
            .position(|it| it.key == shown)
            .unwrap_or(0)
    }
}
