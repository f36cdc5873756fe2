//! The list from which a session's event is chosen.

use super::*;
use crate::scramble::{Event, Subset};
use crate::timing::{SessionKey, event_code};

static KEYS: PanelKeys = PanelKeys {
    takes: |_| false,
    own: || vec![alias(TabAction::Stopwatch, ListAction::Accept)],
};

pub struct EventList {
    session: SessionKey,
    /// Each choice's label, and what the session keeps of it.
    pub choices: Vec<(String, Option<String>)>,
    pub selection: Selection,
}

impl EventList {
    pub fn new(session: SessionKey, present: &Option<String>) -> Self {
        let events = Event::ALL
            .iter()
            .map(|&event| (event.label(), event_code(event)));
        let subsets = Subset::ALL
            .iter()
            .map(|subset| (subset.label(), Some(subset.cstimer_code().to_owned())));
        let choices = Vec::from_iter(events.chain(subsets));
        let row = choices.iter().position(|(_, code)| code == present);
        Self {
            session,
            choices,
            selection: Selection::at(row.unwrap_or(0)),
        }
    }
}

impl PanelState for EventList {
    fn scope(&self) -> Scope {
        Scope::Panel(&KEYS)
    }

    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        let accept = item(ListAction::Accept, tr!("accept"));
        vec![up_down(tr!("choose")), accept, close()]
    }

    /// The session comes into use, so that its scrambles show at once.
    fn update(&mut self, action: Action, _: &mut SolveList, context: &mut Context) -> Next {
        self.selection
            .choose(action, self.choices.len())
            .map_or(Next::Stay, |row| {
                context.logbook.select(self.session);
                context
                    .logbook
                    .set_event(self.session, self.choices[row].1.clone());
                Next::CloseAll
            })
    }

    fn advance(&mut self, _: &SolveList, context: &mut Context) -> bool {
        context.logbook.session(self.session).is_some()
    }
}
