//! A session's report: where its time goes, and the user's own sheet of cases.

use super::*;
use crate::app::effect::AppRequest;
use crate::app::report::{self, ReportResult};
use crate::app::task::Task;
use crate::method::{Adoption, CaseSummary, SessionReport};
use crate::notation;

const ADOPT: Action = Action::Timer(TimerAction::Session(SessionAction::New));
const DRILL_WEAK_CASES: Action = Action::Timer(TimerAction::Solve(SolveAction::Dnf));

static KEYS: PanelKeys = PanelKeys {
    takes: |_| false,
    own: || {
        vec![
            reword(ADOPT, message("adopt your algorithm")),
            reword(DRILL_WEAK_CASES, message("drill the weak cases")),
            alias(TimerAction::OpenReport, TabAction::Cancel),
        ]
    },
};

pub struct ReportPanel {
    task: Option<Task<ReportResult>>,
    outcome: Option<ReportResult>,
    /// One of the cases.
    selection: Selection,
}

impl ReportPanel {
    pub fn start(context: &mut Context) -> Self {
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
        self.report().map_or(&[], |report| &report.cases)
    }

    fn weak_cases(&self) -> Vec<&'static str> {
        self.report()
            .map(SessionReport::weak_cases)
            .unwrap_or_default()
    }

    fn adopt(&mut self, context: &mut Context) {
        let row = self.selected();
        let Some(case) =
            (self.outcome.iter_mut().flatten()).find_map(|report| report.cases.get_mut(row))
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
}

impl PanelState for ReportPanel {
    fn scope(&self) -> Scope {
        Scope::Panel(&KEYS)
    }

    fn update(&mut self, action: Action, _: &mut SolveList, context: &mut Context) -> Next {
        match (action, self.selection.choose(action, self.cases().len())) {
            (ADOPT, _) => self.adopt(context),
            (DRILL_WEAK_CASES, _) => match self.weak_cases() {
                weak if weak.is_empty() => context.refuse(tr!("No case is clearly weak yet")),
                weak => drill(weak, context),
            },
            (_, Some(row)) => drill(vec![self.cases()[row].name], context),
            (_, None) => {}
        }
        Next::Stay
    }

    fn advance(&mut self, _: &SolveList, _: &mut Context) -> bool {
        self.outcome = Task::finish(&mut self.task).or(self.outcome.take());
        true
    }

    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        let mut items = Vec::new();
        if let Some(case) = self.cases().get(self.selected()) {
            items.extend([
                up_down(tr!("case")),
                item(ListAction::Accept, tr!("drill it")),
            ]);
            if !self.weak_cases().is_empty() {
                items.push(item(DRILL_WEAK_CASES, tr!("drill the weak ones")));
            }
            if case.algorithm_to_adopt().is_ok() {
                items.push(item(ADOPT, tr!("adopt algorithm")));
            }
        }
        items.push(close());
        items
    }
}

fn drill(cases: Vec<&'static str>, context: &mut Context) {
    context.request(AppRequest::Drill(cases, context.logbook.shown().kind));
}
