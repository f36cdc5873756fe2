//! The session over time, with one of its personal bests chosen.

use super::average::Average;
use super::*;
use crate::timing::Progress;

/// The chart has about so many dots across the widest window.
const CHART_COLUMNS: usize = 300;

static KEYS: PanelKeys = PanelKeys {
    takes: |_| false,
    own: || vec![alias(TimerAction::OpenProgress, TabAction::Cancel)],
};

#[derive(Default)]
pub struct ProgressPanel {
    pub selection: Selection,
    pub chart: Option<Progress>,
    /// The logbook's revision that the chart is of.
    revision: Option<u64>,
}

impl PanelState for ProgressPanel {
    fn scope(&self) -> Scope {
        Scope::Panel(&KEYS)
    }

    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        let open = item(ListAction::Accept, tr!("its solves"));
        vec![up_down(tr!("personal best")), open, close()]
    }

    fn update(&mut self, action: Action, _: &mut SolveList, context: &mut Context) -> Next {
        let bests = context.logbook.table().personal_bests();
        match self.selection.choose(action, bests.len()) {
            Some(row) => Average::new(bests[row].measure, Some(bests[row].index)).into(),
            None => Next::Stay,
        }
    }

    fn advance(&mut self, _: &SolveList, context: &mut Context) -> bool {
        if self.revision.replace(context.logbook.revision()) != self.revision {
            self.chart = context.logbook.table().progress(CHART_COLUMNS);
        }
        true
    }
}
