//! Opening an average as its solves, and the personal bests beside the chart.

use super::TimerTab;
use super::panel::{Average, Panel};
use super::solves::Errand;
use crate::app::action::{Action, Direction};
use crate::app::context::Context;
use crate::timing::{Measure, Table, Window};

impl Average {
    pub fn window(&self, table: &Table) -> Option<Window> {
        match self.end {
            Some(index) => table.window(self.measure, index),
            None => table.best_window(self.measure),
        }
    }
}

impl TimerTab {
    /// Opens the best of `measure`, or else the one that ends with the chosen solve.
    pub(super) fn open_average(&mut self, measure: Measure, is_best: bool, context: &mut Context) {
        let end = self.selected_index(context).filter(|_| !is_best);
        self.show_average(
            Average {
                measure,
                end,
                scroll: 0,
                came_from: None,
            },
            context,
        );
    }

    pub(super) fn act_on_average(
        &mut self,
        mut average: Average,
        action: Action,
        context: &mut Context,
    ) {
        let place = Measure::ALL
            .iter()
            .position(|&it| it == average.measure)
            .unwrap_or(0);
        match action {
            Action::Cancel | Action::Accept => {
                return self.panel = average
                    .came_from
                    .map(|selected| Panel::Progress { selected });
            }
            Action::Cursor(Direction::Left) => {
                return self.measure_at(place.saturating_sub(1), average, context);
            }
            Action::Cursor(Direction::Right) => {
                return self.measure_at(place + 1, average, context);
            }
            Action::Select(place) => return self.measure_at(place, average, context),
            Action::Cursor(way) => {
                average.scroll = way.in_list(average.scroll, average.measure.span())
            }
            Action::Average => {
                average.end = self
                    .selected_index(context)
                    .filter(|_| average.end.is_none());
                return self.show_average(average, context);
            }
            Action::CopyTimes => match average.window(context.logbook.table()) {
                Some(window) => self.await_solves(Errand::Post(window), context),
                None => context.refuse("There are too few solves for that"),
            },
            _ => {}
        }
        self.panel = Some(Panel::Average(average));
    }

    pub(super) fn act_on_progress(
        &mut self,
        mut selected: usize,
        action: Action,
        context: &mut Context,
    ) {
        let bests = context.logbook.table().personal_bests();
        match action {
            Action::Cancel | Action::Progress => return,
            Action::Cursor(way) => selected = way.in_list(selected, bests.len()),
            Action::Select(row) if row != selected => selected = row,
            Action::Accept | Action::Select(_) if let Some(best) = bests.get(selected) => {
                let (measure, end) = (best.measure, Some(best.index));
                return self.show_average(
                    Average {
                        measure,
                        end,
                        scroll: 0,
                        came_from: Some(selected),
                    },
                    context,
                );
            }
            _ => {}
        }
        self.panel = Some(Panel::Progress { selected });
    }

    fn measure_at(&mut self, place: usize, average: Average, context: &mut Context) {
        let measure = Measure::ALL.get(place).copied().unwrap_or(average.measure);
        self.show_average(
            Average {
                measure,
                scroll: 0,
                ..average
            },
            context,
        );
    }

    fn show_average(&mut self, average: Average, context: &mut Context) {
        if let Some(window) = average.window(context.logbook.table()) {
            context.logbook.fetch_window(&window);
        }
        self.panel = Some(Panel::Average(average));
    }
}
