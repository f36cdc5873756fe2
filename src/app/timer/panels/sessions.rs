//! The list of sessions, the search in it, and the question before one is deleted.

use tui_input::{Input as Field, InputRequest};

use super::*;
use crate::app::Tone;
use crate::app::keys::{Key, Named};
use crate::app::overlay::request_of;
use crate::app::timer::sessions::{shown_row, update};
use crate::text::excerpt;
use crate::timing::{Logbook, Session, SessionKey, SolveKey};

const SEARCH: Action = Action::Timer(TimerAction::Session(SessionAction::Search));

#[rustfmt::skip]
static KEYS: PanelKeys = PanelKeys {
    takes: |action| matches!(action, Action::Tab(TabAction::Undo | TabAction::Redo) | Action::Timer(TimerAction::Session(_))),
    own: || vec![
        redefine(SolveAction::Move, SessionAction::Merge, message("merge it into another")),
        redefine(SolveAction::Delete, SessionAction::Delete, message("delete the session")),
        alias(TimerAction::OpenSessions, TabAction::Cancel),
    ],
};
static DESTINATION_KEYS: PanelKeys = PanelKeys {
    takes: |action| action == SEARCH,
    own: Vec::new,
};

pub struct SessionList {
    /// With this, the list is for choosing where it goes.
    pub moving: Option<Moving>,
    pub selection: Selection,
    /// While there is one, every character is typed into it.
    pub query: Option<Field>,
}

#[derive(Clone, Copy)]
pub enum Moving {
    Solve(SolveKey),
    Session(SessionKey),
}

pub struct DeleteQuestion(pub SessionKey);

impl SessionList {
    /// Opens at the session that is shown, and asks for what the list shows of the others.
    pub fn open(moving: Option<Moving>, context: &Context) -> Self {
        context.logbook.fetch_bests();
        Self {
            moving,
            selection: Selection::at(shown_row(context)),
            query: None,
        }
    }

    /// Those whose name and event have every word of the query between them.
    pub fn sessions<'a>(&self, logbook: &'a Logbook) -> Vec<&'a Session> {
        let query = self.query.as_ref().map_or("", Field::value).to_lowercase();
        let matches = |session: &&Session| {
            let text = || {
                format!(
                    "{} {} {}",
                    session.name,
                    session.event_label(),
                    session.event_id()
                )
            };
            query
                .split_whitespace()
                .all(|word| text().to_lowercase().contains(word))
        };
        logbook.sessions().iter().filter(matches).collect()
    }

    fn accept(&self, session: &Session, context: &mut Context) -> Next {
        let outcome = match self.moving {
            Some(Moving::Solve(key)) => context.logbook.move_solve(key, session.key),
            Some(Moving::Session(key)) => context.logbook.merge_session(key, session.key),
            None => {
                context.logbook.select(session.key);
                return Next::CloseAll;
            }
        };
        if let Err(mismatch) = outcome {
            context.say(Tone::Bad, mismatch.to_string());
            return Next::Stay;
        }
        let (name, undo) = (excerpt(&session.name), context.keys.label(TabAction::Undo));
        let text = tr!(
            "Moved into {name}. Press {undo} to bring it back",
            name,
            undo
        );
        context.say(Tone::Plain, text);
        Next::CloseAll
    }
}

impl PanelState for SessionList {
    fn scope(&self) -> Scope {
        Scope::Panel(match self.moving {
            _ if self.is_typing() => &LIST_KEYS,
            Some(_) => &DESTINATION_KEYS,
            None => &KEYS,
        })
    }

    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        let search = item(SEARCH, tr!("search"));
        let (choose, accept) = (
            up_down(tr!("choose")),
            item(ListAction::Accept, tr!("accept")),
        );
        match self.moving {
            _ if self.is_typing() => vec![
                choose,
                accept,
                item(TabAction::Cancel, tr!("show them all")),
            ],
            Some(_) => vec![choose, accept, search, close()],
            None => vec![
                item(ListAction::Accept, tr!("open")),
                search,
                item(SessionAction::New, tr!("add")),
                item(SessionAction::Rename, tr!("rename")),
                item(SessionAction::ChooseEvent, tr!("event")),
                item(SessionAction::Merge, tr!("merge")),
                item(SessionAction::Delete, tr!("delete")),
                item(SessionAction::SwitchKind, tr!("real/virtual")),
                group([-1, 1].map(SessionAction::Reorder), tr!("order")),
                item(TabAction::Undo, tr!("undo")),
                close(),
            ],
        }
    }

    fn update(&mut self, action: Action, _: &mut SolveList, context: &mut Context) -> Next {
        let sessions = self.sessions(&context.logbook);
        let opened = self.selection.choose(action, sessions.len());
        match (action, opened.map(|row| sessions[row].clone())) {
            (SEARCH, _) => self.query = Some(Field::default()),
            (Action::Timer(TimerAction::Session(action)), _) => {
                return update(action, self.selection.row(), context);
            }
            (_, Some(session)) => return self.accept(&session, context),
            (_, None) => {}
        }
        Next::Stay
    }

    /// A search ends first, with the same session chosen.
    fn cancel(&mut self) -> Next {
        self.query.take().map_or(Next::Back, |_| Next::Stay)
    }

    fn advance(&mut self, _: &SolveList, context: &mut Context) -> bool {
        let sessions = self.sessions(&context.logbook);
        self.selection
            .follow(sessions.len(), |row| sessions[row].key.0);
        true
    }

    fn reload(&self, context: &Context) {
        context.logbook.fetch_bests();
    }

    fn is_typing(&self) -> bool {
        self.query.is_some()
    }

    fn type_in(&mut self, input: &Input) -> bool {
        let requests = match *input {
            Input::Paste(ref text) => excerpt(text.trim())
                .chars()
                .map(InputRequest::InsertChar)
                .collect(),
            Input::Key(key) | Input::Repeat(key) => match key {
                Key::Char(symbol) => vec![InputRequest::InsertChar(symbol)],
                // These go through the list.
                Key::Named(Named::Home | Named::End) => Vec::new(),
                _ => Vec::from_iter(request_of(key)),
            },
            _ => Vec::new(),
        };
        let query = self.query.get_or_insert_default();
        for &request in &requests {
            query.handle(request);
            self.selection = Selection::default();
        }
        !requests.is_empty()
    }
}

impl PanelState for DeleteQuestion {
    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        vec![
            item(ListAction::Accept, tr!("delete it")),
            item(TabAction::Cancel, tr!("keep it")),
        ]
    }

    fn update(&mut self, action: Action, _: &mut SolveList, context: &mut Context) -> Next {
        let session = context.logbook.session(self.0);
        let Some(session) = session.filter(|_| action == ListAction::Accept.into()) else {
            return Next::Stay;
        };
        let (name, undo) = (excerpt(&session.name), context.keys.label(TabAction::Undo));
        context.logbook.delete_session(self.0);
        let text = tr!("Deleted {name}. Press {undo} to bring it back", name, undo);
        context.say(Tone::Plain, text);
        Next::Back
    }

    fn advance(&mut self, _: &SolveList, context: &mut Context) -> bool {
        context.logbook.session(self.0).is_some()
    }
}
