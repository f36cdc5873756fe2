//! A session's report: where its time goes.

use crate::app::action::ListAction;
use crate::app::context::Context;
use crate::app::effect::AppRequest;
use crate::app::report::{self, ReportResult};
use crate::app::selection::Selection;
use crate::app::task::Task;

pub struct Report {
    task: Option<Task<ReportResult>>,
    outcome: Option<ReportResult>,
    /// One of the costly cases.
    selection: Selection,
}

impl Report {
    pub(super) fn start(context: &mut Context) -> Self {
        let task = Some(report::start(vec![context.logbook.shown().key], context));
        Self {
            task,
            outcome: None,
            selection: Selection::default(),
        }
    }

    /// `None` until it is ready.
    pub const fn outcome(&self) -> Option<&ReportResult> {
        self.outcome.as_ref()
    }

    pub const fn selected(&self) -> usize {
        self.selection.row()
    }

    pub(super) fn costly_cases(&self) -> Vec<&'static str> {
        let cases = self
            .outcome
            .iter()
            .flatten()
            .flat_map(|it| it.costly_cases());
        cases.map(|it| it.name).collect()
    }

    pub(super) fn advance(&mut self) {
        self.outcome = Task::finish(&mut self.task).or(self.outcome.take());
    }

    pub(super) fn navigate(&mut self, action: ListAction, context: &mut Context) {
        let cases = self.costly_cases();
        if let Some(row) = self.selection.update(action, cases.len()) {
            context.request(AppRequest::Drill(cases[row], context.logbook.shown().kind));
        }
    }
}
