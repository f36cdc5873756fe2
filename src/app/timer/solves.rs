//! Opening, marking, editing and replaying the solves of a session.

use std::time::{Duration, Instant};

use super::TimerTab;
use super::panel::{Cargo, Panel};
use super::sessions::say_with_undo;
use crate::app::action::Action;
use crate::app::context::{Context, Tone};
use crate::app::effect::{Purpose, Request};
use crate::puzzle::Size;
use crate::timing::{Penalty, Precision, SolveKey, Summary, Window};

const LONGEST_FETCH: Duration = Duration::from_secs(3);

/// What needs whole solves, which may be on their way from the disk.
pub enum Errand {
    Comment(SolveKey),
    Replay(SolveKey),
    Review(SolveKey),
    Post(Window),
}

impl TimerTab {
    /// Takes an action in the panel of one solve.
    pub(super) fn act_on_solve(&mut self, action: Action, context: &mut Context) {
        use Action as A;
        match action {
            A::Cancel | A::Accept => return,
            A::Delete | A::ReviewSolve | A::Replay | A::Move | A::Average => {
                return self.act(action, context);
            }
            A::PlusTwo | A::Dnf | A::Cursor(_) | A::Comment | A::EditTime | A::Undo | A::Redo => {
                self.act(action, context)
            }
            _ => {}
        }
        if let Some(solve) = self.selected_solve(context) {
            self.act_on_selected(solve, A::Accept, context);
        }
    }

    pub(super) fn act_on_selected(
        &mut self,
        solve: Summary,
        action: Action,
        context: &mut Context,
    ) {
        let (logbook, key) = (&mut context.logbook, solve.key);
        let toggled = |penalty: Penalty| match solve.penalty == penalty {
            true => Penalty::None,
            false => penalty,
        };
        match action {
            Action::PlusTwo => logbook.set_penalty(key, toggled(Penalty::PlusTwo)),
            Action::Dnf => logbook.set_penalty(key, toggled(Penalty::Dnf)),
            Action::Accept | Action::Select(_) => {
                logbook.fetch(key);
                self.panel = Some(Panel::Solve(key));
            }
            Action::Delete => {
                logbook.delete(key);
                let time = logbook.precision().result(solve.ms, solve.penalty);
                say_with_undo(&format!("Deleted {time}"), context);
            }
            Action::EditTime => {
                // Leaving the time as it is must not cut its last digit.
                let precision = Precision::new(!solve.ms.is_multiple_of(10));
                context.request(Request::Edit(
                    Purpose::Time(key),
                    precision.result(solve.ms, solve.penalty),
                ));
            }
            Action::Move => self.choose_destination(Cargo::Solve(key), context),
            Action::Comment => self.await_solves(Errand::Comment(key), context),
            Action::ReviewSolve => self.await_solves(Errand::Review(key), context),
            Action::Replay => self.await_solves(Errand::Replay(key), context),
            _ => context.refuse("That does nothing here"),
        }
    }

    pub(super) fn await_solves(&mut self, errand: Errand, context: &mut Context) {
        if let Errand::Comment(key) | Errand::Replay(key) | Errand::Review(key) = errand {
            context.logbook.fetch(key);
        }
        self.errand = Some((errand, context.now.instant + LONGEST_FETCH));
    }

    pub(super) fn run_errand(&mut self, context: &mut Context) {
        let is_over = |(errand, deadline): &mut (Errand, Instant)| {
            let is_done = errand.run(context).is_some();
            let is_late = !is_done && context.now.instant >= *deadline;
            if is_late {
                context.say(Tone::Bad, "The solves could not be read");
            }
            is_done || is_late
        };
        self.errand.take_if(is_over);
    }

    pub(super) fn undo(&mut self, action: Action, context: &mut Context) {
        let (undone, verb, refusal) = match action {
            Action::Undo => (context.logbook.undo(), "Undid", "Nothing to undo"),
            _ => (context.logbook.redo(), "Redid", "Nothing to redo"),
        };
        let Some(undone) = undone else {
            return context.refuse(refusal);
        };
        let mut rows = context.logbook.table().rows().iter().rev();
        self.selected = rows
            .position(|row| Some(row.key) == undone.solve)
            .unwrap_or(0);
        context.say(Tone::Plain, format!("{verb} {}", undone.what));
    }
}

impl Errand {
    /// Gives `None` while its solves have not come.
    fn run(&self, context: &mut Context) -> Option<()> {
        let kind = context.logbook.shown().kind;
        match *self {
            Self::Comment(key) => {
                let comment = context.logbook.solve(key)?.comment.clone();
                context.request(Request::Edit(Purpose::Comment(key), comment));
            }
            Self::Replay(key) => match context.logbook.solve(key)?.clone() {
                solve if solve.sized_replay().is_some() => {
                    context.request(Request::Replay(Box::new(solve), kind))
                }
                _ => context.refuse("That solve has no moves of a cube to replay"),
            },
            Self::Review(key) => match context.logbook.solve(key)?.sized_replay() {
                Some(solve) if solve.size == Size::THREE => {
                    context.request(Request::Review(solve, kind))
                }
                _ => context.refuse("Only a 3x3x3 solve with its moves can be reviewed"),
            },
            Self::Post(ref window) => context.copy(context.logbook.post(window)?),
        }
        Some(())
    }
}
