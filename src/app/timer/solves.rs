//! Opening, marking, editing and replaying the solves of a session.

use std::time::{Duration, Instant};

use super::panel::{Moving, Panel};
use super::{TimerTab, sessions};
use crate::app::action::{Direction, ListAction, SolveAction, TabAction};
use crate::app::context::{Context, Tone};
use crate::app::cube::StoredSolve;
use crate::app::effect::{AppRequest, Prompt, TimerPrompt};
use crate::app::selection::Selection;
use crate::language::tr;
use crate::puzzle::Size;
use crate::timing::{Loading, Penalty, Precision, SolveKey, Summary, Window};

/// The store gets this long to answer. After that, the keys that waited for it are dropped.
pub const LONGEST_FETCH: Duration = Duration::from_secs(2);

/// An action that needs whole solves, and waits for the store to read them.
pub struct PendingAction {
    purpose: Purpose,
    deadline: Instant,
}

pub enum Purpose {
    Comment(SolveKey),
    Replay(SolveKey),
    Review(SolveKey),
    Copy(Window),
}

impl TimerTab {
    pub(super) fn selected_index(&self, context: &Context) -> Option<usize> {
        let rows = context.logbook.table().rows();
        rows.len().checked_sub(self.selected() + 1)
    }

    pub(super) fn selected_solve(&self, context: &Context) -> Option<Summary> {
        Some(context.logbook.table().rows()[self.selected_index(context)?])
    }

    pub(super) fn navigate_solves(&mut self, action: ListAction, context: &mut Context) {
        let count = context.logbook.table().rows().len();
        match action {
            ListAction::Cursor(Direction::Left) => self.step_session(false, context),
            ListAction::Cursor(Direction::Right) => self.step_session(true, context),
            ListAction::Accept if count == 0 => refuse_without_solves(context),
            ListAction::Cursor(_) | ListAction::Accept | ListAction::Click(_) => {
                if self.selection.update(action, count).is_some() {
                    self.panel = Some(Panel::Solve);
                }
            }
        }
    }

    pub(super) fn update_solve(&mut self, action: SolveAction, context: &mut Context) {
        let Some(Summary {
            key, ms, penalty, ..
        }) = self.selected_solve(context)
        else {
            return;
        };
        let toggled = |mark: Penalty| if penalty == mark { Penalty::None } else { mark };
        let mut wait_for = |purpose| self.pending = Some(PendingAction::new(purpose, context));
        match action {
            SolveAction::Comment => wait_for(Purpose::Comment(key)),
            SolveAction::Replay => wait_for(Purpose::Replay(key)),
            SolveAction::Review => wait_for(Purpose::Review(key)),
            SolveAction::PlusTwo => context.logbook.set_penalty(key, toggled(Penalty::PlusTwo)),
            SolveAction::Dnf => context.logbook.set_penalty(key, toggled(Penalty::Dnf)),
            SolveAction::EditTime => {
                // Leaving the time as it is must not cut its last digit.
                let time = Precision::new(!ms.is_multiple_of(10)).result(ms, penalty);
                context.prompt(Prompt::Timer(TimerPrompt::Time(key)), &time);
            }
            SolveAction::Move => {
                self.panel = Some(Panel::Destination(
                    Moving::Solve(key),
                    sessions::list(context),
                ))
            }
            SolveAction::Delete => {
                context.logbook.delete(key);
                self.panel = None;
                let (time, undo) = (
                    context.logbook.precision().result(ms, penalty),
                    context.keys.label(TabAction::Undo),
                );
                context.say(
                    Tone::Plain,
                    tr!("Deleted {time}: {undo} brings it back", time, undo),
                );
            }
        }
    }

    /// Carries the pending action out once its solves have come.
    pub(super) fn finish_pending(&mut self, context: &mut Context) {
        let Some(PendingAction { purpose, deadline }) = self.pending.take() else {
            return;
        };
        let loading = match &purpose {
            &(Purpose::Comment(key) | Purpose::Replay(key) | Purpose::Review(key)) => {
                context.logbook.fetch(key)
            }
            Purpose::Copy(window) => context.logbook.fetch_window(window),
        };
        match loading {
            Loading::Done => purpose.carry_out(context),
            Loading::Waiting if context.now.instant < deadline => {
                self.pending = Some(PendingAction { purpose, deadline })
            }
            Loading::Waiting | Loading::Failed => {
                context.fail(tr!("The solve could not be read from the data file"));
                context.refresh_logbook();
                if let Purpose::Comment(_) = purpose {
                    self.ignore_typing(context.now.instant);
                }
            }
        }
    }

    pub(super) fn undo(&mut self, is_undo: bool, context: &mut Context) {
        let undone = match is_undo {
            true => context.logbook.undo().ok_or_else(|| tr!("Nothing to undo")),
            false => context.logbook.redo().ok_or_else(|| tr!("Nothing to redo")),
        };
        match undone {
            Ok(undone) => {
                let mut rows = context.logbook.table().rows().iter().rev();
                let row = rows.position(|it| Some(it.key) == undone.solve);
                self.selection = Selection::at(row.unwrap_or(0));
                context.say(Tone::Plain, undone.message);
            }
            Err(refusal) => context.refuse(refusal),
        }
    }
}

pub fn refuse_without_solves(context: &mut Context) {
    context.refuse(match context.logbook.is_loading() {
        true => tr!("The solves are still loading"),
        false => tr!("This session has no solves yet"),
    });
}

impl PendingAction {
    pub fn new(purpose: Purpose, context: &Context) -> Self {
        let deadline = context.now.instant + LONGEST_FETCH;
        Self { purpose, deadline }
    }

    pub const fn deadline(&self) -> Instant {
        self.deadline
    }
}

impl Purpose {
    fn carry_out(&self, context: &mut Context) {
        let logbook = &context.logbook;
        let with_moves = |key| {
            let solve = Box::new(logbook.solve(key)?.clone());
            let (replay, kind) = (solve.sized_replay()?, logbook.shown().kind);
            Some(StoredSolve {
                key,
                solve,
                replay,
                kind,
            })
        };
        match *self {
            Self::Comment(key) => {
                let comment = logbook.solve(key).map(|it| it.comment.clone());
                context.prompt(
                    Prompt::Timer(TimerPrompt::Comment(key)),
                    &comment.unwrap_or_default(),
                );
            }
            Self::Replay(key) => match with_moves(key) {
                Some(solve) => context.request(AppRequest::Replay(solve)),
                None => context.fail(tr!("That solve has no moves of a cube to replay")),
            },
            Self::Review(key) => {
                match with_moves(key).filter(|it| it.replay.puzzle == Size::THREE.into()) {
                    Some(solve) => context.request(AppRequest::Review(solve)),
                    None => context.fail(tr!("Only a 3x3x3 solve with its moves can be reviewed")),
                }
            }
            Self::Copy(ref window) => context.copy(logbook.post(window).unwrap_or_default()),
        }
    }
}
