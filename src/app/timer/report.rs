//! A session's report: where its time goes.

use super::TimerTab;
use super::panel::Panel;
use crate::app::action::Action;
use crate::app::coach::{self, Reported};
use crate::app::context::Context;
use crate::app::effect::Request;
use crate::app::task::Task;

#[derive(Default)]
pub struct Report {
    task: Option<Task<Reported>>,
    outcome: Option<Reported>,
}

impl Report {
    pub(super) fn advance(&mut self) {
        self.outcome = Task::finish(&mut self.task).or(self.outcome.take());
    }
}

impl TimerTab {
    /// The report that was asked for, once it is ready.
    pub const fn report(&self) -> Option<&Reported> {
        self.report.outcome.as_ref()
    }

    pub(super) fn costly_cases(&self) -> Vec<&'static str> {
        let report = self.report().and_then(|it| it.as_ref().ok());
        report
            .iter()
            .flat_map(|it| it.costly_cases())
            .map(|it| it.name)
            .collect()
    }

    pub(super) fn open_report(&mut self, context: &mut Context) {
        let task = coach::report(vec![context.logbook.shown().key], context);
        self.report = Report {
            task: Some(task),
            outcome: None,
        };
        self.panel = Some(Panel::Report { selected: 0 });
    }

    pub(super) fn act_on_report(
        &mut self,
        mut selected: usize,
        action: Action,
        context: &mut Context,
    ) {
        let cases = self.costly_cases();
        match action {
            Action::Cancel | Action::Report => return self.report = Report::default(),
            Action::Cursor(way) => selected = way.in_list(selected, cases.len()),
            Action::Select(row) if row != selected => selected = row,
            Action::Accept | Action::Select(_) if let Some(case) = cases.get(selected) => {
                context.request(Request::Drill(case, context.logbook.shown().kind));
            }
            _ => {}
        }
        self.panel = Some(Panel::Report { selected });
    }
}
