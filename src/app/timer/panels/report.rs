//! A session's report: what costs the most time, and on a second page the user's own sheet of cases.

use super::*;
use crate::app::effect::AppRequest;
use crate::app::footer::fixed;
use crate::app::report::{self, ReportResult};
use crate::app::task::Task;
use crate::method::{Adoption, CaseSummary, Finding, Practice, SessionReport};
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
    shows_cases: bool,
    /// One of the cases.
    selection: Selection,
}

impl ReportPanel {
    pub fn start(context: &mut Context) -> Self {
        let task = Some(report::start(vec![context.logbook.shown().key], context));
        Self {
            task,
            outcome: None,
            shows_cases: false,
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

    pub const fn shows_cases(&self) -> bool {
        self.shows_cases
    }

    fn findings(&self) -> &[Finding] {
        self.report().map_or(&[], |report| &report.findings)
    }

    fn practise(&self, index: usize, context: &mut Context) {
        match self.findings().get(index) {
            Some(finding) => drill(finding.practice.clone(), context),
            None => context.refuse(tr!("The report has no such finding")),
        }
    }

    fn update_summary(&mut self, action: ListAction, context: &mut Context) {
        match action {
            ListAction::Click(index) => self.practise(index, context),
            ListAction::Accept if !self.findings().is_empty() => self.practise(0, context),
            ListAction::Cursor(Direction::Left | Direction::Up) => {}
            _ => self.shows_cases = !self.cases().is_empty(),
        }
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
        match action {
            ADOPT if self.shows_cases => self.adopt(context),
            ADOPT => context.refuse(tr!("Choose a case first")),
            DRILL_WEAK_CASES => match self.weak_cases() {
                weak if weak.is_empty() => context.refuse(tr!("No case is clearly weak yet")),
                weak => drill(Practice::Cases(weak), context),
            },
            Action::Tab(TabAction::List(action)) if !self.shows_cases => {
                self.update_summary(action, context)
            }
            _ if action == Direction::Left.into() => self.shows_cases = false,
            _ => {
                if let Some(row) = self.selection.choose(action, self.cases().len()) {
                    drill(Practice::Cases(vec![self.cases()[row].name]), context);
                }
            }
        }
        Next::Stay
    }

    fn take_digit(&mut self, digit: usize, context: &mut Context) -> bool {
        self.practise(digit.wrapping_sub(1), context);
        true
    }

    fn advance(&mut self, _: &SolveList, _: &mut Context) -> bool {
        self.outcome = Task::finish(&mut self.task).or(self.outcome.take());
        true
    }

    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        let mut items = Vec::new();
        if !self.shows_cases {
            let keys = ["1", "1 2", "1 2 3"]
                .into_iter()
                .take(self.findings().len())
                .next_back();
            items.extend(keys.map(|keys| fixed(keys, tr!("practise it"), None)));
            items.extend(
                self.cases()
                    .first()
                    .map(|_| item(Direction::Right, tr!("your cases"))),
            );
        } else if let Some(case) = self.cases().get(self.selected()) {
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
            items.push(item(Direction::Left, tr!("back")));
        }
        items.push(close());
        items
    }
}

fn drill(practice: Practice, context: &mut Context) {
    context.request(AppRequest::Drill(practice, context.logbook.shown().kind));
}
