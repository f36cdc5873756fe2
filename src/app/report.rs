//! Reviews of stored solves, for the tabs that sum them up.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use super::context::Context;
use super::task::Task;
use crate::method::{ReportBuilder, SessionReport, files};
use crate::store::each_logged_solve;
use crate::timing::{SessionKey, Solve};

pub type ReportResult = Result<SessionReport, String>;

/// Reviews every finished 3x3x3 solve with moves in these sessions.
pub fn start(sessions: Vec<SessionKey>, context: &mut Context) -> Task<ReportResult> {
    let (path, folder) = (context.files.data.clone(), context.files.algorithms.clone());
    context.spawn(move |reporter| {
        let mut builder = ReportBuilder::default();
        let mut visit = |_, solve: Solve| {
            solve.add_to(&mut builder);
            match reporter.is_cancelled.load(Ordering::Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let read = path.map_or(Ok(()), |path| {
            sessions
                .into_iter()
                .try_for_each(|it| each_logged_solve(&path, it, &mut visit))
        });
        let report = read.map(|()| builder.finish(&files::load_quietly(folder.as_deref())));
        reporter.send(report.map_err(|error| error.to_string()));
    })
}
