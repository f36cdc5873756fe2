//! A session's report: where its time goes, and the user's own sheet of cases.

use crate::app::action::{ListAction, ReportAction, TabAction};
use crate::app::context::Context;
use crate::app::effect::AppRequest;
use crate::app::footer::{FooterItem, item, up_down};
use crate::app::report::{self, ReportResult};
use crate::app::selection::Selection;
use crate::app::task::Task;
use crate::language::tr;
use crate::method::{Adoption, CaseSummary, SessionReport};
use crate::notation;

pub struct Report {
    task: Option<Task<ReportResult>>,
    outcome: Option<ReportResult>,
    /// One of the cases.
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

    fn report(&self) -> Option<&SessionReport> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    fn cases(&self) -> &[CaseSummary] {
        self.report().map_or(&[], |it| &it.cases)
    }

    fn weak_cases(&self) -> Vec<&'static str> {
        self.report()
            .map(SessionReport::weak_cases)
            .unwrap_or_default()
    }

    pub(super) fn advance(&mut self) {
        self.outcome = Task::finish(&mut self.task).or(self.outcome.take());
    }

    pub(super) fn navigate(&mut self, action: ListAction, context: &mut Context) {
        if let Some(row) = self.selection.update(action, self.cases().len()) {
            drill(vec![self.cases()[row].name], context);
        }
    }

    pub(super) fn update(&mut self, action: ReportAction, context: &mut Context) {
        match action {
            ReportAction::AdoptAlgorithm => self.adopt(context),
            ReportAction::DrillWeakCases => match self.weak_cases() {
                weak if weak.is_empty() => context.refuse(tr!("No case is clearly weak yet")),
                weak => drill(weak, context),
            },
        }
    }

    fn adopt(&mut self, context: &mut Context) {
        let row = self.selected();
        let Some(case) = (self.outcome.iter_mut().flatten()).find_map(|it| it.cases.get_mut(row))
        else {
            return context.refuse(tr!("Choose a case first"));
        };
        match case.algorithm_to_adopt() {
            Ok(moves) => {
                context.request(AppRequest::Adopt(case.name, notation::write(moves)));
                case.adoption = Adoption::Done;
            }
            Err(reason) => context.refuse(reason),
        }
    }

    pub(super) fn footer(&self) -> Vec<FooterItem> {
        let mut items = Vec::new();
        if let Some(case) = self.cases().get(self.selected()) {
            items.extend([
                up_down(tr!("case")),
                item(ListAction::Accept, tr!("drill it")),
            ]);
            if !self.weak_cases().is_empty() {
                items.push(item(
                    ReportAction::DrillWeakCases,
                    tr!("drill the weak ones"),
                ));
            }
            if case.algorithm_to_adopt().is_ok() {
                items.push(item(ReportAction::AdoptAlgorithm, tr!("adopt algorithm")));
            }
        }
        items.push(item(TabAction::Cancel, tr!("close")));
        items
    }
}

fn drill(cases: Vec<&'static str>, context: &mut Context) {
    context.request(AppRequest::Drill(cases, context.logbook.shown().kind));
}
