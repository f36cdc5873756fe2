//! Opening, marking, editing and replaying the solves of a session.

use std::time::{Duration, Instant};

use super::panel::{Moving, Panel};
use super::{MemoPanel, SessionList, TimerTab, memo_of};
use crate::app::action::{Direction, ListAction, SolveAction, TabAction};
use crate::app::context::{Context, Tone};
use crate::app::cube::StoredSolve;
use crate::app::effect::{AppRequest, Prompt, TimerPrompt};
use crate::language::tr;
use crate::puzzle::Size;
use crate::scramble::Event;
use crate::text::{grouped, narrow};
use crate::timing::{Loading, Penalty, Score, Scoring, SolveKey, SolveResult, Stretch, Summary};

/// The store gets this long to answer. After that, the keys that waited for it are dropped.
pub const LONGEST_FETCH: Duration = Duration::from_secs(2);

/// An action that needs whole solves, and waits for the store to read them.
pub struct PendingAction {
    purpose: Purpose,
    deadline: Instant,
}

pub enum Purpose {
    Comment(SolveKey),
    EditResult(SolveKey),
    Memo(SolveKey),
    Replay(SolveKey),
    Review(SolveKey),
    Copy(Stretch),
}

impl TimerTab {
    pub(super) fn selected_index(&self, context: &Context) -> Option<usize> {
        self.list.selected(&context.logbook)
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
                if self.list.update(action, &context.logbook).is_some() {
                    self.panel = Some(Panel::Solve);
                }
            }
        }
    }

    pub(super) fn update_solve(&mut self, action: SolveAction, context: &mut Context) {
        let Some(solve @ Summary { key, penalty, .. }) = self.selected_solve(context) else {
            return;
        };
        let (rules, event) = (context.logbook.rules(), context.logbook.shown().wca_event());
        let toggled = |mark: Penalty| if penalty == mark { Penalty::None } else { mark };
        let mut wait_for = |purpose| self.pending = Some(PendingAction::new(purpose, context));
        match action {
            SolveAction::Comment => wait_for(Purpose::Comment(key)),
            SolveAction::Replay => wait_for(Purpose::Replay(key)),
            SolveAction::Review => wait_for(Purpose::Review(key)),
            SolveAction::Memo if event == Some(Event::Blindfold3) => wait_for(Purpose::Memo(key)),
            SolveAction::Memo => context.refuse(tr!(
                "Only sessions of {event} have a memo",
                event = Event::Blindfold3.label()
            )),
            SolveAction::PlusTwo | SolveAction::AnotherPlusTwo
                if rules.scoring() == Scoring::Moves =>
            {
                context.refuse(tr!("Fewest moves has no +2"));
            }
            SolveAction::PlusTwo => context
                .logbook
                .set_penalty(key, Penalty::plus((penalty.count() == 0).into())),
            SolveAction::AnotherPlusTwo => context
                .logbook
                .set_penalty(key, Penalty::plus(penalty.count().saturating_add(1))),
            SolveAction::Dnf
                if penalty == Penalty::Dnf && solve.ms == 0 && rules.scoring() != Scoring::Time =>
            {
                let key = context.keys.label(SolveAction::EditTime);
                context.refuse(tr!(
                    "This DNF has no result to go back to. Press {key} to give it one",
                    key
                ));
            }
            SolveAction::Dnf => context.logbook.set_penalty(key, toggled(Penalty::Dnf)),
            // A score goes into the comment.
            SolveAction::EditTime if rules.scoring() == Scoring::Points => {
                wait_for(Purpose::EditResult(key))
            }
            SolveAction::EditTime => ask_for_result(key, solve.result(), context),
            SolveAction::Move => {
                self.panel = Some(Panel::Destination(
                    Moving::Solve(key),
                    SessionList::open(context),
                ))
            }
            SolveAction::Delete => {
                context.logbook.delete(key);
                self.panel = None;
                let (time, undo) = (
                    rules.result(solve.result()),
                    context.keys.label(TabAction::Undo),
                );
                context.say(
                    Tone::Plain,
                    tr!("Deleted {time}. Press {undo} to bring it back", time, undo),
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
            &(Purpose::Comment(key)
            | Purpose::EditResult(key)
            | Purpose::Memo(key)
            | Purpose::Replay(key)
            | Purpose::Review(key)) => context.logbook.fetch(key),
            Purpose::Copy(window) => context.logbook.fetch_window(window),
        };
        match loading {
            Loading::Done => self.panel = purpose.carry_out(context).or(self.panel.take()),
            Loading::Waiting if context.now.instant < deadline => {
                self.pending = Some(PendingAction { purpose, deadline })
            }
            Loading::Waiting | Loading::Failed => {
                context.fail(tr!("The solve could not be read from the data file"));
                context.refresh_logbook();
                if let Purpose::Comment(_) | Purpose::EditResult(_) = purpose {
                    self.ignore_typing(context.now.instant);
                }
            }
        }
    }

    pub(super) fn go_to_solve(&mut self, number: &str, context: &Context) -> Result<(), String> {
        let count = context.logbook.table().rows().len();
        let digits = String::from_iter(number.chars().map(narrow).filter(|&it| it != ','));
        let number = digits.parse().ok().filter(|it| (1..=count).contains(it));
        let number: usize = number.ok_or_else(|| {
            tr!(
                "The solves are numbered from 1 to {count}",
                count = grouped(count)
            )
        })?;
        self.list.select(Some(number - 1), &context.logbook);
        Ok(())
    }

    pub(super) fn undo(&mut self, is_undo: bool, context: &mut Context) {
        let undone = match is_undo {
            true => context
                .logbook
                .undo()
                .ok_or_else(|| tr!("There is nothing to undo")),
            false => context
                .logbook
                .redo()
                .ok_or_else(|| tr!("There is nothing to redo")),
        };
        match undone {
            Ok(undone) => {
                let index = undone
                    .solve
                    .and_then(|it| context.logbook.table().position(it));
                self.list.select(index, &context.logbook);
                context.say(Tone::Plain, undone.message);
            }
            Err(refusal) => context.refuse(refusal),
        }
    }
}

/// Replaces a solve's comment, but for a multi-blind score at its start.
pub fn set_note(key: SolveKey, note: &str, context: &mut Context) {
    let (logbook, rules) = (&context.logbook, context.logbook.rules());
    let score = logbook
        .solve(key)
        .and_then(|it| rules.split_comment(&it.comment).0);
    context.logbook.set_comment(key, &Score::join(score, note));
}

fn ask_for_result(key: SolveKey, result: SolveResult, context: &mut Context) {
    let typed = context.logbook.rules().as_typed(result);
    context.prompt(Prompt::Timer(TimerPrompt::Time(key)), &typed);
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
    /// Gives the panel that it opens, if it opens one.
    fn carry_out(&self, context: &mut Context) -> Option<Panel> {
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
                let note = logbook
                    .rules()
                    .split_comment(&logbook.solve(key)?.comment)
                    .1
                    .to_owned();
                context.prompt(Prompt::Timer(TimerPrompt::Comment(key)), &note);
            }
            Self::EditResult(key) => ask_for_result(key, logbook.solve(key)?.result(), context),
            Self::Memo(key) => match memo_of(&logbook.solve(key)?.scramble, &context.settings.memo)
            {
                Some(memo) => return Some(Panel::Memo(Box::new(MemoPanel::new(memo)))),
                None => context.fail(tr!("That solve has no scramble of a 3x3x3")),
            },
            Self::Replay(key) => match with_moves(key) {
                Some(solve) => context.request(AppRequest::Replay(solve)),
                None => context.fail(tr!(
                    "That solve was stored without moves, so it cannot be replayed"
                )),
            },
            Self::Review(key) => {
                match with_moves(key).filter(|it| it.replay.puzzle == Size::THREE.into()) {
                    Some(solve) => context.request(AppRequest::Review(solve)),
                    None => context.fail(tr!("Only a 3x3x3 solve with its moves can be reviewed")),
                }
            }
            Self::Copy(ref window) => context.copy(logbook.post(window).unwrap_or_default()),
        }
        None
    }
}
