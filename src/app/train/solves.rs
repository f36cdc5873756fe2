//! Which cases are weak and which are known in the sessions in use.

use crate::app::context::Context;
use crate::app::report::{self, ReportResult};
use crate::app::task::Task;
use crate::method::CasesInSolves;
use crate::timing::{Kind, SessionKey};

#[derive(Default)]
pub struct SolveFindings {
    pub cases: CasesInSolves,
    /// The sessions that they are of, with how many solves each had.
    source: Vec<(SessionKey, usize)>,
    task: Option<Task<ReportResult>>,
}

impl SolveFindings {
    /// Says whether new findings have come.
    pub fn advance(&mut self, context: &mut Context) -> bool {
        let sessions = Kind::ALL.map(|kind| context.logbook.in_use(kind));
        let with_solves = sessions.iter().filter(|it| it.solves > 0);
        let source = Vec::from_iter(with_solves.map(|it| (it.key, it.solves)));
        if source != self.source {
            self.task = Some(report::start(
                source.iter().map(|it| it.0).collect(),
                context,
            ));
            self.source = source;
        }
        let Some(Ok(report)) = Task::finish(&mut self.task) else {
            return false;
        };
        self.cases = report.cases_in_solves();
        true
    }
}
