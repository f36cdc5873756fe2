//! One average, opened as the list of its solves.

use super::solves::{PendingAction, Purpose};
use crate::app::action::{AverageAction, ListAction};
use crate::app::context::Context;
use crate::app::selection::Selection;
use crate::language::tr;
use crate::timing::{Logbook, Measure, Stretch, Table};

pub struct Average {
    pub measure: Measure,
    /// The place of its last solve, unless it is the session's best.
    end: Option<usize>,
    scroll: Selection,
    /// The personal best that it was opened from.
    pub(super) opened_from: Option<Selection>,
    /// The logbook's revision when its solves were last asked for.
    fetched_at: Option<u64>,
}

impl Average {
    pub(super) fn new(measure: Measure, end: Option<usize>) -> Self {
        Self {
            measure,
            end,
            scroll: Selection::default(),
            opened_from: None,
            fetched_at: None,
        }
    }

    pub(super) const fn opened_from(mut self, best: Selection) -> Self {
        self.opened_from = Some(best);
        self
    }

    pub const fn is_best(&self) -> bool {
        self.end.is_none()
    }

    pub const fn scroll(&self) -> usize {
        self.scroll.row()
    }

    pub fn window(&self, table: &Table) -> Option<Stretch> {
        match self.end {
            Some(index) => table.window(self.measure, index),
            None => table.best_window(self.measure),
        }
    }

    pub(super) fn fetch(&mut self, logbook: &mut Logbook) {
        if self.fetched_at.replace(logbook.revision()) != self.fetched_at
            && let Some(window) = self.window(logbook.table())
        {
            logbook.fetch_window(&window);
        }
    }

    pub(super) fn scroll_by(&mut self, action: ListAction) {
        self.scroll.update(action, self.measure.span());
    }

    /// `chosen` is the place of the Timer's chosen solve.
    pub(super) fn update(
        &mut self,
        action: AverageAction,
        chosen: Option<usize>,
        context: &mut Context,
    ) -> Option<PendingAction> {
        let measures = context.logbook.rules().measures();
        let neighbour = |step| measures.get((self.measure as usize).checked_add_signed(step)?);
        match action {
            AverageAction::Shorter => self.measure = *neighbour(-1)?,
            AverageAction::Longer => self.measure = *neighbour(1)?,
            AverageAction::Show(measure) => self.measure = measure,
            AverageAction::ToggleBest => self.end = chosen.filter(|_| self.is_best()),
            AverageAction::Copy => {
                let window = self.window(context.logbook.table());
                if window.is_none() {
                    context.refuse(tr!("There are too few solves for that"));
                }
                return Some(PendingAction::new(Purpose::Copy(window?), context));
            }
        }
        (self.scroll, self.fetched_at) = Default::default();
        None
    }
}
