//! The bests of every event.

use super::*;

pub struct BestsPanel(pub Selection);

impl BestsPanel {
    pub fn open(context: &Context) -> Self {
        context.logbook.fetch_bests();
        Self(Selection::default())
    }
}

impl PanelState for BestsPanel {
    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        let open = item(ListAction::Accept, tr!("the session with the best single"));
        vec![up_down(tr!("choose")), open, close()]
    }

    fn update(&mut self, action: Action, _: &mut SolveList, context: &mut Context) -> Next {
        let events = context.logbook.event_bests();
        self.0
            .choose(action, events.len())
            .map_or(Next::Stay, |row| {
                context.logbook.select(events[row].session.key);
                Next::CloseAll
            })
    }

    fn reload(&self, context: &Context) {
        context.logbook.fetch_bests();
    }
}
