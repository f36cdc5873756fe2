//! Reviews of stored solves, for the tabs that sum them up.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use super::context::Context;
use super::task::Task;
use crate::method::{SessionReport, Solution};
use crate::puzzle::{Cube, Puzzle};
use crate::store::each_logged_solve;
use crate::timing::{Penalty, SessionKey, Solve};

pub type ReportResult = Result<SessionReport, String>;

/// Reviews every finished 3x3x3 solve with moves in these sessions.
pub fn start(sessions: Vec<SessionKey>, context: &mut Context) -> Task<ReportResult> {
    let path = context.files.data.clone();
    context.spawn(move |reporter| {
        let mut report = SessionReport::default();
        let mut visit = |_, solve: Solve| {
            add(&mut report, &solve);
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
        reporter.send(read.map(|()| report).map_err(|error| error.to_string()));
    })
}

fn add(report: &mut SessionReport, solve: &Solve) {
    if let Some((scramble, log)) = solve.replay().filter(|_| solve.penalty != Penalty::Dnf) {
        let (moves, times): (Vec<_>, Vec<_>) = log.iter().map(|it| (it.mv, it.ms)).unzip();
        let scrambled = Cube::SOLVED.after(scramble);
        report.add(
            &Solution {
                scrambled,
                moves: &moves,
                times: Some(&times),
            }
            .review(),
        );
    }
}
